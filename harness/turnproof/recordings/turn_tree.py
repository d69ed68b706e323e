"""The turns of a recording as the tree that a scenario has.

Each recorded request is cut into rounds: what the client sent, and what the model replied. All rounds but the last are
history, and are looked up in the tree, so histories that begin alike share their first nodes. A round that is not there
yet becomes a node, even if no request of its own was recorded. The last round always becomes a new node.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import takewhile
from typing import Literal

from turnproof.conversation import Call, Item, Result, is_system
from turnproof.judge.failures import says_not_found
from turnproof.protocols.vendors import objections
from turnproof.recordings.recorded_requests import dereferenced, placed_items
from turnproof.recordings.speller import Speller
from turnproof.transcript.flaws import own_refusal
from turnproof.transcript.refused import REFUSED
from turnproof.transcript.rounds import Round, rounds_of
from turnproof.transcript.turns import ObservedTurn


@dataclass(slots=True, eq=False)
class TurnNode:
    """A turn of the scenario."""

    step: Round
    parent: TurnNode | None
    source: ObservedTurn  # the request whose tools and options it takes
    answers: list[int | None]  # for each result, the position of its call in the parent's reply
    recorded: bool  # False for a step that the recording has only as another turn's history
    source_rounds: Sequence[Round]  # all that the source's request sends
    depth: int  # its own place among those
    rejected: bool | Literal["optional"] = False
    children: dict[object, TurnNode] = field(default_factory=dict)

    @property
    def is_chained(self) -> bool:
        return self.source.request.parent is not None and (self.parent is not None or self.has_unknown_parent)

    @property
    def has_unknown_parent(self) -> bool:
        return self.parent is None and self.rejected is True and self.source.request.parent is not None

    def path(self) -> list[TurnNode]:
        """From the first turn to this one."""
        path = [self]
        while path[-1].parent:
            path.append(path[-1].parent)
        return path[::-1]


class CannotImport(Exception):
    """Why a recorded turn has no place in a scenario."""


def preamble(turn: ObservedTurn) -> list[Item]:
    """The system message that stands for the instructions. Several stay items, and so does one in parts."""
    leading = list(takewhile(is_system, turn.history))
    is_plain = len(leading) == 1 and not (leading[0].parts or turn.protocol.kinds.of_items(leading))
    is_given_once = turn.request.continues or "chaining" in turn.protocol.features
    return leading if is_plain and not (turn.request.instructions or is_given_once) else []


class TurnTree:
    def __init__(self, speller: Speller) -> None:
        self.nodes: list[TurnNode] = []
        self._speller = speller
        self._roots: dict[object, TurnNode] = {}
        self._node_of: dict[int, TurnNode] = {}  # by the number of the recorded turn
        self._outputs: dict[str, Item] = {}  # the items of all replies, by id

    def add(self, turn: ObservedTurn) -> None:
        """Add a turn, with the earlier steps of its history that no recorded turn has given. Raises CannotImport."""
        if not turn.attempt.readable:
            raise CannotImport("its request is not valid" if turn.attempt.hop.body else "its request was not recorded")
        continued = self._node_of.get(turn.parent.number) if turn.parent else None
        parent = continued if turn.request.continues else None
        if parent and parent.rejected is True:
            raise CannotImport("it continues a turn that has to be refused")
        rounds = self._rounds(turn)
        preferred = continued.path() if continued else []
        added: list[TurnNode] = []
        for depth, step in enumerate(rounds):
            is_last = depth == len(rounds) - 1
            calls = parent.step.calls if parent else []
            answers = _pair(calls, step.inputs, by_position=turn.exchange.ok or not is_last)
            node = TurnNode(step, parent, turn, answers, recorded=is_last, source_rounds=rounds, depth=depth)
            known = None if is_last else self._known(node, preferred[depth : depth + 1])
            if known is None:
                node.rejected = _expectation(node)
                added.append(node)
            parent = known or node
        for node in added:
            self._siblings(node)[_key(node)] = node
        self.nodes += added
        self._node_of[turn.number] = added[-1]
        self._outputs |= {item.id: item for item in turn.reply.items if item.id}

    def _siblings(self, node: TurnNode) -> dict[object, TurnNode]:
        return node.parent.children if node.parent else self._roots

    def _known(self, node: TurnNode, preferred: Sequence[TurnNode]) -> TurnNode | None:
        """A request may have been sent twice. The history then goes on from the very turn that gave its reply."""
        for candidate in preferred:
            if candidate.parent is node.parent and _key(candidate) == _key(node):
                return candidate
        return self._siblings(node).get(_key(node))

    def _rounds(self, turn: ObservedTurn) -> list[Round]:
        speller = self._speller
        items = dereferenced(placed_items(turn), self._outputs)
        rounds = rounds_of(speller.kept(items[len(preamble(turn)) :]), speller.by_model)
        if turn.request.continues and len(rounds) > 1 and speller.is_on and not any(each.calls for each in rounds):
            rounds = [Round(tuple(speller.kept(items)), ())]  # the server adds all of it to what it keeps
        if rounds and not rounds[0].inputs and not turn.request.continues:
            rounds = rounds[1:]  # a greeting; a scenario starts with the client
        if not (rounds and rounds[0].inputs):
            raise CannotImport("it sends nothing that a scenario can say")
        if rounds[-1].calls:
            raise CannotImport("its history ends with a call that has no result")
        # What the client has begun of the reply belongs to the request, and is no part of what the model says.
        got = turn.reply.items if turn.exchange.ok else ()
        said = speller.kept(turn.said.items if turn.said else got)
        return [*map(self._as_first_said, rounds[:-1]), replace(rounds[-1], output=tuple(said))]

    def _as_first_said(self, step: Round) -> Round:
        """A message that is known only as history may have fields that the client added, and that no model gives."""
        if not (self._speller.is_on and self._speller.is_in_one_message):
            return step
        return replace(step, output=tuple(replace(item, raw=None, message=None) for item in step.output))


def _key(node: TurnNode) -> object:
    return node.step.gist, tuple(node.answers)


def _expectation(node: TurnNode) -> bool | Literal["optional"]:
    """Whether a server has to refuse the turn, or may. A valid turn has to be answered, whatever it got before."""
    turn = node.source
    was_refused = node.recorded and turn.exchange.status in REFUSED
    flaws = _count_pairing_flaws(node)
    if not flaws:
        if not node.recorded:
            return False
        if _lacks_its_parent(node):
            return "optional" if node.parent else True
        return "optional" if _may_be_refused(turn, was_refused=was_refused) else False
    if not turn.whole:
        raise CannotImport("it continues a turn that is not in the recording")
    if flaws > 1 or not node.recorded:
        raise CannotImport("the results of its history do not pair with its calls")
    return True if was_refused else "optional"


def _count_pairing_flaws(node: TurnNode) -> int:
    calls = node.parent.step.calls if node.parent else []
    answered = [place for place in node.answers if place is not None]
    results_without_call = node.answers.count(None)
    calls_without_result = len(calls) - len(set(answered))
    repeated_results = len(answered) - len(set(answered))
    return results_without_call + calls_without_result + repeated_results


def _may_be_refused(turn: ObservedTurn, *, was_refused: bool) -> bool:
    """Whether our own model or the protocol's vendor has a reason to refuse the request."""
    refusal = own_refusal(turn)
    if refusal and refusal.kind in ("tool-schema", "undeclared-tool"):
        return True
    if not was_refused:
        return False
    body, path = turn.attempt.hop.body, turn.exchange.path
    return bool(refusal) or any(objections(turn.protocol, turn.protocol.vendor, body, path))


