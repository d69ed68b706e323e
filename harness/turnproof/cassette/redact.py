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

import json
import re
from bisect import bisect_right
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from turnproof import protocols
from turnproof.cassette.compression import Undecodable, decompress
from turnproof.cassette.deltas import edits_across_deltas, joined_deltas
from turnproof.cassette.edits import Edit, apply, apply_to_chunks, merged
from turnproof.cassette.secret_search import SecretSearch, masks_of_quotations
from turnproof.cassette.secrets import MASK, is_sensitive, public_url, secrets_in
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

_ERROR_EVENT = re.compile(rb'"type": ?"(?:error|response\.failed)"')
_WORDS_FOR_KEY = re.compile(rb"(?i)\bkey\b|api.?key|password|credential")


def fits_masked(masked: str, text: str) -> bool:
    """Whether redacting `text` may have given `masked`."""
    return bool(re.fullmatch(".*".join(map(re.escape, masked.split(MASK))), text, re.DOTALL))


class Redactor:
    def __init__(self, secrets: Iterable[str] = ()) -> None:
        self._secrets = frozenset(secret.strip() for secret in secrets) - {"", MASK}
        self._search = SecretSearch(self._secrets)

    def knowing(self, exchanges: Iterable[Exchange]) -> Redactor:
        """A redactor that also hides the secrets which these exchanges carry."""
        exchanges = list(exchanges)
        return self._with(secrets_of_tools(exchanges).union(*map(secrets_in, exchanges)))

    def beyond(self, earlier: Redactor) -> Redactor:
        """A redactor for the secrets that the earlier one did not know."""
        return Redactor(self._secrets - earlier._secrets)

    def has_secret_in(self, text: str) -> bool:
        """A quick look, which may find a secret that is only a word there."""
        return self._search.may_be_in(text)

    def _with(self, secrets: set[str]) -> Redactor:
        return self if secrets <= self._secrets else Redactor(self._secrets | secrets)

    def text(self, text: str, *, about_key: bool = False) -> str:
        """In a text that is `about_key`, such as a refusal or a log, even a key that is a plain word is hidden."""
        return apply(text, self._search.masks(text, about_key=about_key))

    def hops(self, hops: Iterable[Hop]) -> tuple[Hop, ...]:
        """Unlike `exchange`, this hides in bodies only the credentials of tools, and the secrets that it knows."""
        hops = list(hops)
        redactor = self._with(secrets_of_tools(hop.exchange for hop in hops))
        return tuple(hop.with_exchange(redactor._exchange(hop.exchange)) for hop in hops)

    def scenario(self, text: str, *, only_tools: bool = False) -> str:
        """A scenario's YAML, or that of a file of `only_tools`, redacted as its traffic is."""
        credentials = credentials_in_scenario(text, only_tools=only_tools)
        redactor = self._with(_secrets_of(credentials))
        return apply(text, [*_masks(credentials), *redactor._search.masks(text)])

    def value(self, value: Json) -> Json:
        """A JSON value with each of its strings redacted."""
        text = json.dumps(self._strings(value))
        return json.loads(apply(text, _masks(credentials_in_json(text))))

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
        request, request_problem = _decompressed((exchange.request_body,), exchange.request_headers, "request")
        chunks, problem = _decompressed(exchange.chunks, exchange.headers, "reply")
        sent = credentials_in_json(b"".join(request).decode(errors="replace"))
        redactor = self._with(_secrets_of(sent))
        quoted = sent if sent and _is_error(exchange) else ()
        return replace(
            exchange,
            url=self.text(public_url(exchange.url)),
            request_body=b"".join(redactor._chunks(request)),
            chunks=redactor._chunks(chunks, about_key=_is_about_key(exchange), quoted=quoted),
            request_headers=self._headers(exchange.request_headers),
            headers=self._headers(exchange.headers),
            detail="; ".join(filter(None, (self.text(exchange.detail), request_problem, problem))),
        )

    def _headers(self, headers: Mapping[str, str]) -> dict[str, str]:
        redacted = {}
        for name, value in headers.items():
            if name == "content-encoding":  # bodies come back decompressed
                continue
            is_secret = is_sensitive(name) and not TOOL_CREDENTIAL.fullmatch(value)
            redacted[name] = MASK if is_secret else self.text(value)
        return redacted

    def _chunks(
        self, chunks: Sequence[bytes], *, about_key: bool = False, quoted: Sequence[Credential] = ()
    ) -> tuple[bytes, ...]:
        """`quoted` are the credentials of the request, if this is an error that may quote them."""
        body = b"".join(chunks)
        framing = protocols.framing_of(body)
        if framing and (events := framing.sound_frames(body)):
            return self._frames(framing, events) or tuple(chunks)
        text = body.decode(errors="surrogateescape")
        edits = list(self._search.masks(text, about_key=about_key))
        edits += _masks(credentials_in_json(text))
        edits += masks_of_quotations(text, quoted)
        is_stream = framing or text.count("data:") > 1
        if is_stream:
            # A delta that is a secret by itself is found both ways, and has to get no second mask.
            edits += _not_within(merged(edits), edits_across_deltas(text, self._search.masks))
        if not edits:
            return tuple(chunks)
        return apply_to_chunks(chunks, text, edits)

    def _frames(self, framing: Framing, events: Sequence[Event]) -> tuple[bytes, ...]:
        """A binary stream written anew, since it has lengths and checksums. Nothing if it holds no secret."""
        lines = tuple(b"data:%b\n" % event.data.encode() for event in events)
        edited = self._chunks(lines)
        if edited == lines:
            return ()
        named = []
        for line, event in zip(edited, events, strict=False):
            named.append((line.removeprefix(b"data:").removesuffix(b"\n"), event.name))
        return tuple(framing.each_written(named, DEFAULT))


