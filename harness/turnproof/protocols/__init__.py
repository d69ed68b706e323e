"""The protocols, each behind the interface in `base`. Bytes in, neutral values out, and no I/O."""

from __future__ import annotations

from functools import cache
from importlib import import_module

from turnproof.protocols.base import Protocol

NAMES = ("responses", "chat", "messages", "mistral-conversations")
_ONLY_UPSTREAM = ("engine",)


@cache
def by_name(name: str) -> Protocol:
    protocol: Protocol = import_module(f"{__name__}.{name.replace('-', '_')}").PROTOCOL
    return protocol


def for_path(path: str) -> Protocol | None:
    """The protocol whose turns are posted to `path`."""
    return next((protocol for protocol in map(by_name, NAMES + _ONLY_UPSTREAM) if protocol.serves(path)), None)
