"""The history that a server has for a turn, and the *origin* of each of its items: the turn that it comes from."""

from __future__ import annotations

from collections import defaultdict, deque
from collections.abc import Iterable, Sequence

from turnproof.conversation import Call, Item, Request, kind_of, words_of
from turnproof.transcript.rounds import canonical
from turnproof.transcript.turns import ObservedTurn

ItemsWithOrigins = tuple[tuple[Item, ...], tuple[int, ...]]


def history_of(number: int, request: Request, parent: ObservedTurn | None) -> ItemsWithOrigins:
    """A chained request adds its items to what its parent left. Any other request has the whole history itself."""
    earlier_items, earlier_origins = _left_by(parent)
    if request.continues:
        return earlier_items + request.items, earlier_origins + (number,) * len(request.items)

    unclaimed: defaultdict[tuple[str, str], deque[int]] = defaultdict(deque)
    for item, origin in zip(earlier_items, earlier_origins, strict=True):
        unclaimed[_key(item)].append(origin)
    origins = []
    for item in request.items:
        of_same_items = unclaimed.get(_key(item))
        origins.append(of_same_items.popleft() if of_same_items else number)
    return request.items, tuple(origins)


def _left_by(turn: ObservedTurn | None) -> ItemsWithOrigins:
    if turn is None:
        return (), ()
    output = turn.reply.items
    origins = (turn.number,) * len(output)
    if turn.request.compact:  # its reply takes the place of the history
        return output, origins
    return turn.history + output, turn.origins + origins


def _key(item: Item) -> tuple[str, str]:
    """What a resent item is known by. A client may lay out a call's arguments anew."""
    words = canonical(item.arguments) if isinstance(item, Call) else words_of(item)
    return kind_of(item), words


def dereferenced(items: Sequence[Item], earlier: Iterable[ObservedTurn]) -> tuple[Item, ...]:
    """The items, with the earlier output that each item reference stands for."""
    references = [index for index, item in enumerate(items) if kind_of(item) == "item_reference"]
    if not references:
        return tuple(items)
    by_id = {}
    for turn in earlier:
        for item in turn.reply.items:
            by_id[item.id] = item
    resolved = list(items)
    for index in references:
        reference = items[index]
        if reference.id:
            resolved[index] = by_id.get(reference.id, reference)
    return tuple(resolved)
