"""Taking keys, cookies and organisation ids out of traffic and text, and leaving everything else as it was.

A case's traffic is redacted once, before anything is cut, wrapped or written. The terminal, reports, JUnit files,
cassettes and imported scenarios have `REDACTED` in place of:

- the target's key, a URL's password, and the value of any header, query parameter or request option whose name says
  that it holds a key, a secret, a cookie, or an organisation or project id;
- every value in the `headers` of a tool, such as an MCP server's, whatever the header is called; and in a tool's
  declaration, its other credentials and the user info, query values and long tokens of its URL;
- in a started target's log, the values of `start.env` and of inherited variables with such names;
- those same values anywhere else: in a URL, a body, an error or a compressed body, escaped, in base64, or split over
  chunks or deltas;
- well-known shapes of keys and ids, such as `sk-...`, `org-...`, `proj_...`, `AIza...` and JSON Web Tokens.

A key that could be a word, such as `EMPTY` or `dummy`, is replaced in headers, after its name and in errors about keys,
but not in the conversation. The same goes for a tool's header such as `application/json` or `eu-west-1`. A body
whose compression cannot be undone is left out, since it cannot be searched.

Redaction changes no verdict. A cassette's copy of its scenario is redacted as its traffic is, and a cookie's value
stays where the scenario has it too. A case that would be judged otherwise without its secrets is not recorded, and says
so.
"""

from __future__ import annotations

import base64
import html
import json
import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import accumulate, pairwise
from urllib.parse import quote, quote_plus

from turnproof import protocols
from turnproof.cassette.compression import Undecodable, decompress
from turnproof.cassette.secrets import MASK, could_be_prose, is_sensitive, public_url, secrets_in
from turnproof.cassette.tool_credentials import (
    Credential,
    credentials_in_json,
    credentials_in_scenario,
    secrets_of_tools,
)
from turnproof.jsonio import Json
from turnproof.protocols.delivery import DEFAULT
from turnproof.protocols.framing import Framing
from turnproof.protocols.sse import Event
from turnproof.transcript.model import Hop
from turnproof.transcript.script import TOOL_CREDENTIAL
from turnproof.wire import Exchange

_Edit = tuple[int, int, str]  # start, end, and what goes there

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
_STRING_FIELD = re.compile(r'"(\w+)": ?"((?:[^"\\]++|\\.)*+)"')
_NEVER_IN_PIECES = {
    "type",
    "id",
    "object",
    "model",
    "role",
    "item_id",
    "status",
    "obfuscation",
    "system_fingerprint",
    "p",
}
# What tells apart the texts and calls whose deltas a stream interleaves.
_LANE = re.compile(r'"\w*[iI]ndex": ?\d+')
_NAMED = re.compile(r"""([\w-]+)\\?["']? ?[:=] ?\\?["']?\Z""")
_ERROR_EVENT = re.compile(rb'"type": ?"(?:error|response\.failed)"')
_PARAMETER_NAME = re.compile(r"[?&][\w.%-]+=\Z")
_ESCAPE_END = re.compile(r"(?:\\[nrt]|%[0-9A-F]{2}|\\u[0-9a-fA-F]{4})\Z")


def fits_masked(masked: str, text: str) -> bool:
    """Whether redacting `text` may have given `masked`."""
    return bool(re.fullmatch(".*".join(map(re.escape, masked.split(MASK))), text, re.DOTALL))


def _spellings(secret: str) -> set[str]:
    escaped = json.dumps(secret)[1:-1]
    in_json = {
        escaped,
        escaped.replace("/", "\\/"),
        json.dumps(escaped)[1:-1],
        json.dumps(secret, ensure_ascii=False)[1:-1],
    }
    # Go and .NET escape more than JSON asks for.
    for extra, form in (("<>&", "\\u%04x"), ("<>&'+`", "\\u%04X")):
        in_json.add(escaped.translate({ord(char): form % ord(char) for char in extra}))
    in_url = (quoted(secret, safe=safe, errors="replace") for quoted in (quote, quote_plus) for safe in ("", "/"))
    in_base64 = base64.b64encode(secret.encode(errors="replace")).decode().rstrip("=")
    return {secret, html.escape(secret), in_base64, *in_json, *in_url}


