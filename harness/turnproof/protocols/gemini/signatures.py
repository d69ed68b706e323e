"""Thought signatures. Gemini puts one on the first call of a reply, and from version 3 on wants it back there."""

from __future__ import annotations

import base64
import secrets
from collections.abc import Iterator

from turnproof.jsonio import Object, as_object
from turnproof.protocols.base import CallSignatures
from turnproof.protocols.gemini.fields import in_one_spelling
from turnproof.protocols.models import is_among
from turnproof.protocols.vendor_checks import RequestPart, places

# Google takes these in place of a signature, as they are or in base64.
_PLACEHOLDERS = ("skip_thought_signature_validator", "context_engineering_is_the_way_to_go")


def in_one_alphabet(signature: str) -> str:
    """A signature is bytes, so either alphabet of base64 may spell it, with or without padding."""
    text = signature.replace("-", "+").replace("_", "/").rstrip("=")
    return signature if signature in _PLACEHOLDERS else text + "=" * (-len(text) % 4)


def _new() -> str:
    """It has `+`, `/` and `=`, as real ones do, which an id or a URL cannot hold."""
    return base64.b64encode(b"\x12\x40\x0a\xfb\xff\xbf" + secrets.token_bytes(88)).decode()


def unsigned_calls(body: Object) -> Iterator[RequestPart]:
    """Only the steps since the user's last message are checked."""
    unsigned: list[RequestPart] = []
    for content in places(in_one_spelling(body), "contents[]"):
        parts = content.child("parts").entries()
        calls = [part for part in parts if "functionCall" in part.fields]
        if calls and not calls[0].fields.get("thoughtSignature"):
            unsigned.append(RequestPart(calls[0].spelt, as_object(calls[0].fields["functionCall"]).get("name")))
        elif content.fields.get("role") != "model" and any("text" in part.fields for part in parts):
            unsigned = []
    return iter(unsigned)


ON_CALLS = CallSignatures(
    new=_new,
    placeholders=frozenset({*_PLACEHOLDERS, *(base64.b64encode(text.encode()).decode() for text in _PLACEHOLDERS)}),
    are_demanded_by=lambda model: not is_among(model, ["gemini-2", "gemma"]),
)
