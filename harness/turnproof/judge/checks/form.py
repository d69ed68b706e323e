"""The form of a reply. This needs nothing but the exchange, so it holds for runs and recordings alike."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from turnproof.conversation import Call, Item, Message, Reply, Request, Tool
from turnproof.jsonio import Json, JsonError, as_text, clip, objects, parse, quote
from turnproof.judge.carrying import changes
from turnproof.judge.catalogue import rules, rules_of_readers
from turnproof.judge.checks.base import check
from turnproof.judge.context import TurnContext
from turnproof.protocols.base import Breach, Protocol, Reading
from turnproof.protocols.excerpts import clip_around, quote_both
from turnproof.protocols.shapes import argument_problem
from turnproof.protocols.without_ids import on_the_wire
from turnproof.transcript.offers import hands_on
from turnproof.wire import Party

_TWO_OBJECTS = re.compile(r"\}\s*\{")
_EMPTY = "(the empty string)"


@check(
    *rules_of_readers(),
    "call.arguments-not-json",
    "call.arguments-schema",
    "id.call-repeated",
    "usage.missing",
    "state.parent-not-echoed",
)
def reply_form(context: TurnContext) -> Iterator[Breach]:
    turn = context.turn
    earlier = list(turn.kept)
    if not turn.request.continues:
        # A client may give the calls that it resends other ids, so those that the server gave count too.
        for ancestor in turn.ancestors():
            earlier += ancestor.reply.calls
    for attempt in (*turn.discarded, turn.attempt):
        request = attempt.request
        if turn.plan.tools:
            # Steering may have narrowed a schema, and that is never held against a server.
            request = replace(request, tools=turn.plan.tools)
        author: Party = "model" if attempt.control == "steered" else "server"
        yield from exchange_breaches(turn.protocol, request, attempt.reading, earlier, author)
    if turn.attempt.control == "captured":
        yield from _faults_of_real_model(context)


def _faults_of_real_model(context: TurnContext) -> Iterator[Breach]:
    """A gateway is excused for passing these on, and whoever made the capture still has to learn of them."""
    asked = context.last_model_request
    if asked is None or not asked.exchange.ok or asked.exchange.ending == "left":
        return
    for breach in exchange_breaches(asked.protocol, asked.hop.request, asked.hop.reading):
        if rules()[breach.rule].level == "must":
            yield replace(breach, party="model")


def exchange_breaches(
    protocol: Protocol, request: Request, reading: Reading, earlier: Iterable[Item] = (), author: Party = "server"
) -> Iterator[Breach]:
    """All that is wrong with the form of one reply.

    `earlier` is the history before the request's own items. `author` is at fault for miswritten arguments: the model
    if it chose its own words, and the server if the model's words were scripted.
    """
    reply = reading.reply
    yield from reading.breaches
    if reply.finished and request.compact and not reply.usage:
        yield Breach("usage.missing", "The compaction reports no usage.")
    if not reply.finished or request.compact or not request.generate:
        return
    yield from _check_arguments(reply, request.tools, author)
    yield from _repeated_ids(reply, [*earlier, *request.items])
    yield from _check_usage(reply, request)
    if "parent-echo" in protocol.features:
        yield from _check_parent(reply, request)


def _check_arguments(reply: Reply, tools: Sequence[Tool], author: Party) -> Iterator[Breach]:
    whole_calls = reply.calls[:-1] if reply.stop in ("limit", "other") else reply.calls
    strict_schemas = {tool.name: tool.parameters for tool in tools if tool.strict and tool.parameters}
    for number, call in enumerate(whole_calls, 1):
        if call.custom:
            continue
        whose = f"The arguments of call {number}, to `{call.name}` (id {quote(call.call_id)}),"
        schema = strict_schemas.get(call.name)
        try:
            arguments = parse(call.arguments)
        except JsonError as error:
            # With a strict tool, the server has promised to keep the model to the schema.
            is_miswritten = not schema and _is_one_whole_object(call.arguments)
            yield _not_json(call.arguments, error, whose, party=author if is_miswritten else "server")
            continue
        lines = (clip(call.arguments, 300) or _EMPTY,)
        if not isinstance(arguments, dict):
            yield Breach("call.arguments-not-json", f"{whose} are JSON, but not an object.", lines)
        elif schema and (problem := argument_problem(schema, arguments)):
            yield Breach("call.arguments-schema", f"{whose} do not fit the tool's schema: {problem}.", lines)


def _is_one_whole_object(text: str) -> bool:
    """Models miswrite what is inside the braces. Text that is cut short, empty or doubled is a server's doing."""
    text = text.strip()
    is_enclosed = text.startswith("{") and text.endswith("}") and text.count("{") == text.count("}")
    return is_enclosed and not _TWO_OBJECTS.search(text)


