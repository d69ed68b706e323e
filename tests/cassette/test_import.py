import json
import re
from dataclasses import replace

import pytest
import yaml

from cassette.sent_again import LABELS
from cassette.traffic import RECORDINGS, TOOL, call, output, say, tool_loop, turn
from support import cases, command, read_report, require_server
from turnproof.cassette.model import Cassette
from turnproof.cassette.readers import read_recording
from turnproof.cassette.store import save
from turnproof.cli.importing import import_
from turnproof.conversation import Call, Result
from turnproof.errors import InputError
from turnproof.protocols.spelling import ID_FIELDS, rewritten
from turnproof.recordings.importing import import_recording
from turnproof.run.session import RunOptions, Session
from turnproof.scenario.loading import load_scenario, parse_scenario
from turnproof.target.model import Route, Target
from turnproof.transcript.model import Hop

ASK = {"input": "How is job 382?", "tools": [TOOL]}


@pytest.fixture
def recording(tmp_path):
    def write(*exchanges):
        save(tmp_path / "recording.yaml", Cassette(tuple(map(Hop, exchanges))))
        return tmp_path / "recording.yaml"

    return write


def then(*items, reply):
    return turn({**ASK, "input": list(items), "previous_response_id": "resp_1"}, reply, reply_id="resp_2")


def turns_of(path):
    return yaml.safe_load(import_recording(path).text)["turns"]


def test_branches_are_kept_and_parallel_calls_keep_their_results(recording):
    path = recording(
        turn(ASK, call("call_a", 1), call("call_b", 2), reply_id="resp_1"),
        then(output("call_b", "two"), output("call_a", "one"), reply=say("Both.")),
        then(output("call_a", "1"), output("call_b", "2"), {"role": "user", "content": "Short."}, reply=say("Ok.")),
    )
    first, second, third = parse_scenario(import_recording(path).text, path, "s").turns
    one, two = (each.call_id for each in first.calls)
    assert [json.loads(each.arguments) for each in first.calls] == [{"job": 1}, {"job": 2}]
    assert (second.parent, second.inputs, second.output) == (
        1,
        (Result(two, "two"), Result(one, "one")),
        (say("Both."),),
    )
    assert (third.parent, len(third.inputs)) == (1, 3)


def test_calls_pair_by_position_where_the_ids_do_not_tell(recording):
    path = recording(
        turn(ASK, call("call_a", 1), call("call_b", 2), reply_id="resp_1"),
        then(output("other_1", "one"), output("other_2", "two"), reply=say()),
    )
    assert turns_of(path)[1]["results"] == {"get_status.1.1": "one", "get_status.1.2": "two"}


@pytest.mark.parametrize("protocol", ["chat/completions", "messages"])
def test_a_resent_history_becomes_one_conversation(recording, protocol):
    user = {"role": "user", "content": "How is job 382?"}
    if protocol == "messages":
        fixed, before = {"max_tokens": 9, "system": "Be brief."}, [user]
        used = {"type": "tool_use", "id": "mine", "name": "get_status", "input": {"job": 382}}
        result = {"type": "tool_result", "tool_use_id": "mine", "content": "failed"}
        after = [{"role": "assistant", "content": [used]}, {"role": "user", "content": [result]}]
    else:
        fixed, before = {}, [{"role": "system", "content": "Be brief."}, user]
        used = {"id": "mine", "type": "function", "function": {"name": "get_status", "arguments": '{"job":382}'}}
        after = [
            {"role": "assistant", "tool_calls": [used]},
            {"role": "tool", "tool_call_id": "mine", "content": "failed"},
        ]
    first = turn({**fixed, "messages": before}, call(), path=f"/v1/{protocol}")
    second = turn({**fixed, "messages": before + after}, say(), path=f"/v1/{protocol}")
    for exchanges in ([first, second], [second]):
        document = yaml.safe_load(import_recording(recording(*exchanges)).text)
        assert document["instructions"] == "Be brief."
        assert document["turns"][-1].get("request") == ({"max_output_tokens": 9} if fixed else None)
        assert [
            {key: each[key] for key in each.keys() - {"tools", "request", "sent_as"}} for each in document["turns"]
        ] == [
            {"user": "How is job 382?", "model": [{"call": "get_status", "arguments": {"job": 382}}]},
            {"results": {"get_status": "failed"}, "model": [{"say": "It failed."}]},
        ]


