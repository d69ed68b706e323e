"""Google's Interactions API: the official SDK against the mock, Google's own traffic, and faults planted in a relay."""

import csv
import json
import socket
from contextlib import contextmanager

import aiohttp
import pytest
from aiohttp import web
from google import genai

from servers import serving, session_for
from support import SHARED, cases, rules_of
from translation.test_sdks import QUESTION, SCHEMA, WEATHER, as_we_read, mock
from turnproof import protocols
from turnproof.cassette.readers import open_recording
from turnproof.judge.verdict import judge
from turnproof.protocols.vendors import objections
from turnproof.transcript.model import Hop, Recorder, Transcript
from turnproof.wire import Exchange

INTERACTIONS = protocols.by_name("interactions")
TOOL = {"type": "function", "name": "get_weather", "description": "The weather.", "parameters": SCHEMA}


@contextmanager
def sdk(url):
    options = {"base_url": url, "api_version": "v1beta"}
    with genai.Client(api_key="made-up", vertexai=False, http_options=options) as client:
        yield client.interactions


@pytest.fixture(autouse=True)
def no_proxy(monkeypatch):
    monkeypatch.setenv("NO_PROXY", "127.0.0.1")


def added_up(events):
    """The interaction of a stream, from the SDK's typed events."""
    steps = []
    for event in events:
        if event.event_type == "step.start":
            steps.append({**event.step.model_dump(exclude_none=True), "pieces": ""})
        elif event.event_type == "step.delta" and event.delta.type == "thought_signature":
            steps[event.index]["signature"] = event.delta.signature
        elif event.event_type == "step.delta":
            delta = event.delta.content if event.delta.type == "thought_summary" else event.delta
            steps[event.index]["pieces"] += delta.text if delta.type == "text" else delta.arguments
        elif event.event_type == "interaction.completed":
            interaction = event.interaction.model_dump(exclude_none=True)
    for step in steps:
        text = step.pop("pieces")
        if step["type"] == "function_call":
            step["arguments"] = json.loads(text)
        elif text:
            step["summary" if step["type"] == "thought" else "content"] = [{"type": "text", "text": text}]
    return {**interaction, "steps": steps}


def texts(steps, field):
    return "".join(part["text"] for step in steps for part in step.get(field, ()))


@pytest.mark.parametrize("stream", [False, True])
@pytest.mark.parametrize("chained", [False, True])
def test_the_sdk_completes_a_loop_and_reads_it_as_we_do(stream, chained):
    visits, replies = [], []
    with mock(visits, vendor="google") as url, sdk(url) as api:
        asked = {"input": [{"type": "user_input", "content": [{"type": "text", "text": QUESTION}]}]}
        for status in ("requires_action", "completed"):
            answer = api.create(model="gemini-3.8-flash", tools=[TOOL], stream=stream, **asked)
            interaction = added_up(answer) if stream else answer.model_dump(exclude_none=True)
            steps = interaction["steps"]
            assert (interaction["status"], steps[0]["type"], bool(steps[0]["signature"])) == (status, "thought", True)
            calls = [step for step in steps if step["type"] == "function_call"]
            arguments, tokens = [call["arguments"] for call in calls], interaction["usage"]["total_output_tokens"]
            replies.append((texts(steps, "summary"), texts(steps, "content"), arguments, tokens))
            results = [
                {"type": "function_result", "call_id": call["id"], "name": call["name"], "result": WEATHER[city]}
                for call, city in zip(calls, WEATHER, strict=False)
            ]
            if chained:
                asked = {"input": results, "previous_interaction_id": interaction["id"]}
            else:
                asked = {"input": [*asked["input"], *steps, *results]}
    hops = tuple(Hop(visit.exchange) for visit in visits)
    assert replies == list(map(as_we_read, hops))
    assert replies[1][1] == "It snows in Oslo, and 東京 is sunny."
    assert judge(Transcript(hops, recorder=Recorder())).findings == ()


def test_the_sdk_fetches_and_deletes_and_gets_our_errors_as_its_own():
    with mock([]) as url, sdk(url) as api:
        made = api.create(model="gemini-3.8-flash", tools=[TOOL], input=QUESTION)
        fetched = api.get(made.id)
        assert (fetched.steps[0].content[0].text, fetched.steps[1:]) == (QUESTION, made.steps)
        api.delete(made.id)
        with pytest.raises(Exception, match="was not found") as raised:
            api.get(made.id)
        assert raised.value.status_code == 404