def _lacks_its_parent(node: TurnNode) -> bool:
    """Whether the turn continues a reply that the server need not have."""
    turn, failure = node.source, node.source.reply.failure
    if not turn.request.parent:
        return False
    was_not_found = failure is not None and says_not_found(failure)
    if node.parent is None:
        return was_not_found
    is_unstored = node.parent.source.request.options.store is False
    return is_unstored and (was_not_found or not turn.exchange.over_socket)


def _pair(calls: Sequence[Call], inputs: Sequence[Item], *, by_position: bool) -> list[int | None]:
    """The call that each result answers: by id where that tells, and else by position, as a stream may change ids."""
    results = [item for item in inputs if isinstance(item, Result)]
    free = dict(enumerate(calls))  # those without a result so far, by their places
    answers: list[int | None] = []
    for result in results:
        answers.append(_take_call(free, result.call_id))
    ids = [call.call_id for call in calls]
    pairs_by_position = by_position and answers.count(None) == len(free)
    unanswered = iter(free)
    for index, result in enumerate(results):
        if answers[index] is not None:
            continue
        if pairs_by_position:
            answers[index] = next(unanswered)
        elif result.call_id in ids:  # a second result for one call
            answers[index] = ids.index(result.call_id)
    return answers


def _take_call(calls: dict[int, Call], call_id: str) -> int | None:
    """Remove the first call with this id, and return its place."""
    for place, call in calls.items():
        if call.call_id == call_id:
            del calls[place]
            return place
    return None
