"""A case's turns and traffic, made ready to be read and to be sent again."""

from __future__ import annotations

import re
import shlex
from collections.abc import Iterator, Mapping, Sequence

from turnproof import protocols
from turnproof.cassette.secrets import MASK
from turnproof.jsonio import parse_or_none
from turnproof.results import StepView, WireView

_JSON_TOKEN = re.compile(r'"(?:[^"\\]++|\\.)*+"|\{\s*\}|\[\s*\]|[{}\[\],:]|[^\s"{}\[\],:]+')
_VARIABLE_NAME = re.compile(r"[A-Za-z_]\w*", re.ASCII)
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
    for token in _JSON_TOKEN.findall(body):
        if token in ("{", "["):
            depth += 1
            token += _new_line(depth)
        elif token in ("}", "]"):
            depth -= 1
            token = _new_line(depth) + token
        elif token == ",":
            token += _new_line(depth)
        elif token == ":":
            token += " "
        pieces.append(token)
    return "".join(pieces)


def _new_line(depth: int) -> str:
    return "\n" + "  " * depth


def path_of(url: str) -> str:
    return re.sub(r"^\w+://[^/?]*", "", url)


def request_line(view: WireView) -> str:
    """A turn on a WebSocket is stored as the POST that it stands for, but a server has other code for each."""
    if "upgrade" in view.request_headers:
        return f"WebSocket {path_of(view.url)}, as a `response.create` message"
    return f"{view.method} {path_of(view.url)}"


def status_of(view: WireView) -> str:
    status = f"HTTP {view.status}" if view.status else "no reply"
    if view.status and "upgrade" in view.request_headers:
        status = "messages on the WebSocket" if view.status == 200 else f"status {view.status} on the WebSocket"
    if view.ending != "complete":
        status += f", {view.ending}"
    return status


def curl(view: WireView, protocol: str, key_env: str | None) -> str | None:
    """The client's request as a command, unless curl cannot send it as it was.

    The address comes from $BASE_URL, and the key from its own variable.
    """
    if view.side != "client" or view.shortened or "upgrade" in view.request_headers:
        return None
    if "x-amz-date" in view.request_headers or MASK in path_of(view.url):  # it is signed, or its URL has a key
        return None
    parts = [f'curl -sSN -X {shlex.quote(view.method)} "$BASE_URL"{shlex.quote(path_of(view.url))}']
    key_headers = _key_headers(view, protocol, key_env)
    for name, value in key_headers.items():
        parts.append(f'-H "{name}: {value}"')  # in double quotes, so that the shell fills in the key
    for name, value in view.request_headers.items():
        if name not in key_headers and name not in _SET_BY_CURL and not name.startswith("@"):  # `@` names a file
            parts.append(f"-H {shlex.quote(f'{name}: {value}')}")
    if view.request:
        parts.append(f"--data-raw {shlex.quote(view.request)}")
    return " \\\n  ".join(parts)


def _key_headers(view: WireView, protocol: str, key_env: str | None) -> Mapping[str, str]:
    """The headers that carry the key, with a shell variable in its place."""
    had_key = key_env or MASK in view.request_headers.values()
    if not had_key or protocol not in protocols.NAMES:
        return {}
    variable = key_env if key_env and _VARIABLE_NAME.fullmatch(key_env) else "API_KEY"
    return protocols.by_name(protocol).client_side.key_headers(f"${variable}")


def tree(steps: Sequence[StepView]) -> Iterator[tuple[StepView, int]]:
    """Each step after its parent, with its depth. Only a fork goes deeper, so a long chain stays flat."""
    children: dict[int | None, list[StepView]] = {}
    seen: set[int] = set()
    for step in steps:
        parent = step.parent if step.parent in seen else None
        children.setdefault(parent, []).append(step)
        seen.add(step.number)
    waiting = [(step, 0) for step in reversed(children.pop(None, []))]
    while waiting:
        step, depth = waiting.pop()
        yield step, min(depth, _DEEPEST)
        below = children.pop(step.number, [])
        if len(below) > 1:
            depth += 1
        waiting += [(child, depth) for child in reversed(below)]
