"""Composing the reply to one request from a turn script.

The scenario says what the model says. That is fitted to the request in three steps:

1. Each tool call takes the name and the form under which the request offers its tool.
2. Where the server runs tools itself, it asks the model several times in one turn. Each of those replies is a pass,
   and only the pass that is due is said.
3. The reply and its calls get fresh ids, and the signatures that the protocol's vendor would give.
"""

from __future__ import annotations

import base64
import json
from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile
from typing import NamedTuple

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
from turnproof.protocols.open_calls import with_async_flags
from turnproof.protocols.spelling import with_ids
from turnproof.scenario.model import Pass, ToolRun, Turn
from turnproof.transcript.offers import counterpart, is_same_call, runs_tools
from turnproof.transcript.speech import NOTHING_LEFT, as_said, passes_of


class Composed(NamedTuple):
    reply: Reply
    pass_number: int | None  # from 0; None unless the server runs tools


def compose(open_turn: OpenTurn, protocol: Protocol, request: Request) -> Composed:
    turn_script = open_turn.turn_script
    turn = turn_script.plan
    scripted = as_said(turn_script.script, turn, protocol, request, turn_script.marker)
    items = list(scripted.items)
    for index, item in enumerate(items):
        if isinstance(item, Call):
            items[index] = _as_offered(item, _declared_tool(item, turn), request)
    items = with_async_flags(items, request.offered)

    pass_number, stop = None, scripted.stop
    if runs_tools(turn, request):
        passes = passes_of(turn, items)
        pass_number = _due_pass(passes, request, open_turn.tool_runs)
        items = _items_of_pass(passes[pass_number], turn, request, open_turn.tool_runs)
        is_last_pass = pass_number == len(passes) - 1
        if not is_last_pass or stop in ("end", "calls"):  # a scripted cut or failure is left for the last pass
            has_calls = any(isinstance(item, Call) for item in items)
            stop = "calls" if has_calls else "end"

    if request.compact:
        items = _compacted(request, summary=scripted.text)
    elif request.generate:
        items = _with_ids_and_signatures(items, turn_script.delivery, protocol, request)
    else:
        items = []

    reply = replace(
        scripted,
        id=protocol.model_side.new_id("reply", request),
        items=protocol.model_side.name_items(items),
        stop=stop,
        usage=scripted.usage or _estimated_usage(request, items),
    )
    return Composed(reply, pass_number)


# Step 1: the tools as the request offers them.


def _declared_tool(call: Call, turn: Turn) -> Tool:
    """The scenario's tool for a call. A scenario may also have the model call a tool that nobody declared."""
    for tool in offered(turn.tools, turn.inputs):
        if tool.name == call.name and tool.namespace == call.namespace:
            return tool
    return Tool(call.name, namespace=call.namespace)


def _as_offered(call: Call, declared: Tool, request: Request, server: str = "") -> Call:
    """A gateway may offer a tool under another name, and a custom tool as a function with one text parameter."""
    tool = counterpart(declared, request.offered, home=server)
    if tool is None and not server and not declared.namespace:  # a real client may have put it in a namespace
        tool = next((each for each in request.offered if each.name == call.name), None)

    fitted = call
    if tool:
        fitted = replace(fitted, name=tool.name, namespace=tool.namespace)
    is_offered_as_custom = tool is not None and tool.kind == "custom"
    if call.custom and not is_offered_as_custom:
        arguments = jsonio.write({_text_parameter(tool): call.arguments})
        fitted = replace(fitted, arguments=arguments, custom=False)

    if fitted == call:
        return call
    return replace(fitted, raw_protocol=None, raw=None, message=None)  # the scenario's wire form does not fit it


def _text_parameter(tool: Tool | None) -> str:
    """The parameter of a function that takes a custom tool's text: its first, or else `input`."""
    if tool is None or not tool.parameters:
        return "input"
    return next(iter(as_object(tool.parameters.get("properties"))), "input")


# Step 2: the pass that is due.


def _due_pass(passes: Sequence[Pass], request: Request, tool_runs: Sequence[ToolRun]) -> int:
    """The pass after the last one that is over. Requests are not counted, so a retry gets the same pass again."""
    due = 0
    for number, each in enumerate(passes[:-1]):
        for run in each.runs:
            if run in tool_runs or run.due == "denied" or _was_called_in_this_turn(run.call, request):
                due = number + 1
    return due


