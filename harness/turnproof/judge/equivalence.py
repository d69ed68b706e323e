"""What a gateway may change without changing the conversation, and the evening-out of it before a comparison."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from turnproof.conversation import Call, Item, Message, Reasoning, Result, Unknown, from_model, is_system, words_of
from turnproof.jsonio import as_object, parse_or_none, same_text
from turnproof.judge.carrying import item_changes
from turnproof.scenario.model import is_malformed

# What both ends of a hop can express. An item of another type is compared only if this has it, as `item:TYPE`.
Features = frozenset[str]


@dataclass(frozen=True, slots=True)
class ExpectedItem:
    """An item on one side of a comparison."""

    item: Item
    turn: int = 0  # the turn that it comes from, on the expected side
    optional: bool = False  # an earlier finding has left it open whether this should be there


def equivalent(expected: Item, actual: Item, features: Features) -> bool:
    match expected, actual:
        case Message(), Message():
            return (
                (expected.role, expected.images) == (actual.role, actual.images)
                and (expected.text.strip() == actual.text.strip() or _same_but_seams(expected, actual))
                and (expected.phase in (None, actual.phase) or "phase" not in features)
            )
        case Call(), Call():
            return (expected.name, expected.namespace) == (actual.name, actual.namespace) and _same_arguments(
                expected, actual, features
            )
        case Result(), Result():
            return _same_result(expected, actual, features)
        case Reasoning(), Reasoning():
            return expected.text == actual.text
        case Unknown(), Unknown():
            return expected.type == actual.type and not item_changes(expected, actual)
    return False


def _same_but_seams(expected: Item, actual: Item) -> bool:
    """Whether a text that came in parts arrived with nothing but white space between them."""
    if not expected.parts:
        return False
    pattern = r"\s*".join(re.escape(part.strip()) for part in expected.parts)
    return bool(re.fullmatch(pattern, words_of(actual).strip()))


def _same_arguments(expected: Call, actual: Call, features: Features) -> bool:
    if expected.custom == actual.custom and same_text(expected.arguments, actual.arguments):
        return True
    # Where text that is not a JSON object has no place, it can travel as the value of one key.
    homeless = (
        "custom-tools" not in features
        if expected.custom
        else is_malformed(expected) and "text-arguments" not in features
    )
    return homeless and expected.arguments in as_object(parse_or_none(actual.arguments)).values()


def _same_result(expected: Result, actual: Result, features: Features) -> bool:
    return any(_same_output(first, second, features) for first in _readings(expected) for second in _readings(actual))


def _readings(result: Result) -> Iterator[Result]:
    yield result
    yield from (replace(result, output=output) for output in result.other_outputs)


def _same_output(expected: Result, actual: Result, features: Features) -> bool:
    if expected.error != actual.error and "result-errors" in features:
        return False
    if expected.images and "result-images" not in features:
        # The image has to go elsewhere or nowhere, and a note may stand in for it, but not its bytes as text.
        return holds_words(actual, expected) and not any(url[-40:] in actual.output for url in expected.images)
    if expected.error and not actual.error and holds_words(actual, expected):
        return True  # a prefix in place of the flag
    is_same = same_text(expected.output, actual.output) or _same_but_seams(expected, actual)
    return expected.images == actual.images and is_same


def holds_words(actual: Item, expected: Item) -> bool:
    return all(part.strip() in words_of(actual) for part in expected.parts or [words_of(expected)])


def even_out(
    expected: Sequence[ExpectedItem], actual: Sequence[ExpectedItem], features: Features
) -> tuple[list[ExpectedItem], list[ExpectedItem]]:
    """Bring both sides to one form. System messages are left out."""
    sides = [[entry for entry in side if _counts(entry.item, features)] for side in (expected, actual)]
    if "result-images" not in features:
        sides[1] = list(_without_moved_images(*sides))
    if "item-order" not in features:
        sides = [_sorted_runs(side, from_model, _rank_in_turn) for side in sides]
    first, second = _join_texts(*map(_results_in_call_order, sides))
    return first, second


def _counts(item: Item, features: Features) -> bool:
    if isinstance(item, Message):
        return not is_system(item) and bool(item.text.strip() or item.images)
    if isinstance(item, Reasoning) and item.text.isspace():  # what a parser makes of an empty block
        return bool(item.signature) and "signatures" in features
    return f"item:{item.type}" in features if isinstance(item, Unknown) else item != Reasoning("")


def _without_moved_images(expected: Sequence[ExpectedItem], actual: Sequence[ExpectedItem]) -> Iterator[ExpectedItem]:
    """Take out the user messages that carry the images of results, which is where a Chat upstream can have them."""
    moved = {url for entry in expected if isinstance(entry.item, Result) for url in entry.item.images}
    texts = [entry.item.text for entry in expected if isinstance(entry.item, Message)]
    for entry in actual:
        item = entry.item
        if not (isinstance(item, Message) and moved.intersection(item.images)):
            yield entry
        elif text := next((text for text in texts if text in item.text), None):
            yield ExpectedItem(replace(item, text=text, images=tuple(url for url in item.images if url not in moved)))


def _rank_in_turn(item: Item) -> int:
    return 0 if isinstance(item, Reasoning) else 1 if isinstance(item, Message) else 2


def _sorted_runs(
    side: Sequence[ExpectedItem], belongs: Callable[[Item], bool], rank: Callable[[Item], int]
) -> list[ExpectedItem]:
    ordered: list[ExpectedItem] = []
    for inside, run in groupby(side, key=lambda entry: belongs(entry.item)):
        ordered += sorted(run, key=lambda entry: rank(entry.item) if inside else 0)
    return ordered


def _results_in_call_order(side: Sequence[ExpectedItem]) -> list[ExpectedItem]:
    """Results pair by id, so their order among themselves means nothing."""
    places = {entry.item.call_id: place for place, entry in enumerate(side) if isinstance(entry.item, Call)}

    def rank(item: Item) -> int:
        return places.get(item.call_id, len(side)) if isinstance(item, Result) else 0

    return _sorted_runs(side, lambda item: isinstance(item, Result), rank)


def _join_texts(
    expected: Sequence[ExpectedItem], actual: Sequence[ExpectedItem]
) -> tuple[list[ExpectedItem], list[ExpectedItem]]:
    """Neighbouring messages of one role may be merged or split, with any white space at the seams."""
    first, second = _runs(expected), _runs(actual)
    # The texts of a turn that were joined across its other items are taken apart too: they moved, and are not lost.
    turns = (run for said, run in groupby(expected, key=lambda entry: from_model(entry.item)) if said)
    spread = [texts for run in turns if len(texts := [e for e in run if isinstance(e.item, Message)]) > 1]
    if not spread and all(len(run) == 1 for run in (*first, *second)):
        return list(expected), list(actual)
    wanted = {key: run for run in (*spread, *first) if (key := _squashed(run))}
    joined: list[ExpectedItem] = []
    for run in second:
        counterpart = wanted.get(_squashed(run)) if _squashed(run) else None
        if counterpart and len(counterpart) + len(run) > 2 and _texts(counterpart) != _texts(run):
            joined += (ExpectedItem(replace(entry.item, group=run[0].item.group)) for entry in counterpart)
        else:
            joined += run
    return list(expected), joined


def _texts(run: Sequence[ExpectedItem]) -> list[str]:
    return [entry.item.text.strip() for entry in run if isinstance(entry.item, Message)]


def _runs(side: Sequence[ExpectedItem]) -> list[list[ExpectedItem]]:
    def role(entry: ExpectedItem) -> object:
        return entry.item.role if isinstance(entry.item, Message) else id(entry)

    return [list(run) for _, run in groupby(side, key=role)]


def _squashed(run: Sequence[ExpectedItem]) -> tuple[str, ...]:
    messages = [entry.item for entry in run if isinstance(entry.item, Message)]
    if not messages:
        return ()
    text = "".join(word for message in messages for word in message.text.split())
    return (messages[0].role, text, *(url for message in messages for url in message.images))
