"""The passes of the model in one turn: the gateway runs the calls that are its own, and asks again."""

from dataclasses import replace

from gateway import mcp
from gateway.core import Event, Usage


class Passes:
    def __init__(self, turn, items):
        self._turn, self.items = turn, items
        self._said, self._own = {}, {}  # by key: the items of this pass, and those of them that the gateway runs
        self._usage, self._usage_before, self._end, self._count = Usage(), Usage(), None, 0

    async def start(self):
        """The events for the calls that the client has just approved."""
        turn, events = self._turn, []
        for request in turn.apply("approved", mcp.approved([*turn.earlier, *turn.ask.items])):
            server = next(server for server in turn.ask.servers if server.label == request.raw["server_label"])
            done = await mcp.run(turn, server, request.raw["name"], request.raw["arguments"])
            self.items += done.as_items(f"call_{request.id[-24:]}")
            events += mcp.told(turn, done, request.id)
        return events

    def sift(self, events):
        """The events of a pass that go to the client as they come."""
        for event in events:
            if event.kind == "open":
                self._said[event.key] = replace(event.value)
                if event.value.kind == "call" and (server := mcp.server_of(self._turn, event.value)):
                    self._own[event.key] = server
            elif event.kind in ("text", "signature"):
                setattr(self._said[event.key], event.kind, getattr(self._said[event.key], event.kind) + event.value)
            if event.kind == "usage":
                self._usage = self._turn.apply("usage_so_far", _sum(self._usage_before, event.value))
            elif event.kind == "end":
                self._end = self._end or event
            elif event.key not in self._own and not (event.kind == "fail" and self._end):
                yield event

    async def finish(self):
        """The events that end a pass. Unless they end the turn, the model is to be asked again."""
        turn, said, own, end = self._turn, self._said, self._own, self._end
        self._said, self._own, self._end, self._count = {}, {}, None, self._count + 1
        self._usage_before = self._usage
        events, results = [Event("close", key=key) for key in said if key not in own], []
        goes_on = bool(own) and all(key in own for key, item in said.items() if item.kind == "call")
        for key, server in own.items() if end else ():
            call = said[key]
            name = call.name.removeprefix(f"{server.label}__")
            if server.approval:
                events += mcp.approval_request(server, name, call.text)
                goes_on = False
                continue
            done = await mcp.run(turn, server, name, call.text)
            results.append(done.as_items(call.call_id)[1])
            events += mcp.told(turn, done)
        self.items += turn.apply("pass", [*said.values(), *results])
        if turn.ask.choice in ("named", "required"):
            turn.ask.choice, turn.ask.chosen = None, []
        if goes_on and self._count >= turn.apply("most_passes", 20):
            goes_on, end = False, turn.apply("last_event", Event("end", "limit"))
        return events if goes_on or not end else [*events, Event("usage", self._usage), end]


def _sum(first, second):
    return Usage(*(getattr(first, name) + getattr(second, name) for name in ("input", "output", "cached", "reasoning")))
