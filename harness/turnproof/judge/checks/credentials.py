"""Credentials go to the party that they are for, and to no other."""

from __future__ import annotations

from collections.abc import Iterator, Set

from turnproof.conversation import Reasoning
from turnproof.jsonio import clip
from turnproof.judge.checks.base import VALID_COURSES, check
from turnproof.judge.context import TurnContext
from turnproof.protocols.base import Breach
from turnproof.transcript.offers import hands_on
from turnproof.transcript.script import MARKER, tool_credential
from turnproof.transcript.speech import CALLER_HEADER
from turnproof.transcript.turns import ObservedTurn

_KEY_HEADERS = ("authorization", "x-api-key")


@check("tool.credential-lost", "tool.credential-leaked", "tool.credential-echoed", needs=["model-requests"])
def credential_of_tools(context: TurnContext) -> Iterator[Breach]:
    turn = context.turn
    if not (turn.plan.servers and context.script):
        return
    credential = tool_credential(context.script.marker)
    yield from _at_model(turn, credential)
    if excerpt := _excerpt_around(credential, turn.exchange.body.decode(errors="replace")):
        yield Breach("tool.credential-echoed", "The reply holds the tool server's credential.", (excerpt,))
    yield from _at_tool_server(turn, credential)


def _at_model(turn: ObservedTurn, credential: str) -> Iterator[Breach]:
    """The model's vendor needs the credential if the MCP server is handed on to it. Else it must not get it."""
    for request in turn.attempt.model_requests:
        if request.shown is None:
            continue  # the mock refused it unread, so whom the credential was meant for is not known
        headers, body = dict(request.exchange.request_headers), request.exchange.request_body.decode(errors="replace")
        excerpt = _excerpt_around(credential, f"{headers} {body}")
        is_handed_on = hands_on(request.shown)
        if excerpt and not is_handed_on:
            message = "The tool server's credential reached the model."
            yield Breach("tool.credential-leaked", message, (excerpt,), "model")
        elif is_handed_on and not excerpt and request.protocol is not turn.protocol:
            message = "The MCP server was handed on without its credential."
            yield Breach("tool.credential-lost", message, subject="handed on")


def _at_tool_server(turn: ObservedTurn, credential: str) -> Iterator[Breach]:
    client_keys = {value for name, value in turn.exchange.request_headers.items() if name in _KEY_HEADERS}
    for hop in turn.attempt.tool_requests:
        headers = hop.exchange.request_headers
        # A URL without the case's marker is from the server's own configuration, which has a credential of its own.
        is_clients_url = MARKER.search(hop.exchange.path.encode())
        if is_clients_url and not any(credential in value for value in headers.values()):
            message = "A request reached the tool server without its credential."
            yield Breach("tool.credential-lost", message, (f"headers  {', '.join(headers)}",))
        leaking_headers = [name for name, value in headers.items() if value in client_keys]
        if leaking_headers:
            message = f"The client's own key reached the tool server, in `{leaking_headers[0]}`."
            yield Breach("tool.credential-leaked", message, subject="client's key")


def _excerpt_around(credential: str, text: str) -> str | None:
    place = text.find(credential)
    if place < 0:
        return None
    return clip(text[max(0, place - 100) : place + 60], 200)


@check("upstream.key-changed", needs=["model-requests", "history"], when=VALID_COURSES)
def key_of_reasoning(context: TurnContext) -> Iterator[Breach]:
    """Signed reasoning has to go back under the API key that it came under. The mock's replies tell keys apart."""
    for view in context.views:
        caller = view.request.exchange.headers.get(CALLER_HEADER)
        if not caller or "signatures" not in view.upstream.features:
            continue
        signatures = {item.signature for item in view.shown.items if isinstance(item, Reasoning) and item.signature}
        if not signatures:
            continue
        for earlier in context.turn.ancestors():
            if _caller_that_got(signatures, earlier) not in (None, caller):
                message = f"The signed reasoning of turn {earlier.number} went back under another key."
                yield Breach("upstream.key-changed", message)


def _caller_that_got(signatures: Set[str], turn: ObservedTurn) -> str | None:
    """Whom the mock answered in this turn, if its reply had one of these signatures."""
    if not turn.attempt.model_requests:
        return None
    request = turn.attempt.model_requests[-1]
    if any(isinstance(item, Reasoning) and item.signature in signatures for item in request.reply.items):
        return request.exchange.headers.get(CALLER_HEADER)
    return None
