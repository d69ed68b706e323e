"""Reading `sent_as`, which gives a request in the very form that one client sent it."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping

from turnproof.conversation import Item, Request
from turnproof.documents import Node
from turnproof.errors import suggest
from turnproof.jsonio import Json
from turnproof.scenario.model import SentAs, StretchKey, Turn
from turnproof.scenario.placeholders import OTHER_ID, named_items, placeholders_in, values_of_request

_FIELD_OF_ITEM = re.compile(r"id|call_id|signature|text|arguments|json|image\d+|base64_\d+")


def read_sent_as(root: Node, node: Node, turn: Turn, turns: Mapping[int, Turn]) -> dict[str, SentAs]:
    """For each protocol, the turn's own block together with the one at the top of the file."""
    shared, own = root.get("sent_as", {}), node.get("sent_as", {})
    found = {}
    for protocol in {**shared, **own}:
        above, here = shared.get(protocol, {}), own.get(protocol, {})
        found[protocol] = SentAs(
            fields={**above.get("fields", {}), **here.get("fields", {})},
            without=(*above.get("without", ()), *here.get("without", ())),
            preamble=here.get("preamble", above.get("preamble")),
            stretches=_stretches(node["sent_as"][protocol], turn, turns) if here else {},
            mode=here.get("mode", above.get("mode")),
            stream=here.get("stream"),
            history=here.get("history"),
        )
        holder = node if "sent_as" in node else root
        _check_settings(holder["sent_as"], found[protocol], turn)
    return found


def _stretches(block: Node, turn: Turn, turns: Mapping[int, Turn]) -> dict[StretchKey, Json]:
    """The templates in a turn's block: for its own stretches, and under `earlier` for those of the turns before it."""
    blocks = {turn.number: block}
    if "earlier" in block:
        for distance, earlier in block["earlier"].items():
            blocks[_turn_above(earlier, int(distance), turn, turns)] = earlier
    templates: dict[StretchKey, Json] = {}
    for number, given in blocks.items():
        owner = turn if number == turn.number else turns[number]
        parents_reply = turns[owner.parent].output if owner.parent else None
        for half, items in (("inputs", owner.inputs), ("reply", parents_reply or ())):
            if half in given:
                _check_items(given[half], items)
                templates[number, half] = given.get(half)
    return templates


def _turn_above(node: Node, distance: int, turn: Turn, turns: Mapping[int, Turn]) -> int:
    for _ in range(distance):
        if turn.parent is None:
            raise node.error(f"fewer than {distance} turns lead to this one.")
        turn = turns[turn.parent]
    return turn.number


def _check_items(template: Node, items: Iterable[Item]) -> None:
    known = named_items(items)
    for placeholder in placeholders_in(template.value):
        name, _, field = placeholder[1:].removesuffix("?").partition(".")
        if not placeholder.startswith(OTHER_ID) and not (name in known and _FIELD_OF_ITEM.fullmatch(field)):
            there_are = ", ".join(f"`${each}`" for each in known) or "none"
            raise template.error(f"`{placeholder}` stands for nothing. The items here are: {there_are}.")


def _check_settings(node: Node, sent_as: SentAs, turn: Turn) -> None:
    known = {*values_of_request(Request("", (), turn.instructions, turn.tools)), "$conversation"}
    known |= {f"$tools.{tool.name}.description" for tool in turn.tools if not tool.raw_protocol}
    for placeholder in placeholders_in([dict(sent_as.fields), sent_as.preamble]):
        if placeholder not in known and not placeholder.startswith(OTHER_ID):
            raise node.error(f"`{placeholder}` stands for nothing. {suggest(placeholder, known)}")
