"""Chat Completions, and Ollama's requests, which are alike."""

from typing import Any

from turnproof.standalone.fragments.items import Item, text_of, tidy
from turnproof.standalone.fragments.reading import values_of


def chat_history(request: Any) -> list[Item]:
    items = []
    for place, message in enumerate(request["messages"]):
        role, text = message["role"].replace("developer", "system"), text_of(message.get("content"))
        if reasoning := message.get("reasoning_content") or message.get("reasoning") or message.get("thinking"):
            items.append(Item("reasoning", reasoning, None, place))
        if role == "tool":
            items.append(Item("result", tidy(text), message.get("tool_call_id"), place))
        elif text:
            items.append(Item(role, text, None, place))
        for call in message.get("tool_calls") or []:
            tool = call.get("function") or call["custom"]
            arguments = tidy(tool.get("arguments", tool.get("input")))
            items.append(Item("call", f"{tool['name']} {arguments}", call.get("id"), place))
    return items


def chat_reply(chunks: list[Any]) -> list[Item]:
    """The items of a completion, or those that its chunks add up to."""
    reasoning, text = "", ""
    calls: list[dict[str, str]] = []
    by_index: dict[int, dict[str, str]] = {}
    for delta in values_of([chunk.get("choices") for chunk in chunks], "delta", "message"):
        reasoning += delta.get("reasoning_content") or delta.get("reasoning") or ""
        text += text_of(delta.get("content") or delta.get("refusal"))
        for place, fragment in enumerate(delta.get("tool_calls") or []):
            index, tool = fragment.get("index", place), fragment.get("function") or fragment.get("custom") or {}
            if index not in by_index or (tool.get("name") and fragment.get("id") not in (None, by_index[index]["id"])):
                by_index[index] = {"id": fragment.get("id"), "name": "", "arguments": ""}
                calls.append(by_index[index])
            by_index[index]["name"] = by_index[index]["name"] or tool.get("name") or ""
            by_index[index]["arguments"] += tool.get("arguments") or tool.get("input") or ""
    items = [item for item in (Item("reasoning", reasoning), Item("assistant", text)) if item.text]
    return items + [Item("call", f"{call['name']} {tidy(call['arguments'])}", call["id"]) for call in calls]


def call_fragments(chunks: list[Any]) -> list[Any]:
    return [fragment for fragments in values_of(chunks, "tool_calls") for fragment in fragments]


def wrong_call_index(chunks: list[Any]) -> str | None:
    ids: list[str] = []
    for fragment in call_fragments(chunks):
        if fragment.get("id") and fragment["id"] not in ids:
            ids.append(fragment["id"])
        allowed = [ids.index(fragment["id"])] if fragment.get("id") else range(len(ids))
        if fragment.get("index") not in allowed:
            return f"the fragment {fragment}"
    return None


def call_field_not_once(chunks: list[Any], field: str, distinct: bool) -> str | None:
    """With `distinct`, a call may give the same value again."""
    given: dict[int, list[str]] = {}
    for fragment in call_fragments(chunks):
        given.setdefault(fragment.get("index"), []).extend(filter(None, values_of(fragment, field)))
    for index, values in given.items():
        if len(set(values) if distinct else values) != 1:
            return f"the fragments of call {index} give these as `{field}`: {values}"
    return None


def delta_after_finish(chunks: list[Any]) -> str | None:
    is_finished = False
    for chunk in chunks:
        if is_finished and any(values_of(chunk, "content", "tool_calls", "reasoning_content", "reasoning")):
            return f"after the finish reason: {chunk['choices']}"
        is_finished = is_finished or any(values_of(chunk, "finish_reason"))
    return None
