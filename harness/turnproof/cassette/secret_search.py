"""Finding secrets in a text: those whose values are known, and those that look like keys."""

from __future__ import annotations

import base64
import html
import json
import re
from collections.abc import Iterable, Iterator
from urllib.parse import quote, quote_plus

from turnproof.cassette.edits import Edit
from turnproof.cassette.secrets import MASK, could_be_prose, is_sensitive
from turnproof.cassette.tool_credentials import Credential

_SHORTEST_UNMISTAKABLE = 12  # a secret of this length is masked even inside a longer word
_SHORTEST_QUOTED = 6  # a shorter credential is known in an error only after its name

# The prefixes of well-known keys and ids, with the pattern of what follows them.
_KEY_FORMATS = (
    ("sk-", r"[\w-]{0,40}\*{3,}[\w-]*"),  # as vendors echo a wrong key: its ends, with stars between
    (
        "sk- csk- xai- nvapi- pplx- gsk_ tgp_v1_ github_pat_",
        r"(?=[\w-]{0,99}?[A-Za-z0-9]{16})(?=[\w-]{0,99}?[0-9A-Z])[\w-]{20,}",
    ),
    ("org- org_ proj_ wrkspc_ hf_ fw_ ghp_ gho_ ghu_ ghs_ ghr_", r"(?=[a-z]*[0-9A-Z])[A-Za-z0-9]{20,}"),
    ("AIza", r"[\w-]{35}(?![\w-])"),
    ("ya29.", r"[\w.-]{30,}"),
    ("AKIA ASIA", r"[A-Z0-9]{16}(?![\w+/])"),
    ("eyJ", r"[\w-]{8,2000}\.eyJ[\w-]{8,}\.[\w-]{8,}"),
)
# One pattern for each prefix, since a search that starts with a literal is a fast one.
_KEY_SHAPES = [
    (prefix, re.compile(re.escape(prefix) + rest, re.ASCII))
    for prefixes, rest in _KEY_FORMATS
    for prefix in prefixes.split()
]
# A credential that is known by what stands before it.
_ANNOUNCED = (
    re.compile(r"Bearer (?=[\w.~+/-]*?\d)([\w.~+/-]{16,}=*)", re.ASCII),
    re.compile(r"://([^\s/?#@:\"'\\]*:[^\s/?#\"'\\]+)@"),
    re.compile(r"[?&](?:api[-_]?key|access_token|key(?==[\w%-]{20}))=([\w.~%+/-]+=*)", re.ASCII | re.IGNORECASE),
    re.compile(
        r'"(?:api_?[kK]ey|authorization|(?:access|refresh|id)_token|client_secret|organization_id)": ?"([^"\\]{16,})"'
    ),
)
_NAMED = re.compile(r"""([\w-]+)\\?["']? ?[:=] ?\\?["']?\Z""")
_PARAMETER_NAME = re.compile(r"[?&][\w.%-]+=\Z")
_ESCAPE_END = re.compile(r"(?:\\[nrt]|%[0-9A-F]{2}|\\u[0-9a-fA-F]{4})\Z")


class SecretSearch:
    def __init__(self, secrets: Iterable[str]) -> None:
        self._words: list[str] = []  # secrets such as `EMPTY`, which a conversation may hold by chance
        self._literals: set[str] = set()  # each spelling of the others
        for secret in secrets:
            if could_be_prose(secret):
                self._words.append(secret)
            else:
                self._literals |= _spellings(secret)

    def may_be_in(self, text: str) -> bool:
        """A quick look for the known secrets, which may find one that is only a word there."""
        return any(secret in text for secret in (*self._literals, *self._words))

    def masks(self, text: str, *, about_key: bool = False) -> Iterator[Edit]:
        """In a text that is `about_key`, even a secret that is a plain word is found."""
        for literal in self._literals:
            for start, end in _occurrences(text, literal):
                if len(literal) >= _SHORTEST_UNMISTAKABLE or _is_whole_word(text, start, end):
                    yield Edit(start, end, MASK)
        for word in self._words:
            for start, end in _occurrences(text, word):
                is_key_here = about_key or _follows_its_name(text, start)
                is_field_name = text.startswith('":', end)
                if is_key_here and not is_field_name and _is_whole_word(text, start, end, joiners="_"):
                    yield Edit(start, end, MASK)
        yield from _masks_by_shape(text)


def masks_of_quotations(error: str, credentials: Iterable[Credential]) -> Iterator[Edit]:
    """Where an error repeats one of the credentials of its request."""
    for credential in credentials:
        before = r"(?<!\w)"
        if len(credential.value) < _SHORTEST_QUOTED:
            before = rf"""(?i:{re.escape(credential.name)})[\\"']*[:=] ?[\\"']*"""
        for spelling in _spellings(credential.value):
            for found in re.finditer(rf"{before}({re.escape(spelling)})(?!\w)", error):
                yield Edit(*found.span(1), MASK)


def _masks_by_shape(text: str) -> Iterator[Edit]:
    for prefix, shape in _KEY_SHAPES:
        if prefix not in text:
            continue
        for found in shape.finditer(text):
            # Inside a longer token, such as encrypted reasoning, a key's prefix is chance.
            if _starts_word(text, found.start(), joiners="_-+"):
                yield Edit(*found.span(), MASK)
    for pattern in _ANNOUNCED:
        for found in pattern.finditer(text):
            yield Edit(*found.span(1), MASK)


def _spellings(secret: str) -> set[str]:
    """As it may stand in JSON, in HTML, in a URL or in base64."""
    escaped = json.dumps(secret)[1:-1]
    spellings = {
        secret,
        escaped,
        escaped.replace("/", "\\/"),
        json.dumps(escaped)[1:-1],
        json.dumps(secret, ensure_ascii=False)[1:-1],
        html.escape(secret),
        base64.b64encode(secret.encode(errors="replace")).decode().rstrip("="),
    }
    # Go and .NET escape more than JSON asks for.
    for characters, form in (("<>&", "\\u%04x"), ("<>&'+`", "\\u%04X")):
        spellings.add(escaped.translate({ord(char): form % ord(char) for char in characters}))
    for safe in ("", "/"):
        spellings.add(quote(secret, safe=safe, errors="replace"))
        spellings.add(quote_plus(secret, safe=safe, errors="replace"))
    return spellings


def _occurrences(text: str, part: str) -> Iterator[tuple[int, int]]:
    start = text.find(part)
    while start >= 0:
        yield start, start + len(part)
        start = text.find(part, start + len(part))


def _follows_its_name(text: str, start: int) -> bool:
    """As in `Bearer x`, `key=x`, `"api_key": "x"`, or any parameter of a URL."""
    is_long_enough = text[start : start + 4].isalnum()  # not the `2` of `?limit=2`
    if is_long_enough and _PARAMETER_NAME.search(text, max(0, start - 64), start):
        return True
    named = _NAMED.search(text, max(0, start - 64), start)
    return text.endswith("Bearer ", 0, start) or bool(named and is_sensitive(named[1]))


def _is_whole_word(text: str, start: int, end: int, *, joiners: str = "") -> bool:
    return _starts_word(text, start, joiners=joiners) and not text[end : end + 1].isalnum()


def _starts_word(text: str, index: int, *, joiners: str) -> bool:
    """Letters, digits and `joiners` belong to a word, but not the end of an escape such as `\\n` or `%20`."""
    before = text[index - 1 : index]
    joined = bool(before) and before.isascii() and (before.isalnum() or before in joiners)
    return not joined or bool(_ESCAPE_END.search(text, max(0, index - 6), index))
