"""From a recorded piece of JSON to a template for `sent_as`: values that the scenario holds become placeholders."""

from __future__ import annotations

import json
import re
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence

from turnproof.conversation import Item
from turnproof.jsonio import Json, as_text, objects
from turnproof.protocols.spelling import ID_FIELDS
from turnproof.recordings.speller import Speller
from turnproof.scenario.placeholders import OTHER_ID, named_items
from turnproof.transcript.script import unmarked

# The fields whose value a server makes up anew in each run.
MADE_UP = re.compile(r"id|.*_id|.*Id|.*[sS]ignature|encrypted_content|redactedContent|data|conversation")
_MADE_UP_OF_ITEM = ("id", "call_id", "signature")
# Only these take a text's placeholder, so that a user who says "user" does not become the role.
_TEXT_FIELDS = {
    *("", "text", "content", "output", "result", "error", "refusal", "arguments", "input"),
    *("thinking", "reasoning", "reasoning_content", "instructions", "system", "description"),
    *("url", "image_url", "images", "data", "bytes", "fileUri"),
}
_USERS_OWN = ("input", "args", "arguments", "json", "response", "parameters", "input_schema")


def fingerprint(value: Json) -> str:
    """Equal for values that are equal as JSON, but for markers."""
    return unmarked(json.dumps(value, sort_keys=True))


class Templater:
    def __init__(self, values: Mapping[str, Json], speller: Speller) -> None:
        """`values` are what the placeholders stand for when the scenario is played."""
        self._values = values
        self._speller = speller
        self._by_content: defaultdict[str, list[str]] = defaultdict(list)
        self._by_recorded_id: defaultdict[str, list[str]] = defaultdict(list)
        for placeholder, value in values.items():
            if placeholder.rpartition(".")[2] not in _MADE_UP_OF_ITEM and fingerprint(value) != '""':
                self._by_content[fingerprint(value)].append(placeholder)

    def learn_id(self, recorded: str, placeholder: str) -> None:
        known = self._by_recorded_id[_in_one_alphabet(recorded)]
        if placeholder in self._values and placeholder not in known:
            known.append(placeholder)

    def learn_ids_of(self, versions: Iterable[Sequence[Item]]) -> None:
        """Each version is the stretch's items as the recording has them somewhere. The first to have an id names it."""
        first_in: dict[object, int] = {}  # by a field and its value, the first version that has it
        for version, items in enumerate(versions):
            for name, item in named_items(items).items():
                for field in _MADE_UP_OF_ITEM:
                    recorded = getattr(item, field, None)
                    is_given = bool(recorded) or (field == "call_id" and recorded == "")
                    if is_given and first_in.setdefault((field, recorded), version) == version:
                        self.learn_id(str(recorded), f"${name}.{field}")

    def of_entries(self, entries: Json) -> Json:
        """A client's own id for an entry gets a fresh one too, since a server may store items by id."""
        for entry in objects(entries):
            given = as_text(entry.get("id"))
            if given and not self._by_recorded_id.get(_in_one_alphabet(given)):
                self._speller.stand_in(given)
        return self.template(entries)

    def template(self, value: Json, key: str = "", *, is_data: bool = False) -> Json:
        """`is_data`: the value lies in a call's arguments or the like, where `id` is no id of the protocol."""
        if isinstance(value, list):
            return [self.template(part, key, is_data=is_data) for part in value]
        if isinstance(value, dict):
            if placeholder := _next_of(self._by_content.get(fingerprint(value))):
                return placeholder
            is_data = is_data or key in _USERS_OWN
            return {name: self.template(part, name, is_data=is_data) for name, part in value.items()}
        if not isinstance(value, str):
            return value
        if not is_data and MADE_UP.fullmatch(key) and (placeholder := self._made_up(value, key)):
            return placeholder
        if key in _TEXT_FIELDS and (placeholder := _next_of(self._by_content.get(fingerprint(value)))):
            return placeholder
        return f"${value}" if value.startswith("$") else value

    def _made_up(self, value: str, key: str) -> str | None:
        """A scrubber may have given an item and its call one id. Then the field tells which is meant."""
        known = self._by_recorded_id.get(_in_one_alphabet(value), [])
        ending = ".id" if key == "id" else ".call_id"
        fitting = [placeholder for placeholder in known if placeholder.endswith(ending)] or known
        if fitting:
            placeholder = fitting[0]
            known.remove(placeholder)
            known.append(placeholder)
            return placeholder
        if key in ID_FIELDS and self._speller.has_stand_in(value):
            return OTHER_ID + self._speller.stand_in(value)
        return None


def _next_of(placeholders: list[str] | None) -> str | None:
    """Several items may have one value. They take turns."""
    if not placeholders:
        return None
    placeholders.append(placeholders.pop(0))
    return placeholders[-1]


def _in_one_alphabet(text: str) -> str:
    """Google's SDKs send a signature back in the other alphabet of base64."""
    return text.replace("-", "+").replace("_", "/") if len(text) > 64 else text
