"""A scene is what a check is chosen from: a finding and its traffic.

It has the traffic in two forms: as the judge read it, to decide what to check, and as expressions of the script, to
build the check from.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from turnproof.jsonio import clip, quote
from turnproof.judge.context import TurnContext
from turnproof.judge.expected import Histories
from turnproof.judge.findings import Finding
from turnproof.judge.views import ModelView
from turnproof.standalone.expressions import Apply, Name, NoScript, Unless
from turnproof.standalone.fragments.chat import chat_reply
from turnproof.standalone.fragments.gemini import gemini_reply
from turnproof.standalone.fragments.interactions import interactions_reply
from turnproof.standalone.fragments.messages import messages_reply
from turnproof.standalone.fragments.mistral import mistral_reply
from turnproof.standalone.fragments.reading import documents, successful_documents
from turnproof.standalone.fragments.responses import responses_reply
from turnproof.standalone.fragments.turns import require_success
from turnproof.standalone.fragments.upstream import is_refused_by_name, require_upstream, sent_upstream
from turnproof.standalone.steps import steps_up_to
from turnproof.transcript.model import Transcript
from turnproof.transcript.observing import observe
from turnproof.transcript.turns import ModelRequest, ObservedStorageStep, ObservedTurn
from turnproof.wire import Exchange

_REPLY_READERS = {
    "chat": chat_reply,
    "gemini": gemini_reply,
    "interactions": interactions_reply,
    "messages": messages_reply,
    "mistral-conversations": mistral_reply,
    "responses": responses_reply,
}


@dataclass(frozen=True, slots=True)
class ScriptCheck:
    expected: str  # what is right, in a sentence
    test: Apply | Unless  # gives what it got instead, or None
    try_on_fixed_turn: bool = False  # whether it is taken only if it passes on the turn that `fixed_turn.py` writes


class Scene:
    def __init__(self, transcript: Transcript, finding: Finding) -> None:
        assert transcript.script
        self.transcript = transcript
        self.finding = finding
        self.case = transcript.script.case
        self.marker = transcript.script.marker
        self.protocol = self.case.protocol.name  # the client's
        self.observed = observe(transcript)
        self.histories = Histories(self.observed)
        self.steps = steps_up_to(finding.turn, transcript, self.observed)
        self.recorded = {step.name: step.recorded for step in self.steps}  # the values of the script's variables
        # The finding is in the last step.
        self.turn_variable = self.steps[-1].name
        self.recorded_turn = self.steps[-1].recorded

    @property
    def turn(self) -> ObservedTurn:
        if self.finding.turn not in self.observed.turns:
            raise NoScript
        return self.observed.turns[self.finding.turn]

    @property
    def storage_step(self) -> ObservedStorageStep | None:
        """The finding's step, if that acts on a stored turn."""
        for step in self.observed.storage_steps:
            if step.plan.number == self.finding.turn:
                return step
        return None

    @property
    def is_stream(self) -> bool:
        return not self.storage_step and self.turn.request.stream

    def mentions(self, name: str) -> bool:
        """Whether the finding's message names this tool, field or type."""
        return f"`{name}`" in self.finding.message

    @cached_property
    def context(self) -> TurnContext:
        context = TurnContext(self.transcript, self.observed, self.histories, self.turn)
        if context.side_requests:
            raise NoScript  # the upstream of a script tells requests apart only by their order
        return context

    def name_of(self, exchange: Exchange) -> Name:
        for step in self.steps:
            if step.exchange is exchange:
                return step.name
        raise NoScript

    def upstream_request(self, asked: ModelRequest) -> Apply:
        """The expression for a request that the upstream got in the last turn."""
        first, *later = self.turn.attempt.model_requests
        if asked is first:
            return Apply(sent_upstream, self.turn_variable)
        for number, request in enumerate(later, 2):
            if request is asked:
                return Apply(sent_upstream, self.turn_variable, number)
        raise NoScript

    def views(self) -> Iterator[tuple[ModelView, Apply]]:
        """Each request to the model as the judge has it, and as the script does."""
        for view in self.context.views:
            yield view, self.upstream_request(view.request)

    def unless_refused(self, test: Apply, *words: str) -> Unless:
        """The test also passes if the server refuses the request with an error that has one of these words."""
        return Unless(Apply(is_refused_by_name, self.turn_variable, list(words)), test)

    @property
    def optional_kinds(self) -> list[str]:
        """The kinds of tool, item and part in the last turn that a server may refuse."""
        kinds = {tool.kind for tool in self.turn.request.tools} - {"function"}
        for detail in self.turn.protocol.kinds.of_items(self.turn.history):
            if detail.sort in ("item", "part"):
                kinds.add(detail.name)
        return sorted(kinds)

    @property
    def played_turn(self) -> Apply | Name:
        """The last turn. If the upstream was called in the recording, it has to be called again."""
        if self.recorded_turn.upstream_requests:
            return Apply(require_upstream, self.turn_variable)
        return self.turn_variable

    @property
    def successful_turn(self) -> Apply:
        return Apply(require_success, self.played_turn)

    @property
    def events(self) -> Apply:
        """The JSON of the last reply: the events of a stream, or a list with the one body of a plain reply."""
        if self.storage_step or not (self.turn.reply.failure or self.turn.exchange.ending == "cut"):
            return Apply(successful_documents, self.played_turn)
        return Apply(documents, self.successful_turn)

    def items_in(self, events: Apply) -> Apply:
        if self.protocol not in _REPLY_READERS:
            raise NoScript
        return Apply(_REPLY_READERS[self.protocol], events)


Chooser = Callable[[Scene], Iterator[ScriptCheck]]


def quoted(value: Any) -> str:
    return repr(clip(value, 200)) if isinstance(value, str) else quote(value, 200)
