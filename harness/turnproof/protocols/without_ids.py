"""Calls that have no id on the wire, and whose results find them by name and order.

Neutral items pair by id. So such a call gets a stand-in, its number in the conversation, which is never written.

On Gemini and Ollama a call need not have an id. A result then answers the first open call with its tool's name, or the
first open call if it names no tool. So a gateway has to make up ids that differ, and to put the results in the order of
the calls (`history.result-mispaired`). Findings show such a call as `(no id: call 2)`. The mock gives ids on Ollama and
as Gemini 3.1 or later. The deliveries `no-ids` and `with-ids` set that aside.

Both give a call whole, with its arguments as an object, and end a turn of calls with their usual stop reason. The mock
leaves out a call that the token limit has cut. A scenario with a flaw that the vendor overlooks has no case on its
protocol, and behind a gateway such a flaw is left to the model.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from turnproof.conversation import Call, Item, Request, Result

_STAND_IN = "(no id: "


def is_stand_in(call_id: str) -> bool:
    return call_id.startswith(_STAND_IN)


def on_the_wire(call_id: str) -> str | None:
    return None if is_stand_in(call_id) else call_id or None


def numbered(items: Iterable[Item], after: Request | None = None) -> Iterator[Item]:
    """The items, with a stand-in for each id that a call lacks. A reply counts on from its request."""
    count = sum(isinstance(item, Call) for item in after.items) if after else 0
    for item in items:
        if isinstance(item, Call):
            count += 1
            if not item.call_id:
                item = replace(item, call_id=f"{_STAND_IN}call {count})")
        yield item


def paired(items: Iterable[Item], tool_of: Callable[[Result], str]) -> Iterator[Item]:
    """A history in which each result has the id of the call that the model takes it to answer."""
    waiting: list[Call] = []
    answered: dict[tuple[str, str], Call] = {}  # by a result's id and tool, so that a repeated result finds its call
    by_id: dict[str, Call] = {}  # all calls so far, so that a late result finds its call
    for item in numbered(items):
        if isinstance(item, Call):
            by_id[item.call_id] = item
            if answered:  # this call begins the model's next reply
                waiting, answered = [], {}
            waiting.append(item)
        elif isinstance(item, Result):
            tool = tool_of(item)
            call = _first_waiting(item, tool, waiting) or answered.get((item.call_id, tool))
            if call:
                waiting = [each for each in waiting if each is not call]
                answered.setdefault((item.call_id, tool), call)
                item = replace(item, call_id=call.call_id)
            elif item.call_id not in by_id or tool not in ("", by_id[item.call_id].name):
                item = replace(item, call_id=f"{_STAND_IN}no call to {tool or 'any tool'})")
        yield item


def _first_waiting(result: Result, tool: str, waiting: Sequence[Call]) -> Call | None:
    named = [call for call in waiting if tool in ("", call.name)]
    by_id = [call for call in named if call.call_id == result.call_id]
    by_order = [call for call in named if not result.call_id or is_stand_in(call.call_id)]
    return next(iter(by_id + by_order), None)


def in_order_of_calls(items: Sequence[Item]) -> Iterator[tuple[Item, str]]:
    """The history with each run of results in the order of their calls. With each result comes its tool's name."""
    position: dict[str, int] = {}  # of each call so far, by its id
    tool_name: dict[str, str] = {}
    for are_results, run in groupby(enumerate(items), lambda pair: isinstance(pair[1], Result)):
        if are_results:
            results = [item for _, item in run if isinstance(item, Result)]
            results.sort(key=lambda result: position.get(result.call_id, len(items)))
            for result in results:
                yield result, tool_name.get(result.call_id, "unknown")
            continue
        for index, item in run:
            if isinstance(item, Call):
                position[item.call_id] = index
                tool_name[item.call_id] = item.name
            yield item, ""
