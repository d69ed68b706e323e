"""What the client sends in a turn: results, messages and items."""

from __future__ import annotations

from dataclasses import replace
from typing import get_args

from turnproof.conversation import Call, Item, Message, Result, Role
from turnproof.documents import Node
from turnproof.errors import suggest
from turnproof.scenario.items import text_of
from turnproof.scenario.model import UNKNOWN_CALL, Turn
from turnproof.scenario.names import Names
from turnproof.scenario.spelt import protocol_of, spelt_input

_INSTRUCTING_ROLES: tuple[Role, ...] = ("system", "developer")


class InputReader:
    """It remembers the calls of the turns so far, since a result names its call by a label or by its tool."""

    def __init__(self) -> None:
        self.calls: dict[str, Call] = {}  # by stand-in id
        self._labels: Names[str] = Names()  # each means a stand-in id

    def remember_calls(self, node: Node, turn: Turn) -> None:
        for call in turn.calls:
            self.calls[call.call_id] = call
        stem = f"{turn.number}.{len(node.each('rounds'))}" if turn.servers else turn.number
        for place, entry in enumerate(node.each("model")):
            call_id = f"{stem}.{place}"
            if "as" in entry and call_id in self.calls:
                self._labels.define(entry["as"], call_id)

    def read(self, node: Node, parent: Turn | None, copy: int | None) -> tuple[Item, ...]:
        items: list[Item] = []
        if "results" in node:
            items += self._results(node["results"], parent, copy)
        for role in _INSTRUCTING_ROLES:
            if role in node:
                items.append(Message(role, text_of(node[role], copy)))
        if "user" in node:
            items += _user_messages(node, copy)
        for entry in node.each("items"):
            items += self._listed_items(entry, copy)
        may_be_empty = parent is not None and ("compact" in node or "approve" in node)
        if not items and not may_be_empty:
            raise node.error("this turn sends nothing. Add `user` or `results`.")
        return tuple(items)

    def _listed_items(self, entry: Node, copy: int | None) -> tuple[Item, ...]:
        if protocol := protocol_of(entry):
            return spelt_input(entry, protocol, self._labels.meanings, copy)
        role: Role = next(role for role in get_args(Role) if role in entry)
        return (Message(role, text_of(entry[role], copy)),)

    def _results(self, node: Node, parent: Turn | None, copy: int | None) -> list[Result]:
        if not isinstance(node.value, dict):
            return [self._listed_result(entry, parent, copy) for entry in node]
        results = []
        for name, output in node.items():
            call = self._call_named(name, output, parent)
            results.append(Result(call.call_id, text_of(output, copy), custom=call.custom))
        return results

    def _listed_result(self, entry: Node, parent: Turn | None, copy: int | None) -> Result:
        output = text_of(entry["output"], copy, entry.get("pad_to"))
        result = Result("", output, error=entry.get("error", False), images=tuple(entry.get("images", ())))
        reference = entry["call"]
        if "unknown" in reference:
            return replace(result, call_id=UNKNOWN_CALL)
        if isinstance(reference.value, dict):  # `{empty: true}`
            return result
        call = self._call_named(reference.text(), reference, parent)
        return replace(result, call_id=call.call_id, custom=call.custom)

    def _call_named(self, name: str, node: Node, parent: Turn | None) -> Call:
        """The call with this label, or else the one call to this tool: in the parent, or failing that anywhere."""
        if name in self._labels.meanings:
            return self.calls[self._labels.meanings[name]]
        parents_calls = parent.calls if parent else ()
        found = [call for call in parents_calls if call.name == name]
        if not found:
            found = [call for call in self.calls.values() if call.name == name]
        if len(found) > 1:
            raise node.error(f"`{name}` was called {len(found)} times. Label each call with `as:`, and name the label.")
        if not found:
            known = {*self._labels.meanings, *(call.name for call in self.calls.values())}
            advice = suggest(name, known) if known else "Add the call under `model` in the turn before."
            raise node.error(f"no earlier call is named `{name}`. {advice}")
        return found[0]


def _user_messages(turn: Node, copy: int | None) -> list[Message]:
    """The turn's images go with the last of them."""
    texts = list(turn["user"]) if isinstance(turn.get("user"), list) else [turn["user"]]
    messages = [Message("user", text_of(text, copy)) for text in texts]
    if messages:
        messages[-1] = replace(messages[-1], images=tuple(turn.get("images", ())))
    return messages