@pytest.mark.shared
def test_googles_own_traffic_is_taken_and_breaks_no_must():
    with (SHARED / "recordings" / "INDEX.tsv").open(encoding="utf-8") as index:
        files = [row["file"] for row in csv.DictReader(index, delimiter="\t") if row["protocols"] == "interactions"]
    turns = []
    for file in files:
        verdict = judge(Transcript(open_recording(SHARED / "recordings" / file).hops))
        assert {finding.rule for finding in verdict.findings} <= {"client.tools-dropped"}, file
        turns += verdict.observed.turns.values()
    for turn in turns:
        assert list(objections(INTERACTIONS, "google", turn.attempt.hop.body, turn.exchange.path)) == []
        INTERACTIONS.validation.check_history(turn.history)
        assert turn.reply.items[0].signature
        assert bool(turn.reply.calls) is (turn.parent is None)
        assert bool(turn.reply.text) is (turn.parent is not None)
    assert len(turns) >= 13


@pytest.mark.parametrize(("question", "rules"), [("Hi.", []), ([{"type": "user_input"}], ["wire.shape"])])
def test_a_stream_of_the_older_revision_is_a_fault_only_after_a_request_of_todays(question, rules):
    call = {"type": "function_call", "id": "c1", "name": "f", "arguments": {"a": 1}}
    events = [
        {"event_type": "interaction.start", "interaction": {"id": "v1_a"}},
        {"event_type": "content.start", "index": 0, "content": {"type": "text"}},
        {"event_type": "content.delta", "index": 0, "delta": {"type": "text", "text": "Looking."}},
        {"event_type": "content.stop", "index": 0},
        {"event_type": "content.start", "index": 1, "content": {"type": "function_call"}},
        {"event_type": "content.delta", "index": 1, "delta": call},
        {"event_type": "content.stop", "index": 1},
        {"event_type": "interaction.complete", "interaction": {"status": "requires_action"}},
    ]
    request = json.dumps({"model": "m", "input": question, "stream": True}).encode()
    reading = Hop(Exchange("POST", "/v1beta/interactions", request, 200, (as_stream(events),))).reading
    assert (reading.reply.text, reading.reply.calls[0].arguments) == ("Looking.", '{"a":1}')
    assert [breach.rule for breach in reading.breaches] == rules


# A relay that shares no code with turnproof. A change is a function of the request, the plain reply or the events.


def as_stream(events):
    return "".join(f"data: {json.dumps(event)}\n\n" for event in events).encode()


def relay(mock_url, point, change):
    def changed(at, value):
        if at == point:
            change(value)
        return value

    async def handle(request, body, _path):
        if not request.path.startswith("/v1beta/"):
            return web.json_response({}, status=404)
        if point == "route" and change(request):
            return web.json_response({})
        sent = changed("request", json.loads(body)) if body else None
        async with aiohttp.request(request.method, mock_url + request.path, json=sent) as answer:
            data = await answer.read()
        if answer.content_type == "text/event-stream":
            events = [json.loads(line[6:]) for line in data.split(b"\n") if line.startswith(b"data: {")]
            return web.Response(body=as_stream(changed("events", events)), content_type=answer.content_type)
        at = {"POST": "reply", "GET": "fetched"}.get(request.method) if answer.ok and b"steps" in data else None
        return web.json_response(changed(at, json.loads(data)), status=answer.status)

    return handle


def each(kind, edit):
    """Edit each step of this type in a request or a reply, or each such event or delta in a stream."""

    def change(value):
        entries = value if isinstance(value, list) else value.get("input") or value["steps"]
        for entry in list(entries):
            if kind in (entry.get("type"), entry.get("event_type"), entry.get("delta", {}).get("type")):
                entries.remove(entry) if edit is None else edit(entry)

    return change


def without(field):
    return lambda entry: entry.pop(field, None)


def setting(**fields):
    return lambda entry: entry.update(fields)


def in_user_input(body):
    if results := [step for step in body["input"] if step["type"] == "function_result"]:
        body["input"] = [{"type": "user_input", "content": results}]


