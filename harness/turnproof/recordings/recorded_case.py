"""Giving an imported scenario a case that is the recorded one: its protocol, mode, history and spelling."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from turnproof.jsonio import Object
from turnproof.protocols import by_name
from turnproof.recordings.rehearsal import rehearse
from turnproof.recordings.respelling import Respeller
from turnproof.recordings.speller import Speller
from turnproof.recordings.templates import fingerprint
from turnproof.recordings.turn_tree import TurnNode
from turnproof.scenario.cases import Case, History
from turnproof.scenario.entries import Heading, heading_entry
from turnproof.scenario.loading import parse_scenario
from turnproof.scenario.model import STREAM_FIELDS, Scenario
from turnproof.scenario.writing import yaml_text


def parsed(document: Object) -> Scenario:
    return parse_scenario(yaml_text(document), Path("the imported scenario"), "imported")


def with_the_clients_spelling(neutral: Object, nodes: Sequence[TurnNode], speller: Speller) -> Object:
    """`neutral` is a scenario with one turn for each node. This adds its `sent_as`, which only imports write."""
    heading = heading_entry(_with_dimensions(Heading(title=neutral["title"]), nodes)) | neutral
    turns = heading.pop("turns")
    blocks = _blocks_with_departures(nodes)

    scenario = parsed({**heading, "turns": _with_blocks(turns, blocks)})
    numbers = {node: number for number, node in enumerate(nodes, 1)}
    for case in recorded_cases(scenario, nodes):
        respeller = Respeller(numbers, rehearse(case), speller)
        for node, block in zip(nodes, blocks[case.protocol.name], strict=True):
            if node.source.protocol is case.protocol:
                block.update(respeller.sent_as(node))

    for protocol, own_blocks in blocks.items():
        shared: Object = {}
        if any(map(_is_about_streaming, own_blocks)):
            shared["mode"] = "stream" if _streams(nodes) else "plain"
        shared |= _take_out_shared_of_blocks(own_blocks)
        if shared:
            heading.setdefault("sent_as", {})[protocol] = shared
    return {**heading, "turns": _with_blocks(turns, blocks)}


def recorded_cases(scenario: Scenario, nodes: Sequence[TurnNode]) -> Iterator[Case]:
    """One for each protocol that the recording has."""
    history = _history(nodes)
    for protocol in _protocols(nodes):
        yield Case(
            scenario,
            by_name(protocol),
            stream=_streams(nodes),
            history=history,
            socket=scenario.transports == ("websocket",),
        )


def _protocols(nodes: Sequence[TurnNode]) -> list[str]:
    return list(dict.fromkeys(node.source.protocol.name for node in nodes))


def _streams(nodes: Sequence[TurnNode]) -> bool:
    return nodes[-1].source.request.stream


def _history(nodes: Sequence[TurnNode]) -> History:
    in_conversations = [node for node in nodes if node.source.request.conversation]
    parents = [node.parent for node in in_conversations if node.parent]
    if in_conversations and len(set(parents)) == len(parents):  # a conversation has no branches
        return History.CONVERSATION
    if any(node.is_chained for node in nodes) and len(_protocols(nodes)) == 1:
        return History.CHAINED
    return History.RESENT


def _with_dimensions(heading: Heading, nodes: Sequence[TurnNode]) -> Heading:
    """With what the file has to say where the recorded case is not among those that a scenario has by default."""
    history = _history(nodes)
    if history is History.CONVERSATION:
        return replace(heading, history=[history.value])
    if all(node.source.exchange.over_socket for node in nodes):
        return replace(heading, history=[history.value], transports=["websocket"])
    return heading


def _blocks_with_departures(nodes: Sequence[TurnNode]) -> dict[str, list[Object]]:
    """By protocol, the beginning of each turn's `sent_as`. It is empty for a turn of another protocol."""
    history = _history(nodes)
    blocks: dict[str, list[Object]] = {}
    for protocol in _protocols(nodes):
        blocks[protocol] = [{} for _ in nodes]
    for place, node in enumerate(nodes):
        blocks[node.source.protocol.name][place] = _departures(node, streams=_streams(nodes), history=history.value)
    return blocks


def _departures(node: TurnNode, *, streams: bool, history: str) -> Object:
    """How one turn differs from the recorded case."""
    request = node.source.request
    departures: Object = {}
    if request.stream != streams:
        departures["stream"] = request.stream
    if history == "chained" and node.parent and not node.is_chained:
        departures["history"] = "resent"
    elif history == "conversation" and not request.conversation:
        departures["history"] = "chained" if node.is_chained else "resent"
    return departures


def _is_about_streaming(block: Object) -> bool:
    return any(name in STREAM_FIELDS for name in (*block, *block.get("fields", ()), *block.get("without", ())))


def _take_out_shared_of_blocks(blocks: Sequence[Object]) -> Object:
    """What the `sent_as` of all turns has in common."""
    all_fields = [block.get("fields", {}) for block in blocks]
    shared: Object = {}
    if fields := _take_out_shared(all_fields, list(all_fields[0])):
        shared["fields"] = fields
    for block in blocks:
        if block.get("fields") == {}:
            del block["fields"]
    return shared | _take_out_shared(blocks, ["without", "preamble"])


def _take_out_shared(holders: Sequence[Object], keys: Sequence[str]) -> Object:
    """Those of the keys that have the same value in all holders. They are taken out of them."""
    shared = {}
    for key in keys:
        if all(key in holder for holder in holders) and len({fingerprint(holder[key]) for holder in holders}) == 1:
            shared[key] = holders[0][key]
            for holder in holders:
                del holder[key]
    return shared


def _with_blocks(turns: Sequence[Object], blocks: dict[str, list[Object]]) -> list[Object]:
    written = []
    for place, turn in enumerate(turns):
        sent_as = {protocol: own[place] for protocol, own in blocks.items() if own[place]}
        written.append({**turn, "sent_as": sent_as} if sent_as else turn)
    return written
