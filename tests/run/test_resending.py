"""A turn that is sent twice over a WebSocket says so, and one that is sent once does not."""

import asyncio
import json

import pytest
from aiohttp import web

from run.small_responses import response_to
from servers import case, serving, session_for
from turnproof.net.websocket import Socket

REFUSAL = {"type": "error", "status": 400, "error": {"message": "No."}}


def turns_with(after_refusal, *, drops_handshake=False, **options):
    """Sends a turn that is refused, and then a good one. Returns both exchanges, and the turns that the server read."""
    read, handshakes = [], []

    async def handle(request, body, path):
        handshakes.append(request)
        if drops_handshake and len(handshakes) == 1:
            request.transport.close()
            return web.Response()
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        async for message in socket:
            read.append(message.json()["input"])
            if read[-1] == "good":
                await socket.send_json({"type": "response.completed"})
            else:
                await socket.send_json(REFUSAL)
                await after_refusal(socket, read)
        return socket

    async def send(url):
        socket = Socket()
        try:
            return [await socket.turn(url, {}, {"input": text}, 5, None, **options) for text in ("bad", "good")]
        finally:
            await socket.close()

    with serving(handle) as url:
        return *asyncio.run(send(url)), read


async def stays(socket, read):
    pass


async def closes(socket, read):
    await asyncio.sleep(0.02)
    await socket.close()


async def drops_the_next_turn(socket, read):
    read.append((await socket.receive_json())["input"])
    await socket.close()


@pytest.mark.parametrize("after_refusal", [stays, closes])
def test_a_server_may_close_the_socket_right_after_an_error(after_refusal):
    _, second, read = turns_with(after_refusal)
    assert (second.ending, second.incident, read) == ("complete", None, ["bad", "good"])


def test_a_turn_that_the_server_read_and_dropped_is_noted_as_sent_again():
    _, second, read = turns_with(drops_the_next_turn)
    assert (second.status, second.incident, read) == (200, "sent-again", ["bad", "good", "good"])


def test_a_turn_that_changes_stored_state_is_not_sent_again():
    _, second, read = turns_with(drops_the_next_turn, once=True)
    assert (second.ending, read) == ("cut", ["bad", "good"])


def test_a_handshake_that_was_dropped_is_noted_as_sent_again():
    first, second, _ = turns_with(stays, drops_handshake=True)
    assert (first.status, first.incident, second.incident) == (400, "sent-again", None)


def test_a_request_for_a_stored_reply_that_is_sent_again_is_a_finding():
    stored, fetches = {}, []

    async def handle(request, body, path):
        if request.method == "POST":
            response = response_to(json.loads(body))
            stored[f"/v1/responses/{response['id']}"] = response
            return web.json_response(response)
        if request.method == "GET" and path in stored:
            fetches.append(path)
            if len(fetches) == 1:
                request.transport.close()
        return web.json_response(stored.get(path, {}))

    text = "history: [chained]\nturns: [{id: first, user: Say OK.}, {fetch: first}]"
    with serving(handle) as url, session_for(url, model="tiny") as session:
        result = session.run(case(text, "responses-plain-chained")).result
    assert ("wire.request-dropped", 2) in [(finding.rule, finding.turn) for finding in result.findings]
