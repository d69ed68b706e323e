"""What the mock model says in a turn, given the protocol and the request that it was asked with.

The mock and the judge both go by this, so the judge knows what was said without trusting any reader of replies.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace

from turnproof.conversation import Call, Item, Message, Reply, Request, Unknown
from turnproof.protocols.base import Protocol
from turnproof.protocols.tool_servers import ServedCall
from turnproof.scenario.model import Pass, Run, Turn
from turnproof.transcript.offers import hands_on, has_vendors_tools

PASS_HEADER = "x-turnproof-round"  # in the mock's reply: which pass of its turn it is, from 0
CALLER_HEADER = "x-turnproof-caller"  # there too: a digest of the credential that the mock was called with
# What the mock says to a server that asks again when the script has no more for this turn.
NOTHING_LEFT = Message("assistant", "That is done.")


def as_said(script: Reply, turn: Turn, protocol: Protocol, shown: Request, marker: str) -> Reply:
    """What is spelt for another protocol is said as neutral items, or left out if it has none."""
    extra = turn.raw_reply.get(protocol.name, {})
    if not (extra or turn.servers or any(item.spelt_in for item in script.items)):
        return script
    items = list(_in_protocol(script.items, protocol.name if has_vendors_tools(turn, shown) else None))
    if turn.servers and hands_on(shown):
        items = list(_with_served_calls(items, turn, protocol, marker))
    is_silent = not items and not turn.runs
    return replace(
        script, items=(Message("assistant", "There is more to say."),) if is_silent else tuple(items), extra=extra
    )


def _in_protocol(items: Sequence[Item], protocol: str | None) -> Iterator[Item]:
    for item in items:
        if item.spelt_in in (None, protocol):
            yield item
        elif not isinstance(item, Unknown) and item != Message("assistant", ""):
            yield replace(item, spelt_in=None, raw=None, message=None, id=None)


def passes_of(turn: Turn, items: Sequence[Item]) -> list[Pass]:
    """The turn's passes, with `items` in place of the scenario's own."""
    passes, start = [], 0
    for each in turn.passes:
        end = len(items) if each is turn.passes[-1] else start + len(each.items)
        passes.append(replace(each, items=tuple(items[start:end])))
        start = end
    return passes or [Pass(tuple(items))]


def _with_served_calls(items: Sequence[Item], turn: Turn, protocol: Protocol, marker: str) -> Iterator[Item]:
    """The whole turn in one reply, as a vendor gives it that has run the tools."""
    forms, spellings = protocol.tool_servers, protocol.spellings
    if forms is None or spellings is None:
        yield from items
        return

    def spelt(entries: Sequence[dict[str, object]]) -> Iterator[Item]:
        return (replace(item, spelt_in=protocol.name) for entry in entries for item in spellings.output(entry))

    for number, server in enumerate(turn.servers if turn.parent is None else ()):
        yield from spelt(forms.write_listing(server, f"{marker}_{turn.number}_{number}"))
    for each in passes_of(turn, items):
        yield from (item for item in each.items if not isinstance(item, Call))
        for run in (run for run in each.runs if run.due in ("now", "awaits-approval")):
            yield from spelt(forms.write_call(served_call(run, marker)))
        yield from (item for item in each.items if isinstance(item, Call))


def served_call(run: Run, marker: str) -> ServedCall:
    """A run as its client should see it."""
    output = None if run.due == "awaits-approval" else run.output
    call_id = f"{marker}_{run.call.call_id.replace('.', '_')}"
    return ServedCall(run.server, run.call.name, run.call.arguments, output, run.error or run.fault == "reset", call_id)
