"""An imported scenario sends the recorded requests again, and so fails on the gateway that they failed on."""

import json
import sys
from dataclasses import replace
from pathlib import Path

import pytest
import yaml
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from cassette.sent_again import play, reference, standing
from cassette.traffic import RECORDINGS, TOOL, call, output, say, turn
from faults.bench import THOROUGH
from support import ROOT, SHARED, command, read_report
from turnproof import protocols
from turnproof.cassette.model import Cassette
from turnproof.cassette.store import save
from turnproof.conversation import Call, Message, Options, Reasoning, Reply, Request, Result, Tool, Usage
from turnproof.errors import InputError
from turnproof.jsonio import encode
from turnproof.protocols.delivery import DEFAULT
from turnproof.recordings.importing import import_recording
from turnproof.scenario.loading import parse_scenario
from turnproof.transcript.model import Hop
from turnproof.wire import Exchange


@pytest.fixture(scope="module")
def session():
    with reference() as running:
        yield running


def saved(folder, *exchanges):
    (folder / "recording.yaml").unlink(missing_ok=True)
    save(folder / "recording.yaml", Cassette(tuple(map(Hop, exchanges))))
    return folder / "recording.yaml"


def assert_sent_again(path, session):
    imported, results, recorded, sent = play(path, session)
    assert sent == list(recorded.values()), imported.text
    assert {result.outcome for result in results} == {"passed"}, [result.findings for result in results]
    assert not [note for note in imported.notes if "not sent as" in note or "Left out" in note]


TEXTS = st.sampled_from(["Hello", "user", "$5", "$user1.text", "$$", "null", " a\nb ", '{"a": 1}', "größe"])
PART_TYPES = {"responses": "input_text", "chat": "text", "messages": "text", "mistral-conversations": "text"}


def respelt(value, protocol, draw, key=""):
    """A request's JSON as some other client might write it."""
    if key in ("parameters", "input_schema", "inputSchema", "parametersJsonSchema", "args", "response"):
        return value
    if isinstance(value, list):
        return [respelt(part, protocol, draw, key) for part in value]
    if key == "arguments" and isinstance(value, str):
        return json.dumps(json.loads(value), indent=draw(st.sampled_from([None, 1])))
    if not isinstance(value, dict) or key == "arguments" or (key == "input" and "job" in value):
        return value
    fields = {name: respelt(part, protocol, draw, name) for name, part in value.items()}
    for name in ("content", "output", "system"):
        content = fields.get(name, ...)
        if content is ... or protocol not in PART_TYPES or not draw(st.booleans()):
            continue
        if content is None:
            fields[name] = ""
        elif isinstance(content, str) and content:
            pieces = draw(st.sampled_from([[content], [content[:2], content[2:]]]))
            kind = "output_text" if (protocol, fields.get("role")) == ("responses", "assistant") else None
            fields[name] = [{"type": kind or PART_TYPES[protocol], "text": piece} for piece in pieces if piece]
        elif len(content) == 1 and "role" in fields and "id" not in fields and "text" in content[0]:
            fields[name] = content[0]["text"]
    for name in ("description", "stream_options", "object"):
        if name in fields and draw(st.booleans()):
            del fields[name]
    if key in ("", "messages", "input", "inputs", "contents", "tools"):
        fields |= draw(st.sampled_from([{}, {}, {"x_note": None}, {"x_note": {"$ref": "$1", "n": [1.5, False]}}]))
    return fields


@st.composite
def recordings(draw):
    """A tool loop and a follow-up. The client may spell the earlier history anew in each request."""
    protocol = protocols.by_name(draw(st.sampled_from(protocols.NAMES)))
    calls = [Call(f"call0000{n}", "get_status", json.dumps({"job": n})) for n in range(draw(st.integers(1, 2)))]
    thoughts = [Reasoning("Hm.", "c2ln")] if "signatures" in protocol.features and draw(st.booleans()) else []
    words = [Message("assistant", text) for text in draw(st.lists(TEXTS, max_size=1))]
    steps = [
        ([Message("user", draw(TEXTS))], [*thoughts, *words, *calls]),
        ([Result(each.call_id, draw(TEXTS)) for each in calls], [Message("assistant", draw(TEXTS))]),
        ([Message("user", draw(TEXTS))], [say()]),
    ]
    tool = Tool("get_status", draw(TEXTS), {"type": "object", "properties": {"job": {"type": "integer"}}})
    first = Request(
        "m", (), draw(st.none() | TEXTS), (tool,), Options(max_output_tokens=draw(st.sampled_from([None, 9])))
    )
    history, exchanges = [], []
    for number, (inputs, said) in enumerate(steps):
        if "opening-thought" in protocol.features and not isinstance(said[0], Reasoning):
            said = [Reasoning("", f"c2ln{number}"), *said]
        request = replace(first, items=(*history, *inputs), stream=draw(st.booleans()))
        outgoing = protocol.client_side.write_request(request)
        stop = "calls" if said[-1] in calls else "end"
        reply = Reply(f"reply_{number}", protocol.model_side.name_items(said), stop, Usage(9, 9))
        url = f"http://127.0.0.1{protocol.root}{outgoing.path}"
        chunks = [encode(protocol.model_side.write_reply(reply, request, DEFAULT))]
        if request.stream:
            frames = protocol.model_side.write_stream(reply, request, DEFAULT)
            events = [(f.data.encode() if isinstance(f.data, str) else encode(f.data), f.event) for f in frames]
            chunks = protocol.framing_for(url).each_written(events, DEFAULT)
        exchanges.append(Exchange("POST", url, encode(respelt(outgoing.body, protocol.name, draw)), 200, tuple(chunks)))
        history += [*inputs, *reply.items]
    return exchanges


