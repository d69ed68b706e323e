"""What the protocols really share: ids, errors, the pairing of calls with results, and a list of breaches."""

from __future__ import annotations

import re
import secrets
import string
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Literal
from urllib.parse import unquote

from turnproof.conversation import (
    Call,
    Failure,
    Item,
    Message,
    Options,
    Reasoning,
    Request,
    Result,
    Tool,
    ToolChoice,
    is_system,
)
from turnproof.jsonio import Json, JsonError, Object, as_object, as_text, clip, dig, objects, parse, quote, write
from turnproof.protocols.base import Action, Breach, Refusal
from turnproof.protocols.excerpts import clip_around
from turnproof.protocols.open_calls import results_of_open_calls
from turnproof.protocols.shapes import Shapes, explain
from turnproof.protocols.sse import Event
from turnproof.validation import Validator

DONE = "[DONE]"
_THINKING_BUDGET = 1024  # the least that Claude accepts
_JSON_TYPES = ["object", "array", "string", "integer", "number", "boolean", "null"]


def fresh_id(prefix: str) -> str:
    return prefix + secrets.token_hex(12)


def nine_character_id() -> str:
    return "".join(secrets.choice(string.ascii_letters + string.digits) for _ in range(9))


class Breaches:
    """The breaches of one reply: the first of each rule and subject, however often a stream repeats it."""

    def __init__(self) -> None:
        self._found: dict[tuple[str, str, str], Breach] = {}

    def add(
        self, rule: str, message: str, *evidence: str, subject: str = "", change: str = "", instance: str = ""
    ) -> None:
        self.extend([Breach(rule, message, evidence, subject, change=change, instance=instance)])

    def extend(self, breaches: Iterable[Breach]) -> None:
        for breach in breaches:
            self._found.setdefault((breach.rule, breach.subject, breach.instance), breach)

    def __iter__(self) -> Iterator[Breach]:
        return iter(self._found.values())


class EventShapes:
    """Checks the events of one stream against their shapes.

    Explaining a fault takes a hundred times longer than finding it, and a stream repeats its faults.
    """

    _MOST_EXPLAINED = 16

    def __init__(self, shapes: Shapes, breaches: Breaches, *, wrapper: str = "") -> None:
        """A place's `wrapper`, such as `item.`, is no part of a subject: the same fault shows without it elsewhere."""
        self._shapes = shapes
        self._wrapper = wrapper
        self._breaches = breaches
        self._faulty: Counter[str] = Counter()
        self._lacking: set[str] = set()

    def check(self, name: str, data: Object, what: str) -> None:
        if self._faulty and self._faulty[name] >= self._MOST_EXPLAINED:
            return
        if name in self._lacking and not self._shapes.problems(name, data):
            return
        if found := self._shapes.check(name, data, what=what):
            self._breaches.extend(
                replace(breach, subject=breach.subject.removeprefix(self._wrapper)) for breach in found
            )
            if found[0].rule == "wire.field-missing":
                self._lacking.add(name)
            else:
                self._faulty[name] += 1


def event_object(event: Event, breaches: Breaches) -> Object | None:
    """The JSON object that an event holds. An event without data is a keep-alive."""
    try:
        data = parse(event.data)
    except JsonError as error:
        if event.data.strip():
            breaches.add(
                "wire.not-json", f"An event's data is not JSON: {error}.", clip_around(event.data, error.place, 300)
            )
        return None
    if isinstance(data, dict):
        return data
    breaches.add("wire.not-json", "An event's data is not a JSON object.", clip(event.data, 300))
    return None


def check_event_name(event: Event, name: str, breaches: Breaches) -> None:
    """For the protocols whose SDKs dispatch on the `event:` line, and cannot do without it."""
    if event.name is None:
        breaches.add("stream.event-name-wrong", f"A `{name}` event has no `event:` line.")
    elif event.name != name:
        breaches.add("stream.event-name-wrong", f"The `event:` line says `{clip(event.name)}` on a `{name}` event.")


def find_route(
    pattern: re.Pattern[str], routes: Mapping[Action, tuple[str, str]], method: str, path: str
) -> tuple[Action, str] | None:
    """The action and the id that a request means. `pattern` finds the id, and the suffix that `routes` has."""
    match = pattern.fullmatch(path)
    if match is None:
        return None
    wanted = (method, match[2] or "")
    return next(((action, unquote(match[1])) for action, route in routes.items() if route == wanted), None)


