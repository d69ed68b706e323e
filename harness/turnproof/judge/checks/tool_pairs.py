"""Which of the tools that the model was offered stands for each of the client's.

A plain tool, which is a function or a custom tool, is found by its name. A hosted tool, such as `web_search`, has no
fixed name, and a gateway may turn it into any other tool. So it is paired by name, or else by type. Hosted tools that
are still unpaired at the end take what is left over, preferring a tool whose type or name resembles theirs.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from turnproof.conversation import Tool
from turnproof.judge.checks.tool_definitions import definition_breaches
from turnproof.judge.views import ModelView
from turnproof.transcript.offers import counterpart


class ToolPair(NamedTuple):
    sent: Tool  # by the client
    offered: Tool | None  # to the model


def tool_pairs(view: ModelView) -> list[ToolPair]:
    pairs = []
    unclaimed = list(view.shown.offered)
    unpaired_hosted = []
    for tool in _one_definition_each(view):
        if tool.is_plain:
            offered = counterpart(tool, view.shown.offered)
        else:
            offered = counterpart(tool, unclaimed) or _of_same_type(tool, unclaimed)
            if offered is None:
                unpaired_hosted.append(tool)
                continue
        pairs.append(ToolPair(tool, offered))
        unclaimed = _without(offered, unclaimed)

    for tool in unpaired_hosted:
        offered = _closest(tool, unclaimed)
        pairs.append(ToolPair(tool, offered))
        unclaimed = _without(offered, unclaimed)
    return pairs


def _without(claimed: Tool | None, tools: Sequence[Tool]) -> list[Tool]:
    return [tool for tool in tools if tool is not claimed]


def _of_same_type(hosted: Tool, candidates: Sequence[Tool]) -> Tool | None:
    return next((tool for tool in candidates if tool.kind == hosted.kind), None)


def _closest(hosted: Tool, candidates: Sequence[Tool]) -> Tool | None:
    # Both `web_search_20250305` and `web_search_preview` have the stem `web_search`.
    stem = hosted.kind.split("_2")[0].removesuffix("_preview")
    for tool in candidates:
        if stem in f"{tool.kind} {tool.name}":
            return tool
    return candidates[0] if candidates else None


def _one_definition_each(view: ModelView) -> list[Tool]:
    """A tool may be defined both in `tools` and in the result of a tool search. The model may be offered either."""
    definitions: dict[object, list[Tool]] = {}
    for tool in view.sent_tools:
        identity = (tool.namespace, tool.name) if tool.is_plain else id(tool)
        definitions.setdefault(identity, []).append(tool)
    return [_choose_definition(of_one_tool, view) for of_one_tool in definitions.values()]


def _choose_definition(definitions: Sequence[Tool], view: ModelView) -> Tool:
    if len(definitions) == 1:
        return definitions[0]
    offered = counterpart(definitions[0], view.shown.offered)
    if offered is None:
        return definitions[-1]  # the one that a search found has to be offered, while the first may be deferred
    for definition in definitions:
        if not any(definition_breaches(definition, offered, view)):
            return definition
    return definitions[0]
