"""The server that a real client calls. It tells the mock which turn is due, and hands each request on to the target.

It holds the target's key and headers, and puts in the target's model. Both hops of each request are kept.
"""

from __future__ import annotations

import asyncio
from dataclasses import replace
from urllib.parse import quote

from aiohttp import web

from turnproof import jsonio
from turnproof.cassette.secrets import is_sensitive
from turnproof.clients.link import CaseError
from turnproof.clients.network import NetworkLink
from turnproof.clients.real.progress import Progress
from turnproof.clients.real.relayed_reply import RelayedReply
from turnproof.conversation import Failure, Request
from turnproof.mock.placing import ASIDE
from turnproof.mock.turn_script import TurnScript
from turnproof.protocols.base import Outgoing, Protocol, Refusal
from turnproof.protocols.reply_store import ReplyStore
from turnproof.scenario.model import Turn, Upstream
from turnproof.transcript.facts import TargetFacts
from turnproof.transcript.model import Hop
from turnproof.transcript.script import NO_TURN, Script, scripted_reply
from turnproof.wire import HOP_BY_HOP, Exchange

_NOT_HANDED_ON = {
    *HOP_BY_HOP,
    "authorization",
    "x-api-key",
    "x-goog-api-key",
    "x-amz-date",
    "accept-encoding",
    "content-encoding",
    "cookie",
    "set-cookie",
}
_SPARE_REQUESTS = 30  # beyond the scenario's turns, before a client is taken to go round in circles


