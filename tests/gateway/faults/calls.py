"""Faults in the ids, names and arguments of the model's calls."""

import json
import re
from contextlib import suppress
from dataclasses import replace

from gateway.core import ApiError, Event, dumps, loads, new_id
from gateway.switch import OUTPUT, Switches, chat_calls, having, hold, nested, once, open_kind, skip_items, typed

FAULTS = Switches()
at = FAULTS.at


def _opens_call(event):
    return event.kind == "open" and event.value.kind == "call"


def _rewrite_arguments(event, turn, rewrite):
    """For an "event" hook: hold each call's arguments until they are whole, and rewrite them."""
    if event.kind == "text" and open_kind(turn) == "call":
        return hold(event.value, turn, "arguments")
    if event.kind in ("open", "end") and (text := "".join(turn.notes.pop("arguments", []))):
        with suppress(ValueError):
            text = rewrite(text)
        return [Event("text", text), event]
    return None


@at("event")
def id_own_id_breaks_mistral_rule(event, turn):
    if _opens_call(event) and re.fullmatch(r"[a-zA-Z0-9]{9}", event.value.call_id):
        event.value.call_id = new_id("chatcmpl-tool-")


@at("history", of=id_own_id_breaks_mistral_rule)
def _template_wants_nine_characters(items, turn):
    if any(item.call_id.startswith("chatcmpl-tool-") for item in items):
        raise ApiError(400, "Tool call IDs should be alphanumeric strings with length 9.")


@at("event")
def id_signature_makes_id_too_long(event, turn):
    signature = "".join(item.signature for item in turn.reply.items)
    if _opens_call(event) and signature:
        event.value.id = f"{new_id('fc_')}__thought__{signature:=<950}"


@at("upstream_body", of=id_signature_makes_id_too_long)
def _long_id_forwarded(body, turn):
    ids = {item.call_id: item.id for item in (*turn.earlier, *turn.ask.items) if "__thought__" in item.id}
    for call in typed(body, "function_call"):
        if call["call_id"] in ids:
            call["id"] = ids[call["call_id"]]


@at("event")
def id_repeats_across_turns(event, turn):
    if _opens_call(event):
        turn.notes.setdefault("upstream ids", []).append(event.value.call_id)


@at(*OUTPUT, of=id_repeats_across_turns)
def _upstream_id_passed_on(value, turn):
    own = dict(zip((call.call_id for call in turn.reply.calls), turn.notes.get("upstream ids", []), strict=False))
    for found, key in having(value, "id", "call_id"):
        found[key] = own.get(found[key], found[key])


@at(*OUTPUT)
def call_id_shared_by_parallel_calls(value, turn):
    ids = [call.call_id for call in turn.reply.calls]
    for found, key in having(value, "id", "call_id"):
        found[key] = ids[0] if found[key] in ids else found[key]


@at("upstream_frame")
def idx_absent_upstream_merges_calls(frame, turn):
    for call in chat_calls(frame):
        call.setdefault("index", 0)


@at("upstream_frame")
def idx_interleaved_calls_crossed(frame, turn):
    # Every fragment goes to the call that opened last.
    if frame.type == "response.output_item.added":
        turn.notes["latest"] = frame.data["output_index"]
    elif frame.type == "response.function_call_arguments.delta":
        frame.data["output_index"] = turn.notes["latest"]
    for call in chat_calls(frame):
        call["index"] = turn.notes["latest"] = call.get("index") if "id" in call else turn.notes["latest"]


@at("frame")
def arg_empty_string_no_params(frame, turn):
    if turn.reply.calls and turn.reply.calls[-1].text == "{}":
        for call in chat_calls(frame):
            call["function"]["arguments"] = ""


@at("ask", of=arg_empty_string_no_params)
def _empty_arguments_parsed(ask, turn):
    if any(item.kind == "call" and not item.text for item in ask.items):
        raise ApiError(500, "Expecting value: line 1 column 1 (char 0)")


@at("document")
def arg_object_not_string(document, turn):
    for found, key in having(document, "arguments"):
        with suppress(ValueError):
            found[key] = loads(found[key])


@at("event")
def arg_emptied_on_responses(event, turn):
    return _rewrite_arguments(event, turn, lambda text: "{}")


