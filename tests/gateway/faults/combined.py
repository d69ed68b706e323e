"""Faults that need two things at once, such as a file and a result, or a long history and large results."""

from gateway.core import ApiError, dumps
from gateway.switch import OUTPUT, Switches, chat_calls, having, nested, remove, typed

FAULTS = Switches()
at = FAULTS.at


@at("event")
def no_arguments_left_blank(event, turn):
    """A call has `{}` only if the upstream streamed it."""
    if event.kind == "text" and event.value == "{}":
        turn.notes["streamed braces"] = True


@at("frame", of=no_arguments_left_blank)
def _braces_not_added(frame, turn):
    is_added = any(found.get("arguments") == "{}" for found in nested(frame)) and not turn.notes.get("streamed braces")
    return [] if is_added else None


@at("ask")
def defer_loading_forwarded(ask, turn):
    turn.notes["deferred"] = [tool.name for tool in ask.tools if tool.fields.pop("defer_loading", None)]


@at("upstream_body", of=defer_loading_forwarded)
def _deferred_without_a_search(body, turn):
    for tool in body.get("tools", ()):
        if tool.get("name") in turn.notes["deferred"]:
            tool["defer_loading"] = True


@at("history", of=defer_loading_forwarded)
def _references_as_text(items, turn):
    for item in items:
        if references := typed(item.parts, "tool_reference"):
            item.text, item.parts = dumps(references), None


@at("ask")
def tool_reference_result(ask, turn):
    for tool in ask.tools:
        tool.fields.pop("defer_loading", None)
    for item in ask.items:
        if typed(item.parts, "tool_reference"):
            item.parts = None


@at("upstream_body", of=tool_reference_result)
def _no_output_left(body, turn):
    for result in typed(body, "function_call_output"):
        if not result["output"]:
            del result["output"]


@at("body")
def call_inside_message_content(body, turn):
    for item in nested(body["input"]):
        if typed(item.get("content"), "function_call"):
            item["content"] = [part for part in item["content"] if part["type"] != "function_call"]
            turn.notes["stripped"] = True


@at("refusal", of=call_inside_message_content)
def _output_goes_up_alone(error, turn):
    return False if turn.notes.get("stripped") else None


@at("body")
def reasoning_null_content(body, turn):
    if any(item.get("content", []) is None for item in typed(body, "reasoning")):
        raise ApiError(400, "Invalid content type in a reasoning item: NoneType.")


@at("history")
def long_and_large_history(items, turn):
    if sum(item.kind == "result" and len(item.text) >= 10_000 for item in items) >= 40:
        raise ApiError(503, "No provider could take the request.")


@at("history")
def pdf_in_result(items, turn):
    for item in items:
        if item.kind == "result" and "application/pdf" in dumps(item.parts):
            item.parts = None


@at("ask")
def schemas_refer_to_each_other(ask, turn):
    for tool in ask.tools:
        schema = tool.fields.get("parameters", {})
        try:
            _follow_references(schema.get("properties"), schema.get("$defs", {}))
        except RecursionError:
            raise ApiError(500, "Internal Server Error") from None


def _follow_references(schema, definitions, within=None):
    """It notices a definition that refers to itself, and no longer cycle."""
    for found in nested(schema):
        name = found.get("$ref", "").rpartition("/")[2]
        if name in definitions and name != within:
            _follow_references(definitions[name], definitions, name)


@at("frame")
def chat_to_responses_finish(frame, turn):
    for choice, key in having(frame, "finish_reason"):
        choice[key] = "stop"


@at("upstream_reply")
def split_choices(body, turn):
    del body["choices"][1:]


@at("upstream_frame")
def no_finish_reason(frame, turn):
    if having(frame, "finish_reason"):
        turn.notes["has reason"] = True


@at("frame", of=no_finish_reason)
def _reason_left_out(frame, turn):
    if "has reason" not in turn.notes:
        remove(frame, "finish_reason")


@at("upstream_frame")
def stream_call_no_index(frame, turn):
    if any("index" not in call for call in chat_calls(frame)):
        turn.notes["no index"] = True


@at("frame", of=stream_call_no_index)
def _index_left_out(frame, turn):
    if "no index" in turn.notes:
        remove(chat_calls(frame), "index")


@at(*OUTPUT)
def empty_calls_beside_text(value, turn):
    for choice, key in having(value, "message", "delta"):
        if isinstance(choice[key], dict) and choice[key].get("content"):  # an error has a `message` too
            choice[key].setdefault("tool_calls", [])


@at("body")
def null_cache_control(body, turn):
    results = [message for message in body["messages"] if message["role"] == "tool"]
    turn.notes["in parts"] = any(isinstance(result["content"], list) for result in results)


@at("upstream_body", of=null_cache_control)
def _null_written(body, turn):
    for result in typed(body, "tool_result") if turn.notes["in parts"] else ():
        result["content"] = [{"type": "text", "text": result["content"], "cache_control": None}]
