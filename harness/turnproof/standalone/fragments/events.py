"""The order of the events of a stream, in the protocols whose events have types and open and close blocks."""

from typing import Any

from turnproof.standalone.fragments.reading import values_of


def types_of(events: list[Any]) -> list[str]:
    """Without pings and vendors' own events, which may come anywhere."""
    return [name for event in events if (name := event.get("type", "ping")) != "ping" and ":" not in name]


def block_of(event: Any, keys: list[str]) -> tuple[Any, ...] | None:
    """Which block an event is about, if any."""
    fields = {"item_id": (event.get("item") or {}).get("id"), **event}
    block = tuple(fields.get(key) for key in keys)
    return None if None in block else block


def wrong_start(events: list[Any], name: str) -> str | None:
    return f"the stream starts with {types_of(events)[:3]}" if types_of(events)[:1] != [name] else None


def lacks_event(events: list[Any], names: list[str]) -> str | None:
    return None if set(names) & set(types_of(events)) else f"the stream ends with {types_of(events)[-3:]}"


def lacks_value(events: list[Any], field: str) -> str | None:
    return None if any(values_of(events, field)) else f"none of the {len(events)} events has a `{field}`"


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
    closed = [block_of(event, keys) for event in events if event.get("type") == closer]
    for event in events:
        if event.get("type") == opener and block_of(event, keys) not in closed:
            return f"no `{closer}` for {event}"
    return None


def after_close(events: list[Any], closers: list[str], keys: list[str]) -> str | None:
    closed = []
    for event in events:
        block = block_of(event, keys)
        if block in closed and types_of([event]):
            return f"after its end: {event}"
        if event.get("type") in closers and block is not None:
            closed.append(block)
    return None


def comes_twice(events: list[Any], name: str, keys: list[str]) -> str | None:
    blocks = [block_of(event, keys) for event in events if event.get("type") == name]
    return f"`{name}` comes {len(blocks)} times, for {blocks}" if len(set(blocks)) < len(blocks) else None


def overlap(events: list[Any], opener: str, closer: str) -> str | None:
    steps = [name for name in types_of(events) if name in (opener, closer)]
    return f"the order {steps}" if f"{opener} {opener}" in " ".join(steps) else None


def wrong_indexes(events: list[Any], opener: str, key: str) -> str | None:
    indexes = [event.get(key) for event in events if event.get("type") == opener]
    return f"the indexes {indexes}" if indexes != list(range(len(indexes))) else None


def reply_id_changes(events: list[Any]) -> str | None:
    ids = list(dict.fromkeys(filter(None, (event.get("response", event).get("id") for event in events))))
    return f"the ids {ids}" if len(ids) > 1 else None
