"""What a gateway may change without changing the conversation, and the evening-out of it before a comparison."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence, Set
from dataclasses import dataclass, replace
from itertools import groupby
from typing import TypeGuard

from turnproof.conversation import Call, Item, Message, Reasoning, Result, Unknown, from_model, is_system, words_of
from turnproof.jsonio import as_object, parse_or_none, same_text, write
from turnproof.judge.carrying import item_changes
from turnproof.judge.notices import around, is_notice, words_in
from turnproof.judge.text_index import TextIndex
from turnproof.scenario.model import is_malformed

# What both ends of a hop can express. An item of another type is compared only if this has it, as `item:TYPE`.
Features = frozenset[str]

_TELLS_OF_ERROR = re.compile("error|exception", re.IGNORECASE)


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


def may_change_form(item: Item) -> bool:
    """Whether an item with other words or fields can be equivalent to this one."""
    if isinstance(item, Call):
        return item.custom or is_malformed(item)
    if isinstance(item, Result):
        return item.error or bool(item.images or item.parts)
    return isinstance(item, Unknown)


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
    fields = as_object(parse_or_none(actual.arguments)) if homeless else {}
    others = {name: value for name, value in fields.items() if value != expected.arguments}
    return len(others) < len(fields) and (not others or is_notice(write(others), "error"))


def _same_result(expected: Result, actual: Result, features: Features) -> bool:
    return any(_same_output(first, second, features) for first in _readings(expected) for second in _readings(actual))


def _readings(result: Result) -> Iterator[Result]:
    yield result
    yield from (replace(result, output=output) for output in result.other_outputs)


def _same_output(expected: Result, actual: Result, features: Features) -> bool:
    if not keeps_flag_and_images(expected, actual.error, actual.images, features):
        return False
    if same_text(expected.output, actual.output) or _same_but_seams(expected, actual):
        return True
    rest = around(actual.output, texts_of(expected))
    if rest is None:
        return False
    if expected.images and "result-images" not in features and _is_notice_of_images(rest, expected.images):
        return True
    return expected.error and not actual.error and is_notice(rest, "error")  # in place of the flag


def keeps_flag_and_images(expected: Result, error: bool, images: tuple[str, ...], features: Features) -> bool:
    """Each may be left out where it has no place. Neither may be made up."""
    if error != expected.error and "result-errors" in features:
        return False
    if error and not expected.error and not _TELLS_OF_ERROR.search(expected.output):
        return False
    if "result-images" in features:
        return images == expected.images
    return not images or images == expected.images


def _is_notice_of_images(text: str, images: Sequence[str], known: Set[str] = frozenset()) -> bool:
    """It may give an image's address, but none of its bytes."""
    for url in images:
        data = url.partition(";base64,")[2]
        if data and (data[:16] in text or data[-16:] in text):
            return False
        text = text.replace(url, " ")
    return is_notice(text, "image", known)


def texts_of(item: Item) -> Sequence[str]:
    return item.parts or [words_of(item)]


def holds_words(actual: Item, expected: Item) -> bool:
    return all(part.strip() in words_of(actual) for part in texts_of(expected))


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
    """Take the images of results out of the user message after them, which is where a Chat upstream can have them."""
    movable = Counter(url for entry in expected if isinstance(entry.item, Result) for url in entry.item.images)
    if not movable:
        yield from actual
        return
    own = {entry.item.text.strip(): entry.item for entry in expected if _is_users(entry.item)}
    own_texts = TextIndex(own)
    latest: list[Item] = []  # the model's last turn, and the results since
    for entry in actual:
        item = entry.item
        if from_model(item) and latest and not from_model(latest[-1]):
            latest = []
        follows_results = bool(latest) and isinstance(latest[-1], Result)
        if isinstance(item, Message) and item.role == "user" and follows_results and item.images:
            merged_with = own.get(max(own_texts.found_in(item.text), key=len, default=""))
            item = _without_images(item, movable, latest, merged_with)
        elif from_model(item) or isinstance(item, Result):
            latest.append(item)
        if item != Message("user", ""):
            yield replace(entry, item=item)


def _is_users(item: Item) -> TypeGuard[Message]:
    return isinstance(item, Message) and item.role == "user"


def _without_images(message: Message, movable: Counter[str], latest: Sequence[Item], own: Message | None) -> Message:
    """What is left of a message without moved images and the notice of them. It may be merged with the user's `own`."""
    staying = Counter(own.images if own else ())
    moved, images = [], []
    for url in message.images:
        if staying[url] or not movable[url]:
            staying[url] = max(0, staying[url] - 1)
            images.append(url)
        else:
            movable[url] -= 1
            moved.append(url)
    if not moved:
        return message
    own_text = own.text.strip() if own else ""
    rest = message.text.replace(own_text, " ", 1)
    for result in latest:
        if isinstance(result, Result):  # the notice may quote it, to say whose images these are
            rest = rest.replace(result.output.strip(), " ", 1)
    names = ["tool", "result", *(f"{call.name} {call.call_id}" for call in latest if isinstance(call, Call))]
    text = own_text if _is_notice_of_images(rest, moved, set(words_in(" ".join(names)))) else message.text
    return replace(message, text=text, images=tuple(images))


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
    unchanged = {(_squashed(run), tuple(_texts(run))) for run in first}
    joined: list[ExpectedItem] = []
    for run in second:
        key = _squashed(run)
        counterpart = None if (key, tuple(_texts(run))) in unchanged else wanted.get(key)
        if counterpart and len(counterpart) + len(run) > 2 and _same_spacing(counterpart, run):
            joined += (ExpectedItem(replace(entry.item, group=run[0].item.group)) for entry in counterpart)
        else:
            joined += run
    return list(expected), joined


def _same_spacing(first: Sequence[ExpectedItem], second: Sequence[ExpectedItem]) -> bool:
    """Whether two runs with the same words have the same white space, but for the seams of either."""
    first_spaces, first_seams = _spacing(first)
    second_spaces, second_seams = _spacing(second)
    differing = {place for place, _ in first_spaces ^ second_spaces}
    return differing <= first_seams | second_seams


def _spacing(run: Sequence[ExpectedItem]) -> tuple[set[tuple[int, str]], set[int]]:
    """Each stretch of white space with its place, and the places of the seams. A place counts the other characters."""
    spaces, seams, place = set(), {0}, 0
    for entry in run:
        for text in texts_of(entry.item):
            for space, word in re.findall(r"(\s*)(\S+)", text.strip()):
                if space:
                    spaces.add((place, space))
                place += len(word)
            seams.add(place)
    return spaces, seams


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