def _not_json(arguments: str, error: JsonError, whose: str, *, party: Party) -> Breach:
    lines = (clip_around(arguments, error.place, 300) or _EMPTY,)
    field = "cut" if arguments.count("{") > arguments.count("}") else ""
    return Breach("call.arguments-not-json", f"{whose} are not JSON: {error}.", lines, party=party, field=field)


def _repeated_ids(reply: Reply, history: Iterable[Item]) -> Iterator[Breach]:
    if not reply.calls:
        return
    used_in = {item.call_id: "an earlier turn" for item in history if isinstance(item, Call)}
    for call in reply.calls:
        if call.call_id in used_in and on_the_wire(call.call_id):
            where = used_in[call.call_id]
            message = f"The call to `{call.name}` has the id {quote(call.call_id)}, as a call of {where} does."
            yield Breach("id.call-repeated", message, subject=where)
        used_in[call.call_id] = "the same reply"


def _check_usage(reply: Reply, request: Request) -> Iterator[Breach]:
    if not request.wants_usage or reply.stop == "other":
        return
    if not reply.usage:
        yield Breach("usage.missing", "The reply reports no usage.")
    elif not reply.usage.total:
        yield Breach("usage.missing", "The reply reports zero tokens.")


@check("reply.blank-item", when=["answered"])
def blank_messages(context: TurnContext) -> Iterator[Breach]:
    """A blank text that the model itself gave is rightly handed on."""
    reply, said = context.turn.reply, context.turn.said
    if "item-order" not in context.turn.protocol.features or not context.asks_for_reply:
        return
    if len(reply.items) < 2 or (said and said.text.isspace()):
        return
    for item in reply.items:
        if isinstance(item, Message) and item.text.isspace():
            yield Breach("reply.blank-item", f"The reply has a message of only {quote(item.text)}.")


def _check_parent(reply: Reply, request: Request) -> Iterator[Breach]:
    if request.parent and reply.parent != request.parent.id:
        sent, echoed = quote_both(request.parent.id, reply.parent)
        lines = (f"sent    {sent}", f"echoed  {echoed}")
        yield Breach("state.parent-not-echoed", "The response does not name the client's parent.", lines)


@check("reply.setting-misreported", needs=["script"], when=["answered"])
def settings_in_reply(context: TurnContext) -> Iterator[Breach]:
    """In some protocols, a reply repeats settings of its request."""
    if not context.asks_for_reply:
        return
    attempt = context.turn.attempt
    for name in context.turn.protocol.field_names.echoed:
        sent, echoed = attempt.hop.body.get(name), attempt.reading.document.get(name)
        if name == "tools":
            # Only the names count, since OpenAI fills in each tool's defaults.
            sent, echoed = _tool_names(sent), _tool_names(echoed)
            if echoed and _runs_tools_itself(context):
                continue  # the server may list the MCP server's tools in place of the MCP server
        if changes({name: sent}, {name: echoed}):
            in_request, in_reply = quote_both(sent, echoed, 200)
            message = f"The reply does not have the request's `{name}`."
            lines = (f"request  {in_request}", f"reply    {in_reply}")
            yield Breach("reply.setting-misreported", message, lines, "settings", instance=name)


def _tool_names(tools: Json) -> list[str]:
    """A built-in tool has no name, so the first word of its type stands for one."""
    names = []
    for tool in objects(tools):
        first_word, _, _ = as_text(tool.get("type")).partition("_")
        names.append(as_text(tool.get("name")) or first_word)
    return sorted(names)


def _runs_tools_itself(context: TurnContext) -> bool:
    return bool(context.turn.plan.servers) and not any(hands_on(view.shown) for view in context.views)
