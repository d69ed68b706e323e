"""A scenario as a real client can play it. Such a client is given a task, and then makes its own requests."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from string import Template
from typing import Literal

from turnproof.conversation import Call, Item, Message, Options, Result, Tool, is_system, kind_of
from turnproof.jsonio import parse_or_none
from turnproof.protocols.shapes import argument_problem
from turnproof.scenario.loops import all_turns
from turnproof.scenario.model import Scenario, Turn, is_malformed

TROUBLE = "trouble"  # the tag of a scenario that a real client plays whole, or not at all
_MADE_UP_TOOL = "no_such_tool"

Mistake = Literal["unknown-tool", "malformed", "misfit"]


@dataclass(frozen=True, slots=True)
class ClientAbilities:
    """What a case has to know of the real client that plays it."""

    name: str
    follows_up: bool = False  # it can be given further messages of the user
    call: Call | None = None  # of a tool of its own. It stands in for each of the scenario's.
    returns: str = "$TEXT"  # what the result of that call holds
    failing_call: Call | None = None  # of a tool of its own that fails
    image_call: Call | None = None  # of a tool of its own that returns an image
    resumes: bool = False  # it can start from a given history
    modes: Sequence[str] = ("stream", "plain")


def mistake_in(call: Call, tools: Sequence[Tool]) -> Mistake | None:
    """Why a client cannot run a call of the model, if it cannot."""
    if is_malformed(call):
        return "malformed"
    for tool in tools:
        if tool.name == call.name:
            is_checked = tool.parameters and not call.custom
            return "misfit" if is_checked and argument_problem(tool.parameters, parse_or_none(call.arguments)) else None
    return "unknown-tool"


def as_played(scenario: Scenario, abilities: ClientAbilities) -> Scenario | None:
    """The first branch, as far as the client can follow it. None if it cannot play the scenario."""
    if unmet_need(scenario, abilities):
        return None
    path = _first_branch(scenario, abilities)
    if abilities.call:
        path = _with_own_calls(path, abilities)
    return replace(scenario, batches=tuple((turn,) for turn in path))


def unmet_need(scenario: Scenario, abilities: ClientAbilities) -> str | None:
    """Why the client cannot play the scenario, if it cannot."""
    path = _first_branch(scenario, abilities)
    if not path:
        return "The scenario's first turn is more than a task with function tools."
    if not set(scenario.modes) & set(abilities.modes):
        return f"The case needs `{scenario.modes[0]}` among the `modes` of the client file."
    if path[0].given and not abilities.resumes:
        return "The case needs a client that `resumes` a given history."
    if TROUBLE in scenario.tags and path[-1].number < scenario.turns[-1].number:
        return "The case needs a client that `follows_up` with further messages of the user."
    if abilities.call is None:
        return None
    for call, mistake, result in _outcomes(path):
        if _own_call(call, mistake, result, abilities):
            continue
        if mistake:
            return "The case needs a `call` with arguments in the client file, for the model to get them wrong."
        return f"The case needs `{'image_call' if result.images else 'failing_call'}` in the client file."
    return None


def with_recovery(turns: Sequence[Turn]) -> list[Turn]:
    """A client may go on from a reply that was cut short, in any way that it likes. The model then just answers."""
    last = turns[-1]
    if not last.upstream.cuts:
        return list(turns)
    return [*turns, Turn(last.number + 1, last.line, parent=last.number, tools=last.tools)]


def _first_branch(scenario: Scenario, abilities: ClientAbilities) -> list[Turn]:
    path: list[Turn] = []
    for turn in all_turns(scenario):
        last = path[-1] if path else None
        continues_path = turn.parent == (last.number if last else None)
        if continues_path and _is_plain(turn) and _can_follow(turn, last, abilities):
            path.append(replace(turn, loop=None))
    if path and path[-1].calls and not path[-1].upstream.cuts:  # a real client answers every call
        last = path[-1]
        results = tuple(Result(call.call_id, "done") for call in last.calls)
        path.append(Turn(last.number + 1, last.line, parent=last.number, inputs=results, tools=last.tools))
    return [] if all(turn.given for turn in path) else path


def _is_plain(turn: Turn) -> bool:
    """Whether it asks nothing of the client but function tools, text and results."""
    if turn.is_raw or turn.raw_reply or turn.servers or turn.compact or turn.upstream.slow:
        return False
    if turn.flaw or not turn.generate or turn.options != Options():
        return False
    for item in turn.items:
        if item.raw_protocol or (isinstance(item, Message) and item.images):
            return False
    return all(tool.kind == "function" for tool in turn.tools)


def _can_follow(turn: Turn, last: Turn | None, abilities: ClientAbilities) -> bool:
    if last is None:
        return [kind_of(item) for item in turn.inputs if not is_system(item)] == ["user"]
    if turn.tools != last.tools or (turn.given and not last.given):
        return False
    kinds = [kind_of(item) for item in turn.inputs]
    if last.calls:
        return kinds == ["result"] * len(last.calls)
    return (abilities.follows_up or last.given) and kinds == ["user"]


def _outcomes(path: Sequence[Turn]) -> list[tuple[Call, Mistake | None, Result]]:
    """Each call of the model, with what is wrong with it and with its result."""
    results: dict[str, Result] = {}
    for turn in path:
        results |= {item.call_id: item for item in turn.inputs if isinstance(item, Result)}
    outcomes = []
    for turn in path:
        for call in turn.calls:
            outcomes.append((call, mistake_in(call, turn.tools), results.get(call.call_id, Result(call.call_id, ""))))
    return outcomes


def _own_call(call: Call, mistake: Mistake | None, result: Result, abilities: ClientAbilities) -> Call | None:
    """The call of the client's own that fares as this one does. None if the client file has none."""
    own = abilities.call
    assert own
    if mistake == "unknown-tool":
        return Call(call.call_id, _MADE_UP_TOOL, "{}")
    if mistake:
        if own.custom or own.arguments == "{}":
            return None
        return replace(own, call_id=call.call_id, arguments='{"' if mistake == "malformed" else "{}")
    if result.images:
        own = abilities.image_call
    elif result.error:
        own = abilities.failing_call
    return replace(own, call_id=call.call_id, arguments=_filled(own.arguments, call)) if own else None


