"""Servers on loopback for tests, and running a scenario's text against one."""

import json
from contextlib import contextmanager
from pathlib import Path

from aiohttp import web

from turnproof.net.server import Server
from turnproof.run.loop_thread import LoopThread
from turnproof.run.session import Session
from turnproof.scenario.cases import expand
from turnproof.scenario.loading import parse_scenario
from turnproof.target.loading import Overrides, resolve_target


@contextmanager
def serving(handler):
    """The URL of a server whose `handler(request, body, path)` answers everything."""
    loop_thread, server = LoopThread(), Server(handler)
    loop_thread.run(server.start())
    try:
        yield server.url
    finally:
        loop_thread.run(server.stop())
        loop_thread.close()


def scenario(text, name="example"):
    return parse_scenario(text, Path(f"{name}.yaml"), name)


def case(text, variant):
    protocol = variant.rsplit("-", 2)[0]
    (found,) = [each for each in expand(scenario(text), [protocol]) if each.variant == variant]
    return found


def session_for(target, options=None, **overrides):
    return Session(resolve_target(str(target), Overrides(**overrides)), options)


def chat_reply(text=None, calls=(), tokens=10):
    """A plain Chat reply, written out here so that it owes nothing to our own writer."""
    made = [
        {"id": f"call_{name}{place}", "type": "function", "function": {"name": name, "arguments": json.dumps(given)}}
        for place, (name, given) in enumerate(calls)
    ]
    message = {"role": "assistant", "content": text, **({"tool_calls": made} if made else {})}
    return web.json_response(
        {
            "id": "chatcmpl-1",
            "object": "chat.completion",
            "created": 1,
            "model": "tiny",
            "choices": [{"index": 0, "message": message, "finish_reason": "tool_calls" if made else "stop"}],
            "usage": {"prompt_tokens": tokens, "completion_tokens": 2, "total_tokens": tokens + 2},
        }
    )


def model_server(answer):
    """A handler that lists one model, and gives each POST's body to `answer`, which may be a coroutine function."""

    async def handle(request, body, path):
        if request.method == "GET":
            return web.json_response({"data": [{"id": "tiny"}]})
        reply = answer(json.loads(body), request)
        return reply if isinstance(reply, web.StreamResponse) else await reply

    return handle
