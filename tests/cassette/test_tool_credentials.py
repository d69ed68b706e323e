"""What a request holds for an MCP server or a connector reaches no file, wherever it is echoed."""

import json
from dataclasses import replace

import pytest

from cassette.traffic import TOOL, say, turn
from support import command
from turnproof.cassette.redact import Redactor
from turnproof.conversation import Call
from turnproof.jsonio import encode
from turnproof.judge.verdict import judge
from turnproof.recordings.importing import import_recording
from turnproof.transcript.model import Hop, Transcript
from turnproof.wire import Exchange

KEY = "q7Zp/4Lm9+Xw2Rt8"
HARMLESS = {"Content-Type": "application/json", "X-Retries": "1", "X-Region": "eu-west-1"}
TALK = 'Send 1 request to eu-west-1 with Content-Type: application/json and "X-Retries": "1".'


def mcp(**fields):
    return {"type": "mcp", "server_label": "jobs", "server_url": "https://jobs.test/mcp", **fields}


def echoed(body, *items):
    """The exchange with a server that repeats the request's tools as they came, as ours does not."""
    exchange = turn({**body, "tools": [TOOL]}, *items)
    (ours,) = Hop(exchange).reading.document["tools"]
    chunks = tuple(chunk.replace(encode([ours]), encode(body["tools"])) for chunk in exchange.chunks)
    return replace(exchange, request_body=encode({"model": "m", **body}), chunks=chunks)


@pytest.mark.parametrize("stream", [False, True])
@pytest.mark.parametrize("name", ["X-API-Key", "CONTEXT7", "Cookie", "Authorization", "name", "input"])
def test_every_header_value_goes_from_the_request_and_its_echo_and_the_conversation_stays(name, stream):
    headers = {**HARMLESS, name: KEY, "X-Word": "swordfish"}
    exchange = echoed({"input": TALK, "tools": [mcp(headers=headers)], "stream": stream}, say(f"{TALK} {KEY}"))
    assert b"swordfish" in exchange.body
    before, after = Hop(exchange), Hop(Redactor().exchange(exchange))

    assert after.body["tools"] == [mcp(headers=dict.fromkeys(headers, "REDACTED"))]
    assert after.reading.document["tools"] == after.body["tools"]
    assert (after.body["input"], after.reading.reply.text) == (TALK, f"{TALK} REDACTED")
    assert judge(Transcript((after,))).findings == judge(Transcript((before,))).findings


@pytest.mark.parametrize(
    "body",
    [
        {"tools": [mcp(server_url="https://jobs.test/mcp?profile=SECRET&x=1")]},
        {"tools": [mcp(server_url="https://SECRET@jobs.test/mcp")]},
        {"tools": [mcp(server_url="https://jobs.test/s/SECRET0123456789abcdef/mcp")]},
        {"tools": [mcp(authorization="SECRET")]},
        {"tools": [mcp(extra_headers={"X": "SECRET"})]},
        {"tools": [mcp(headers=[{"name": "X", "value": "SECRET"}])]},
        {"tools": [{"type": "connector", "authorization": {"type": "api-key", "value": "SECRET"}}]},
        {"tools": [{"type": "shell", "environment": {"domain_secrets": [{"name": "A", "value": "SECRET"}]}}]},
        {"tools": [{"mcpServers": [{"streamableHttpTransport": {"headers": {"X": "SECRET"}}}]}]},
        {"tools": [{"googleMaps": {"authConfig": {"apiKeyConfig": {"apiKeyString": "SECRET"}}}}]},
        {"input": [{"type": "additional_tools", "tools": [mcp(headers={"X": "SECRET"})]}]},
        {"mcp_servers": [{"url": "https://jobs.test/mcp?code=SECRET"}]},
        {"mcp_servers": [{"url": "https://jobs.test/mcp", "headers": {"X": "SECRET"}}]},
        {"extra_headers": {"X": "SECRET"}},
    ],
)
def test_a_credential_is_known_by_its_place(body):
    redacted = Redactor().exchange(Exchange("POST", "/v1/responses", encode(body))).request_body
    assert b"SECRET" not in redacted
    assert json.loads(redacted).keys() == body.keys()


