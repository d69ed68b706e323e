"""The model's side of a drafted turn: its items, its calls to an MCP server, and the options that it obeys."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import count
from string import ascii_lowercase

from turnproof import jsonio
from turnproof.conversation import Call, Item, Message, Options, Reasoning, Tool, ToolChoice
from turnproof.explore.draft import MODEL_API, Argument, Say, TargetApi, Think, ToolUse, TurnDraft, unique_text
from turnproof.explore.schemas import arguments_of
from turnproof.jsonio import Object
from turnproof.scenario.model import SIGNED, Pass, ToolRun, Turn, Upstream

SERVER = "jobs"  # the label of the MCP server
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


class DraftedReply:
    def __init__(
        self, step: TurnDraft, number: int, api: TargetApi, tools: Mapping[str, Tool], *, is_restricted: bool
    ) -> None:
        """`is_restricted`: the conversation has reasoning or a vendor's own tool, which go with few options."""
        self._step = step
        self._number = number
        self._api = api
        self._tools = tools
        self._is_restricted = is_restricted
        self._items = possible_output(step, api)
        self._rounds = served_rounds(step, api)
        self.calls = self._labelled_calls()

    def put_into(self, turn: Turn) -> Turn:
        output = self._output()
        passes = (*self._served_passes(), Pass(output))
        return replace(turn, options=self._options(), output=output, passes=passes, upstream=self._upstream())

    def _labelled_calls(self) -> list[LabelledCall]:
        uses = uses_in(self._items)
        times_called = Counter(use.tool for use in uses)
        calls = []
        for place, use in enumerate(uses):
            label = use.tool if times_called[use.tool] == 1 else f"call-{self._number}{ascii_lowercase[place]}"
            calls.append(LabelledCall(label, use))
        return calls

    def _output(self) -> tuple[Item, ...]:
        output: list[Item] = []
        seen: Counter[type] = Counter()
        for position, item in enumerate(self._items, 1):
            place = seen[type(item)]  # among the items of its kind
            seen[type(item)] += 1
            if isinstance(item, Say):
                output.append(self._message(item, place, is_last=position == len(self._items)))
            elif isinstance(item, Think):
                output.append(self._reasoning(item, place))
            else:
                output.append(self._call(self.calls[place], place))
        return tuple(output)

    def _message(self, say: Say, place: int, *, is_last: bool) -> Message:
        message = Message("assistant", unique_text("Answer", self._number, say.pieces, place))
        if not (say.phased and self._api.has("phase")):
            return message
        return replace(message, phase="final_answer" if is_last and not self.calls else "commentary")

    def _reasoning(self, think: Think, place: int) -> Reasoning:
        if think.encrypted and self._api.has("signatures"):
            return Reasoning("", SIGNED)
        return Reasoning(unique_text("Thought", self._number, think.pieces, place), SIGNED)

    def _call(self, call: LabelledCall, place: int) -> Call:
        values = _argument_values(call.use)
        if self._tools[call.use.tool].kind == "function":
            return Call(call.label, call.use.tool, jsonio.write(values))
        texts = tuple(value for value in values.values() if isinstance(value, str))
        return Call(call.label, call.use.tool, unique_text("Input", self._number, texts, place), custom=True)

    def _served_passes(self) -> list[Pass]:
        places = count()
        passes = []
        for uses in self._rounds:
            passes.append(Pass(runs=tuple(self._run(use, next(places)) for use in uses)))
        return passes

    def _run(self, use: ToolUse, place: int) -> ToolRun:
        call = Call(use.tool, use.tool, jsonio.write(_argument_values(use)))
        return ToolRun(call, SERVER, output=unique_text("Finding", self._number, use.result, place), error=use.error)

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
        are_functions = all(self._tools[name].kind == "function" for name in names)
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

    def _upstream(self) -> Upstream:
        trouble = self._step.upstream
        if trouble is None or (trouble == "token-limit" and not self._api.has("stop-reasons")):
            return Upstream()
        if trouble not in ("error", "token-limit") and not self._api.has(MODEL_API):
            trouble = "gives-up"
        if isinstance(trouble, int):
            return Upstream(status=trouble)
        return Upstream(fault=trouble, where="arguments" if self.calls else "text")


def _argument_values(use: ToolUse) -> Object:
    return {name: argument.value for name, argument in arguments_of(use).items()}