def test_values_that_yaml_could_misread_load_back_as_they_were(recording):
    arguments = {"a": "1e5", "b": "no", "c": "nULL", "d": 1e-07, "<<": "x\r\n\x85y ", "e": [None, "012", True]}
    path = recording(turn(ASK, Call("c", "get_status", json.dumps(arguments)), Call("d", "odd.name", "{broken")))
    first, second = parse_scenario(import_recording(path).text, path, "s").turns[0].calls
    assert json.loads(first.arguments) == arguments
    assert (second.name, second.arguments) == ("odd_name", "{broken")


def test_a_refused_history_is_expected_to_be_refused_and_an_outage_is_left_out(recording):
    failing = {"status": 400, "chunks": (b'{"error":{"message":"No."}}',)}
    path = recording(
        turn(ASK, call(), reply_id="resp_1"),
        replace(then(output(), output("call_unknown"), reply=say()), **failing),
        replace(then(output(), reply=say()), **failing | {"status": 503}),
        then(output(), reply=say()),
    )
    imported = import_recording(path)
    turns = parse_scenario(imported.text, path, "s").turns
    assert [(each.parent, each.flaw) for each in turns] == [(None, None), (1, "unknown-call"), (1, None)]
    assert imported.notes == ("Turn 3 is left out: its status is 503, and turn 4 sends it again.",)


def test_no_key_reaches_the_scenario(tmp_path):
    exchange = turn({"input": "My key is f00d-cafe-1234."}, say())
    request = {"method": "POST", "url": exchange.url, "headers": {"X-Api-Key": "f00d-cafe-1234"}}
    pair = {"request": {**request, "body": exchange.request_body.decode()}}
    (tmp_path / "r.json").write_text(json.dumps({**pair, "response": {"status": 200, "body": exchange.body.decode()}}))
    assert turns_of(tmp_path / "r.json")[0]["user"] == "My key is REDACTED."


def test_the_command_overwrites_nothing_unasked(recording, tmp_path):
    path, scenario = recording(*tool_loop()), tmp_path / "scenario.yaml"
    import_(path, scenario)
    assert len(load_scenario(scenario).turns) == 2
    with pytest.raises(InputError, match="--force"):
        import_(path, scenario)
    with pytest.raises(InputError, match="the recording itself"):
        import_(path, path, force=True)
    with pytest.raises(InputError, match=r"no turn to import.*request was not recorded"):
        import_(recording(replace(tool_loop()[0], request_body=b"")))


@pytest.mark.shared
@pytest.mark.parametrize(
    "name", ["llm/test_responses_tool_use_streaming", "ruby_llm/*anthropic*multi-turn", "rig/groq"]
)
def test_real_recordings_of_each_protocol_import_with_their_results(name):
    folder, _, stem = name.partition("/")
    path = next(
        found
        for found in sorted((RECORDINGS / folder).rglob("*.y*ml"))
        if found.match(f"*{stem}*") or stem in found.parts
    )
    imported = import_recording(path)
    assert imported.notes == ()
    assert "results" in yaml.safe_load(imported.text)["turns"][1]


@pytest.fixture(scope="module")
def multi_turn(tmp_path_factory):
    """A folder with the scenarios of agentic-api's twelve multi-turn recordings, six of OpenAI and six of vLLM."""
    folder = tmp_path_factory.mktemp("imported")
    recordings = sorted((RECORDINGS / "agentic-api/tool_calls/multi_turn").glob("*.yaml"))
    assert len(recordings) == 12
    for path in recordings:
        imported = import_recording(path)
        assert (imported.turns, imported.notes) == (len(read_recording(path)), ())
        (folder / path.name).write_text(imported.text, encoding="utf-8")
    return folder


def run_through(target, folder, *options):
    done = command("pytest", f"--target={target}", f"--conformance-report={target}", *options, ".", cwd=folder)
    assert done.returncode in (0, 1), done.stdout
    cases = read_report(folder / target)["cases"]
    assert len({case["id"].partition("[")[0] for case in cases}) == 12
    return cases