def test_a_reply_whose_request_was_not_recorded_loses_them_too():
    exchange = echoed({"input": "?", "tools": [mcp(headers={"X": KEY})], "stream": True}, say(KEY))
    assert b"4Lm9" not in Redactor().exchange(replace(exchange, request_body=b"")).body


def test_an_error_that_quotes_the_request_loses_even_plain_words():
    headers = {"X-Word": "open-sesame", "X-Pin": "4711"}
    error = {"error": {"message": f"4711 problems. Invalid: {headers!r}, {json.dumps(headers)}, open-sesame"}}
    exchange = Exchange("POST", "/", encode({"tools": [mcp(headers=headers)]}), 400, (encode(error),))
    message = json.loads(Redactor().exchange(exchange).body)["error"]["message"]
    assert message.startswith("4711 problems.")
    assert message.count("REDACTED") == 5


def test_the_body_of_a_target_loses_them_in_a_cassettes_heading():
    redacted = Redactor().value({"body": {"tools": [mcp(headers={"X": "swordfish"})]}})
    assert redacted == {"body": {"tools": [mcp(headers={"X": "REDACTED"})]}}


def test_the_users_own_data_may_have_headers():
    data = {"headers": {"X-Trace": KEY}, "url": "https://jobs.test/?page=2"}
    tool = {"name": "fetch", "input_schema": {"type": "object", "properties": {"headers": {"type": "object"}}}}
    body = {"max_tokens": 9, "messages": [{"role": "user", "content": json.dumps(data)}], "tools": [tool]}
    exchange = turn(body, Call("toolu_1", "fetch", json.dumps(data)), path="/v1/messages")
    assert Redactor().exchange(exchange) == exchange


def test_a_websocket_frame_of_a_recording_leaves_no_key_in_a_report_or_a_scenario(tmp_path):
    body = {"model": "m", "input": "?", "tools": [TOOL, mcp(headers={"X": KEY})]}
    events = echoed({**body, "stream": True}, say(f"It is {KEY}.")).chunks
    frames = [event.partition(b"data: ")[2].strip().decode() for event in events]
    messages = [{"type": "send", "data": json.dumps({"type": "response.create", **body})}]
    messages += [{"type": "receive", "data": frame} for frame in frames[:2] + frames[3:]]
    entry = {"request": {"url": "wss://api.test/v1/responses"}, "_webSocketMessages": messages}
    (tmp_path / "r.har").write_text(json.dumps({"log": {"entries": [entry]}}))

    done = command("turnproof", "check", "r.har", "--report=out", cwd=tmp_path)
    assert done.returncode == 1
    written = [path.read_text() for path in (tmp_path / "out").iterdir() if path.is_file()]
    assert "4Lm9" not in done.stdout + "".join(written) + import_recording(tmp_path / "r.har").text


def test_a_run_keeps_none_in_its_cassette_or_report_and_still_replays(tmp_path):
    tool = mcp(headers={"X-Key": KEY, "X-Word": "swordfish", **HARMLESS})
    scenario = {"title": "t", "tools": {"jobs": {"responses": tool}}, "turns": [{"user": TALK}]}
    (tmp_path / "s.yaml").write_text(json.dumps(scenario, indent=1))
    options = ["--target=reference", "--cassette-dir=tapes", "--conformance-report=out", "s.yaml"]
    for mode in ("record", "replay"):
        done = command("pytest", f"--cassette-mode={mode}", *options, cwd=tmp_path)
        assert "2 passed" in done.stdout, done.stdout
    written = "".join(path.read_text() for path in tmp_path.glob("[to]*/**/*.*"))
    assert "X-Word" in written and "Send 1 request to eu-west-1 with Content-Type: application/json" in written
    assert "4Lm9" not in written and "swordfish" not in written
