"""From a capture with both sides of a gateway to the hops of a transcript, as a run would have them.

1. `sides.py` says which turns are the client's, and which are the gateway's requests to a model.
2. `clues.py` links each request to a model with the client's turns that it may belong to, and scores the links.
3. The links are taken from the best down, one for each turn. Where two are equally good and it matters which is right,
   neither is taken, and the turn is *ambiguous*. So it is if the capture has gaps, and only the requests agree.
4. A failed request that is left over is an earlier try, if a turn that it fits is known.
5. Where the gateway ran tools of its own, the model rightly saw more than the client, so such turns are not compared.

A turn without its other side is judged as in a recording of one side, and a note says so.
"""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from pathlib import Path

from turnproof.cassette.readers import Recording
from turnproof.clients.sent_as import history_field
from turnproof.conversation import Call, Item, Message, Result
from turnproof.jsonio import Json, as_list, as_object
from turnproof.recordings.clues import Crossing, Link, links_between
from turnproof.recordings.sides import Address, Sides, address_of, find_sides, sides_at_one_address
from turnproof.transcript.model import Hop
from turnproof.transcript.offers import hands_on
from turnproof.transcript.rounds import canonical
from turnproof.transcript.unscripted import UnscriptedReader, protocol_of_turn


@dataclass(frozen=True, slots=True)
class Paired:
    hops: tuple[Hop, ...]  # each of the client's is followed by those that it caused
    sides: Sides
    unseen: dict[str, list[Hop]]  # by the reason, the client's turns whose other side is not known
    left_over: int = 0  # requests to a model that belong to no turn

    @property
    def has_both_sides(self) -> bool:
        return bool(self.sides.back)


AMBIGUOUS = "it is not certain which request to the model is its own"
NOT_FOUND = "the capture has no request to the model that fits"
RAN_TOOLS = "the gateway ran tools of its own"


def pair(recordings: dict[Path, Recording], gateway: str | None = None) -> Paired:
    """The hops stay as they are if the capture has only one side. `gateway` names its front, as the user gave it."""
    files = list(recordings)
    placed = [(file, hop) for file, recording in enumerate(recordings.values()) for hop in recording.hops]
    as_recorded = tuple(hop for _, hop in placed)
    if any(map(_is_placed, as_recorded)):
        return Paired(as_recorded, Sides(), {})
    turns = [Crossing(hop, (), file, place) for place, (file, hop) in enumerate(placed) if _is_a_turn(hop)]
    if any(each.format.excerpt for each in recordings.values()):  # what it lacks need not have been lost
        return Paired(as_recorded, Sides(), {})
    if len({address_of(turn, files) for turn in turns}) < 2 and not gateway:
        is_a_log = all(each.format.from_production for each in recordings.values())
        return Paired(as_recorded, sides_at_one_address(turns, files) if is_a_log else Sides(), {})

    turns = _with_histories(turns, files)
    sides = find_sides(turns, files, gateway)
    if not sides.back:
        return Paired(as_recorded, sides, {})
    clients = [turn for turn in turns if address_of(turn, files) in sides.front]
    models = [turn for turn in turns if address_of(turn, files) in sides.back]
    matching = _Matching(clients, models)

    front_files = {files.index(address.file) for address in sides.front}
    own = _at_the_front(placed, front_files, turns, clients, models)
    is_whole = not any(each.skipped or each.damage for each in recordings.values())
    return _as_hops(own, matching, sides, is_whole=is_whole)


def _at_the_front(
    placed: list[tuple[int, Hop]],
    front_files: set[int],
    turns: list[Crossing],
    clients: list[Crossing],
    models: list[Crossing],
) -> list[tuple[int, Hop]]:
    """All that clients sent to the gateway, also what is no turn, each with its place in the capture."""
    of_other_sides = {turn.place for turn in turns} - {turn.place for turn in clients}
    hosts_behind = {_origin(turn.hop) for turn in models} - {_origin(turn.hop) for turn in clients}
    own = []
    for place, (file, hop) in enumerate(placed):
        if place not in of_other_sides and file in front_files and _origin(hop) not in hosts_behind:
            own.append((place, hop))
    if all(hop.exchange.began is not None for _, hop in own):  # a proxy writes an exchange down when it has ended
        own.sort(key=lambda entry: entry[1].exchange.began or 0)
    return own


