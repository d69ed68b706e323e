"""Whether details that a server had to translate reached the model in some form.

A file has to arrive with all its bytes, in a field that holds files. Anything else is known by its *search texts*: the
texts that any translation has to keep. An item or a part has to keep all those of its body, such as a document's text
or a command's output. For a detail without a body, any one search text is enough.
"""

from __future__ import annotations

import base64
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from turnproof.jsonio import Json, as_object, letters, parse_or_none, texts_in
from turnproof.judge.text_index import TextIndex
from turnproof.protocols.kinds import Detail
from turnproof.protocols.spelling import ID_FIELDS

# These fields hold a name of the protocol's, or something that means nothing to another vendor.
_UNSEARCHED = (*ID_FIELDS, "type", "status", "media_type", "fingerprint", "signature", "container_id", "retrieved_at")
_BODY = ("data", "text", "content", "output", "stdout", "stderr", "refusal", "diff", "command", "commands", "code")
_FEWEST_LETTERS = 9  # a shorter text may turn up by chance
# The fields that hold a file, in any protocol.
_HOLD_BASE64 = ("data", "bytes", "images", "file_data")
_HOLD_DATA_URL = ("url", "image_url", "file_url", "file_data")


@dataclass(frozen=True, slots=True)
class SearchText:
    field: str
    letters: str  # only these are compared, since a translation may escape or lay out a text in its own way


class Traces:
    """What `arrived`, the JSON that the model got, has of the `sent` details."""

    def __init__(self, sent: Sequence[Detail], arrived: Json) -> None:
        wanted = []
        values_by_feature = defaultdict(list)
        for detail in sent:
            wanted += [text.letters for text in search_texts(detail.value, detail.name)]
            wanted += map(_letters_of_file, files_of(detail))
            values_by_feature[detail.feature].append(detail.value)
        self._index = TextIndex(wanted)
        self._sent_by_feature = {feature: self._found_in(values) for feature, values in values_by_feature.items()}
        self._arrived_files = set(_files_in(arrived))
        self._arrived_texts: set[str] = set()
        if wanted:  # a text document may travel as a file, and a text file as text
            self._arrived_texts = self._found_in([arrived, *map(_as_text, self._arrived_files)])

    def lack(self, detail: Detail) -> bool:
        """Whether a detail did not arrive. False for one without a file or a search text, since nothing tells."""
        files = files_of(detail)
        if not all(map(self._has_file, files)):
            return True
        texts = list(search_texts(detail.value, detail.name))
        if is_content(detail):
            body = [text.letters for text in texts if text.field in _BODY]
            if not self._arrived_texts.issuperset(body):
                return True
        if files or not texts:
            return False
        # A text that another kind of detail has too counts only if there is no better one.
        telling = [text for text in texts if not self._is_shared(text, detail.feature)]
        return not any(text.letters in self._arrived_texts for text in telling or texts)

    def _has_file(self, file: bytes) -> bool:
        return file in self._arrived_files or _letters_of_file(file) in self._arrived_texts

    def _is_shared(self, text: SearchText, feature: str) -> bool:
        return any(text.letters in texts for other, texts in self._sent_by_feature.items() if other != feature)

    def _found_in(self, values: Json) -> set[str]:
        return set(self._index.found_in(" ".join(map(letters, texts_in(values)))))


def is_content(detail: Detail) -> bool:
    """Whether a detail is an item or a part of one, and not a field or an option."""
    return detail.sort in ("item", "part")


def can_be_traced(detail: Detail) -> bool:
    return bool(files_of(detail)) or any(search_texts(detail.value))


def search_texts(value: Json, field: str = "") -> Iterator[SearchText]:
    """`field` is the name of the field that holds the value itself."""
    for name, text, file in _strings(value, field):
        if file is not None or name in _UNSEARCHED or name.startswith("encrypted") or text.isidentifier():
            continue
        own_letters = letters(text)
        if len(own_letters) >= _FEWEST_LETTERS:
            yield SearchText(name, own_letters)
        if name == "arguments":  # they may arrive as an object, and then only their values are texts
            yield from search_texts(as_object(parse_or_none(text)))


def files_of(detail: Detail) -> list[bytes]:
    """Opaque data in a field or an option is no file for the model."""
    return _files_in(detail.value) if is_content(detail) else []


def inline_file(url: str) -> bytes | None:
    """The bytes of a `data:` URL."""
    if not url.startswith("data:"):
        return None
    return _from_base64(url.partition(";base64,")[2])


def _files_in(value: Json) -> list[bytes]:
    return [file for _, _, file in _strings(value, "") if file]


def _strings(value: Json, field: str, *, in_text_part: bool = False) -> Iterator[tuple[str, str, bytes | None]]:
    """For each string in a value: the name of its field, the string, and its bytes if it is a file."""
    if isinstance(value, Mapping):
        for name, inner in value.items():
            yield from _strings(inner, name, in_text_part=value.get("type") == "text")
    elif isinstance(value, list):
        for entry in value:
            yield from _strings(entry, field)
    elif isinstance(value, str):
        file = None
        if field in _HOLD_DATA_URL:
            file = inline_file(value)
        if file is None and field in _HOLD_BASE64 and not in_text_part:
            file = _from_base64(value)
        yield field, value, file


def _from_base64(text: str) -> bytes | None:
    """Google also takes base64 in the alphabet for URLs, and without padding."""
    digits = "".join(text.splitlines()).rstrip("=")
    padding = "=" * (-len(digits) % 4)
    try:
        return base64.b64decode(digits + padding, altchars=b"-_", validate=True) or None
    except ValueError:
        return None


def _letters_of_file(file: bytes) -> str:
    return letters(_as_text(file))


def _as_text(file: bytes) -> str:
    """The text of a text file. A binary file has none."""
    try:
        return file.decode()
    except UnicodeDecodeError:
        return ""
