"""The rules that need nothing but one request and its reply. They hold for live runs and recordings alike."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from turnproof.conversation import Call, Item, Message, Reply, Request, Tool
from turnproof.jsonio import JsonError, clip, parse, quote
from turnproof.protocols.base import Breach, Protocol, Reading
from turnproof.protocols.shapes import argument_problem


def exchange_breaches(
    protocol: Protocol, request: Request, reading: Reading, earlier: Iterable[Item] = ()
) -> list[Breach]:
    """`earlier` is the history that the server held for a chained request."""
    breaches, reply = list(reading.breaches), reading.reply
    if not reply.finished or request.compact or not request.generate:
        return breaches
    misshapen = {breach.cause.rpartition(".")[2] for breach in breaches if breach.rule == "wire.shape"}
    if "arguments" not in misshapen and not any(breach.rule == "stream.delta-mismatch" for breach in breaches):
        breaches += _arguments(reply, {tool.name: tool for tool in request.tools})
    breaches += _repeated_ids(reply, [*earlier, *request.items])
    if request.wants_usage and reply.stop != "other" and not (reply.usage and reply.usage.total):
        what = "zero tokens" if reply.usage else "no usage"
        breaches.append(Breach("usage.missing", f"The reply reports {what}."))
    if len(reply.items) > 1 and "item-order" in protocol.features:
        blank = [item for item in reply.items if isinstance(item, Message) and item.text.isspace()]
        breaches += (
            Breach("reply.blank-item", f"The reply has a message of only {quote(item.text)}.") for item in blank
        )
    if request.parent and "parent-echo" in protocol.features and reply.parent != request.parent.id:
        lines = (f"sent    {quote(request.parent.id)}", f"echoed  {quote(reply.parent)}")
        breaches.append(Breach("state.parent-not-echoed", "The response does not name the client's parent.", lines))
    return breaches


def _arguments(reply: Reply, tools: dict[str, Tool]) -> Iterator[Breach]:
    whole = reply.calls[:-1] if reply.stop in ("limit", "other") else reply.calls
    for number, call in enumerate(whole, 1):
        if call.custom:
            continue
        subject = f"The arguments of call {number}, to `{call.name}` (id {quote(call.call_id)}),"
        shown = (clip(call.arguments, 300) or "(the empty string)",)
        try:
            arguments = parse(call.arguments)
        except JsonError as error:
            yield Breach("call.arguments-not-json", f"{subject} are not JSON: {error}.", shown)
            continue
        tool = tools.get(call.name)
        if not isinstance(arguments, dict):
            yield Breach("call.arguments-not-json", f"{subject} are JSON, but not an object.", shown)
        elif tool and tool.strict and (problem := argument_problem(tool.parameters, arguments)):
            yield Breach("call.arguments-schema", f"{subject} do not fit the tool's schema: {problem}.", shown)


def _repeated_ids(reply: Reply, history: Iterable[Item]) -> Iterator[Breach]:
    if not reply.calls:
        return
    seen = {item.call_id: "an earlier turn" for item in history if isinstance(item, Call)}
    for call in reply.calls:
        if call.call_id in seen and call.call_id:
            where = seen[call.call_id]
            message = f"The call to `{call.name}` has the id {quote(call.call_id)}, as a call of {where} does."
            yield Breach("id.call-repeated", message, cause=where)
        seen[call.call_id] = "the same reply"
