"""Whether a detail was carried: as it is, where both sides speak one protocol."""

from __future__ import annotations

import json
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence, Set
from itertools import combinations

from turnproof.conversation import Item, Unknown, kind_of
from turnproof.jsonio import Json, as_object, differences, is_blank, same_text
from turnproof.protocols.kinds import Detail
from turnproof.protocols.spelling import ID_FIELDS, ids_in, rewritten

Difference = tuple[str, Json, Json]  # the place, what was sent, and what arrived

_IMPLIED = (("status", "completed", ...), ("caller", {"type": "direct"}, ...))


def changes(sent: Json, arrived: Json) -> list[Difference]:
    """What of a value did not arrive. Additions are legal, and so are other ids."""
    if sent == arrived:
        return []
    found = differences(*(rewritten(value, _without_id) for value in (sent, arrived)))
    return [(place, before, after) for place, before, after in found if _matters(place, before, after)]


def _without_id(key: str, text: str) -> str:
    return "(an id)" if key in (*ID_FIELDS, "container_id", "file_id") and text else text


def _matters(place: str, before: Json, after: Json) -> bool:
    if before is ... or is_blank(before):
        return False
    before, after = _as_string(before), _as_string(after)
    return not (isinstance(before, str) and isinstance(after, str) and same_text(before, after))


def _as_string(value: Json) -> Json:
    """A single text part says the same as a string."""
    part = as_object(value[0]) if isinstance(value, list) and len(value) == 1 else {}
    return part["text"] if part.keys() == {"type", "text"} else value


def without_fields(value: Json, names: Set[str]) -> Json:
    if isinstance(value, Mapping):
        return {name: without_fields(each, names) for name, each in value.items() if name not in names}
    return [without_fields(entry, names) for entry in value] if isinstance(value, list) else value


def item_changes(sent: Unknown, arrived: Unknown) -> list[Difference]:
    """A history may leave out that an item is complete, and its id unless another item refers to it."""
    found = changes(sent.raw, arrived.raw)
    return [each for each in found if each[0] != "id" and each not in _IMPLIED]


def not_arrived(sent: Iterable[Detail], arrived: Iterable[Detail]) -> Iterator[tuple[Detail, Detail | None]]:
    """Each detail that did not arrive as it is, with the one that came in its place."""
    spare: defaultdict[str, list[Detail]] = defaultdict(list)
    for detail in arrived:
        spare[detail.feature].append(detail)
    wanting = []
    for detail in sent:
        others = spare[detail.feature]
        for place, other in enumerate(others):
            if _is_same_holder(detail, other) and not changes(detail.value, other.value):
                del others[place]
                break
        else:
            wanting.append(detail)
    for detail in wanting:
        yield detail, next(iter(spare[detail.feature]), None)


def _is_same_holder(sent: Detail, arrived: Detail) -> bool:
    """A text may have been joined with others, or split."""
    return sent.holder in arrived.holder or (bool(arrived.holder) and arrived.holder in sent.holder)


def repeated_parts(sent: Sequence[Detail], arrived: Sequence[Detail]) -> Iterator[Detail]:
    sent_parts = Counter(_spelling(detail) for detail in sent if detail.sort == "part")
    arrived_parts = Counter(_spelling(detail) for detail in arrived if detail.sort == "part")
    for detail in sent:
        if detail.sort == "part" and arrived_parts[_spelling(detail)] > sent_parts[_spelling(detail)]:
            yield detail


def _spelling(detail: Detail) -> str:
    return json.dumps(detail.value, sort_keys=True)


def broken_links(sent: Sequence[Item], arrived: Sequence[Item]) -> list[str]:
    """The pairs of items that share an id, and no longer do. Calls and their results are judged elsewhere."""
    return sorted(_links(sent) - _links(arrived))


def _links(items: Sequence[Item]) -> Counter[str]:
    holders: dict[str, list[Item]] = {}
    for item in items if any(isinstance(item, Unknown) for item in items) else ():
        for given in {given for _, given in ids_in(item.raw)}:
            holders.setdefault(given, []).append(item)
    pairs = (pair for sharing in holders.values() for pair in combinations(sharing, 2))
    return Counter(
        " and ".join(f"`{kind_of(item)}`" for item in pair)
        for pair in pairs
        if any(isinstance(i, Unknown) for i in pair)
    )
