"""The items of a history or a reply, and the checks of them."""

import json
from itertools import pairwise
from typing import Any, NamedTuple


class Item(NamedTuple):
    """One part of a conversation, in the same form for every protocol."""

    kind: str  # system, user, assistant, reasoning, call or result
    text: str  # of a call: its name and its arguments
    call_id: str | None = None
    message: int = 0  # the index of the message that holds it


def call_item(name: str, arguments: Any, call_id: str | None, message: int = 0) -> Item:
    return Item("call", f"{name} {canonical_json(arguments)}", call_id, message)


def text_of(content: Any) -> str:
    """The text of a string, a content part, or a list of either."""
    if isinstance(content, list):
        return "".join(text_of(part) for part in content)
    if isinstance(content, dict):
        content = content.get("text") or content.get("refusal")
    return str(content or "")


def canonical_json(value: Any) -> str:
    """JSON in one spelling, so that it can be compared. Any other text stays as it is."""
    try:
        parsed = json.loads(value) if isinstance(value, str) else value
    except ValueError:
        return str(value)
    return json.dumps(parsed, sort_keys=True, ensure_ascii=False)


def of_kind(items: list[Item], kind: str) -> list[Item]:
    return [item for item in items if item.kind == kind]


def call_ids(items: list[Item], kind: str) -> list[str | None]:
    return [item.call_id for item in of_kind(items, kind)]


def describe_items(items: list[Item]) -> str:
    lines = [f"\n  {item.kind:9} {item.text[:300]!r}" for item in items[-20:]]
    return "".join(lines) or "nothing"


def occurrences(items: list[Item], kind: str | None, text: str) -> int:
    """How often a text is in the items of a kind, or of any kind. For an empty text, how many such items there are."""
    texts = [item.text for item in items if kind in (None, item.kind)]
    if not text:
        return len(texts)
    return "".join(texts).count(text)  # a server may split or merge items


def too_few(items: list[Item], kind: str | None, text: str, times: int) -> str | None:
    if occurrences(items, kind, text) < times:
        return describe_items(items)
    return None


def too_many(items: list[Item], kind: str | None, text: str, times: int) -> str | None:
    if occurrences(items, kind, text) > times:
        return describe_items(items)
    return None


def not_exactly(items: list[Item], kind: str, text: str) -> str | None:
    """One item has to have just this text, or up to three in a row have to add up to it."""
    texts = [item.text for item in of_kind(items, kind)]
    for start in range(len(texts)):
        for length in (1, 2, 3):
            if "".join(texts[start : start + length]).strip() == text:
                return None
    return describe_items(items)


def out_of_order(items: list[Item], first: tuple[str, str], second: tuple[str, str]) -> str | None:
    """`first` and `second` are each a kind and a text. If one is missing, that is another bug."""
    second_kind, second_text = second
    for index, item in enumerate(items):
        if item.kind == second_kind and second_text in item.text and occurrences(items[index + 1 :], *first):
            return describe_items(items)
    return None


def wrongly_paired(items: list[Item], call: str, result: str) -> str | None:
    """A result names its call by id. Without ids, results come in the order of the calls."""
    calls = of_kind(items, "call")
    for index, item in enumerate(of_kind(items, "result")):
        if item.call_id:
            answered = [other.text for other in calls if other.call_id == item.call_id]
        else:
            answered = [other.text for other in calls[index : index + 1]]
        if result in item.text and call not in answered:
            return f"that result answers {answered[0] if answered else 'no call'}"
    return None


def unpaired(items: list[Item]) -> str | None:
    calls, results = call_ids(items, "call"), call_ids(items, "result")
    if set(calls) != set(results):
        return f"calls with the ids {calls}, and results for {results}"
    return None


def split_up(items: list[Item], first: list[str], second: list[str]) -> str | None:
    """An item of a kind in `first`, and one of a kind in `second` right after it, have to share a message."""
    for before, item in pairwise(items):
        if before.kind in first and item.kind in second and before.message != item.message:
            return f"message {before.message} has {before.text!r}, and message {item.message} has {item.text!r}"
    return None


def arguments_not_json(items: list[Item], name: str) -> str | None:
    for call in of_kind(items, "call"):
        called, _, arguments = call.text.partition(" ")
        if called == name and not is_json_object(arguments):
            return f"the arguments {arguments!r}"
    return None


def is_json_object(text: str) -> bool:
    try:
        return isinstance(json.loads(text), dict)
    except ValueError:
        return False


def repeated_call_id(items: list[Item], earlier: list[list[Item]]) -> str | None:
    ids = []
    for reply in [*earlier, items]:
        ids += [call_id for call_id in call_ids(reply, "call") if call_id]
    if len(set(ids)) < len(ids):
        return f"the call ids {ids}"
    return None


def other_items(given: list[Item], again: list[Item]) -> str | None:
    before = [(item.kind, item.text) for item in given if item.text]
    after = [(item.kind, item.text) for item in again if item.text]
    if before != after:
        return f"at first:{describe_items(given)}\nand then:{describe_items(again)}"
    return None


def other_call_ids(given: list[Item], again: list[Item]) -> str | None:
    before, after = call_ids(given, "call"), call_ids(again, "call")
    if before != after:
        return f"at first {before}, and then {after}"
    return None
