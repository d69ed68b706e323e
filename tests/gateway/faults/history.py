"""Faults in the history that reaches the model."""

from dataclasses import replace

from gateway.core import ApiError, Item, dumps, refuse
from gateway.switch import Switches, nested, typed, without

FAULTS = Switches()
at = FAULTS.at


def _parts(items, turn):
    """The stored part of the history, and the new."""
    return items[: len(turn.earlier)], items[len(turn.earlier) :]


def _split_messages(body, split):
    body["messages"] = [part for message in body["messages"] for part in split(message) or [message]]


@at("history")
def state_calls_dropped(items, turn):
    earlier, new = _parts(items, turn)
    return [*without(earlier, "call"), *new] if new and not without(new, "result") else None


@at("record")
def state_instructions_carried(record, turn):
    if record and turn.ask.instructions:
        record.earlier = [Item("system", turn.ask.instructions), *record.earlier]


@at("history")
def state_answer_replaced_by_instructions(items, turn):
    earlier, new = _parts(items, turn)
    if turn.ask.instructions:
        return [Item("system", turn.ask.instructions) if item.kind == "assistant" else item for item in earlier] + new
    return None


@at("record")
def state_earlier_input_dropped(record, turn):
    if record:
        return replace(record, earlier=[], input=[]) if not without(record.input, "user") else None
    return None


@at("history")
def stored_system_message_lost(items, turn):
    earlier, new = _parts(items, turn)
    return [*without(earlier, "system", "developer"), *new]


@at("history")
def stored_images_lost(items, turn):
    for item in _parts(items, turn)[0]:
        item.images = []


@at("history")
def stored_text_beside_call_lost(items, turn):
    return [
        item
        for item, after in zip(items, [*items[1:], items[0]], strict=True)
        if (item.kind, after.kind) != ("assistant", "call")
    ]


@at("history")
def long_history_trimmed(items, turn):
    starts = [n for n, item in enumerate(items) if item.kind == "user"]
    return items[starts[-20] :] if len(starts) > 20 else None


@at("history")
def identical_messages_merged(items, turn):
    said = [(item.kind, item.text, item.call_id) for item in items]
    return [item for n, item in enumerate(items) if said[n] not in said[:n]]


@at("record")
def sibling_leaks_into_branch(record, turn):
    if record and turn.ask.parent:
        said = [item for item in (*record.input, *record.output) if item.kind in ("user", "assistant")]
        turn.gateway.notes.setdefault(turn.ask.parent, said)


@at("history", of=sibling_leaks_into_branch)
def _sibling_appended(items, turn):
    return [*items[:-1], *turn.gateway.notes.get(turn.ask.parent, []), items[-1]] if items[-1].kind == "user" else None


@at("history")
def prompt_added_undeclared(items, turn):
    return [Item("system", "You are behind a gateway."), *items]


@at("history")
def stored_input_doubled(items, turn):
    return [items[0], *items] if turn.earlier and items[0].kind == "user" else None


@at("history")
def user_message_before_results(items, turn):
    earlier, new = _parts(items, turn)
    return [*earlier, *sorted(new, key=lambda item: item.kind == "result")] if earlier else None


@at("history")
def results_paired_by_position(items, turn):
    calls = [item.call_id for item in items if item.kind == "call"]
    for result, call_id in zip((item for item in items if item.kind == "result"), calls, strict=False):
        result.call_id = call_id


@at("history")
def second_result_dropped(items, turn):
    ids = [item.call_id if item.kind == "result" else None for item in items]
    return [item for n, item in enumerate(items) if ids[n] is None or ids[n] not in ids[:n]]


@at("history")
def large_result_truncated(items, turn):
    for item in items:
        item.text = item.text[:32768] if item.kind == "result" else item.text


@at("history")
def empty_result_dropped(items, turn):
    return [item for item in items if item.kind != "result" or item.text or item.images]


@at("history")
def result_error_flag_lost(items, turn):
    for item in items:
        item.error = False


@at("history")
def phase_lost(items, turn):
    for item in items:
        item.phase = None


@at("history")
def system_message_becomes_user(items, turn):
    for item in items:
        item.kind = "user" if item.is_system else item.kind


