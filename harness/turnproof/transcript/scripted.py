"""Reading hops that follow a script. The script says which step each belongs to, and the wire says all the rest.

The scripted client reads each step with this as it goes, so it and the judge agree on which steps were due.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from turnproof import protocols
from turnproof.conversation import Result
from turnproof.jsonio import dig
from turnproof.protocols.common import has_orphan
from turnproof.protocols.open_calls import without_their_flag
from turnproof.scenario.expectations import departure
from turnproof.scenario.model import LoopEnd, Step, StorageStep, Turn, is_malformed
from turnproof.transcript.attempts import (
    AttemptReader,
    HopGroup,
    addition_attempt,
    grouped,
    said_in,
    with_kept_settings,
)
from turnproof.transcript.call_ids import ids_given_in
from turnproof.transcript.facts import TargetFacts
from turnproof.transcript.histories import dereferenced, history_of
from turnproof.transcript.model import Hop
from turnproof.transcript.script import Script
from turnproof.transcript.turns import Attempt, ModelControl, Observed, ObservedStorageStep, ObservedTurn
from turnproof.wire import Exchange

NO_ROUTE = (404, 405, 501)  # what a server says of a route that it does not have
_NO_STORAGE_ROUTE = (400, *NO_ROUTE)
_NEVER_ABOUT_THE_ID = (405, 501)  # where a request is meant to fail, a 400 or a 404 is the right answer


class ScriptReader:
    def __init__(self, script: Script, facts: TargetFacts) -> None:
        self.observed = Observed()
        self.call_ids: dict[str, str] = {}  # the server's id for each of the script's stand-ins
        self.last_on_socket: int | None = None  # the last turn that succeeded on the case's WebSocket
        self._script, self._case, self._facts = script, script.case, facts
        self._attempts = AttemptReader(facts.upstream_vendor)
        self._working_actions: set[str] = set()  # the storage actions that have succeeded
        scenario = self._case.scenario
        self._may_send_references = scenario.by_reference or any(turn.sent_as for turn in scenario.turns)
        self._scripted_calls: set[str] = set()
        for turn in scenario.turns:
            self._scripted_calls.update(call.call_id for call in turn.calls)

    def is_due(self, step: Step) -> bool:
        """Whether the earlier steps left all that this one builds on."""
        if isinstance(step, StorageStep):
            return step.of is None or self.can_continue(step.of)
        if not isinstance(step, Turn):
            return True
        if step.parent is not None and not self.can_continue(step.parent):
            return False
        # The client needs the server's id of each call that it answers or approves.
        needed = {item.call_id for item in step.inputs if isinstance(item, Result)} & self._scripted_calls
        needed.update(run.call.call_id for run in step.approvals)
        return needed <= self.call_ids.keys()

    @property
    def met_absent_route(self) -> bool:
        """Whether the target lacks a storage route that the case needs. Then no later step is due."""
        return any(step.absent for step in self.observed.storage_steps)

    def can_continue(self, number: int) -> bool:
        """Whether a turn has a reply that a valid request can go on from."""
        turn = self.observed.turns.get(number)
        if turn is None or turn.missed or turn.ended_early or not turn.reply.finished:
            return False
        if turn.plan.compact:
            return not has_orphan(turn.reply.items)  # else the next turn is invalid, and rightly refused
        is_stored = turn.plan.options.store is not False or self._case.socket
        needs_id = (self._case.chained and is_stored) or not turn.plan.generate
        if needs_id and not turn.reply.id:
            return False
        return not turn.plan.generate or _can_answer_calls(turn)

    def loop_goes_on(self, first: Turn, last: ObservedTurn) -> bool:
        """Whether the loop that began with `first` has a turn after `last`. What ends it is noted."""
        if not self.can_continue(last.number):
            return False
        if ended_by := self._end_of_loop(first, last):
            self.observed.loop_ends[first.number] = ended_by, last.number
        return first.number not in self.observed.loop_ends

    def _end_of_loop(self, first: Turn, last: ObservedTurn) -> LoopEnd | None:
        assert first.loop
        if last.reply.stop == "limit" or not last.reply.calls:
            return "model"
        replies = [self.observed.turns[number].reply for number in range(first.number, last.number + 1)]
        spent = sum(reply.usage.total for reply in replies if reply.usage)
        if first.loop.max_tokens is not None and spent >= first.loop.max_tokens:
            return "max_tokens"
        if len(replies) >= first.loop.max_turns:
            return "max_turns"
        return None

    def read_turn(self, plan: Turn, hops: Sequence[Hop], *, alone: bool) -> ObservedTurn | None:
        """None if no hop is the turn's request. Turns that run `alone` share the case's WebSocket.

        The client sends up to three kinds of request for a turn, in this order: its tries to make the model follow
        the script, of which the last counts; a plain twin of a streamed request; and a token check.
        """
        parent = self.observed.turns.get(plan.parent or 0)
        attempts = [self._attempt(group, parent) for group in grouped(hops) if self._is_turn(group.first)]
        asks_model = bool(attempts)
        token_check = _pop_token_check(attempts)
        plain_twin = _pop_plain_twin(attempts)
        is_first_try = len(attempts) == 1
        attempts = _without_refused_steering(attempts) if asks_model else self._last_addition(hops)
        if not attempts:
            return None

        *discarded, last = attempts
        history, origins = history_of(plan.number, last.request, parent)
        said = missed = None
        if asks_model:
            missed = last.unsaid or self.missed(plan, last.hop)
            if self._facts.mocked or plan.output is not None:
                said = said_in(plan, last, self._script.marker)
        has_unseen_history = parent is not None and last.request.continues and not parent.whole
        shares_socket = alone and last.exchange.over_socket
        turn = self.observed.turns[plan.number] = ObservedTurn(
            number=plan.number,
            protocol=self._case.protocol,
            plan=plan,
            attempt=last,
            parent=parent,
            history=history,
            origins=origins,
            whole=last.readable and not has_unseen_history,
            flaw=plan.flaw,
            said=said,
            missed=missed,
            discarded=tuple(discarded),
            token_check=token_check,
            plain_twin=plain_twin,
            fresh_on_socket=shares_socket and is_first_try and plan.parent == self.last_on_socket,
        )
        if shares_socket:
            self.last_on_socket = plan.number if last.reply.finished else None
        for call in plan.calls:  # a scenario may use one stand-in in every turn, as some models do with ids
            self.call_ids.pop(call.call_id, None)
        self.call_ids |= ids_given_in(turn)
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
        is_forced = field and dig(hop.body, field.split(".")) is not None
        return "forced" if is_forced else "steered"

    def _attempt(self, group: HopGroup, parent: ObservedTurn | None) -> Attempt:
        attempt = with_kept_settings(self._attempts.read(group), self._case.protocol, parent)
        request = attempt.request
        if parent and self._may_send_references:
            request = replace(request, items=dereferenced(request.items, (*parent.ancestors(), parent)))
        if self._facts.flavour == "mistral":  # it reports the usage of a stream without being asked
            request = replace(request, wants_usage=True)
        return replace(attempt, request=request, control=self._control(group.first))

    def _last_addition(self, hops: Sequence[Hop]) -> list[Attempt]:
        """The request of a turn that only went into a conversation, or whose conversation could not be made."""
        for hop in reversed(hops):
            if hop.callee == "server" and (request := protocols.conversations().read_addition(hop.exchange)):
                return [addition_attempt(self._case.protocol, hop, request)]
        return []

    def read_storage_step(self, plan: StorageStep, hops: Sequence[Hop]) -> None:
        exchanges, second_use = self._split_storage_requests(hops)
        if plan.action == "remove":
            exchanges = exchanges[-1:]  # the list before a removal only finds the item's id
        first = exchanges[0]
        absent = self.seems_absent(plan, first) and (second_use is None or second_use.status in _NO_STORAGE_ROUTE)
        source = self.observed.turns.get(plan.of or 0)
        if first.ok:
            self._working_actions.add(plan.action)
        has_removed = plan.action == "remove" and first.method == "DELETE" and first.ok
        if has_removed and source and source.inputs:
            self.observed.removed[plan.number] = source.inputs[-1]
        self.observed.storage_steps.append(ObservedStorageStep(plan, source, tuple(exchanges), absent))

    def _split_storage_requests(self, hops: Sequence[Hop]) -> tuple[list[Exchange], Exchange | None]:
        """A step's own requests, and the second use of its route.

        Where a route seems absent, the client sends a plain turn and then tries the route on that.
        """
        sent = [hop for hop in hops if hop.callee == "server"]
        exchanges = [hop.exchange for hop in sent]
        for index in range(1, len(sent)):
            if self._is_turn(sent[index]):
                later = exchanges[index + 1 :]
                return exchanges[:index], later[0] if later else None
        return exchanges, None

    def seems_absent(self, plan: StorageStep, exchange: Exchange) -> bool:
        """Whether the answer to a storage step may mean that the target does not have its route."""
        is_meant_to_fail = plan.gone or plan.action == "cancel"
        statuses = _NEVER_ABOUT_THE_ID if is_meant_to_fail else _NO_STORAGE_ROUTE
        return exchange.status in statuses and plan.action not in self._working_actions


def _can_answer_calls(turn: ObservedTurn) -> bool:
    calls, plan = turn.reply.calls, turn.plan
    distinct_ids = {call.call_id for call in calls if call.call_id}
    if len(distinct_ids) != len(calls):
        return False
    if plan.output is not None and len(calls) != len(plan.calls):
        return False
    if plan.output is not None and without_their_flag(calls, turn.request.offered):
        return False  # the scenario may leave them open
    may_be_malformed = plan.malformed and "text-arguments" in turn.protocol.features
    return may_be_malformed or not any(map(is_malformed, calls))


def _pop_token_check(attempts: list[Attempt]) -> Attempt | None:
    """A token check follows the chained request that it is about, and resends the history."""
    if len(attempts) > 1 and attempts[-2].request.continues and not attempts[-1].request.continues:
        return attempts.pop()
    return None


def _pop_plain_twin(attempts: list[Attempt]) -> Attempt | None:
    """A plain twin follows the streamed request that it repeats."""
    if len(attempts) > 1 and attempts[-2].request.stream and not attempts[-1].request.stream:
        return attempts.pop()
    return None


def _without_refused_steering(attempts: list[Attempt]) -> list[Attempt]:
    """Steering by `tool_choice` or by a narrower schema may be refused, and that is not held against the server."""
    *earlier, last = attempts
    answered = [attempt for attempt in earlier if not attempt.reply.failure]
    if answered and last.reply.failure:
        first = answered[0].request
        has_other_choice = last.request.options.tool_choice not in (None, first.options.tool_choice)
        if has_other_choice or last.request.tools != first.tools:
            return answered
    return [*answered, last]