def wrapped(step):
    step["result"] = {"output": step["result"]}


def as_parts(step):
    step["result"] = [{"type": "text", "text": step["result"]}]


def whole_calls_at_start(events):
    for start in [event for event in events if event.get("step", {}).get("type") == "function_call"]:
        deltas = [event for event in events if "delta" in event and event["index"] == start["index"]]
        start["step"]["arguments"] = json.loads("".join(event["delta"]["arguments"] for event in deltas))
        events[:] = [event for event in events if event not in deltas]


RESENT, CHAINED = "parallel/two-calls[interactions-plain-resent]", "parallel/two-calls[interactions-plain-chained]"
STREAM = "parallel/two-calls[interactions-stream-chained]"
FETCH, DELETE = "rehydration/fetch[interactions-plain-*", "rehydration/delete[interactions-plain-*"
CHANGES = {
    "parent-dropped": ("request", without("previous_interaction_id"), CHAINED, {"history.item-lost"}),
    "tools-only-at-first": (
        "request",
        lambda body: "previous_interaction_id" in body and body.pop("tools", None),
        CHAINED,
        {"request.tool-lost"},
    ),
    "result-blanked": ("request", each("function_result", setting(result="")), CHAINED, {"history.item-altered"}),
    "result-nameless": ("request", each("function_result", without("name")), CHAINED, {"upstream.vendor-would-refuse"}),
    "thought-not-resent": ("request", each("thought", None), RESENT, {"history.item-lost"}),
    "thought-unsigned": ("request", each("thought", setting(signature="")), RESENT, {"history.item-lost"}),
    "call-unsigned": ("request", each("function_call", without("signature")), RESENT, {"history.call-signature-lost"}),
    "calls-dropped": ("reply", each("function_call", None), RESENT, {"reply.item-lost"}),
    "completed-with-calls": ("reply", setting(status="completed"), RESENT, {"stop.inconsistent"}),
    "no-id": ("reply", without("id"), RESENT, {"wire.shape"}),
    "older-revision": ("reply", lambda reply: reply.update(outputs=reply.pop("steps")), RESENT, {"wire.shape"}),
    "signature-delta-dropped": ("events", each("thought_signature", None), STREAM, {"reply.signature-lost"}),
    "arguments-dropped": ("events", each("arguments_delta", None), STREAM, {"reply.item-altered"}),
    "never-stopped": ("events", each("step.stop", None), STREAM, {"stream.not-closed"}),
    "never-created": ("events", each("interaction.created", None), STREAM, {"stream.no-start"}),
    "one-index": (
        "events",
        lambda events: [event.update(index=0) for event in events if "index" in event],
        STREAM,
        {"stream.index-wrong"},
    ),
    "fetched-without-calls": (
        "fetched",
        each("function_call", None),
        FETCH,
        {"state.fetch-differs", "stop.inconsistent"},
    ),
    "delete-ignored": ("route", lambda request: request.method == "DELETE", DELETE, {"state.delete-ignored"}),
    "id-changed": (
        "events",
        lambda events: events[0]["interaction"].update(id="v1_x"),
        STREAM,
        {"stream.response-id-changed"},
    ),
    # These are legal.
    "results-in-user-input": ("request", in_user_input, CHAINED, set()),
    "results-wrapped": ("request", each("function_result", wrapped), RESENT, set()),
    "results-as-parts": ("request", each("function_result", as_parts), RESENT, set()),
    "whole-calls-at-start": ("events", whole_calls_at_start, STREAM, set()),
    "no-status-update": ("events", each("interaction.status_update", None), STREAM, set()),
    "fetched-without-input": ("fetched", each("user_input", None), FETCH, set()),
}


@pytest.mark.parametrize("name", CHANGES)
def test_a_change_breaks_just_its_rules(name):
    point, change, only, broken = CHANGES[name]
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    with (
        serving(relay(f"http://127.0.0.1:{port}", point, change)) as url,
        session_for(url, model="m", upstream_port=port, protocols=("interactions",)) as session,
    ):
        results = [session.run(case).result for case in cases(["interactions"], only)]
    assert rules_of(results) == broken
    assert broken or all(result.outcome == "passed" for result in results)
