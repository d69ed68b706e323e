"""What the mock model says in a turn, given the protocol and the request that it was asked with.

The mock and the judge both go by this, so the judge knows what was said without trusting any reader of replies.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace

from turnproof.conversation import Call, Item, Message, Reasoning, Reply, Request, Unknown
from turnproof.protocols.base import Protocol
from turnproof.protocols.tool_servers import ServedCall
from turnproof.scenario.model import Pass, ToolRun, Turn
from turnproof.transcript.offers import hands_on, has_vendors_tools
from turnproof.transcript.script import signature_for

PASS_HEADER = "x-turnproof-round"  # in the mock's reply: which pass of its turn it is, from 0
CALLER_HEADER = "x-turnproof-caller"  # there too: a digest of the credential that the mock was called with
# What the mock says to a server that asks again when the script has no more for this turn.
NOTHING_LEFT = Message("assistant", "That is done.")


def as_said(script: Reply, turn: Turn, protocol: Protocol, shown: Request, marker: str) -> Reply:
    """The scripted reply as it is said in this protocol, to this request."""
    reply = _with_own_items(script, turn, protocol, shown, marker)
    if "opening-thought" in protocol.features and not (reply.items and isinstance(reply.items[0], Reasoning)):
        thought = Reasoning("", signature_for(marker, turn.number, -1))
        return replace(reply, items=(thought, *reply.items))
    return reply


def _with_own_items(script: Reply, turn: Turn, protocol: Protocol, shown: Request, marker: str) -> Reply:
    """With the items and fields that only this protocol has, and without those of any other."""
    extra = turn.raw_reply.get(protocol.name, {})
    if not (extra or turn.servers or any(item.raw_protocol for item in script.items)):
        return script
    # A model gives the items of a vendor's tools only if it was offered those tools.
    raw_protocol = protocol.name if has_vendors_tools(turn, shown) else None
    items = list(_in_protocol(script.items, raw_protocol))
    if turn.servers and hands_on(shown):
        items = _with_served_calls(items, turn, protocol, marker)
    if not items and not turn.runs:
        items = [Message("assistant", "There is more to say.")]
    return replace(script, items=tuple(items), extra=extra)


def _in_protocol(items: Sequence[Item], protocol: str | None) -> Iterator[Item]:
    """An item that is spelt out for another protocol is said as a neutral item, or left out if there is none."""
    for item in items:
        if item.raw_protocol in (None, protocol):
            yield item
        elif not isinstance(item, Unknown) and item != Message("assistant", ""):
            yield replace(item, raw_protocol=None, raw=None, message=None, id=None)


def passes_of(turn: Turn, items: Sequence[Item]) -> list[Pass]:
    """The turn's passes, with `items` in place of the scenario's own. The last pass gets all that are left."""
    if not turn.passes:
        return [Pass(tuple(items))]
    *earlier, last = turn.passes
    passes = []
    start = 0
    for planned in earlier:
        end = start + len(planned.items)
        passes.append(replace(planned, items=tuple(items[start:end])))
        start = end
    return [*passes, replace(last, items=tuple(items[start:]))]


def _with_served_calls(items: list[Item], turn: Turn, protocol: Protocol, marker: str) -> list[Item]:
    """The whole turn in one reply, as a vendor gives it that has run the tools."""
    tool_servers, spellings = protocol.extensions.tool_servers, protocol.extensions.spellings
    if tool_servers is None or spellings is None:
        return items

    def as_items(entries: Sequence[dict[str, object]]) -> Iterator[Item]:
        for entry in entries:
            for item in spellings.output(entry):
                yield replace(item, raw_protocol=protocol.name)

    reply: list[Item] = []
    if turn.parent is None:  # the first reply lists the tools of each server
        for number, server in enumerate(turn.servers):
            reply += as_items(tool_servers.write_listing(server, f"{marker}_{turn.number}_{number}"))
    for one_pass in passes_of(turn, items):
        reply += [item for item in one_pass.items if not isinstance(item, Call)]
        for run in one_pass.runs:
            if run.due in ("now", "awaits-approval"):
                reply += as_items(tool_servers.write_call(served_call(run, marker)))
        reply += [item for item in one_pass.items if isinstance(item, Call)]
    return reply


def served_call(run: ToolRun, marker: str) -> ServedCall:
    """A run as its client should see it."""
    output = None if run.due == "awaits-approval" else run.output
    call_id = f"{marker}_{run.call.call_id.replace('.', '_')}"
    return ServedCall(run.server, run.call.name, run.call.arguments, output, run.error or run.fault == "reset", call_id)
