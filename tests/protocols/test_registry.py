"""A new protocol is its folder and one line in the registry."""

import shutil

import pytest

from registry_copies import registry_copies
from support import ROOT, command, python_path, read_report
from turnproof import protocols, registry

OLLAMA_LINE = '    RegisteredVendor("ollama", "Ollama", protocols=("ollama",)),\n'
NEW_LINE = '    RegisteredVendor("acme", "Acme", protocols=("acme",)),\n'
ONLY_ON_ACME = """\
protocols: [acme]
modes: [plain]
turns:
  - user: Hello.
    raw: {acme: {keep_alive: 5m}}
    model: [{say: Hello.}]
"""
UPDATE_COPIES = """\
from pathlib import Path
from registry_copies import registry_copies
for path, text in registry_copies(Path.cwd()).items():
    path.write_text(text, encoding="utf-8")
"""


def test_each_folder_agrees_with_the_registry():
    registered = [(name, vendor.name) for vendor in registry.VENDORS for name in vendor.protocols]
    assert [(protocol.name, protocol.vendor) for protocol in protocols.every()] == registered


def test_the_copies_of_the_names_are_current():
    stale = [path for path, text in registry_copies(ROOT).items() if path.read_text(encoding="utf-8") != text]
    assert stale == [], "run: python scripts/update_docs.py"


@pytest.fixture
def with_acme(tmp_path):
    """Runs a module in a copy of the package that has Ollama's protocol once more, as `acme` on a path of its own."""
    package = tmp_path / "harness/turnproof"
    shutil.copytree(ROOT / "harness/turnproof", package)
    shutil.copy(ROOT / "pyproject.toml", tmp_path)
    (tmp_path / "scenarios").symlink_to(ROOT / "scenarios")

    (package / "protocols/acme").mkdir()
    for file in (package / "protocols/ollama").glob("*.*"):
        text = file.read_text(encoding="utf-8").replace("ollama", "acme").replace("/api/chat", "/acme/talk")
        (package / "protocols/acme" / file.name).write_text(text, encoding="utf-8")
    listed = (package / "registry.py").read_text(encoding="utf-8")
    (package / "registry.py").write_text(listed.replace(OLLAMA_LINE, OLLAMA_LINE + NEW_LINE), encoding="utf-8")

    env = {"PYTHONPATH": python_path(package.parent, ROOT / "scripts")}
    return lambda *arguments: command(*arguments, cwd=tmp_path, env=env)


@pytest.mark.parametrize("vendor", [[], ["--upstream-vendor=acme"]], ids=["alone", "as-its-vendor"])
def test_a_new_protocol_passes_on_the_reference(with_acme, tmp_path, vendor):
    chosen = ["scenarios/linear", "-m", "acme and core"]
    done = with_acme("turnproof", "run", "--target=reference", *vendor, *chosen, "--conformance-report=out")
    assert done.returncode == 0, done.stdout
    cases = read_report(tmp_path / "out")["cases"]
    assert len(cases) >= 4
    assert {(case["protocol"], case["outcome"]) for case in cases} == {("acme", "passed")}


def test_help_texts_and_templates_name_a_new_protocol(with_acme, tmp_path):
    for subcommand in ("run", "explore"):
        assert "ollama or acme." in " ".join(with_acme("turnproof", subcommand, "--help").stdout.split())
    with_acme("turnproof", "init")
    assert "ollama, acme." in (tmp_path / "conformance/target.yaml").read_text(encoding="utf-8")


def test_files_can_name_a_new_protocol_and_its_vendor_once_the_copies_are_updated(with_acme, tmp_path):
    (tmp_path / "update_copies.py").write_text(UPDATE_COPIES)
    assert with_acme("update_copies").returncode == 0
    assert '"turnproof.protocols.acme"' in (tmp_path / "pyproject.toml").read_text(encoding="utf-8")
    assert '"ollama", "acme"]' in (tmp_path / "harness/turnproof/target/schema.json").read_text(encoding="utf-8")

    (tmp_path / "own.yaml").write_text(ONLY_ON_ACME)
    options = ["--target=reference", "--upstream-vendor=acme", "--conformance-report=out"]
    done = with_acme("turnproof", "run", *options, "own.yaml")
    assert " 1 passed " in done.stdout
    assert read_report(tmp_path / "out")["cases"][0]["id"] == "own[acme-plain-resent]"
