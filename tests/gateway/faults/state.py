"""Faults in storing, chaining and fetching."""

import time

from gateway.core import ApiError, Event, dumps, encode, new_id
from gateway.store import Record
from gateway.switch import OUTPUT, Switches, having, typed, without

FAULTS = Switches()
at = FAULTS.at


def _nothing():
    return Record({}, [], [], [])


@at("lookup")
def state_read_after_write(record, turn):
    recent = record and time.time() - record.document["created_at"] < 10
    return _nothing() if recent and turn.route == "create" else None


@at("lookup")
def state_tool_continuation_fails(record, turn):
    return False if turn.route == "create" and not without(turn.ask.items, "result") else None


@at("shortcut")
def state_previous_id_ignored(events, turn):
    return [Event("end", "stop")] if turn.ask.parent and not without(turn.ask.items, "result") else None


@at("lookup")
def unknown_parent_ignored(record, turn):
    return _nothing() if not record and turn.route == "create" else None


@at("record")
def state_store_false_kept(record, turn):
    return None if turn.stream else turn.notes["record"]


@at("record")
def store_false_inherited(record, turn):
    return turn.notes["record"] if turn.ask.parent else None


@at(*OUTPUT)
def state_previous_id_not_echoed(value, turn):
    for response, key in having(value, "previous_response_id"):
        response[key] = None


@at("record")
def get_streamed_not_stored(record, turn):
    return False if turn.stream else None


@at("record")
def parent_evicted_by_child(record, turn):
    turn.gateway.store.records.pop(turn.ask.parent, None)


@at("error")
def parent_evicted_by_failure(error, turn):
    turn.gateway.store.records.pop(turn.body.get("previous_response_id"), None)


@at("document")
def fetched_calls_get_new_ids(document, turn):
    if turn.route == "fetch":
        for call in typed(document, "function_call"):
            call["call_id"] = new_id("call_")


@at("document")
def fetched_id_differs(document, turn):
    if turn.route == "fetch":
        document["id"] += "_wrapped"


@at("document")
def fetched_output_empty(document, turn):
    if turn.route == "fetch":
        document["output"] = []


@at("document")
def listed_results_missing(document, turn):
    if turn.route == "list":
        key = "data" if "data" in document else "entries"
        document[key] = [
            item for item in document[key] if item["type"] not in ("function_call_output", "function.result")
        ]


@at("document")
def items_page_without_cursor(document, turn):
    if turn.route == "list":
        document["first_id"] = document["last_id"] = None
        for item in document["data"]:
            del item["id"]


@at("target")
def page_cursor_ignored(target, turn):
    return target.replace("after=", "ignored=")


@at("lookup")
def delete_only_pretended(record, turn):
    if record and turn.route == "delete":
        turn.gateway.notes[turn.wanted] = record
    return turn.gateway.notes.get(turn.wanted) if turn.route != "delete" else None


@at("error")
def delete_unknown_gives_500(error, turn):
    return ApiError(500, error.message) if turn.route == "delete" else None


@at("response")
def cancel_foreground_accepted(response, turn):
    if turn.route == "cancel" and (record := turn.gateway.store.records.get(turn.wanted)):
        response.set_status(200)
        response.body = encode(dumps(record.document))
