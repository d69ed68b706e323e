"""Small, valid exchanges for the tests of recordings."""

import json

from support import SHARED
from turnproof.conversation import Call, Message, Reply, Usage
from turnproof.jsonio import encode
from turnproof.protocols import for_path
from turnproof.protocols.delivery import Delivery
from turnproof.protocols.sse import write_event
from turnproof.wire import Exchange

RECORDINGS = SHARED / "recordings"

TOOL = {"type": "function", "name": "get_status", "parameters": {"type": "object"}}


def call(call_id="call_0123456789", job=382):
    return Call(call_id, "get_status", json.dumps({"job": job}))


def say(text="It failed."):
    return Message("assistant", text)


def output(call_id="call_0123456789", text="failed"):
    return {"type": "function_call_output", "call_id": call_id, "output": text}


def turn(body, *items, reply_id="resp_0123456789", tokens=20, path="/v1/responses"):
    """The exchange in which a faultless server answers `body` with `items`."""
    body = {"model": "m", **body}
    protocol = for_path(path)
    request = protocol.model_side.read_request(path, body)
    stop = "calls" if any(isinstance(item, Call) for item in items) else "end"
    reply = Reply(reply_id, protocol.model_side.name_items(items), stop, Usage(tokens, 5))
    if request.stream:
        frames = protocol.model_side.write_stream(reply, request, Delivery())
        data = [frame.data.encode() if isinstance(frame.data, str) else encode(frame.data) for frame in frames]
        chunks = tuple(write_event(text, frame.event) for text, frame in zip(data, frames, strict=True))
    else:
        chunks = (encode(protocol.model_side.write_reply(reply, request, Delivery())),)
    return Exchange(
        "POST",
        f"http://127.0.0.1:8000{path}",
        encode(body),
        200,
        chunks,
        {"content-type": "application/json"},
        {"content-type": "text/event-stream" if request.stream else "application/json"},
    )


def tool_loop(run="0123456789", stream=False, answer="It failed."):
    """A call and its result, chained. `run` sets the ids."""
    first = {"input": "How is job 382?", "tools": [TOOL], "stream": stream}
    second = {**first, "input": [output(f"call_{run}")], "previous_response_id": f"resp_a{run}"}
    return [
        turn(first, call(f"call_{run}"), reply_id=f"resp_a{run}"),
        turn(second, say(answer), reply_id=f"resp_b{run}", tokens=40),
    ]
