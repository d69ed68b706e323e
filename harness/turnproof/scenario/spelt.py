"""Tools and items that a scenario spells out in one protocol's own form, as in `- responses: {type: shell_call}`."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import TypeVar

from turnproof import protocols
from turnproof.conversation import Item, Tool
from turnproof.documents import Node
from turnproof.jsonio import Object
from turnproof.protocols.base import Refusal, Spellings
from turnproof.protocols.spelling import with_ids
from turnproof.scenario.model import Turn

T = TypeVar("T")


def protocol_of(node: Node) -> str | None:
    """The protocol that a tool or an item is spelt in, if it is."""
    name = next((name for name in protocols.NAMES if name in node), None)
    if name is None:
        return None
    for key, value in node.items():
        if key != name:
            raise value.error(f"`{key}` cannot stand beside `{name}`, which gives the whole object.")
    return name


def spelt_tool(node: Node, protocol: str) -> Tool:
    return replace(_read(node, protocol, lambda spellings: spellings.tool), raw_protocol=protocol)


def spelt_input(node: Node, protocol: str, labels: Mapping[str, str], copy: int | None) -> tuple[Item, ...]:
    """An id that is a call's label stands for the id of that call."""
    return _named(_read(node, protocol, lambda spellings: spellings.input), protocol, labels, copy)


def spelt_output(node: Node, protocol: str, copy: int | None) -> tuple[Item, ...]:
    return _named(_read(node, protocol, lambda spellings: spellings.output), protocol, {}, copy)


def _read(node: Node, protocol: str, reader: Callable[[Spellings], Callable[[Object], T]]) -> T:
    spellings = protocols.by_name(protocol).extensions.spellings
    assert spellings  # the schema of scenarios admits no other protocol
    try:
        return reader(spellings)(node.get(protocol))
    except Refusal as refusal:
        raise node[protocol].error(f"`{protocol}` does not take this. {refusal.failure.message}") from None


def _named(items: Sequence[Item], protocol: str, labels: Mapping[str, str], copy: int | None) -> tuple[Item, ...]:
    spelt = [replace(item, raw_protocol=protocol) for item in items]
    return with_ids(spelt, lambda name: labels.get(name, f"{name}_{copy}" if copy else name))


def sending_protocol(root: Node, turns: Sequence[Turn]) -> str | None:
    """The protocol that the scenario's tools and inputs are spelt in, if any is."""
    names = sorted(set(_sent_in(turns)))
    if len(names) > 1:
        raise root["turns"].error(f"tools and inputs are spelt in both `{names[0]}` and `{names[1]}`. Keep to one.")
    return names[0] if names else None


def _sent_in(turns: Sequence[Turn]) -> Iterator[str]:
    for turn in turns:
        yield from (tool.raw_protocol for tool in turn.tools if tool.raw_protocol)
        yield from (item.raw_protocol for item in turn.inputs if item.raw_protocol)
