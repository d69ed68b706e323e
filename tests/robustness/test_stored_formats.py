"""Files that users keep. The samples in stored/ are never rewritten: a new format gets new samples beside them."""

import shutil
from pathlib import Path

import pytest

from servers import session_for
from turnproof.cassette import store
from turnproof.errors import InputError
from turnproof.jsonio import dig
from turnproof.report.known import load_known
from turnproof.run.session import RunOptions
from turnproof.scenario.cases import expand
from turnproof.scenario.loading import load_scenario
from turnproof.target.loading import resolve_target

STORED = Path(__file__).with_name("stored")
CASSETTE = "cassettes/scenario/responses-stream-chained.yaml"


def replayed(folder):
    (case,) = [
        case
        for case in expand(load_scenario(folder / "scenario.yaml", folder), ["responses"])
        if case.stream and case.chained
    ]
    with session_for("reference", RunOptions("replay", folder / "cassettes")) as session:
        return session.run(case).result


def edited(tmp_path, old, new):
    folder = shutil.copytree(STORED, tmp_path / "stored")
    text = (folder / CASSETTE).read_text(encoding="utf-8")
    assert old in text
    (folder / CASSETTE).write_text(text.replace(old, new, 1), encoding="utf-8")
    return folder


def test_a_scenario_loads():
    asked, first, second = load_scenario(STORED / "scenario.yaml").turns
    assert asked.output[1].arguments == '{"job": 382, "site": "007"}'
    assert [(turn.parent, turn.inputs[0].output) for turn in (first, second)] == [(1, "no"), (1, "1.10")]


def test_a_target_file_loads():
    target = resolve_target(str(STORED / "target.yaml"))
    assert (target.name, target.version, target.key_env, target.deadline) == ("stored", "1.10", "STORED_KEY", 30)
    assert (target.start.command, target.start.env) == (("my-gateway", "--port", "$PORT"), {"VERBOSE": "no"})
    assert [(route.name, route.model, route.protocols, route.body) for route in target.routes] == [
        (None, "tiny", ("responses", "chat"), {"seed": 7}),
        ("second", "large", ("messages",), {"seed": 7}),
    ]


def test_known_failures_load():
    entries = load_known(STORED / "known-failures.yaml").entries
    assert [(entry.rule, entry.cases, entry.reason) for entry in entries] == [
        (
            "history.item-lost",
            ("mixed/*", "scenario[responses-stream-chained]"),
            "Reasoning is dropped, as José found.",
        ),
        ("stream.sequence", ("*",), "1.10"),
    ]


def test_a_cassette_replays():
    result = replayed(STORED)
    assert (result.outcome, result.reason, result.turns, result.findings) == ("passed", "", 3, ())


@pytest.mark.parametrize(
    ("name", "load"),
    [
        ("scenario.yaml", load_scenario),
        ("target.yaml", lambda path: resolve_target(str(path))),
        ("known-failures.yaml", load_known),
        (CASSETTE, store.load),
    ],
)
def test_a_newer_format_is_refused_by_name_and_not_by_its_new_keys(tmp_path, name, load):
    path = tmp_path / Path(name).name
    path.write_bytes((STORED / name).read_bytes().replace(b"format: 1", b"format: 2", 1) + b"novelty: true\n")
    with pytest.raises(InputError, match=rf"{path.name}.*format 2, and this turnproof reads up to 1"):
        load(path)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("marker: ", "marker: [1]\n        was: "),
        ("approach:", "approach: [model]\n        was:"),
        ("model: mock-model", "model: mock-model\n          body: 5"),
        ("model: mock-model", "model: mock-model\n          prompt_path: 5"),
        ("model: mock-model", "model: mock-model\n          prompt_path: [[choices]]"),
        ("model: mock-model", "model: mock-model\n          syntax: {before_name: 5}"),
        ("model: mock-model", "model: mock-model\n          upstream_vendor: nobody"),
        ("system_prompt: false", "system_prompt: [1]"),
    ],
)
def test_a_cassette_that_was_edited_badly_is_an_error_of_its_case(tmp_path, old, new):
    result = replayed(edited(tmp_path, old, new))
    assert result.outcome == "error"
    assert Path(CASSETTE).name in result.reason


def test_a_recorded_header_that_cannot_be_sent_is_left_out(tmp_path):
    folder = edited(tmp_path, "content-type: [text", '"bad\\nname": [x]\n      content-type: [text')
    assert replayed(folder).outcome == "passed"


@pytest.mark.parametrize(("place", "found"), [(0, "a"), (-1, "b"), (2, None), (-3, None)])
def test_a_prompt_path_that_leads_past_either_end_of_a_list_finds_nothing(place, found):
    assert dig({"prompts": ["a", "b"]}, ["prompts", place]) == found
