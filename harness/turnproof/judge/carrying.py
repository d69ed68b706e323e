"""Whether details arrived as they were sent, where both sides speak one protocol.

A detail is anything on the wire that the neutral items do not hold. `traces.py` follows those that are translated.
"""

from __future__ import annotations

import json
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence, Set
from itertools import combinations

from turnproof.conversation import Item, Unknown, kind_of
from turnproof.jsonio import Json, as_object, differences, is_blank, same_text
from turnproof.protocols.kinds import Detail
from turnproof.protocols.spelling import ID_FIELDS, ids_in, rewritten

Difference = tuple[str, Json, Json]  # the path, what was sent, and what arrived; `...` is an absent value

# An item says the same without these fields.
_DEFAULTS_LEFT_OUT = (("status", "completed", ...), ("caller", {"type": "direct"}, ...))
_ID_FIELDS = (*ID_FIELDS, "container_id", "file_id")


def changes(sent: Json, arrived: Json) -> list[Difference]:
    """What of a value did not arrive. Additions are legal, and so are other ids."""
    if sent == arrived:
        return []
    found = differences(rewritten(sent, _without_id), rewritten(arrived, _without_id))
    return [(path, before, after) for path, before, after in found if _matters(before, after)]


def _without_id(key: str, text: str) -> str:
    return "(an id)" if key in _ID_FIELDS and text else text


def _matters(before: Json, after: Json) -> bool:
    if before is ... or is_blank(before):
        return False
    before, after = _as_string(before), _as_string(after)
    if isinstance(before, str) and isinstance(after, str):
        return not same_text(before, after)
    return True


def _as_string(value: Json) -> Json:
    """A single text part says the same as a string."""
    if isinstance(value, list) and len(value) == 1:
        part = as_object(value[0])
        if part.keys() == {"type", "text"}:
            return part["text"]
    return value


def without_fields(value: Json, names: Set[str]) -> Json:
    if isinstance(value, Mapping):
        return {name: without_fields(inner, names) for name, inner in value.items() if name not in names}
    if isinstance(value, list):
        return [without_fields(entry, names) for entry in value]
    return value


def item_changes(sent: Unknown, arrived: Unknown) -> list[Difference]:
    """A history may leave out an item's defaults, and its id. `broken_links` finds an id that was needed."""
    found = []
    for difference in changes(sent.raw, arrived.raw):
        path, _, _ = difference
        if path != "id" and difference not in _DEFAULTS_LEFT_OUT:
            found.append(difference)
    return found


def not_arrived(sent: Iterable[Detail], arrived: Iterable[Detail]) -> Iterator[tuple[Detail, Detail | None]]:
    """Each detail that did not arrive as it is, with the one that came in its place."""
    spare: defaultdict[str, list[Detail]] = defaultdict(list)
    for detail in arrived:
        spare[detail.feature].append(detail)
    missing = []
    for detail in sent:
        if not _take_match(detail, spare[detail.feature]):
            missing.append(detail)
    for detail in missing:
        others = spare[detail.feature]
        yield detail, others[0] if others else None


def _take_match(sent: Detail, candidates: list[Detail]) -> bool:
    """Remove the first candidate that is this detail. Returns whether there was one."""
    for index, candidate in enumerate(candidates):
        if _is_same_holder(sent, candidate) and not changes(sent.value, candidate.value):
            del candidates[index]
            return True
    return False


def _is_same_holder(sent: Detail, arrived: Detail) -> bool:
    """Whether two details are on the same text, which may have been joined with others, or split."""
    return sent.holder in arrived.holder or (bool(arrived.holder) and arrived.holder in sent.holder)


def repeated_parts(sent: Sequence[Detail], arrived: Sequence[Detail]) -> Iterator[Detail]:
    """The parts that arrived more often than they were sent."""
    sent_parts = [detail for detail in sent if detail.sort == "part"]
    times_sent = Counter(map(_spelling, sent_parts))
    times_arrived = Counter(_spelling(detail) for detail in arrived if detail.sort == "part")
    for part in sent_parts:
        if times_arrived[_spelling(part)] > times_sent[_spelling(part)]:
            yield part


def _spelling(detail: Detail) -> str:
    return json.dumps(detail.value, sort_keys=True)


def broken_links(sent: Sequence[Item], arrived: Sequence[Item]) -> list[str]:
    """The pairs of items that were sent with a shared id, and arrived without one."""
    return sorted(_links(sent) - _links(arrived))


def _links(items: Sequence[Item]) -> Counter[str]:
    """The pairs that share an id and have an item of another type. `diff.py` pairs calls with their results."""
    links = Counter[str]()
    if not any(isinstance(item, Unknown) for item in items):
        return links
    by_id: defaultdict[str, list[Item]] = defaultdict(list)
    for item in items:
        for shared_id in {value for _, value in ids_in(item.raw)}:
            by_id[shared_id].append(item)
    for sharing in by_id.values():
        for first, second in combinations(sharing, 2):
            if isinstance(first, Unknown) or isinstance(second, Unknown):
                links[f"`{kind_of(first)}` and `{kind_of(second)}`"] += 1
    return links
