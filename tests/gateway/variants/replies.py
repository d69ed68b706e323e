"""Legal variants in the items of a reply."""

import base64
from contextlib import suppress
from dataclasses import replace

from gateway.core import Event, Item, dumps, loads, new_id
from gateway.switch import OUTPUT, Switches, having, hold, once, open_kind

VARIANTS = Switches()
at = VARIANTS.at


@at("id")
def long_response_ids(reply_id, turn):
    return "resp_" + base64.urlsafe_b64encode(f"provider:test;model:any;response_id:{reply_id};".encode() * 2).decode()


def _own_call_id(event, turn):
    if event.kind == "open" and event.value.kind == "call":
        event.value.call_id = new_id("toolu_")


@at("event")
def own_call_ids_in_streams(event, turn):
    if turn.stream:
        _own_call_id(event, turn)


@at("event")
def own_call_ids_in_plain_replies(event, turn):
    if not turn.stream:
        _own_call_id(event, turn)


@at("event")
def merged_deltas(event, turn):
    # The first goes out at once: a gateway may batch, but not hold a stream back.
    if event.kind == "text" and event.value and not once(turn, "first delta"):
        return hold(event.value, turn, "deltas")
    return [Event("text", "".join(turn.notes.pop("deltas", []))), event]


@at("event")
def split_deltas(event, turn):
    if event.kind == "text":
        return [Event("text", piece) for piece in (event.value[:1], event.value[1:])]
    return None


def _reserialised(text):
    with suppress(ValueError):
        return dumps(loads(text), sort_keys=True, indent=1, ensure_ascii=True)
    return text


@at("history")
def reserialised_arguments(items, turn):
    for item in items:
        if item.kind == "call" and not item.custom:
            item.text = _reserialised(item.text)


@at("event", of=reserialised_arguments)
def _reserialised_in_replies(event, turn):
    if event.kind == "text" and open_kind(turn) == "call" and not turn.reply.items[-1].custom:
        return hold(event.value, turn, "arguments")
    if event.kind in ("open", "end", "fail") and "arguments" in turn.notes:
        return [Event("text", _reserialised("".join(turn.notes.pop("arguments")))), event]
    return None


@at("lookup")
def lists_whole_history(record, turn):
    return replace(record, input=[*record.earlier, *record.input]) if record and turn.route == "list" else None


@at("event")
def text_in_two_messages(event, turn):
    is_text = event.kind == "text" and open_kind(turn) == "assistant" and not turn.reply.items[-1].parts
    if is_text and not turn.reply.items[-1].refusal and " " in event.value.strip() and once(turn, "split"):
        first = event.value.rstrip().rpartition(" ")[0]
        second = Item("assistant", phase=turn.reply.items[-1].phase)
        return [Event("text", first + " "), Event("open", second), Event("text", event.value[len(first) + 1 :])]
    return None


@at("event")
def empty_reasoning_item_first(event, turn):
    """OpenAI's reasoning models open every reply with one."""
    if event.kind == "open" and event.value.kind != "reasoning" and turn.client == "responses" and not turn.reply.items:
        return [Event("open", Item("reasoning")), event]
    return None


@at("event")
def reasoning_in_the_other_field(event, turn):
    if event.kind == "open" and event.value.kind == "reasoning":
        event.value = replace(event.value, summary=not event.value.summary)


@at(*OUTPUT, "upstream_body", of=reasoning_in_the_other_field)
def _chat_field_renamed(value, turn):
    for found, key in having(value, "reasoning_content"):
        found["reasoning"] = found.pop(key)
