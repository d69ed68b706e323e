"""The names that a scenario gives: `id` to a turn, and `as` to a call."""

from __future__ import annotations

from typing import Generic, TypeVar

from turnproof.documents import Node

T = TypeVar("T")


class Names(Generic[T]):
    def __init__(self) -> None:
        self.meanings: dict[str, T] = {}
        self._definitions: dict[str, Node] = {}

    def define(self, node: Node, meaning: T) -> None:
        """The copies of a repeated block share one node, and each copy means its own turn or call by the name."""
        name = node.text()
        first = self._definitions.setdefault(name, node)
        if first is not node:
            raise node.error(f"`{name}` is already used on line {first.line}. Choose another name.")
        self.meanings[name] = meaning
