"""Whether a detail was carried: as it is, where both sides speak one protocol, or else in any form."""

from __future__ import annotations

import base64
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence, Set
from dataclasses import replace
from itertools import combinations

from turnproof.conversation import Item, Unknown, kind_of
from turnproof.jsonio import Json, as_object, differences, is_blank, letters, same_text, texts_in
from turnproof.protocols.kinds import Detail
from turnproof.protocols.spelling import ID_FIELDS, ids_in, rewritten

Difference = tuple[str, Json, Json]  # the place, what was sent, and what arrived

# What these hold is a name of the protocol's, or means nothing to another vendor.
_NO_WITNESS = (*ID_FIELDS, "type", "status", "media_type", "fingerprint", "signature", "container_id", "retrieved_at")
_IMPLIED = (("status", "completed", ...), ("caller", {"type": "direct"}, ...))
_SHORTEST_WITNESS = 9  # letters; a shorter text may turn up by chance
_LONGEST_WITNESS = 40  # from its end, since an inline file begins with what each protocol spells in its own way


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
    spare, wanting = list(arrived), []
    for detail in sent:
        alike = (other for other in spare if other.feature == detail.feature and _is_same_holder(detail, other))
        if same := next((other for other in alike if not changes(detail.value, other.value)), None):
            spare.remove(same)
        else:
            wanting.append(detail)
    for detail in wanting:
        yield detail, next((other for other in spare if other.feature == detail.feature), None)


def _is_same_holder(sent: Detail, arrived: Detail) -> bool:
    """A text may have been joined with others, or split."""
    return sent.holder in arrived.holder or (bool(arrived.holder) and arrived.holder in sent.holder)


def repeated_parts(sent: Sequence[Detail], arrived: Sequence[Detail]) -> Iterator[Detail]:
    parts = [replace(detail, holder="") for detail in arrived if detail.sort == "part"]
    return (detail for detail in sent if detail.sort == "part" and parts.count(detail) > sent.count(detail))


def witnesses(value: Json, key: str = "") -> Iterator[str]:
    """The texts of a value that any translation of it has to keep."""
    if isinstance(value, Mapping):
        yield from (found for name, each in value.items() for found in witnesses(each, name))
    elif isinstance(value, list):
        yield from (found for entry in value for found in witnesses(entry, key))
    elif isinstance(value, str) and key not in _NO_WITNESS and not key.startswith("encrypted"):
        own = letters(value)
        yield from [own[-_LONGEST_WITNESS:]] if len(own) >= _SHORTEST_WITNESS and not value.isidentifier() else []


def all_letters(values: Iterable[Json]) -> str:
    """What witnesses are looked for in."""
    return " ".join(letters(form) for value in values for text in texts_in(value) for form in (text, _decoded(text)))


def _decoded(text: str) -> str:
    """A text document may travel as a file, in base64."""
    try:
        return base64.b64decode(text.rpartition(";base64,")[2], validate=True).decode()
    except ValueError:
        return ""


def leaves_no_trace(detail: Detail, arrived: str, others: Iterable[Detail] = ()) -> bool:
    """False also for a detail without a witness, since nothing tells whether that was translated.

    A witness that one of the `others` has too counts only if there is no better one.
    """
    found = list(witnesses(detail.value, detail.name))
    elsewhere = all_letters(other.value for other in others if other.feature != detail.feature)
    found = [witness for witness in found if witness not in elsewhere] or found
    return bool(found) and not any(witness in arrived for witness in found)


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
