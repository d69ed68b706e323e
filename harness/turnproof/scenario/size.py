"""Refusing a scenario that would take too much memory, before any of it is built."""

from __future__ import annotations

from collections.abc import Iterable

from turnproof.conversation import words_of
from turnproof.documents import Node
from turnproof.scenario.model import Turn

MOST_CHARACTERS = 200_000_000  # of all its turns, with `repeat`, `concurrently` and `pad_to` written out
MOST_SENT = 1_000_000_000  # in one case, in which each turn carries its history, its tools and its instructions


def check_expansion(root: Node) -> None:
    total = 0
    for node in root["turns"]:
        total += _characters(node) * node.get("repeat", node.get("concurrently", 1))
        if total > MOST_CHARACTERS:
            size = f"{total // 1_000_000:,} MB of text, and the limit is {MOST_CHARACTERS // 1_000_000} MB"
            raise node.error(f"the scenario expands to at least {size}. Lower `repeat`, `concurrently` or `pad_to`.")


def _characters(node: Node) -> int:
    characters = len(node.source) + sum(map(_characters, node))
    padding = node.get("pad_to")
    if type(padding) is int:  # an argument of that name may hold anything
        characters += padding
    return characters


def check_traffic(root: Node, turns: Iterable[Turn]) -> None:
    history_size: dict[int | None, int] = {None: 0}  # up to the end of each turn
    total = 0
    for turn in turns:
        items_size = sum(len(words_of(item)) for item in turn.items)
        history_size[turn.number] = history_size[turn.parent] + items_size
        settings_size = len(turn.instructions or "") + sum(len(tool.description) for tool in turn.tools)
        total += history_size[turn.number] + settings_size
        if total > MOST_SENT:
            limit = f"more than {MOST_SENT // 1_000_000:,} MB"
            raise root["turns"].error(f"with their histories, the turns would send {limit}. Use fewer or shorter ones.")