def system_prompt(request: Request) -> str | None:
    """The instructions and system messages as one text, for a protocol that has one place for them."""
    texts = [
        item.text for item in request.items if isinstance(item, Message) and is_system(item) and not item.raw_protocol
    ]
    return "\n\n".join(filter(None, [request.instructions, *texts])) or None


def thinking_budget(request: Request) -> int | None:
    """Claude refuses thinking beside a forced call or a limit within its budget. The request's options win."""
    choice, limit = request.options.tool_choice, request.options.max_output_tokens
    forced = choice is not None and choice.mode in ("required", "named")
    can_think = request.wants_reasoning and not forced and (limit is None or limit > _THINKING_BUDGET)
    return _THINKING_BUDGET if can_think else None


def with_images_joined(blocks: Iterable[Item]) -> list[Item]:
    """The items of one message. An image joins the text before it, or else the text after it."""
    items: list[Item] = []
    for item in blocks:
        last = items[-1] if items else None
        if isinstance(item, Message) and isinstance(last, Message) and (item.images or (last.images and not last.text)):
            items[-1] = replace(last, text=last.text + item.text, images=last.images + item.images)
        else:
            items.append(item)
    return items


def arguments_text(value: Json) -> str:
    """Arguments as text, also where a server sent the object itself."""
    return write(value) if isinstance(value, dict | list) else as_text(value)


def several_texts(content: Json) -> tuple[str, ...]:
    """The texts of a list of parts, if there are several."""
    if not isinstance(content, list) or len(content) < 2:
        return ()
    return tuple(filter(None, (as_text(part.get("text")) for part in objects(content))))


def read_chunks(content: Json) -> tuple[str, str, tuple[str, ...]]:
    """The text, reasoning and images in a string, a part or a list of parts, as Chat and Mistral have them."""
    if isinstance(content, str):
        return content, "", ()
    parts = [content] if isinstance(content, dict) else objects(content)
    texts, thoughts, images = [], [], []
    for part in parts:
        texts.append(as_text(part.get("text")) or as_text(part.get("refusal")))
        if part.get("type") == "thinking":
            thinking = part.get("thinking")  # a string, or parts with texts
            thoughts.append(as_text(thinking))
            thoughts += [as_text(inner.get("text")) for inner in objects(thinking)]
        if "image_url" in part:
            image = part["image_url"]
            images.append(as_text(image) or as_text(as_object(image).get("url")))
    return "".join(texts), "".join(thoughts), tuple(images)


def write_chunks(text: str, images: Sequence[str] = (), reasoning: str = "") -> str | list[Object]:
    if not images and not reasoning:
        return text
    parts: list[Object] = []
    if reasoning:
        parts.append({"type": "thinking", "thinking": [{"type": "text", "text": reasoning}]})
    if text:
        parts.append({"type": "text", "text": text})
    for url in images:
        parts.append({"type": "image_url", "image_url": {"url": url}})
    return parts


def read_stop_sequences(given: Json) -> tuple[str, ...] | None:
    return tuple(filter(None, map(as_text, given if isinstance(given, list) else [given]))) or None


def write_response_format(options: Options) -> Object | None:
    """As Chat and Mistral have it."""
    if options.response_schema is None:
        return None
    return {"type": "json_schema", "json_schema": {"name": "answer", "schema": options.response_schema}}


def read_response_format(given: Json) -> Object | None:
    return as_object(dig(given, ["json_schema", "schema"])) or None


def read_failure(body: Json, status: int | None = None) -> Failure:
    """An error in any of the forms that servers use: nested, flat, or FastAPI's `detail`."""
    error = body[0] if isinstance(body, list) and len(body) == 1 else body
    for key in ("detail", "error"):
        if isinstance(error, dict) and error.get(key):
            error = error[key]
    fields = as_object(error)
    message = as_text(fields.get("message", fields.get("Message"))) or as_text(error) or write(body)
    code = as_text(fields.get("code")) or as_text(fields.get("type"))
    return Failure(message, status, code or None, as_text(fields.get("param")) or None)


def openai_error(failure: Failure) -> Object:
    status = failure.status or 500
    if status == 429:
        kind = "rate_limit_error"
    elif status < 500:
        kind = "invalid_request_error"
    else:
        kind = "server_error"
    return {
        "error": {
            "message": failure.message,
            "type": failure.type or kind,
            "param": failure.param,
            "code": failure.code,
        }
    }


