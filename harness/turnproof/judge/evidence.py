"""Items and their differences as lines of text, in the words of a scenario."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence

from turnproof.conversation import Call, Failure, Item, Message, Reasoning, Result, Unknown, kind_of, words_of
from turnproof.jsonio import Json, clip, differences, parse_or_none, quote, without_key
from turnproof.judge.carrying import Difference, item_changes
from turnproof.judge.diff import Diff, ItemChange, answered_calls
from turnproof.protocols.excerpts import clip_both, common_length, in_one_layout, quote_both
from turnproof.transcript.script import unmarked

ERROR_IN_A_200 = "an error inside a 200"
_CONTEXT = 3  # unchanged lines on each side of a changed one
_MOST_LINES = 24
_MOST_DIFFERENCES = 8
_WIDTH = 100  # of an item's words
_LONGEST_ERROR = 500
_LONG_ID = re.compile(r"[\w=+-]{80,}")
_ELLIPSIS = "  …"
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
    kind = kind_of(item)
    noun = _NOUNS.get(kind, f"the `{kind}` item")
    return f"{noun} in turn {turn}"


def item_line(item: Item, answers: str = "", *, against: Item | None = None) -> str:
    """`answers` is the tool whose call a result answers. A long item is cut where it differs from `against`."""
    text = _short_words(item, against or item)
    match item:
        case Message():
            text += _count_of_images(item.images)
            if item.phase:
                text += f" ({item.phase})"
        case Reasoning():
            if not item.text:
                text = "(encrypted)"
            elif item.signature:
                text += " (signed)"
        case Call():
            name = f"{item.namespace}.{item.name}" if item.namespace else item.name
            text = f"{name} {text or '(no arguments)'}"
        case Result():
            text = f"{answers or '(no call)'} {text}{_count_of_images(item.images)}"
            if item.error:
                text += " (error)"
        case Unknown():
            text = unmarked(text)
    return f"{kind_of(item):<9} {text}".rstrip()


def _short_words(item: Item, other: Item) -> str:
    """The item's content, cut so that its first difference from the other shows. Arguments get no quotes."""
    content, other_content = _content(item), _content(other)
    if content == other_content:
        return clip(content, _WIDTH) if isinstance(item, Call) else quote(content, _WIDTH)
    if not (isinstance(item, Call) and isinstance(other, Call)):
        return quote_both(content, other_content, _WIDTH)[0]
    if max(len(content), len(other_content)) > _WIDTH:
        content, other_content = in_one_layout(content, other_content)
    return clip_both(content, other_content, _WIDTH)[0]


def _content(item: Item) -> Json:
    if isinstance(item, Unknown):
        return without_key(item.raw or {}, "type")
    if isinstance(item, Message):
        return unmarked(item.text)
    return words_of(item)


def _count_of_images(images: Sequence[str]) -> str:
    if not images:
        return ""
    return " + 1 image" if len(images) == 1 else f" + {len(images)} images"


def item_lines(
    items: Sequence[Item], names: dict[str, str] | None = None, counterparts: Mapping[int, Item] | None = None
) -> list[str]:
    """One line for each item. `names` has the tools of calls that are not among the items, by call id.

    `counterparts` has, by the `id()` of an item, the one that it is to be told from.
    """
    names, counterparts = names or {}, counterparts or {}
    calls = answered_calls(items)
    lines = []
    for index, item in enumerate(items):
        call = items[calls[index]] if index in calls else None
        tool = ""
        if isinstance(call, Call):
            tool = call.name
        elif isinstance(item, Result):
            tool = names.get(item.call_id, "")
        lines.append(item_line(item, tool, against=counterparts.get(id(item))))
    return lines


def lines_with_ids(items: Sequence[Item]) -> list[str]:
    """One line for each item. That of a call or a result ends with the id that pairs them."""
    lines = item_lines(items)
    for index, item in enumerate(items):
        if isinstance(item, Call | Result):
            lines[index] += f"  [{item.call_id}]"
    return lines


def pair_lines(expected: Item, actual: Item, answers: str = "") -> tuple[str, str]:
    return f"- {item_line(expected, answers, against=actual)}", f"+ {item_line(actual, answers, against=expected)}"


def change_in_lines(change: ItemChange, diff: Diff, forgiven: Sequence[ItemChange] = ()) -> tuple[str, ...]:
    """The diff around a change. Damaged reasoning is shown alone, since the diff has the expected in its place."""
    if isinstance(change.item, Reasoning) and change.actual and change.hunk is None:
        return pair_lines(change.item, change.actual)
    return diff_lines(diff, change.item, forgiven)


