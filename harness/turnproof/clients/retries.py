"""When a request is sent again. This follows the vendors' SDKs, so that an error counts only if their users meet it."""

from __future__ import annotations

import email.utils
import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from turnproof.wire import Exchange

_RETRIES_WHEN_BUSY = 3
_RETRIES_AFTER_ERROR = 2
_LONGEST_WAIT = 60.0


def is_transient_error(exchange: Exchange) -> bool:
    """Whether it is an error that may be gone at the next try, other than that of a busy server."""
    should_retry = exchange.headers.get("x-should-retry")
    if exchange.status < 400 or is_busy(exchange) or should_retry == "false":
        return False
    if should_retry == "true":
        return True
    return exchange.status in (408, 409) or (exchange.status >= 500 and exchange.status != 501)


def wait_before_retry(exchange: Exchange, retries: int, *, is_transient: bool) -> float | None:
    """In seconds, or None if the request is not to be sent again."""
    if is_busy(exchange) and retries < _RETRIES_WHEN_BUSY:
        usual = 2.0**retries  # 7 s in all, which outlasts LiteLLM's cooldown
    elif is_transient and retries < _RETRIES_AFTER_ERROR:
        usual = 0.25 * 2**retries
    else:
        return None
    asked = _asked_wait(exchange)
    if asked is None:
        return usual
    return asked if asked <= _LONGEST_WAIT else None


def after_failed_tries(exchange: Exchange, failed_tries: Sequence[Exchange]) -> Exchange:
    """The last try of a request, with an incident that tells of those before it."""
    if not failed_tries or exchange.ending != "complete":
        return exchange
    statuses = ", ".join(str(failed.status) for failed in failed_tries)
    detail = f"HTTP {statuses} at first"
    if any(each.incident == "sent-again" for each in (*failed_tries, exchange)):
        detail += ", and a connection was dropped before any reply"
    return replace(exchange, incident="retried", detail=detail)


def is_busy(exchange: Exchange) -> bool:
    """Whether the server says that it has no time for the request, and so has done nothing with it."""
    if exchange.status in (400, 409):
        return b"conversation_locked" in exchange.body
    return exchange.status in (429, 529) or (exchange.status == 503 and _asked_wait(exchange) is not None)


def _asked_wait(exchange: Exchange) -> float | None:
    """The seconds that the server asks for. `retry-after` is a number or a date."""
    milliseconds = exchange.headers.get("retry-after-ms", "").strip()
    if _is_number(milliseconds):
        return float(milliseconds) / 1000
    retry_after = exchange.headers.get("retry-after", "").strip()
    if _is_number(retry_after):
        return float(retry_after)
    with suppress(ValueError, OverflowError):  # a date that no calendar has
        if date := email.utils.parsedate_tz(retry_after):
            return max(0.0, email.utils.mktime_tz(date) - time.time())
    return None


def _is_number(text: str) -> bool:
    return text.replace(".", "", 1).isdecimal()
