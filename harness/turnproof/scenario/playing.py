"""A scenario as a real client can play it. Such a client is given a task, and then makes its own requests."""

from __future__ import annotations

import re
from dataclasses import dataclass, replace
from string import Template

from turnproof.conversation import Call, Item, Message, Options, Result, Tool, is_system, kind_of
from turnproof.scenario.loops import all_turns
from turnproof.scenario.model import Scenario, Turn


@dataclass(frozen=True, slots=True)
class ClientAbilities:
    """What a case has to know of the real client that plays it."""

    name: str
    follows_up: bool = False  # it can be given further messages of the user
    call: Call | None = None  # of a tool of its own that returns `$TEXT`. It stands in for each of the scenario's.


def as_played(scenario: Scenario, abilities: ClientAbilities) -> Scenario | None:
    """The first branch, as far as the client can follow it. None if it cannot even begin."""
    path: list[Turn] = []
    for turn in all_turns(scenario):
        last = path[-1] if path else None
        continues_path = turn.parent == (last.number if last else None)
        if continues_path and _is_plain(turn) and _can_follow(turn, last, abilities):
            path.append(replace(turn, loop=None))
    if not path:
        return None
    last = path[-1]
    if last.calls and not last.upstream.cuts:  # a real client answers every call
        results = tuple(Result(call.call_id, "done") for call in last.calls)
        path.append(Turn(last.number + 1, last.line, parent=last.number, inputs=results, tools=last.tools))
    if abilities.call:
        path = [_with_own_call(turn, abilities.call) for turn in path]
    return replace(scenario, batches=tuple((turn,) for turn in path))


def _is_plain(turn: Turn) -> bool:
    """Whether it asks nothing of the client but function tools, text and results."""
    if turn.is_raw or turn.raw_reply or turn.servers or turn.compact or turn.upstream.slow:
        return False
    if turn.flaw or not turn.generate or turn.options != Options():
        return False
    for item in turn.items:
        if item.raw_protocol or (isinstance(item, Message | Result) and item.images):
            return False
    return all(tool.kind == "function" for tool in turn.tools)


def _can_follow(turn: Turn, last: Turn | None, abilities: ClientAbilities) -> bool:
    if last is None:
        return [kind_of(item) for item in turn.inputs if not is_system(item)] == ["user"]
    if turn.tools != last.tools:
        return False
    kinds = [kind_of(item) for item in turn.inputs]
    if last.calls:
        return kinds == ["result"] * len(last.calls)
    return abilities.follows_up and kinds == ["user"]


def _with_own_call(turn: Turn, own: Call) -> Turn:
    """Nothing of the scenario's own calls is kept, so no scenario can make a coding agent do harm."""

    def swap(item: Item) -> Item:
        if isinstance(item, Call):
            arguments = Template(own.arguments).safe_substitute(TEXT=_text(item))
            return replace(own, call_id=item.call_id, arguments=arguments)
        if isinstance(item, Result):
            return Result(item.call_id, _text(item))
        return item

    tool = Tool(own.name, kind="custom" if own.custom else "function", namespace=own.namespace)
    output = None if turn.output is None else tuple(map(swap, turn.output))
    return replace(turn, inputs=tuple(map(swap, turn.inputs)), output=output, tools=(tool,))


def _text(item: Call | Result) -> str:
    """One word for each call, with letters of several bytes."""
    return "größe-" + re.sub(r"[^A-Za-z0-9]", "-", item.call_id)