@settings(max_examples=30, deadline=None, derandomize=True, database=None, suppress_health_check=list(HealthCheck))
@given(exchanges=recordings())
def test_any_spelling_is_sent_again(session, tmp_path, exchanges):
    assert_sent_again(saved(tmp_path, *exchanges), session)


def test_a_client_that_mixes_chaining_resending_and_references_is_followed(session, tmp_path):
    ask = {"role": "user", "content": "How is job 382?"}
    first = turn({"input": ask["content"], "tools": [TOOL]}, call(), reply_id="resp_1")
    (made,) = json.loads(first.body)["output"]
    chained = {"input": [output()], "previous_response_id": "resp_1", "stream": True}
    by_reference = {"input": [ask, {"type": "item_reference", "id": made["id"]}, output()], "tools": [TOOL]}
    as_it_came = {"input": [ask, made, output()], "previous_response_id": None, "tools": [TOOL]}
    later = [turn(body, say(), reply_id=f"resp_{n}") for n, body in enumerate([chained, by_reference, as_it_came], 2)]
    assert_sent_again(saved(tmp_path, first, *later), session)


def test_a_call_in_a_namespace_that_no_tool_has_passes_on_the_reference(session, tmp_path):
    ask = {"role": "user", "content": "How is job 382?"}
    first = turn({"input": [ask], "tools": [TOOL]}, replace(call(), namespace="get_status"), reply_id="resp_1")
    second = turn({"input": [ask, *json.loads(first.body)["output"], output()], "tools": [TOOL]}, say())
    assert_sent_again(saved(tmp_path, first, second), session)


def test_the_same_history_with_other_options_is_a_turn_of_its_own(session, tmp_path):
    bodies = [{"input": "Hello", "temperature": temperature} for temperature in (0, 1)]
    assert_sent_again(saved(tmp_path, *(turn(body, say()) for body in bodies)), session)


def test_an_image_without_any_text_gets_a_text_for_the_marker_and_the_import_says_so(session, tmp_path):
    image = {"type": "input_image", "image_url": "data:image/png;base64,aGk="}
    imported, results, _, _ = play(
        saved(tmp_path, turn({"input": [{"role": "user", "content": [image]}]}, say())), session
    )
    assert {result.outcome for result in results} == {"passed"}
    assert imported.notes[0].startswith("Turn 1 is not sent as it was recorded. It differs in `input[0].content`")


def test_each_turn_of_a_recording_in_two_protocols_is_sent_again_in_its_own(session, tmp_path):
    first = turn({"messages": [{"role": "user", "content": "One"}], "seed": 1}, say(), path="/v1/chat/completions")
    second = turn({"input": "Two", "truncation": "auto"}, say())
    path = saved(tmp_path, first, second)
    assert standing(path, session) == ("exact", "")
    raw = [each["raw"] for each in yaml.safe_load(import_recording(path).text)["turns"]]
    assert raw == [{"chat": {"seed": 1}}, {"responses": {"truncation": "auto"}}]


def test_what_a_run_must_not_repeat_is_named(tmp_path):
    body = {"input": "Hello", "api_base": "https://other.test", "api_key": "f00dcafe-12345", "prompt": {"id": "p"}}
    imported = import_recording(saved(tmp_path, turn(body, say())))
    assert imported.notes == ("Left out: the option `api_base`, the option `api_key`, the option `prompt`.",)
    assert "other.test" not in imported.text


