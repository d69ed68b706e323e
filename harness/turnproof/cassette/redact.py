"""Taking keys, cookies and organisation ids out of traffic and text, and leaving everything else as it was."""

from __future__ import annotations

import base64
import json
import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import accumulate, pairwise
from urllib.parse import quote, quote_plus, unquote

from turnproof.cassette.compression import Undecodable, decompress
from turnproof.jsonio import Json
from turnproof.wire import Exchange

MASK = "REDACTED"

_Edit = tuple[int, int, str]  # start, end, and what goes there

_SENSITIVE_NAME = re.compile(
    r"cookie|secret|passw|credential|organi[sz]ation|apikey|authori[sz]ation|authentication|authtoken"
    r"|(?:^|[-_])(?:auth|key|token|jwt|sig|signature|org|project|account|workspace|tenant|team)(?:[-_]?id)?$",
    re.IGNORECASE,
)
_NOT_SENSITIVE = re.compile(r"(?:idempotency|ratelimit|cache|websocket)[-_]key$|-credentials$", re.IGNORECASE)
# The prefixes of well-known keys and ids, with what follows them. A search that starts with a literal is a fast one.
_KEY_SHAPES = [
    (prefix, re.compile(re.escape(prefix) + rest, re.ASCII))
    for prefixes, rest in (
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
    for prefix in prefixes.split()
]
# A credential that is known by what stands before it.
_PLACED = (
    re.compile(r"Bearer (?=[\w.~+/-]*?\d)([\w.~+/-]{16,}=*)", re.ASCII),
    re.compile(r"://([^\s/?#@:\"'\\]*:[^\s/?#\"'\\]+)@"),
    re.compile(r"[?&](?:api[-_]?key|access_token|key(?==[\w%-]{20}))=([\w.~%+/-]+=*)", re.ASCII | re.IGNORECASE),
    re.compile(
        r'"(?:api_?[kK]ey|authorization|(?:access|refresh|id)_token|client_secret|organization_id)": ?"([^"\\]{16,})"'
    ),
)
_USERINFO = re.compile(r"(?<=://)([^/?#]*)@")
_PARAMETER = re.compile(r"(?<=[?&])([^=&#]+)=([^&#]+)")
_COOKIE = re.compile(r"([^=;,\s]+)=\"?([^;,\s\"]+)")
_COOKIE_ATTRIBUTES = ("domain", "path", "expires", "max-age", "samesite", "priority")
_DELTA = re.compile(
    r'"(delta|content|text|arguments|partial_json|thinking|reasoning|reasoning_content)": ?"((?:[^"\\]++|\\.)*+)"'
)
_ESCAPE_END = re.compile(r"(?:\\[nrt]|%[0-9A-F]{2}|\\u[0-9a-fA-F]{4})\Z")


def is_sensitive(name: str) -> bool:
    """Whether a header or a query parameter of this name holds a credential, or says whose account it is."""
    return bool(_SENSITIVE_NAME.search(name)) and not _NOT_SENSITIVE.search(name)


def secrets_in(exchange: Exchange) -> set[str]:
    """The credentials that an exchange carries in its headers and its URL."""
    found: set[str] = set()
    for name, value in (*exchange.request_headers.items(), *exchange.headers.items()):
        if "cookie" in name.lower():
            found.update(text for key, text in _COOKIE.findall(value) if key.lower() not in _COOKIE_ATTRIBUTES)
        elif is_sensitive(name):
            scheme, _, token = value.strip().partition(" ")
            found.update((value, token, _basic_password(token) if scheme.lower() == "basic" else ""))
    if userinfo := _USERINFO.search(exchange.url):
        found.add(unquote(userinfo[1].split(":", 1)[-1]))
    found.update(unquote(value) for name, value in _PARAMETER.findall(exchange.url) if is_sensitive(name))
    # Of `Bearer x`, the token is the secret; masking the pair too would hide which scheme was used.
    return {secret for secret in found if secret and secret != MASK and not secret.lower().startswith("bearer ")}


def _basic_password(token: str) -> str:
    try:
        user, _, password = base64.b64decode(token).decode().partition(":")
    except ValueError:
        return ""
    return password or user


def _could_be_prose(secret: str) -> bool:
    """Whether a key is a word or a number, such as `EMPTY`, that a conversation may hold by chance."""
    return len(secret) < 6 or (len(secret) < 16 and (secret.isdigit() or secret.isalpha()))


def _spellings(secret: str) -> set[str]:
    escaped = json.dumps(secret)[1:-1]
    in_url = (quoted(secret, safe=safe, errors="replace") for quoted in (quote, quote_plus) for safe in ("", "/"))
    return {secret, escaped, escaped.replace("/", "\\/"), json.dumps(escaped)[1:-1], *in_url}


def _starts_word(text: str, index: int, joiners: str = "") -> bool:
    before = text[index - 1 : index]
    joined = bool(before) and before.isascii() and (before.isalnum() or before in joiners)
    return not joined or bool(_ESCAPE_END.search(text, max(0, index - 6), index))


class Redactor:
    def __init__(self, secrets: Iterable[str] = ()) -> None:
        self._secrets = frozenset(filter(None, (secret.strip() for secret in secrets))) - {MASK}
        self._words = [secret for secret in self._secrets if _could_be_prose(secret)]
        self._literals = {form for secret in self._secrets.difference(self._words) for form in _spellings(secret)}

    def text(self, text: str) -> str:
        return _apply(text, _merged(self._find(text)))

    def value(self, value: Json) -> Json:
        """A JSON value with each of its strings redacted."""
        if isinstance(value, Mapping):
            return {key: self.value(child) for key, child in value.items()}
        if isinstance(value, list | tuple):
            return [self.value(child) for child in value]
        return self.text(value) if isinstance(value, str) else value

    def exchange(self, exchange: Exchange) -> Exchange:
        """The exchange without secrets. Compressed bodies come back decompressed, or empty if they cannot be."""
        own = secrets_in(exchange)
        redactor = self if own <= self._secrets else Redactor(self._secrets | own)
        url = _USERINFO.sub("", exchange.url, count=1)
        url = _PARAMETER.sub(lambda found: f"{found[1]}={MASK}" if is_sensitive(found[1]) else found[0], url)
        request, request_problem = _opened((exchange.request_body,), exchange.request_headers, "request")
        chunks, problem = _opened(exchange.chunks, exchange.headers, "reply")
        return replace(
            exchange,
            url=redactor.text(url),
            request_body=b"".join(redactor._chunks(request)),
            chunks=redactor._chunks(chunks, about_key=exchange.status in (401, 403)),
            request_headers=redactor._headers(exchange.request_headers),
            headers=redactor._headers(exchange.headers),
            detail="; ".join(filter(None, (redactor.text(exchange.detail), request_problem, problem))),
        )

    def _headers(self, headers: Mapping[str, str]) -> dict[str, str]:
        return {
            name: MASK if is_sensitive(name) else self.text(value)
            for name, value in headers.items()
            if name != "content-encoding"
        }

    def _find(self, text: str, *, about_key: bool = False) -> Iterator[_Edit]:
        for literal in self._literals:
            for start, end in _occurrences(text, literal):
                if len(literal) >= 12 or (_starts_word(text, start) and not text[end : end + 1].isalnum()):
                    yield start, end, MASK
        for word in self._words:
            for start, end in _occurrences(text, word):
                placed = about_key or text.endswith(("Bearer ", "key="), 0, start)
                is_name = text.startswith('":', end)
                if placed and not is_name and _starts_word(text, start, "_") and not text[end : end + 1].isalnum():
                    yield start, end, MASK
        for prefix, shape in _KEY_SHAPES:
            for found in shape.finditer(text) if prefix in text else ():
                # Inside a longer token, such as encrypted reasoning, a key's prefix is chance.
                if _starts_word(text, found.start(), "_-+"):
                    yield *found.span(), MASK
        yield from ((*found.span(1), MASK) for pattern in _PLACED for found in pattern.finditer(text))

    def _find_in_deltas(self, text: str) -> Iterator[_Edit]:
        """A secret that a model spells out over several events. The first gets the mask, so the deltas still add up."""
        fields: dict[str, list[tuple[int, int]]] = defaultdict(list)
        for found in _DELTA.finditer(text):
            fields[found[1]].append(found.span(2))
        for spans in fields.values():
            offsets = [0, *accumulate(end - start for start, end in spans)]
            for start, end, mask in _merged(self._find("".join(text[slice(*span)] for span in spans))):
                first, last = bisect_right(offsets, start) - 1, bisect_right(offsets, end - 1) - 1
                for index in range(first, last + 1) if first < last else ():
                    shift = spans[index][0] - offsets[index]
                    inside = max(start, offsets[index]) + shift, min(end, offsets[index + 1]) + shift
                    yield *inside, mask if index == first else ""

    def _chunks(self, chunks: Sequence[bytes], *, about_key: bool = False) -> tuple[bytes, ...]:
        body = b"".join(chunks)
        text = body.decode(errors="surrogateescape")
        edits = list(self._find(text, about_key=about_key))
        if "\ndata:" in text:
            whole = _merged(edits)
            starts = [start for start, _, _ in whole]
            for edit in self._find_in_deltas(text):
                # A delta that is a secret by itself is found both ways, and has to get no second mask.
                at = bisect_right(starts, edit[0]) - 1
                if at < 0 or whole[at][1] < edit[1]:
                    edits.append(edit)
        if not edits:
            return tuple(chunks)
        return _recut(chunks, text, _merged(edits))


def _recut(chunks: Sequence[bytes], text: str, edits: Sequence[_Edit]) -> tuple[bytes, ...]:
    """The edited body, split where it was before. A boundary inside a secret moves to the end of its mask."""
    marks = [0, *(mark for start, end, _ in edits for mark in (start, end))]
    in_bytes = list(accumulate(len(text[a:b].encode(errors="surrogateescape")) for a, b in pairwise(marks)))
    starts, ends = in_bytes[::2], in_bytes[1::2]
    growth = list(accumulate(len(edit[2]) - (b - a) for edit, a, b in zip(edits, starts, ends, strict=True)))
    bounds = [0]
    for bound in accumulate(map(len, chunks)):
        last = bisect_right(starts, bound - 1) - 1
        bounds.append(bound if last < 0 else max(bound, ends[last]) + growth[last])
    edited = _apply(text, edits).encode(errors="surrogateescape")
    return tuple(edited[start:end] for start, end in pairwise(bounds) if end > start)


def _opened(chunks: Sequence[bytes], headers: Mapping[str, str], side: str) -> tuple[Sequence[bytes], str]:
    body = b"".join(chunks)
    try:
        plain = decompress(body, headers.get("content-encoding", ""))
    except Undecodable as error:
        return (), f"the {side}'s body is left out, as it could hide a key: it {error}"
    return chunks if plain is body else (plain,), ""


def _occurrences(text: str, part: str) -> Iterator[tuple[int, int]]:
    start = text.find(part)
    while start >= 0:
        yield start, start + len(part)
        start = text.find(part, start + len(part))


def _merged(edits: Iterable[_Edit]) -> list[_Edit]:
    merged: list[_Edit] = []
    for start, end, mask in sorted(edits):
        if merged and start < merged[-1][1]:
            merged[-1] = (merged[-1][0], max(end, merged[-1][1]), mask or merged[-1][2])
        else:
            merged.append((start, end, mask))
    return merged


def _apply(text: str, edits: Sequence[_Edit]) -> str:
    pieces, position = [], 0
    for start, end, mask in edits:
        pieces += [text[position:start], mask]
        position = end
    return "".join([*pieces, text[position:]])
