"""The stream readers, from bytes to a checked reply, beside the openai SDK's accumulators on the same bytes."""

from __future__ import annotations

import json
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import Any

from benchmarks.measuring import Failed, Row, apart, least_cpu, peak_bytes

_DELTAS = 5000


def streams(_scratch: Path) -> Iterator[Row]:
    yield from apart(_rows)


def _rows() -> list[Row]:
    from turnproof.protocols import NAMES

    return [_row(name) for name in NAMES]


def _row(name: str) -> Row:
    chunks, text, read = stream_of(name, _DELTAS)
    seconds, size = least_cpu(read), sum(map(len, chunks))
    measured = (
        f"{seconds / _DELTAS * 1e6:.1f} µs a delta, {len(chunks) / seconds:,.0f} events/s, "
        f"{peak_bytes(read) / 1e3:,.0f} kB for a stream of {size / 1e3:,.0f} kB"
    )
    accumulate = {"responses": _sdk_responses, "chat": _sdk_chat}.get(name)
    if accumulate is None:
        return Row(f"Reader: {name}", measured)
    if accumulate(chunks) != text:
        raise Failed(f"The SDK read another text from the {name} stream.")
    theirs = least_cpu(partial(accumulate, chunks), 1)
    return Row(f"Reader: {name}", measured, f"over the SDK's {len(chunks) / theirs:,.0f} events/s", seconds < theirs)


def stream_of(name: str, deltas: int) -> tuple[tuple[bytes, ...], str, Callable[[], None]]:
    """A text reply as one chunk for each event, its text, and a function that reads it."""
    from turnproof import jsonio, protocols
    from turnproof.conversation import Message, Reply, Request, Usage
    from turnproof.protocols.delivery import Delivery
    from turnproof.protocols.reading import read_exchange
    from turnproof.wire import Exchange

    class Tokens(Delivery):
        """The mock's own deliveries make a long text's deltas longer."""

        def pieces(self, text: str) -> list[str]:
            return [text[start : start + 12] for start in range(0, len(text), 12)]

    protocol, request = protocols.by_name(name), Request("model", (Message("user", "Go on."),), stream=True)
    text = "Twelve long." * deltas
    reply = Reply("reply_1", protocol.model_side.name_items([Message("assistant", text)]), "end", Usage(3, deltas))
    events = [
        (frame.data.encode() if isinstance(frame.data, str) else jsonio.encode(frame.data), frame.event)
        for frame in protocol.model_side.write_stream(reply, request, Tokens())
    ]
    chunks = tuple(protocol.framings[0].each_written(events, Tokens()))
    assert len(chunks) > deltas

    def read() -> None:
        reading = read_exchange(protocol, request, Exchange("POST", "/v1", status=200, chunks=chunks))
        if reading.breaches or reading.reply.text != text:
            raise Failed(f"The {name} stream was misread: {reading.breaches}")

    return chunks, text, read


def _sdk_events(chunks: tuple[bytes, ...], kind: Any) -> Iterator[Any]:
    """What the SDK's `Stream` does between the network and the accumulator."""
    from openai._models import construct_type
    from openai._streaming import SSEDecoder

    for event in SSEDecoder().iter_bytes(iter(chunks)):
        if event.data != "[DONE]":
            yield construct_type(type_=kind, value=json.loads(event.data))


def _sdk_responses(chunks: tuple[bytes, ...]) -> object:
    from openai import omit
    from openai.lib.streaming.responses import ResponseStreamState
    from openai.types.responses import ResponseStreamEvent

    state: Any = ResponseStreamState(input_tools=omit, text_format=omit)
    for event in _sdk_events(chunks, ResponseStreamEvent):
        last = state.handle_event(event)
    return last[-1].response.output_text


def _sdk_chat(chunks: tuple[bytes, ...]) -> object:
    from openai.lib.streaming.chat import ChatCompletionStreamState
    from openai.types.chat import ChatCompletionChunk

    state: Any = ChatCompletionStreamState()
    for chunk in _sdk_events(chunks, ChatCompletionChunk):
        state.handle_chunk(chunk)
    return state.get_final_completion().choices[0].message.content
