"""Calls that stay open while the conversation goes on.

On Responses, a tool that is declared `async` gets calls with that flag, and their results may come any number of turns
later. On Messages, a result with the status `running` keeps its call open for further results.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from turnproof.conversation import Call, Item, Result, Tool
from turnproof.jsonio import as_text


def is_async(tool: Tool) -> bool:
    return (tool.raw or {}).get("async") is True


def with_async_flags(items: Iterable[Item], tools: Iterable[Tool]) -> list[Item]:
    """The items, with each call to an async tool flagged. OpenAI is not known to mind a call that has lost its flag."""
    names = {tool.name for tool in tools if is_async(tool)}
    return [replace(item, is_async=True) if isinstance(item, Call) and item.name in names else item for item in items]


def without_their_flag(calls: Iterable[Call], tools: Iterable[Tool]) -> list[Call]:
    """The calls to async tools that came as ordinary ones. A client owes their results at once."""
    names = {tool.name for tool in tools if is_async(tool)}
    return [call for call in calls if call.name in names and not call.is_async]


def keeps_call_open(item: Item) -> bool:
    if isinstance(item, Result):
        return (item.raw or {}).get("status") == "running"
    return isinstance(item, Call) and item.is_async


def lacks_wait_tool(items: Iterable[Item], tools: Iterable[Tool]) -> bool:
    """Anthropic takes a `running` result only from a request that offers its `wait` tool."""
    has_running_result = any(isinstance(item, Result) and keeps_call_open(item) for item in items)
    return has_running_result and not any(as_text((tool.raw or {}).get("type")).startswith("wait_") for tool in tools)


def results_of_open_calls(items: Sequence[Item]) -> Iterator[Result]:
    """Each result for a call that an earlier item has left open."""
    open_ids: set[str] = set()
    for item in items:
        if isinstance(item, Result) and item.call_id in open_ids:
            open_ids.remove(item.call_id)
            yield item
        if isinstance(item, Call | Result) and keeps_call_open(item):
            open_ids.add(item.call_id)
