"""The items of a history or a reply, and the checks of them."""

import json
from typing import Any, NamedTuple


class Item(NamedTuple):
    kind: str  # system, user, assistant, reasoning, call or result
    text: str  # of a call: its name and its arguments
    call_id: str | None = None
    message: int = 0  # the place of the message that holds it


def text_of(content: Any) -> str:
    if isinstance(content, list):
        return "".join(map(text_of, content))
    return str((content.get("text") or content.get("refusal") if isinstance(content, dict) else content) or "")


def tidy(value: Any) -> str:
    """JSON in one spelling. Any other text stays as it is."""
    try:
        return json.dumps(json.loads(value) if isinstance(value, str) else value, sort_keys=True, ensure_ascii=False)
    except ValueError:
        return str(value)


def listed(items: list[Item]) -> str:
    return "".join(f"\n  {item.kind:9} {item.text[:300]!r}" for item in items[-20:]) or "nothing"


def occurrences(items: list[Item], kind: str | None, text: str) -> int:
    """How often a text is in the items of a kind, which may be split or merged. Without a text, the items count."""
    texts = [item.text for item in items if kind in (None, item.kind)]
    return "".join(texts).count(text) if text else len(texts)


def too_few(items: list[Item], kind: str | None, text: str, times: int) -> str | None:
    return listed(items) if occurrences(items, kind, text) < times else None


def too_many(items: list[Item], kind: str | None, text: str, times: int) -> str | None:
    return listed(items) if occurrences(items, kind, text) > times else None


def not_exactly(items: list[Item], kind: str, text: str) -> str | None:
    """One item has just this text, or several in a row have it together."""
    texts = [item.text for item in items if item.kind == kind]
    runs = ["".join(texts[start:end]).strip() for start in range(len(texts)) for end in range(start + 1, start + 4)]
    return None if text in runs else listed(items)


def out_of_order(items: list[Item], first: tuple[str, str], second: tuple[str, str]) -> str | None:
    """Each of the two is a kind and a text. That one is missing would be another bug."""
    for place, item in enumerate(items):
        if item.kind == second[0] and second[1] in item.text:
            return listed(items) if occurrences(items[place + 1 :], *first) else None
    return None


def wrongly_paired(items: list[Item], call: str, result: str) -> str | None:
    """A result names its call by id. Without ids, results come in the order of the calls."""
    calls = [item for item in items if item.kind == "call"]
    for place, item in enumerate(each for each in items if each.kind == "result"):
        answered = [each for each in calls if each.call_id == item.call_id] if item.call_id else calls[place:][:1]
        if result in item.text and not any(each.text == call for each in answered):
            return f"that result answers {answered[0].text if answered else 'no call'}"
    return None


def unpaired(items: list[Item]) -> str | None:
    calls, results = ([item.call_id for item in items if item.kind == kind] for kind in ("call", "result"))
    return f"calls with the ids {calls}, and results for {results}" if set(calls) != set(results) else None


def split_up(items: list[Item], first: list[str], second: list[str]) -> str | None:
    """Neighbours of these kinds have to share a message."""
    for place, item in enumerate(items[1:]):
        before = items[place]
        if before.kind in first and item.kind in second and before.message != item.message:
            return f"message {before.message} has {before.text!r}, and message {item.message} has {item.text!r}"
    return None


def arguments_not_json(items: list[Item], name: str) -> str | None:
    for item in items:
        called, _, arguments = item.text.partition(" ")
        if item.kind == "call" and called == name:
            try:
                json.loads(arguments).keys()
            except (ValueError, AttributeError):
                return f"the arguments {arguments!r}"
    return None


def repeated_call_id(items: list[Item], earlier: list[list[Item]]) -> str | None:
    ids = [item.call_id for reply in [*earlier, items] for item in reply if item.kind == "call" and item.call_id]
    return f"the call ids {ids}" if len(set(ids)) < len(ids) else None


def other_items(given: list[Item], again: list[Item]) -> str | None:
    before, after = ([item[:2] for item in items if item.text] for items in (given, again))
    return f"at first:{listed(given)}\nand then:{listed(again)}" if before != after else None


def other_call_ids(given: list[Item], again: list[Item]) -> str | None:
    before, after = ([item.call_id for item in items if item.kind == "call"] for items in (given, again))
    return f"at first {before}, and then {after}" if before != after else None
