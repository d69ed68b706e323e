"""A turn that the gateway translates: rebuild the history, ask the model, and relay its reply."""

from contextlib import aclosing
from copy import deepcopy
from dataclasses import replace

from gateway import chat, conversations, mcp, messages, responses, sealing, wire
from gateway.checks import broken_pairing, check_tools
from gateway.core import ApiError, Event, new_id, refuse
from gateway.crossing import cross
from gateway.passes import Passes
from gateway.store import Record
from gateway.stored import lookup

PROTOCOLS = {"responses": responses, "chat": chat, "messages": messages}


async def create(turn):
    client, upstream = PROTOCOLS[turn.client], PROTOCOLS[turn.upstream]
    turn.ask = read_ask(turn)
    turn.id = turn.apply("id", new_id(client.ID_PREFIX))
    if events := turn.apply("shortcut", False) or _warm_up(turn):
        relay = _Relay(turn, client.Writer(turn))
        await relay.take(events)
        return await relay.close()
    if turn.ask.servers:
        return await _with_own_tools(turn, client, upstream)
    body = upstream_body(turn, history(turn))
    for other in turn.apply("side_requests", []):
        async with wire.call_upstream(turn, "POST", upstream.PATH, other) as response:
            await response.read()
    async with wire.call_upstream(turn, "POST", upstream.PATH, body) as response:
        await wire.raise_for_status(response)
        relay = _Relay(turn, client.Writer(turn))
        async with aclosing(_events(turn, upstream, response)) as batches:
            async for events in batches:
                await relay.take(events)
    return await relay.close()


async def _with_own_tools(turn, client, upstream):
    turn.ask.options.pop("max_tool_calls", None)
    passes, relay = Passes(turn, history(turn)), None
    await mcp.list_tools(turn)
    waiting = await passes.start()
    while not turn.reply.stop:
        try:
            async with wire.call_upstream(turn, "POST", upstream.PATH, upstream_body(turn, passes.items)) as response:
                await wire.raise_for_status(response)
                relay = relay or _Relay(turn, client.Writer(turn))
                await relay.take(waiting)
                async with aclosing(_events(turn, upstream, response)) as batches:
                    async for events in batches:
                        await relay.take(passes.sift(events))
        except ApiError as error:
            if relay is None:
                raise
            await relay.take([Event("fail", error)])
        events = await passes.finish()
        await relay.take(events)
        if any(event.kind == "end" for event in events):  # a fault may hold it back from the reply
            break
        waiting = []
    return await relay.close()


def upstream_body(turn, items):
    ask, items = deepcopy(turn.ask), deepcopy(items)
    if turn.client != turn.upstream:
        cross(ask, items, turn.upstream)
    return turn.apply("upstream_body", PROTOCOLS[turn.upstream].write_request(ask, items))


def read_ask(turn):
    try:
        ask = PROTOCOLS[turn.client].read_request(turn.body)
        mcp.take_servers(ask)
        check_tools(ask)
    except (KeyError, TypeError, AttributeError) as error:
        raise refuse(f"The request is malformed: {error!r}.") from None
    return turn.apply("ask", ask)


def _warm_up(turn):
    if not turn.connection or turn.body.get("generate") is not False:
        return False
    history(turn)
    return [Event("end", "stop")]


def history(turn):
    ask = turn.ask
    if named := turn.body.get("conversation"):
        if ask.parent:
            raise refuse("`conversation` and `previous_response_id` exclude each other.", param="conversation")
        turn.conversation = conversations.find(turn, named["id"] if isinstance(named, dict) else named)
        turn.earlier = turn.conversation.items
    if ask.parent:
        if not (record := lookup(turn, ask.parent)):
            message = f"Previous response with id '{ask.parent}' not found."
            raise refuse(message, "previous_response_not_found", "previous_response_id")
        turn.earlier = record.history
    for item in ask.items:
        responses.name_item(item)
    items = [replace(item) for item in sealing.unsealed([*turn.earlier, *ask.items])]
    items = mcp.as_calls(items) if ask.servers else items
    if error := turn.apply("refusal", broken_pairing(items)):
        raise error
    if turn.client == "chat":
        _restore_signatures(items, turn.gateway.signatures)
    return turn.apply("history", items)


def _signature_key(items):
    """Chat has no field for a signature, so the gateway keeps it under the reasoning and what followed it."""
    calls = [item.call_id for item in items if item.kind == "call"]
    return calls[0] if calls else "".join(item.text for item in items if item.kind in ("reasoning", "assistant"))


def _restore_signatures(items, signatures):
    for start in reversed([n for n, item in enumerate(items) if item.kind == "reasoning"]):
        end = next((n for n in range(start, len(items)) if not items[n].from_model), len(items))
        items[start : start + 1] = deepcopy(signatures.get(_signature_key(items[start:end]), [items[start]]))


