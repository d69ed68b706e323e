"""A case's turns and traffic, made ready to be read and to be sent again."""

from __future__ import annotations

import re
import shlex
from collections.abc import Iterator, Sequence

from turnproof import protocols
from turnproof.cassette.secrets import MASK
from turnproof.jsonio import parse_or_none
from turnproof.results import StepView, WireView

_TOKEN = re.compile(r'"(?:[^"\\]++|\\.)*+"|\{\s*\}|\[\s*\]|[{}\[\],:]|[^\s"{}\[\],:]+')
_SET_BY_CURL = ("host", "content-length", "connection", "accept-encoding", "user-agent")
_DEEPEST = 4
SIDES = {
    "client": "Client to server",
    "model": "Server to model",
    "other-client": "The other conversation, client to server",
    "other-model": "The other conversation, server to model",
}


def indented(body: str) -> str:
    """JSON on several lines. Only white space changes, so its numbers, escapes and repeated keys stay evidence."""
    if not isinstance(parse_or_none(body), dict | list):
        return body
    pieces, depth = [], 0
    for token in _TOKEN.findall(body):
        depth += (token in ("{", "[")) - (token in ("}", "]"))
        new_line = "\n" + "  " * depth
        if token in ("{", "[", ","):
            pieces.append(token + new_line)
        else:
            pieces.append(new_line + token if token in ("}", "]") else ": " if token == ":" else token)
    return "".join(pieces)


def path_of(url: str) -> str:
    return re.sub(r"^\w+://[^/?]*", "", url)


def status_of(view: WireView) -> str:
    return (f"HTTP {view.status}" if view.status else "no reply") + f", {view.ending}" * (view.ending != "complete")


def curl(view: WireView, protocol: str, key_env: str | None) -> str | None:
    """The client's request as a command, unless curl cannot send it as it was.

    The address comes from $BASE_URL, and the key from its own variable.
    """
    if view.side != "client" or view.shortened or "upgrade" in view.request_headers:
        return None
    if "x-amz-date" in view.request_headers or MASK in path_of(view.url):  # it is signed, or its URL has a key
        return None
    key = f"${key_env}" if key_env and re.fullmatch(r"[A-Za-z_]\w*", key_env, re.ASCII) else "$API_KEY"
    is_keyed = key_env or MASK in view.request_headers.values()
    keyed = protocols.by_name(protocol).key_headers(key) if is_keyed and protocol in protocols.NAMES else {}
    parts = [f'curl -sSN -X {shlex.quote(view.method)} "$BASE_URL"{shlex.quote(path_of(view.url))}']
    parts += (f'-H "{name}: {value}"' for name, value in keyed.items())
    parts += (
        f"-H {shlex.quote(f'{name}: {value}')}"
        for name, value in view.request_headers.items()
        if name not in keyed and name not in _SET_BY_CURL and not name.startswith("@")  # curl reads a file for `@`
    )
    return " \\\n  ".join([*parts, *([f"--data-raw {shlex.quote(view.request)}"] if view.request else [])])


def tree(steps: Sequence[StepView]) -> Iterator[tuple[StepView, int]]:
    """Each step after its parent, with its depth. Only a fork goes deeper, so a long chain stays flat."""
    children: dict[int | None, list[StepView]] = {}
    seen: set[int] = set()
    for step in steps:
        children.setdefault(step.parent if step.parent in seen else None, []).append(step)
        seen.add(step.number)
    waiting = [(step, 0) for step in reversed(children.pop(None, []))]
    while waiting:
        step, depth = waiting.pop()
        yield step, min(depth, _DEEPEST)
        below = children.pop(step.number, [])
        waiting += ((child, depth + (len(below) > 1)) for child in reversed(below))
