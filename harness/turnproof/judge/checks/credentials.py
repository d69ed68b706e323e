"""Credentials go to the party that they are for, and to no other."""

from __future__ import annotations

from collections.abc import Iterator

from turnproof.conversation import Reasoning
from turnproof.jsonio import clip
from turnproof.judge.checks.base import VALID, check
from turnproof.judge.context import TurnContext
from turnproof.protocols.base import Breach
from turnproof.transcript.offers import hands_on
from turnproof.transcript.script import MARKER, tool_credential
from turnproof.transcript.speech import CALLER_HEADER
from turnproof.transcript.turns import ObservedTurn
from turnproof.wire import Exchange

_KEY_HEADERS = ("authorization", "x-api-key")


@check("tool.credential-lost", "tool.credential-leaked", "tool.credential-echoed", needs=["model-requests"])
def credential_of_tools(context: TurnContext) -> Iterator[Breach]:
    turn = context.turn
    if not (turn.plan.servers and context.script):
        return
    credential = tool_credential(context.script.marker)
    for asked in turn.attempt.model_requests:
        if asked.shown is None:
            continue  # the mock refused it unread, so whom the credential was meant for is not known
        is_for_vendor = hands_on(asked.shown)
        if (place := _around(credential, _sent(asked.exchange))) and not is_for_vendor:
            yield Breach("tool.credential-leaked", "The tool server's credential reached the model.", (place,), "model")
        elif is_for_vendor and not place and asked.protocol is not turn.protocol:
            yield Breach(
                "tool.credential-lost", "The MCP server was handed on without its credential.", subject="handed on"
            )
    if place := _around(credential, turn.exchange.body.decode(errors="replace")):
        yield Breach("tool.credential-echoed", "The reply holds the tool server's credential.", (place,))
    yield from _at_tools(turn, credential)


def _at_tools(turn: ObservedTurn, credential: str) -> Iterator[Breach]:
    keys = {value for name, value in turn.exchange.request_headers.items() if name in _KEY_HEADERS}
    for exchange in (hop.exchange for hop in turn.attempt.tool_requests):
        headers = exchange.request_headers
        names = (f"headers  {', '.join(headers)}",)
        # A server that has the tool server in its own configuration has the credential there too.
        if MARKER.search(exchange.path.encode()) and not any(credential in value for value in headers.values()):
            yield Breach("tool.credential-lost", "A request reached the tool server without its credential.", names)
        if leaked := [name for name, value in headers.items() if value in keys]:
            message = f"The client's own key reached the tool server, in `{leaked[0]}`."
            yield Breach("tool.credential-leaked", message, subject="client's key")


def _sent(exchange: Exchange) -> str:
    return f"{dict(exchange.request_headers)} {exchange.request_body.decode(errors='replace')}"


def _around(credential: str, text: str) -> str:
    place = text.find(credential)
    return clip(text[max(0, place - 100) : place + 60], 200) if place >= 0 else ""


@check("upstream.key-changed", needs=["model-requests", "history"], when=VALID)
def key_of_reasoning(context: TurnContext) -> Iterator[Breach]:
    for view in (view for view in context.views if "signatures" in view.upstream.features):
        caller = view.asked.exchange.headers.get(CALLER_HEADER)
        resent = {item.signature for item in view.shown.items if isinstance(item, Reasoning) and item.signature}
        for earlier in context.turn.ancestors() if caller and resent else ():
            for asked in earlier.attempt.model_requests[-1:]:
                gave_it = any(isinstance(item, Reasoning) and item.signature in resent for item in asked.reply.items)
                if gave_it and asked.exchange.headers.get(CALLER_HEADER, caller) != caller:
                    message = f"The signed reasoning of turn {earlier.number} went back under another key."
                    yield Breach("upstream.key-changed", message)
