"""Sending a composed reply, cut up as the turn's delivery says and broken as its `upstream` says."""

from __future__ import annotations

import asyncio
import re
from collections.abc import Sequence
from contextlib import suppress

from turnproof import jsonio
from turnproof.conversation import Failure, Reply, Request
from turnproof.jsonio import Object
from turnproof.mock.open_turns import OpenTurn
from turnproof.mock.writer import ReplyWriter
from turnproof.protocols.base import Frame, Protocol
from turnproof.protocols.delivery import DEFAULT, Delivery
from turnproof.protocols.framing import SSE, Framing
from turnproof.scenario.model import Upstream
from turnproof.transcript.script import fault_message

_SLOW_SECONDS = 3.0  # a slow reply lasts this long only if the gateway holds it back
# Concurrent streams pause after each delta, or else a gateway might read each of them whole and never mix them up.
# The first pause differs for even and odd turns, so that one turn is at its tool call while another still reasons.
_FIRST_PAUSES = (0.05, 0.15)
_LATER_PAUSE = 0.005
_AFTER_UTF8_LEAD_BYTE = re.compile(rb"(?<=[\xc2-\xf4])")


async def send_reply(
    open_turn: OpenTurn, protocol: Protocol, request: Request, reply: Reply, writer: ReplyWriter
) -> None:
    upstream, delivery = open_turn.turn_script.upstream, open_turn.turn_script.delivery
    streams = request.stream
    if delivery.streams is not None and not writer.is_socket:
        streams = delivery.streams

    if upstream.status or (upstream.fault == "error" and not streams):
        status = upstream.status or 500
        failure = Failure(fault_message(open_turn.turn_script.marker), status)
        writer.extra_headers |= protocol.model_side.error_headers(failure)
        await writer.send_json(protocol.model_side.write_error(failure), status)
    elif streams:
        frames = protocol.model_side.write_stream(reply, request, delivery)
        if len(frames) == 1 and (upstream.fails or upstream.slow):  # one event can neither break off nor be slow
            frames = protocol.model_side.write_stream(reply, request, DEFAULT)
        await send_stream(open_turn, protocol, frames, writer)
    elif upstream.fails:
        await _send_half(protocol.model_side.write_reply(reply, request, delivery), upstream, writer)
    else:
        await writer.send_json(protocol.model_side.write_reply(reply, request, delivery))


async def send_stream(open_turn: OpenTurn, protocol: Protocol, frames: list[Frame], writer: ReplyWriter) -> None:
    upstream = open_turn.turn_script.upstream
    if upstream.fails:
        frames = _broken_off(frames, upstream.where)
        if upstream.fault == "error":
            failure = Failure(fault_message(open_turn.turn_script.marker), 500)
            frames += protocol.model_side.write_stream_error(failure, frames)
    await _send_frames(open_turn, frames, protocol.framing_for(writer.url), writer)


async def _send_half(document: Object, upstream: Upstream, writer: ReplyWriter) -> None:
    """A reset promises the whole body and breaks off. An early end is a complete HTTP reply with half of the JSON."""
    whole = jsonio.encode(document)
    half = whole[: len(whole) // 2]
    promised = whole if upstream.fault == "reset" else half
    await writer.begin(200, {"content-type": "application/json"}, len(promised))
    await _end(half, upstream, writer)


def _broken_off(frames: list[Frame], where: str) -> list[Frame]:
    """The frames up to the middle delta of the text or the arguments, or only the first if there is no such delta."""
    deltas = []
    for index, frame in enumerate(frames):
        if frame.carries in (where, "tokens") and not frame.finishes:
            deltas.append(index)
    if not deltas:
        return frames[:1]
    middle = deltas[(len(deltas) - 1) // 2]
    return frames[: middle + 1]


async def _send_frames(open_turn: OpenTurn, frames: Sequence[Frame], framing: Framing, writer: ReplyWriter) -> None:
    turn_script = open_turn.turn_script
    upstream, delivery = turn_script.upstream, turn_script.delivery
    media_type = framing.media_type
    if media_type == SSE.media_type:
        media_type += "; charset=utf-8"
    await writer.begin(200, {"content-type": media_type, "cache-control": "no-cache"})

    *events, last_event = framing.each_written([(_data_of(frame), frame.event) for frame in frames], delivery)
    delta_count = sum(frame.carries is not None for frame in frames)
    slow_pause = _SLOW_SECONDS / max(1, delta_count)
    concurrent_pause = _FIRST_PAUSES[turn_script.number % 2]
    for frame, event in zip(frames, events, strict=False):
        await _write_event(frame, event, delivery, writer)
        if turn_script.concurrent > 1:
            await asyncio.sleep(concurrent_pause if frame.carries else 0)
        if frame.carries:
            concurrent_pause = _LATER_PAUSE
            await _pause_if_slow(open_turn, slow_pause)

    if upstream.slow and not open_turn.seen_by_client.is_set():
        writer.incident = "never-seen"
    closing_bracket = framing.brackets[-1]
    await _end(last_event + closing_bracket, upstream, writer)


def _data_of(frame: Frame) -> bytes:
    return frame.data.encode() if isinstance(frame.data, str) else jsonio.encode(frame.data)


async def _write_event(frame: Frame, event: bytes, delivery: Delivery, writer: ReplyWriter) -> None:
    if delivery.split_characters and frame.carries and (inside := _AFTER_UTF8_LEAD_BYTE.search(event)):
        await writer.write(event[: inside.start()])
        await asyncio.sleep(0.001)  # or the two halves would arrive in one read
        event = event[inside.start() :]
    await writer.write(event)


async def _pause_if_slow(open_turn: OpenTurn, seconds: float) -> None:
    """A reply that the client is to leave stays slow. One that the client is to see is slow only until it does."""
    slow = open_turn.turn_script.upstream.slow
    if slow == "left":
        await asyncio.sleep(seconds)
    elif slow == "seen":
        with suppress(TimeoutError):
            await asyncio.wait_for(open_turn.seen_by_client.wait(), seconds)


async def _end(last: bytes, upstream: Upstream, writer: ReplyWriter) -> None:
    if upstream.fault == "reset":
        await writer.write(last)
        writer.reset()
    else:
        await writer.end(last)
