"""Playing a cue: the reply in the protocol that was asked for, with its delivery and its fault."""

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
from turnproof.mock.open_turns import Playing
from turnproof.mock.turn_script import Cue
from turnproof.mock.writer import Outlet
from turnproof.protocols.base import Frame, Protocol
from turnproof.protocols.common import fresh_id, nine_character_id
from turnproof.protocols.delivery import Delivery
from turnproof.protocols.sse import write_event
from turnproof.transcript.model import NEVER_RELEASED, fault_message

_SLOW_SECONDS = 3.0  # a slow reply lasts this long only if the gateway holds it back
_INSIDE_CHARACTER = re.compile(rb"(?<=[\xc2-\xf4])")
_STREAM_HEADERS = {"content-type": "text/event-stream; charset=utf-8", "cache-control": "no-cache"}


def compose(cue: Cue, protocol: Protocol, request: Request) -> Reply:
    """The script as a reply to this request, with ids that no earlier reply had."""
    items: list[Item] = []
    for item in cue.script.items:
        if isinstance(item, Call):
            made = sum(isinstance(earlier, Call) for earlier in items)
            item = replace(_as_offered(item, request), call_id=_call_id(cue.delivery, made, protocol, request))
        elif isinstance(item, Reasoning) and "signed-reasoning" in protocol.features and not item.signature:
            item = replace(item, signature=fresh_id(""))  # such a vendor signs all of it
        items.append(item)
    if request.compact:
        summary = {"type": "compaction", "encrypted_content": base64.b64encode(cue.script.text.encode()).decode()}
        items = [item for item in request.items if isinstance(item, Message) and item.role == "user"]
        items.append(Unknown("compaction", raw=summary))
    elif not request.generate:
        items = []
    usage = cue.script.usage or Usage(_tokens(request.items) + len(request.instructions or "") // 4, _tokens(items))
    return replace(cue.script, id=protocol.new_id("reply", request), items=protocol.name_items(items), usage=usage)


def _call_id(delivery: Delivery, made: int, protocol: Protocol, request: Request) -> str:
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


async def perform(playing: Playing, protocol: Protocol, request: Request, reply: Reply, outlet: Outlet) -> None:
    cue = playing.cue
    upstream = cue.upstream
    failure = Failure(fault_message(cue.marker), upstream.status or 500)
    if upstream.status or (upstream.fault == "error" and not request.stream):
        await outlet.send_json(protocol.write_error(failure), upstream.status or 500)
    elif request.stream:
        frames = protocol.write_stream(reply, request, cue.delivery)
        if upstream.fails:
            frames = _broken_off(frames, upstream.where)
            frames += protocol.write_stream_error(failure, frames) if upstream.fault == "error" else []
        await _stream(playing, frames, outlet)
    elif upstream.fails:
        data = jsonio.encode(protocol.write_reply(reply, request, cue.delivery))
        half = data[: len(data) // 2]
        await outlet.begin(200, {"content-type": "application/json"}, len(data if upstream.fault == "reset" else half))
        await _finish(cue, outlet, half)
    else:
        await outlet.send_json(protocol.write_reply(reply, request, cue.delivery))


def _broken_off(frames: list[Frame], where: str) -> list[Frame]:
    deltas = [place for place, frame in enumerate(frames) if frame.carries == where and not frame.finishes]
    return frames[: deltas[(len(deltas) - 1) // 2] + 1] if deltas else frames[:1]


async def _finish(cue: Cue, outlet: Outlet, last: bytes) -> None:
    if cue.upstream.fault == "reset":
        await outlet.write(last)
        outlet.reset()
    else:
        await outlet.end(last)


async def _stream(playing: Playing, frames: Sequence[Frame], outlet: Outlet) -> None:
    cue = playing.cue
    pause = _SLOW_SECONDS / max(1, sum(frame.carries is not None for frame in frames))
    await outlet.begin(200, _STREAM_HEADERS)
    for frame in frames[:-1]:
        *pieces, rest = _writes(frame, cue.delivery)
        for piece in pieces:
            await outlet.write(piece)
            await asyncio.sleep(0.001)  # or the two halves would arrive in one read
        await outlet.write(rest)
        if cue.company > 1:
            await asyncio.sleep(0)  # lets the other streams write in between
        if frame.carries and cue.upstream.slow == "left":
            await asyncio.sleep(pause)
        elif frame.carries and cue.upstream.slow:
            with suppress(TimeoutError):
                await asyncio.wait_for(playing.seen.wait(), pause)
    if cue.upstream.slow and not playing.seen.is_set():
        outlet.detail = NEVER_RELEASED
    await _finish(cue, outlet, b"".join(_writes(frames[-1], cue.delivery)))


def _writes(frame: Frame, delivery: Delivery) -> list[bytes]:
    data = frame.data.encode() if isinstance(frame.data, str) else jsonio.encode(frame.data)
    event = write_event(data, frame.event, newline=delivery.newline, tight=delivery.tight)
    if delivery.comments:
        event = b": still working" + delivery.newline * 2 + event
    return _INSIDE_CHARACTER.split(event, 1) if delivery.split_characters and frame.carries else [event]
