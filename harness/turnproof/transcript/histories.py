"""The history that a server has for a turn, and the turn that each of its items comes from."""

from __future__ import annotations

from collections import defaultdict, deque
from collections.abc import Iterable, Sequence

from turnproof.conversation import Call, Item, Request, kind_of, words_of
from turnproof.transcript.rounds import canonical
from turnproof.transcript.turns import ObservedTurn

History = tuple[tuple[Item, ...], tuple[int, ...]]  # the items, and their origins


def history_of(number: int, request: Request, parent: ObservedTurn | None) -> History:
    items, origins = _left_by(parent) if parent else ((), ())
    if request.continues:
        return (*items, *request.items), (*origins, *[number] * len(request.items))
    return request.items, _recognised(request.items, items, origins, new=number)


def dereferenced(items: Sequence[Item], earlier: Iterable[ObservedTurn]) -> tuple[Item, ...]:
    """The items, with the earlier output that each item reference stands for."""
    if all(kind_of(item) != "item_reference" for item in items):
        return tuple(items)
    given = {item.id: item for turn in earlier for item in turn.reply.items if item.id}
    return tuple(given.get(item.id or "", item) if kind_of(item) == "item_reference" else item for item in items)


def _left_by(turn: ObservedTurn) -> History:
    output = turn.reply.items
    origins = (turn.number,) * len(output)
    return (output, origins) if turn.request.compact else ((*turn.history, *output), (*turn.origins, *origins))


def _recognised(resent: Sequence[Item], earlier: Sequence[Item], origins: Sequence[int], new: int) -> tuple[int, ...]:
    """The origin of each resent item. One that the earlier history does not have is `new`."""
    waiting: defaultdict[tuple[str, str], deque[int]] = defaultdict(deque)
    for item, origin in zip(earlier, origins, strict=True):
        waiting[_key(item)].append(origin)
    queues = (waiting.get(_key(item)) for item in resent)
    return tuple(queue.popleft() if queue else new for queue in queues)


def _key(item: Item) -> tuple[str, str]:
    """A client may lay out a call's arguments anew."""
    words = words_of(item)
    return kind_of(item), canonical(words) if isinstance(item, Call) else words