def _was_called_in_this_turn(call: Call, request: Request) -> bool:
    """Whether the request's history has the call after its last user message."""
    for item in reversed(request.items):
        if kind_of(item) == "user":
            break
        if isinstance(item, Call) and is_same_call(call, item.name, item.arguments):
            return True
    return False


def _items_of_pass(due: Pass, turn: Turn, request: Request, tool_runs: Sequence[ToolRun]) -> list[Item]:
    """The pass's own items, with the calls to tool servers put in before the first call to a tool of the client."""
    items = list(takewhile(lambda item: not isinstance(item, Call), due.items))
    from_first_call = due.items[len(items) :]
    for run in due.runs:
        if run not in tool_runs:
            items.append(_as_offered(run.call, _served_tool(run, turn), request, run.server))
    for item in from_first_call:
        # A server that answers the client's call itself would otherwise get that call again without end.
        is_answered = tool_runs and isinstance(item, Call) and _was_called_in_this_turn(item, request)
        if not is_answered:
            items.append(item)
    return items or [NOTHING_LEFT]


def _served_tool(run: ToolRun, turn: Turn) -> Tool:
    server = next(server for server in turn.servers if server.label == run.server)
    return next(tool for tool in server.tools if tool.name == run.call.name)


# Step 3: ids and signatures.


def _with_ids_and_signatures(
    scripted: Sequence[Item], delivery: Delivery, protocol: Protocol, request: Request
) -> list[Item]:
    calls = [item for item in scripted if isinstance(item, Call)]
    new_ids = {}  # by the call's id in the scenario
    for index, call in enumerate(calls):
        new_ids[call.call_id] = _new_call_id(index, delivery, protocol, request)

    items: list[Item] = []
    # `with_ids` sees to the items that the scenario spells out in the protocol's own form.
    for item in with_ids(scripted, lambda old_id: new_ids.get(old_id, old_id)):
        if isinstance(item, Call) and not item.raw_protocol:
            signature = ""
            if protocol.extensions.call_signatures and item.call_id == calls[0].call_id:
                signature = protocol.extensions.call_signatures.new()
            arguments = _delivered_arguments(item, delivery)
            item = replace(item, call_id=new_ids[item.call_id], arguments=arguments, signature=signature)
        elif isinstance(item, Reasoning) and "signed-reasoning" in protocol.features and not item.signature:
            item = replace(item, signature=fresh_id(""))  # such a vendor signs all reasoning
        items.append(item)
    return items


def _new_call_id(index: int, delivery: Delivery, protocol: Protocol, request: Request) -> str:
    if request.flavour == "mistral" or delivery.call_ids == "nine":  # Mistral refuses any other id
        return nine_character_id()
    if delivery.call_ids == "repeated" and protocol.may_repeat_ids:
        return f"call_{index}"
    ids_are_optional = "unknown-call" in protocol.validation.overlooks
    if ids_are_optional and delivery.call_ids == "given":
        return nine_character_id()
    if ids_are_optional and delivery.call_ids == "absent":
        return ""
    return protocol.model_side.new_id("call", request)


def _delivered_arguments(call: Call, delivery: Delivery) -> str:
    if call.custom or not delivery.spaced_arguments:
        return call.arguments
    arguments = jsonio.parse_or_none(call.arguments)
    return call.arguments if arguments is None else json.dumps(arguments, indent=2)


# The rest of the reply.


def _compacted(request: Request, summary: str) -> list[Item]:
    """A history as OpenAI compacts it: the user messages, and then one opaque item for all else."""
    user_messages = [item for item in request.items if isinstance(item, Message) and item.role == "user"]
    opaque = {"type": "compaction", "encrypted_content": base64.b64encode(summary.encode()).decode()}
    return [*user_messages, Unknown("compaction", raw=opaque)]


def _estimated_usage(request: Request, output: Sequence[Item]) -> Usage:
    instructions = len(request.instructions or "") // 4
    return Usage(input=instructions + _estimated_tokens(request.items), output=_estimated_tokens(output))


def _estimated_tokens(items: Sequence[Item]) -> int:
    return sum(4 + len(words_of(item)) // 4 for item in items)
