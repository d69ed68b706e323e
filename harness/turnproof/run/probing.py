"""Finding out the facts about one route of a target in one protocol, before its cases run.

A probe is a short conversation that any server should manage. The first shows whether the protocol is served, and
whether responses are stored. With a real model, further probes show what it needs to take tools, whether its output
can be forced, and whether its counts of tokens are fit for weighing. An extension of the protocol, such as its
WebSocket, is probed when the first case needs it.
"""

from __future__ import annotations

import re
import secrets
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path

from turnproof import protocols
from turnproof.cassette.redact import Redactor
from turnproof.clients.link import Link
from turnproof.clients.scripted import ScriptedClient
from turnproof.conversation import Call, Failure, Message, Options, Tool
from turnproof.errors import TargetError
from turnproof.jsonio import as_object, as_text, clip, parse_or_none, same_text
from turnproof.judge.evidence import failure_line
from turnproof.judge.failures import is_client_error, says_not_found
from turnproof.judge.gaps import no_route, unavailable
from turnproof.judge.outages import first_outage
from turnproof.protocols.base import Protocol
from turnproof.scenario.cases import Case, History
from turnproof.scenario.markup import SAMPLE, THOUGHTFUL_SAMPLE, markup_of
from turnproof.scenario.model import Scenario, Turn
from turnproof.target.model import Forcing, Route, Target
from turnproof.transcript.facts import TargetFacts
from turnproof.transcript.model import Hop, Transcript
from turnproof.transcript.observing import observe
from turnproof.transcript.padding import Padding
from turnproof.transcript.script import PLAINEST, Script, new_marker
from turnproof.transcript.scripted import NO_ROUTE
from turnproof.transcript.turns import Attempt
from turnproof.transcript.weighing import Weighing, unit_of

_CONVERSATIONS = protocols.conversations()
_UNSUPPORTED = re.compile(r"not (yet )?support|unsupported|not implemented|requires?|disabled|stateless|database", re.I)
_ABOUT_CHAINING = re.compile(r"previous.?(response|interaction)|stor(e|age|ing)|stateless|conversation", re.I)
_NO_REASONING = re.compile(r"tools.*reasoning.effort|reasoning.effort.*tools", re.I | re.S)
_CODE = Tool("enter_code", "Enter a code.", {"type": "object", "properties": {"code": {"type": "string"}}})
_UNSCRIPTED = replace(PLAINEST, output=None)  # the plainest turn, with any reply
# The prompt does not hold these codes, so only a forced model can give them.
_FORCED = Turn(
    number=1,
    inputs=(Message("user", "Enter the codes."),),
    output=(Call("1.0", _CODE.name, '{"code": "qx7"}'), Call("1.1", _CODE.name, '{"code": "vk4"}')),
    tools=(_CODE,),
    options=Options(max_output_tokens=128),
)


def declared_facts(target: Target, route: Route, protocol: str, model: str) -> TargetFacts:
    """The facts that the target's settings give, before any probe."""
    prompt_settings = {} if target.mocked else as_object(target.prompt.get(protocol))
    return TargetFacts(
        model=model,
        mocked=target.mocked,
        restartable=target.is_started,
        body=route.body,
        flavour=target.flavour,
        system_prompt=target.system_prompt,
        upstream_vendor=route.upstream_vendor,
        repairs_history=route.repairs_history,
        by_design=route.by_design,
        engine=target.has_engine,
        syntax=route.syntax,
        reasoning_body=route.reasoning.get(protocol, {}),
        max_output_tokens=None if target.mocked else target.max_output_tokens,
        prompt_body=prompt_settings.get("body", {}),
        prompt_path=prompt_settings.get("path", []),
        prompt_route=prompt_settings.get("route", ""),
    )


