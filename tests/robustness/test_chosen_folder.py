"""No name in a file or an option makes turnproof write outside the folder that was chosen."""

import json
from pathlib import Path

import pytest

from servers import case, session_for
from turnproof.errors import InputError
from turnproof.run.cassette_folder import default_folder
from turnproof.run.session import RunOptions
from turnproof.scenario.cases import expand
from turnproof.scenario.loading import load_scenario
from turnproof.target.loading import resolve_target

HELLO = "turns: [{user: Say OK., model: [{say: OK.}]}]"
URL = "http://127.0.0.1:1"  # never contacted: these targets are only loaded


@pytest.mark.parametrize("name", ["..", "../out", "/tmp/out", "a/../..", "..\\out", ""])
@pytest.mark.parametrize("key", ["name", "routes"])
def test_a_target_or_route_name_that_is_a_path_is_refused(tmp_path, key, name):
    path = tmp_path / "target.yaml"
    path.write_text(json.dumps({"url": URL, key: name if key == "name" else {"first": {}, name: {}}}))
    with pytest.raises(InputError, match=r"target\.yaml:1: "):
        resolve_target(str(path))


@pytest.mark.parametrize("given", ["...yaml", "..yaml", "http://..", "http://./../x"])
def test_a_name_that_comes_from_a_file_name_or_a_url_stays_a_folder_of_its_own(tmp_path, monkeypatch, given):
    monkeypatch.chdir(tmp_path)
    if "://" not in given:
        Path(given).write_text(f"url: {URL}")
    folder = default_folder(resolve_target(given).name, "record")
    assert folder.resolve().parent == tmp_path.resolve() / "cassettes"


@pytest.mark.parametrize("given", ["../beside.yaml", "scenarios/../../beside.yaml", "...yaml", "..yaml", "a/...yaml"])
def test_a_scenario_is_recorded_inside_the_cassette_folder_wherever_it_lies(tmp_path, given):
    project, folder = tmp_path / "project", tmp_path / "a" / "b" / "cassettes"
    for inner in ("scenarios", "a"):
        (project / inner).mkdir(parents=True)
    (project / given).write_text(HELLO)
    before = set(tmp_path.rglob("*.yaml"))
    with session_for("reference", RunOptions("record", folder)) as session:
        result = session.run(expand(load_scenario(project / given, project), ["chat"])[0]).result
    written = set(tmp_path.rglob("*.yaml")) - before
    assert (result.outcome, len(written)) == ("passed", 2)
    assert all(path.parent.parent.is_relative_to(folder) for path in written)


@pytest.mark.parametrize("name", ["a\0b", "a" * 5000, "\ud800"], ids=["nul", "long", "surrogate"])
@pytest.mark.parametrize("mode", ["record", "replay"])
def test_a_folder_that_cannot_exist_is_an_error_of_the_case(tmp_path, name, mode):
    with session_for("reference", RunOptions(mode, tmp_path / name)) as session:
        assert session.run(case(HELLO, "chat-plain-resent")).result.outcome == "error"