@pytest.mark.shared
def test_real_conversations_pass_on_the_reference(multi_turn):
    cases = run_through("reference", multi_turn, "--target-protocol=responses", "-k", "responses-stream")
    assert [(case["outcome"], case["findings"]) for case in cases] == [("passed", [])] * 24


@pytest.mark.shared
def test_real_conversations_run_through_the_real_agentic_api(multi_turn):
    require_server("agentic-api")
    cases = run_through("agentic-api", multi_turn)
    assert len(cases) == 48
    for case in cases:
        musts = {finding["rule"] for finding in case["findings"] if finding["level"] == "must"}
        # Only vLLM's conversations have reasoning. agentic-api 0.9.0 strips its signature, and fails to store it
        # when it is resent without an id.
        faults = {"history.signature-lost", *(["turn.failed"] if "resent" in case["id"] else [])}
        assert case["outcome"] in ("passed", "failed")
        assert musts <= (set() if case["id"].startswith("openai") else faults), case["id"]
        assert case["turns"] >= 3 or "turn.failed" in musts


def without_ids_and_marker(body):
    body = json.loads(re.sub(r" ?\(ref tp[0-9a-f]{12}x\)", "", json.dumps(body)))
    body["items"] = body.pop("input", None)
    body |= dict.fromkeys(LABELS)  # these name the client's users, so they get stand-ins
    for item in body["items"] or []:
        item |= {"arguments": json.loads(item["arguments"])} if item["type"] == "function_call" else {}
    return rewritten(body, lambda key, text: "" if key in (*ID_FIELDS, "signature", "encrypted_content") else text)


def run_on_the_mock(case, folder=None):
    options = RunOptions("record", folder) if folder else None
    target = Target("reference", "reference", routes=(Route(protocols=(case.protocol.name,)),), mocked=True)
    with Session(target, options) as session:
        ran = session.run(case)
    assert (ran.result.outcome, ran.result.findings) == ("passed", ())
    return list(ran.observed.turns.values())


@pytest.mark.parametrize(
    "case_id",
    [
        "agents/claude-code[messages-stream-resent]",
        "agents/codex-default[responses-stream-resent]",
        "kinds/blocks/program[messages-stream-resent]",
        "kinds/items/shell[responses-plain-resent]",
        "kinds/items/tool-search-by-vendor[responses-stream-resent]",
        "kinds/completions/signatures-of-other-vendors[chat-stream-resent]",
    ],
)
def test_an_imported_agent_sends_what_was_recorded(case_id, tmp_path):
    (case,) = cases(["responses", "chat", "messages"], case_id)
    recorded = run_on_the_mock(case, tmp_path)
    (path,) = tmp_path.rglob(f"{case.variant}.yaml*")
    imported = import_recording(path)
    again = run_on_the_mock(replace(case, scenario=parse_scenario(imported.text, path, "imported")))

    assert not [note for note in imported.notes if "left out" in note.lower() and "--any-protocol" not in note]
    last = case.scenario.turns[-1] if case.scenario.id.startswith("agents") else case.scenario.turns[1]
    before, after = (without_ids_and_marker(turns[last.number - 1].attempt.hop.body) for turns in (recorded, again))
    assert after == before


def test_for_any_protocol_it_says_what_is_left_out(tmp_path):
    (case,) = cases(["messages"], "agents/claude-code*")
    run_on_the_mock(case, tmp_path)
    (path,) = tmp_path.rglob(f"{case.variant}.yaml*")
    imported = import_recording(path, any_protocol=True)
    assert parse_scenario(imported.text, path, "imported").raw_protocol is None
    for named in ("`cache_control`", "`defer_loading`", "`tool_reference`", "the place of a system message"):
        assert named in imported.notes[-1]


def test_an_mcp_server_of_the_recording_is_never_called_by_the_scenario(recording):
    server = {"type": "mcp", "server_label": "jobs", "server_url": "https://jobs.example.com/mcp"}
    imported = import_recording(recording(turn({**ASK, "tools": [TOOL, server]}, say())))
    assert "example.com" not in imported.text
    assert imported.notes == ("Left out: tools of the type `mcp`.",)