class Prober:
    def __init__(
        self, target: Target, route: Route, protocol: Protocol, new_link: Callable[[], Link], redactor: Redactor
    ) -> None:
        self._target = target
        self._route = route
        self._protocol = protocol
        self._new_link = new_link
        self._redactor = redactor
        self.hops: list[Hop] = []  # the traffic of all probes so far

    async def probe_protocol(self, model: str) -> TargetFacts:
        facts = declared_facts(self._target, self._route, self._protocol.name, model)
        transcript = await self._play_plainest(facts)
        attempts = _attempts_in(transcript)
        if facts.prompt_path and transcript.prompt_of(attempts[0].hop) is None:
            # The server does not show its rendered prompt. It may even have refused the field that asks for it.
            facts = replace(facts, prompt_body={}, prompt_path=[], prompt_route="")
            if not attempts[0].reply.finished:
                attempts = _attempts_in(await self._play_plainest(facts))
        facts = _with_reach(facts, attempts[0])
        if len(attempts) > 1:
            facts = _with_storage(facts, first=attempts[0], chained=attempts[1])
        if facts.absent or facts.broken:
            return facts
        if self._target.mocked:
            return await self._probe_markup(facts) if facts.engine else facts
        facts = await self._probe_tools(facts)
        if self._target.force:
            facts = await self._probe_forcing(facts, self._target.force)
        if self._target.weigh and not facts.prompt_path:
            facts = await self._probe_weighing(facts)
        return facts

    async def probe_extension(self, facts: TargetFacts, extension: str) -> TargetFacts:
        """The facts for cases that run on an optional part of the protocol."""
        if extension == "compaction":
            return await self._probe_compaction(facts)
        if extension == "conversations":
            return await self._probe_conversations(facts)
        return await self._probe_websocket(facts)

    async def _play_plainest(self, facts: TargetFacts) -> Transcript:
        """The plainest turn, and a second that is chained to it where the protocol can."""
        turns = [PLAINEST if facts.mocked else _UNSCRIPTED]
        if "chaining" in self._protocol.features and "chaining" not in self._route.unsupported:
            turns.append(replace(turns[0], number=2, parent=1))
        return await self._play(facts, turns)

    async def _probe_markup(self, facts: TargetFacts) -> TargetFacts:
        """How the model behind an engine writes a call and reasoning, whatever its parser then makes of those."""
        samples = [SAMPLE] if "reasoning" in self._route.unsupported else [SAMPLE, THOUGHTFUL_SAMPLE]
        raw_texts = []
        for sample in samples:
            asked = (await self._play_turn(facts, sample)).at_engine
            raw_texts.append(asked.reply.text if asked else "")
        return replace(facts, markup=markup_of(facts.syntax, *raw_texts))

    async def _probe_tools(self, facts: TargetFacts) -> TargetFacts:
        """Some models take tools only if they are told not to reason, and say so."""
        attempt = await self._play_turn(facts, replace(_UNSCRIPTED, tools=(_CODE,)))
        failure = attempt.reply.failure
        if failure and is_client_error(failure) and _NO_REASONING.search(failure.message):
            return replace(facts, tools_need_no_reasoning=True)
        return facts

    async def _probe_weighing(self, facts: TargetFacts) -> TargetFacts:
        """What a padding adds to the count of input tokens. A server without steady counts is not weighed."""
        (question,) = PLAINEST.inputs
        assert isinstance(question, Message)
        digits = str(100_000 + secrets.randbelow(900_000))
        weighings = []
        for text in (question.text, Padding("end", digits).added_to(question.text), question.text):
            turn = replace(_UNSCRIPTED, inputs=(Message("user", text),), options=Options(max_output_tokens=16))
            weighings.append(Weighing((await self._play_turn(facts, turn)).hop))
            if weighings[-1].tokens(plus_cached=True) is None:
                return facts
        return replace(facts, padding_tokens=unit_of(*weighings))

    async def _probe_forcing(self, facts: TargetFacts, force: Forcing) -> TargetFacts:
        """Try each syntax of tool calls that the target file lists, until the server's parser reads one."""
        if force.protocols and self._protocol.name not in force.protocols:
            return facts
        tried = []
        for syntax in force.syntaxes.values():
            if syntax in tried:
                continue
            tried.append(syntax)
            forced = replace(facts, force_field=force.field, syntax=syntax)
            attempt = await self._play_turn(forced, _FORCED)
            if _have_same_arguments(_FORCED.calls, attempt.reply.calls):
                return forced
        return facts

    async def _probe_compaction(self, facts: TargetFacts) -> TargetFacts:
        failure = _servers_own_failure(await self._play_turn(facts, replace(PLAINEST, compact=True)))
        if failure is None:
            return facts
        if failure.status in NO_ROUTE:
            return replace(facts, absent=no_route("compaction", failure.status).summary)
        if is_client_error(failure) or _UNSUPPORTED.search(failure.message):
            return replace(facts, absent=f"The target refuses the plainest compaction. {failure_line(failure)}")
        return facts

    async def _probe_conversations(self, facts: TargetFacts) -> TargetFacts:
        link = self._new_link()
        hops = await link.send(1, _CONVERSATIONS.write_create(()))
        self._keep(hops)
        creation = hops[0].exchange
        conversation = as_text(as_object(parse_or_none(creation.body)).get("id"))
        if not conversation:
            return replace(facts, absent=f"The target has no Conversations API ({creation.status}).")
        self._keep(await link.send(1, _CONVERSATIONS.storage.write("delete", conversation, None, None)))
        return facts

    async def _probe_websocket(self, facts: TargetFacts) -> TargetFacts:
        first = await self._play_turn(facts, _UNSCRIPTED, socket=True)
        if first.exchange.incident == "no-upgrade":
            with_model_in_url = replace(facts, socket_wants_model=True)
            second = await self._play_turn(with_model_in_url, _UNSCRIPTED, socket=True)
            if second.reply.finished:
                return with_model_in_url
            return replace(facts, absent=f"The target has no WebSocket: {first.exchange.detail}.")
        failure = _servers_own_failure(first)
        if failure and _UNSUPPORTED.search(failure.message):
            return replace(facts, absent=f"The target refuses turns over a WebSocket. {failure_line(failure)}")
        return facts

    async def _play_turn(self, facts: TargetFacts, turn: Turn, *, socket: bool = False) -> Attempt:
        return _attempts_in(await self._play(facts, [turn], socket=socket))[0]

    async def _play(self, facts: TargetFacts, turns: Sequence[Turn], *, socket: bool = False) -> Transcript:
        scenario = Scenario("probe", Path(), "", tuple((turn,) for turn in turns))
        case = Case(scenario, self._protocol, stream=socket, history=History.CHAINED, socket=socket)
        script = Script(case, new_marker() if facts.mocked else "", probe=True)
        transcript = await ScriptedClient(script, facts, self._new_link()).play()
        asides = self._redactor.knowing(hop.exchange for hop in transcript.asides).hops(transcript.asides)
        return replace(transcript, hops=self._keep(transcript.hops), asides=asides)

    def _keep(self, hops: Sequence[Hop]) -> tuple[Hop, ...]:
        """Facts quote the target's errors, so they are read from redacted traffic. An outage proves no fact."""
        redacted = self._redactor.knowing(hop.exchange for hop in hops).hops(hops)
        if outage := first_outage(redacted):
            raise TargetError(unavailable(outage).reason)
        self.hops += redacted
        return redacted


