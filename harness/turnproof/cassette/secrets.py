"""Knowing a secret by where it stands: in a header, a URL, a field of a body or a variable."""

from __future__ import annotations

import base64
import re
from collections.abc import Iterator
from functools import lru_cache
from urllib.parse import unquote

from turnproof import protocols
from turnproof.jsonio import Json, as_object, parse_or_none
from turnproof.transcript.script import TOOL_CREDENTIAL
from turnproof.wire import Exchange

MASK = "REDACTED"

_SENSITIVE_NAME = re.compile(
    r"cookie|secret|passw|passphrase|credential|organi[sz]ation|apikey|authori[sz]ation|authentication|authtoken"
    r"|(?:^|[-_])(?:auth|key|token|jwt|pass|sig|signature|org|project|account|workspace|tenant|team)(?:[-_]?id)?$",
    re.IGNORECASE,
)
_NOT_SENSITIVE = re.compile(
    r"(?:idempotency|ratelimit|cache|websocket)[-_]key$|-credentials$|(?:eos|bos|pad|stop)_token$", re.IGNORECASE
)
_WORD_START = re.compile(r"(?<=[a-z])(?=[A-Z])")
_USERINFO = re.compile(r"(?<=://)([^/?#]*)@")
_PARAMETER = re.compile(r"(?<=[?&])([^=&#]+)=([^&#]+)")
_COOKIE = re.compile(r"([^=;,\s]+)=\"?([^;,\s\"]+)")
_COOKIE_ATTRIBUTES = ("domain", "path", "expires", "max-age", "samesite", "priority")
# The fields of a request that hold the conversation. A tool may well have a parameter called `key`.
_CONVERSATION = {"items", "tools", "text", "response_format", "format", "system"}.union(
    *(protocol.field_names.turn | protocol.field_names.content for protocol in protocols.every())
)


@lru_cache(maxsize=1024)
def is_sensitive(name: str) -> bool:
    """Whether a header, a field or a variable of this name holds a credential, or says whose account it is."""
    words = _WORD_START.sub("_", name)
    return any(map(_SENSITIVE_NAME.search, (name, words))) and not _NOT_SENSITIVE.search(words)


def could_be_prose(secret: str) -> bool:
    """Whether a key is a word or a number, such as `EMPTY`, that a conversation may hold by chance."""
    return len(secret) < 6 or (len(secret) < 12 and (secret.isdigit() or secret.isalpha()))


def secrets_in(exchange: Exchange) -> set[str]:
    """The credentials that an exchange carries in its headers, its URL and the options of its request."""
    body = as_object(parse_or_none(exchange.request_body))
    options = {name: body[name] for name in body.keys() - _CONVERSATION}
    found = {*secrets_in_url(exchange.url), *secrets_in_fields(options)}
    for name, value in (*exchange.request_headers.items(), *exchange.headers.items()):
        found.update(secrets_in_header(name, value))
    return {secret for secret in found - {"", MASK} if not TOOL_CREDENTIAL.fullmatch(secret)}


def secrets_in_header(name: str, value: str) -> list[str]:
    if "cookie" in name.lower():
        return [text for key, text in _COOKIE.findall(value) if key.lower() not in _COOKIE_ATTRIBUTES]
    if not is_sensitive(name):
        return []
    scheme, _, token = value.strip().partition(" ")
    if scheme.lower() == "bearer":
        return [token]  # masking the pair too would hide which scheme was used
    return [value, token, _basic_password(token) if scheme.lower() == "basic" else ""]


def secrets_in_url(url: str) -> Iterator[str]:
    if userinfo := _USERINFO.search(url):
        user, _, password = userinfo[1].partition(":")
        yield from (password or user, unquote(password or user))
        yield base64.b64encode(unquote(f"{user}:{password}").encode(errors="replace")).decode().rstrip("=")
    for name, value in _PARAMETER.findall(url):
        if is_sensitive(name):
            yield unquote(value)


def secrets_in_fields(value: Json, *, is_secret: bool = False) -> Iterator[str]:
    """The texts under a sensitive name, at any depth, and the credentials of any URL."""
    if isinstance(value, dict):
        for name, child in value.items():
            yield from secrets_in_fields(child, is_secret=is_secret or is_sensitive(name))
    elif isinstance(value, list):
        for child in value:
            yield from secrets_in_fields(child, is_secret=is_secret)
    elif isinstance(value, str) and is_secret:
        yield value.removeprefix("Bearer ")
    elif isinstance(value, str):
        yield from secrets_in_url(value)


def public_url(url: str) -> str:
    """A URL without its user and password, and with sensitive parameters masked."""
    return _without_parameters(_USERINFO.sub("", url, count=1))


def public_guess(typed: str) -> str:
    """What was meant as a URL and is none. Its password may be anywhere before the last `@`."""
    return _without_parameters(re.sub(r"(?s)\A(\s*\w+:?//?)?.*@", rf"\1{MASK}@", typed))


def _without_parameters(url: str) -> str:
    return _PARAMETER.sub(lambda found: f"{found[1]}={MASK}" if is_sensitive(found[1]) else found[0], url)


def _basic_password(token: str) -> str:
    try:
        user, _, password = base64.b64decode(token).decode().partition(":")
    except ValueError:
        return ""
    return password or user
