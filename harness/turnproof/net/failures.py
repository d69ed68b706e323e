"""Why a connection failed, in few words, and without the URL, which may hold a key."""

from __future__ import annotations

import os
from collections.abc import Iterator


def describe(error: BaseException) -> str:
    """Libraries wrap the system's error in several of their own, and it says the most."""
    for cause in _causes(error):
        if reason := getattr(cause, "verify_message", None):  # of `ssl.SSLCertVerificationError`
            return f"a certificate is not trusted by the system's store or by SSL_CERT_FILE ({reason})"
        if isinstance(cause, ConnectionError) and cause.errno:
            return os.strerror(cause.errno).lower()
    for cause in _causes(error):
        if isinstance(cause, OSError) and cause.strerror:
            return cause.strerror
    return str(error).rstrip(".") or "the connection was closed"


def _causes(error: BaseException | None) -> Iterator[BaseException]:
    while error is not None:
        yield error
        if isinstance(error, BaseExceptionGroup):  # one for each address of the host
            yield from _causes(error.exceptions[0])
        error = error.__cause__ or error.__context__