def _is_placed(hop: Hop) -> bool:
    """The cassette of a run says itself what belongs together."""
    return hop.callee != "server" or hop.turn is not None


def _is_a_turn(hop: Hop) -> bool:
    return bool(hop.exchange.status and hop.exchange.request_body and protocol_of_turn(hop))


def _origin(hop: Hop) -> str:
    return hop.exchange.url.partition(hop.exchange.path)[0] if hop.exchange.path else hop.exchange.url


def _with_histories(turns: Sequence[Crossing], files: Sequence[Path]) -> list[Crossing]:
    """A chained request gets the history that its server had stored, so that it can be compared with a resent one."""
    at: defaultdict[Address, list[Hop]] = defaultdict(list)
    for turn in turns:
        at[address_of(turn, files)].append(turn.hop)
    histories = {}
    for hops in at.values():
        if any(hop.request.continues for hop in hops):
            for observed in UnscriptedReader().read(hops).turns.values():
                histories[id(observed.attempt.hop)] = observed.history
    return [replace(turn, history=histories.get(id(turn.hop)) or _own_items(turn.hop)) for turn in turns]


def _own_items(hop: Hop) -> Sequence[Item]:
    """A malformed request is often the very fault. It has no items, so its texts stand for them."""
    if not hop.malformed:
        return hop.request.items
    assert hop.protocol
    return [Message("user", text) for text in _texts_in(hop.body.get(history_field(hop.protocol)))]


def _texts_in(value: Json) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    for part in as_list(value):
        yield from _texts_in(part)
    if as_object(value).get("role") not in ("system", "developer"):
        for name in ("content", "parts", "text", "output"):
            if name in as_object(value):
                yield from _texts_in(value[name])


class _Matching:
    """Steps 2 to 5."""

    def __init__(self, clients: Sequence[Crossing], models: Sequence[Crossing]) -> None:
        self.clients, self.models = clients, models
        self.caused: dict[Crossing, list[Crossing]] = {}  # for each turn of the client, its tries in their order
        self.ambiguous: set[Crossing] = set()
        self._taken: set[Crossing] = set()
        self._chosen: list[Link] = []

        links = list(links_between(clients, models))
        by_time = _clocks_agree(links)
        scored = [(link.score(by_time=by_time), link) for link in links if link.is_likely(by_time=by_time)]
        scored.sort(key=lambda entry: (-entry[0], entry[1].outer.place, entry[1].inner.place))
        for _, equally_good in groupby(scored, key=lambda entry: entry[0]):
            self._take([link for _, link in equally_good])
        self._drop_unconfirmed()
        self._add_earlier_tries(link for _, link in scored)

        paired = {asked for tries in self.caused.values() for asked in tries}
        self.left_over = len(models) - len(paired)
        # The turns that one of those left over may still belong to.
        self.in_doubt = set(self.ambiguous)
        for link in links:
            if link.inner not in paired and (link.is_in_time if by_time else link.has_newest or link.history >= 0.5):
                self.in_doubt.add(link.outer)

    def _is_free(self, link: Link) -> bool:
        return link.outer not in self._taken and link.inner not in self._taken

    def _take(self, equally_good: Sequence[Link]) -> None:
        links = list(filter(self._is_free, equally_good))
        rivals: defaultdict[Crossing, set[object]] = defaultdict(set)  # for each end, what it might be paired with
        for link in links:
            rivals[link.inner].add(link.outer.meaning)
            rivals[link.outer].add(_as_a_try(link.inner))
        doubtful = [link for link in links if len(rivals[link.inner]) > 1 or len(rivals[link.outer]) > 1]
        self.ambiguous.update(link.outer for link in doubtful)
        self._taken.update(end for link in doubtful for end in (link.outer, link.inner))
        for link in links:
            if self._is_free(link) and not link.may_be_a_fallback:
                self._chosen.append(link)
                self.caused[link.outer] = [link.inner]
                self._taken.update((link.outer, link.inner))

    def _drop_unconfirmed(self) -> None:
        """Where exchanges are missing, two that only had the same request may each have lost its own other side."""
        if all(each in self._taken or each.failed for each in (*self.clients, *self.models)):
            return
        for link in self._chosen:
            if not (link.replies_agree or link.lies_just_within):
                del self.caused[link.outer]
                self.ambiguous.add(link.outer)

    def _add_earlier_tries(self, links: Iterable[Link]) -> None:
        for link in links:
            tries = self.caused.get(link.outer)
            if tries and link.inner.failed and link.inner not in self._taken and link.inner.texts == tries[-1].texts:
                self._taken.add(link.inner)
                tries.append(link.inner)
                tries.sort(key=lambda each: (not each.failed, each.hop.exchange.began or 0, each.place))

    def with_own_tools(self) -> set[Crossing]:
        """The client's turns in which the model called tools that the gateway ran, or was shown such calls."""
        told: set[str] = set()  # the ids and the arguments of all calls that a client was given or has sent
        for turn in self.clients:
            for item in (*turn.history, *turn.reply.items):
                if isinstance(item, Call):
                    told.update((item.call_id, f"{item.name}{canonical(item.arguments)}"))
        answered = {item.call_id for turn in self.models for item in turn.history if isinstance(item, Result)}

        def is_served(call: Call, turn: Crossing) -> bool:
            is_clients = any(tool.is_plain and tool.name == call.name for tool in turn.hop.request.offered)
            is_told = call.call_id in told or f"{call.name}{canonical(call.arguments)}" in told
            return call.call_id in answered and not (is_clients or is_told)

        found = set()
        for turn, tries in self.caused.items():
            asked = tries[-1]
            calls = [item for item in (*asked.history, *asked.reply.items) if isinstance(item, Call)]
            has_tool_server = hands_on(turn.hop.request) and not hands_on(asked.hop.request)
            if has_tool_server or any(is_served(call, turn) for call in calls):
                found.add(turn)
        return found


