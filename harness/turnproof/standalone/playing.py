"""The lines of a script that play its steps.

Where a request holds an id or a signature that an earlier reply gave out, the script takes it from that reply anew.
"""

from __future__ import annotations

import json
import re
from collections.abc import Sequence
from dataclasses import MISSING, fields
from typing import Any
from urllib.parse import unquote

from turnproof.standalone.expressions import Apply, Joined, Name, NoScript, source_of
from turnproof.standalone.fragments.client import in_url, send, variable
from turnproof.standalone.fragments.reading import documents, given_out
from turnproof.standalone.fragments.tool_server import ToolTurn, UpstreamWithTools
from turnproof.standalone.fragments.turns import Reply, Turn, nested, require_success
from turnproof.standalone.fragments.upstream import Upstream, start_upstream
from turnproof.standalone.fragments.websocket import WebSocket
from turnproof.standalone.steps import Step
from turnproof.standalone.unmasking import Unmasker

# The fields in which a server gives out values of its own, which differ from run to run.
_GIVEN_OUT = re.compile(r"(\w+_)?id|\w+Id|\w*[sS]ignature|encrypted_\w+|data|cursor", re.ASCII)
_SHORTEST_ID = 4
_INDENT = "    "


class Player:
    """Writes the body of the script's main function, and the upstream's replies as constants."""

    def __init__(self, steps: Sequence[Step], unmasker: Unmasker, mock_url: str, *, has_upstream: bool) -> None:
        self.lines: list[str] = []
        self.constants: list[str] = []
        self._unmasker, self._mock_url = unmasker, mock_url
        self._given_in: dict[str, Step] = {}  # for each value that the server gave out, the last step that did
        self._variables: dict[str, Name] = {}  # by the value that each had in the run
        self._own_words = ""  # all that the client has sent
        self._assigned: dict[str, str] = {}  # the source of what each shared variable holds
        self._socket: int | None = None
        if has_upstream:
            has_tools = any(isinstance(step.recorded, ToolTurn) for step in steps)
            self._add(Apply(start_upstream, UpstreamWithTools if has_tools else Upstream))
        for step in steps:
            self._play(step)
            if step is not steps[-1] and step.exchange.ok:
                self._add(Apply(require_success, step.name))

    def _add(self, expression: Any, name: Name | None = None) -> None:
        self.lines.append(source_of(expression, f"{name.source} = " if name else "", _INDENT))

    def _shared(self, name: str, value: Any) -> Name:
        """A variable for a value that most requests repeat."""
        if self._assigned.get(name) != source_of(value):
            self._assigned[name] = source_of(value)
            self._add(value, Name(name))
        return Name(name)

    def _play(self, step: Step) -> None:
        turn = step.recorded
        headers = {name: self._text(self._unmasker.header(name, value)) for name, value in turn.headers.items()}
        shared_headers = self._shared("headers", headers)
        if step.socket not in (None, self._socket):
            self._socket = step.socket
            self._add(Apply(WebSocket), Name("socket"))
        given = Apply(type(turn), self._path(turn.path), shared_headers, **self._further_fields(step))
        self._add(Apply(send if step.socket is None else Name("socket.send"), given), step.name)
        self._own_words += turn.path + json.dumps(turn.request)
        self._note_given_out(step)

    def _further_fields(self, step: Step) -> dict[str, Any]:
        turn = step.recorded
        given: dict[str, Any] = {}
        if turn.method != "POST":
            given["method"] = turn.method
        if turn.request is not None:
            request = json.loads(self._unmasker.body(json.dumps(turn.request)))
            if step.socket is not None:
                request.pop("stream", None)
            given["request"] = self._value(request)
            if isinstance(request, dict) and request.get("tools"):
                given["request"]["tools"] = self._shared("tools", given["request"]["tools"])
        for field, replies in (("plain_replies", turn.plain_replies), ("streamed_replies", turn.streamed_replies)):
            if replies:
                given[field] = [self._constant(reply) for reply in replies]
        if isinstance(turn, ToolTurn):
            given |= {"tools": turn.tools, "results": turn.results}
        return given

    def _constant(self, reply: Reply) -> Name:
        name = Name(f"REPLY_{len(self.constants) + 1}")
        unusual = {}
        for field in fields(reply):
            if field.default not in (MISSING, getattr(reply, field.name)):
                unusual[field.name] = getattr(reply, field.name)
        self.constants.append(source_of(Apply(Reply, reply.chunks, **unusual), f"{name.source} = "))
        return name

    def _value(self, value: Any) -> Any:
        if isinstance(value, dict):
            return {key: self._value(entry) for key, entry in value.items()}
        if isinstance(value, list):
            return [self._value(entry) for entry in value]
        if not isinstance(value, str):
            return value
        if value in self._given_in:
            return self._variable_for(value)
        if self._mock_url and value.startswith(f"{self._mock_url}/"):
            return Joined(("http://127.0.0.1:", Name("PORT"), value.removeprefix(self._mock_url)))
        return self._text(value)

    def _text(self, text: str) -> Any:
        """With each secret read from its environment variable."""
        return _joined(self._with_secrets(text))

    def _with_secrets(self, text: str) -> list[Any]:
        secrets = self._unmasker.variables
        pieces = re.split(f"({'|'.join(map(re.escape, secrets))})", text) if secrets else [text]
        return [Apply(variable, secrets[piece]) if piece in secrets else piece for piece in pieces]

    def _path(self, masked: str) -> Any:
        parts: list[Any] = []
        is_in_query = False
        for piece in re.split(r"([/?&=])", self._unmasker.path(masked)):
            is_in_query = is_in_query or piece == "?"
            if unquote(piece) in self._given_in:
                parts.append(Apply(in_url, self._variable_for(unquote(piece))))
                continue
            for part in self._with_secrets(piece):
                parts.append(Apply(in_url, part) if is_in_query and isinstance(part, Apply) else part)
        return _joined(parts)

    def _note_given_out(self, step: Step) -> None:
        for holder in nested(documents(step.recorded)):
            for field, value in holder.items():
                is_opaque = isinstance(value, str) and len(value) >= _SHORTEST_ID and _GIVEN_OUT.fullmatch(field)
                if is_opaque and json.dumps(value) not in self._own_words:
                    self._given_in[value] = step

    def _variable_for(self, value: str) -> Name | str:
        """The value itself where it cannot be taken anew, if the script's own upstream gives it."""
        if value in self._variables:
            return self._variables[value]
        step = self._given_in[value]
        if place := _place_of(value, step.recorded):
            name = self._variables[value] = Name(f"{place[1]}_{len(self._variables) + 1}")
            self._add(Apply(given_out, step.name, *place, recorded=value), name)
            return name
        replies = [*step.recorded.plain_replies, *step.recorded.streamed_replies]
        if not any(value.encode() in b"".join(reply.chunks) for reply in replies):
            raise NoScript
        return value


def _place_of(value: str, turn: Turn) -> tuple[str | None, str, int] | None:
    """The arguments with which `given_out` finds a value."""
    for holder in nested(documents(turn)):
        kind = holder.get("type", holder.get("object"))
        for field in holder:
            if holder[field] == value and _GIVEN_OUT.fullmatch(field) and isinstance(kind, str | None):
                place = 0
                while found := given_out(turn, kind, field, place, ""):
                    if found == value:
                        return kind, field, place
                    place += 1
    return None


def _joined(parts: Sequence[Any]) -> Any:
    merged: list[Any] = []
    for part in parts:
        if isinstance(part, str) and merged and isinstance(merged[-1], str):
            merged[-1] += part
        elif part != "":
            merged.append(part)
    if len(merged) > 1:
        return Joined(tuple(merged))
    return merged[0] if merged else ""
