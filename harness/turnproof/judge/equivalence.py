"""Whether an item that arrived says the same as the expected one. `diff.py` describes the whole comparison.

Ids never count. Beyond that, a gateway may change this much:

    message     White space at its ends and between its parts. Its `phase`, where there is no field for that.
    call        The layout of its JSON. Free text may become the value of one key, where only an object can travel.
    result      The layout of its JSON, and white space between its parts. Where there is no field for its error flag
                or its images, they may be left out, or a notice such as "Error: " may stand for them.
    reasoning   Nothing. `reasoning.py` has dealt with its other forms by then.
    other       Further fields, and those that `carrying.item_changes` lets go.
"""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Sequence, Set
from dataclasses import dataclass, replace

from turnproof.conversation import Call, Item, Message, Reasoning, Result, Unknown, words_of
from turnproof.jsonio import as_object, parse_or_none, same_text, write
from turnproof.judge.carrying import item_changes
from turnproof.judge.notices import is_notice, text_besides
from turnproof.scenario.model import is_malformed

# What the protocols on both sides of a comparison can express, such as "result-images".
# An item of another type is compared only if this has it, as "item:TYPE".
Features = frozenset[str]

_MENTIONS_ERROR = re.compile("error|exception", re.IGNORECASE)
_SAMPLE_OF_IMAGE = 16  # characters of base64, by which an image's bytes are recognised in a text


@dataclass(frozen=True, slots=True)
class ExpectedItem:
    item: Item
    turn: int = 0  # the turn that it comes from
    optional: bool = False  # it may be absent, as where an earlier finding leaves open what the server stored


def equivalent(expected: Item, actual: Item, features: Features) -> bool:
    match expected, actual:
        case Message(), Message():
            return _same_message(expected, actual, features)
        case Call(), Call():
            return _same_call(expected, actual, features)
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


def _same_message(expected: Message, actual: Message, features: Features) -> bool:
    if expected.role != actual.role or expected.images != actual.images:
        return False
    if "phase" in features and expected.phase not in (None, actual.phase):
        return False
    return expected.text.strip() == actual.text.strip() or _is_join_of_parts(expected, actual)


def _is_join_of_parts(expected: Item, actual: Item) -> bool:
    """Whether a text that came in parts arrived with nothing but white space between them."""
    if not expected.parts:
        return False
    pattern = r"\s*".join(re.escape(part.strip()) for part in expected.parts)
    return bool(re.fullmatch(pattern, words_of(actual).strip()))


def _same_call(expected: Call, actual: Call, features: Features) -> bool:
    if expected.full_name != actual.full_name:
        return False
    if expected.custom == actual.custom and same_text(expected.arguments, actual.arguments):
        return True
    return _needs_wrapping(expected, features) and _wraps(actual.arguments, expected.arguments)


def _needs_wrapping(call: Call, features: Features) -> bool:
    """Whether the arguments are no JSON object, although only an object can travel."""
    if call.custom:
        return "custom-tools" not in features
    return is_malformed(call) and "text-arguments" not in features


def _wraps(arguments: str, text: str) -> bool:
    """Whether the arguments have the text as the value of a key, and besides that at most a notice of an error."""
    fields = as_object(parse_or_none(arguments))
    if text not in fields.values():
        return False
    others = {name: value for name, value in fields.items() if value != text}
    return not others or is_notice(write(others), "error")


def _same_result(expected: Result, actual: Result, features: Features) -> bool:
    for expected_reading in _readings(expected):
        for actual_reading in _readings(actual):
            if _same_output(expected_reading, actual_reading, features):
                return True
    return False


def _readings(result: Result) -> list[Result]:
    """An output that is an object on the wire may be the output itself, or only wrap it."""
    readings = [result]
    for output in result.other_outputs:
        readings.append(replace(result, output=output))
    return readings


def _same_output(expected: Result, actual: Result, features: Features) -> bool:
    if not keeps_flag_and_images(expected, actual, features):
        return False
    if same_text(expected.output, actual.output) or _is_join_of_parts(expected, actual):
        return True
    added = text_besides(actual.output, texts_of(expected))
    if added is None:
        return False
    if expected.images and "result-images" not in features and is_notice_of_images(added, expected.images):
        return True
    lost_flag = expected.error and not actual.error
    return lost_flag and is_notice(added, "error")


def keeps_flag_and_images(expected: Result, actual: Result, features: Features) -> bool:
    """The error flag and the images may each be left out where there is no field for them. Neither may be made up."""
    if actual.error != expected.error and "result-errors" in features:
        return False
    if actual.error and not expected.error and not _MENTIONS_ERROR.search(expected.output):
        return False
    if not actual.images and "result-images" not in features:
        return True
    return actual.images == expected.images


def is_notice_of_images(text: str, images: Sequence[str], known: Set[str] = frozenset()) -> bool:
    """Such a notice may give an image's address, but none of its bytes. `known` is as in `is_notice`."""
    for url in images:
        data = url.partition(";base64,")[2]
        if data and (data[:_SAMPLE_OF_IMAGE] in text or data[-_SAMPLE_OF_IMAGE:] in text):
            return False
        text = text.replace(url, " ")
    return is_notice(text, "image", known)


def texts_of(item: Item) -> Sequence[str]:
    """The text of each part of an item, or its one text."""
    return item.parts or [words_of(item)]


def holds_words(actual: Item, expected: Item) -> bool:
    """Whether each part of the expected item stands somewhere in the actual one."""
    return all(part.strip() in words_of(actual) for part in texts_of(expected))


def name_and_words(item: Item) -> str:
    """An item's text, with the name of its tool in front if it is a call."""
    return f"{item.name} {item.arguments}" if isinstance(item, Call) else words_of(item)


def images_of(item: Item) -> tuple[str, ...]:
    return item.images if isinstance(item, Message | Result) else ()


def count_images(items: Iterable[Item]) -> Counter[str]:
    images = Counter[str]()
    for item in items:
        images.update(images_of(item))
    return images
