"""Signatures. Every reply has one on its thought, and newer models put another on their call."""

from __future__ import annotations

import base64
import secrets
from collections.abc import Iterator

from turnproof.jsonio import Object
from turnproof.protocols.base import CallSignatures
from turnproof.protocols.vendor_checks import RequestPart, places

ON_CALLS = CallSignatures(
    new=lambda: base64.b64encode(b"\x12\x40\x0a\xfb\xff\xbf" + secrets.token_bytes(88)).decode(),
    # Google documents these for `generateContent`, which the same models stand behind.
    placeholders=frozenset({"skip_thought_signature_validator", "context_engineering_is_the_way_to_go"}),
    are_demanded_by=lambda _model: True,  # a model that gave one wants it back
)


def unsigned_calls(body: Object) -> Iterator[RequestPart]:
    """The calls since the last `user_input` that have no signature, and follow no step of their reply with one."""
    unsigned: list[RequestPart] = []
    is_signed = False
    for step in places(body, "input[]"):
        kind = step.fields.get("type")
        if kind in ("user_input", "function_result"):
            is_signed = False
        is_signed = is_signed or bool(step.fields.get("signature"))
        if kind == "user_input":
            unsigned = []
        elif kind == "function_call" and not is_signed:
            unsigned.append(RequestPart(step.spelt, step.fields.get("name")))
    return iter(unsigned)