@at("event")
def arg_corrupt_after_reasoning(event, turn):
    after_reasoning = [item.kind for item in turn.reply.items[-2:]] == ["reasoning", "call"]
    return [] if event.kind == "text" and after_reasoning else None


@at("event")
def arg_string_coerced(event, turn):
    def coerce(value):
        if isinstance(value, str) and re.fullmatch(r"[0-9]+|true|false", value):
            return int(value) if value.isdigit() else value == "true"
        return value

    def rewrite(text):
        return dumps(json.loads(text, object_hook=lambda found: {key: coerce(value) for key, value in found.items()}))

    return _rewrite_arguments(event, turn, rewrite)


def _as_doubles(text):
    return dumps(json.loads(text, parse_int=lambda digits: int(float(digits))))


@at("event")
def big_integer_rounded(event, turn):
    return _rewrite_arguments(event, turn, _as_doubles)


@at("history")
def big_integer_rounded_in_history(items, turn):
    for item in items:
        if item.kind == "call":
            with suppress(ValueError):
                item.text = _as_doubles(item.text)


@at("event")
def integers_become_floats(event, turn):
    return _rewrite_arguments(event, turn, lambda text: dumps(json.loads(text, parse_int=float)))


@at("event")
def null_arguments_dropped(event, turn):
    def rewrite(text):
        return dumps(json.loads(text, object_hook=lambda found: {k: v for k, v in found.items() if v is not None}))

    return _rewrite_arguments(event, turn, rewrite)


@at("event")
def malformed_arguments_repaired(event, turn):
    def rewrite(text):
        try:
            loads(text)
        except ValueError:
            return "{}"
        return text

    return _rewrite_arguments(event, turn, rewrite)


@at("history")
def malformed_arguments_emptied_in_history(items, turn):
    for item in items:
        if item.kind == "call" and not item.custom:
            try:
                loads(item.text or "{}")
            except ValueError:
                item.text = "{}"


@at("event")
def malformed_arguments_crash(event, turn):
    if event.kind == "end":
        try:
            for call in turn.reply.calls:
                loads("{}" if call.custom else call.text or "{}")
        except ValueError:
            return [Event("fail", ApiError(500, "Internal Server Error"))]
    return None


@at("event")
def arguments_doubled(event, turn):
    return _rewrite_arguments(event, turn, lambda text: text * 2)


@at("upstream_frame")
def opening_arguments_lost(frame, turn):
    for call in chat_calls(frame):
        if "id" in call and "function" in call:
            call["function"]["arguments"] = ""


@at("upstream_frame")
def call_lost_when_chunk_has_text(frame, turn):
    lost = turn.notes.setdefault("lost", set())
    for delta in nested(frame):
        if delta.get("content") and delta.get("tool_calls"):
            lost.update(call.get("index") for call in delta["tool_calls"])
        if delta.get("tool_calls"):
            delta["tool_calls"] = [call for call in delta["tool_calls"] if call.get("index") not in lost]


@at("upstream_frame")
def call_lost_when_name_late(frame, turn):
    for call in chat_calls(frame):
        if once(turn, ("seen", call.get("index"))):
            continue
        call.get("function", {}).pop("name", None)


@at("event")
def only_first_call_relayed(event, turn):
    return skip_items(event, turn, lambda item: item.kind == "call" and bool(turn.reply.calls))


@at("event")
def call_relayed_twice(event, turn):
    if event.kind == "end" and turn.reply.calls:
        call = turn.reply.calls[-1]
        return [Event("open", replace(call, id="", call_id="", text="")), Event("text", call.text), event]
    return None


@at("event")
def calls_reversed(event, turn):
    if _opens_call(event):
        turn.notes.setdefault("calls", []).insert(0, [])
    if event.kind in ("open", "text") and "calls" in turn.notes:
        turn.notes["calls"][0].append(event)
        return []
    return [*(held for call in turn.notes.pop("calls", []) for held in call), event]


@at("event")
def tool_name_prefixed(event, turn):
    if _opens_call(event):
        event.value.name = f"functions.{event.value.name}"


@at("event")
def req_custom_tool_broken(event, turn):
    if _opens_call(event):
        event.value.custom = False


@at(*OUTPUT)
def conversation_call_lacks_id(value, turn):
    for call in typed(value, "function.call", "function.call.delta"):
        del call["tool_call_id"]
