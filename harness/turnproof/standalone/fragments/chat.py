"""Chat Completions, and Ollama's requests, which are alike."""

from typing import Any

from turnproof.standalone.fragments.items import Item, call_item, canonical_json, text_of
from turnproof.standalone.fragments.reading import values_of


def chat_history(request: Any) -> list[Item]:
    items = []
    for index, message in enumerate(request["messages"]):
        role = message["role"].replace("developer", "system")
        text = text_of(message.get("content"))
        if reasoning := message.get("reasoning_content") or message.get("reasoning") or message.get("thinking"):
            items.append(Item("reasoning", reasoning, message=index))
        if role == "tool":
            items.append(Item("result", canonical_json(text), message.get("tool_call_id"), index))
        elif text:
            items.append(Item(role, text, message=index))
        for call in message.get("tool_calls") or []:
            tool = call.get("function") or call["custom"]
            items.append(call_item(tool["name"], tool.get("arguments", tool.get("input")), call.get("id"), index))
    return items


def chat_reply(chunks: list[Any]) -> list[Item]:
    """The items of a completion, or those that its stream chunks add up to."""
    deltas = values_of([chunk.get("choices") for chunk in chunks], "delta", "message")
    reasoning = text = ""
    for delta in deltas:
        reasoning += delta.get("reasoning_content") or delta.get("reasoning") or ""
        text += text_of(delta.get("content") or delta.get("refusal"))
    items = []
    if reasoning:
        items.append(Item("reasoning", reasoning))
    if text:
        items.append(Item("assistant", text))
    return items + chat_calls(deltas)


def chat_calls(deltas: list[Any]) -> list[Item]:
    """A fragment adds to the call with its `index`. One with a name and another id starts a new call."""
    calls: list[dict[str, str]] = []
    by_index: dict[int, dict[str, str]] = {}
    for delta in deltas:
        for position, fragment in enumerate(delta.get("tool_calls") or []):
            index = fragment.get("index", position)
            tool = fragment.get("function") or fragment.get("custom") or {}
            call = by_index.get(index)
            if call is None or (tool.get("name") and fragment.get("id") not in (None, call["id"])):
                call = by_index[index] = {"id": fragment.get("id"), "name": "", "arguments": ""}
                calls.append(call)
            call["name"] = call["name"] or tool.get("name") or ""
            call["arguments"] += tool.get("arguments") or tool.get("input") or ""
    return [call_item(call["name"], call["arguments"], call["id"]) for call in calls]


def call_fragments(chunks: list[Any]) -> list[Any]:
    fragments = []
    for tool_calls in values_of(chunks, "tool_calls"):
        fragments += tool_calls
    return fragments


def wrong_call_index(chunks: list[Any]) -> str | None:
    ids: list[str] = []
    for fragment in call_fragments(chunks):
        call_id, index = fragment.get("id"), fragment.get("index")
        if call_id and call_id not in ids:
            ids.append(call_id)
        if index not in range(len(ids)) or (call_id and index != ids.index(call_id)):
            return f"the fragment {fragment}"
    return None


def call_field_not_once(chunks: list[Any], field: str, may_repeat: bool) -> str | None:
    """The fragments of each call have to give the field once. With `may_repeat`, they may give the same value again."""
    by_index: dict[int, list[str]] = {}
    for fragment in call_fragments(chunks):
        values = by_index.setdefault(fragment.get("index"), [])
        values += [value for value in values_of(fragment, field) if value]
    for index, values in by_index.items():
        count = len(set(values)) if may_repeat else len(values)
        if count != 1:
            return f"the fragments of call {index} give these as `{field}`: {values}"
    return None


def delta_after_finish(chunks: list[Any]) -> str | None:
    is_finished = False
    for chunk in chunks:
        if is_finished and any(values_of(chunk, "content", "tool_calls", "reasoning_content", "reasoning")):
            return f"after the finish reason: {chunk['choices']}"
        if any(values_of(chunk, "finish_reason")):
            is_finished = True
    return None
