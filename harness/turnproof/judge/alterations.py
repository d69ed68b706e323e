"""How an item was altered, in a few words such as "cut short". They become the `change` of a finding.

Findings with the same fault have to get the same words, so the words hold no values, ids or places.
"""

from __future__ import annotations

from turnproof.conversation import Call, Item, Message, Result, Unknown, kind_of, words_of
from turnproof.jsonio import Json, differences, parse_or_none

EMPTIED = "emptied"
RESPACED = "with other white space"
CUT_SHORT = "cut short"
QUOTED = "quoted as a JSON string"
EXTENDED = "with added text"
PART_MISSING = "with a part missing"
BEFORE_A_MARKER = "without the words before a marker"
OTHER_TEXT = "with other text"
NOT_JSON = "with arguments that are not JSON"
ARGUMENT_MISSING = "with an argument missing"
ARGUMENT_ADDED = "with an added argument"
OTHER_TYPE = "with a value of another type"
OTHER_VALUE = "with another value"
NO_PARAMETERS = "without its parameters"

# The changes to an item's text or arguments. One bug may cause any of them, depending on the text that it meets.
OF_WORDS = frozenset(
    {
        EMPTIED,
        RESPACED,
        CUT_SHORT,
        QUOTED,
        EXTENDED,
        PART_MISSING,
        BEFORE_A_MARKER,
        OTHER_TEXT,
        NOT_JSON,
        ARGUMENT_MISSING,
        ARGUMENT_ADDED,
        OTHER_TYPE,
        OTHER_VALUE,
        NO_PARAMETERS,
    }
)


def alteration(before: Item, after: Item | None) -> str:
    """Words that complete a sentence such as "The model is shown a tool result ..."."""
    if after is None:
        return OTHER_TEXT
    if isinstance(before, Unknown):
        return "with other fields"
    if kind_of(before) != kind_of(after):
        return "under another role"
    if isinstance(before, Call) and isinstance(after, Call):
        return _call_change(before, after)
    if isinstance(before, Message | Result) and isinstance(after, Message | Result):
        if len(after.images) < len(before.images):
            return "without its image"
        if words_of(before) == words_of(after):
            return _attribute_change(before, after)
    return _text_change(words_of(before), words_of(after))


def _attribute_change(before: Message | Result, after: Message | Result) -> str:
    """For two items with the same text."""
    if isinstance(before, Result) and isinstance(after, Result) and before.error != after.error:
        return "without its error flag" if before.error else "marked as an error"
    if before.images != after.images:
        return "with another image"
    if isinstance(before, Message) and isinstance(after, Message) and before.phase != after.phase:
        return "without its `phase`"
    return "in another form"


def _call_change(before: Call, after: Call) -> str:
    if before.custom != after.custom:
        return "as a function call" if before.custom else "as a custom call"
    if before.name != after.name:
        return "under another name"
    if before.full_name != after.full_name:
        return "without its namespace"
    sent, arrived = parse_or_none(before.arguments), parse_or_none(after.arguments)
    if not isinstance(sent, dict):
        return _text_change(before.arguments, after.arguments)
    if not isinstance(arrived, dict):
        return NOT_JSON
    first_difference = next(differences(sent, arrived), None)
    if first_difference is None:
        return "in another form"
    _, old, new = first_difference
    return _argument_change(old, new)


def _argument_change(old: Json, new: Json) -> str:
    """`...` stands for an absent key."""
    if new is ...:
        return ARGUMENT_MISSING
    if old is ...:
        return ARGUMENT_ADDED
    are_numbers = type(old) in (int, float) and type(new) in (int, float)
    if type(old) is not type(new) and not are_numbers:
        return OTHER_TYPE
    if isinstance(old, str) and isinstance(new, str):
        return _text_change(old, new)
    return OTHER_VALUE


def _text_change(before: str, after: str) -> str:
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
    rest = iter(long)  # each `in` uses it up as far as the match
    return all(character in rest for character in short)
