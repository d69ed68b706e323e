"""The form of a reply. This needs nothing but the exchange, so it holds for runs and recordings alike."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from turnproof.conversation import Call, Item, Message, Reply, Request, Tool
from turnproof.jsonio import Json, JsonError, as_text, clip, objects, parse, quote
from turnproof.judge.carrying import changes
from turnproof.judge.checks.base import check
from turnproof.judge.context import TurnContext
from turnproof.protocols.base import Breach, Protocol, Reading
from turnproof.protocols.excerpts import clip_around, quote_both
from turnproof.protocols.shapes import argument_problem
from turnproof.protocols.without_ids import on_the_wire
from turnproof.transcript.offers import hands_on
from turnproof.transcript.turns import Attempt
from turnproof.wire import Party

# The rules that reading a reply can find broken.
READING_RULES = (
    *("wire.not-json", "wire.not-utf8", "wire.shape", "wire.field-missing", "wire.wrong-mode", "wire.content-type"),
    *("wire.connection-broken", "wire.deadline", "wire.too-large", "error.shape", "stop.inconsistent"),
    *("stream.no-start", "stream.no-end", "stream.not-opened", "stream.not-closed", "stream.out-of-order"),
    *("stream.index-wrong", "stream.no-done-event", "stream.no-deltas", "stream.delta-mismatch", "stream.sequence"),
    *("stream.final-mismatch", "stream.item-changed", "stream.call-id-changed", "stream.item-id-changed"),
    *("stream.response-id-changed", "stream.no-event-name", "stream.event-name-wrong", "stream.no-failed-event"),
    *("stream.unterminated", "stream.stray-line", "stream.no-done-marker", "stream.finish-repeated"),
    *(
        "stream.no-role",
        "stream.finish-early",
        "stream.event-lost",
        "stream.event-misplaced",
        "stream.call-field-repeated",
        "stream.blocks-overlap",
        "stream.done-reordered",
        "stream.no-text-deltas",
        "stream.frame-damaged",
        "id.item-repeated",
        "id.too-long",
        "usage.inconsistent",
    ),
)
_TWO_OBJECTS = re.compile(r"\}\s*\{")


@check(
    *READING_RULES,
    *("call.arguments-not-json", "call.arguments-schema", "id.call-repeated", "usage.missing"),
    *("reply.blank-item", "state.parent-not-echoed"),
)
def reply_form(context: TurnContext) -> Iterator[Breach]:
    turn = context.turn
    # A client may give the calls that it resends other ids, so those that the server gave count too.
    given = () if turn.request.continues else [call for earlier in turn.ancestors() for call in earlier.reply.calls]
    for attempt in (*turn.discarded, turn.attempt):
        # Steering may have narrowed a schema, and that is never held against a server.
        request = replace(attempt.request, tools=turn.plan.tools) if turn.plan.tools else attempt.request
        writer = _writer_of_arguments(context, attempt)
        yield from exchange_breaches(turn.protocol, request, attempt.reading, (*turn.kept, *given), writer)


@check("reply.setting-misreported", needs=["script"], when=["answered"])
def settings_in_reply(context: TurnContext) -> Iterator[Breach]:
    turn = context.turn
    sent, document = turn.attempt.hop.body, turn.attempt.reading.document
    for name in turn.protocol.echoes if context.asks_for_reply else ():
        asked, told = (_setting(name, body.get(name)) for body in (sent, document))
        lists_own_tools = (
            name == "tools" and turn.plan.servers and told and not any(hands_on(v.shown) for v in context.views)
        )
        if changes({name: asked}, {name: told}) and not lists_own_tools:
            was, became = quote_both(asked, told, 200)
            lines = (f"request  {was}", f"reply    {became}")
            yield Breach(
                "reply.setting-misreported",
                f"The reply does not have the request's `{name}`.",
                lines,
                "settings",
                instance=name,
            )


def _setting(name: str, value: Json) -> Json:
    """Of tools, only the names count, since OpenAI fills in their defaults."""
    if name != "tools":
        return value
    return sorted(as_text(tool.get("name")) or as_text(tool.get("type")).partition("_")[0] for tool in objects(value))


def _writer_of_arguments(context: TurnContext, attempt: Attempt) -> Party:
    """Who is at fault for arguments that are whole and yet no JSON, unless the server promised to enforce a schema."""
    return "model" if attempt.control == "steered" else "server"


def exchange_breaches(
    protocol: Protocol, request: Request, reading: Reading, earlier: Iterable[Item] = (), writer: Party = "server"
) -> Iterator[Breach]:
    """`earlier` is the history before the request's own items."""
    reply = reading.reply
    yield from reading.breaches
    if not reply.finished or request.compact or not request.generate:
        return
    yield from _arguments(reply, request.tools, writer)
    yield from _repeated_ids(reply, [*earlier, *request.items])
    if request.wants_usage and reply.stop != "other" and not (reply.usage and reply.usage.total):
        yield Breach("usage.missing", f"The reply reports {'zero tokens' if reply.usage else 'no usage'}.")
    if len(reply.items) > 1 and "item-order" in protocol.features:
        for blank in (item for item in reply.items if isinstance(item, Message) and item.text.isspace()):
            yield Breach("reply.blank-item", f"The reply has a message of only {quote(blank.text)}.")
    if request.parent and "parent-echo" in protocol.features and reply.parent != request.parent.id:
        was, became = quote_both(request.parent.id, reply.parent)
        lines = (f"sent    {was}", f"echoed  {became}")
        yield Breach("state.parent-not-echoed", "The response does not name the client's parent.", lines)


