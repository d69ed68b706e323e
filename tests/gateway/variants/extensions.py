"""Legal variants of the WebSocket and of compaction."""

from gateway import responses, sealing
from gateway.core import Item, event_frame, new_id, pick
from gateway.switch import Switches

VARIANTS = Switches()
at = VARIANTS.at


@at("lookup")
def socket_holds_only_last_reply(record, turn):
    return False if turn.connection and [turn.wanted] != list(turn.connection.held)[-1:] else None


@at("stay_open")
def socket_closed_after_error(stays, turn):
    return not turn.reply.error


@at("frame")
def failed_event_after_envelope(frame, turn):
    if not (turn.connection and frame.type == "error"):
        return None
    opening = responses.Writer(turn).document() if turn.ask else {"object": "response", "output": []}
    failed = {
        "id": turn.id or new_id("resp_"),
        "status": "failed",
        "error": pick(frame.data["error"], "code", "message"),
    }
    return [frame, event_frame("response.failed", response={**opening, **failed})]


@at("compactor")
def compaction_without_model(compactor, turn):
    return "seal"


@at("compactor")
def compaction_handed_on(compactor, turn):
    return "upstream" if turn.upstream == "responses" else None


def _summary_as(role, window):
    *kept, summary = sealing.unsealed(window)
    return kept, sealing.seal([Item(role, f"Summary of the conversation so far:\n{summary.text}")])


@at("window")
def summary_as_user_message(window, turn):
    kept, summary = _summary_as("user", window)
    return [*kept, summary]


@at("window")
def summary_alone_as_system_text(window, turn):
    return [_summary_as("system", window)[1]]
