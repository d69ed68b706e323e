"""Faults of a server that has a real model inside, where nobody sees the history."""

from gateway.core import ApiError, dumps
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


@at("ask")
def live_first_try_fails(ask, turn):
    tried = vars(turn.gateway).setdefault("tried", set())
    if (body := dumps(turn.body)) not in tried:
        tried.add(body)
        raise ApiError(500, "The server had an error while processing your request.")
