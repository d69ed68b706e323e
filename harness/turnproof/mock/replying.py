"""Playing a turn script: the reply in the protocol that was asked for, with its delivery and its fault."""

from __future__ import annotations

import asyncio
import re
from collections.abc import Sequence
from contextlib import suppress
from itertools import chain, repeat

from turnproof import jsonio
from turnproof.conversation import Failure, Reply, Request
from turnproof.mock.open_turns import OpenTurn
from turnproof.mock.turn_script import TurnScript
from turnproof.mock.writer import ReplyWriter
from turnproof.protocols.base import Frame, Protocol
from turnproof.protocols.delivery import DEFAULT, Delivery
from turnproof.protocols.framing import SSE, Framing
from turnproof.transcript.script import fault_message

_SLOW_SECONDS = 3.0  # a slow reply lasts this long only if the gateway holds it back
# Seconds after the deltas of concurrent streams. Without them a gateway may read each stream whole, and never mix them.
# Turns wait for different times after their first, so that one is at its call while another still reasons.
_FIRST_OVERLAPS, _LATER_OVERLAP = (0.05, 0.15), 0.005
_INSIDE_CHARACTER = re.compile(rb"(?<=[\xc2-\xf4])")


async def perform(open_turn: OpenTurn, protocol: Protocol, request: Request, reply: Reply, writer: ReplyWriter) -> None:
    turn_script = open_turn.turn_script
    upstream = turn_script.upstream
    failure = Failure(fault_message(turn_script.marker), upstream.status or 500)
    streams = (
        request.stream if turn_script.delivery.streams is None or writer.is_socket else turn_script.delivery.streams
    )
    if upstream.status or (upstream.fault == "error" and not streams):
        writer.notes |= protocol.error_headers(failure)
        await writer.send_json(protocol.write_error(failure), upstream.status or 500)
    elif streams:
        frames = protocol.write_stream(reply, request, turn_script.delivery)
        if len(frames) == 1 and (upstream.fails or upstream.slow):  # one event can neither break off nor be slow
            frames = protocol.write_stream(reply, request, DEFAULT)
        await perform_stream(open_turn, protocol, frames, writer)
    elif upstream.fails:
        data = jsonio.encode(protocol.write_reply(reply, request, turn_script.delivery))
        half = data[: len(data) // 2]
        await writer.begin(200, {"content-type": "application/json"}, len(data if upstream.fault == "reset" else half))
        await _finish(turn_script, writer, half)
    else:
        await writer.send_json(protocol.write_reply(reply, request, turn_script.delivery))


async def perform_stream(open_turn: OpenTurn, protocol: Protocol, frames: list[Frame], writer: ReplyWriter) -> None:
    upstream = open_turn.turn_script.upstream
    if upstream.fails:
        failure = Failure(fault_message(open_turn.turn_script.marker), 500)
        frames = _broken_off(frames, upstream.where)
        frames += protocol.write_stream_error(failure, frames) if upstream.fault == "error" else []
    await _stream(open_turn, frames, protocol.framing_for(writer.url), writer)


def _broken_off(frames: list[Frame], where: str) -> list[Frame]:
    deltas = [place for place, frame in enumerate(frames) if frame.carries in (where, "tokens") and not frame.finishes]
    return frames[: deltas[(len(deltas) - 1) // 2] + 1] if deltas else frames[:1]


async def _finish(turn_script: TurnScript, writer: ReplyWriter, last: bytes) -> None:
    if turn_script.upstream.fault == "reset":
        await writer.write(last)
        writer.reset()
    else:
        await writer.end(last)


async def _stream(open_turn: OpenTurn, frames: Sequence[Frame], framing: Framing, writer: ReplyWriter) -> None:
    turn_script = open_turn.turn_script
    pause = _SLOW_SECONDS / max(1, sum(frame.carries is not None for frame in frames))
    media_type = framing.media_type + "; charset=utf-8" * (framing.media_type == SSE.media_type)
    await writer.begin(200, {"content-type": media_type, "cache-control": "no-cache"})
    *events, last = framing.each_written([(_data(frame), frame.event) for frame in frames], turn_script.delivery)
    overlaps = chain([_FIRST_OVERLAPS[turn_script.number % 2]], repeat(_LATER_OVERLAP))
    for frame, event in zip(frames, events, strict=False):
        *pieces, rest = _writes(frame, event, turn_script.delivery)
        for piece in pieces:
            await writer.write(piece)
            await asyncio.sleep(0.001)  # or the two halves would arrive in one read
        await writer.write(rest)
        if turn_script.concurrent > 1:
            await asyncio.sleep(next(overlaps) if frame.carries else 0)
        if frame.carries and turn_script.upstream.slow == "left":
            await asyncio.sleep(pause)
        elif frame.carries and turn_script.upstream.slow:
            with suppress(TimeoutError):
                await asyncio.wait_for(open_turn.seen.wait(), pause)
    if turn_script.upstream.slow and not open_turn.seen.is_set():
        writer.incident = "never-seen"
    await _finish(turn_script, writer, last + framing.brackets[-1])


def _writes(frame: Frame, event: bytes, delivery: Delivery) -> list[bytes]:
    return _INSIDE_CHARACTER.split(event, 1) if delivery.split_characters and frame.carries else [event]


def _data(frame: Frame) -> bytes:
    return frame.data.encode() if isinstance(frame.data, str) else jsonio.encode(frame.data)
