"""From a draft to a scenario document. What the target lacks, or a vendor would refuse, is left out here."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace

from turnproof import protocols
from turnproof.conversation import Result
from turnproof.explore.draft import MODEL_API, Draft, Think, ToolUse, TurnDraft, unique_text
from turnproof.explore.reply import LabelledCall, ReplyWriter, possible_output, served_rounds, uses_in
from turnproof.explore.samples import Sample, samples_of
from turnproof.explore.schemas import tools_of
from turnproof.jsonio import Object, without_none
from turnproof.scenario.entries import EMPTY, UNKNOWN, result_entry, shortest_results

# Each is one pixel.
_USERS_IMAGE = (
    "data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAIAAACQd1PeAAAADElEQVR4nGP4z8AAAAMBAQDJ/pLvAAAAAElFTkSuQmCC"
)
_RESULTS_IMAGE = (
    "data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAIAAACQd1PeAAAADElEQVR4nGNgYPgPAAEDAQAIicLsAAAAAElFTkSuQmCC"
)


def document(draft: Draft) -> Object:
    return _Writer(draft).document()


@dataclass(frozen=True, slots=True)
class _OpenTurn:
    """A written turn that can be continued."""

    number: int
    turn: Object
    calls: Sequence[LabelledCall] = ()

    def id(self) -> str:
        """A turn gets its id when it is first referred to."""
        return str(self.turn.setdefault("id", f"turn-{self.number}"))


class _Writer:
    def __init__(self, draft: Draft) -> None:
        self._draft = draft
        self._api = draft.api
        self._chained = draft.chained and draft.api.has("chaining")
        self._tools = tools_of(_uses_of_client_tools(draft), draft.api)
        self._served_tools = tools_of(_uses_of_served_tools(draft), draft.api)
        self._sample = None if self._served_tools else _first_fitting_sample(draft)
        self._is_restricted = self._sample is not None or _has_reasoning(draft)
        self._inserted_sample: Sample | None = None
        self._has_block = False  # after a block, the turn above is not the latest that is open
        self._open: list[_OpenTurn] = []
        self._turns: list[Object] = []

    def document(self) -> Object:
        draft, api = self._draft, self._api
        for number, step in enumerate(draft.steps, 1):
            self._add_turn(number, step)
        written: Object = {
            "mock": "required",
            "protocols": [api.protocol],
            "modes": ["stream" if draft.stream and api.has("streaming") else "plain"],
            "history": ["chained" if self._chained else "resent"],
            "deliveries": [draft.delivery if draft.stream or api.has(MODEL_API) else "default"],
        }
        if draft.with_ids and not self._chained and api.has("item-ids"):
            written["resend"] = "with-ids"
        if draft.instructions is not None:
            written["instructions"] = "Be brief." + "".join(draft.instructions)
        tools = self._tools
        if self._inserted_sample:
            written |= self._inserted_sample.settings
            tools = self._inserted_sample.tools | tools
        if tools:
            written["tools"] = tools
        if self._served_tools:
            written["servers"] = {"jobs": {"tools": self._served_tools}}
        written["turns"] = [_with_id_first(turn) for turn in self._turns]
        return written

    def _add_turn(self, number: int, step: TurnDraft) -> None:
        if step.flaw == "unknown-parent" and self._chained:
            self._turns.append(
                {"after": UNKNOWN, "user": unique_text("Question", number), "expect": {"rejected": True}}
            )
            return
        parent = self._open[-1 - step.back] if step.back < len(self._open) else None
        after: Object = {}
        if (step.back and self._open) or self._has_block:
            after["after"] = parent.id() if parent else None
        calls = parent.calls if parent else ()
        if self._sample and step.sample is not None and not self._inserted_sample and not calls:
            parent = self._insert_sample(self._sample, number, after)
            after = {}

        results = self._results(number, calls)
        flawed_results = self._with_flaw(results, step)
        if flawed_results is not None:
            inputs = self._inputs(number, step, flawed_results, is_first=parent is None)
            self._turns.append({**after, **inputs, "expect": {"rejected": True}})
            return
        reply = ReplyWriter(step, number, self._api, self._tools, is_restricted=self._is_restricted)
        turn = self._inputs(number, step, results, is_first=parent is None) | reply.turn_keys()
        if "upstream" in turn:  # it leaves nothing to continue
            self._turns.append(after | turn)
        elif step.copies > 1:
            self._turns.append({**after, "concurrently": step.copies, "turns": [turn]})
            self._has_block = True
        else:
            opened = _OpenTurn(number, after | turn, reply.calls)
            self._turns.append(opened.turn)
            self._open.append(opened)
            if step.storage_step and self._chained and self._api.has(step.storage_step):
                self._turns.append({step.storage_step: opened.id()})

    def _insert_sample(self, sample: Sample, number: int, after: Object) -> _OpenTurn:
        turns = [dict(turn) for turn in sample.turns]
        turns[0] |= after
        turns[-1]["id"] = f"sample-{number}"
        self._turns += turns
        self._inserted_sample = sample
        self._open.append(_OpenTurn(number, turns[-1]))
        return self._open[-1]

    def _results(self, number: int, calls: Sequence[LabelledCall]) -> list[Object]:
        places = sorted(range(len(calls)), key=lambda place: calls[place].use.rank)
        return [self._result(number, place, calls[place]) for place in places]

    def _result(self, number: int, place: int, call: LabelledCall) -> Object:
        use = call.use
        images = (_RESULTS_IMAGE,) if use.image and self._api.has("result-images") else ()
        output = unique_text("Result", number, use.result, place)
        if use.whole_result is not None and not images:
            output = use.whole_result
        is_error = use.error and bool(output.strip())  # Anthropic refuses an error without text
        return result_entry(Result("", output, error=is_error, images=images), call.label)

    def _with_flaw(self, results: list[Object], step: TurnDraft) -> list[Object] | None:
        """The results with the step's one flaw in them, or None for a valid turn."""
        if step.flaw is None or not self._api.has(step.flaw):
            return None
        unasked = Result("", "Nobody asked for this.")
        if step.flaw == "unknown-call":
            return [*results, result_entry(unasked, UNKNOWN)]
        if step.flaw == "empty-call":
            return [*results, result_entry(unasked, EMPTY)]
        if step.flaw == "missing-result" and results:
            return results[1:]
        return None

    def _inputs(self, number: int, step: TurnDraft, results: Sequence[Object], *, is_first: bool) -> Object:
        api = self._api
        written: Object = {}
        # A protocol that keeps the instructions of a chain's first turn has no way to change them.
        keeps_instructions = self._chained and "sticky" in protocols.by_name(api.protocol).features
        if step.instructions is not None and not keeps_instructions:
            written["instructions"] = unique_text("Instruction", number, step.instructions)
        if results:
            written["results"] = shortest_results(results)
            if not api.has("result-with-message"):
                return written
        if step.system is not None and (is_first or api.has("system-items")):
            written["system"] = unique_text("Rule", number, step.system)
        if step.developer is not None and api.has("developer"):
            written["developer"] = unique_text("Note", number, step.developer)
        questions = [unique_text("Question", number, pieces, place) for place, pieces in enumerate(step.users)]
        if not (questions or results):
            questions = [unique_text("Question", number)]
        if questions:
            written["user"] = questions[0] if len(questions) == 1 else questions
            if step.image and api.has("images"):
                written["images"] = [_USERS_IMAGE]
        return written


def _with_id_first(turn: Object) -> Object:
    return without_none({"id": turn.get("id")}) | turn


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