async def _events(turn, upstream, response):
    """Batches of events. Whatever happens, an "end" or a "fail" is among them."""
    try:
        if wire.is_stream(response):
            reader = upstream.Reader()
            async with aclosing(wire.read_frames(turn, response)) as batches:
                async for frames in batches:
                    yield _guarded(event for frame in frames for event in reader.feed(frame))
            yield reader.finish()
        else:
            yield _guarded(upstream.read_reply(turn.apply("upstream_reply", await wire.read_json(response))))
        raise wire.cut_short()
    except ApiError as error:
        yield [Event("fail", error)]


def _guarded(events):
    try:
        yield from events
    except ApiError as error:
        yield Event("fail", error)
    except (KeyError, TypeError, AttributeError) as error:
        yield Event("fail", ApiError(502, f"The upstream's reply is malformed: {error!r}."))


class _Line:
    """Puts items that are open at once one after another: the first goes out as it comes, and the rest wait."""

    def __init__(self):
        self._waiting = {}

    def take(self, event):
        if event.kind == "open":
            self._waiting[event.key] = []
        if event.key is None:
            if event.kind not in ("usage", "extra"):
                yield from (held for events in self._waiting.values() for held in events)
                self._waiting.clear()
            yield event
        elif event.key in self._waiting:
            self._waiting[event.key].append(event)
        while self._waiting:
            key, events = next(iter(self._waiting.items()))
            self._waiting[key] = []
            yield from events
            if not events or events[-1].kind != "close":
                return
            del self._waiting[key]


class _Relay:
    def __init__(self, turn, writer):
        self._turn, self._reply, self._writer, self._line = turn, turn.reply, writer, _Line()
        self._item = None  # closed only by what follows it, which tells whether it was cut off
        self._stream = wire.Stream(turn) if turn.stream else None
        self._send(writer.start())

    def _send(self, frames):
        frames = list(frames)
        if self._stream:
            self._stream.add(frames)

    async def take(self, events):
        lined_up = (ready for event in events if not self._reply.stop for ready in self._line.take(event))
        for event in self._turn.flow("event", (event for event in lined_up if event.kind != "close")):
            if not self._reply.stop:
                self._step(event.kind, event.value)
        if self._stream:
            await self._stream.flush()

    def _step(self, kind, value):
        reply = self._reply
        if kind == "open":
            self._close_item()
            self._open_item(value)
        elif kind == "text":
            self._add_text(value)
        elif kind == "signature" and self._item:
            self._item.signature += value
        elif kind == "whole" and self._item:
            self._item.fields = value.fields
            self._item.parts = value.parts and [
                part | ({"text": self._item.text} if "text" in part else {}) for part in value.parts
            ]
        elif kind == "extra" and self._turn.client == self._turn.upstream:
            reply.extra |= {
                key: reply.extra.get(key, type(more)()) + more if key == "refusal" else more
                for key, more in value.items()
            }
        elif kind == "usage":
            reply.usage = value
        elif kind == "end":
            reply.stop = value
            self._close_item()
            self._end()
        elif kind == "fail":
            reply.stop, reply.error = "failed", self._turn.apply("error", value)
            self._end()

    def _open_item(self, item):
        if item.kind == "other" and self._turn.client != self._turn.upstream and not self._turn.ask.servers:
            return
        known = (*self._turn.earlier, *self._turn.ask.items, *self._reply.items)
        if item.kind == "call" and (not item.call_id or any(other.call_id == item.call_id for other in known)):
            item.call_id = new_id("call_")
        self._item = item
        self._reply.items.append(item)
        self._send(self._writer.open(item))

    def _add_text(self, text):
        if text and self._item:
            self._item.text += text
            self._send(self._writer.text(self._item, text))

    def _close_item(self):
        if item := self._item:
            if item.kind == "call" and not item.custom and not item.text and self._reply.stop in (None, "stop"):
                self._add_text("{}")
            self._send(self._writer.close(item))
        self._item = None

    def _end(self):
        turn, items = self._turn, self._reply.items
        if turn.client == "chat" and any(item.signature for item in items):
            turn.gateway.signatures[_signature_key(items)] = [item for item in items if item.kind == "reasoning"]
        if turn.client == "responses":
            # Stored before the client hears of the end, so that it can chain at once.
            record = Record(self._writer.document(), turn.earlier, turn.ask.items, [] if self._reply.error else items)
            turn.notes["record"] = record
            if turn.connection and not self._reply.error:
                turn.connection.held[turn.id] = record
            if turn.conversation and not self._reply.error:
                turn.conversation.items = [*turn.conversation.items, *turn.ask.items, *items]
            if record := turn.apply("record", turn.body.get("store") is not False and record):
                turn.gateway.store.put(record.document["id"], record)
        self._send(self._writer.end())

    async def close(self):
        if self._stream:
            return await self._stream.close()
        if self._reply.error:
            raise self._reply.error
        return wire.json_response(self._turn, self._writer.document())
