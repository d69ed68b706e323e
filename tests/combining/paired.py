"""How many faults that need two features at once the default run catches, and for how many diagnosis names both.

    python -m combining.paired [FAULTS [SEED]]

Each fault is a proxy in front of the mock, which does its damage only in a turn whose traffic shows both features. The
proxy is the same as a sound one in every other turn. So the suite is played once on a sound proxy, and for each fault
only the cases that have such a turn are played again. Diagnosis gets its usual share of that whole run's time.
"""

import json
import random
import sys
import time
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager
from dataclasses import dataclass, replace
from functools import cache
from typing import NamedTuple

from aiohttp import ClientSession, web

from combining.seeing import Seen, seen_in
from faults.bench import cases_of, reserved_port
from faults.causes import diagnose, run_of
from turnproof import protocols
from turnproof.combining.features import features_on, go_together, with_needed
from turnproof.combining.packs import case_of, case_with
from turnproof.conversation import Call, Failure
from turnproof.diagnosis.case_conditions import conditions_of_case
from turnproof.diagnosis.conditions import NOT_STREAMED, RESENT, with_implied
from turnproof.jsonio import parse_or_none
from turnproof.plugin.experiments import seconds_for_experiments
from turnproof.protocols.delivery import DEFAULT
from turnproof.run.session import RunOptions, Session
from turnproof.target.model import Route, Target
from turnproof.transcript.model import Hop
from turnproof.wire import HOP_BY_HOP, Exchange

PROTOCOLS = ("chat", "chat", "responses", "responses", "messages", "messages", "gemini", "bedrock", "ollama")
DAMAGES = ("crashes", "refuses", "alters the request", "alters the reply")
# The proxy has no WebSocket, and waits for the end of each reply.
NEEDS_MORE_THAN_THE_PROXY = ("faults/", "mcp/", "socket/", "conversation/", "store/restart")
NOT_THROUGH_THE_PROXY = {"websocket", "conversation"}


@dataclass(frozen=True)
class Fault:
    protocol: str
    needs: frozenset
    damage: str

    def __str__(self):
        return f"{self.protocol}: {self.damage} with {' and '.join(sorted(self.needs))}"


class Sound(NamedTuple):
    """How a case went on the sound proxy."""

    case: object
    ran: object
    features_of_turns: list
    seconds: float  # of CPU, which on an idle machine is the time that it takes


class Proxy:
    def __init__(self):
        self.faults = []
        self.edit_request = lambda body: body
        self._stored = {}  # the history up to the end of each reply

    @asynccontextmanager
    async def serving(self, model_url, port):
        self._model_url = model_url.rstrip("/").removesuffix("/v1")
        app = web.Application(client_max_size=64 << 20)
        app.router.add_route("*", "/{path:.*}", self._handle)
        runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)
        await runner.setup()
        await web.TCPSite(runner, "127.0.0.1", port).start()
        async with ClientSession() as self._http:
            yield
        await runner.cleanup()

    async def _handle(self, request):
        if "upgrade" in request.headers or "/conversations" in request.path:
            return web.json_response({"error": {"message": "There is no such route."}}, status=404)
        sent = Exchange(request.method, request.path_qs, await request.read())
        is_turn = Hop(sent).protocol and not Hop(sent).malformed
        body = self.edit_request(sent.request_body)
        if is_turn and "alters the request" in self._damages(sent, answered=False):
            body = body.replace(b" (ref ", b" and more (ref ")
        headers = {name: value for name, value in request.headers.items() if name.lower() not in HOP_BY_HOP}
        async with self._http.request(sent.method, self._model_url + sent.url, data=body, headers=headers) as reply:
            headers = {name.lower(): value for name, value in reply.headers.items() if name.lower() not in HOP_BY_HOP}
            exchange = replace(sent, status=reply.status, headers=headers, chunks=(await reply.read(),))
        if is_turn and exchange.ok:
            exchange = self._damaged(exchange)
        return web.Response(status=exchange.status, headers=exchange.headers, body=exchange.body)

    def _damages(self, exchange, answered):
        if not self.faults:
            return set()
        hop = Hop(exchange)
        seen = Seen(hop, self._stored.get(hop.request.parent and hop.request.parent.id, ()), answered)
        if answered:
            self._stored[seen.reply.id] = seen.items
        return {fault.damage for fault in self.faults if seen.shows_all(fault.needs)}

    def _damaged(self, exchange):
        damages, hop = self._damages(exchange, answered=True), Hop(exchange)
        if "crashes" in damages or "refuses" in damages:
            failure = Failure("Something went wrong.", 500 if "crashes" in damages else 400)
            body = json.dumps(hop.protocol.model_side.write_error(failure)).encode()
            headers = {"content-type": "application/json", **hop.protocol.model_side.error_headers(failure)}
            return replace(exchange, status=failure.status, headers=headers, chunks=(body,))
        if "alters the reply" in damages:
            return with_other_words(hop)
        return exchange


