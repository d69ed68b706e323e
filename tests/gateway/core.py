"""What the gateway holds between the client's protocol and the upstream's."""

import json
import secrets
from dataclasses import dataclass, field
from typing import Any


class ApiError(Exception):
    def __init__(self, status, message, code=None, param=None):
        super().__init__(message)
        self.status, self.message, self.code, self.param = status, message, code, param


def refuse(message, code=None, param=None):
    return ApiError(400, message, code, param)


def cannot_express(what):
    return refuse(f"{what} is not supported by this model's provider.", "unsupported_parameter")


def read_error(body, status=502):
    error = body.get("error") or body if isinstance(body, dict) else body
    if not isinstance(error, dict):
        return ApiError(status, str(error) or "The upstream failed.")
    message = error.get("message") or error.get("detail") or "The upstream failed."
    return ApiError(status, str(message), error.get("code"), error.get("param"))


def openai_error(error):
    kind = "server_error" if error.status >= 500 else "invalid_request_error"
    kind = "rate_limit_error" if error.status == 429 else kind
    return {"error": {"message": error.message, "type": kind, "param": error.param, "code": error.code}}


@dataclass
class Item:
    kind: str  # a role, "reasoning", "call", "result" or "other"
    text: str = ""  # of a call, its arguments
    images: list = field(default_factory=list)
    name: str = ""
    call_id: str = ""
    custom: bool = False
    error: bool = False
    signature: str = ""
    phase: str | None = None
    summary: bool = False  # reasoning that is a summary rather than the thoughts themselves
    id: str = ""
    raw: dict | None = None  # of "other", the wire item
    namespace: str | None = None
    by_model: bool = False  # of "other", whether it stands in the model's message
    # What only the item's own protocol has a place for.
    fields: dict = field(default_factory=dict)
    parts: list | None = None  # its content as it came, if that is more than text and images
    refusal: bool = False
    events: list = field(default_factory=list)  # those that told how far it was

    @property
    def from_model(self):
        return self.by_model or self.kind in ("assistant", "reasoning", "call")

    @property
    def is_system(self):
        return self.kind in ("system", "developer")


@dataclass
class Tool:
    kind: str  # "function", "custom", or the type of a hosted tool
    name: str
    fields: dict  # all but its type and name, with the schema as `parameters`; all of a hosted tool


@dataclass
class Ask:
    model: str
    items: list
    instructions: str | None = None
    tools: list = field(default_factory=list)
    choice: str | None = None  # "auto", "none", "required" or "named"
    chosen: list = field(default_factory=list)  # the named tool, or the allowed ones
    parallel: bool | None = None
    limit: int | None = None
    sampling: dict = field(default_factory=dict)
    stop: list | None = None
    schema: dict | None = None  # of the answer
    effort: str | None = None
    stream: bool = False
    parent: str | None = None
    options: dict = field(default_factory=dict)  # the body's other fields
    system: list | None = None  # the blocks of the instructions, if they are more than text
    servers: list = field(default_factory=list)  # the MCP servers whose tools the gateway runs

    def kind_of(self, name):
        return next((tool.kind for tool in self.tools if tool.name == name), "function")


@dataclass
class Usage:
    input: int = 0  # cached tokens included
    output: int = 0
    cached: int = 0
    reasoning: int = 0


@dataclass
class Event:
    """One step of a reply.

    Kinds and their values: "open" (an Item), "text" and "signature" (more of the open item), "close", "usage",
    "whole" (the open item as it ended, for its further fields), "extra" (further fields of the reply),
    "end" ("stop", "limit" or "filter") and "fail" (an ApiError). `key` tells apart items that are open at once.
    """

    kind: str
    value: Any = None
    key: Any = None


@dataclass
class Reply:
    items: list = field(default_factory=list)
    usage: Usage | None = None
    stop: str | None = None  # as in an "end" event, or "failed"
    error: ApiError | None = None
    extra: dict = field(default_factory=dict)

    @property
    def calls(self):
        return [item for item in self.items if item.kind == "call"]


@dataclass
class Frame:
    """A server-sent event."""

    data: Any  # a JSON object, or bare text such as `[DONE]`
    name: str | None = None

    @property
    def type(self):
        return self.data.get("type", "") if isinstance(self.data, dict) else self.data


DONE = "[DONE]"


def event_frame(kind, /, **fields):
    return Frame({"type": kind, **fields}, kind)


def new_id(prefix):
    return prefix + secrets.token_hex(12)


def present(**fields):
    return {key: value for key, value in fields.items() if value is not None}


def pick(source, *keys):
    return {key: source[key] for key in keys if source.get(key) is not None}


def others(source, *known):
    """The fields beyond these that say something."""
    nothing = (None, "", [], {}, {"type": "direct"})
    return {key: value for key, value in source.items() if key not in known and value not in nothing}


def unusual(content, plain):
    """A list of parts as it is, unless each has only the fields that `plain` gives for its type."""
    parts = content if isinstance(content, list) else []
    is_plain = (
        part["type"] in plain and others(part, "type", *plain[part["type"]]) in ({}, {"detail": "auto"})
        for part in parts
    )
    return None if all(is_plain) else parts


def merge(body, extra):
    for key, value in extra.items():
        body[key] = (
            merge(dict(body[key]), value) if isinstance(value, dict) and isinstance(body.get(key), dict) else value
        )
    return body


@dataclass
class _Digits:
    """A number that would not come back from a float as it was written."""

    text: str


_MARK = secrets.token_hex(8)


def loads(text):
    return json.loads(text, parse_float=lambda n: float(n) if repr(float(n)) == n else _Digits(n))


def dumps(value, *, ensure_ascii=False, **style):
    text = json.dumps(value, ensure_ascii=ensure_ascii, default=lambda n: f"{_MARK}<{n.text}>{_MARK}", **style)
    return text.replace(f'"{_MARK}<', "").replace(f'>{_MARK}"', "")


def read_body(data):
    try:
        body = loads(data)
    except ValueError as error:
        raise refuse(f"The body is not JSON: {error}") from None
    if not isinstance(body, dict):
        raise refuse("The body is not a JSON object.")
    return body


def encode(text):
    # A lone surrogate can only stand inside a JSON string, where this escape is its spelling.
    return text.encode(errors="backslashreplace")
