"""What a chat template was given, or should have been.

vLLM shows it. Other engines show only their prompt, which is then held to what the client sent. Nothing tells there
whether the server or its template has lost an item, so the breach gets a rule that blames neither.
"""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace

from turnproof.conversation import Call, Item, Message, Request, Result, Tool
from turnproof.judge.checks.tool_choice import callable_names
from turnproof.judge.context import TurnContext
from turnproof.protocols.base import Breach

_RULES_WITHOUT_BLAME = {
    "template.item-lost": "history.item-lost",
    "template.item-duplicated": "history.item-duplicated",
    "template.reordered": "history.reordered",
}
RULES = (*_RULES_WITHOUT_BLAME.values(), "history.item-altered", "request.tool-lost")


def template_input(context: TurnContext) -> Request | None:
    """None if no prompt was rendered."""
    turn, request = context.turn, context.turn.attempt.at_engine
    if request is None or "prompt" not in request.hop.body:
        return None
    if not request.is_prompt_only:
        return request.shown
    if turn.flaw or not context.asks_for_reply or "history" not in context.evidence:
        return None
    items = [entry.item for entry in context.expected if not entry.optional and _has_only_words(entry.item)]
    if turn.request.instructions:
        items.insert(0, Message("system", turn.request.instructions, parts=turn.request.instruction_parts))
    return Request(model="", items=tuple(items), tools=_tools_to_show(turn.request))


def _has_only_words(item: Item) -> bool:
    """A server may translate any other item as it likes."""
    return isinstance(item, Message | Result) or (isinstance(item, Call) and not item.custom)


def _tools_to_show(request: Request) -> tuple[Tool, ...]:
    """Leaving out a tool that may not be called is one way to honour `tool_choice`."""
    needed = callable_names(request.options.tool_choice, request.tools)
    functions = []
    for tool in request.tools:
        if tool.name in needed:
            functions += [each for each in tool.members or [tool] if each.is_plain]
    return tuple(tool for tool in functions if not (tool.raw and tool.raw.get("defer_loading")))


def with_fair_blame(breaches: Iterable[Breach], context: TurnContext) -> list[Breach]:
    request, found = context.turn.attempt.at_engine, list(breaches)
    if not (request and request.is_prompt_only):
        return found
    # Beside a moved item, the others are looked for in the wrong place.
    moved = [breach for breach in found if breach.rule == "template.reordered"]
    return [_without_blame(breach) for breach in moved[:1] or found]


def _without_blame(breach: Breach) -> Breach:
    rule = _RULES_WITHOUT_BLAME.get(breach.rule, breach.rule)
    if rule == "history.item-lost" and breach.subject.startswith(("tool", "in a namespace")):
        rule = "request.tool-lost"
    elif rule == "history.item-lost" and breach.change == "altered":
        rule = "history.item-altered"
    message = breach.message.replace("The chat template", "The server or its chat template", 1)
    return replace(breach, rule=rule, message=message)