def with_other_words(hop):
    """The last item of the reply says something else."""
    protocol, request, reply = hop.protocol, hop.request, hop.reading.reply
    if not reply.items:
        return hop.exchange
    *items, last = reply.items
    if isinstance(last, Call):
        other = "wrong" if last.custom else json.dumps({**(parse_or_none(last.arguments) or {}), "wrong": "yes"})
        last = replace(last, arguments=other, raw=None)
    elif hasattr(last, "text"):
        last = replace(last, text=f"Wrong. {last.text}", raw=None, parts=())
    reply = replace(reply, items=(*items, last))
    if not request.stream:
        body = json.dumps(protocol.model_side.write_reply(reply, request, DEFAULT)).encode()
        return replace(hop.exchange, chunks=(body,), headers={"content-type": "application/json"})
    frames = protocol.model_side.write_stream(reply, request, DEFAULT)
    events = [
        ((each.data if isinstance(each.data, str) else json.dumps(each.data)).encode(), each.event) for each in frames
    ]
    return replace(hop.exchange, chunks=tuple(protocol.framing_for(hop.exchange.url).each_written(events, DEFAULT)))


@contextmanager
def proxied(protocol):
    """A session whose target is a proxy in front of the mock, and that proxy."""
    proxy = Proxy()
    with reserved_port() as port:
        route = Route(model="mock-model", protocols=(protocol,))
        target = Target("proxy", "proxy", url=f"http://127.0.0.1:{port}", routes=(route,), mocked=True)
        with Session(target, RunOptions()) as session:
            servers = AsyncExitStack()

            async def start():
                await servers.enter_async_context(proxy.serving(await session.services.start_mock(), port))

            session.loop_thread.run(start())
            session.loop_thread.run(session.services.endpoint(None, protocol))
            try:
                yield session, proxy
            finally:
                session.loop_thread.run(servers.aclose())


@cache
def sound_run(protocol):
    played = []
    with proxied(protocol) as (session, _):
        for case in cases_of(protocol).values():
            if "heavy" in case.scenario.tags or case.id.startswith(NEEDS_MORE_THAN_THE_PROXY):
                continue
            began = time.process_time()
            ran = session.run(case, reports_missing_storage=False)
            seconds = time.process_time() - began
            turns = seen_in(ran)
            if ran.further:
                turns += seen_in(session.run(case_of(ran.further[-1])))
            played.append(Sound(case, replace(ran, observed=None), [turn.features for turn in turns], seconds))
    return played


@cache
def alone(protocol, name):
    """What the traffic of a loop with just this feature shows: in its requests, and in whole turns."""
    with proxied(protocol) as (session, _):
        turns = seen_in(session.run(case_with(with_needed(name), "alone", protocols.by_name(protocol), None)))
    requests = [replace(turn, answered=False) for turn in turns]
    return any(each.shows_all([name]) for each in requests), any(each.shows_all([name]) for each in turns)


def draw(number, seed):
    """A pair is drawn from the list of features, whether or not any case holds it."""
    chance, faults = random.Random(seed), []
    while len(faults) < number:
        protocol, damage = chance.choice(PROTOCOLS), chance.choice(DAMAGES)
        needs = chance.sample(sorted(features_on(protocols.by_name(protocol)) - NOT_THROUGH_THE_PROXY), 2)
        shows = [alone(protocol, name)[damage != "alters the request"] for name in needs]
        if go_together(needs) and all(shows):
            faults.append(Fault(protocol, frozenset(needs), damage))
    return faults


def conditions_naming(name, protocol):
    """Those that the feature adds to a loop which has only what it needs."""
    if name == "plain":
        return {NOT_STREAMED}
    if name == "resent":  # where nothing is stored, every earlier turn is resent
        return {RESENT if "chaining" in protocols.by_name(protocol).features else "earlier turn"}
    with_it, without = (
        conditions_of_case(case_with(names, "alone", protocols.by_name(protocol), None)).keys()
        for names in (with_needed(name), with_needed(name) - {name})
    )
    return set(with_it - without)


def diagnosed_with(*faults):
    protocol = faults[0].protocol
    with proxied(protocol) as (session, proxy):
        proxy.faults = faults
        played, seconds = [], 0
        for sound in sound_run(protocol):
            if any(fault.needs <= turn for turn in sound.features_of_turns for fault in faults):
                began = time.process_time()
                played.append(session.run(sound.case, reports_missing_storage=False))
                seconds += time.process_time() - began
            else:
                played.append(sound.ran)
                seconds += sound.seconds
        cases = [sound.case for sound in sound_run(protocol)]
        return diagnose(session, run_of(played), cases, cpu_seconds=seconds_for_experiments(seconds))[0]


def names_both(cause, fault):
    trigger = with_implied(cause.trigger)
    return all(conditions_naming(name, fault.protocol) & trigger for name in fault.needs)


def findings_of_sound_run(protocol):
    """A proxy that hands on an odd delivery as it is gets a `should` for that."""
    return [finding for case in run_of(sound.ran for sound in sound_run(protocol)).cases for finding in case.findings]


def main(number=200, seed=1):
    caught = named = alone_causes = 0
    for fault in draw(number, seed):
        sound = {finding.symptom for finding in findings_of_sound_run(fault.protocol)}
        causes = [each for each in diagnosed_with(fault).causes if {one.symptom for one in each.patterns} - sound]
        is_named = bool(causes) and names_both(causes[0], fault)
        caught += bool(causes)
        named += is_named
        alone_causes += len(causes) == 1
        verdict = "named" if is_named else "caught" if causes else "missed"
        print(f"{verdict:<7}{len(causes)}  {fault}", flush=True)
        for cause in causes if not is_named or causes[1:] else ():
            print(f"         {cause.level} {cause.title[:90]} {list(cause.trigger)}{' (inferred)' * cause.inferred}")
    print(f"{caught} of {number} caught; of those, {named} with both features named, and {alone_causes} as one cause")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
