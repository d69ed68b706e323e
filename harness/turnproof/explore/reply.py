"""The model's side of a drafted turn: its items, its calls to an MCP server, and the options that it obeys."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import count
from string import ascii_lowercase

from turnproof.conversation import Options, ToolChoice
from turnproof.explore.draft import MODEL_API, Argument, Say, TargetApi, Think, ToolUse, TurnDraft, unique_text
from turnproof.explore.schemas import arguments_of
from turnproof.jsonio import Object
from turnproof.scenario.entries import request_entry

Output = Sequence[Say | Think | ToolUse]


@dataclass(frozen=True, slots=True)
class LabelledCall:
    label: str  # by which its result refers to it
    use: ToolUse


def uses_in(items: Output) -> list[ToolUse]:
    return [item for item in items if isinstance(item, ToolUse)]


def possible_output(step: TurnDraft, api: TargetApi) -> Output:
    items: list[Say | Think | ToolUse] = []
    for item in step.output:
        if isinstance(item, Think) and not api.has("reasoning"):
            continue
        if isinstance(item, ToolUse) and uses_in(items) and not api.has("parallel-calls"):
            continue
        items.append(item)
    if not items or isinstance(items[-1], Think):  # OpenAI refuses reasoning that no item follows
        items.append(Say())
    return items


def served_rounds(step: TurnDraft, api: TargetApi) -> list[list[ToolUse]]:
    """The calls to an MCP server in each pass. Its tools take JSON, and share no name with the client's."""
    if not api.has("mcp") or step.upstream is not None or step.copies > 1:
        return []
    tickets = count(1)  # so that no two calls are alike
    rounds = []
    for uses in step.served:
        served = []
        for use in uses if api.has("parallel-calls") else uses[:1]:
            arguments = (*use.arguments, Argument("ticket", next(tickets)))
            served.append(replace(use, tool=f"run_{use.tool}"[:40], kind="function", arguments=arguments))
        if served:
            rounds.append(served)
    return rounds


class ReplyWriter:
    def __init__(self, step: TurnDraft, number: int, api: TargetApi, tools: Object, *, is_restricted: bool) -> None:
        """`is_restricted`: the conversation has reasoning or a vendor's own tool, which go with few options."""
        self._step = step
        self._number = number
        self._api = api
        self._tools = tools
        self._is_restricted = is_restricted
        self._items = possible_output(step, api)
        self._rounds = served_rounds(step, api)
        self.calls = self._labelled_calls()

    def turn_keys(self) -> Object:
        keys = {
            "request": request_entry(self._options()),
            "rounds": self._written_rounds(),
            "model": self._written_output(),
            "upstream": self._upstream(),
        }
        return {key: value for key, value in keys.items() if value}

    def _labelled_calls(self) -> list[LabelledCall]:
        uses = uses_in(self._items)
        times_called = Counter(use.tool for use in uses)
        calls = []
        for place, use in enumerate(uses):
            label = use.tool if times_called[use.tool] == 1 else f"call-{self._number}{ascii_lowercase[place]}"
            calls.append(LabelledCall(label, use))
        return calls

    def _written_output(self) -> list[Object]:
        written = []
        seen: Counter[type] = Counter()
        for position, item in enumerate(self._items, 1):
            place = seen[type(item)]  # among the items of its kind
            seen[type(item)] += 1
            if isinstance(item, Say):
                written.append(self._say(item, place, is_last=position == len(self._items)))
            elif isinstance(item, Think):
                written.append(self._think(item, place))
            else:
                written.append(self._call(self.calls[place], place))
        return written

    def _say(self, say: Say, place: int, *, is_last: bool) -> Object:
        entry = {"say": unique_text("Answer", self._number, say.pieces, place)}
        if say.phased and self._api.has("phase"):
            entry["phase"] = "final_answer" if is_last and not self.calls else "commentary"
        return entry

    def _think(self, think: Think, place: int) -> Object:
        entry: Object = {"think": unique_text("Thought", self._number, think.pieces, place)}
        if think.encrypted and self._api.has("signatures"):
            entry["encrypted"] = True
        return entry

    def _call(self, call: LabelledCall, place: int) -> Object:
        entry: Object = {"call": call.use.tool}
        if call.label != call.use.tool:
            entry["as"] = call.label
        values = _argument_values(call.use)
        if self._tools[call.use.tool].get("type") == "custom":
            texts = tuple(value for value in values.values() if isinstance(value, str))
            entry["raw_arguments"] = unique_text("Input", self._number, texts, place)
        elif values:
            entry["arguments"] = values
        return entry

    def _written_rounds(self) -> list[list[Object]]:
        places = count()
        written = []
        for uses in self._rounds:
            written.append([self._served_call(use, next(places)) for use in uses])
        return written

    def _served_call(self, use: ToolUse, place: int) -> Object:
        returns = unique_text("Finding", self._number, use.result, place)
        entry: Object = {"call": use.tool, "arguments": _argument_values(use), "returns": returns}
        if use.error:
            entry["error"] = True
        return entry

    def _options(self) -> Options:
        step, api = self._step, self._api
        options = Options(max_output_tokens=step.max_output_tokens)
        if api.has("store"):
            options = replace(options, store=step.store)
        if self._tools and not self._rounds and api.has("tool-choice"):
            options = replace(options, tool_choice=self._obeyed_choice())
        calls_in_parallel = len(self.calls) > 1 or any(len(calls) > 1 for calls in self._rounds)
        if self._tools and api.has("parallel-flag") and (step.parallel or not calls_in_parallel):
            options = replace(options, parallel_tool_calls=step.parallel)
        if not self._is_restricted:  # reasoning models take no sampling options
            match step.sampling:
                case ("temperature", value):
                    options = replace(options, temperature=value)
                case ("top_p", value):
                    options = replace(options, top_p=value)
        return options

    def _obeyed_choice(self) -> ToolChoice | None:
        """The drafted `tool_choice`, if the model's reply obeys it."""
        api = self._api
        names = [call.use.tool for call in self.calls]
        # Anthropic forces no call while the model reasons, and a forced call comes without text.
        may_be_forced = len(names) == len(self._items) and not self._is_restricted
        are_functions = all("type" not in self._tools[name] for name in names)
        match self._step.choice:
            case "auto":
                return ToolChoice("auto")
            case "none" if not names and api.has("choice-none"):
                return ToolChoice("none")
            case "required" if may_be_forced and api.has("choice-required"):
                return ToolChoice("required")
            case "named" if may_be_forced and are_functions and len(names) == 1 and api.has("named-choice"):
                return ToolChoice("named", (names[0],))
            case "allowed" if names and are_functions and api.has("allowed-tools"):
                return ToolChoice("auto", tuple(dict.fromkeys(names)))
        return None

    def _upstream(self) -> Object | None:
        trouble = self._step.upstream
        if trouble is None or (trouble == "token-limit" and not self._api.has("stop-reasons")):
            return None
        if trouble not in ("error", "token-limit") and not self._api.has(MODEL_API):
            return {"fault": "gives-up"}
        if isinstance(trouble, int):
            return {"status": trouble}
        return {"fault": trouble}


def _argument_values(use: ToolUse) -> Object:
    return {name: argument.value for name, argument in arguments_of(use).items()}
