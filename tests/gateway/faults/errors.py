"""Faults in refusing requests and in telling of failures."""

from gateway import sse
from gateway.core import ApiError, Event, dumps, encode, loads, read_error
from gateway.switch import Switches, without
from gateway.translate import PROTOCOLS

FAULTS = Switches()
at = FAULTS.at


def _was_cut(event):
    return event.kind == "fail" and event.value.code == "upstream_cut"


@at("event")
def err_midstream_as_success(event, turn):
    return [Event("end", "stop")] if event.kind == "fail" and not _was_cut(event) else None


@at("event")
def err_early_eof_as_success(event, turn):
    return [Event("end", "stop")] if _was_cut(event) else None


@at("response")
def err_200_for_bad_stream_request(response, turn):
    if turn.stream and response.status == 400:
        frames = PROTOCOLS[turn.client].error_frames(read_error(loads(response.body), 400), {})
        response.set_status(200)
        response.content_type, response.body = "text/event-stream", sse.write(frames[0])


@at("error")
def err_400_becomes_503(error, turn):
    return ApiError(503, error.message) if turn.stream and error.status == 400 else None


@at("error")
def rate_limit_becomes_500(error, turn):
    return ApiError(500, error.message) if error.status == 429 else None


@at("error")
def outage_becomes_400(error, turn):
    return ApiError(400, error.message) if error.status >= 500 else None


@at("error")
def cause_swallowed(error, turn):
    return ApiError(error.status, "Something went wrong.")


@at("response")
def error_as_detail(response, turn):
    if response.status >= 400:
        response.body = encode(dumps({"detail": read_error(loads(response.body)).message}))


@at("refusal")
def pairing_left_to_model(error, turn):
    return False


@at("refusal")
def orphan_result_dropped(error, turn):
    return False if error and error.code == "unknown_call" else None


@at("history", of=orphan_result_dropped)
def _without_orphans(items, turn):
    calls = {item.call_id for item in items if item.kind == "call"}
    return [item for item in items if item.kind != "result" or item.call_id in calls]


@at("refusal")
def unanswered_call_dropped(error, turn):
    return False if error and error.code == "missing_output" else None


@at("history", of=unanswered_call_dropped)
def _without_unanswered(items, turn):
    answered = {item.call_id for item in without(items, "call")}
    return [item for item in items if item.kind != "call" or item.call_id in answered]


@at("refusal")
def broken_history_gives_500(error, turn):
    return error and ApiError(500, error.message)


@at("refusal")
def refusal_without_a_reason(error, turn):
    return error and ApiError(400, "Bad Request")
