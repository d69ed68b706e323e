"""Whether the client's `tool_choice` still binds the model.

A gateway may rename tools, and may narrow the choice by leaving tools out. So the two choices are compared by their
effect: whether the model has to call a tool, and which tools it can call.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from turnproof.conversation import Tool, ToolChoice
from turnproof.judge.checks.tool_pairs import ToolPair
from turnproof.judge.views import ModelView
from turnproof.protocols.base import Breach

_AUTO = ToolChoice("auto")


def callable_names(choice: ToolChoice | None, tools: Sequence[Tool]) -> set[str]:
    """The tools that a request lets the model call."""
    choice = choice or _AUTO
    if choice.mode == "none":
        return set()
    if choice.names:
        return set(choice.names)
    return {tool.name for tool in tools}


def choice_breaches(view: ModelView, pairs: Sequence[ToolPair]) -> Iterator[Breach]:
    sent = view.turn.request.options.tool_choice or _AUTO
    arrived = view.shown.options.tool_choice or _AUTO
    evidence = (f"- tool_choice  {_describe(sent)}", f"+ tool_choice  {_describe(arrived)}")

    if sent == _AUTO:
        if arrived != _AUTO and view.sent_tools:
            message = "The model got a `tool_choice` that nobody gave."
            yield Breach("request.option-added", message, evidence, "tool_choice")
    elif sent.mode not in view.upstream.choices:
        is_honoured_without_tools = sent.mode == "none" and not callable_names(arrived, view.shown.offered)
        if not is_honoured_without_tools:
            message = "The upstream has no place for the client's `tool_choice`, which was dropped without an error."
            yield Breach("request.detail-dropped", message, evidence, "tool_choice")
    elif not _has_same_effect(sent, arrived, view, pairs):
        subject = "allowed tools" if sent.names and sent.mode != "named" else f"tool_choice {sent.mode}"
        message = f"The client's `tool_choice` was {_describe(sent)}, and the model's was {_describe(arrived)}."
        yield Breach("request.option-lost", message, evidence, subject)


def _has_same_effect(sent: ToolChoice, arrived: ToolChoice, view: ModelView, pairs: Sequence[ToolPair]) -> bool:
    """As far as the upstream can express it."""
    chosen = [pair.offered for pair in pairs if pair.offered and pair.sent.name in sent.names]
    if "hosted-tools" not in view.upstream.features and not all(tool.is_plain for tool in chosen):
        return True  # the upstream takes a hosted tool as an option of the request, which cannot be chosen
    if _forces_a_call(sent) != _forces_a_call(arrived):
        return False
    if sent.mode == "named" and "named-choice" not in view.upstream.features:
        return True

    can_call = callable_names(arrived, view.shown.offered)
    return _must_stay_callable(sent, view, pairs) <= can_call <= _may_be_callable(sent, view, chosen)


def _forces_a_call(choice: ToolChoice) -> bool:
    return choice.mode in ("required", "named")


def _must_stay_callable(sent: ToolChoice, view: ModelView, pairs: Sequence[ToolPair]) -> set[str]:
    """The plain tools that the client allows, by the names that the model knows them under."""
    allowed = callable_names(sent, view.sent_tools)
    names = set()
    for tool, offered in pairs:
        if offered and tool.is_plain and tool.name in allowed:
            names.add(offered.name)
    return names


def _may_be_callable(sent: ToolChoice, view: ModelView, chosen: Sequence[Tool]) -> set[str]:
    """All that the client allows, by its own names and by those that the model knows."""
    names = callable_names(sent, [*view.sent_tools, *view.shown.offered])
    if sent.mode == "none":
        return names
    names.update(tool.name for tool in chosen)
    if "mcp" in sent.names:  # the server offers the tools of the MCP server in its place
        names.update(tool.name for tool in view.shown.offered)
    return names


def _describe(choice: ToolChoice) -> str:
    if choice.names:
        return f"{choice.mode} ({', '.join(choice.names)})"
    return choice.mode