def _follows_its_name(text: str, start: int) -> bool:
    """As in `Bearer x`, `key=x`, `"api_key": "x"`, or any parameter of a URL."""
    is_long_enough = text[start : start + 4].isalnum()  # not the `2` of `?limit=2`
    if is_long_enough and _PARAMETER_NAME.search(text, max(0, start - 64), start):
        return True
    named = _NAMED.search(text, max(0, start - 64), start)
    return text.endswith("Bearer ", 0, start) or bool(named and is_sensitive(named[1]))


def _starts_word(text: str, index: int, joiners: str = "") -> bool:
    before = text[index - 1 : index]
    joined = bool(before) and before.isascii() and (before.isalnum() or before in joiners)
    return not joined or bool(_ESCAPE_END.search(text, max(0, index - 6), index))


class Redactor:
    def __init__(self, secrets: Iterable[str] = ()) -> None:
        self._secrets = frozenset(filter(None, (secret.strip() for secret in secrets))) - {MASK}
        self._words = [secret for secret in self._secrets if could_be_prose(secret)]
        self._literals = {form for secret in self._secrets.difference(self._words) for form in _spellings(secret)}

    def knowing(self, exchanges: Iterable[Exchange]) -> Redactor:
        """A redactor that also hides the secrets which these exchanges carry."""
        exchanges = list(exchanges)
        return self._with(secrets_of_tools(exchanges).union(*map(secrets_in, exchanges)))

    def beyond(self, earlier: Redactor) -> Redactor:
        """A redactor for the secrets that the earlier one did not know."""
        return Redactor(self._secrets - earlier._secrets)

    def has_secret_in(self, text: str) -> bool:
        """A quick look for the known secrets, which may find one that is only a word there."""
        return any(secret in text for secret in (*self._literals, *self._words))

    def _with(self, secrets: set[str]) -> Redactor:
        return self if secrets <= self._secrets else Redactor(self._secrets | secrets)

    def text(self, text: str, *, about_key: bool = False) -> str:
        """In a text that is `about_key`, such as a refusal or a log, even a key that is a plain word is hidden."""
        return _apply(text, _merged(self._find(text, about_key=about_key)))

    def hops(self, hops: Iterable[Hop]) -> tuple[Hop, ...]:
        """Unlike `exchange`, this hides in bodies only the credentials of tools, and the secrets that it knows."""
        hops = list(hops)
        redactor = self._with(secrets_of_tools(hop.exchange for hop in hops))
        return tuple(hop.with_exchange(redactor._exchange(hop.exchange)) for hop in hops)

    def scenario(self, text: str, *, only_tools: bool = False) -> str:
        """A scenario's YAML, or that of a file of `only_tools`, redacted as its traffic is."""
        credentials = list(credentials_in_scenario(text, only_tools=only_tools))
        redactor = self._with({secret for credential in credentials for secret in credential.secrets})
        return _apply(text, _merged([*_masks(credentials), *redactor._find(text)]))

    def value(self, value: Json) -> Json:
        """A JSON value with each of its strings redacted."""
        text = json.dumps(self._strings(value))
        return json.loads(_apply(text, _masks(credentials_in_json(text))))

    def _strings(self, value: Json, name: str = "") -> Json:
        """`name` is that of the value's field."""
        if isinstance(value, Mapping):
            return {key: self._strings(child, key) for key, child in value.items()}
        if isinstance(value, list | tuple):
            return [self._strings(child, name) for child in value]
        return self.text(value, about_key=is_sensitive(name)) if isinstance(value, str) else value

    def exchange(self, exchange: Exchange) -> Exchange:
        """The exchange without secrets. Compressed bodies come back decompressed, or empty if they cannot be."""
        return self.knowing([exchange])._exchange(exchange)

    def _exchange(self, exchange: Exchange) -> Exchange:
        request, request_problem = _opened((exchange.request_body,), exchange.request_headers, "request")
        chunks, problem = _opened(exchange.chunks, exchange.headers, "reply")
        sent = credentials_in_json(b"".join(request).decode(errors="replace"))
        redactor = self._with({secret for credential in sent for secret in credential.secrets})
        about_key = exchange.status in (401, 403) or _tells_of_key(exchange)
        quoted = sent if sent and _is_error(exchange) else ()
        return replace(
            exchange,
            url=self.text(public_url(exchange.url)),
            request_body=b"".join(redactor._chunks(request)),
            chunks=redactor._chunks(chunks, about_key=about_key, quoted=quoted),
            request_headers=self._headers(exchange.request_headers),
            headers=self._headers(exchange.headers),
            detail="; ".join(filter(None, (self.text(exchange.detail), request_problem, problem))),
        )

    def _headers(self, headers: Mapping[str, str]) -> dict[str, str]:
        return {
            name: MASK if is_sensitive(name) and not TOOL_CREDENTIAL.fullmatch(value) else self.text(value)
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
                placed = about_key or _follows_its_name(text, start)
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
        for spans in _runs_of_deltas(text):
            offsets = [0, *accumulate(end - start for start, end in spans)]
            for start, end, mask in _merged(self._find("".join(text[slice(*span)] for span in spans))):
                first, last = bisect_right(offsets, start) - 1, bisect_right(offsets, end - 1) - 1
                for index in range(first, last + 1) if first < last else ():
                    shift = spans[index][0] - offsets[index]
                    inside = max(start, offsets[index]) + shift, min(end, offsets[index + 1]) + shift
                    yield *inside, mask if index == first else ""

    def _chunks(
        self, chunks: Sequence[bytes], *, about_key: bool = False, quoted: Sequence[Credential] = ()
    ) -> tuple[bytes, ...]:
        """`quoted` are the credentials of the request, if this is an error that may quote them."""
        body = b"".join(chunks)
        framing = protocols.framing_of(body)
        if framing and (events := framing.sound_frames(body)):
            return self._frames(framing, events) or tuple(chunks)
        text = body.decode(errors="surrogateescape")
        edits = [*self._find(text, about_key=about_key), *_masks(credentials_in_json(text)), *_quotations(text, quoted)]
        if framing or text.count("data:") > 1:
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

    def _frames(self, framing: Framing, events: Sequence[Event]) -> tuple[bytes, ...]:
        """A binary stream written anew, since it has lengths and checksums. Nothing if it holds no secret."""
        lines = tuple(b"data:%b\n" % event.data.encode() for event in events)
        edited = self._chunks(lines)
        payloads = (line.removeprefix(b"data:").removesuffix(b"\n") for line in edited)
        named = list(zip(payloads, (event.name for event in events), strict=False))
        return () if edited == lines else tuple(framing.each_written(named, DEFAULT))


def searchable_text(exchange: Exchange) -> str:
    """All of an exchange in which a secret could stand, with the deltas of a stream joined."""
    reply = protocols.readable(exchange.body).decode(errors="replace")
    texts = [exchange.url, exchange.detail, *exchange.request_headers.values(), *exchange.headers.values()]
    texts += [exchange.request_body.decode(errors="replace"), reply]
    for spans in _runs_of_deltas(reply):
        texts.append("".join(reply[start:end] for start, end in spans))
    return "\n".join(texts)


def _masks(credentials: Iterable[Credential]) -> list[_Edit]:
    return [(credential.start, credential.end, MASK) for credential in credentials]


def _is_error(exchange: Exchange) -> bool:
    return exchange.status >= 400 or bool(_ERROR_EVENT.search(exchange.body))


def _quotations(error: str, credentials: Iterable[Credential]) -> Iterator[_Edit]:
    """Where an error repeats a credential. One as short as `1` is known only after its name."""
    for credential in credentials:
        before = r"(?<!\w)"
        if len(credential.value) < 6:
            before = rf"""(?i:{re.escape(credential.name)})[\\"']*[:=] ?[\\"']*"""
        for spelling in _spellings(credential.value):
            for found in re.finditer(rf"{before}({re.escape(spelling)})(?!\w)", error):
                yield *found.span(1), MASK


def _runs_of_deltas(stream: str) -> set[tuple[tuple[int, int], ...]]:
    """The places of strings that a client may join: those of one field, in all the stream and in each of its lanes."""
    runs: dict[object, list[tuple[int, int]]] = defaultdict(list)
    for line in re.finditer(r"[^\r\n]+", stream):
        lane = tuple(_LANE.findall(line[0]))
        for found in _STRING_FIELD.finditer(stream, *line.span()):
            if found[1] not in _NEVER_IN_PIECES:
                runs[found[1]].append(found.span(2))
                runs[found[1], lane].append(found.span(2))
    return {tuple(spans) for spans in runs.values() if len(spans) > 1}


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


def _tells_of_key(exchange: Exchange) -> bool:
    return exchange.status >= 400 and bool(re.search(rb"(?i)\bkey\b|api.?key|password|credential", exchange.body))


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
