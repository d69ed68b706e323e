"""Faults with calls that stay open: OpenAI's async calls, and Anthropic's running results.

Most are repairs that were right while every call had exactly one result, in the next message.
"""

from dataclasses import replace

from gateway.core import Item
from gateway.switch import OUTPUT, Switches, having

FAULTS = Switches()
at = FAULTS.at


def _unanswered(items):
    answered = {item.call_id for item in items if item.kind == "result"}
    return [item for item in items if item.kind == "call" and item.call_id not in answered]


def _late_results(items):
    """Those whose call is not in the model's message just before them."""
    late, latest_calls, follows_model = [], set(), False
    for item in items:
        if item.from_model and not follows_model:
            latest_calls = set()
        if item.kind == "call":
            latest_calls.add(item.call_id)
        elif item.kind == "result" and item.call_id not in latest_calls:
            late.append(item)
        follows_model = item.from_model
    return late


def _without(items, unwanted):
    return [item for item in items if not any(item is each for each in unwanted)]


@at("history")
def open_call_given_a_result(items, turn):
    for call in _unanswered(items):
        items.insert(items.index(call) + 1, Item("result", "aborted", call_id=call.call_id, custom=call.custom))


@at("history")
def open_call_dropped(items, turn):
    return _without(items, _unanswered(items))


@at("history")
def running_call_given_an_end(items, turn):
    statuses = {item.call_id: item.fields.get("status") for item in items if item.kind == "result"}
    if items[-1].kind == "result" and statuses[items[-1].call_id] == "running":
        items.append(Item("result", "done", call_id=items[-1].call_id))


@at("history")
def late_result_dropped(items, turn):
    return _without(items, _late_results(items))


@at("history")
def last_late_result_dropped(items, turn):
    return _without(items, [item for item in _late_results(items) if item.fields.get("status") != "running"])


@at("history")
def late_result_doubled(items, turn):
    for result in _late_results(items)[:1]:
        items.insert(items.index(result), replace(result))


@at("history")
def late_result_moved_to_its_call(items, turn):
    for result in _late_results(items):
        items.remove(result)
        call = next(item for item in items if item.kind == "call" and item.call_id == result.call_id)
        items.insert(items.index(call) + 1, result)


@at("history")
def running_status_dropped(items, turn):
    for item in items:
        item.fields = {name: value for name, value in item.fields.items() if name != "status"}


@at("history")
def async_flag_not_kept(items, turn):
    for item in items:
        item.fields = {name: value for name, value in item.fields.items() if name != "async"}


@at(*OUTPUT)
def async_flag_not_shown(value, turn):
    for holder, key in having(value, "async"):
        del holder[key]
