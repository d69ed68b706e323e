"""What every script has: its turns, and its verdict."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any


@dataclass
class Reply:
    """What the upstream answers."""

    chunks: list[bytes]
    content_type: str = "application/json"
    status: int = 200
    is_cut: bool = False  # the connection breaks after the last chunk


@dataclass
class Turn:
    """One request of the client, the upstream's replies for it, and what came of it."""

    path: str
    headers: dict[str, str]
    request: Any = None
    method: str = "POST"
    plain_replies: Sequence[Reply] = ()
    streamed_replies: Sequence[Reply] = ()
    upstream_requests: list[Any] = field(default_factory=list)
    status: int = 0
    content_type: str = ""
    body: bytes = b""
    is_cut: bool = False


TURNS: list[Turn] = []  # the last is under way


class CannotTest(Exception):
    pass


def verdict(reproduce: Callable[[], str | None], expected: str) -> int:
    try:
        got = reproduce()
    except Exception as error:
        print("Could not test:", error if isinstance(error, CannotTest) else repr(error))
        return 2
    lines = f"Expected: {expected}\n" + (f"Got: {got}\nThe bug is there." if got else "That holds: the bug is gone.")
    print(re.sub(r"[^\n -~]", lambda odd: ascii(odd[0])[1:-1], lines))  # safe for any terminal
    return 1 if got else 0


def told(turn: Turn) -> str:
    return f"HTTP {turn.status}: {turn.body.decode(errors='replace')[-400:]}"


def require_success(turn: Turn) -> Turn:
    if not 200 <= turn.status < 300:
        raise CannotTest(f"A request that should succeed got {told(turn)!a}")
    return turn


def first_of(*problems: str | None) -> str | None:
    return next(filter(None, problems), None)


def nested(value: Any) -> Iterator[dict[str, Any]]:
    """Every JSON object within a value."""
    if isinstance(value, dict):
        yield value
        value = list(value.values())
    if isinstance(value, list):
        for inner in value:
            yield from nested(inner)