@pytest.mark.parametrize(
    ("change", "said"),
    [
        (("$user1.text", "$user2.text"), r"`\$user2.text` stands for nothing. The items here are: `\$user1`"),
        (("{inputs:", "{earlier: {1: {inputs: []}}, inputs:"), "fewer than 1 turns lead to this one"),
    ],
)
def test_a_wrong_edit_of_sent_as_is_refused(tmp_path, change, said):
    text = import_recording(saved(tmp_path, turn({"input": "Hello"}, say()))).text
    with pytest.raises(InputError, match=said):
        parse_scenario(text.replace(*change), Path("s.yaml"), "s")


def test_our_own_cassettes_are_sent_again(session):
    paths = sorted((ROOT / "cassettes").glob("*/[!_]*/**/*.yaml"))[::12]
    paths = [path for path in paths if path.parent.name != "bad-tools"]  # a name that no vendor takes is changed
    assert len(paths) > 30
    assert [(path, *found) for path in paths if (found := standing(path, session))[0] != "exact"] == []


@pytest.mark.shared
def test_real_recordings_are_sent_again_or_the_import_says_why_not(session):
    paths = [*sorted(filter(Path.is_file, RECORDINGS.rglob("*"))), *sorted((SHARED / "incidents").glob("*.har"))]
    found = {path: standing(path, session) for path in paths[:: 1 if THOROUGH else 3]}
    assert sum(word == "exact" for word, _ in found.values()) >= (270 if THOROUGH else 80)
    for path, (word, why) in found.items():
        assert word != "silent", (path, why)
        assert word != "named" or "`mcp`" in why or "not in the recording" in why, (path, why)


def incident(folder, result, **options):
    """A Messages client's recording, whose second request has this result and these options."""
    tool = {"name": "get_status", "description": "A job's state.", "input_schema": {"type": "object"}}
    ask, fixed = {"role": "user", "content": "How is job 382?"}, {"max_tokens": 99, "tools": [tool]}
    first = turn({**fixed, "messages": [ask]}, call(), path="/v1/messages")
    used = {"role": "assistant", "content": json.loads(first.body)["content"]}
    answer = {"role": "user", "content": [{"type": "tool_result", "tool_use_id": call().call_id, "content": result}]}
    second = turn({**fixed, "messages": [ask, used, answer], **options}, say(), path="/v1/messages")
    if options:
        error = {"type": "error", "error": {"message": "Invalid value for tool_choice: 'any'."}}
        second = replace(second, status=400, chunks=(encode(error),))
    return saved(folder, first, second)


def musts_on_gateway(folder, fault, *options):
    start = [sys.executable, str(Path(__file__).with_name("chat_gateway.py")), "$PORT", "$UPSTREAM_URL/v1", fault]
    target = {"model": "m", "protocols": ["messages"], "start": {"command": " ".join(start)}}
    (folder / "gateway.yaml").write_text(yaml.safe_dump(target))
    options = (*options, "-k", "plain", "s.yaml")  # the gateway has no streams
    done = command("pytest", "--target=gateway.yaml", "--conformance-report=out", *options, cwd=folder)
    (case,) = read_report(folder / "out")["cases"]
    musts = {finding["rule"] for finding in case["findings"] if finding["level"] == "must"}
    assert done.returncode == bool(musts), done.stdout
    return musts


def test_a_result_in_blocks_fails_on_the_gateway_that_stringifies_it(tmp_path):
    (tmp_path / "s.yaml").write_text(import_recording(incident(tmp_path, [{"type": "text", "text": "failed"}])).text)
    assert musts_on_gateway(tmp_path, "stringifies") == {"history.item-altered"}
    assert musts_on_gateway(tmp_path, "sound") == set()


def test_the_refused_turn_fails_on_the_gateway_that_gets_it_refused(tmp_path):
    imported = import_recording(incident(tmp_path, "failed", tool_choice={"type": "any"}))
    assert imported.notes == ("Turn 2 got HTTP 400. The scenario expects an answer to it.",)
    (tmp_path / "s.yaml").write_text(imported.text)
    assert musts_on_gateway(tmp_path, "passes-any") == {"upstream.request-invalid"}
    assert musts_on_gateway(tmp_path, "sound") == set()


def test_the_ids_of_end_users_get_stand_ins(tmp_path):
    labels = {"user": "jo@example.org", "metadata": {"account": "acct_8841", "owner": "jo@example.org"}}
    text = import_recording(saved(tmp_path, turn({"input": "Hello", **labels}, say()))).text
    assert "example.org" not in text and "8841" not in text
    assert text.count("xxxxxxxxxxxxx1") == 2
