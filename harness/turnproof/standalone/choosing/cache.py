"""Checks that a request to the upstream begins as that of the turn before."""

from __future__ import annotations

from collections.abc import Iterator

from turnproof.judge.checks.cache import RULE
from turnproof.standalone.choosing.history import READERS
from turnproof.standalone.expressions import Apply
from turnproof.standalone.fragments.cache import other_system_text, spelt_anew
from turnproof.standalone.fragments.upstream import sent_upstream
from turnproof.standalone.scene import Chooser, Scene, ScriptCheck

_TOOLS = ["tools", "toolConfig"]
_HISTORY = ["messages", "input"]
# By a finding's subject: what has to stay, the parts of a request that hold it, and its fields in any protocol.
_KEPT = {
    "tool order": ("the tools in the same order", _TOOLS, ["name"]),
    "tool schema": (
        "each schema with its keys in the same order",
        _TOOLS,
        ["parameters", "input_schema", "inputSchema"],
    ),
    "arguments": ("the arguments of earlier calls in the same spelling", _HISTORY, ["arguments", "input"]),
    "call id": ("earlier calls under the same ids", _HISTORY, ["call_id", "tool_call_id", "tool_use_id", "toolUseId"]),
}
_OF_SYSTEM_TEXT = ("system", "system place", "time")


def _same_beginning(scene: Scene) -> Iterator[ScriptCheck]:
    parent, asked, subject = scene.turn.parent, scene.context.last_model_request, scene.finding.subject
    if parent is None or asked is None:
        return
    earlier = Apply(sent_upstream, scene.name_of(parent.exchange))
    later = Apply(sent_upstream, scene.turn_variable)
    if subject in _KEPT:
        what, parts, fields = _KEPT[subject]
        yield ScriptCheck(_expected(what), Apply(spelt_anew, earlier, later, parts, fields))
    elif subject in _OF_SYSTEM_TEXT:
        read = READERS[asked.protocol.name]
        test = Apply(other_system_text, Apply(read, earlier), Apply(read, later))
        yield ScriptCheck(_expected("the same opening system text"), test)


def _expected(what: str) -> str:
    return f"The upstream gets {what} as in the turn before, so that its prompt cache is hit."


CHOOSERS: dict[str, Chooser] = {RULE: _same_beginning}