def diff_lines(diff: Diff, focus: Item | None = None, forgiven: Sequence[ItemChange] = ()) -> tuple[str, ...]:
    """`-` is what should have been there, and `+` what was. Where there is too much, the `focus` is shown.

    What is `forgiven` is shown as it arrived and without a sign, so that it is not taken for the fault.
    """
    counterparts = _counterparts(diff)
    expected_lines = item_lines(diff.expected, counterparts=counterparts)
    actual_lines = item_lines(diff.actual, counterparts=counterparts)
    harmless = set()  # by identity, since a history may have equal items
    for change in forgiven:
        if change.hunk is not None:
            harmless |= {id(change.item), id(change.actual)}

    rows: list[str] = []
    row_of_focus = 0
    for hunk in diff.hunks():
        for item, line in zip(diff.expected[hunk.expected], expected_lines[hunk.expected], strict=True):
            if item is focus:
                row_of_focus = len(rows)
            if id(item) not in harmless:
                rows.append(f"- {line}")
        for item, line in zip(diff.actual[hunk.actual], actual_lines[hunk.actual], strict=True):
            if item is focus:
                row_of_focus = len(rows)
            sign = " " if id(item) in harmless else "+"
            rows.append(f"{sign} {line}")
        if hunk.next_kept:
            expected_index, _ = hunk.next_kept
            rows.append(f"  {expected_lines[expected_index]}")

    is_focus_cut_off = len(_abridged(rows[: row_of_focus + 1])) >= _MOST_LINES
    if is_focus_cut_off:
        return _ELLIPSIS, *_abridged(rows[row_of_focus - _CONTEXT :])
    return _abridged(rows)


def _counterparts(diff: Diff) -> dict[int, Item]:
    counterparts = {}
    for change in diff.of("altered"):
        if change.actual:
            counterparts[id(change.item)] = change.actual
            counterparts[id(change.actual)] = change.item
    return counterparts


def _abridged(rows: Sequence[str]) -> tuple[str, ...]:
    """The changed rows with their context, or the last rows if none changed."""
    changed = [index for index, row in enumerate(rows) if not row.startswith(" ")]
    shown: set[int] = set()
    for index in changed or [len(rows)]:
        shown.update(range(index - _CONTEXT, index + _CONTEXT + 1))
    lines: list[str] = []
    for index, row in enumerate(rows):
        if index in shown:
            lines.append(row)
        elif not lines or lines[-1] != _ELLIPSIS:
            lines.append(_ELLIPSIS)
    extra = len(lines) - _MOST_LINES
    if extra > 1:
        return *lines[:_MOST_LINES], f"{_ELLIPSIS} and {extra} more lines"
    return tuple(lines)


def what_changed(change: ItemChange) -> str:
    """A sentence on where an altered item differs, which its line may be too short to show. It may be empty."""
    expected, actual = change.item, change.actual or change.item
    match expected, actual:
        case Unknown(), Unknown():
            lines = change_lines(item_changes(expected, actual))
            return f"{lines[0]}." if lines else ""
        case Call(), Call():
            return _what_changed_in_call(expected, actual)
        case Result(), Result():
            return _what_changed_in_text(expected.output, actual.output) or _what_changed_in_result(expected, actual)
    return _what_changed_in_text(words_of(expected), words_of(actual))


def _what_changed_in_text(before: str, after: str) -> str:
    """The first field that differs between two JSON objects, or the first character between two long texts."""
    first, second = parse_or_none(before), parse_or_none(after)
    if isinstance(first, dict) and isinstance(second, dict):
        for path, sent, arrived in differences(first, second):
            was, became = quote_both(sent, arrived, 60)
            return f"`{path}` was {was} and became {became}."
    if before == after or max(len(before), len(after)) <= _WIDTH:
        return ""
    offset = common_length(before, after)
    window = slice(max(0, offset - 10), offset + 30)
    sizes = f"{len(before):,} characters became {len(after):,}"
    return f"{sizes}; at character {offset:,}, {quote(before[window])} became {quote(after[window])}."


def _what_changed_in_call(expected: Call, actual: Call) -> str:
    if expected.full_name[0] != actual.full_name[0]:
        was, became = quote(expected.namespace or ...), quote(actual.namespace or ...)  # `...` is an absent value
        return f"Its `namespace` was {was} and became {became}."
    if sentence := _what_changed_in_text(expected.arguments, actual.arguments):
        return sentence
    if expected.custom != actual.custom:
        return "A custom tool's call and a function call were taken for each other."
    return ""


def _what_changed_in_result(expected: Result, actual: Result) -> str:
    if expected.images and not actual.images:
        if expected.output == actual.output:
            return "Its image is no longer in it."
        return f"Its image is no longer in it, and its text is now {quote(actual.output, _WIDTH)}."
    if expected.error != actual.error and expected.output == actual.output:
        return "It is no longer marked as an error." if expected.error else "It is now marked as an error."
    return ""


def change_lines(found: Sequence[Difference]) -> tuple[str, ...]:
    lines = []
    for path, sent, arrived in found[:_MOST_DIFFERENCES]:
        was, became = quote_both(sent, arrived, 80)
        line = f"was {was} and became {became}"
        if path:
            line = f"`{path}` {line}"
        lines.append(unmarked(line))
    return tuple(lines)


def kind_of_failure(failure: Failure) -> str:
    return f"HTTP {failure.status}" if failure.status else ERROR_IN_A_200


def failure_line(failure: Failure) -> str:
    message = " ".join(unmarked(failure.message).split())
    if len(message) > _LONGEST_ERROR:  # an id that fills it would push out the server's advice
        message = _LONG_ID.sub(lambda found: f"{found[0][:20]}…", message)
    return f"{kind_of_failure(failure)}: {clip(message, _LONGEST_ERROR)}"
