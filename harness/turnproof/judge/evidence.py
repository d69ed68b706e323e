"""Items and their differences as lines of text, in the words of a scenario."""

from __future__ import annotations

import os
from collections.abc import Mapping, Sequence

from turnproof.conversation import Call, Failure, Item, Message, Reasoning, Result, Unknown, kind_of, words_of
from turnproof.jsonio import Json, clip, differences, parse_or_none, quote
from turnproof.judge.carrying import Difference, item_changes
from turnproof.judge.diff import Change, Diff, answered_calls
from turnproof.protocols.excerpts import clip_both, in_one_layout, quote_both
from turnproof.transcript.script import unmarked
from turnproof.wire import Exchange

_CONTEXT = 3
_MOST_LINES = 24
_WIDTH = 100  # of an item's words
_NOUNS = {
    "call": "the call it made",
    "assistant": "the text it gave",
    "reasoning": "its reasoning",
    "user": "the user's message",
    "result": "the result given",
    "system": "the system message",
    "developer": "the developer message",
}


def describe(item: Item, turn: int) -> str:
    return f"{_NOUNS.get(kind_of(item), f'the `{kind_of(item)}` item')} in turn {turn}"


def item_line(item: Item, answers: str = "", *, against: Item | None = None) -> str:
    """`answers` is the tool whose call a result answers. A long item is cut where it differs from `against`."""
    words = _short_words(item, against or item)
    match item:
        case Message():
            text = words + _images(item.images) + (f" ({item.phase})" if item.phase else "")
        case Reasoning():
            text = words + " (signed)" * bool(item.signature) if item.text else "(encrypted)"
        case Call():
            name = f"{item.namespace}.{item.name}" if item.namespace else item.name
            text = f"{name} {words or '(no arguments)'}"
        case Result():
            flags = _images(item.images) + (" (error)" if item.error else "")
            text = f"{answers or '(no call)'} {words}{flags}"
        case _:
            text = unmarked(words)
    return f"{kind_of(item):<9} {text}".rstrip()


def _short_words(item: Item, other: Item) -> str:
    own, others = _content(item), _content(other)
    if own == others:
        return clip(own, _WIDTH) if isinstance(item, Call) else quote(own, _WIDTH)
    if not (isinstance(item, Call) and isinstance(other, Call)):
        return quote_both(own, others, _WIDTH)[0]
    if max(len(own), len(others)) > _WIDTH:
        own, others = in_one_layout(own, others)
    return clip_both(own, others, _WIDTH)[0]


def _content(item: Item) -> Json:
    if isinstance(item, Unknown):
        return {key: value for key, value in (item.raw or {}).items() if key != "type"}
    return unmarked(item.text) if isinstance(item, Message) else words_of(item)


def _images(images: Sequence[str]) -> str:
    return f" + {len(images)} image{'s' * (len(images) > 1)}" if images else ""


def item_lines(
    items: Sequence[Item], names: dict[str, str] | None = None, counterparts: Mapping[int, Item] | None = None
) -> list[str]:
    """One line for each item. `names` has the tools of calls that are not among the items, by call id.

    `counterparts` has, by the `id` of an item, the one that it is to be told from.
    """
    calls = answered_calls(items)
    lines = []
    for place, item in enumerate(items):
        call = items[calls[place]] if place in calls else None
        known = (names or {}).get(item.call_id, "") if isinstance(item, Result) else ""
        other = (counterparts or {}).get(id(item))
        lines.append(item_line(item, call.name if isinstance(call, Call) else known, against=other))
    return lines


def lines_with_ids(items: Sequence[Item]) -> list[str]:
    """One line for each item. That of a call or a result ends with the id that pairs them."""
    lines = zip(items, item_lines(items), strict=True)
    return [f"{line}  [{item.call_id}]" if isinstance(item, Call | Result) else line for item, line in lines]


def diff_lines(diff: Diff, focus: Item | None = None, forgiven: Sequence[Change] = ()) -> tuple[str, ...]:
    """`-` is what should have been there, and `+` what was. Where there is too much, the `focus` is shown.

    What is `forgiven` is shown as it arrived and without a sign, so that it is not taken for the fault.
    """
    counterparts = _counterparts(diff)
    expected, actual = (item_lines(side, counterparts=counterparts) for side in (diff.expected, diff.actual))
    harmless = {id(item) for change in forgiven if change.gap is not None for item in (change.item, change.actual)}
    rows: list[str] = []
    here = there = row_of_focus = 0
    for next_here, next_there in (*diff.kept, (len(expected), len(actual))):
        for place in range(here, next_here):
            if diff.expected[place] is focus:
                row_of_focus = len(rows)
            if id(diff.expected[place]) not in harmless:
                rows.append(f"- {expected[place]}")
        for place in range(there, next_there):
            if diff.actual[place] is focus:
                row_of_focus = len(rows)
            sign = " " if id(diff.actual[place]) in harmless else "+"
            rows.append(f"{sign} {actual[place]}")
        rows += (f"  {line}" for line in expected[next_here : next_here + 1])
        here, there = next_here + 1, next_there + 1
    if len(_abridged(rows[: row_of_focus + 1])) >= _MOST_LINES:
        return "  …", *_abridged(rows[row_of_focus - _CONTEXT :])
    return _abridged(rows)


