import asyncio
import json
from dataclasses import replace

import pytest
from aiohttp import web
from aiohttp.test_utils import RawTestServer

from cassette.traffic import TOOL, output, say, tool_loop, turn
from turnproof.cassette.matching import Matcher, Miss
from turnproof.cassette.model import Cassette
from turnproof.cassette.redact import Redactor
from turnproof.mock.replay import Replayer
from turnproof.transcript.model import Hop
from turnproof.wire import Exchange


def cassette(*exchanges):
    return Cassette(tuple(map(Hop, exchanges)))


def match(recorded, body, path="/v1/responses"):
    return Matcher(cassette(*recorded)).match("POST", path, json.dumps({"model": "m", **body}).encode())


def called(call_id, arguments='{"job": 1}'):
    return {"type": "function_call", "call_id": call_id, "name": "get_status", "arguments": arguments}


BASE = {
    "input": [{"role": "user", "content": "Hi"}, called("a"), called("b"), output("a", "1"), output("b", "2")],
    "tools": [{**TOOL, "parameters": {"type": "object", "default": {"id": "x", "on": True}}}],
    "temperature": 1,
    "structured_outputs": {"choice": ["x"]},
}


@pytest.mark.parametrize(
    "change",
    [
        {"temperature": 1.0, "stream": False, "include": [], "text": None},
        {"metadata": {"session": "9"}, "user": "someone"},
        {
            "input": [
                {"type": "message", "role": "user", "content": [{"type": "input_text", "text": "Hi"}]},
                called("y", '{"job":1}'),
                called("x"),
                output("y", "1"),
                output("x", "2"),
            ]
        },
    ],
)
def test_another_spelling_matches(change):
    assert match([turn(BASE, say())], BASE | change, "/case/7/v1/responses") == 0


@pytest.mark.parametrize(
    ("change", "line"),
    [
        ({"model": "other"}, '+ model "other"'),
        ({"stream": True}, "+ stream true"),
        ({"store": False}, "+ store false"),
        ({"previous_response_id": "resp_x"}, "+ parent <id 1>"),
        ({"structured_outputs": {"choice": ["y"]}}, '+ structured_outputs {"choice": ["y"]}'),
        ({"text": {"format": {"type": "json_object"}}}, "+ text {"),
        ({"tools": [{**TOOL, "parameters": {"type": "object", "default": {"id": "x", "on": 1}}}]}, '"on": 1'),
        ({"tools": [{**TOOL, "parameters": {"type": "object", "default": {"id": "y", "on": True}}}]}, '"id": "y"'),
        ({"tools": [*BASE["tools"], {"type": "mcp", "server_label": "docs"}]}, '"server_label": "docs"'),
        ({"input": [*BASE["input"][:3], output("b", "1"), output("a", "2")]}, '+ result <id 2> "1"'),
        ({"input": BASE["input"][:4]}, '- result <id 2> "2"'),
    ],
)
def test_another_meaning_misses_with_a_diff(change, line):
    miss = match([turn(BASE, say())], BASE | change)
    assert isinstance(miss, Miss)
    assert line in miss.message


def test_ids_that_the_recording_handed_out_choose_the_branch():
    recorded = [*tool_loop("1111111111"), *tool_loop("2222222222")]
    matcher = Matcher(cassette(*recorded))
    assert [matcher.match("POST", "/v1/responses", recorded[n].request_body) for n in (0, 0, 3)] == [0, 2, 3]
    assert "answered 2 times" in matcher.match("POST", "/v1/responses", recorded[0].request_body).message
    assert isinstance(matcher.match("POST", "/v1/responses", tool_loop("3333333333")[1].request_body), Miss)


def test_with_repeat_the_order_starts_over():
    first, second = tool_loop("1111111111")[0], tool_loop("2222222222")[0]
    matcher = Matcher(cassette(first, second), repeat=True)
    assert [matcher.match("POST", "/v1/responses", first.request_body) for _ in range(3)] == [0, 1, 0]


def test_ids_in_paths_follow_the_same_rule():
    gets = [Exchange("GET", f"/v1/responses/{name}?a=1&b=2", status=200) for name in ("resp_a0123456789", "resp_mine")]
    matcher = Matcher(cassette(tool_loop()[0], *gets))
    assert matcher.match("GET", "/v1/responses/resp_yours?b=2&a=1", b"") == 2
    assert matcher.match("GET", "/v1/responses/resp_a0123456789?a=1&b=2", b"") == 1


def test_a_request_with_a_key_matches_its_redacted_recording():
    body = {"input": "Use sk-" + "aB3" * 12}
    assert match([Redactor().exchange(turn(body, say()))], body) == 0


def test_a_diff_shows_the_place_in_a_long_text():
    miss = match([turn({"input": "a" * 900 + "old" + "z" * 900}, say())], {"input": "a" * 900 + "new" + "z" * 900})
    assert "aoldz" in miss.message and "anewz" in miss.message
    assert len(miss.message) < 600


def play(entries, body):
    """The status, headers and HTTP chunks of the reply, and whether it ended properly."""
    player = Replayer(Cassette(tuple(entries)))

    async def handle(request: web.BaseRequest):
        return await player.handle(request, await request.read(), request.path_qs)

    async def run():
        async with RawTestServer(handle) as server:
            reader, writer = await asyncio.open_connection(server.host, server.port)
            head = f"POST /v1/responses HTTP/1.1\r\nhost: x\r\nconnection: close\r\ncontent-length: {len(body)}\r\n\r\n"
            writer.write(head.encode() + body)
            raw = await reader.read()
            writer.close()
            return raw

    return asyncio.run(run()).partition(b"\r\n\r\n")[::2]


@pytest.mark.parametrize("ending", ["complete", "cut", "deadline", "left", "too-large"])
def test_a_stream_is_served_with_its_boundaries_and_its_ending(ending):
    recorded = replace(tool_loop(stream=True)[0], chunks=(b"data: \xc3", b"\xa9\n\n"), ending=ending)
    head, body = play([Hop(recorded, "model"), Hop(recorded)], recorded.request_body)
    assert head.startswith(b"HTTP/1.1 200")
    assert b"x-turnproof-entry: 1" in head and b"text/event-stream" in head
    assert body == b"7\r\ndata: \xc3\r\n3\r\n\xa9\n\n\r\n" + (b"" if ending == "cut" else b"0\r\n\r\n")


def test_a_connection_that_broke_before_any_reply_breaks_again():
    recorded = replace(tool_loop()[0], status=0, chunks=(), ending="cut")
    assert play([Hop(recorded)], recorded.request_body) == (b"", b"")


def test_a_miss_is_an_error_with_the_diff():
    head, body = play([Hop(tool_loop()[0])], tool_loop()[0].request_body.replace(b"382", b"383"))
    assert head.startswith(b"HTTP/1.1 599") and b"x-turnproof-miss: 1" in head
    assert json.loads(body)["error"]["message"].splitlines()[1:] == [
        '- user "How is job 382?"',
        '+ user "How is job 383?"',
    ]
