"""One client request on its way through the gateway, and the points at which switches may change it."""

from dataclasses import dataclass, field
from typing import Any

from gateway.core import Ask, Reply

# A hook is called as `hook(value, turn)`. It changes the value in place, or returns another one.
POINTS = {
    "target": "the path and query of the client's request",
    "body": "the client's JSON body",
    "ask": "the client's request once read, before any stored history is added",
    "id": "the id of the reply",
    "lookup": "the stored record under `turn.wanted`, or False",
    "conversation": "the conversation under `turn.wanted`, or False",
    "update": "the fields of a conversation that are about to be written",
    "compactor": "who shortens a history: `model`, `upstream`, or `seal` for nobody",
    "window": "the items that a compaction gives back",
    "shortcut": "False, or the events of a reply that needs no model",
    "refusal": "the error for a broken history, or False",
    "history": "all the items for the model, once checked",
    "upstream_body": "the JSON body for the model",
    "upstream_headers": "the headers for the model",
    "tool_headers": "the headers for an MCP server",
    "tools_unlisted": "the error for an MCP server that does not list its tools, or False",
    "approved": "the requests for approval that are granted",
    "may_run": "whether a call to an MCP server is allowed",
    "tool_calls": "the requests that one call to an MCP server makes",
    "tool_page": "one page of an MCP server's tools",
    "tool_result": "an MCP server's result for a call",
    "run": "what came of that call",
    "pass": "the items that a pass of the model adds to the history",
    "usage_so_far": "the usage of the passes so far",
    "most_passes": "how often the model may be asked in one turn",
    "last_event": "the event that ends a turn at that limit",
    "side_requests": "further bodies for the model, whose replies are thrown away",
    "attempts": "how often to try the upstream",
    "mode_of_reply": "whether a reply that is passed through has to be a stream",
    "upstream_reply": "the upstream's plain reply",
    "record": "what is about to be stored, or False",
    "error": "an ApiError that is about to be told",
    "document": "a JSON body for the client; `turn.route` says which",
    "response": "the aiohttp response, before it is sent or its stream begins",
    "linger": "seconds to wait before ending a stream",
    "hang_up": "whether to close the upstream's connection when the turn is left",
    "evicts": "whether a WebSocket forgets the parent of a turn that failed",
    "stay_open": "whether a WebSocket takes another turn",
}
# These see each piece of a stream. A hook that returns a list puts its entries in the piece's place.
FLOWS = {
    "upstream_bytes": "one network read",
    "upstream_frame": "one event from the upstream",
    "event": "one step of the reply, free of any protocol, with items one after another",
    "frame": "one event for the client",
    "numbered_frame": "the same, once it has its sequence number",
    "bytes": "one event as written",
}


@dataclass
class Turn:
    gateway: Any
    request: Any
    client: str
    route: str  # a name from `gateway.server`
    body: dict = field(default_factory=dict)
    ask: Ask | None = None
    id: str = ""
    wanted: str | None = None
    earlier: list = field(default_factory=list)  # the stored history that comes before `ask.items`
    reply: Reply = field(default_factory=Reply)
    connection: Any = None  # the WebSocket that it came on
    conversation: Any = None
    notes: dict = field(default_factory=dict)  # for hooks that need to remember

    @property
    def upstream(self):
        return self.gateway.upstream

    @property
    def stream(self):
        return bool(self.body.get("stream"))

    def apply(self, point, value):
        for hook in self.gateway.hooks[point]:
            changed = hook(value, self)
            value = value if changed is None else changed
        return value

    def flow(self, point, pieces):
        for hook in self.gateway.hooks[point]:
            pieces = self._through(hook, pieces)
        return pieces

    def _through(self, hook, pieces):
        for piece in pieces:
            changed = hook(piece, self)
            yield from [piece] if changed is None else changed
