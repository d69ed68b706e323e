"""From a draft to a scenario document. What the target lacks, or a vendor would refuse, is left out here."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import count

from turnproof import protocols
from turnproof.conversation import Item, Message, Result
from turnproof.explore.draft import MODEL_API, Draft, Think, ToolUse, TurnDraft, unique_text
from turnproof.explore.reply import SERVER, DraftedReply, LabelledCall, possible_output, served_rounds, uses_in
from turnproof.explore.samples import Sample, samples_of
from turnproof.explore.schemas import tools_of
from turnproof.jsonio import Object
from turnproof.protocols.tool_servers import ToolServer
from turnproof.scenario.entries import Heading, TurnsWriter, heading_entry
from turnproof.scenario.model import UNKNOWN_CALL, Expect, StorageStep, Turn

_REJECTED = Expect(rejected=True)
# Each is one pixel.
_USERS_IMAGE = (
    "data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAIAAACQd1PeAAAADElEQVR4nGP4z8AAAAMBAQDJ/pLvAAAAAElFTkSuQmCC"
)
_RESULTS_IMAGE = (
    "data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAIAAACQd1PeAAAADElEQVR4nGNgYPgPAAEDAQAIicLsAAAAAElFTkSuQmCC"
)


def document(draft: Draft) -> Object:
    return _DraftWriter(draft).document()


@dataclass(frozen=True, slots=True)
class _OpenTurn:
    """A written turn that can be continued."""

    number: int
    calls: Sequence[LabelledCall] = ()


class _DraftWriter:
    def __init__(self, draft: Draft) -> None:
        self._draft = draft
        self._api = draft.api
        self._chained = draft.chained and draft.api.has("chaining")
        self._tools = tools_of(_uses_of_client_tools(draft), draft.api)
        self._served_tools = tools_of(_uses_of_served_tools(draft), draft.api)
        self._sample = None if self._served_tools else _first_fitting_sample(draft)
        self._is_restricted = self._sample is not None or _has_reasoning(draft)
        self._inserted_sample: Sample | None = None
        self._open: list[_OpenTurn] = []
        self._turn_numbers = count(1)  # a sample takes one too, so these differ from the numbers in the texts
        self._turns = TurnsWriter()

    def document(self) -> Object:
        for number, step in enumerate(self._draft.steps, 1):
            self._add_step(number, step)
        return heading_entry(self._heading()) | self._turns.entry()

    def _heading(self) -> Heading:
        draft, api = self._draft, self._api
        heading = Heading(
            mock="required",
            protocols=[api.protocol],
            modes=["stream" if draft.stream and api.has("streaming") else "plain"],
            history=["chained" if self._chained else "resent"],
            deliveries=[draft.delivery if draft.stream or api.has(MODEL_API) else "default"],
            tools=list(self._tools.values()),
        )
        if draft.with_ids and not self._chained and api.has("item-ids"):
            heading = replace(heading, resend="with-ids")
        if draft.instructions is not None:
            heading = replace(heading, instructions="Be brief." + "".join(draft.instructions))
        if self._served_tools:
            heading = replace(heading, servers=[ToolServer(SERVER, tuple(self._served_tools.values()))])
        if sample := self._inserted_sample:
            tools = sample.tools | self._tools
            heading = replace(heading, tools=list(tools.values()), raw=sample.raw, headers=sample.headers)
        return heading

    def _add_step(self, number: int, step: TurnDraft) -> None:
        if step.flaw == "unknown-parent" and self._chained:
            question = Message("user", unique_text("Question", number))
            self._turns.add(Turn(next(self._turn_numbers), inputs=(question,), flaw="unknown-parent", expect=_REJECTED))
            return
        parent = self._open[-1 - step.back] if step.back < len(self._open) else None
        calls = parent.calls if parent else ()
        if self._sample and step.sample is not None and not self._inserted_sample and not calls:
            parent = self._insert_sample(self._sample, parent)

        results = self._results(number, calls)
        flawed_results = self._with_flaw(results, step)
        if flawed_results is not None:
            turn = self._clients_side(number, step, parent, flawed_results)
            self._turns.add(replace(turn, expect=_REJECTED))
            return
        reply = DraftedReply(step, number, self._api, self._tools, is_restricted=self._is_restricted)
        turn = reply.put_into(self._clients_side(number, step, parent, results))
        if turn.dead_end:
            self._turns.add(turn)
        elif step.copies > 1:
            self._turns.add_concurrently(turn, step.copies)
        else:
            self._turns.add(turn)
            self._open.append(_OpenTurn(turn.number, reply.calls))
            if step.storage_step and self._chained and self._api.has(step.storage_step):
                lookup = StorageStep(next(self._turn_numbers), line=0, action=step.storage_step, of=turn.number)
                self._turns.add(lookup)

    def _insert_sample(self, sample: Sample, parent: _OpenTurn | None) -> _OpenTurn:
        last = _OpenTurn(next(self._turn_numbers))
        self._turns.add_copied(sample.turns, number=last.number, parent=parent.number if parent else None)
        self._inserted_sample = sample
        self._open.append(last)
        return last

    def _results(self, number: int, calls: Sequence[LabelledCall]) -> list[Result]:
        places = sorted(range(len(calls)), key=lambda place: calls[place].use.rank)
        return [self._result(number, place, calls[place]) for place in places]

    def _result(self, number: int, place: int, call: LabelledCall) -> Result:
        use = call.use
        images = (_RESULTS_IMAGE,) if use.image and self._api.has("result-images") else ()
        output = unique_text("Result", number, use.result, place)
        if use.whole_result is not None and not images:
            output = use.whole_result
        is_error = use.error and bool(output.strip())  # Anthropic refuses an error without text
        return Result(call.label, output, error=is_error, images=images)

    def _with_flaw(self, results: list[Result], step: TurnDraft) -> list[Result] | None:
        """The results with the step's one flaw in them, or None for a valid turn."""
        if step.flaw is None or not self._api.has(step.flaw):
            return None
        if step.flaw == "unknown-call":
            return [*results, Result(UNKNOWN_CALL, "Nobody asked for this.")]
        if step.flaw == "empty-call":
            return [*results, Result("", "Nobody asked for this.")]
        if step.flaw == "missing-result" and results:
            return results[1:]
        return None

    def _clients_side(self, number: int, step: TurnDraft, parent: _OpenTurn | None, results: Sequence[Result]) -> Turn:
        inputs: list[Item] = list(results)
        if not results or self._api.has("result-with-message"):
            inputs += self._messages(number, step, is_first=parent is None, needs_question=not results)
        turn = Turn(next(self._turn_numbers), parent=parent.number if parent else None, inputs=tuple(inputs))
        # A protocol that keeps the instructions of a chain's first turn has no way to change them.
        keeps_instructions = self._chained and "sticky" in protocols.by_name(self._api.protocol).features
        if step.instructions is None or keeps_instructions:
            return turn
        return replace(turn, instructions=unique_text("Instruction", number, step.instructions))

    def _messages(self, number: int, step: TurnDraft, *, is_first: bool, needs_question: bool) -> list[Message]:
        api = self._api
        messages = []
        if step.system is not None and (is_first or api.has("system-items")):
            messages.append(Message("system", unique_text("Rule", number, step.system)))
        if step.developer is not None and api.has("developer"):
            messages.append(Message("developer", unique_text("Note", number, step.developer)))
        questions = [unique_text("Question", number, pieces, place) for place, pieces in enumerate(step.users)]
        if needs_question and not questions:
            questions = [unique_text("Question", number)]
        messages += [Message("user", question) for question in questions]
        if questions and step.image and api.has("images"):
            messages[-1] = replace(messages[-1], images=(_USERS_IMAGE,))
        return messages


def _uses_of_client_tools(draft: Draft) -> list[ToolUse]:
    uses = []
    for step in draft.steps:
        for use in uses_in(step.output):
            uses.append(use if step.copies == 1 else _without_fixed_values(use))
    if draft.spare_tool:
        uses.append(ToolUse("spare"))
    return uses


def _without_fixed_values(use: ToolUse) -> ToolUse:
    """The copies of a turn put their number into an argument, which `enum` or `const` would not allow."""
    return replace(use, arguments=tuple(replace(argument, form="typed") for argument in use.arguments))


def _uses_of_served_tools(draft: Draft) -> list[ToolUse]:
    uses = []
    for step in draft.steps:
        for served in served_rounds(step, draft.api):
            uses += served
    return uses


def _has_reasoning(draft: Draft) -> bool:
    for step in draft.steps:
        if any(isinstance(item, Think) for item in possible_output(step, draft.api)):
            return True
    return False


def _first_fitting_sample(draft: Draft) -> Sample | None:
    samples = samples_of(draft.api.protocol)
    for step in draft.steps:
        if samples and step.sample is not None:
            sample = samples[step.sample % len(samples)]
            if draft.api.has(*sample.features):
                return sample
    return None