def check_openai_error(body: Json) -> list[Breach]:
    if as_text(as_object(as_object(body).get("error")).get("message")):
        return []
    return [Breach("error.shape", "An error's body has no `error.message`.", (quote(body, 300),))]


@dataclass(frozen=True, slots=True)
class PairingFault:
    kind: Literal["empty", "unknown", "missing", "repeated", "late"]
    call_id: str

    def refusal(self, message: str, param: str, code: str | None = None) -> Refusal:
        return Refusal(message, param=param, code=code, kind=f"{self.kind}-result", subject=self.call_id)


def pairing_faults(items: Sequence[Item]) -> Iterator[PairingFault]:
    """Each way in which a history's results do not pair with its calls.

    "late" is a result that comes after a user message or after the model's next turn. Vendors differ on it,
    and on "repeated". A call that stays open needs no result, and may get one anywhere.
    """
    of_open_calls = set(map(id, results_of_open_calls(items)))
    waiting: dict[str, bool] = {}  # the unanswered calls, and whether their turn is over
    answered: set[str] = set()
    answering = False
    for item in items:
        if isinstance(item, Result):
            answering = True
            if not item.call_id:
                yield PairingFault("empty", "")
            elif item.call_id not in waiting:
                if id(item) not in of_open_calls:
                    yield PairingFault("repeated" if item.call_id in answered else "unknown", item.call_id)
            elif waiting.pop(item.call_id):
                yield PairingFault("late", item.call_id)
            answered.add(item.call_id)
        elif isinstance(item, Call | Message | Reasoning) and not is_system(item):
            if answering or (isinstance(item, Message) and item.role == "user"):
                waiting = dict.fromkeys(waiting, True)
            answering = False
            if isinstance(item, Call) and not item.is_async:
                waiting[item.call_id] = False
    yield from (PairingFault("missing", call_id) for call_id in waiting)


def has_orphan(items: Sequence[Item]) -> bool:
    """Whether a call or a result stands alone."""
    return any(fault.kind in ("unknown", "empty", "missing") for fault in pairing_faults(items))


def check_tools(tools: Sequence[Tool], choice: ToolChoice | None, longest_name: int = 64, marks: str = "_-") -> None:
    """Refuse the tool declarations that every vendor refuses. `tools` are all that a request offers."""
    for index, tool in enumerate(tools):
        if tool.is_plain:
            _check_tool_name(tool.name, f"tools[{index}].name", longest_name, marks)
        if tool.parameters and _has_bad_type(tool.parameters):
            raise _schema_refusal(tool, f"tools[{index}].parameters")
    if choice is None:
        return
    declared = {tool.name for tool in tools}
    for name in choice.names:
        if name not in declared:
            message = f"tool_choice names {quote(name)}, which is not in `tools`."
            raise Refusal(message, param="tool_choice", kind="undeclared-tool", subject=name)


def _check_tool_name(name: str, param: str, longest: int, marks: str) -> None:
    if re.fullmatch(f"[a-zA-Z0-9{re.escape(marks)}]+", name) and len(name) <= longest:
        return
    *allowed, last = ["letters", "digits", *(f"`{mark}`" for mark in marks)]
    message = f"Invalid tool name {quote(name)}: use 1 to {longest} {', '.join(allowed)} and {last}."
    raise Refusal(message, param=param, code="invalid_value", kind="tool-name")


def _schema_refusal(tool: Tool, param: str) -> Refusal:
    _, problem = next(explain(Validator(_SCHEMA_OUTLINE).errors(tool.parameters)), ("", ""))
    message = f"Invalid schema for tool {quote(tool.name)}: {problem}."
    return Refusal(message, param=param, code="invalid_function_parameters", kind="tool-schema", subject=tool.name)


_SCHEMA_OUTLINE = {
    "properties": {
        "type": {"if": {"type": "array"}, "else": {"enum": _JSON_TYPES}},
        "properties": {"type": "object", "additionalProperties": {"$ref": "#"}},
    }
}


def _has_bad_type(schema: Json) -> bool:
    fields = as_object(schema)
    kind, properties = fields.get("type", "object"), fields.get("properties", {})
    if not isinstance(properties, dict) or not (isinstance(kind, list) or kind in _JSON_TYPES):
        return True
    return any(map(_has_bad_type, properties.values()))
