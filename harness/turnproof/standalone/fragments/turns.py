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

    # What the client sends.
    path: str
    headers: dict[str, str]
    request: Any = None
    method: str = "POST"
    # What the upstream answers, in order. The last reply is repeated.
    plain_replies: Sequence[Reply] = ()
    streamed_replies: Sequence[Reply] = ()
    # What the upstream and the client got. This is filled in when the turn is sent.
    upstream_requests: list[Any] = field(default_factory=list)
    status: int = 0
    content_type: str = ""
    body: bytes = b""
    is_cut: bool = False


TURNS: list[Turn] = []  # those sent so far, of which the last is under way


class CannotTest(Exception):
    """The script cannot tell whether the bug is there."""


def verdict(reproduce: Callable[[], str | None], expected: str) -> int:
    """Run the script, print the outcome, and return the exit status."""
    try:
        problem = reproduce()
    except Exception as error:
        print("Could not test:", error if isinstance(error, CannotTest) else repr(error))
        return 2
    if problem:
        print(printable(f"Expected: {expected}\nGot: {problem}\nThe bug is there."))
        return 1
    print(printable(f"Expected: {expected}\nThat holds: the bug is gone."))
    return 0


def printable(text: str) -> str:
    """With an escape for each character that is not safe in every terminal."""
    return re.sub(r"[^\n -~]", lambda match: ascii(match[0])[1:-1], text)


def status_and_body(turn: Turn) -> str:
    return f"HTTP {turn.status}: {turn.body.decode(errors='replace')[-400:]}"


def require_success(turn: Turn) -> Turn:
    if not 200 <= turn.status < 300:
        raise CannotTest(f"A request that should succeed got {status_and_body(turn)!a}")
    return turn


def first_problem(*problems: str | None) -> str | None:
    return next(filter(None, problems), None)


def objects_in(value: Any) -> Iterator[dict[str, Any]]:
    """Every JSON object within a value."""
    if isinstance(value, dict):
        yield value
        value = list(value.values())
    if isinstance(value, list):
        for inner in value:
            yield from objects_in(inner)
