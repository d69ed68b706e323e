"""Chat messages to neutral items and back, and the histories that OpenAI refuses."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from itertools import groupby
from pathlib import Path

from turnproof.conversation import Call, Item, Message, Reasoning, Result, Unknown, from_model
from turnproof.jsonio import Object, as_object, as_text, objects
from turnproof.protocols.base import Refusal
from turnproof.protocols.common import (
    PairingFault,
    arguments_text,
    pairing_faults,
    read_chunks,
    several_texts,
    write_chunks,
)
from turnproof.protocols.shapes import Shapes
from turnproof.protocols.spelling import entries_of

SHAPES = Shapes(Path(__file__).with_name("shapes.yaml"))
# Neither is OpenAI's. DeepSeek and llama.cpp use the first, vLLM and OpenRouter the second.
REASONING_FIELDS = ("reasoning_content", "reasoning")


def is_mistral_model(name: str) -> bool:
    return bool(re.search("stral|ixtral", name, re.IGNORECASE))


def read_message(raw: Object, group: int) -> Iterator[Item]:
    role = raw["role"]
    if role == "assistant":
        # A message may hold nothing but what has no neutral item, such as a call in the form from before `tools`.
        yield from list(read_assistant(raw, group)) or [Message("assistant", "", group=group, raw=raw)]
        return
    text, _, images = read_chunks(raw.get("content"))
    parts = several_texts(raw.get("content"))
    if role == "tool":
        yield Result(raw["tool_call_id"], text, images=images, group=group, raw=raw, parts=parts)
    elif role == "function":  # the form from before `tools`
        yield Unknown("function", group=group, raw=raw)
    else:
        yield Message(role, text, images, group=group, raw=raw, parts=parts)


def read_assistant(raw: Object, group: int | None = None) -> Iterator[Item]:
    text, reasoning = read_words(raw)
    if reasoning:
        yield Reasoning(reasoning, group=group, raw=raw)
    if text:
        yield Message("assistant", text, group=group, raw=raw, parts=several_texts(raw.get("content")))
    for call in objects(raw.get("tool_calls")):
        name, arguments, custom = read_function(call)
        yield Call(as_text(call.get("id")), name, arguments, custom, group=group, raw=call, message=raw)


def read_words(raw: Object) -> tuple[str, str]:
    """The text and the reasoning of an assistant message or a delta."""
    content = raw.get("content")
    text, thinking, _ = read_chunks(content) if content else ("", "", ())
    reasoning = as_text(raw.get("reasoning_content")) or as_text(raw.get("reasoning")) or thinking
    return text or as_text(raw.get("refusal")), reasoning


def read_function(call: Object) -> tuple[str, str, bool]:
    """The name and arguments of a call or a fragment of one, and whether its tool is custom."""
    custom = call.get("custom")
    if isinstance(custom, dict) and call.get("type") != "function":  # Snowflake gives a function call a blank `custom`
        return as_text(custom.get("name")), as_text(custom.get("input")), True
    function = as_object(call.get("function"))
    return as_text(function.get("name")), arguments_text(function.get("arguments")), False


def write_messages(items: Sequence[Item], *, mistral: bool, verbatim: bool) -> list[Object]:
    return entries_of(items, "chat", lambda run: _messages(run, mistral=mistral, verbatim=verbatim))


def _messages(items: Sequence[Item], *, mistral: bool, verbatim: bool) -> Iterator[Object]:
    for by_model, run in groupby(items, from_model):
        if by_model:
            yield _resent(list(run), mistral=mistral, verbatim=verbatim)
            continue
        for item in run:
            if isinstance(item, Result):
                yield {"role": "tool", "tool_call_id": item.call_id, "content": write_chunks(item.output, item.images)}
            elif isinstance(item, Message):
                role = "system" if mistral and item.role == "developer" else item.role
                yield {"role": role, "content": write_chunks(item.text, item.images)}
            elif item.raw and "role" in item.raw:
                yield dict(item.raw)


def _resent(items: Sequence[Item], *, mistral: bool, verbatim: bool) -> Object:
    """The assistant message that a client sends back for the items of one reply."""
    received = next((item.entry for item in items if item.entry and "role" in item.entry), {})
    # Reasoning goes back where it came. Some servers refuse the field that is not their own, or both together.
    _, reasoning_in_content, _ = read_chunks(received.get("content"))
    field = None
    if not mistral and not reasoning_in_content:
        field = next((name for name in REASONING_FIELDS if received.get(name)), REASONING_FIELDS[0])
    message = write_assistant(items, field)
    if mistral:
        message["content"] = message["content"] or ""
    if verbatim:
        message = {**received, **message}
        calls = [item for item in items if isinstance(item, Call)]
        if calls:
            message["tool_calls"] = [dict(call.raw or write_call(call)) for call in calls]
    return message


def write_assistant(items: Sequence[Item], reasoning_field: str | None) -> Object:
    """Without a field for it, reasoning is a part of the content."""
    text = "".join(item.text for item in items if isinstance(item, Message))
    calls = [write_call(item) for item in items if isinstance(item, Call)]
    reasoning = "".join(item.text for item in items if isinstance(item, Reasoning))
    message: Object = {"role": "assistant", "content": None if calls and not text else text}
    if reasoning and reasoning_field:
        message[reasoning_field] = reasoning
    elif reasoning:
        message["content"] = write_chunks(text, reasoning=reasoning)
    if calls:
        message["tool_calls"] = calls
    return message


def write_call(call: Call) -> Object:
    kind, field = call_fields(call.custom)
    return {"id": call.call_id, "type": kind, kind: {"name": call.name, field: call.arguments}}


def call_fields(custom: bool) -> tuple[str, str]:
    """A call's type, which also names the object that it holds, and that object's field for the arguments."""
    return ("custom", "input") if custom else ("function", "arguments")


def check_history(items: Sequence[Item]) -> None:
    for item in items:
        for part in objects((item.entry or {}).get("content")):
            if part.get("type") in ("tool_use", "tool_result"):  # Anthropic's, which some editors send
                message = f"A message has a part of the type `{part['type']}`."
                raise Refusal(message, param="messages", kind="foreign-part")
    for fault in pairing_faults(items):
        if fault.kind == "empty":
            raise fault.refusal("A tool message has an empty `tool_call_id`.", "messages")
        if fault.kind == "unknown":
            raise _orphan(fault.call_id)
    _check_results_follow_at_once(items)


def _check_results_follow_at_once(items: Sequence[Item]) -> None:
    """No other message may stand between an assistant message and the tool messages that answer it."""
    called: set[str] = set()  # the call ids of the latest assistant message
    unanswered: dict[str, None] = {}  # an ordered set
    previous: Item | None = None
    for item in items:
        if isinstance(item, Result):
            if item.call_id not in called:
                raise _orphan(item.call_id)
            unanswered.pop(item.call_id, None)
        elif not _share_assistant_message(previous, item):
            if unanswered:
                break
            called = set()
        if isinstance(item, Call):
            called.add(item.call_id)
            unanswered[item.call_id] = None
        previous = item
    if unanswered:
        message = "An assistant message with `tool_calls` is not followed at once by tool messages for: "
        ids = ", ".join(unanswered)
        raise PairingFault("missing", ids).refusal(message + ids, "messages")


def _share_assistant_message(first: Item | None, second: Item) -> bool:
    return first is not None and from_model(first) and from_model(second) and first.group == second.group


def _orphan(call_id: str) -> Refusal:
    message = f"The `tool_call_id` {call_id} of a tool message is not in the `tool_calls` of the message before it."
    return PairingFault("unknown", call_id).refusal(message, "messages")