def _attempts_in(transcript: Transcript) -> list[Attempt]:
    return [turn.attempt for turn in observe(transcript).turns.values()]


def _servers_own_failure(attempt: Attempt) -> Failure | None:
    """The error of a turn that never reached the mock model."""
    return None if attempt.model_requests else attempt.reply.failure


def _have_same_arguments(wanted: Sequence[Call], got: Sequence[Call]) -> bool:
    if len(wanted) != len(got):
        return False
    return all(same_text(first.arguments, second.arguments) for first, second in zip(wanted, got, strict=True))


def _with_reach(facts: TargetFacts, first: Attempt) -> TargetFacts:
    """If the plainest turn did not reach the model, the facts say why."""
    if first.model_requests or (first.reply.finished and not facts.mocked):
        return facts
    if first.foreign_requests:
        path = clip(first.foreign_requests[0].path, 120)
        problem = f"The model was asked at `POST {path}`, in a protocol that the mock does not speak."
        return replace(facts, broken=f"{problem} Set its upstream to another.")
    request = f"POST {first.exchange.path}"
    failure = first.reply.failure
    if failure is None:
        return replace(facts, broken=f"{request} gave {_what_came(first)}.")
    if failure.status in NO_ROUTE and "model" not in failure.message.lower():
        return replace(facts, absent=f"{request} is not served. {failure_line(failure)}")
    return replace(facts, broken=f"{request} gave {failure_line(failure)}")


def _what_came(attempt: Attempt) -> str:
    if attempt.exchange.detail:
        return attempt.exchange.detail
    if attempt.reply.finished:
        return f"HTTP {attempt.exchange.status}"
    return f"HTTP {attempt.exchange.status} with no finished reply"


def _prompt_has_not_grown(first: Attempt, chained: Attempt) -> bool:
    """Both turns have the same input. So an engine that renders the same prompt for them has ignored the parent."""
    if not (first.at_engine and chained.at_engine):
        return False
    prompt = first.at_engine.hop.body.get("prompt")
    return prompt is not None and prompt == chained.at_engine.hop.body.get("prompt")


def _with_storage(facts: TargetFacts, first: Attempt, chained: Attempt) -> TargetFacts:
    """A server may refuse chaining openly, or accept a response for storage and then not find it."""
    if _prompt_has_not_grown(first, chained):
        return replace(facts, storage="off", storage_error="the model's prompt had nothing of the earlier turn")
    failure = _servers_own_failure(chained)
    if failure is None or not (is_client_error(failure) or failure.status == 501):
        return facts
    words = f"{failure.param} {failure.message}"
    says_unsupported = _UNSUPPORTED.search(words) and _ABOUT_CHAINING.search(words)
    if says_unsupported or first.reading.document.get("store") is False:
        return replace(facts, storage="refused", storage_error=failure_line(failure))
    if says_not_found(failure):
        return replace(facts, storage="off", storage_error=failure_line(failure))
    return facts
