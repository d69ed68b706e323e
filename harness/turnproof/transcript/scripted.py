"""Reading hops that follow a script. The script says which step each belongs to, and the wire says all the rest.

The scripted client reads each step with this as it goes, so it and the judge agree on which steps were due.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from turnproof import protocols
from turnproof.conversation import Reply, Result, Unknown
from turnproof.jsonio import dig, same_text
from turnproof.protocols.common import has_orphan
from turnproof.protocols.spelling import ids_in
from turnproof.scenario.expectations import departure
from turnproof.scenario.model import Step, StorageStep, Turn, is_malformed
from turnproof.transcript.attempts import AttemptReader, HopGroup, addition_attempt, grouped, with_kept_settings
from turnproof.transcript.facts import TargetFacts
from turnproof.transcript.histories import dereferenced, history_of
from turnproof.transcript.model import Hop
from turnproof.transcript.script import Script, scripted_reply
from turnproof.transcript.speech import as_said, passes_of
from turnproof.transcript.turns import Attempt, ModelControl, Observed, ObservedStorageStep, ObservedTurn
from turnproof.wire import Exchange

NO_ROUTE = (404, 405, 501)  # what a server says of a route that it does not have
_NO_STORAGE_ROUTE = (400, *NO_ROUTE)
_NEVER_ABOUT_THE_ID = (405, 501)


class ScriptReader:
    def __init__(self, script: Script, facts: TargetFacts) -> None:
        self.observed = Observed()
        self.call_ids: dict[str, str] = {}  # the server's id for each of the script's stand-ins
        self.last_on_socket: int | None = None  # the last turn that succeeded on the case's WebSocket
        self._script, self._case, self._facts = script, script.case, facts
        self._attempts = AttemptReader(facts.upstream_vendor)
        self._routes_seen: set[str] = set()
        turns = self._case.scenario.turns
        self._has_sent_as = any(turn.sent_as for turn in turns)  # which may send a reply back by reference
        self._of_the_model = {call.call_id for turn in turns for call in turn.calls}

    def is_due(self, step: Step) -> bool:
        """Whether the earlier steps left all that this one builds on."""
        if isinstance(step, StorageStep):
            return step.of is None or self.can_continue(step.of)
        if not isinstance(step, Turn):
            return True
        answered = {item.call_id for item in step.inputs if isinstance(item, Result)} & self._of_the_model
        answered.update(run.call.call_id for run in step.approvals)
        return (step.parent is None or self.can_continue(step.parent)) and answered <= self.call_ids.keys()

    @property
    def met_absent_route(self) -> bool:
        """Then no later step is due."""
        return any(step.absent for step in self.observed.storage_steps)

    def can_continue(self, number: int) -> bool:
        turn = self.observed.turns.get(number)
        if turn is None or turn.missed or not turn.reply.finished:
            return False
        reply, plan = turn.reply, turn.plan
        if turn.ended_early:
            return False
        if plan.compact:
            return not has_orphan(reply.items)  # else the next turn is invalid, and rightly refused
        if not plan.generate:
            return bool(reply.id)
        ids = {call.call_id for call in reply.calls} - {""}
        may_be_malformed = plan.malformed and "text-arguments" in turn.protocol.features
        return (
            bool(reply.id or not self._case.chained)
            and len(ids) == len(reply.calls)
            and (plan.output is None or len(reply.calls) == len(plan.calls))
            and (may_be_malformed or not any(map(is_malformed, reply.calls)))
        )

    def loop_goes_on(self, first: Turn, last: ObservedTurn) -> bool:
        """Whether the loop that began with `first` has a turn after `last`. A bound that ends it is noted."""
        assert first.loop
        if not self.can_continue(last.number):
            return False
        replies = [self.observed.turns[number].reply for number in range(first.number, last.number + 1)]
        spent = sum(reply.usage.total for reply in replies if reply.usage)
        if last.reply.stop == "limit" or not last.reply.calls:
            self.observed.loop_ends[first.number] = "model", last.number
        elif first.loop.max_tokens is not None and spent >= first.loop.max_tokens:
            self.observed.loop_ends[first.number] = "max_tokens", last.number
        elif len(replies) >= first.loop.max_turns:
            self.observed.loop_ends[first.number] = "max_turns", last.number
        return first.number not in self.observed.loop_ends

    def read_turn(self, plan: Turn, hops: Sequence[Hop], *, alone: bool) -> ObservedTurn | None:
        """None if no hop is the turn's request. Turns that run `alone` share the case's WebSocket."""
        parent = self.observed.turns.get(plan.parent or 0)
        attempts = [self._attempt(group, parent) for group in grouped(hops) if self._is_turn(group.first)]
        asks_model = bool(attempts)
        # A token check follows the chained request that it is about, and resends the history.
        has_token_check = len(attempts) > 1 and attempts[-2].request.continues and not attempts[-1].request.continues
        token_check = attempts.pop() if has_token_check else None
        has_twin = len(attempts) > 1 and attempts[-2].request.stream and not attempts[-1].request.stream
        plain_twin = attempts.pop() if has_twin else None
        is_first_try = len(attempts) == 1
        attempts = _without_refused_steering(attempts) if asks_model else self._additions(hops)
        if not attempts:
            return None
        *discarded, last = attempts
        history, origins = history_of(plan.number, last.request, parent)
        is_scripted = asks_model and (self._facts.mocked or plan.output is not None)
        shares_socket = alone and last.exchange.over_socket
        turn = self.observed.turns[plan.number] = ObservedTurn(
            number=plan.number,
            protocol=self._case.protocol,
            plan=plan,
            attempt=last,
            parent=parent,
            history=history,
            origins=origins,
            whole=last.readable and (parent is None or parent.whole or not last.request.continues),
            flaw=plan.flaw,
            said=said_in(plan, last, self._script.marker) if is_scripted else None,
            missed=(last.unsaid or self.missed(plan, last.hop)) if asks_model else None,
            discarded=tuple(discarded),
            token_check=token_check,
            plain_twin=plain_twin,
            fresh_on_socket=shares_socket and is_first_try and plan.parent == self.last_on_socket,
        )
        if shares_socket:
            self.last_on_socket = plan.number if last.reply.finished else None
        self._learn_call_ids(turn)
        return turn

    def missed(self, plan: Turn, hop: Hop) -> str | None:
        """How a real model's reply departs from what the case needs, if it does."""
        reply, control = hop.reading.reply, self._control(hop)
        only_refusal_counts = plan.expect.rejected is True or plan.flaw == "request"
        if self._script.probe or only_refusal_counts or plan.compact or not (plan.generate and reply.finished):
            return None
        if control == "steered":
            return departure(plan, reply, hop.request.options.max_output_tokens)
        if control == "forced" and reply.stop == "limit" and plan.upstream.fault is None:
            return "The model did not finish within its token limit."
        return None

    def _is_turn(self, hop: Hop) -> bool:
        return hop.protocol is self._case.protocol

    def _control(self, hop: Hop) -> ModelControl:
        if self._facts.mocked:
            return "mock"
        field = self._facts.force_field
        return "forced" if field and dig(hop.body, field.split(".")) is not None else "steered"

    def _attempt(self, group: HopGroup, parent: ObservedTurn | None) -> Attempt:
        attempt = with_kept_settings(self._attempts.read(group), self._case.protocol, parent)
        if parent and (self._case.scenario.by_reference or self._has_sent_as):
            items = dereferenced(attempt.request.items, (*parent.ancestors(), parent))
            attempt = replace(attempt, request=replace(attempt.request, items=items))
        if self._facts.flavour == "mistral":  # it reports the usage of a stream without being asked
            attempt = replace(attempt, request=replace(attempt.request, wants_usage=True))
        return replace(attempt, control=self._control(group.first))

    def _additions(self, hops: Sequence[Hop]) -> list[Attempt]:
        """The request of a turn that only went into a conversation, or whose conversation could not be made."""
        requests = (
            (hop, protocols.conversations().read_addition(hop.exchange)) for hop in hops if hop.callee == "server"
        )
        return [addition_attempt(self._case.protocol, hop, request) for hop, request in requests if request][-1:]

    def _learn_call_ids(self, turn: ObservedTurn) -> None:
        """Pair the script's calls with those that came: by name and arguments, and else by name and order."""
        spare = list(turn.reply.calls)
        for call in turn.plan.calls:  # some models use one id in every turn
            self.call_ids.pop(call.call_id, None)
        for exact in (True, False):
            for wanted in (call for call in turn.plan.calls if call.call_id not in self.call_ids):
                named = (call for call in spare if call.name == wanted.name)
                found = next((call for call in named if not exact or same_text(wanted.arguments, call.arguments)), None)
                if found:
                    spare.remove(found)
                    self.call_ids[wanted.call_id] = found.call_id
        self._learn_other_ids(turn)

    def _learn_other_ids(self, turn: ObservedTurn) -> None:
        """Pair the items of other types, and the calls that wait for approval, by their order."""
        came = [item for item in turn.reply.items if isinstance(item, Unknown)]
        for wanted in (item for item in turn.plan.output or () if isinstance(item, Unknown)):
            if found := next((item for item in came if item.type == wanted.type), None):
                came = [item for item in came if item is not found]
                given = dict(ids_in(found.raw))
                self.call_ids |= {name: given[key] for key, name in ids_in(wanted.raw) if key in given}
        if turn.plan.servers and (forms := turn.protocol.tool_servers):
            waiting = (run for run in turn.plan.runs if run.due == "awaits-approval")
            asking = (call for call in forms.read_calls(turn.reply.items) if call.output is None and call.id)
            self.call_ids |= {run.call.call_id: call.id for run, call in zip(waiting, asking, strict=False)}

    def read_storage_step(self, plan: StorageStep, hops: Sequence[Hop]) -> None:
        """Where a route seemed absent, a plain turn and a second use of the route follow the step's own requests."""
        sent = [hop for hop in hops if hop.callee == "server"]
        plain_turn = next((place for place, hop in enumerate(sent) if place and self._is_turn(hop)), len(sent))
        own, again = ([hop.exchange for hop in part] for part in (sent[:plain_turn], sent[plain_turn + 1 :]))
        exchanges = own[-1:] if plan.action == "remove" else own  # the list before a removal only finds the item's id
        absent = self.seems_absent(plan, exchanges[0]) and (not again or again[0].status in _NO_STORAGE_ROUTE)
        source = self.observed.turns.get(plan.of or 0)
        if exchanges[0].ok:
            self._routes_seen.add(plan.action)
        if plan.action == "remove" and exchanges[0].method == "DELETE" and exchanges[0].ok and source and source.inputs:
            self.observed.removed[plan.number] = source.inputs[-1]
        self.observed.storage_steps.append(ObservedStorageStep(plan, source, tuple(exchanges), absent))

    def seems_absent(self, plan: StorageStep, exchange: Exchange) -> bool:
        """Whether the answer to a storage step may mean that the target does not have its route."""
        is_meant_to_fail = plan.gone or plan.action == "cancel"
        statuses = _NEVER_ABOUT_THE_ID if is_meant_to_fail else _NO_STORAGE_ROUTE
        return exchange.status in statuses and plan.action not in self._routes_seen


def said_in(plan: Turn, attempt: Attempt, marker: str) -> Reply:
    """What the model was to say, in the form that the server's request gave it."""
    script, asked = scripted_reply(plan, marker), [each for each in attempt.model_requests if not each.refusal]
    if not asked or asked[-1].shown is None:
        return script
    said = as_said(script, plan, asked[-1].protocol, asked[-1].shown, marker)
    numbers = {each.pass_number for each in asked} - {None}
    if not numbers:
        return said
    passes = (each for number, each in enumerate(passes_of(plan, said.items)) if number in numbers)
    return replace(said, items=tuple(item for each in passes for item in each.items))


def _without_refused_steering(attempts: list[Attempt]) -> list[Attempt]:
    """Steering by `tool_choice` or by a narrower schema may be refused, and that is not held against the server."""
    *earlier, last = attempts
    kept = [attempt for attempt in earlier if not attempt.reply.failure]
    if kept and last.reply.failure:
        plain, request = kept[0].request, last.request
        demands_more = request.options.tool_choice not in (None, plain.options.tool_choice)
        if demands_more or request.tools != plain.tools:
            return kept
    return [*kept, last]
