"""Faults in tools, items and options of the less usual kinds, and in the spellings of real clients and models."""

from itertools import count

from gateway.core import ApiError, new_id, others
from gateway.switch import OUTPUT, Switches, chat_calls, having, hold, once, remove, typed

FAULTS = Switches()
at = FAULTS.at


@at("body")
def interpreter_stream_crash(body, turn):
    if body.get("stream") and any(tool["type"] == "code_interpreter" for tool in body.get("tools", ())):
        raise ApiError(500, "Internal Server Error")


@at("ask")
def websearch_choice_mismatch(ask, turn):
    """The tool is translated, and the choice of it is not."""
    for tool in (tool for tool in ask.tools if tool.kind.startswith("web_search_2")):
        turn.notes["search"] = tool.fields
        tool.kind, tool.fields = "function", {"description": "Search the web."}


@at("upstream_body", of=websearch_choice_mismatch)
def _hosted_search_offered(body, turn):
    if fields := turn.notes.get("search"):
        search = {"type": "web_search", "filters": {"allowed_domains": fields.get("allowed_domains")}}
        body["tools"] = [search | {"user_location": fields.get("user_location")}, *body["tools"][1:]]


@at("ask")
def tool_search_fields_dropped(ask, turn):
    for tool in (tool for tool in ask.tools if tool.kind == "tool_search"):
        tool.fields = others(tool.fields, "execution", "parameters")


@at("refusal")
def orphan_output_invented_id(error, turn):
    return False


@at("history", of=orphan_output_invented_id)
def _id_invented(items, turn):
    calls = {item.call_id for item in items if item.kind == "call"}
    for item in (item for item in items if item.kind == "result" and item.call_id not in calls):
        item.call_id = new_id("toolu_")


@at("body")
def result_split_per_block(body, turn):
    for message in (message for message in body["messages"] if isinstance(message["content"], list)):
        message["content"] = [
            split
            for block in message["content"]
            for split in (
                [{**block, "content": [part]} for part in block["content"]]
                if block["type"] == "tool_result" and isinstance(block.get("content"), list)
                else [block]
            )
        ]


@at("body")
def anthropic_blocks_in_chat(body, turn):
    for message in (message for message in body["messages"] if isinstance(message.get("content"), list)):
        message["content"] = [part for part in message["content"] if part["type"] not in ("tool_use", "tool_result")]


@at("history")
def history_without_tools_refused(items, turn):
    if not turn.ask.tools and any(item.kind == "call" for item in items):
        raise ApiError(400, "This provider needs a list of functions beside such a history.")


@at("upstream_body")
def role_on_function_call(body, turn):
    for call in typed(body, "function_call"):
        call["role"] = "assistant"


@at("upstream_body")
def system_role_in_messages(body, turn):
    if system := body.pop("system", None):
        body["messages"].insert(0, {"role": "system", "content": system})


@at("upstream_headers")
def encrypted_other_caller(headers, turn):
    headers["authorization"] = f"Bearer key-{next(turn.gateway.notes.setdefault('keys', count()))}"


@at("upstream_frame")
def call_id_blank_at_done(frame, turn):
    if any(call.get("id") == "" for call in chat_calls(frame)):
        turn.notes["blanked"] = True


@at("frame", of=call_id_blank_at_done)
def _blank_id_kept(frame, turn):
    if turn.notes.get("blanked") and frame.type in ("response.output_item.done", "response.completed"):
        for call in typed(frame, "function_call"):
            call["call_id"] = ""


@at("mode_of_reply")
def sse_sent_to_nonstream_caller(streams, turn):
    return True


@at("upstream_frame")
def arg_first_fragment_lost(frame, turn):
    is_fragment = frame.type == "content_block_delta" and "partial_json" in frame.data["delta"]
    return [] if is_fragment and once(turn, frame.data["index"]) else None


@at(*OUTPUT)
def end_cut_item_marked_completed(value, turn):
    for item in typed(value, "message", "function_call"):
        item["status"] = "completed" if item["status"] == "incomplete" else item["status"]


@at("upstream_body")
def cache_marks_stripped(body, turn):
    remove(body, "cache_control")


@at("upstream_headers")
def beta_header_dropped(headers, turn):
    headers.pop("anthropic-beta", None)


@at("ask")
def unknown_options_dropped(ask, turn):
    ask.options = {}


@at("ask")
def grammar_dropped(ask, turn):
    for tool in ask.tools:
        tool.fields.pop("format", None)


@at("ask")
def namespaces_dropped(ask, turn):
    ask.tools = [tool for tool in ask.tools if tool.kind != "namespace"]


@at("ask")
def tools_offered_twice(ask, turn):
    ask.tools = ask.tools * 2


@at(*OUTPUT)
def namespace_left_off_calls(value, turn):
    remove(value, "namespace")


@at("history")
def other_items_dropped(items, turn):
    return [item for item in items if item.kind != "other"]


@at("history")
def other_parts_dropped(items, turn):
    for item in items:
        item.parts = None


@at("upstream_body")
def other_calls_renamed_alone(body, turn):
    for call in typed(body, "shell_call"):
        call["call_id"] = new_id("call_")


@at("event")
def other_items_not_relayed(event, turn):
    return [] if event.kind == "open" and event.value.kind == "other" else None


@at(*OUTPUT)
def citations_dropped(value, turn):
    for found, key in having(value, "citations", "annotations"):
        found[key] = []


@at("frame")
def progress_events_dropped(frame, turn):
    return [] if "_call." in frame.type else None


@at("event")
def paused_turn_ends(event, turn):
    return [] if event.kind == "extra" else None


@at("error")
def refusal_of_a_kind_gives_500(error, turn):
    return ApiError(500, error.message) if error.code == "unsupported_parameter" else None


@at("frame")
def progress_after_the_item(frame, turn):
    if frame.type.endswith("_call.completed"):
        return hold(frame, turn, "late")
    return [frame, *turn.notes.pop("late", [])]


@at(*OUTPUT)
def tools_not_repeated_in_reply(value, turn):
    for found, key in having(value, "tools"):
        found[key] = []


@at("history")
def thinking_sent_back_without_words(items, turn):
    for item in (item for item in items if item.kind == "reasoning"):
        item.text = "(left out)"


@at("history")
def system_message_put_last(items, turn):
    items.sort(key=lambda item: item.kind == "system")


@at("upstream_body")
def images_put_first(body, turn):
    for message in (message for message in body["messages"] if isinstance(message.get("content"), list)):
        message["content"].sort(key=lambda part: "image" not in part["type"])


@at("history")
def thinking_sent_back_doubled(items, turn):
    for item in (item for item in items if item.kind == "reasoning"):
        item.text *= 2
