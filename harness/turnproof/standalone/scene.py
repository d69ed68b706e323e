"""What the choice of a check is given: a finding, its traffic, and expressions for the parts of that traffic."""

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
from turnproof.standalone.fragments.messages import messages_reply
from turnproof.standalone.fragments.mistral import mistral_reply
from turnproof.standalone.fragments.reading import answer, documents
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
    "messages": messages_reply,
    "mistral-conversations": mistral_reply,
    "responses": responses_reply,
}


@dataclass(frozen=True, slots=True)
class Check:
    expected: str  # what is right, in a sentence
    test: Apply | Unless  # gives what it got instead, or None
    fits_mock: bool = False  # whether it has to pass on the turn that `mended.py` writes


class Scene:
    def __init__(self, transcript: Transcript, finding: Finding) -> None:
        assert transcript.script
        self.transcript, self.finding, self.case = transcript, finding, transcript.script.case
        self.marker, self.protocol = transcript.script.marker, self.case.protocol.name
        self.observed = observe(transcript)
        self.steps = steps_up_to(finding.turn, transcript, self.observed)
        self.recorded = {step.name: step.recorded for step in self.steps}
        self.last = self.steps[-1].name
        self.histories = Histories(self.observed)

    @property
    def turn(self) -> ObservedTurn:
        if self.finding.turn not in self.observed.turns:
            raise NoScript
        return self.observed.turns[self.finding.turn]

    @property
    def lookup(self) -> ObservedStorageStep | None:
        """The finding's step, if that acts on a stored turn."""
        return next((step for step in self.observed.storage_steps if step.plan.number == self.finding.turn), None)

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

    def sent(self, asked: ModelRequest) -> Apply:
        """A request that the upstream got in the last turn."""
        number = [each is asked for each in self.turn.attempt.model_requests].index(True) + 1
        return Apply(sent_upstream, self.last) if number == 1 else Apply(sent_upstream, self.last, number)

    def views(self) -> Iterator[tuple[ModelView, Apply]]:
        """Each request to the model as the judge has it, and as the script does."""
        for view in self.context.views:
            yield view, self.sent(view.asked)

    def unless_refused(self, test: Apply, *words: str) -> Unless:
        return Unless(Apply(is_refused_by_name, self.last, list(words)), test)

    @property
    def optional_kinds(self) -> list[str]:
        """The kinds of tool, item and part in the last turn that a server may refuse."""
        tools = [tool.kind for tool in self.turn.request.tools if tool.kind != "function"]
        details = self.turn.protocol.kinds.of_items(self.turn.history)
        return sorted({*tools, *(detail.name for detail in details if detail.sort in ("item", "part"))})

    @property
    def played(self) -> Apply | Name:
        """The last turn. If the upstream was called in the recording, it has to be called again."""
        return Apply(require_upstream, self.last) if self.steps[-1].recorded.upstream_requests else self.last

    @property
    def succeeded(self) -> Apply:
        return Apply(require_success, self.played)

    @property
    def events(self) -> Apply:
        """The documents of the last reply."""
        if self.lookup or not (self.turn.reply.failure or self.turn.exchange.ending == "cut"):
            return Apply(answer, self.played)
        return Apply(documents, self.succeeded)

    def items_in(self, events: Apply) -> Apply:
        if self.protocol not in _REPLY_READERS:
            raise NoScript
        return Apply(_REPLY_READERS[self.protocol], events)


Chooser = Callable[[Scene], Iterator[Check]]


def shown(value: Any) -> str:
    return repr(clip(value, 200)) if isinstance(value, str) else quote(value, 200)
