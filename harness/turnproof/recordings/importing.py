"""From a recorded conversation to a scenario whose mock model gives the recorded replies."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from turnproof.cassette.readers import open_recording
from turnproof.conversation import Call, Item, Result, is_system
from turnproof.errors import InputError
from turnproof.judge.carrying import not_arrived
from turnproof.protocols import NAMES, by_name
from turnproof.protocols.kinds import is_feature, words_for
from turnproof.recordings.imported_scenario import Node, preamble, scenario_text
from turnproof.recordings.speller import Speller
from turnproof.scenario.loading import parse_scenario
from turnproof.transcript.rounds import rounds_of
from turnproof.transcript.turns import ObservedTurn
from turnproof.transcript.unscripted import UnscriptedReader


@dataclass(frozen=True, slots=True)
class Imported:
    text: str
    turns: int
    notes: tuple[str, ...]  # what was left out or changed


class _LeftOut(Exception):
    """Why a recorded turn has no place in a scenario."""


def import_recording(path: Path, *, any_protocol: bool = False) -> Imported:
    """With `any_protocol`, what only the recording's protocol can say is left out."""
    recording = open_recording(path)
    turns = UnscriptedReader().read(recording.redacted().hops).turns.values()
    notes = [f"Left out: {reason}." for reason in recording.skipped]
    spoken = list(dict.fromkeys(turn.protocol.name for turn in turns))
    speller = Speller(by_name(next(iter(spoken), NAMES[0])), any_protocol=any_protocol or len(spoken) > 1)
    roots: dict[object, Node] = {}
    nodes: list[Node] = []
    for turn in turns:
        try:
            nodes += _place(turn, roots, speller)
        except _LeftOut as reason:
            notes.append(f"Turn {turn.number} is left out: {reason}.")
    if not nodes:
        why = " ".join(notes[:3]) or "It has no Responses, Chat, Messages or Mistral Conversations traffic."
        raise InputError(f"{path} has no turn to import. {why}")
    text = scenario_text(f"Imported from {path.name}", nodes, speller)
    notes += _losses(nodes, speller)
    try:
        scenario = parse_scenario(text, Path("the imported scenario"), "imported")
    except InputError as error:
        raise InputError(f"{path} does not make a valid scenario. In {error}") from None
    if scenario.spelt_in:
        notes.append(f"It has tools or items that only `{scenario.spelt_in}` can send. --any-protocol leaves them out.")
    return Imported(text, len(nodes), tuple(notes))


def _place(turn: ObservedTurn, roots: dict[object, Node], speller: Speller) -> list[Node]:
    """Add a turn to the tree, with the earlier steps of its history that no recorded turn has given. All or nothing."""
    refused = turn.exchange.status in (400, 422)
    if not turn.attempt.readable:
        raise _LeftOut("its request is not valid" if turn.attempt.hop.body else "its request was not recorded")
    if not (refused or turn.settled or (turn.reply.finished and turn.reply.stop == "other" and turn.reply.items)):
        raise _LeftOut("its reply is not complete" if turn.exchange.ok else f"its status is {turn.exchange.status}")
    said = set(map(id, turn.reply.items))
    steps = rounds_of(
        speller.history(turn)[len(preamble(turn)) :], lambda item: id(item) in said or speller.by_model(item)
    )
    if steps and not steps[0].inputs:
        steps = steps[1:]  # a greeting; a scenario starts with the client
    if not steps:
        raise _LeftOut("it sends nothing that a scenario can say")
    added: list[tuple[dict[object, Node], object, Node]] = []
    parent, siblings = None, roots
    for before, step in zip([None, *steps], steps, strict=False):
        calls = before.calls if before else []
        is_last = step is steps[-1]
        answers = _pair(calls, step.inputs, by_position=not (refused and is_last))
        flaws = answers.count(None) + len(set(range(len(calls))) - set(answers))
        flaws += len(answers) - answers.count(None) - len(set(answers) - {None})
        if refused and is_last and (flaws != 1 or step.output or not turn.whole):
            raise _LeftOut("it was refused for a reason that a scenario cannot state")
        if flaws and not (refused and is_last):
            whole = "the results of its history do not pair with its calls"
            raise _LeftOut(whole if turn.whole else "it continues a turn that is not in the recording")
        key = (step.gist, tuple(answers))
        node = siblings.get(key)
        if node is None:
            node = Node(step, parent, turn, answers, recorded=is_last, rejected=bool(flaws))
            added.append((siblings, key, node))
        parent, siblings = node, node.children
    for siblings, known_as, node in added:
        siblings[known_as] = node
    return [node for _, _, node in added]


def _pair(calls: Sequence[Call], inputs: Sequence[Item], *, by_position: bool) -> list[int | None]:
    """The call that each result answers: by id where that tells, and else by position, as a stream may change ids."""
    results = [item for item in inputs if isinstance(item, Result)]
    free = dict(enumerate(calls))
    answers: list[int | None] = []
    for result in results:
        place = next((place for place, call in free.items() if call.call_id == result.call_id), None)
        answers.append(place)
        if place is not None:
            del free[place]
    left = iter(free) if by_position and answers.count(None) == len(free) else iter(())
    ids = [call.call_id for call in calls]
    return [
        place if place is not None else next(left, ids.index(result.call_id) if result.call_id in ids else None)
        for place, result in zip(answers, results, strict=True)
    ]


def _losses(nodes: Sequence[Node], speller: Speller) -> Iterator[str]:
    turns = {node.source.number: node.source for node in nodes}.values()
    for turn in (turn for turn in turns if not turn.whole and not turn.parent):
        yield f"Turn {turn.number} continues a history that is not in the recording, so it starts a conversation."
    if changed := sorted({name for turn in turns for name in _changed_later(turn)}):
        kept = "The scenario keeps each item as it was first sent."
        yield f"The client changed {', '.join(changed)} in its earlier history. {kept}"
    if features := sorted(speller.left_out):
        yield f"Left out: {', '.join(words_for(each) if is_feature(each) else each for each in features)}."


def _changed_later(turn: ObservedTurn) -> Iterator[str]:
    """What a resent history no longer has of the one before it."""
    if turn.parent and not turn.request.continues:
        kinds, before = turn.protocol.kinds, turn.parent.history
        lost = not_arrived(kinds.of_items(before), kinds.of_items(turn.history))
        yield from (words_for(detail.feature) for detail, _ in lost)
        earlier, later = (list(filter(is_system, each.history[len(preamble(each)) :])) for each in (turn.parent, turn))
        yield from [] if earlier == later[: len(earlier)] else ["a system message"]
