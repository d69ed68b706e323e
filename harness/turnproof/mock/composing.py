"""From a turn script to the reply for one request: the pass that is due, in the tools' names, with fresh ids."""

from __future__ import annotations

import base64
import json
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import takewhile

from turnproof import jsonio
from turnproof.conversation import (
    Call,
    Item,
    Message,
    Reasoning,
    Reply,
    Request,
    Tool,
    Unknown,
    Usage,
    kind_of,
    offered,
    words_of,
)
from turnproof.jsonio import as_object
from turnproof.mock.open_turns import OpenTurn
from turnproof.protocols.base import Protocol
from turnproof.protocols.common import fresh_id, nine_character_id
from turnproof.protocols.delivery import Delivery
from turnproof.protocols.spelling import with_ids
from turnproof.scenario.model import Pass, Run, Turn
from turnproof.transcript.offers import counterpart, is_same_call, runs_tools
from turnproof.transcript.speech import NOTHING_LEFT, as_said, passes_of


def compose(open_turn: OpenTurn, protocol: Protocol, request: Request) -> tuple[Reply, int | None]:
    """The reply, with ids that no earlier one had. Where the server runs tools, also the number of its pass."""
    turn_script = open_turn.turn_script
    plan, number = turn_script.plan, None
    script = as_said(turn_script.script, plan, protocol, request, turn_script.marker)
    said = [
        _as_offered(item, _declared(item, plan), request) if isinstance(item, Call) else item for item in script.items
    ]
    if runs_tools(plan, request):
        passes = passes_of(plan, said)
        number = _due_pass(passes, request, open_turn.ran)
        said = list(_with_runs(passes[number], plan, request, open_turn.ran))
        if number < len(passes) - 1 or script.stop in ("end", "calls"):
            script = replace(script, stop="calls" if Reply(items=tuple(said)).calls else "end")
    items = _finished(said, turn_script.delivery, protocol, request)
    if request.compact:
        summary = {"type": "compaction", "encrypted_content": base64.b64encode(script.text.encode()).decode()}
        items = [item for item in request.items if isinstance(item, Message) and item.role == "user"]
        items.append(Unknown("compaction", raw=summary))
    elif not request.generate:
        items = []
    usage = script.usage or Usage(_tokens(request.items) + len(request.instructions or "") // 4, _tokens(items))
    return replace(script, id=protocol.new_id("reply", request), items=protocol.name_items(items), usage=usage), number


def _due_pass(passes: Sequence[Pass], request: Request, ran: Sequence[Run]) -> int:
    """The one after the last whose calls were run, or are in the history. So a retry gets the same pass again."""

    def is_over(run: Run) -> bool:
        return run in ran or run.due == "denied" or _was_just_made(run.call, request)

    return max((number + 1 for number, each in enumerate(passes[:-1]) if any(map(is_over, each.runs))), default=0)


def _was_just_made(call: Call, request: Request) -> bool:
    latest = takewhile(lambda item: kind_of(item) != "user", reversed(request.items))
    shown = (item for item in latest if isinstance(item, Call))
    return any(is_same_call(call, each.name, each.arguments) for each in shown)


def _with_runs(due: Pass, plan: Turn, request: Request, ran: Sequence[Run]) -> Iterator[Item]:
    tools = {(server.label, tool.name): tool for server in plan.servers for tool in server.tools}
    items = list(takewhile(lambda item: not isinstance(item, Call), due.items))
    # A server that answers the client's call itself would otherwise get that call again without end.
    rest = [i for i in due.items[len(items) :] if not (ran and isinstance(i, Call) and _was_just_made(i, request))]
    items += (_as_offered(r.call, tools[r.server, r.call.name], request, r.server) for r in due.runs if r not in ran)
    yield from [*items, *rest] or [NOTHING_LEFT]


def _declared(call: Call, plan: Turn) -> Tool:
    named = (
        tool for tool in offered(plan.tools, plan.inputs) if (tool.name, tool.namespace) == (call.name, call.namespace)
    )
    return next(named, Tool(call.name, namespace=call.namespace))


def _as_offered(call: Call, declared: Tool, request: Request, server: str = "") -> Call:
    """A gateway may offer a tool under another name, and a custom one as a function with one text parameter."""
    tool = counterpart(declared, request.offered, home=server)
    if tool is None and not (server or declared.namespace):  # a real client may have it in a namespace
        tool = next((each for each in request.offered if each.name == call.name), None)
    made = replace(call, name=tool.name, namespace=tool.namespace) if tool else call
    if call.custom and not (tool and tool.kind == "custom"):
        parameter = next(iter(as_object(((tool and tool.parameters) or {}).get("properties"))), "input")
        made = replace(made, arguments=jsonio.write({parameter: call.arguments}), custom=False)
    return call if made == call else replace(made, spelt_in=None, raw=None, message=None)


def _finished(said: Sequence[Item], delivery: Delivery, protocol: Protocol, request: Request) -> list[Item]:
    calls = [item for item in said if isinstance(item, Call)]
    ids = {call.call_id: _call_id(delivery, made, protocol, request) for made, call in enumerate(calls)}
    items: list[Item] = []
    for item in with_ids(said, lambda given: ids.get(given, given)):
        if isinstance(item, Call) and not item.spelt_in:
            signs = protocol.call_signatures if item.call_id == calls[0].call_id else None
            signature = signs.new() if signs else ""
            item = replace(item, call_id=ids[item.call_id], arguments=_laid_out(item, delivery), signature=signature)
        elif isinstance(item, Reasoning) and "signed-reasoning" in protocol.features and not item.signature:
            item = replace(item, signature=fresh_id(""))  # such a vendor signs all of it
        items.append(item)
    return items


def _laid_out(call: Call, delivery: Delivery) -> str:
    arguments = jsonio.parse_or_none(call.arguments) if delivery.spaced_arguments and not call.custom else None
    return call.arguments if arguments is None else json.dumps(arguments, indent=2)


def _call_id(delivery: Delivery, made: int, protocol: Protocol, request: Request) -> str:
    if request.flavour == "mistral":  # it would refuse any other id
        return nine_character_id()
    if delivery.call_ids == "repeated" and protocol.may_repeat_ids:
        return f"call_{made}"
    if delivery.call_ids in ("absent", "given") and "unknown-call" in protocol.overlooks:  # ids are optional there
        return nine_character_id() if delivery.call_ids == "given" else ""
    return nine_character_id() if delivery.call_ids == "nine" else protocol.new_id("call", request)


def _tokens(items: Sequence[Item]) -> int:
    return sum(4 + len(words_of(item)) // 4 for item in items)
