"""From a recorded conversation to a scenario that sends its requests again, and whose mock model gives its replies."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from turnproof.cassette.readers import open_recording
from turnproof.cassette.secrets import MASK
from turnproof.conversation import Item, Unknown, is_system
from turnproof.errors import InputError
from turnproof.judge.carrying import not_arrived
from turnproof.protocols import NAMES, by_name
from turnproof.protocols.kinds import is_feature, words_for
from turnproof.recordings.end_users import StandIns
from turnproof.recordings.imported_scenario import scenario_document
from turnproof.recordings.recorded_case import parsed, recorded_cases, with_the_clients_spelling
from turnproof.recordings.recorded_requests import recorded_request
from turnproof.recordings.rehearsal import rehearse
from turnproof.recordings.respelling import places_that_differ
from turnproof.recordings.speller import Speller
from turnproof.recordings.turn_tree import CannotImport, TurnNode, TurnTree, preamble
from turnproof.scenario.cases import Case, expand
from turnproof.scenario.model import Scenario
from turnproof.transcript.model import Hop
from turnproof.transcript.script import unmarked
from turnproof.transcript.turns import ObservedTurn
from turnproof.transcript.unscripted import UnscriptedReader

_MOST_PLACES = 5


@dataclass(frozen=True, slots=True)
class Imported:
    text: str
    turns: int
    notes: tuple[str, ...]  # what was left out or changed


def import_recording(path: Path, *, any_protocol: bool = False) -> Imported:
    """With `any_protocol`, what only the recording's protocol can say is left out, and so is its client's spelling."""
    recording = open_recording(path)
    redacted = recording.redacted()
    turns = list(UnscriptedReader().read(_fit_for_a_run(redacted.hops)).turns.values())
    notes = [f"Left out: {reason}." for reason in recording.skipped]
    if recording.damage:
        notes.append(f"Only part of the recording could be read: {recording.damage}.")
    protocol = turns[0].protocol if turns else by_name(NAMES[0])
    has_several_protocols = any(turn.protocol.name != protocol.name for turn in turns)
    speller = Speller(protocol, any_protocol=any_protocol or has_several_protocols)
    nodes = _nodes(turns, speller, notes)
    if not nodes:
        why = " ".join(notes[:3]) or "It has no turn of a protocol that turnproof knows."
        raise InputError(f"{path} has no turn to import. {why}")

    document = scenario_document(f"Imported from {path.name}", nodes, speller)
    notes += _changed_turns(nodes)
    try:
        if any_protocol:
            notes += _losses_to_any_protocol(nodes, speller)
        else:
            document = with_the_clients_spelling(document, nodes, speller)
        scenario = parsed(document)
        if not any_protocol:
            notes += _losses(scenario, nodes, speller)
    except InputError as error:
        raise InputError(f"{path} does not make a valid scenario. In {error}") from None
    if scenario.text.count(MASK) and redacted.hops != recording.hops:
        notes.append(f"It has {MASK} in place of keys.")
    if scenario.raw_protocol:
        notes.append(
            f"It has tools or items that only `{scenario.raw_protocol}` can send. --any-protocol leaves them out."
        )
    return Imported(scenario.text, len(nodes), tuple(notes))


def _fit_for_a_run(hops: Sequence[Hop]) -> Iterator[Hop]:
    """Our own cassettes have the marker of their run, and each run of the scenario adds its own."""
    people = StandIns()
    for hop in hops:
        body = unmarked(hop.exchange.request_body.decode("latin-1")).encode("latin-1")
        yield hop.with_exchange(replace(hop.exchange, request_body=people.put_into(body)))


def _nodes(turns: Sequence[ObservedTurn], speller: Speller, notes: list[str]) -> list[TurnNode]:
    tree = TurnTree(speller)
    last_try = {(turn.exchange.path, turn.exchange.request_body): turn for turn in turns}
    for turn in turns:
        again = last_try[turn.exchange.path, turn.exchange.request_body]
        try:
            if not turn.exchange.ok and again is not turn and turn.exchange.request_body:
                raise CannotImport(f"its status is {turn.exchange.status}, and turn {again.number} sends it again")
            tree.add(turn)
        except CannotImport as reason:
            notes.append(f"Turn {turn.number} is left out: {reason}.")
    return tree.nodes


def _changed_turns(nodes: Sequence[TurnNode]) -> Iterator[str]:
    for node in nodes:
        turn = node.source
        if not node.recorded:
            continue
        if not (turn.whole or turn.parent or node.has_unknown_parent):
            yield f"Turn {turn.number} continues a history that is not in the recording, so it starts a conversation."
        if not turn.exchange.ok and not node.rejected:
            yield f"Turn {turn.number} got HTTP {turn.exchange.status}. The scenario expects an answer to it."
        elif turn.exchange.ok and not turn.settled and turn.reply.stop != "other" and turn.request.generate:
            yield f"The reply of turn {turn.number} is not complete. The mock model ends it there as usual."


def _losses(scenario: Scenario, nodes: Sequence[TurnNode], speller: Speller) -> Iterator[str]:
    left_out: list[str] = []
    for node in nodes:
        left_out += _left_out_of_turn(node, scenario, speller)
    if left_out:
        yield f"Left out: {', '.join(dict.fromkeys(left_out))}."
    for case in recorded_cases(scenario, nodes):
        if case.variant not in [each.variant for each in expand(scenario, [case.protocol.name])]:
            yield f"Left out: the recorded case itself, `{case.variant}`, which cannot hold all of these turns."
        yield from _turns_that_differ(case, nodes)


def _left_out_of_turn(node: TurnNode, scenario: Scenario, speller: Speller) -> Iterator[str]:
    yield from recorded_request(node.source).left_out
    if node.recorded:
        for item in node.source.reply.items:
            if isinstance(item, Unknown) and not speller.kept([item]):
                yield f"the model's items of the type `{item.type}`"
    for name, value in speller.headers(node.source).items():
        if scenario.headers.get(name) != value:
            yield f"another `{name}` header than the first turn's"


def _turns_that_differ(case: Case, nodes: Sequence[TurnNode]) -> Iterator[str]:
    rehearsed = rehearse(case)
    for number, node in enumerate(nodes, 1):
        if not node.recorded or node.source.protocol is not case.protocol:
            continue
        if places := list(places_that_differ(node, rehearsed[number])):
            named = ", ".join(f"`{place}`" for place in places[:_MOST_PLACES])
            more = " and elsewhere" if len(places) > _MOST_PLACES else ""
            yield f"Turn {node.source.number} is not sent as it was recorded. It differs in {named}{more}."


def _losses_to_any_protocol(nodes: Sequence[TurnNode], speller: Speller) -> Iterator[str]:
    yield "Requests are sent in turnproof's own spelling, not in that of the recorded client."
    changed: set[str] = set()
    for turn in {node.source.number: node.source for node in nodes}.values():
        changed.update(_changed_later(turn))
    if changed:
        kept = "The scenario keeps each item as it was first sent."
        yield f"The client changed {', '.join(sorted(changed))} in its earlier history. {kept}"
    if features := sorted(speller.left_out):
        yield f"Left out: {', '.join(words_for(each) if is_feature(each) else each for each in features)}."


def _changed_later(turn: ObservedTurn) -> Iterator[str]:
    """What a resent history no longer has of the one before it."""
    if not turn.parent or turn.request.continues:
        return
    kinds = turn.protocol.kinds
    for detail, _ in not_arrived(kinds.of_items(turn.parent.history), kinds.of_items(turn.history)):
        yield words_for(detail.feature)
    earlier, later = _system_items(turn.parent), _system_items(turn)
    if earlier != later[: len(earlier)]:
        yield "a system message"


def _system_items(turn: ObservedTurn) -> list[Item]:
    """Those that do not stand for the instructions."""
    return list(filter(is_system, turn.history[len(preamble(turn)) :]))
