"""From a draft to a scenario document. What the lane lacks, or a vendor would refuse, is left out here."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import count
from string import ascii_lowercase

from turnproof import protocols
from turnproof.explore.draft import MODEL_API, Argument, Draft, Lane, Pieces, Say, Step, Think, Use
from turnproof.explore.samples import Sample, samples_of
from turnproof.explore.schemas import arguments_of, tools_of
from turnproof.jsonio import Json, Object, without_none

_IMAGES = (  # one pixel each: for a user message, and for a result
    "data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAIAAACQd1PeAAAADElEQVR4nGP4z8AAAAMBAQDJ/pLvAAAAAElFTkSuQmCC",
    "data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAIAAACQd1PeAAAADElEQVR4nGNgYPgPAAEDAQAIicLsAAAAAElFTkSuQmCC",
)


@dataclass(frozen=True, slots=True)
class _Written:
    """A turn that can be continued."""

    number: int
    turn: Object
    calls: Sequence[tuple[str, Use]]  # each with the name by which its result refers to it


def document(draft: Draft) -> Object:
    return _Writer(draft).document()


def _text(start: str, number: int, pieces: Pieces, place: int = 0) -> str:
    """No text is part of another, so that each finding names one item."""
    return f"{start} {number}{ascii_lowercase[place] if place else ''}.{''.join(pieces)}"


def _uses(step: Step) -> list[Use]:
    return [item for item in step.output if isinstance(item, Use)]


def _without_fixed_values(use: Use) -> Use:
    """The copies of a turn put their number into an argument, which `enum` or `const` would not allow."""
    return replace(use, arguments=tuple(replace(argument, form="typed") for argument in use.arguments))


def _served(step: Step, lane: Lane) -> list[list[Use]]:
    """The calls to an MCP server in each pass. Its tools take JSON, and share no name with the client's."""
    is_possible = lane.has("mcp") and step.upstream is None and step.copies == 1
    most = None if lane.has("parallel-calls") else 1
    passes = step.served if is_possible else ()
    tickets = count(1)  # so that no two calls are alike

    def served(use: Use) -> Use:
        arguments = (*use.arguments, Argument("ticket", next(tickets)))
        return replace(use, tool=f"run_{use.tool}"[:40], kind="function", arguments=arguments)

    return [[served(use) for use in uses[:most]] for uses in passes if uses]


def _sample(draft: Draft) -> Sample | None:
    samples = samples_of(draft.lane.protocol)
    chosen = (samples[step.sample % len(samples)] for step in draft.steps if step.sample is not None and samples)
    return next((sample for sample in chosen if draft.lane.has(*sample.features)), None)


