"""Playing a turn script: the reply in the protocol that was asked for, with its delivery and its fault."""

from __future__ import annotations

import asyncio
import base64
import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from turnproof import jsonio
from turnproof.conversation import Call, Failure, Item, Message, Reasoning, Reply, Request, Unknown, Usage, words_of
from turnproof.jsonio import as_object
from turnproof.mock.open_turns import OpenTurn
from turnproof.mock.turn_script import TurnScript
from turnproof.mock.writer import ReplyWriter
from turnproof.protocols.base import Frame, Protocol
from turnproof.protocols.common import fresh_id, nine_character_id
from turnproof.protocols.delivery import Delivery
from turnproof.protocols.sse import write_event
from turnproof.transcript.script import fault_message

_SLOW_SECONDS = 3.0  # a slow reply lasts this long only if the gateway holds it back
_INSIDE_CHARACTER = re.compile(rb"(?<=[\xc2-\xf4])")
_STREAM_HEADERS = {"content-type": "text/event-stream; charset=utf-8", "cache-control": "no-cache"}


def compose(turn_script: TurnScript, protocol: Protocol, request: Request) -> Reply:
    """The script as a reply to this request, with ids that no earlier reply had."""
    items: list[Item] = []
    for item in turn_script.script.items:
        if isinstance(item, Call):
            made = sum(isinstance(earlier, Call) for earlier in items)
            item = replace(_as_offered(item, request), call_id=_call_id(turn_script.delivery, made, protocol, request))
        elif isinstance(item, Reasoning) and "signed-reasoning" in protocol.features and not item.signature:
            item = replace(item, signature=fresh_id(""))  # such a vendor signs all of it
        items.append(item)
    if request.compact:
        summary = {
            "type": "compaction",
            "encrypted_content": base64.b64encode(turn_script.script.text.encode()).decode(),
        }
        items = [item for item in request.items if isinstance(item, Message) and item.role == "user"]
        items.append(Unknown("compaction", raw=summary))
    elif not request.generate:
        items = []
    usage = turn_script.script.usage or Usage(
        _tokens(request.items) + len(request.instructions or "") // 4, _tokens(items)
    )
    return replace(
        turn_script.script, id=protocol.new_id("reply", request), items=protocol.name_items(items), usage=usage
    )


def _call_id(delivery: Delivery, made: int, protocol: Protocol, request: Request) -> str:
    if request.flavour == "mistral":  # it would refuse any other id
        return nine_character_id()
    # Only Chat servers are known to repeat ids; elsewhere the mock would refuse its own history.
    if delivery.call_ids == "repeated" and protocol.name == "chat":
        return f"call_{made}"
    return nine_character_id() if delivery.call_ids == "nine" else protocol.new_id("call", request)


def _as_offered(call: Call, request: Request) -> Call:
    """A gateway may offer a custom tool as a function with one text parameter. The model then calls that."""
    tool = next((tool for tool in request.tools if tool.name == call.name), None)
    if not call.custom or (tool and tool.kind == "custom"):
        return call
    parameter = next(iter(as_object(((tool and tool.parameters) or {}).get("properties"))), "input")
    return replace(call, arguments=jsonio.write({parameter: call.arguments}), custom=False)


def _tokens(items: Sequence[Item]) -> int:
    return sum(4 + len(words_of(item)) // 4 for item in items)


async def perform(open_turn: OpenTurn, protocol: Protocol, request: Request, reply: Reply, writer: ReplyWriter) -> None:
    turn_script = open_turn.turn_script
    upstream = turn_script.upstream
    failure = Failure(fault_message(turn_script.marker), upstream.status or 500)
    if upstream.status or (upstream.fault == "error" and not request.stream):
        await writer.send_json(protocol.write_error(failure), upstream.status or 500)
    elif request.stream:
        frames = protocol.write_stream(reply, request, turn_script.delivery)
        if upstream.fails:
            frames = _broken_off(frames, upstream.where)
            frames += protocol.write_stream_error(failure, frames) if upstream.fault == "error" else []
        await _stream(open_turn, frames, writer)
    elif upstream.fails:
        data = jsonio.encode(protocol.write_reply(reply, request, turn_script.delivery))
        half = data[: len(data) // 2]
        await writer.begin(200, {"content-type": "application/json"}, len(data if upstream.fault == "reset" else half))
        await _finish(turn_script, writer, half)
    else:
        await writer.send_json(protocol.write_reply(reply, request, turn_script.delivery))


def _broken_off(frames: list[Frame], where: str) -> list[Frame]:
    deltas = [place for place, frame in enumerate(frames) if frame.carries == where and not frame.finishes]
    return frames[: deltas[(len(deltas) - 1) // 2] + 1] if deltas else frames[:1]


async def _finish(turn_script: TurnScript, writer: ReplyWriter, last: bytes) -> None:
    if turn_script.upstream.fault == "reset":
        await writer.write(last)
        writer.reset()
    else:
        await writer.end(last)


async def _stream(open_turn: OpenTurn, frames: Sequence[Frame], writer: ReplyWriter) -> None:
    turn_script = open_turn.turn_script
    pause = _SLOW_SECONDS / max(1, sum(frame.carries is not None for frame in frames))
    await writer.begin(200, _STREAM_HEADERS)
    for frame in frames[:-1]:
        *pieces, rest = _writes(frame, turn_script.delivery)
        for piece in pieces:
            await writer.write(piece)
            await asyncio.sleep(0.001)  # or the two halves would arrive in one read
        await writer.write(rest)
        if turn_script.concurrent > 1:
            await asyncio.sleep(0)  # lets the other streams write in between
        if frame.carries and turn_script.upstream.slow == "left":
            await asyncio.sleep(pause)
        elif frame.carries and turn_script.upstream.slow:
            with suppress(TimeoutError):
                await asyncio.wait_for(open_turn.seen.wait(), pause)
    if turn_script.upstream.slow and not open_turn.seen.is_set():
        writer.incident = "never-seen"
    await _finish(turn_script, writer, b"".join(_writes(frames[-1], turn_script.delivery)))


def _writes(frame: Frame, delivery: Delivery) -> list[bytes]:
    data = frame.data.encode() if isinstance(frame.data, str) else jsonio.encode(frame.data)
    event = write_event(data, frame.event, newline=delivery.newline, tight=delivery.tight)
    if delivery.comments:
        event = b": still working" + delivery.newline * 2 + event
    return _INSIDE_CHARACTER.split(event, 1) if delivery.split_characters and frame.carries else [event]
