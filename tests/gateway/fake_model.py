"""A tiny stand-in for a real model. With the gateway in front, the two make a server that has a model inside."""

from contextlib import asynccontextmanager

from aiohttp import web

from gateway import chat, sse
from gateway.core import Item, Usage, dumps, new_id
from gateway.turn import Turn

_SAMPLES = {"integer": 382, "number": 1.5, "boolean": True, "array": [], "object": {}}


def _answer(ask):
    """Call a tool when asked something or made to, and answer in words after a result."""
    wants_call = ask.choice in ("required", "named") or (ask.choice != "none" and ask.items[-1].kind == "user")
    if not (ask.tools and wants_call):
        return Item("assistant", "It is done.")
    tool = next(tool for tool in ask.tools if not ask.chosen or tool.name in ask.chosen)
    fields = tool.fields.get("parameters", {}).get("properties", {})
    values = {name: field.get("enum", [_SAMPLES.get(str(field.get("type")), "x")])[0] for name, field in fields.items()}
    return Item("call", dumps(values), name=tool.name, call_id=new_id("call_"))


async def _complete(request):
    body = await request.json()
    turn = Turn(None, request, "chat", "create", body, chat.read_request(body), new_id("chatcmpl-"))
    item, writer = _answer(turn.ask), chat.Writer(turn)
    turn.reply.items, turn.reply.stop = [item], "stop"
    turn.reply.usage = Usage(sum(4 + len(f"{seen.name} {seen.text}".split()) for seen in turn.ask.items), 5)
    if not turn.stream:
        return web.json_response(writer.document())
    frames = [*writer.start(), *writer.open(item), *writer.text(item, item.text), *writer.end()]
    return web.Response(body=b"".join(map(sse.write, frames)), content_type="text/event-stream")


@asynccontextmanager
async def fake_model():
    """Serve Chat Completions on a free loopback port, and give the URL."""
    app = web.Application()
    app.router.add_post(chat.PATH, _complete)
    runner = web.AppRunner(app, access_log=None)
    await runner.setup()
    await web.TCPSite(runner, "127.0.0.1", 0).start()
    try:
        yield f"http://127.0.0.1:{runner.addresses[0][1]}"
    finally:
        await runner.cleanup()