def _as_a_try(request: Crossing) -> object:
    """Failed requests with the same history are tries of one turn, whatever their errors."""
    return request.texts if request.failed else request.meaning


def _clocks_agree(links: Sequence[Link]) -> bool:
    """Whether nearly all requests to a model began during the turn that they fit best by their content alone."""
    best: dict[Crossing, tuple[float, bool]] = {}
    for link in links:
        if link.is_likely(by_time=False):
            found = (link.score(by_time=False), bool(link.is_in_time))
            best[link.inner] = max(found, best.get(link.inner, found))
    if not best:
        return any(link.is_in_time for link in links)
    return Counter(is_in_time for _, is_in_time in best.values())[True] >= 0.7 * len(best)


def _as_hops(own: Sequence[tuple[int, Hop]], matching: _Matching, sides: Sides, *, is_whole: bool) -> Paired:
    by_place = {turn.place: turn for turn in matching.clients}
    with_own_tools = matching.with_own_tools()
    in_doubt = matching.in_doubt | with_own_tools
    # That a request is not in the capture shows that it was not made, unless others are missing too.
    is_whole = is_whole and (bool(with_own_tools) or not matching.left_over)
    all_answers_are_paired = all(turn.failed or turn in matching.caused for turn in matching.clients)
    hops: list[Hop] = []
    unseen: defaultdict[str, list[Hop]] = defaultdict(list)
    for number, (place, hop) in enumerate(own, 1):
        turn = by_place.get(place)
        if turn is None:
            hops.append(hop)
        elif turn in matching.caused and turn not in with_own_tools:
            hops += _numbered(hop, matching.caused[turn], number)
        elif is_whole and turn not in in_doubt and (all_answers_are_paired or not turn.failed):
            hops += _numbered(hop, [], number)
            if not turn.failed:
                unseen[NOT_FOUND].append(hops[-1])
        else:
            hops.append(hop)
            reason = AMBIGUOUS if turn in matching.ambiguous else NOT_FOUND
            unseen[RAN_TOOLS if turn in with_own_tools else reason].append(hop)
    return Paired(tuple(hops), sides, dict(unseen), matching.left_over)


def _numbered(hop: Hop, tries: Sequence[Crossing], number: int) -> Iterator[Hop]:
    yield hop.placed("server", number)
    for asked in tries:
        yield asked.hop.placed("model", number)
