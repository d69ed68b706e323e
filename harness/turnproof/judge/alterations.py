"""How an item was altered, in a few words that fit every case with the same fault: no values, ids or places."""

from __future__ import annotations

from turnproof.conversation import Call, Item, Message, Result, Unknown, kind_of, words_of
from turnproof.jsonio import Json, differences, parse_or_none

EMPTIED = "emptied"
RESPACED = "with other white space"
CUT_SHORT = "cut short"
QUOTED = "quoted as a JSON string"
EXTENDED = "with added text"
PART_MISSING = "with a part missing"
OTHER_TEXT = "with other text"
NOT_JSON = "with arguments that are not JSON"
ARGUMENT_MISSING = "with an argument missing"
ARGUMENT_ADDED = "with an added argument"
OTHER_TYPE = "with a value of another type"
OTHER_VALUE = "with another value"
NO_PARAMETERS = "without its parameters"

# One bug may give any of these, depending on the words that it meets.
OF_WORDS = frozenset(
    {EMPTIED, RESPACED, CUT_SHORT, QUOTED, EXTENDED, PART_MISSING, OTHER_TEXT}
    | {NOT_JSON, ARGUMENT_MISSING, ARGUMENT_ADDED, OTHER_TYPE, OTHER_VALUE, NO_PARAMETERS}
)


def alteration(before: Item, after: Item | None) -> str:
    """Words that follow "the model is shown a tool result"."""
    if after is None:
        return OTHER_TEXT
    if isinstance(before, Unknown):
        return "with other fields"
    if kind_of(before) != kind_of(after):
        return "under another role"
    if isinstance(before, Call) and isinstance(after, Call):
        return _of_call(before, after)
    if isinstance(before, Message | Result) and isinstance(after, Message | Result):
        if len(after.images) < len(before.images):
            return "without its image"
        if words_of(before) == words_of(after):
            return _of_flags(before, after)
    return _of_text(words_of(before), words_of(after))


def _of_flags(before: Message | Result, after: Message | Result) -> str:
    if isinstance(before, Result) and isinstance(after, Result) and before.error != after.error:
        return "without its error flag" if before.error else "marked as an error"
    if before.images != after.images:
        return "with another image"
    if isinstance(before, Message) and isinstance(after, Message) and before.phase != after.phase:
        return "without its `phase`"
    return "in another form"


def _of_call(before: Call, after: Call) -> str:
    if before.custom != after.custom:
        return "as a function call" if before.custom else "as a custom call"
    if before.name != after.name:
        return "under another name"
    if before.namespace != after.namespace:
        return "without its namespace"
    sent, arrived = parse_or_none(before.arguments), parse_or_none(after.arguments)
    if not isinstance(sent, dict):
        return _of_text(before.arguments, after.arguments)
    if not isinstance(arrived, dict):
        return NOT_JSON
    for _, old, new in differences(sent, arrived):
        return _of_value(old, new)
    return "in another form"


def _of_value(old: Json, new: Json) -> str:
    if new is ...:
        return ARGUMENT_MISSING
    if old is ...:
        return ARGUMENT_ADDED
    if type(old) is not type(new):
        return OTHER_TYPE
    if isinstance(old, str) and isinstance(new, str):
        return _of_text(old, new)
    return OTHER_VALUE


def _of_text(before: str, after: str) -> str:
    if not after:
        return EMPTIED
    if "".join(before.split()) == "".join(after.split()):
        return RESPACED
    if before.startswith(after):
        return CUT_SHORT
    if parse_or_none(after) == before:
        return QUOTED
    if before and before in after:
        return EXTENDED
    if _is_subsequence(after, before):
        return PART_MISSING
    return OTHER_TEXT


def _is_subsequence(short: str, long: str) -> bool:
    rest = iter(long)
    return all(character in rest for character in short)
