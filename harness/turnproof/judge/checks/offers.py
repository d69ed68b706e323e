"""Whether the model is offered each of the client's tools, once.

`tool_pairs.py` finds the tool that stands for each, `tool_definitions.py` compares the two, and `tool_choice.py`
checks that the client's choice among them still binds the model.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from turnproof.conversation import Result, Tool, words_of
from turnproof.judge.checks.base import VALID_COURSES, check
from turnproof.judge.checks.tool_choice import callable_names, choice_breaches
from turnproof.judge.checks.tool_definitions import definition_breaches
from turnproof.judge.checks.tool_pairs import ToolPair, tool_pairs
from turnproof.judge.context import TurnContext
from turnproof.judge.views import ModelView
from turnproof.protocols.base import Breach

_IN_HISTORY = "in the history"


@check(
    "request.tool-lost",
    "request.tool-altered",
    "request.tool-repeated",
    "request.option-lost",
    "request.option-added",
    "request.detail-dropped",
    "request.schema-narrowed",
    "value.number-rounded",
    needs=["model-requests", "history"],
    when=VALID_COURSES,
)
def tools_at_model(context: TurnContext) -> Iterator[Breach]:
    if context.turn.flaw == "request":
        return
    for view in context.views:
        pairs = tool_pairs(view)
        yield from _check_each_tool(view, pairs)
        yield from _check_for_repeats(view)
        # A choice that demands a call holds for the first pass alone, or the model could never stop.
        # Behind a chat template, `engine.demands_enforced` checks the choice.
        if view.pass_number == 0 and "template" not in view.upstream.features:
            yield from choice_breaches(view, pairs)


def offered_line(view: ModelView) -> str:
    names = ", ".join(tool.name for tool in view.shown.offered)
    return f"offered  {names or 'no tools'}"


def _check_each_tool(view: ModelView, pairs: Sequence[ToolPair]) -> Iterator[Breach]:
    # Leaving out a tool that may not be called is one way to honour `tool_choice`.
    needed = callable_names(view.turn.request.options.tool_choice, view.sent_tools)
    for sent, offered in pairs:
        if offered and sent.is_plain:
            yield from definition_breaches(sent, offered, view)
        if offered or sent.name not in needed:
            continue
        if sent.is_plain and not _is_left_to_tool_search(sent, view, pairs):
            message = f"The model was not offered `{sent.name}`."
            yield Breach("request.tool-lost", message, (offered_line(view),), _subject(sent, view))
        elif not sent.is_plain and not _is_only_a_hint(sent, view):
            message = f"The `{sent.kind}` tool was dropped without an error."
            yield Breach("request.tool-lost", message, (offered_line(view),), "hosted", instance=sent.kind)


def _is_only_a_hint(hosted: Tool, view: ModelView) -> bool:
    """Whether a translation may drop a hosted tool, because the conversation works without it."""
    if view.same_protocol or hosted.description:
        return False
    return hosted.kind in view.turn.protocol.kinds.names("hints")


def _subject(tool: Tool, view: ModelView) -> str:
    """The type of a tool that stands directly in `tools`. For any other, where it was declared."""
    declared = view.turn.request.tools
    if any(tool is each for each in declared):
        return tool.kind
    if any(tool in namespace.members for namespace in declared):
        return "in a namespace"
    return _IN_HISTORY


def _is_left_to_tool_search(tool: Tool, view: ModelView, pairs: Sequence[ToolPair]) -> bool:
    """Whether a tool search explains why a tool is not among those offered."""
    if _subject(tool, view) == _IN_HISTORY:
        # A search has found it. A chat template may show it in the search's result alone.
        if "template" not in view.upstream.features:
            return False
        return any(isinstance(item, Result) and tool.name in words_of(item) for item in view.shown.items)
    is_deferred = bool(tool.raw and tool.raw.get("defer_loading"))
    return is_deferred and _server_runs_search(pairs)


def _server_runs_search(pairs: Sequence[ToolPair]) -> bool:
    """A server that searches tools itself offers the model the search as a tool of another type."""
    return any("tool_search" in sent.kind and offered and offered.kind != sent.kind for sent, offered in pairs)


def _check_for_repeats(view: ModelView) -> Iterator[Breach]:
    sent = [_identity(tool) for tool in view.sent_tools]
    offered = [_identity(tool) for tool in view.shown.offered]
    for tool in view.shown.offered:
        times_allowed = max(1, sent.count(_identity(tool)))
        if tool.name and offered.count(_identity(tool)) > times_allowed:
            message = f"The model was offered `{tool.name}` more than once."
            yield Breach("request.tool-repeated", message, (offered_line(view),))


def _identity(tool: Tool) -> tuple[str, object]:
    if tool.is_plain:
        return tool.name, tool.namespace
    return tool.name, tool.raw  # hosted tools of one type share a name
