"""The lines of a script's main function that send its turns.

A recorded request may hold an id or a signature that an earlier reply gave out, and the server gives out another one in
each run. So after each turn the writer notes the values that its reply gave out. Where a later request holds one, it
writes a line that reads the value from that reply into a variable, and puts the variable into the request.
"""

from __future__ import annotations

import json
import re
from collections.abc import Sequence
from dataclasses import MISSING, dataclass, fields
from typing import Any
from urllib.parse import unquote

from turnproof.standalone.expressions import Apply, Joined, Name, NoScript, source_of
from turnproof.standalone.fragments.client import from_environment, send, url_quoted
from turnproof.standalone.fragments.reading import documents, value_from_reply
from turnproof.standalone.fragments.tool_server import ToolTurn, UpstreamWithTools
from turnproof.standalone.fragments.turns import Reply, Turn, objects_in, require_success
from turnproof.standalone.fragments.upstream import Upstream, start_upstream
from turnproof.standalone.fragments.websocket import WebSocket
from turnproof.standalone.steps import ScriptStep
from turnproof.standalone.unmasking import Unmasker

# The fields in which a server gives out values of its own, which differ from run to run.
_GIVEN_OUT = re.compile(r"(\w+_)?id|\w+Id|\w*[sS]ignature|encrypted_\w+|data|cursor", re.ASCII)
_SHORTEST_ID = 4
_INDENT = "    "


