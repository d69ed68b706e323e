"""Whether two explanations come from one field of a reply that is missing or malformed."""

from __future__ import annotations

import re

from turnproof.diagnosis.kinship.traits import needs_all_of, rule_of, shows_in_reproducer
from turnproof.diagnosis.occurrences import Explanation

_SHAPE = "wire.shape"
_FIELD_OF_RULE = {"stream.no-role": "role"}
# Without one of these, a client cannot read the item or the event that it is in. A wrong `created` costs it nothing.
_FIELDS_WITH_CONTENT = {
    *("output", "choices", "message", "response", "item", "content", "content_block", "part", "delta", "type"),
    *("text", "tool_calls", "function", "name", "arguments", "input"),
}


def come_from_one_field(later: Explanation, earlier: Explanation) -> bool:
    if _is_same_field_in_a_stream(later, earlier) or _is_lost_with_field(later, earlier):
        return True
    return later.trigger == earlier.trigger and _is_lost_with_field(earlier, later)


def _is_same_field_in_a_stream(later: Explanation, earlier: Explanation) -> bool:
    """The field `content[].type` of a plain reply is `content_block.type` in the event that streams it."""
    field = _field_of(later)
    return bool(field) and field == _field_of(earlier) and later.trigger == earlier.trigger | {"streamed"}


def _is_lost_with_field(effect: Explanation, broken: Explanation) -> bool:
    """A message without its `content` is also a text that the client does not get, and deltas that do not add up."""
    if _field_of(broken) not in _FIELDS_WITH_CONTENT or not effect.protocol_routes <= broken.protocol_routes:
        return False
    if not needs_all_of(effect, broken):
        return False
    rule = rule_of(effect)
    is_of_content = rule.stage in ("reply", "stream") and rule.harm in ("content", "break")
    is_a_loss = rule.change in ("lost", "altered") or rule.id == "wire.deadline"
    return is_of_content and is_a_loss and shows_in_reproducer(broken, effect)


def _field_of(explanation: Explanation) -> str:
    """The last word of its path, or nothing if the explanation is not of a field."""
    symptom = explanation.symptom
    if symptom.rule == _SHAPE:
        return re.split("[. ]", symptom.subject)[-1].removesuffix("[]")
    return _FIELD_OF_RULE.get(symptom.rule, "")