def _arguments(reply: Reply, tools: Sequence[Tool], writer: Party) -> Iterator[Breach]:
    whole = reply.calls[:-1] if reply.stop in ("limit", "other") else reply.calls
    schemas = {tool.name: tool.parameters for tool in tools if tool.strict and tool.parameters}
    for number, call in enumerate(whole, 1):
        if call.custom:
            continue
        subject = f"The arguments of call {number}, to `{call.name}` (id {quote(call.call_id)}),"
        shown = (clip(call.arguments, 300) or "(the empty string)",)
        try:
            arguments = parse(call.arguments)
        except JsonError as error:
            party = writer if call.name not in schemas and _is_one_whole_object(call.arguments) else "server"
            shown = (clip_around(call.arguments, error.place, 300) or "(the empty string)",)
            field = "cut" if call.arguments.count("{") > call.arguments.count("}") else ""
            yield Breach(
                "call.arguments-not-json", f"{subject} are not JSON: {error}.", shown, party=party, field=field
            )
            continue
        if not isinstance(arguments, dict):
            yield Breach("call.arguments-not-json", f"{subject} are JSON, but not an object.", shown)
        elif call.name in schemas and (problem := argument_problem(schemas[call.name], arguments)):
            yield Breach("call.arguments-schema", f"{subject} do not fit the tool's schema: {problem}.", shown)


def _is_one_whole_object(text: str) -> bool:
    """Models miswrite what is inside the braces. Text that is cut short, empty or doubled is a server's doing."""
    text = text.strip()
    is_enclosed = text.startswith("{") and text.endswith("}") and text.count("{") == text.count("}")
    return is_enclosed and not _TWO_OBJECTS.search(text)


def _repeated_ids(reply: Reply, history: Iterable[Item]) -> Iterator[Breach]:
    if not reply.calls:
        return
    seen = {item.call_id: "an earlier turn" for item in history if isinstance(item, Call)}
    for call in reply.calls:
        if call.call_id in seen and on_the_wire(call.call_id):
            where = seen[call.call_id]
            message = f"The call to `{call.name}` has the id {quote(call.call_id)}, as a call of {where} does."
            yield Breach("id.call-repeated", message, subject=where)
        seen[call.call_id] = "the same reply"