class MainWriter:
    def __init__(self, unmasker: Unmasker, mock_url: str) -> None:
        self.lines: list[str] = []
        self.constants: list[str] = []  # the upstream's replies, which stand outside the function
        self._unmasker = unmasker
        self._mock_url = mock_url
        self._given_out_by: dict[
            str, ScriptStep
        ] = {}  # for each value that the server gave out, the last step that did
        self._variables: dict[str, Name] = {}  # by the value that each had in the recording
        self._sent_so_far = ""  # a value that the client sent first is not the server's own
        self._shared_sources: dict[str, str] = {}  # by the name of each shared variable, the source of its value
        self._socket: int | None = None

    def write(self, steps: Sequence[ScriptStep], *, has_upstream: bool) -> None:
        if has_upstream:
            has_tools = any(isinstance(step.recorded, ToolTurn) for step in steps)
            self._add_line(Apply(start_upstream, UpstreamWithTools if has_tools else Upstream))
        for step in steps:
            self._write_step(step)
            self._note_given_out(step)
            if step is not steps[-1] and step.exchange.ok:
                self._add_line(Apply(require_success, step.name))

    def _add_line(self, expression: Any, *, assign_to: Name | None = None) -> None:
        lead = f"{assign_to.source} = " if assign_to else ""
        self.lines.append(source_of(expression, lead, _INDENT))

    def _shared_variable(self, name: str, value: Any) -> Name:
        """A variable for a value that most requests repeat. It is assigned again only when the value changes."""
        if self._shared_sources.get(name) != source_of(value):
            self._shared_sources[name] = source_of(value)
            self._add_line(value, assign_to=Name(name))
        return Name(name)

    def _write_step(self, step: ScriptStep) -> None:
        turn = step.recorded
        headers = {}
        for name, value in turn.headers.items():
            headers[name] = self._text(self._unmasker.header(name, value))
        shared_headers = self._shared_variable("headers", headers)
        if step.socket not in (None, self._socket):
            self._socket = step.socket
            self._add_line(Apply(WebSocket), assign_to=Name("socket"))
        new_turn = Apply(type(turn), self._path(turn.path), shared_headers, **self._keywords_of_turn(step))
        sender = send if step.socket is None else Name("socket.send")
        self._add_line(Apply(sender, new_turn), assign_to=step.name)

    def _keywords_of_turn(self, step: ScriptStep) -> dict[str, Any]:
        turn = step.recorded
        keywords: dict[str, Any] = {}
        if turn.method != "POST":
            keywords["method"] = turn.method
        if turn.request is not None:
            keywords["request"] = self._request(step)
        if turn.plain_replies:
            keywords["plain_replies"] = [self._constant(reply) for reply in turn.plain_replies]
        if turn.streamed_replies:
            keywords["streamed_replies"] = [self._constant(reply) for reply in turn.streamed_replies]
        if isinstance(turn, ToolTurn):
            keywords |= {"tools": turn.tools, "results": turn.results}
        return keywords

    def _request(self, step: ScriptStep) -> Any:
        recorded = json.loads(self._unmasker.body(json.dumps(step.recorded.request)))
        if step.socket is not None:
            recorded.pop("stream", None)
        request = self._json(recorded)
        if isinstance(request, dict) and request.get("tools"):
            request["tools"] = self._shared_variable("tools", request["tools"])
        return request

    def _constant(self, reply: Reply) -> Name:
        name = Name(f"REPLY_{len(self.constants) + 1}")
        non_default = {}
        for field in fields(reply):
            value = getattr(reply, field.name)
            if field.default is not MISSING and value != field.default:
                non_default[field.name] = value
        self.constants.append(source_of(Apply(Reply, reply.chunks, **non_default), f"{name.source} = "))
        return name

    def _json(self, value: Any) -> Any:
        """With an expression in place of each string that differs from run to run."""
        if isinstance(value, dict):
            return {key: self._json(entry) for key, entry in value.items()}
        if isinstance(value, list):
            return [self._json(entry) for entry in value]
        if not isinstance(value, str):
            return value
        if value in self._given_out_by:
            return self._variable_for(value)
        if self._mock_url and value.startswith(f"{self._mock_url}/"):
            return Joined(("http://127.0.0.1:", Name("PORT"), value.removeprefix(self._mock_url)))
        return self._text(value)

    def _text(self, text: str) -> Any:
        return _joined(self._split_at_secrets(text))

    def _split_at_secrets(self, text: str) -> list[str | Apply]:
        """Each secret is read from its environment variable."""
        variables = self._unmasker.variables
        if not variables:
            return [text]
        any_placeholder = "|".join(map(re.escape, variables))
        parts: list[str | Apply] = []
        for piece in re.split(f"({any_placeholder})", text):
            parts.append(Apply(from_environment, variables[piece]) if piece in variables else piece)
        return parts

    def _path(self, masked: str) -> Any:
        parts: list[Any] = []
        is_in_query = False
        for piece in re.split(r"([/?&=])", self._unmasker.path(masked)):
            if piece == "?":
                is_in_query = True
            if unquote(piece) in self._given_out_by:
                parts.append(Apply(url_quoted, self._variable_for(unquote(piece))))
                continue
            for part in self._split_at_secrets(piece):
                is_secret = isinstance(part, Apply)
                parts.append(Apply(url_quoted, part) if is_secret and is_in_query else part)
        return _joined(parts)

    def _note_given_out(self, step: ScriptStep) -> None:
        self._sent_so_far += step.recorded.path + json.dumps(step.recorded.request)
        for holder in objects_in(documents(step.recorded)):
            for field, value in holder.items():
                is_opaque = isinstance(value, str) and len(value) >= _SHORTEST_ID and _GIVEN_OUT.fullmatch(field)
                if is_opaque and json.dumps(value) not in self._sent_so_far:
                    self._given_out_by[value] = step

    def _variable_for(self, value: str) -> Name | str:
        """Or the value itself, if it cannot be read from the reply but comes from the script's own upstream."""
        if value in self._variables:
            return self._variables[value]
        step = self._given_out_by[value]
        place = _place_of(value, step.recorded)
        if place is None:
            if not _is_given_by_upstream(value, step.recorded):
                raise NoScript
            return value
        name = Name(f"{place.field}_{len(self._variables) + 1}")
        self._variables[value] = name
        reading = Apply(value_from_reply, step.name, place.kind, place.field, place.index, recorded=value)
        self._add_line(reading, assign_to=name)
        return name


@dataclass(frozen=True, slots=True)
class _Place:
    """The arguments with which `value_from_reply` finds a value."""

    kind: str | None
    field: str
    index: int


def _place_of(value: str, turn: Turn) -> _Place | None:
    for holder in objects_in(documents(turn)):
        kind = holder.get("type", holder.get("object"))
        if not isinstance(kind, str | None):
            continue
        for field in holder:
            if holder[field] != value or not _GIVEN_OUT.fullmatch(field):
                continue
            index = 0
            while found := value_from_reply(turn, kind, field, index, recorded=""):
                if found == value:
                    return _Place(kind, field, index)
                index += 1
    return None


def _is_given_by_upstream(value: str, turn: Turn) -> bool:
    replies = [*turn.plain_replies, *turn.streamed_replies]
    return any(value.encode() in b"".join(reply.chunks) for reply in replies)


def _joined(parts: Sequence[Any]) -> Any:
    """One expression for these strings and expressions in a row."""
    merged: list[Any] = []
    for part in parts:
        if isinstance(part, str) and merged and isinstance(merged[-1], str):
            merged[-1] += part
        elif part != "":
            merged.append(part)
    if len(merged) > 1:
        return Joined(tuple(merged))
    return merged[0] if merged else ""
