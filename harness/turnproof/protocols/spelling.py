"""Wire objects that a scenario spells out: writing them as they are, and giving them real ids and markers."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import groupby

from turnproof.conversation import Call, Item, Result
from turnproof.jsonio import Json, Object, as_list, as_text

# The fields that name an item, or refer to one.
ID_FIELDS = ("id", "call_id", "tool_call_id", "tool_use_id", "approval_request_id", "caller_id", "tool_id")
# What these hold is the user's own, whatever its keys are called.
_USERS_OWN = ("parameters", "input_schema", "output_schema", "input", "arguments", "input_examples", "env")


def entries_of(
    items: Iterable[Item], protocol: str, write: Callable[[Sequence[Item]], Iterable[Object]]
) -> list[Object]:
    """The entries for some items. `write` is given each run of those that are not spelt in this protocol."""
    entries: list[Object] = []
    for is_spelt, run in groupby(items, lambda item: item.raw_protocol == protocol):
        if is_spelt:  # the items of one message share it
            entries += map(dict, {id(item.entry): item.entry or {} for item in run}.values())
        else:
            entries += write(list(run))
    return entries


def rewritten(value: Json, change: Callable[[str, str], Json], key: str = "") -> Json:
    """A wire object with each of its own strings changed. `change` is given a field's name and its string."""
    if isinstance(value, str):
        return change(key, value)
    if isinstance(value, list):
        return [rewritten(entry, change, key) for entry in value]
    if not isinstance(value, Mapping):
        return value
    fields = dict(value)
    for name, inner in value.items():
        if name not in _USERS_OWN:
            fields[name] = rewritten(inner, change, name)
    return fields


def ids_in(value: Json, place: str = "") -> Iterator[tuple[str, str]]:
    """Each place in a wire object that has an id, with that id."""
    inner = value.items() if isinstance(value, Mapping) else enumerate(as_list(value))
    for key, each in inner:
        if key in ID_FIELDS and as_text(each):
            yield f"{place}.{key}", each
        elif key not in _USERS_OWN:
            yield from ids_in(each, f"{place}.{key}")


def respelt(items: Iterable[Item], change: Callable[[str, str], str]) -> Iterator[Item]:
    """The items, with this change made to the entries of those that are spelt out."""
    changed: dict[int, Object] = {}
    for item in items:
        if item.raw_protocol:
            entry = changed.setdefault(id(item.entry), rewritten(item.entry, change))
            raw = entry if item.raw is item.entry else _same_place(item.raw, item.entry, entry)
            item = replace(item, raw=raw, message=item.message and entry, id=item.id and change("id", item.id))
            if isinstance(item, Call | Result):
                item = replace(item, call_id=change("call_id", item.call_id))
        yield item


def _same_place(inner: Json, before: Json, after: Json) -> Json:
    """The object of `after` that stands where `inner` does in one of the lists of `before`."""
    for key, entries in before.items():
        for index, entry in enumerate(as_list(entries)):
            if entry is inner:
                return after[key][index]
    return None


def with_ids(items: Iterable[Item], real_id: Callable[[str], str]) -> tuple[Item, ...]:
    return tuple(respelt(items, lambda key, text: real_id(text) if key in ID_FIELDS and text else text))