def searchable_text(exchange: Exchange) -> str:
    """All of an exchange in which a secret could stand, with the deltas of a stream joined."""
    reply = protocols.readable(exchange.body).decode(errors="replace")
    texts = [exchange.url, exchange.detail, *exchange.request_headers.values(), *exchange.headers.values()]
    texts += [exchange.request_body.decode(errors="replace"), reply, *joined_deltas(reply)]
    return "\n".join(texts)


def _secrets_of(credentials: Iterable[Credential]) -> set[str]:
    secrets: set[str] = set()
    for credential in credentials:
        secrets.update(credential.secrets)
    return secrets


def _masks(credentials: Iterable[Credential]) -> list[Edit]:
    return [Edit(credential.start, credential.end, MASK) for credential in credentials]


def _not_within(made: Sequence[Edit], further: Iterable[Edit]) -> list[Edit]:
    """Those of the `further` edits that lie inside none of the `made` ones, which are in order."""
    starts = [edit.start for edit in made]
    outside = []
    for edit in further:
        nearest = bisect_right(starts, edit.start) - 1
        if nearest < 0 or made[nearest].end < edit.end:
            outside.append(edit)
    return outside


def _is_error(exchange: Exchange) -> bool:
    return exchange.status >= 400 or bool(_ERROR_EVENT.search(exchange.body))


def _is_about_key(exchange: Exchange) -> bool:
    if exchange.status in (401, 403):
        return True
    return exchange.status >= 400 and bool(_WORDS_FOR_KEY.search(exchange.body))


def _decompressed(chunks: Sequence[bytes], headers: Mapping[str, str], side: str) -> tuple[Sequence[bytes], str]:
    """The chunks of a body, and why it is left out if it is."""
    body = b"".join(chunks)
    try:
        plain = decompress(body, headers.get("content-encoding", ""))
    except Undecodable as error:
        return (), f"the {side}'s body is left out, as it could hide a key: it {error}"
    if plain is body:
        return chunks, ""
    return (plain,), ""
