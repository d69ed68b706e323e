"""Faults in bytes, framing and HTTP."""

import re

from aiohttp import web

from gateway.core import DONE, ApiError, Event, Frame
from gateway.switch import Switches, hold, once

FAULTS = Switches()
at = FAULTS.at


@at("upstream_bytes")
def sse_utf8_split_read(read, turn):
    return [read.decode(errors="replace").encode()]


@at("upstream_bytes")
def sse_line_over_64k(read, turn):
    lengths = [len(line) for line in read.split(b"\n")]
    lengths[0] += turn.notes.get("line", 0)
    turn.notes["line"] = lengths[-1]
    if max(lengths) > 65536 or turn.notes.get("stopped"):
        turn.notes["stopped"] = True
        return []
    return None


@at("upstream_bytes")
def sse_crlf_upstream_lost(read, turn):
    if b"\r\n" in read:
        turn.notes["crlf"] = True
    return [] if "crlf" in turn.notes else None


@at("event", of=sse_crlf_upstream_lost)
def _no_error_either(event, turn):
    return [Event("end", "stop")] if event.kind == "fail" and "crlf" in turn.notes else None


@at("upstream_bytes")
def sse_comment_is_fatal(read, turn):
    return [re.sub(rb"(?m)^:", b"data: :", read)]


@at("upstream_bytes")
def sse_space_demanded(read, turn):
    return [re.sub(rb"(?m)^data:(?=\S)", b":", read)]


@at("frame")
def sse_done_marker_missing(frame, turn):
    return [] if frame.data == DONE else None


@at("upstream_frame")
def sse_done_marker_demanded(frame, turn):
    if frame.type == "response.completed":
        return hold(frame, turn, "last")
    return turn.notes.get("last") if frame.data == DONE else None


@at("upstream_frame")
def sse_done_marker_fatal(frame, turn):
    if frame.data == DONE:
        raise ApiError(502, "The upstream sent an event that is not JSON.")


@at("event", of=sse_done_marker_fatal)
def _end_waits_for_the_connection(event, turn):
    ends_with_upstream = not turn.ask.servers and turn.body.get("generate") is not False
    if event.kind == "end" and ends_with_upstream:
        return hold(event, turn, "end")
    return turn.notes.get("end") if event.kind == "fail" and event.value.code == "upstream_cut" else None


@at("frame")
def event_not_json(frame, turn):
    return [Frame("{'keep': 'alive'}"), frame] if not once(turn, "opened") and once(turn, "junk") else None


@at("bytes")
def stream_in_latin_1(data, turn):
    return [data.decode().encode("latin-1", errors="replace")]


@at("bytes")
def last_event_unterminated(data, turn):
    return [data[:-1]] if re.match(rb"event: (response.completed|message_stop)|data: \[DONE", data) else None


@at("bytes")
def log_line_in_stream(data, turn):
    return [b"WARNING slow upstream\n\n", data] if turn.reply.items and once(turn, "log") else None


@at("frame")
def event_names_missing(frame, turn):
    frame.name = None


@at("frame")
def event_name_wrong(frame, turn):
    if frame.type.endswith(("output_text.delta", "block_delta", "output.delta")):
        frame.name = "delta"


@at("bytes")
def sequence_number_constant(data, turn):
    return [re.sub(rb'"sequence_number": \d+', b'"sequence_number": 0', data)]


@at("bytes")
def stream_buffered(data, turn):
    hold(data, turn, "buffer")
    return turn.notes.pop("buffer") if turn.reply.stop else []


@at("body")
def stream_flag_ignored(body, turn):
    body["stream"] = False


@at("response")
def content_type_plain_text(response, turn):
    response.content_type = "text/plain"


@at("response")
def reply_not_json(response, turn):
    if isinstance(response, web.Response) and response.status == 200:
        response.body = response.body.replace(b"{", b'{"cost": NaN, ', 1)


@at("body")
def first_try_dropped(body, turn):
    tried = turn.gateway.notes.setdefault("tried", [])
    if body not in tried:
        tried.append(dict(body))
        turn.request.transport.close()
        raise ConnectionResetError


@at("linger")
def connection_dropped_at_end(seconds, turn):
    turn.request.transport.close()


@at("frame")
def stream_stalls(frame, turn):
    return [] if turn.reply.stop else None


@at("linger", of=stream_stalls)
def _never_closed(seconds, turn):
    return 3600


@at("bytes")
def endless_padding(data, turn):
    return [data, *[b": " + b"." * (1 << 20) + b"\n\n"] * 70] if once(turn, "padding") else None


@at("hang_up")
def cancel_stream_not_propagated(hang_up, turn):
    return bool(turn.reply.stop)
