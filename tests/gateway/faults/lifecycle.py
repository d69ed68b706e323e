"""Faults in the order, indexes and ids of a stream's events."""

from copy import deepcopy

from gateway.core import DONE, Event, Frame, Item, event_frame, new_id
from gateway.switch import OUTPUT, Switches, chat_calls, having, hold, nested, once, open_kind, remove, typed

FAULTS = Switches()
at = FAULTS.at


def _follows(turn, earlier, later):
    return [item.kind for item in turn.reply.items[-2:]] == [earlier, later]


@at("frame")
def life_no_item_events(frame, turn):
    return None if frame.type in ("response.output_text.delta", "response.completed") else []


@at("frame")
def life_message_unopened_after_reasoning(frame, turn):
    opening = frame.type.endswith(".added") or frame.type == "content_block_start"
    return [] if opening and _follows(turn, "reasoning", "assistant") else None


@at("frame")
def life_final_output_lacks_calls(frame, turn):
    if frame.type == "response.completed":
        response = frame.data["response"]
        response["output"] = [item for item in response["output"] if item["type"] != "function_call"]


@at("frame")
def life_index_fields_missing(frame, turn):
    if turn.reply.items and turn.reply.items[0].kind == "reasoning":
        remove(frame, "output_index", "content_index")


@at("upstream_frame")
def life_unfamiliar_item_dropped(frame, turn):
    if any(isinstance(found.get("arguments"), dict) for found in nested(frame)):
        turn.notes["discarded"] = True
        return []
    return None


@at("frame", of=life_unfamiliar_item_dropped)
def _ends_in_silence(frame, turn):
    return [] if turn.reply.error and "discarded" in turn.notes else None


@at("frame")
def life_block_index_gaps(frame, turn):
    kinds = [item.kind for item in turn.reply.items]
    if "index" in frame.data and kinds[:3] == ["reasoning", "assistant", "call"] and frame.data["index"] >= 2:
        frame.data["index"] += 1


@at("frame")
def life_text_inside_tool_block(frame, turn):
    if frame.type == "content_block_stop" and open_kind(turn) == "call" and not turn.reply.stop:
        return hold(frame, turn, "stop")
    if _follows(turn, "call", "assistant") and "index" in frame.data:
        turn.notes.pop("stop", None)
        frame.data["index"] -= 1
        return [] if frame.type == "content_block_start" else None
    return [*turn.notes.pop("stop", []), frame]


@at("upstream_frame")
def life_empty_toolcalls_eats_text(frame, turn):
    for delta in nested(frame):
        if delta.get("tool_calls") == []:
            delta["content"] = None


@at("frame")
def blocks_overlap(frame, turn):
    if frame.type == "content_block_stop":
        return hold(frame, turn, "stops")
    return [*turn.notes.pop("stops", []), frame] if frame.type == "message_delta" else None


@at("frame")
def argument_deltas_missing(frame, turn):
    return [] if frame.type == "response.function_call_arguments.delta" else None


@at("frame")
def message_done_last(frame, turn):
    if frame.type == "response.output_item.done" and frame.data["item"]["type"] == "message":
        return hold(frame, turn, "ends")
    return [*turn.notes.pop("ends", []), frame] if frame.type == "response.completed" else None


@at("frame")
def opening_event_missing(frame, turn):
    return [] if frame.type in ("response.created", "message_start", "conversation.response.started") else None


@at("frame")
def terminal_event_missing(frame, turn):
    last = frame.type in ("response.completed", "message_stop", "conversation.response.done")
    return [] if last or having(frame, "finish_reason") else None


@at("frame")
def item_never_closed(frame, turn):
    return [] if frame.type in ("response.output_item.done", "content_block_stop") else None


@at("frame")
def item_closed_twice(frame, turn):
    return [frame, deepcopy(frame)] if frame.type in ("response.output_item.done", "content_block_stop") else None


@at("frame")
def finish_before_last_delta(frame, turn):
    if having(frame, "finish_reason"):
        return [frame, *turn.notes.pop("delta", [])]
    earlier = turn.notes.pop("delta", [])
    return [*earlier, frame] if turn.reply.stop else earlier + hold(frame, turn, "delta")


@at("frame")
def finish_reason_twice(frame, turn):
    return [frame, deepcopy(frame)] if having(frame, "finish_reason") or frame.type == "message_delta" else None


@at("frame")
def output_index_always_zero(frame, turn):
    for found, key in having(frame, "output_index"):
        found[key] = 0


@at("frame")
def done_events_missing(frame, turn):
    return [] if frame.type.endswith(("output_text.done", "arguments.done")) else None


@at("frame")
def deltas_missing(frame, turn):
    return [] if frame.type.endswith(".delta") else None


@at("frame")
def first_delta_lost(frame, turn):
    return [] if frame.type.endswith(".delta") and len(turn.reply.items[-1].text) > 12 and once(turn, "lost") else None


@at("frame")
def name_changes_when_done(frame, turn):
    if frame.type == "response.output_item.added":
        for call in typed(frame, "function_call"):
            call["name"] = "pending"


@at("frame")
def response_id_changes(frame, turn):
    if frame.type in ("response.created", "response.in_progress"):
        frame.data["response"]["id"] = "resp_provisional"
    elif frame.data != DONE and "choices" in frame.data:
        frame.data["id"] = new_id("chatcmpl-")


@at("frame")
def item_ids_change_at_end(frame, turn):
    if frame.type == "response.completed":
        for item in frame.data["response"]["output"]:
            item["id"] = new_id("item_")


@at("frame")
def id_call_id_changes_at_end(frame, turn):
    # The store agrees with the final response, as in the report.
    if frame.type.startswith("response.output_item"):
        for call in typed(frame, "function_call"):
            call["call_id"] += "_streamed"


@at("frame")
def id_null_in_item_done(frame, turn):
    if frame.type == "response.output_item.done":
        for call in typed(frame, "function_call"):
            call["id"], call["item_id"] = None, call["id"]


@at(*OUTPUT)
def id_function_item_has_no_id(value, turn):
    for call in typed(value, "function_call"):
        del call["id"]


@at("event")
def item_ids_shared(event, turn):
    if event.kind == "open":
        event.value.id = f"item_{turn.id}"


@at("frame")
def idx_missing(frame, turn):
    for call in chat_calls(frame):
        del call["index"]


@at("frame")
def idx_always_zero(frame, turn):
    for call in chat_calls(frame):
        call["index"] = 0


@at("frame")
def call_name_on_every_fragment(frame, turn):
    for call in chat_calls(frame):
        if "function" in call:
            call["function"]["name"] = turn.reply.calls[-1].name


@at("frame")
def call_type_missing(frame, turn):
    if turn.ask.choice == "named":
        for call in chat_calls(frame):
            call.pop("type", None)


@at("frame")
def err_failed_event_mangled(frame, turn):
    if frame.type == "error":
        return []
    if frame.type == "response.failed":
        return [Frame({"type": "error", "is_gateway_error": True, "error": frame.data["response"]["error"]}, "error")]
    return None


@at("frame")
def completed_after_error(frame, turn):
    if frame.type == "response.failed":
        return [event_frame("response.completed", response={**frame.data["response"], "status": "completed"})]
    return None


@at("event")
def blank_message_between_calls(event, turn):
    if event.kind == "open" and event.value.kind == "call" == open_kind(turn):
        return [Event("open", Item("assistant")), Event("text", "\n"), event]
    return None
