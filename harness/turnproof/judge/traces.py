"""Whether details that a server had to translate reached the model in some form.

A file has to arrive with all its bytes, in a field that holds files. Anything else is known by its *witnesses*: the
texts that any translation has to keep. An item or a part has to keep all those of its body, such as a document's text
or a command's output. For what has no body, any witness is enough.
"""

from __future__ import annotations

import base64
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

from turnproof.jsonio import Json, letters, texts_in
from turnproof.judge.text_index import TextIndex
from turnproof.protocols.kinds import Detail
from turnproof.protocols.spelling import ID_FIELDS

# What these hold is a name of the protocol's, or means nothing to another vendor.
_NO_WITNESS = (*ID_FIELDS, "type", "status", "media_type", "fingerprint", "signature", "container_id", "retrieved_at")
_BODY = ("data", "text", "content", "output", "stdout", "stderr", "refusal", "diff", "command", "commands", "code")
_SHORTEST_WITNESS = 9  # letters; a shorter text may turn up by chance
# The fields that hold a file, in any protocol.
_HOLD_BASE64 = ("data", "bytes", "images", "file_data")
_HOLD_DATA_URL = ("url", "image_url", "file_url", "file_data")


class Traces:
    """What `arrived`, the JSON that the model got, has of the `sent` details."""

    def __init__(self, sent: Sequence[Detail], arrived: Json) -> None:
        self._files = set(files_in(arrived))
        wanted = [witness for detail in sent for _, witness in witnesses(detail.value, detail.name)]
        wanted += [letters(_as_text(file)) for detail in sent for file in files_of(detail)]
        self._index = TextIndex(wanted)
        # A text document may travel as a file, and a text file as text.
        self._found = self._found_in([arrived, *map(_as_text, self._files)]) if wanted else set()
        by_feature = defaultdict(list)
        for detail in sent:
            by_feature[detail.feature].append(detail.value)
        self._by_feature = {feature: self._found_in(values) for feature, values in by_feature.items()}

    def lack(self, detail: Detail) -> bool:
        """False also for a detail without a file or a witness, since nothing tells whether that was translated."""
        files = files_of(detail)
        if not all(map(self._has_file, files)):
            return True
        found = list(witnesses(detail.value, detail.name))
        body = [witness for key, witness in found if key in _BODY and detail.sort in ("item", "part")]
        if not self._found.issuperset(body):
            return True
        if files or not found:
            return False
        # A witness that another kind of detail has too counts only if there is no better one.
        own = [witness for _, witness in found if not self._is_shared(witness, detail.feature)]
        return self._found.isdisjoint(own or [witness for _, witness in found])

    def _has_file(self, file: bytes) -> bool:
        return file in self._files or letters(_as_text(file)) in self._found

    def _is_shared(self, witness: str, feature: str) -> bool:
        return any(witness in found for other, found in self._by_feature.items() if other != feature)

    def _found_in(self, values: Json) -> set[str]:
        return set(self._index.found_in(" ".join(map(letters, texts_in(values)))))


def can_be_traced(detail: Detail) -> bool:
    return bool(files_of(detail)) or any(witnesses(detail.value))


def witnesses(value: Json, key: str = "") -> Iterator[tuple[str, str]]:
    """The letters of each witness in a value, after the name of its field."""
    for name, text, file in _strings(value, key):
        if file is None and name not in _NO_WITNESS and not name.startswith("encrypted") and not text.isidentifier():
            own = letters(text)
            if len(own) >= _SHORTEST_WITNESS:
                yield name, own


def files_of(detail: Detail) -> list[bytes]:
    """Opaque data in a field or an option is no file for the model."""
    return list(files_in(detail.value)) if detail.sort in ("item", "part") else []


def files_in(value: Json) -> Iterator[bytes]:
    for _, _, file in _strings(value, ""):
        if file:
            yield file


def inline_file(url: str) -> bytes | None:
    """The bytes of a `data:` URL."""
    return _decoded(url.partition(";base64,")[2]) if url.startswith("data:") else None


def _strings(value: Json, key: str, *, is_text: bool = False) -> Iterator[tuple[str, str, bytes | None]]:
    """Each string with the name of its field, and its bytes if it is a file."""
    if isinstance(value, Mapping):
        for name, each in value.items():
            yield from _strings(each, name, is_text=value.get("type") == "text")
    elif isinstance(value, list):
        for entry in value:
            yield from _strings(entry, key)
    elif isinstance(value, str):
        file = inline_file(value) if key in _HOLD_DATA_URL else None
        if file is None and key in _HOLD_BASE64 and not is_text:
            file = _decoded(value)
        yield key, value, file


def _decoded(text: str) -> bytes | None:
    """Google also takes base64 in the alphabet for URLs, and without padding."""
    digits = "".join(text.splitlines()).rstrip("=")
    try:
        return base64.b64decode(digits + "=" * (-len(digits) % 4), altchars=b"-_", validate=True) or None
    except ValueError:
        return None


def _as_text(file: bytes) -> str:
    try:
        return file.decode()
    except UnicodeDecodeError:
        return ""