class _Writer:
    def __init__(self, draft: Draft) -> None:
        self._draft, self._lane = draft, draft.lane
        self._chained = draft.chained and self._lane.has("chaining")
        spare = [Use("spare")] if draft.spare_tool else []
        uses = (use if step.copies == 1 else _without_fixed_values(use) for step in draft.steps for use in _uses(step))
        self._tools = tools_of([*uses, *spare], self._lane)
        served = [use for step in draft.steps for uses in _served(step, self._lane) for use in uses]
        self._served_tools = tools_of(served, self._lane)
        # The vendors' own tools, like reasoning, go with few options.
        self._sample = None if served else _sample(draft)
        thinks = any(isinstance(item, Think) for step in draft.steps for item in self._items(step))
        self._is_restricted = thinks or self._sample is not None
        self._used_sample: Sample | None = None
        self._has_block = False  # after which the turn above is no longer the latest that is open
        self._open: list[_Written] = []
        self._turns: list[Object] = []

    def document(self) -> Object:
        draft, lane = self._draft, self._lane
        for number, step in enumerate(draft.steps, 1):
            self._step(number, step)
        fields = {
            "mock": "required",
            "protocols": [lane.protocol],
            "modes": ["stream" if draft.stream and lane.has("streaming") else "plain"],
            "history": ["chained" if self._chained else "resent"],
            "deliveries": [draft.delivery if draft.stream or self._lane.has(MODEL_API) else "default"],
            "resend": "with-ids" if draft.with_ids and not self._chained and lane.has("item-ids") else None,
            "instructions": None if draft.instructions is None else "Be brief." + "".join(draft.instructions),
            **(self._used_sample.settings if self._used_sample else {}),
            "tools": (self._used_sample.tools if self._used_sample else {}) | self._tools or None,
            "servers": {"jobs": {"tools": self._served_tools}} if self._served_tools else None,
            "turns": [without_none({"id": turn.get("id")}) | turn for turn in self._turns],
        }
        return without_none(fields)

    def _step(self, number: int, step: Step) -> None:
        parent = self._open[-1 - step.back] if step.back < len(self._open) else None
        turn: Object = {}
        if step.flaw == "unknown-parent" and self._chained:
            self._turns.append({"after": {"unknown": True}, "user": _text("Question", number, ())})
            self._turns[-1]["expect"] = {"rejected": True}
            return
        if (step.back and self._open) or self._has_block:
            turn["after"] = parent and parent.turn.setdefault("id", f"turn-{parent.number}")
        if self._sample and step.sample is not None and not (self._used_sample or (parent and parent.calls)):
            parent, turn = self._insert(self._sample, number, turn), {}
        results = self._results(number, parent.calls if parent else ())
        flawed = _flawed(results, step) if self._lane.has(step.flaw or "") else None
        turn |= self._inputs(number, step, results if flawed is None else flawed, first=parent is None)
        self._turns.append(turn)
        if flawed is not None:
            turn["expect"] = {"rejected": True}
            return
        items = self._items(step)
        calls = _labelled(number, [item for item in items if isinstance(item, Use)])
        upstream = self._upstream(step)
        turn |= without_none({"request": self._request(step, items) or None})
        turn |= without_none({"rounds": self._rounds(number, step) or None})
        turn |= without_none({"model": list(self._output(number, items, calls)), "upstream": upstream})
        if step.copies > 1 and upstream is None:
            place = {"after": turn.pop("after")} if "after" in turn else {}
            self._turns[-1], self._has_block = {**place, "concurrently": step.copies, "turns": [turn]}, True
        elif upstream is None:
            self._open.append(_Written(number, turn, calls))
            if step.storage_step and self._chained and self._lane.has(step.storage_step):
                self._turns.append({step.storage_step: turn.setdefault("id", f"turn-{number}")})

    def _insert(self, sample: Sample, number: int, place: Object) -> _Written:
        first, *rest = map(dict, sample.turns)
        self._turns += [first | place, *rest]
        self._turns[-1]["id"] = f"sample-{number}"
        self._used_sample = sample
        self._open.append(_Written(number, self._turns[-1], ()))
        return self._open[-1]

    def _rounds(self, number: int, step: Step) -> list[list[Object]]:
        places = count()
        return [[_served_call(number, next(places), use) for use in uses] for uses in _served(step, self._lane)]

    def _results(self, number: int, calls: Sequence[tuple[str, Use]]) -> list[Object]:
        results = []
        for place, (label, use) in sorted(enumerate(calls), key=lambda entry: entry[1][1].rank):
            image = use.image and self._lane.has("result-images")
            whole = None if image else use.whole_result
            output = _text("Result", number, use.result, place) if whole is None else whole
            error = use.error and bool(output.strip())  # Anthropic refuses an error without text
            fields = {"call": label, "output": output, "error": error or None}
            results.append(without_none({**fields, "images": [_IMAGES[1]] if image else None}))
        return results

    def _inputs(self, number: int, step: Step, results: Sequence[Object], *, first: bool) -> Object:
        lane = self._lane
        speaks = not results or lane.has("result-with-message")
        users = [_text("Question", number, pieces, place) for place, pieces in enumerate(step.users) if speaks]
        users = users or ([] if results else [_text("Question", number, ())])
        short = all(len(result) == 2 and isinstance(result["call"], str) for result in results)
        # A protocol that keeps the instructions of a chain's first turn has no way to change them.
        sticky = self._chained and "sticky" in protocols.by_name(lane.protocol).features

        def told(start: str, pieces: Pieces | None, possible: bool) -> str | None:
            return _text(start, number, pieces) if possible and pieces is not None else None

        fields = {
            "instructions": told("Instruction", step.instructions, not sticky),
            "results": ({result["call"]: result["output"] for result in results} if short else results) or None,
            "system": told("Rule", step.system, speaks and (first or lane.has("system-items"))),
            "developer": told("Note", step.developer, speaks and lane.has("developer")),
            "user": users[0] if len(users) == 1 else users or None,
            "images": [_IMAGES[0]] if step.image and users and lane.has("images") else None,
        }
        return without_none(fields)

    def _items(self, step: Step) -> list[Say | Think | Use]:
        spare_calls = [] if self._lane.has("parallel-calls") else _uses(step)[1:]
        items = [
            item
            for item in step.output
            if not any(item is call for call in spare_calls)
            if self._lane.has("reasoning") or not isinstance(item, Think)
        ]
        # OpenAI refuses reasoning that no item follows.
        return items if items and not isinstance(items[-1], Think) else [*items, Say()]

    def _output(
        self, number: int, items: Sequence[Say | Think | Use], calls: Sequence[tuple[str, Use]]
    ) -> Iterator[Object]:
        labels = (label for label, _ in calls)
        for position, item in enumerate(items):
            place = sum(type(earlier) is type(item) for earlier in items[:position])
            if isinstance(item, Say):
                phase = "commentary" if calls or position < len(items) - 1 else "final_answer"
                phased = {"phase": phase} if item.phased and self._lane.has("phase") else {}
                yield {"say": _text("Answer", number, item.pieces, place), **phased}
            elif isinstance(item, Think):
                hidden = {"encrypted": True} if item.encrypted and self._lane.has("signatures") else {}
                yield {"think": _text("Thought", number, item.pieces, place), **hidden}
            else:
                label = next(labels)
                values = {name: argument.value for name, argument in arguments_of(item).items()}
                given: Object = {"arguments": values or None}
                if self._tools[item.tool].get("type") == "custom":
                    texts = tuple(value for value in values.values() if isinstance(value, str))
                    given = {"raw_arguments": _text("Input", number, texts, place)}
                yield without_none({"call": item.tool, "as": None if label == item.tool else label, **given})

    def _request(self, step: Step, items: Sequence[Say | Think | Use]) -> Object:
        lane, calls = self._lane, sum(isinstance(item, Use) for item in items)
        served = _served(step, lane)
        flagged = self._tools and lane.has("parallel-flag") and (step.parallel or max([calls, *map(len, served)]) < 2)
        fields = {
            "store": step.store if lane.has("store") else None,
            "tool_choice": self._choice(step, items) if self._tools and not served else None,
            "parallel_tool_calls": step.parallel if flagged else None,
            "max_output_tokens": step.max_output_tokens,
        }
        # Reasoning models take no sampling options.
        return without_none(fields) | dict([step.sampling] if step.sampling and not self._is_restricted else [])

    def _choice(self, step: Step, items: Sequence[Say | Think | Use]) -> Json:
        """The step's `tool_choice`, if the model's reply obeys it."""
        names = [item.tool for item in items if isinstance(item, Use)]
        # Anthropic forces no call while the model reasons, and a forced call comes without text.
        forced = len(names) == len(items) and not self._is_restricted
        functions = all("type" not in self._tools[name] for name in names)
        match step.choice if self._lane.has("tool-choice") else None:
            case "auto":
                return "auto"
            case "none" if not names and self._lane.has("choice-none"):
                return "none"
            case "required" if forced and self._lane.has("choice-required"):
                return "required"
            case "named" if forced and functions and len(names) == 1 and self._lane.has("named-choice"):
                return {"name": names[0]}
            case "allowed" if names and functions and self._lane.has("allowed-tools"):
                return {"allow": list(dict.fromkeys(names))}
        return None

    def _upstream(self, step: Step) -> Object | None:
        if step.upstream is None or (step.upstream == "token-limit" and not self._lane.has("stop-reasons")):
            return None
        if step.upstream not in ("error", "token-limit") and not self._lane.has(MODEL_API):
            return {"fault": "gives-up"}
        return {"status" if isinstance(step.upstream, int) else "fault": step.upstream}


def _served_call(number: int, place: int, use: Use) -> Object:
    values = {name: argument.value for name, argument in arguments_of(use).items()}
    returns = _text("Finding", number, use.result, place)
    return without_none({"call": use.tool, "arguments": values or None, "returns": returns, "error": use.error or None})


def _labelled(number: int, uses: Sequence[Use]) -> list[tuple[str, Use]]:
    names = [use.tool for use in uses]
    return [
        (use.tool if names.count(use.tool) == 1 else f"call-{number}{ascii_lowercase[place]}", use)
        for place, use in enumerate(uses)
    ]


def _flawed(results: Sequence[Object], step: Step) -> list[Object] | None:
    """The results with the step's one flaw in them, or None for a valid turn."""
    if step.flaw in ("unknown-call", "empty-call"):
        return [*results, {"call": {step.flaw.removesuffix("-call"): True}, "output": "Nobody asked for this."}]
    return list(results[1:]) if step.flaw == "missing-result" and results else None
