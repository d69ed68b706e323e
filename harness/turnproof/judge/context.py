"""What a check is given: a step of a case, the evidence that there is for it, and the course that it took."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from turnproof.conversation import Call, Item, from_model, is_system, offered
from turnproof.jsonio import Object, as_object
from turnproof.judge.equivalence import equivalent
from turnproof.judge.expected import Histories
from turnproof.judge.outages import may_lack_its_model, says_unavailable
from turnproof.judge.views import ModelView
from turnproof.protocols.base import Protocol, Refusal
from turnproof.protocols.delivery import Delivery
from turnproof.protocols.vendors import objections
from turnproof.scenario.model import is_malformed
from turnproof.transcript.captured import delivery_in
from turnproof.transcript.flaws import shows_whole_history
from turnproof.transcript.model import Transcript
from turnproof.transcript.resending import Sequel
from turnproof.transcript.turns import Attempt, ModelRequest, Observed, ObservedStorageStep, ObservedTurn
from turnproof.transcript.weighing import read_weights

# What a transcript may show of a turn. Each check names the kinds that it needs.
Evidence = Literal[
    "script", "history", "model-requests", "scripted-reply", "real-model", "prompt", "token-counts", "weights", "engine"
]

# What each kind of evidence is, in words that follow "for want of".
EVIDENCE: dict[Evidence, str] = {
    "script": "the scenario that the traffic followed",
    "history": "the whole history that the server was given",
    "model-requests": "the requests that reached the model",
    "scripted-reply": "a model that says what the scenario has it say",
    "real-model": "a scenario that was run on a real model",
    "prompt": "the prompt that the server rendered",
    "token-counts": "the token counts of one history, chained and resent",
    "weights": "steady token counts of a turn with and without padding",
    "engine": "what reached the engine of a model server",
}

_FEWEST_ROUNDS = 5  # a server that runs tools has to allow this many rounds in a turn

# How a turn went. Each check names the courses that it applies to.
Course = Literal[
    "unavailable",  # the target was down, busy or out of quota
    "invalid",  # the request has to be refused, or may be and was
    "model-refused",  # the mock model refused what the server sent it
    "model-failed",  # the mock model failed on purpose
    "failed",  # a valid request got an error
    "answered",
    "unfinished",  # the reply has neither an end nor an error
]


class TurnContext:
    """A turn, as the checks of the server have it."""

    def __init__(self, transcript: Transcript, observed: Observed, histories: Histories, turn: ObservedTurn) -> None:
        self.transcript, self.observed, self.turn = transcript, observed, turn
        self.script = transcript.script
        self.delivery = self.script.case.delivery if self.script else delivery_in(turn)
        self.expected = histories.of(turn)  # the history that should reach the model
        self._details = histories.details
        self.is_captured = turn.attempt.control == "captured"  # the traffic shows both sides, in place of a script
        self._added = histories.added_by_server if self.is_captured else frozenset[str]()
        own, self.side_requests = _own_and_side_requests(turn.attempt.model_requests, turn.inputs)
        self.model_requests = _without_refused_tries(own, has_passes=bool(turn.plan.servers))
        self.last_model_request = self.model_requests[-1] if self.model_requests else None
        self.weights = read_weights(transcript.asides, turn.number, transcript.facts.padding_tokens)
        self.course = self._course()
        self.evidence = self._evidence()

    @cached_property
    def views(self) -> list[ModelView]:
        """One for each request to the model that could be read, if the turn asks for a reply."""
        if not self.asks_for_reply:
            return []
        views = []
        next_pass = 0
        for asked in self.model_requests:
            if asked.pass_number is None:
                pass_number = next_pass
            else:
                pass_number = asked.pass_number
                next_pass = pass_number + 1
            if asked.shown and not asked.is_prompt_only:
                views.append(ModelView(self.turn, asked, self.expected, pass_number, self._details, self._added))
        return views

    @property
    def met_limit_on_rounds(self) -> bool:
        """Whether the server ended its own loop after so many rounds that it may have a limit of its own."""
        return self.turn.ended_early and len(self.model_requests) >= _FEWEST_ROUNDS

    def prompt_of(self, attempt: Attempt | None) -> str | None:
        return self.transcript.prompt_of(attempt.hop) if attempt else None

    @cached_property
    def client_faults(self) -> frozenset[str]:
        """The kinds of refusal that the client's own request earns from its protocol's vendor.

        A gateway is held to what it received. But one that leads to another vendor has to suit the request to that.
        """
        facts, protocol, request = self.transcript.facts, self.turn.protocol, self.turn.request
        vendor = protocol.vendor
        for other in protocol.validation.other_vendors:
            if other == facts.flavour:
                vendor = other
        kinds: set[str] = set()
        if _ends_with_model(self.turn.history):
            kinds.add("ends-with-model")  # no translation can mend that
        if facts.upstream_vendor not in (None, vendor):
            return frozenset(kinds)
        # In another vendor's dialect, such as Mistral's, the objections of both vendors are the client's fault.
        for objector in {vendor, protocol.vendor}:
            # The client's name for its model may be the gateway's alias for any.
            for objection in objections(protocol, objector, self.turn.attempt.hop.body, path=None):
                kinds.add(objection.failure.kind)
        try:
            protocol.validation.check_tools(offered(request.tools, self.turn.history), request.options.tool_choice)
        except Refusal as refusal:
            kinds.add(refusal.failure.kind)
        return frozenset(kinds)

    @property
    def template_failure(self) -> Object:
        """How the chat template raised, if it did."""
        asked = self.turn.attempt.at_engine
        return as_object(asked.hop.body.get("failure")) if asked else {}

    @property
    def odd_deliveries(self) -> list[Delivery]:
        """The ways in which the mock's reply is not standard in the protocol that it was asked in."""
        asked = self.last_model_request
        return self.delivery.odd_parts(asked.protocol.name) if asked else []

    @property
    def delivery_is_odd(self) -> bool:
        return bool(self.odd_deliveries)

    @property
    def asks_for_reply(self) -> bool:
        """False for a compaction, and for a turn that only adds to the history."""
        return self.turn.plan.generate and not self.turn.plan.compact

    @property
    def reply_is_inexpressible(self) -> bool:
        """Whether the script has malformed arguments, and the mock was asked in a way that cannot carry them."""
        asked = self.last_model_request
        if asked is None or not self.turn.plan.malformed:
            return False
        return not carries_any_arguments(asked.protocol, streamed=bool(asked.shown and asked.shown.stream))

    @property
    def unexpected_end_of_loop(self) -> str | None:
        """What is wrong, if a loop ends with this turn for another reason than its scenario expects."""
        for first, (ended_by, last) in self.observed.loop_ends.items():
            wanted = self.observed.turns[first].plan.expect.ended_by
            if last == self.turn.number and wanted not in (None, ended_by):
                return f"The loop was ended by {ended_by}, not by {wanted}."
        return None

    def _course(self) -> Course:
        turn, asked = self.turn, self.last_model_request
        if self.script and not asked and says_unavailable(turn.reply.failure):
            return "unavailable"
        if self.is_captured and not asked and may_lack_its_model(turn.reply.failure):
            return "unavailable"
        if self._must_be_refused() or (turn.reply.failure and self._may_be_refused()):
            return "invalid"
        if asked and asked.refusal:
            return "model-refused"
        if asked and turn.plan.upstream.fails:
            return "model-failed"
        if turn.reply.failure:
            return "failed"
        return "answered" if turn.reply.finished else "unfinished"

    def _must_be_refused(self) -> bool:
        if self.script:
            return self.turn.plan.expect.rejected is True
        return self.turn.flaw is not None

    def _may_be_refused(self) -> bool:
        if self.turn.plan.expect.rejected == "optional":
            return True
        return any(isinstance(entry.item, Call) and is_malformed(entry.item) for entry in self.expected)

    def _evidence(self) -> frozenset[Evidence]:
        turn = self.turn
        has_script, is_mocked = self.script is not None, self.transcript.facts.mocked
        is_at_hand: dict[Evidence, bool] = {
            "script": has_script or self.is_captured,
            "history": turn.whole if has_script else shows_whole_history(turn, at_gateway=self.is_captured),
            "model-requests": (has_script and is_mocked) or self.is_captured,
            "scripted-reply": self._model_followed_script(),
            "real-model": has_script and not is_mocked,
            "prompt": self.prompt_of(turn.attempt) is not None,
            "token-counts": _counts_input(turn.attempt) and _counts_input(turn.token_check),
            "weights": self.weights is not None,
            "engine": turn.attempt.at_engine is not None,
        }
        return frozenset(kind for kind in is_at_hand if is_at_hand[kind])

    def _model_followed_script(self) -> bool:
        turn = self.turn
        if turn.said is None or turn.missed:
            return False
        if not (self.transcript.facts.mocked or self.is_captured):
            return turn.attempt.control == "forced"
        if self.last_model_request is None:
            return False
        return not (self.reply_is_inexpressible or turn.plan.open_ended or turn.ended_early)


