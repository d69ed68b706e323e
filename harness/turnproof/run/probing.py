"""Finding out once, before its cases run, the facts about one route of a target in one protocol."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path

from turnproof import protocols
from turnproof.cassette.redact import Redactor
from turnproof.clients.link import Link
from turnproof.clients.scripted import ScriptedClient
from turnproof.conversation import Call, Message, Options, Tool
from turnproof.errors import TargetError
from turnproof.jsonio import Object, as_object, as_text, dig, parse_or_none, same_text
from turnproof.judge.evidence import failure_line, foreign_protocol
from turnproof.judge.failures import is_client_error, says_not_found
from turnproof.judge.gaps import no_route, unavailable
from turnproof.judge.outages import first_outage
from turnproof.protocols.base import Protocol
from turnproof.scenario.cases import Case
from turnproof.scenario.model import Scenario, Turn
from turnproof.target.model import Route, Target
from turnproof.transcript.facts import TargetFacts
from turnproof.transcript.model import Hop
from turnproof.transcript.observing import observe
from turnproof.transcript.script import PLAINEST, Script, new_marker
from turnproof.transcript.scripted import NO_ROUTE
from turnproof.transcript.turns import Attempt

_CONVERSATIONS = protocols.conversations()
_UNSUPPORTED = re.compile(r"not (yet )?support|unsupported|not implemented|requires?|disabled|stateless|database", re.I)
_ABOUT_CHAINING = re.compile(r"previous.?response|stor(e|age|ing)|stateless|conversation", re.I)
_NO_REASONING = re.compile(r"tools.*reasoning.effort|reasoning.effort.*tools", re.I | re.S)
_CODE = Tool("enter_code", "Enter a code.", {"type": "object", "properties": {"code": {"type": "string"}}})
# The prompt does not hold these codes, so only a forced model can give them.
_FORCED = Turn(
    number=1,
    inputs=(Message("user", "Enter the codes."),),
    output=(Call("1.0", _CODE.name, '{"code": "qx7"}'), Call("1.1", _CODE.name, '{"code": "vk4"}')),
    tools=(_CODE,),
    options=Options(max_output_tokens=128),
)


def declared_facts(target: Target, route: Route, protocol: str, model: str) -> TargetFacts:
    """Those that the target's settings give, before any probe."""
    shown = {} if target.mocked else as_object(target.prompt.get(protocol))
    return TargetFacts(
        model=model,
        mocked=target.mocked,
        restartable=target.is_started,
        body=route.body,
        flavour=target.flavour,
        system_prompt=target.system_prompt,
        upstream_vendor=route.upstream_vendor,
        repairs_history=route.repairs_history,
        engine=target.has_engine,
        syntax=route.syntax,
        reasoning_body=route.reasoning.get(protocol, {}),
        max_output_tokens=None if target.mocked else target.max_output_tokens,
        prompt_body=shown.get("body", {}),
        prompt_path=shown.get("path", []),
    )


