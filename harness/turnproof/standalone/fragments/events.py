"""The order of the events of a stream, in the protocols whose events have types and open and close blocks."""

from itertools import pairwise
from typing import Any

from turnproof.standalone.fragments.reading import events_of_type, values_of


def event_types(events: list[Any]) -> list[str]:
    """Without pings and vendors' own events (`vendor:name`), which may come anywhere."""
    names = [event.get("type") or event.get("event_type", "ping") for event in events]
    return [name for name in names if name != "ping" and ":" not in name]


def block_of(event: Any, keys: list[str]) -> tuple[Any, ...] | None:
    """The values of the fields by which an event names its block, or None if it lacks one of them."""
    item = event.get("item") or {}
    fields = {"item_id": item.get("id"), **event}
    block = tuple(fields.get(key) for key in keys)
    return None if None in block else block


def wrong_start(events: list[Any], name: str) -> str | None:
    types = event_types(events)
    if types[:1] != [name]:
        return f"the stream starts with {types[:3]}"
    return None


def lacks_event(events: list[Any], names: list[str]) -> str | None:
    types = event_types(events)
    if not any(name in types for name in names):
        return f"the stream ends with {types[-3:]}"
    return None


def lacks_value(events: list[Any], field: str) -> str | None:
    if not any(values_of(events, field)):
        return f"none of the {len(events)} events has a `{field}`"
    return None


def not_opened(events: list[Any], opener: str, keys: list[str]) -> str | None:
    opened = []
    for event in events:
        block = block_of(event, keys)
        if event.get("type") == opener:
            opened.append(block)
        elif block and block not in opened:
            return f"{event}, and before it only {opened} were opened"
    return None


def not_closed(events: list[Any], opener: str, closer: str, keys: list[str]) -> str | None:
    closed = [block_of(event, keys) for event in events_of_type(events, closer)]
    for event in events_of_type(events, opener):
        if block_of(event, keys) not in closed:
            return f"no `{closer}` for {event}"
    return None


def after_close(events: list[Any], closers: list[str], keys: list[str]) -> str | None:
    closed = []
    for event in events:
        block = block_of(event, keys)
        if block in closed and event_types([event]):
            return f"after its end: {event}"
        if event.get("type") in closers and block is not None:
            closed.append(block)
    return None


def comes_twice(events: list[Any], name: str, keys: list[str]) -> str | None:
    blocks = [block_of(event, keys) for event in events_of_type(events, name)]
    if len(set(blocks)) < len(blocks):
        return f"`{name}` comes {len(blocks)} times, for {blocks}"
    return None


def overlap(events: list[Any], opener: str, closer: str) -> str | None:
    order = [name for name in event_types(events) if name in (opener, closer)]
    if (opener, opener) in pairwise(order):
        return f"the order {order}"
    return None


def wrong_indexes(events: list[Any], opener: str, key: str) -> str | None:
    indexes = [event.get(key) for event in events_of_type(events, opener)]
    if indexes != list(range(len(indexes))):
        return f"the indexes {indexes}"
    return None


def reply_id_changes(events: list[Any]) -> str | None:
    ids = []
    for event in events:
        reply_id = event.get("response", event).get("id")
        if reply_id and reply_id not in ids:
            ids.append(reply_id)
    if len(ids) > 1:
        return f"the ids {ids}"
    return None
