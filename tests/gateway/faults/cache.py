"""Faults that change nothing in what the model is told, and make each turn miss the prompt cache."""

from gateway.core import dumps, loads, new_id
from gateway.switch import Switches

FAULTS = Switches()
at = FAULTS.at


def _is_later_turn(items):
    return any(item.from_model for item in items)


@at("history")
def tools_reordered_on_later_turns(items, turn):
    if _is_later_turn(items):
        turn.ask.tools.reverse()


@at("history")
def schema_keys_reordered_on_later_turns(items, turn):
    for tool in turn.ask.tools:
        if _is_later_turn(items) and tool.fields.get("parameters"):
            tool.fields["parameters"] = dict(reversed(tool.fields["parameters"].items()))


@at("upstream_body")
def call_ids_made_anew(body, turn):
    fresh = {}
    for message in body["messages"]:
        for call in message.get("tool_calls", ()):
            fresh[call["id"]] = new_id("call_")
            call["id"] = fresh[call["id"]]
        if message.get("tool_call_id") in fresh:
            message["tool_call_id"] = fresh[message["tool_call_id"]]


@at("upstream_body")
def old_arguments_respelt(body, turn):
    """Only the newest reply goes back as it came."""
    replies = [message for message in body["messages"] if message["role"] == "assistant"]
    for message in replies[:-1]:
        for call in message.get("tool_calls", ()):
            if "function" in call and call["function"]["arguments"].endswith("}"):
                call["function"]["arguments"] = dumps(loads(call["function"]["arguments"]), separators=(" , ", " : "))


@at("history")
def late_system_message_put_first(items, turn):
    return sorted(items, key=lambda item: not item.is_system)
