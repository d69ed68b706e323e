"""Calls that have no id on the wire, and whose results find them by name and order.

Neutral items pair by id. So such a call gets a stand-in, its number in the conversation, which is never written.

On Gemini and Ollama a call need not have an id. A result then answers the first open call with its tool's name, or the
first open call if it names no tool. So a gateway has to make up ids that differ, and to put the results in the order of
the calls (`history.result-mispaired`). Findings show such a call as `(no id: call 2)`. The mock gives ids on Ollama and
none on Gemini, and the deliveries `no-ids` and `with-ids` reverse that.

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
        count += isinstance(item, Call)
        lacks_id = isinstance(item, Call) and not item.call_id
        yield replace(item, call_id=f"{_STAND_IN}call {count})") if isinstance(item, Call) and lacks_id else item


def paired(items: Iterable[Item], tool_of: Callable[[Result], str]) -> Iterator[Item]:
    """A history in which each result has the id of the call that the model takes it to answer."""
    waiting: list[Call] = []
    answered: list[tuple[Result, Call]] = []
    for item in numbered(items):
        if isinstance(item, Call):
            waiting, answered = [*([] if answered else waiting), item], []
        elif isinstance(item, Result):
            tool = tool_of(item)
            again = (call for earlier, call in answered if (earlier.call_id, tool_of(earlier)) == (item.call_id, tool))
            call = _first_waiting(item, tool, waiting) or next(again, None)
            waiting = [each for each in waiting if each is not call]
            answered += [(item, call)] if call else []
            item = replace(item, call_id=call.call_id if call else f"{_STAND_IN}no call to {tool or 'any tool'})")
        yield item


def _first_waiting(result: Result, tool: str, waiting: Sequence[Call]) -> Call | None:
    named = [call for call in waiting if tool in ("", call.name)]
    by_id = [call for call in named if call.call_id == result.call_id]
    by_order = [call for call in named if not result.call_id or is_stand_in(call.call_id)]
    return next(iter(by_id + by_order), None)


def in_order_of_calls(items: Sequence[Item]) -> Iterator[tuple[Item, str]]:
    """The history as a client has to send it. With each result comes the name of its tool."""
    calls: dict[str, tuple[int, str]] = {}
    for are_results, run in groupby(enumerate(items), lambda pair: isinstance(pair[1], Result)):
        if are_results:
            results = [item for _, item in run if isinstance(item, Result)]
            known = [(calls.get(result.call_id, (len(items), "unknown")), result) for result in results]
            yield from ((result, name) for (_, name), result in sorted(known, key=lambda pair: pair[0]))
        else:
            for place, item in run:
                calls |= {item.call_id: (place, item.name)} if isinstance(item, Call) else {}
                yield item, ""
