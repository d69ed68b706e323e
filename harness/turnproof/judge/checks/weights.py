"""Whether the tools and each part of the history reached a real model, by their weight in input tokens."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from turnproof.conversation import Call, Item, Reasoning, Tool, ToolChoice, kind_of, words_of
from turnproof.jsonio import quote
from turnproof.judge.alterations import PART_MISSING
from turnproof.judge.checks.base import check
from turnproof.judge.context import TurnContext
from turnproof.judge.evidence import describe, item_lines
from turnproof.protocols.base import Breach
from turnproof.transcript.turns import Attempt, ObservedTurn
from turnproof.transcript.weighing import Missing

_FREE_CHOICES = (None, ToolChoice("auto"))


@check(
    "history.item-lost",
    "history.item-altered",
    "history.reasoning-dropped",
    "request.tool-lost",
    "request.tool-altered",
    needs=["weights"],
    unless="model-requests",
    when=["answered"],
)
def parts_have_weight(context: TurnContext) -> Iterator[Breach]:
    weights = context.weights
    assert weights
    request = weights.request
    for missing in weights.missing:
        index = missing.part.index
        if missing.part.kind == "instructions":
            lines = (f"- system    {quote(request.instructions)}", *missing.lines)
            yield _lost_or_cut(missing, "the instructions", lines, origin=None)
        elif missing.part.kind == "tool" and index < len(request.tools):
            yield from _missing_tool(missing, request.tools[index], context)
        elif index < len(request.items) and kind_of(request.items[index]) == missing.part.kind:
            yield _missing_item(missing, request.items, context.turn)


def _missing_item(missing: Missing, weighed: Sequence[Item], turn: ObservedTurn) -> Breach:
    item = weighed[missing.part.index]
    origin = _origin_of(item, turn)
    what = describe(item, origin) if origin else f"{missing.part.noun} that the scenario has after turn {turn.number}"
    tools_by_call_id = {call.call_id: call.name for call in weighed if isinstance(call, Call)}
    (line,) = item_lines([item], tools_by_call_id)
    lines = (f"- {line}", *missing.lines)
    if isinstance(item, Reasoning):
        message = f"The model was not shown {what}, although its tool loop goes on."
        return Breach("history.reasoning-dropped", message, lines, "reasoning", origin=origin)
    return _lost_or_cut(missing, what, lines, origin)


def _lost_or_cut(missing: Missing, what: str, lines: tuple[str, ...], origin: int | None) -> Breach:
    kind = missing.part.kind
    if missing.how == "cut":
        message = f"The model was shown only a part of {what}."
        return Breach("history.item-altered", message, lines, kind, change=PART_MISSING, origin=origin)
    content = "its arguments" if kind == "call" else "its text"
    message = f"The model was not shown {what}, or not all of {content}."
    return Breach("history.item-lost", message, lines, kind, origin=origin)


def _origin_of(item: Item, turn: ObservedTurn) -> int | None:
    """None for an item that only the scenario has, which is weighed where the model has left the script."""
    for other, origin in zip(turn.history, turn.origins, strict=True):
        if (kind_of(other), words_of(other)) == (kind_of(item), words_of(item)):
            return origin
    return None


def _missing_tool(missing: Missing, tool: Tool, context: TurnContext) -> Iterator[Breach]:
    lines = (f"- tool      {tool.name}", *missing.lines)
    if missing.how == "cut":
        message = f"The model was not shown the whole description of `{tool.name}`."
        yield Breach("request.tool-altered", message, lines, "description")
    elif not any(map(_called_a_tool_unasked, context.observed.turns.values())):  # else the counts leave tools out
        yield Breach("request.tool-lost", f"The model was not offered the tool `{tool.name}`.", lines, "function")


def _called_a_tool_unasked(turn: ObservedTurn) -> bool:
    """Whether the model called an offered tool of its own accord, which it must then have been shown."""
    offered = {tool.name for tool in turn.request.tools}
    for attempt in (*turn.discarded, turn.attempt):
        if _chooses_freely(attempt) and any(call.name in offered for call in attempt.reply.calls):
            return True
    return False


def _chooses_freely(attempt: Attempt) -> bool:
    return attempt.control != "forced" and attempt.request.options.tool_choice in _FREE_CHOICES


@check("request.tool-lost", needs=["prompt"], unless="model-requests", when=["answered"])
def tools_in_prompt(context: TurnContext) -> Iterator[Breach]:
    """With a rendered prompt nothing is weighed. Under another `tool_choice` a server may leave tools out of it."""
    turn = context.turn
    if turn.plan.is_raw or turn.plan.servers or not context.asks_for_reply:
        return
    attempt = (*turn.discarded, turn.attempt)[0]
    prompt = context.prompt_of(attempt)
    if prompt is None or attempt.request.options.tool_choice not in _FREE_CHOICES:
        return
    if any(map(_called_a_tool_unasked, context.observed.turns.values())):
        return  # the server shows only a part of its prompt
    for tool in attempt.request.tools:
        if tool.kind == "function" and tool.name not in prompt:
            lines = (f"- tool      {tool.name}", f"the prompt begins: {quote(prompt, 400)}")
            yield Breach("request.tool-lost", f"The model was not offered the tool `{tool.name}`.", lines, "function")
            return