@dataclass(frozen=True, slots=True)
class StorageContext:
    """A step that fetches, lists, deletes or cancels what the server has stored."""

    observed: Observed
    histories: Histories
    step: ObservedStorageStep


@dataclass(frozen=True, slots=True)
class ClientContext:
    """A turn of a client that is not turnproof's own."""

    of_server: TurnContext  # the same turn, as the server's checks have it
    sequel: Sequel
    sequels: Mapping[int, Sequel]  # of all turns, by number

    @property
    def turn(self) -> ObservedTurn:
        return self.sequel.turn

    @property
    def is_last(self) -> bool:
        return self.turn.number == max(self.sequels)


def _counts_input(attempt: Attempt | None) -> bool:
    return bool(attempt and attempt.reply.usage and attempt.reply.usage.input)


def own_model_requests(turn: ObservedTurn) -> list[ModelRequest]:
    own, _ = _own_and_side_requests(turn.attempt.model_requests, turn.inputs)
    return own


def _own_and_side_requests(
    requests: Sequence[ModelRequest], inputs: Sequence[Item]
) -> tuple[list[ModelRequest], list[ModelRequest]]:
    """Part a turn's own requests from those made on the side, such as for a title, which only quote its marker.

    A request is the turn's own if it has the newest input. Unless the model accepted such a request, none is set
    aside, because lost input is a fault of its own. A failure that the scenario plans is no refusal.
    """
    if len(requests) < 2 or not inputs:
        return list(requests), []
    own, side = [], []
    for request in requests:
        if request.shown is None or any(equivalent(inputs[-1], item, frozenset()) for item in request.shown.items):
            own.append(request)
        else:
            side.append(request)
    if all(request.refusal for request in own):
        return list(requests), []
    return own, side


def _without_refused_tries(requests: list[ModelRequest], *, has_passes: bool) -> list[ModelRequest]:
    """A gateway may try one form of request and fall back on another, so a refused try alone is no fault.

    A refused last request counts if no request was accepted, or if it may be a later pass of the turn.
    """
    accepted = [request for request in requests if not request.refusal]
    if requests and requests[-1].refusal and (has_passes or not accepted):
        return [*accepted, requests[-1]]
    return accepted


def carries_any_arguments(protocol: Protocol, *, streamed: bool) -> bool:
    """Whether a reply has a call's arguments as text, whole or in deltas, so that they need not be JSON."""
    has_deltas = streamed and "whole-calls" not in protocol.features
    return has_deltas or "text-arguments" in protocol.features


def _ends_with_model(history: Sequence[Item]) -> bool:
    """Whether the model is to go on with a reply that has begun."""
    last = next((item for item in reversed(history) if not is_system(item)), None)
    return last is not None and (from_model(last) or (last.entry or {}).get("role") == "assistant")