class Relay:
    def __init__(self, script: Script, facts: TargetFacts, link: NetworkLink) -> None:
        self.hops: list[Hop] = []
        self.error: Exception | None = None
        self._script = script
        self._facts = facts
        self._link = link
        self._most_requests = len(script.turns) + _SPARE_REQUESTS
        self._progress = Progress(script)
        self._replies = ReplyStore()
        self._requests = 0
        self._relaying: set[asyncio.Task[None]] = set()
        # With this, each request to the mock belongs to the one that is under way.
        self._one_at_a_time = asyncio.Lock()

    def is_over(self) -> bool:
        return self.error is not None or self._requests > self._most_requests

    async def wait_until_idle(self) -> None:
        if self._relaying:
            await asyncio.wait(self._relaying)

    async def close(self) -> None:
        """End the requests that are still under way."""
        for task in self._relaying:
            task.cancel()
        await self.wait_until_idle()

    async def handle(self, request: web.BaseRequest, body: bytes, path: str) -> web.StreamResponse:
        protocol = self._script.case.protocol
        if side_answer := protocol.model_side.side_route(request.path):
            return web.json_response(side_answer)
        is_turn = path.startswith(f"{protocol.root}/") and protocol.serves(request.path)
        if not (is_turn or path.startswith("/v1/")) or ".." in request.path:
            refusal = "turnproof relays only turns, and the routes below /v1."
            return web.Response(status=200 if path == "/" else 403, text=refusal)
        if "upgrade" in request.headers:
            return web.Response(status=426, text="turnproof relays HTTP only.")
        headers = {name.lower(): value for name, value in request.headers.items() if name.lower() not in _NOT_HANDED_ON}
        asked = Exchange(request.method, path, body, request_headers=headers)
        reply = RelayedReply(_NOT_HANDED_ON)
        # A task of its own, since the client may leave, and the turn still has to end.
        task = asyncio.create_task(self._relay(asked, reply))
        self._relaying.add(task)
        task.add_done_callback(self._relaying.discard)
        return await reply.write_to(request)

    async def _relay(self, asked: Exchange, reply: RelayedReply) -> None:
        async with self._one_at_a_time:
            self._requests += 1
            hop = Hop(asked)
            try:
                if hop.protocol is None:
                    hops = _outside_any_turn(await self._send(NO_TURN, hop, None, reply))
                else:
                    hops = await self._turn(hop, hop.protocol, reply)
            except Exception as error:  # it is raised again where the case is played
                self.error = error
                reply.end(replace(asked, status=502, chunks=(b"turnproof cannot go on with this case.",), ending="cut"))
                return
            self.hops += hops
            reply.end(hops[0].exchange)

    async def _send(self, number: int, hop: Hop, turn_script: TurnScript | None, reply: RelayedReply) -> list[Hop]:
        return await self._link.send(number, self._outgoing(hop), turn_script, reply.add_chunk, reply.begin)

    async def _turn(self, hop: Hop, protocol: Protocol, reply: RelayedReply) -> list[Hop]:
        try:
            whole = self._replies.resolve(protocol, hop.request)
            if not hop.body:
                raise Refusal("The body is not a JSON object.")
            turn = self._progress.place(whole, is_malformed=bool(hop.malformed))
        except Refusal as refusal:
            return [Hop(_refused(hop.exchange, protocol, refusal.failure), turn=NO_TURN)]
        if turn.parent is None and not hop.malformed:
            _check_offers(turn, whole)
        hops = await self._send(turn.number, hop, self._turn_script(turn), reply)
        if turn is ASIDE:
            # A history that is sent to be summed up has to be valid too, so one that is not goes to the judge.
            return _outside_any_turn(hops) if _has_valid_history(protocol, whole) else hops[:1]
        if len(hops) > 1:  # the others are requests to the mock
            self._progress.note_reached(turn, whole)
        self._replies.remember(whole, hops[0].reading.reply, always=True)
        return hops

    def _turn_script(self, turn: Turn) -> TurnScript:
        """The model fails only the first time, so that a client which asks again can finish."""
        marker = self._script.marker
        has_failed = turn.upstream.fails and self._progress.has_reached(turn)
        return TurnScript(
            marker,
            turn.number,
            scripted_reply(turn, marker),
            delivery=self._script.case.delivery,
            upstream=Upstream() if has_failed else turn.upstream,
            vendor=self._facts.upstream_vendor,
            plan=turn,
        )

    def _outgoing(self, hop: Hop) -> Outgoing:
        asked, body = hop.exchange, hop.body
        if "model" in body:
            # The target may add fields and remove some, but the client's own values stay.
            of_target = {name: value for name, value in self._facts.body.items() if value is None or name not in body}
            body = jsonio.merged(body, {**of_target, "model": self._facts.model})
        return Outgoing(asked.method, self._path(hop), body or None, asked.request_headers)

    def _path(self, hop: Hop) -> str:
        """Below the protocol's root. In some protocols it holds the model, or the client's key."""
        path, _, query = hop.exchange.url.removeprefix(hop.protocol.root if hop.protocol else "/v1").partition("?")
        if hop.protocol and hop.request.model and "model" not in hop.body:
            path = path.replace(quote(hop.request.model, safe=""), hop.request.model)
            path = path.replace(f"/{hop.request.model}", f"/{quote(self._facts.model, safe='')}", 1)
        parameters = [each for each in query.split("&") if each and not is_sensitive(each.partition("=")[0])]
        return f"{path}?{'&'.join(parameters)}" if parameters else path


def _has_valid_history(protocol: Protocol, request: Request) -> bool:
    try:
        protocol.validation.check_history(request.items)
    except Refusal:
        return False
    return True


def _outside_any_turn(hops: list[Hop]) -> list[Hop]:
    """Of a request that is not in the script, such as one for a title, only the client's own hop is kept."""
    return [replace(hops[0], turn=None)]


def _check_offers(turn: Turn, request: Request) -> None:
    offered = [tool.name for tool in request.offered]
    for call in turn.calls:
        if call.name not in offered and any(tool.name == call.name for tool in turn.tools):
            raise CaseError(
                f"The client does not offer the tool `{call.name}`. "
                "Give `call` with a tool of its own in the client file, or have it offer the tools in $TASK_FILE.",
                f"It offers: {', '.join(offered) or 'none'}.",
            )


def _refused(asked: Exchange, protocol: Protocol, failure: Failure) -> Exchange:
    body = jsonio.encode(protocol.model_side.write_error(failure))
    headers = {"content-type": "application/json"}
    return replace(asked, status=failure.status or 400, chunks=(body,), headers=headers)
