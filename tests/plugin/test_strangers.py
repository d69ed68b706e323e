"""In other people's repositories."""

import subprocess
import sys
import sysconfig
import venv
import zipfile

import pytest

from support import ROOT, command, read_report

OWN_OPTION = "def pytest_addoption(parser):\n    parser.addoption('--target')\n"


def test_without_a_target_of_ours_nothing_is_imported_or_done(tmp_path):
    (tmp_path / "conftest.py").write_text(OWN_OPTION)
    (tmp_path / "scenario.yaml").write_text("turns: [{user: Hello.}]")
    (tmp_path / "test_theirs.py").write_text(
        "import sys, threading\n"
        "def test_theirs(pytestconfig):\n"
        "    assert pytestconfig.getoption('--target') == 'arm64'\n"
        "    loaded = {name for name in sys.modules if name.startswith(('turnproof', 'aiohttp', 'httpx', 'yaml'))}\n"
        "    for_options = {'turnproof.plugin.options', 'turnproof.run_options', 'turnproof.registry'}\n"
        "    assert loaded == {'turnproof', 'turnproof.plugin', *for_options}\n"
        "    assert threading.active_count() == 1\n"
    )
    done = command("pytest", "--target=arm64", "--no-header", cwd=tmp_path)
    assert done.returncode == 0, done.stdout
    assert " 1 passed in " in done.stdout
    assert "turnproof:" not in done.stdout


def test_the_prefixed_option_works_beside_a_plugin_with_its_own_target(tmp_path):
    (tmp_path / "theirs.py").write_text(
        OWN_OPTION + "def pytest_report_header(config):\n    return config.option.target\n"
    )
    options = ["-p", "theirs", "--target=arm64", "--turnproof-target=reference", "--conformance-report=out"]
    done = command("pytest", *options, "-k", "linear/recall[chat-plain", cwd=tmp_path)
    assert done.returncode == 0, done.stdout
    assert "\narm64\n" in done.stdout
    assert read_report(tmp_path / "out")["command"].startswith("pytest --turnproof-target=reference ")


@pytest.fixture
def installed(tmp_path):
    """The Python of an environment that has the built wheel, and this one's dependencies but not its checkout."""
    assert command("hatchling", "build", "-t", "wheel", "-d", tmp_path / "dist").returncode == 0
    home = tmp_path / "environment"
    venv.create(home, symlinks=True)
    packages = sysconfig.get_path("purelib", "venv", {"base": str(home)})
    (wheel,) = (tmp_path / "dist").glob("*.whl")
    with zipfile.ZipFile(wheel) as archive:  # all that installing a pure wheel does, but for its scripts
        archive.extractall(packages)
    # A folder that a .pth file names does not have its own .pth files read, and the checkout is on one of those.
    (tmp_path / packages / "dependencies.pth").write_text(sysconfig.get_path("purelib"))
    return home / "bin" / "python"


def test_the_wheel_runs_the_main_job_in_a_strangers_repository(installed, tmp_path, monkeypatch):
    project = tmp_path / "their project"
    (project / "checks").mkdir(parents=True)
    (project / "pytest.ini").write_text(
        "[pytest]\ntestpaths = checks absent\nfilterwarnings = error\nmarkers = slow\nxfail_strict = true\n"
        "addopts = --strict-markers --strict-config --doctest-modules -m 'not slow' checks\n"
    )
    (project / "conftest.py").write_text(
        "import pytest\n"
        "@pytest.fixture(autouse=True)\n"
        "def database():\n    raise RuntimeError('their fixture ran')\n"
        "def pytest_collection_modifyitems(items):\n"
        "    for item in items:\n"
        "        if 'gpu' in item.fixturenames: item.add_marker('slow')\n"
    )
    (project / "checks/test_theirs.py").write_text("raise RuntimeError('their tests were imported')")
    monkeypatch.setattr(sys, "executable", str(installed))
    monkeypatch.delenv("PYTHONPATH", raising=False)
    where = "from turnproof.scenario.loading import built_in_folder; print(built_in_folder())"
    assert str(ROOT) not in subprocess.check_output([installed, "-c", where], cwd=project, text=True)

    choice = ["-k", "three-turns or branch/siblings"]
    done = command("pytest", "--target=reference", *choice, "--conformance-report=out", cwd=project)
    assert done.returncode == 0, done.stdout
    report = read_report(project / "out")
    assert {(case["outcome"], case["built_in"]) for case in report["cases"]} == {("passed", True)}
    assert "linear/three-turns[responses-stream-chained]" in (project / "out/report.html").read_text()
    assert command("turnproof", "init", cwd=project).returncode == 0
