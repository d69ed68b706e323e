"""Faults in the text, reasoning, stop reason and usage of a reply."""

from dataclasses import replace

from gateway.core import Event, Item, Usage
from gateway.switch import OUTPUT, Switches, chat_calls, having, hold, nested, open_kind, remove, skip_items, typed

FAULTS = Switches()
at = FAULTS.at


def _set_stop(value, chat, messages):
    for found, key in having(value, "finish_reason", "stop_reason"):
        found[key] = chat if key == "finish_reason" else messages


@at("upstream_frame")
def end_stop_despite_call(frame, turn):
    reasons = {found[key] for found, key in having(frame, "finish_reason", "stop_reason")}
    if not chat_calls(frame) and reasons & {"stop", "end_turn"}:
        turn.notes["plain stop"] = True


@at("frame", of=end_stop_despite_call)
def _plain_stop_passed_on(frame, turn):
    if "plain stop" in turn.notes:
        _set_stop(frame, "stop", "end_turn")


@at(*OUTPUT)
def calls_end_the_turn(value, turn):
    if turn.reply.stop == "stop":
        _set_stop(value, "stop", "end_turn")


@at("event")
def end_truncated_call_looks_whole(event, turn):
    if event.kind == "end" and turn.stream and open_kind(turn) == "call":
        event.value = "stop"


@at("event")
def end_truncation_as_completed(event, turn):
    if event.kind == "end":
        event.value = "stop"


@at("upstream_frame")
def end_incomplete_status_overwritten(frame, turn):
    if frame.type == "response.completed":
        frame.data["response"]["status"] = "completed"


@at(*OUTPUT)
def item_left_in_progress(value, turn):
    for item in typed(value, "message", "function_call"):
        item["status"] = "in_progress"


@at("event")
def usage_always_zero(event, turn):
    if event.kind == "usage":
        event.value = Usage()


@at("upstream_frame")
def usage_trailing_chunk_ignored(frame, turn):
    return [] if any(found.get("choices") == [] for found in nested(frame)) else None


@at("frame")
def usage_absent_drops_final_delta(frame, turn):
    return [] if frame.type == "message_delta" and turn.reply.usage is None else None


@at(*OUTPUT)
def usage_left_out(value, turn):
    remove(value, "usage")


@at(*OUTPUT)
def usage_total_wrong(value, turn):
    for usage, key in having(value, "total_tokens"):
        usage[key] += 7


@at("event")
def usage_details_dropped(event, turn):
    if event.kind == "usage":
        event.value = replace(event.value, cached=0, reasoning=0)


@at("event")
def cached_tokens_counted_twice(event, turn):
    if event.kind == "usage":
        event.value.input += event.value.cached


@at(*OUTPUT)
def model_field_missing(value, turn):
    remove(value, "model", "created", "created_at")


@at("event")
def text_beside_call_lost(event, turn):
    if event.kind in ("open", "text", "signature"):
        return hold(event, turn, "reply")
    held = turn.notes.pop("reply", [])
    has_call = any(e.kind == "open" and e.value.kind == "call" for e in held)
    kept = [e for e in held if skip_items(e, turn, lambda item: has_call and item.kind == "assistant") is None]
    return [*kept, event]


@at("event")
def text_after_call_lost(event, turn):
    return skip_items(event, turn, lambda item: item.kind == "assistant" and bool(turn.reply.calls))


@at("event")
def text_moved_behind_calls(event, turn):
    if event.kind == "open":
        turn.notes["is text"] = event.value.kind == "assistant"
    if event.kind in ("open", "text"):
        return hold(event, turn, "text") if turn.notes["is text"] else None
    return [*turn.notes.pop("text", []), event] if event.kind == "end" else None


@at("event")
def deltas_stripped(event, turn):
    if event.kind == "text" and open_kind(turn) == "assistant":
        event.value = event.value.strip()


@at("event")
def text_invented_for_calls(event, turn):
    if event.kind == "open" and event.value.kind == "call" and not turn.reply.items:
        return [Event("open", Item("assistant")), Event("text", "Calling a tool."), event]
    return None


@at("event")
def reasoning_not_relayed(event, turn):
    return skip_items(event, turn, lambda item: item.kind == "reasoning")


@at("event")
def reasoning_relayed_as_text(event, turn):
    if event.kind == "open" and event.value.kind == "reasoning":
        event.value = Item("assistant")


@at("event")
def hist_thinking_signature_lost(event, turn):
    return [] if event.kind == "signature" and turn.stream else None


@at("frame", of=hist_thinking_signature_lost)
def _no_signature_delta(frame, turn):
    return [] if typed(frame, "signature_delta") else None


@at("event")
def conc_parser_state_shared(event, turn):
    # One flag for all streams says whether the model is thinking or calling. A stream alone is never harmed.
    shared = turn.gateway.notes
    if event.kind == "open" and turn.stream:
        shared["inside"] = event.value.kind
    elif (
        event.kind == "text" and turn.stream and open_kind(turn) != "assistant" and shared["inside"] != open_kind(turn)
    ):
        return [Event("open", Item("assistant")), event]
    return None


@at("event")
def argument_buffer_shared(event, turn):
    # Arguments gather in one buffer for all streams, and each call takes what is there when it ends.
    buffer = turn.gateway.notes.setdefault("arguments", [])
    if event.kind == "text" and open_kind(turn) == "call":
        buffer.append(event.value)
        return []
    if event.kind in ("open", "end") and open_kind(turn) == "call":
        text, buffer[:] = "".join(buffer), []
        return [Event("text", text), event]
    return None


@at(*OUTPUT)
def conversation_text_upper_cased(value, turn):
    for entry in typed(value, "message.output", "message.output.delta"):
        if isinstance(entry["content"], str):
            entry["content"] = entry["content"].upper()


@at("frame")
def role_never_streamed(frame, turn):
    remove(frame, "role")


@at(*OUTPUT)
def upstream_stop_reason_leaked(value, turn):
    for found, _ in having(value, "usage")[:1]:
        found["stop_reason"] = "end_turn"