class Prober:
    def __init__(
        self, target: Target, route: Route, protocol: Protocol, link: Callable[[], Link], redactor: Redactor
    ) -> None:
        self._target, self._route, self._protocol, self._link = target, route, protocol, link
        self._redactor = redactor
        self.hops: list[Hop] = []  # the traffic of all probes so far

    async def facts(self, model: str) -> TargetFacts:
        target = self._target
        facts = declared_facts(target, self._route, self._protocol.name, model)
        attempts = await self._converse(facts)
        if facts.prompt_path and not isinstance(dig(attempts[0].reading.document, facts.prompt_path), str):
            facts = replace(facts, prompt_body={}, prompt_path=[])
            attempts = attempts if attempts[0].reply.finished else await self._converse(facts)
        facts = _with_storage(_with_reach(facts, attempts[0]), attempts)
        if target.mocked or facts.absent or facts.broken:
            return facts
        facts = await self._with_tools(facts)
        return await self._with_forcing(facts, target.force) if target.force else facts

    async def _with_tools(self, facts: TargetFacts) -> TargetFacts:
        """Some models take tools only if they are told not to reason, and say so."""
        failure = (await self._play(facts, replace(PLAINEST, output=None, tools=(_CODE,))))[0].reply.failure
        is_told = failure is not None and is_client_error(failure) and _NO_REASONING.search(failure.message)
        return replace(facts, tools_need_no_reasoning=bool(is_told))

    async def extended(self, facts: TargetFacts, extension: str) -> TargetFacts:
        """The facts for cases that run on an optional part of the protocol."""
        if extension == "compaction":
            first = (await self._play(facts, replace(PLAINEST, compact=True)))[0]
            failure = None if first.model_requests else first.reply.failure
            if failure and failure.status in NO_ROUTE:
                return replace(facts, absent=no_route("compaction", failure.status).summary)
            if failure and (is_client_error(failure) or _UNSUPPORTED.search(failure.message)):
                return replace(facts, absent=f"The target refuses the plainest compaction. {failure_line(failure)}")
            return facts
        if extension == "conversations":
            link = self._link()
            created = await link.send(1, _CONVERSATIONS.write_create(()))
            self._keep(created)
            made = created[0].exchange
            if name := as_text(as_object(parse_or_none(made.body)).get("id")):
                self._keep(await link.send(1, _CONVERSATIONS.storage.write("delete", name, None, None)))
            return facts if name else replace(facts, absent=f"The target has no Conversations API ({made.status}).")
        first = (await self._play(facts, replace(PLAINEST, output=None), socket=True))[0]
        if first.exchange.incident == "no-upgrade":
            naming = replace(facts, socket_wants_model=True)
            if (await self._play(naming, replace(PLAINEST, output=None), socket=True))[0].reply.finished:
                return naming
            return replace(facts, absent=f"The target has no WebSocket: {first.exchange.detail}.")
        failure = first.reply.failure
        if failure and not first.model_requests and _UNSUPPORTED.search(failure.message):
            return replace(facts, absent=f"The target refuses turns over a WebSocket. {failure_line(failure)}")
        return facts

    async def _converse(self, facts: TargetFacts) -> list[Attempt]:
        """The plainest turn, and a second that is chained to it where the protocol can."""
        first = replace(PLAINEST, output=PLAINEST.output if facts.mocked else None)
        chains = "chaining" in self._protocol.features and "chaining" not in self._route.unsupported
        return await self._play(facts, first, *([replace(first, number=2, parent=1)] if chains else []))

    async def _with_forcing(self, facts: TargetFacts, force: Object) -> TargetFacts:
        syntaxes = list(force["syntaxes"].values())
        if self._protocol.name not in force.get("protocols", [self._protocol.name]):
            return facts
        for syntax in (syntax for place, syntax in enumerate(syntaxes) if syntax not in syntaxes[:place]):
            forced = replace(facts, force_field=force["field"], syntax=syntax)
            calls = (await self._play(forced, _FORCED))[0].reply.calls
            if len(calls) == 2 and all(
                same_text(a.arguments, b.arguments) for a, b in zip(_FORCED.calls, calls, strict=True)
            ):
                return forced
        return facts

    async def _play(self, facts: TargetFacts, *turns: Turn, socket: bool = False) -> list[Attempt]:
        scenario = Scenario("probe", Path(), "", tuple((turn,) for turn in turns))
        case = Case(scenario, self._protocol, stream=socket, chained=True, socket=socket)
        script = Script(case, new_marker() if facts.mocked else "", probe=True)
        transcript = await ScriptedClient(script, facts, self._link()).play()
        redacted = replace(transcript, hops=self._keep(transcript.hops))
        return [turn.attempt for turn in observe(redacted).turns.values()]

    def _keep(self, hops: Sequence[Hop]) -> tuple[Hop, ...]:
        """Facts quote the target's errors, so they are read from redacted traffic. An outage proves no fact."""
        redacted = self._redactor.knowing(hop.exchange for hop in hops).hops(hops)
        if outage := first_outage(redacted):
            raise TargetError(unavailable(outage).reason)
        self.hops += redacted
        return redacted


def _with_reach(facts: TargetFacts, first: Attempt) -> TargetFacts:
    exchange, failure = first.exchange, first.reply.failure
    if first.model_requests or (first.reply.finished and not facts.mocked):
        return facts
    asked = f"POST {exchange.path}"
    if first.foreign_requests:
        return replace(facts, broken=f"{foreign_protocol(first.foreign_requests[0])} Set its upstream to another.")
    if failure is None:
        told = exchange.detail or f"HTTP {exchange.status}" + (
            "" if first.reply.finished else " with no finished reply"
        )
        return replace(facts, broken=f"{asked} gave {told}.")
    if failure.status in NO_ROUTE and "model" not in failure.message.lower():
        return replace(facts, absent=f"{asked} is not served. {failure_line(failure)}")
    return replace(facts, broken=f"{asked} gave {failure_line(failure)}")


def _with_storage(facts: TargetFacts, attempts: list[Attempt]) -> TargetFacts:
    failure = attempts[1].reply.failure if len(attempts) > 1 and not attempts[1].model_requests else None
    if failure is None or not (is_client_error(failure) or failure.status == 501):
        return facts
    told = f"{failure.param} {failure.message}"
    openly = attempts[0].reading.document.get("store") is False or (
        _UNSUPPORTED.search(told) and _ABOUT_CHAINING.search(told)
    )
    if openly or says_not_found(failure):
        return replace(facts, storage="refused" if openly else "off", storage_error=failure_line(failure))
    return facts
