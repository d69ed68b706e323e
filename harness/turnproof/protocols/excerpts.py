"""Long values as evidence. `jsonio.clip` keeps the two ends of a text, and these keep the place that matters."""

from __future__ import annotations

import json
import os

from turnproof.jsonio import Json, clip, parse_or_none

_OPENING = 24  # characters, by which a text is known in another


def clip_around(text: str, place: int, limit: int = 160) -> str:
    """Shorten a text so that it keeps the character at `place`, and what stands on both sides of it."""
    if len(text) <= limit or place < limit // 3:
        return clip(text, limit)
    start = min(place, len(text)) - limit // 3
    end = start + limit * 2 // 3
    opening = text[: limit // 5]
    before = text[:start] if start <= 2 * len(opening) else f"{opening}… ({len(text):,} characters) …"
    return before + text[start:end] + ("…" if end < len(text) else "")


def common_length(first: str, second: str) -> int:
    """How many characters two texts have in common at their start."""
    return len(os.path.commonprefix([first, second]))  # noqa: RUF071 - these are texts, not paths


def clip_both(first: str, second: str, limit: int = 160) -> tuple[str, str]:
    """Two texts, each shortened around their first difference."""
    place = common_length(first, second)
    return clip_around(first, place, limit), clip_around(second, place, limit)


def quote_both(first: Json, second: Json, limit: int = 160) -> tuple[str, str]:
    """Two values as JSON, each shortened around their first difference. `...` is an absent one."""
    texts = [_spelt(value) for value in (first, second)]
    if max(map(len, texts)) > limit:
        if isinstance(first, str) and isinstance(second, str):
            first, second = in_one_layout(first, second)
        texts = [_spelt(value, sort_keys=True) for value in (first, second)]
    return clip_both(texts[0], texts[1], limit)


def in_one_layout(first: str, second: str) -> tuple[str, str]:
    """Texts of JSON without the differences in layout and key order, which would come before the real one."""
    values = [parse_or_none(first), parse_or_none(second)]
    if not all(isinstance(value, dict | list) for value in values):
        return first, second
    evened = _spelt(values[0], sort_keys=True), _spelt(values[1], sort_keys=True)
    return (first, second) if evened[0] == evened[1] else evened


def value_lines(name: str, sent: Json, arrived: Json, limit: int = 200) -> tuple[str, str]:
    """A `-` line with what was due, and a `+` line with what came. None is an absent value."""
    before, after = quote_both(... if sent is None else sent, ... if arrived is None else arrived, limit)
    return f"- {name}  {before}", f"+ {name}  {after}"


def quote_around(value: Json, part: str, limit: int = 160) -> str:
    """A value as JSON, shortened around the first place that has the text `part`."""
    text = _spelt(value)
    return clip_around(text, text.find(_spelt(part)[1:-1]), limit)


def quote_as_far_as_found(text: str, within: str, limit: int = 160) -> tuple[str, str] | None:
    """A text, and what a longer one has of it, each shortened around where they part. None if it has not its start."""
    start = within.find(text[:_OPENING])
    return quote_both(text, within[start:], limit) if text and start >= 0 else None


def quote_at(value: Json, path: list[str | int], limit: int = 160) -> str:
    """A value as JSON, shortened around the field at `path`, or else around the object that lacks it."""
    place, inner = 0, value
    for step in path:
        if isinstance(inner, dict) and step in inner:
            earlier = list(inner)[: list(inner).index(step)]
            place += len(_spelt({**{key: inner[key] for key in earlier}, step: 0})) - len("0}")
        elif isinstance(inner, list) and isinstance(step, int) and step < len(inner):
            place += len(_spelt([*inner[:step], 0])) - len("0]")
        else:
            break
        inner = inner[step]
    return clip_around(_spelt(value), place, limit)


def path_of(place: str) -> list[str | int]:
    """The steps of a place such as `messages[2].content` or `messages.2.content`."""
    steps = place.replace("[", ".").replace("]", "").split(".")
    return [int(step) if step.isdecimal() else step for step in steps if step]


def _spelt(value: Json, *, sort_keys: bool = False) -> str:
    return "nothing" if value is ... else json.dumps(value, ensure_ascii=False, sort_keys=sort_keys)
