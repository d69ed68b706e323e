"""Legal variants in what is sent to the model."""

import hashlib
from itertools import groupby

from gateway.core import Event, Item, dumps, loads, others
from gateway.switch import Switches, having, hold

VARIANTS = Switches()
at = VARIANTS.at

# The target has to declare it.
SYSTEM_PROMPT = "Follow the operator's policy."


@at("history")
def nine_character_ids_upstream(items, turn):
    for item in items:
        item.call_id = item.call_id and hashlib.sha256(item.call_id.encode()).hexdigest()[:9]


@at("upstream_body")
def always_streams_upstream(body, turn):
    body["stream"] = True
    if turn.upstream == "chat":
        body["stream_options"] = {"include_usage": True}


@at("upstream_body")
def other_form_of_text(body, turn):
    """A single text part becomes a string, and a string a single part."""
    kind = "input_text" if turn.upstream == "responses" else "text"
    for found, key in having(body, "content", "output", "system"):
        content = found[key]
        if found.get("type", "message") not in ("message", "function_call_output", "tool_result", "mcp_tool_result"):
            continue
        if isinstance(content, str):
            found[key] = [{"type": kind, "text": content}] if content else content
        elif [part["type"] for part in content] in ([kind], ["output_text"]) and not others(content[0], "type", "text"):
            found[key] = content[0]["text"]


@at("history")
def developer_becomes_system(items, turn):
    for item in items:
        item.kind = "system" if item.is_system else item.kind


@at("history")
def merged_system_messages(items, turn):
    count = next((n for n, item in enumerate(items) if not item.is_system), len(items))
    if turn.ask.system or any(item.parts for item in items[:count]):
        return None  # their cache marks would be lost
    texts = [text for text in (turn.ask.instructions, *(item.text for item in items[:count])) if text]
    turn.ask.instructions = None
    return [Item("system", "\n\n".join(texts)), *items[count:]] if texts else None


@at("ask")
def declared_system_prompt(ask, turn):
    ask.instructions = "\n\n".join(filter(None, (SYSTEM_PROMPT, ask.instructions)))


@at("history")
def results_in_call_order(items, turn):
    order = [item.call_id for item in items if item.kind == "call"]
    runs = (list(run) for _, run in groupby(items, lambda item: item.kind == "result"))
    return [
        item
        for run in runs
        for item in (sorted(run, key=lambda result: order.index(result.call_id)) if run[0].kind == "result" else run)
    ]


@at("upstream_body")
def defaults_spelled_out(body, turn):
    if body.get("tools") and turn.upstream in ("responses", "chat"):
        body.setdefault("tool_choice", "auto")
        body.setdefault("parallel_tool_calls", True)


@at("upstream_body")
def old_name_of_token_limit(body, turn):
    if "max_completion_tokens" in body:
        body["max_tokens"] = body.pop("max_completion_tokens")


@at("upstream_body")
def other_model_name_upstream(body, turn):
    if "model" in body:
        body["model"] = "provider/deployment-7"


@at("ask")
def custom_tools_as_functions(ask, turn):
    schema = {"type": "object", "properties": {"content": {"type": "string"}}, "required": ["content"]}
    turn.notes["custom"] = {tool.name for tool in ask.tools if tool.kind == "custom"}
    for tool in ask.tools:
        if tool.kind == "custom":
            tool.kind, tool.fields = "function", {**tool.fields, "parameters": schema}


@at("history", of=custom_tools_as_functions)
def _free_text_wrapped(items, turn):
    wrapped = {item.call_id for item in items if item.name in turn.notes["custom"]}
    for item in items:
        is_wrapped = item.kind == "call" and item.name in turn.notes["custom"]
        item.text = dumps({"content": item.text}) if is_wrapped else item.text
        item.custom = item.custom and item.call_id not in wrapped


@at("event", of=custom_tools_as_functions)
def _free_text_unwrapped(event, turn):
    if event.kind == "text" and turn.reply.items and turn.reply.items[-1].name in turn.notes["custom"]:
        return hold(event.value, turn, "wrapped")
    if event.kind == "open":
        event.value.custom = event.value.custom or event.value.name in turn.notes["custom"]
    if event.kind in ("open", "end") and "wrapped" in turn.notes:
        return [Event("text", loads("".join(turn.notes.pop("wrapped")))["content"]), event]
    return None


@at("history")
def error_flag_as_prefix(items, turn):
    for item in items:
        if item.error and turn.upstream != "messages":
            item.text = f"Error: {item.text}"


@at("history")
def merged_user_messages(items, turn):
    merged = []
    for item in items:
        if merged and merged[-1].kind == item.kind == "user" and not (merged[-1].parts or item.parts or item.fields):
            merged[-1].text, merged[-1].images = f"{merged[-1].text}\n\n{item.text}", merged[-1].images + item.images
        else:
            merged.append(item)
    return merged


@at("ask")
def schemas_closed(ask, turn):
    for tool in ask.tools:
        if tool.kind == "function":
            schema = tool.fields.get("parameters", {})
            tool.fields["parameters"] = {"type": "object", "properties": {}, "additionalProperties": False, **schema}


@at("upstream_body")
def empty_text_beside_calls(body, turn):
    for message, _ in having(body, "tool_calls"):
        message["content"] = message["content"] or ""


@at("history")
def tools_sorted(items, turn):
    turn.ask.tools.sort(key=lambda tool: tool.name or "")
    for tool in turn.ask.tools:
        if tool.fields.get("parameters"):
            tool.fields["parameters"] = dict(sorted(tool.fields["parameters"].items()))


@at("upstream_body")
def cache_mark_on_last_block(body, turn):
    if turn.upstream != "messages" or "cache_control" in dumps(body) or not body["messages"]:
        return
    content = body["messages"][-1]["content"]
    if content and isinstance(content, list):
        content[-1] = {**content[-1], "cache_control": {"type": "ephemeral"}}