def _counterparts(diff: Diff) -> dict[int, Item]:
    found = {}
    for change in diff.of("altered"):
        if change.actual:
            found[id(change.item)], found[id(change.actual)] = change.actual, change.item
    return found


def change_in_lines(change: Change, diff: Diff, forgiven: Sequence[Change] = ()) -> tuple[str, ...]:
    """Damaged reasoning is no longer in the diff, which has the expected reasoning in its place."""
    if isinstance(change.item, Reasoning) and change.actual and change.gap is None:
        return pair_lines(change.item, change.actual)
    return diff_lines(diff, change.item, forgiven)


def pair_lines(expected: Item, actual: Item, answers: str = "") -> tuple[str, str]:
    return f"- {item_line(expected, answers, against=actual)}", f"+ {item_line(actual, answers, against=expected)}"


def _abridged(rows: Sequence[str]) -> tuple[str, ...]:
    changed = [place for place, row in enumerate(rows) if row[0] != " "] or [len(rows)]
    near = {place + step for place in changed for step in range(-_CONTEXT, _CONTEXT + 1)}
    lines: list[str] = []
    for place, row in enumerate(rows):
        if place in near:
            lines.append(row)
        elif not lines or lines[-1] != "  …":
            lines.append("  …")
    extra = len(lines) - _MOST_LINES
    return (*lines[:_MOST_LINES], f"  … and {extra} more lines") if extra > 1 else tuple(lines)


def what_changed(change: Change) -> str:
    """Where an altered item differs, which its line may be too short to show."""
    if isinstance(change.item, Unknown) and isinstance(change.actual, Unknown):
        return next((f"{line}." for line in change_lines(item_changes(change.item, change.actual))), "")
    if (
        isinstance(change.item, Call)
        and isinstance(change.actual, Call)
        and change.item.namespace != change.actual.namespace
    ):
        was, became = (quote(call.namespace or ...) for call in (change.item, change.actual))
        return f"Its `namespace` was {was} and became {became}."
    before, after = words_of(change.item), words_of(change.actual or change.item)
    first, second = parse_or_none(before), parse_or_none(after)
    if isinstance(first, dict) and isinstance(second, dict):
        for path, wanted, got in differences(first, second):
            was, became = quote_both(wanted, got, 60)
            return f"`{path}` was {was} and became {became}."
    if before != after and max(len(before), len(after)) > 100:
        place = len(os.path.commonprefix([before, after]))  # noqa: RUF071 - these are texts, not paths
        window = slice(max(0, place - 10), place + 30)
        sizes = f"{len(before):,} characters became {len(after):,}"
        return f"{sizes}; at character {place:,}, {quote(before[window])} became {quote(after[window])}."
    if isinstance(change.item, Call) and isinstance(change.actual, Call) and change.item.custom != change.actual.custom:
        return "A custom tool's call and a function call were taken for each other."
    if isinstance(change.item, Result) and isinstance(change.actual, Result):
        return _what_changed_in_result(change.item, change.actual)
    return ""


def _what_changed_in_result(expected: Result, actual: Result) -> str:
    if expected.images and not actual.images:
        if expected.output == actual.output:
            return "Its image is no longer in it."
        return f"Its image is no longer in it, and its text is now {quote(actual.output, 100)}."
    if expected.error != actual.error and expected.output == actual.output:
        return "It is no longer marked as an error." if expected.error else "It is now marked as an error."
    return ""


def change_lines(found: Sequence[Difference]) -> tuple[str, ...]:
    lines = []
    for place, sent, got in found[:8]:
        was, became = quote_both(sent, got, 80)
        lines.append(unmarked(f"`{place}` was {was} and became {became}".removeprefix("`` ")))
    return tuple(lines)


def foreign_protocol(exchange: Exchange) -> str:
    return f"The model was asked at `POST {clip(exchange.path, 120)}`, in a protocol that the mock does not speak."


def kind_of_failure(failure: Failure) -> str:
    return f"HTTP {failure.status}" if failure.status else "an error inside a 200"


def failure_line(failure: Failure) -> str:
    return f"{kind_of_failure(failure)}: {clip(' '.join(unmarked(failure.message).split()), 400)}"
