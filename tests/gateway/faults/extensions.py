"""Faults of the WebSocket, of conversations and of compaction."""

from dataclasses import replace

from gateway import sealing
from gateway.conversations import Conversation
from gateway.core import ApiError, Item, event_frame
from gateway.responses import Writer
from gateway.switch import Switches, typed, without

FAULTS = Switches()
at = FAULTS.at


def _only_results(body):
    return bool(body.get("previous_response_id")) and typed(body["input"], "function_call_output") == body["input"]


@at("target")
def ws_model_needed_in_url(target, turn):
    if turn.route == "upgrade" and "model" not in turn.request.query:
        raise ApiError(403, "Forbidden.")


@at("body")
def ws_chain_lost(body, turn):
    if turn.connection and _only_results(body):
        turn.notes["chain lost"] = body.pop("previous_response_id")


@at("refusal", of=ws_chain_lost)
def _orphan_sent_on(error, turn):
    return False if "chain lost" in turn.notes else None


@at("upstream_body")
def ws_call_reinserted(body, turn):
    if turn.connection and _only_results(body):
        calls = [turn.gateway.notes.get(result.get("call_id")) for result in body["input"]]
        body["input"] = [*filter(None, calls), *body["input"]]


@at("frame", of=ws_call_reinserted)
def _calls_cached(frame, turn):
    turn.gateway.notes.update({call["call_id"]: call for call in typed(frame, "function_call")})


@at("body")
def ws_warmup_generates(body, turn):
    if turn.connection and turn.connection.finished:
        body.pop("generate", None)


@at("record")
def ws_store_false_persisted(record, turn):
    return turn.notes["record"] if turn.connection else None


@at("record")
def warm_up_input_forgotten(record, turn):
    if turn.body.get("generate") is False:
        turn.notes["record"].input = []


@at("stay_open")
def socket_closed_after_one_turn(stays, turn):
    return False


@at("lookup")
def socket_holds_nothing(record, turn):
    return turn.gateway.store.records.get(turn.wanted) or False


@at("evicts")
def socket_never_evicts(evicts, turn):
    return False


@at("frame")
def envelope_lacks_status(frame, turn):
    if frame.type == "error":
        frame.data.pop("status", None)


@at("frame")
def refusal_as_failed_response(frame, turn):
    if frame.type != "error":
        return None
    writer = Writer(turn)
    opening = writer.start()
    turn.reply.stop = "failed"
    return [*opening, event_frame("response.failed", response=writer.document())]


@at("refusal")
def models_refusal_as_failed_response(error, turn):
    return False


at("frame", of=models_refusal_as_failed_response)(refusal_as_failed_response)


@at("error")
def envelope_has_general_code(error, turn):
    error.code = "invalid_request"


@at("conversation")
def conc_update_erases_append(held, turn):
    turn.notes["snapshot"] = held and held.items


@at("update", of=conc_update_erases_append)
def _snapshot_written_back(fields, turn):
    fields["items"] = turn.notes["snapshot"]


@at("conversation")
def conversations_mixed_up(held, turn):
    # Every turn is also shown what the users of other conversations said.
    if held and turn.route == "create":
        others = [other for other in turn.gateway.conversations.values() if other is not held]
        turn.notes["foreign"] = [item for other in others for item in other.items if item.kind == "user"]


@at("history", of=conversations_mixed_up)
def _foreign_items_shown(items, turn):
    return [*turn.notes.get("foreign", []), *items]


@at("conversation")
def unknown_conversation_made_up(held, turn):
    return Conversation(turn.wanted, {}) if not held and turn.route == "create" else None


@at("conversation")
def added_items_not_kept(held, turn):
    return replace(held) if turn.route == "add" else None


@at("conversation")
def deleted_item_still_sent(held, turn):
    if turn.route == "remove":
        turn.gateway.notes[held.id] = held.items
    before = held and turn.gateway.notes.get(held.id)
    return replace(held, items=before) if before and turn.route == "create" else None


@at("conversation")
def deleted_item_still_listed(held, turn):
    if turn.route == "remove":
        turn.gateway.notes[held.id] = held.items
    before = held and turn.gateway.notes.get(held.id)
    return replace(held, items=before) if before and turn.route == "items" else None


@at("conversation")
def deleted_conversation_kept(held, turn):
    if turn.route == "close":
        turn.gateway.notes[turn.wanted] = held
    return turn.gateway.notes.get(turn.wanted)


@at("document")
def listed_pairs_broken(document, turn):
    if turn.route == "items":
        for call in typed(document, "function_call"):
            call["call_id"] = call["id"]


@at("window")
def compaction_keeps_last_item(window, turn):
    return [*window, *turn.ask.items[-1:]]


@at("window")
def compaction_seals_an_orphan(window, turn):
    return [sealing.seal([*sealing.unsealed(window), *turn.ask.items[-1:]])]


@at("refusal", of=compaction_seals_an_orphan)
def _own_window_trusted(error, turn):
    return False


@at("body")
def compaction_item_ignored(body, turn):
    if isinstance(body.get("input"), list):
        body["input"] = [item for item in body["input"] if item.get("type") != "compaction"]


@at("history")
def summary_made_without_results(items, turn):
    return without(items, "call", "result") if turn.route == "compact" else None


@at("history")
def first_message_after_compaction_lost(items, turn):
    if any(map(sealing.is_sealed, (*turn.earlier, *turn.ask.items))) and items[-1].kind == "result":
        return [item for item in items if item is not items[-3]]
    return None


@at("document")
def compaction_as_plain_response(document, turn):
    if turn.route == "compact":
        document["object"] = "response"


@at("body")
def compaction_needs_no_model(body, turn):
    body["model"] = body.get("model") or "default"


@at("event")
def phase_lost_in_reply(event, turn):
    if isinstance(event.value, Item):
        event.value.phase = None