@at("upstream_body")
def hist_parallel_calls_split(body, turn):
    def split(message):
        first, *rest = message.get("tool_calls") or [None]
        others = [{"role": "assistant", "content": None, "tool_calls": [call]} for call in rest]
        return rest and [{**message, "tool_calls": [first]}, *others]

    _split_messages(body, split)


@at("upstream_body")
def hist_text_and_call_split(body, turn):
    def split(message):
        if message.get("tool_calls") and (message["content"] or "reasoning_content" in message):
            calls = {"role": "assistant", "content": None, "tool_calls": message.pop("tool_calls")}
            return [{**message, "content": message["content"] or ""}, calls]
        return None

    _split_messages(body, split)


@at("upstream_body")
def hist_parallel_results_split(body, turn):
    def split(message):
        several = len(typed(message, "tool_result")) > 1
        return several and [{"role": "user", "content": [block]} for block in message["content"]]

    _split_messages(body, split)


@at("history")
def hist_reasoning_dropped(items, turn):
    return without(items, "reasoning")


@at("upstream_body")
def hist_reasoning_becomes_content(body, turn):
    def split(message):
        thoughts = message.pop("reasoning_content", None)
        return thoughts and [{"role": "assistant", "content": thoughts}, message]

    _split_messages(body, split)


@at("history")
def reasoning_resent_as_text(items, turn):
    return [Item("assistant", item.text) if item.kind == "reasoning" else item for item in items]


@at("upstream_body")
def signature_not_sent_back(body, turn):
    for item in typed(body, "reasoning"):
        item.pop("encrypted_content", None)
    for block in typed(body, "thinking"):
        block["signature"] = ""


@at("body")
def hist_replay_without_ids_refused(body, turn):
    for item in nested(body.get("input")):
        if item.get("role") == "assistant" and typed(item, "output_text") and not {"id", "status"} <= item.keys():
            raise refuse("Field required: id, status.", param="input")


@at("ask")
def resent_item_ids_collide(ask, turn):
    stored = {item.id for record in turn.gateway.store.records.values() if record for item in record.output}
    if any(item.id in stored for item in ask.items):
        raise ApiError(500, "UNIQUE constraint failed: items.id")


@at("upstream_body")
def hist_two_system_messages(body, turn):
    # The chat template is part of the server in the report, so its error is raised here.
    if any(message["role"] in ("system", "developer") for message in body["messages"][1:2]) and turn.ask.instructions:
        raise ApiError(500, "Failed to apply the template: the system message must be at the beginning.")


@at("history")
def req_tool_image_as_text(items, turn):
    for item in items:
        if item.kind == "result" and len(item.images) == 1 and not item.text:
            item.text, item.images = item.images[0], []


@at("history")
def result_images_lost(items, turn):
    for item in items:
        item.images = [] if item.kind == "result" else item.images


@at("history")
def result_images_moved(items, turn):
    """Only a Chat upstream calls for this."""
    if items[-1].kind == "result" and items[-1].images:
        return [*items[:-1], replace(items[-1], text="See below.", images=[]), Item("user", images=items[-1].images)]
    return items


@at("upstream_body")
def conversation_user_entry_lost(body, turn):
    if typed(body, "function.result"):
        body["inputs"] = typed(body, "function.result")


@at("upstream_body")
def conversation_result_altered(body, turn):
    for entry in typed(body, "function.result"):
        entry["result"] = repr(entry["result"])


@at("target")
def conversation_restart_appends(target, turn):
    return target.removesuffix("/restart")


@at("upstream_body", of=conversation_restart_appends)
def _as_an_append(body, turn):
    body.pop("from_entry_id", None)


@at("history")
def calls_answered_one_by_one(items, turn):
    results = {item.call_id: item for item in items if item.kind == "result"}
    pairs = ([item, results[item.call_id]] if item.kind == "call" else [item] for item in without(items, "result"))
    return [item for pair in pairs for item in pair]


@at("history")
def results_quoted_as_json(items, turn):
    for item in items:
        item.text = dumps(item.text, ensure_ascii=True) if item.kind == "result" else item.text
