"""Faults of a server that has a real model inside, where nobody sees the history."""

from gateway.switch import Switches, open_kind, without

FAULTS = Switches()
at = FAULTS.at


@at("history")
def live_stored_calls_dropped(items, turn):
    return [*without(items[: len(turn.earlier)], "call"), *items[len(turn.earlier) :]]


@at("ask")
def live_tool_choice_ignored(ask, turn):
    ask.choice, ask.chosen = None, []


@at("event")
def live_strict_not_enforced(event, turn):
    if event.kind == "text" and event.value and open_kind(turn) == "call":
        event.value = '{"unheard_of": 1}'