def _with_own_calls(path: Sequence[Turn], abilities: ClientAbilities) -> list[Turn]:
    """Nothing of the scenario's own calls is kept, so no scenario can make a coding agent do harm."""
    calls: dict[str, Call] = {}
    results: dict[str, Result] = {}
    tools: dict[str, Tool] = {}
    for call, mistake, result in _outcomes(path):
        own = _own_call(call, mistake, result, abilities)
        assert own
        calls[call.call_id] = own
        is_error = bool(mistake or result.error)
        output = "" if is_error or result.images else _filled(abilities.returns, call)
        results[call.call_id] = Result(call.call_id, output, error=is_error, images=result.images)
        if mistake != "unknown-tool":
            tools[own.name] = Tool(own.name, kind="custom" if own.custom else "function", namespace=own.namespace)

    def swap(item: Item) -> Item:
        if isinstance(item, Call):
            return calls[item.call_id]
        return results[item.call_id] if isinstance(item, Result) else item

    swapped = []
    for turn in path:
        output_items = None if turn.output is None else tuple(map(swap, turn.output))
        inputs = tuple(map(swap, turn.inputs))
        swapped.append(replace(turn, inputs=inputs, output=output_items, tools=tuple(tools.values())))
    return swapped


def _filled(template: str, call: Call) -> str:
    """`$TEXT` is one word for each call, with letters of several bytes."""
    return Template(template).safe_substitute(TEXT="größe-" + re.sub(r"[^A-Za-z0-9]", "-", call.call_id))
