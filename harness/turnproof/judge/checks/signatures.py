"""Whether the signature that a model put on a call comes back to it, also through a protocol with no place for one."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace

from turnproof.conversation import Call, Item
from turnproof.jsonio import quote, same_text
from turnproof.judge.checks.base import VALID, check
from turnproof.judge.context import ClientContext, TurnContext
from turnproof.judge.evidence import item_line
from turnproof.protocols.base import Breach, Protocol
from turnproof.transcript.turns import ObservedTurn


@check("history.call-signature-lost", "history.call-signature-replaced", needs=["model-requests"], when=VALID)
def call_signatures_at_model(context: TurnContext) -> Iterator[Breach]:
    for view in context.views:
        for source in _open_loop(context.turn) if view.upstream.call_signatures else ():
            signed = [call for asked in source.attempt.model_requests[-1:] for call in asked.reply.calls[:1]]
            for given in (call for call in signed if call.signature and _had_it(context, source, call)):
                if fault := _fault(given, view.shown.items, view.upstream, view.shown.model):
                    breach, is_refused = fault
                    rule = "history.call-signature-lost" if is_refused else "history.call-signature-replaced"
                    message = f"The model was shown its call of turn {source.number} {breach.message}."
                    yield replace(breach, rule=rule, message=message, origin=source.number)


@check("client.signature-lost", "client.signature-altered")
def call_signatures_sent_back(context: ClientContext) -> Iterator[Breach]:
    turn, source = context.turn, context.sequel.source
    if not (source and turn.only_answers) or source.request.model != turn.request.model:
        return
    for given in (call for call in source.reply.calls if call.signature):
        fault = _fault(given, context.sequel.resent[0].items, turn.protocol, turn.request.model)
        if fault and fault[1]:
            rule = "client.signature-altered" if fault[0].cause == "changed" else "client.signature-lost"
            message = f"The client sent back the call of turn {source.number} {fault[0].message}."
            # A recorder may have scrubbed the two in different ways.
            yield replace(fault[0], rule=rule, message=message, origin=source.number, may_be_meant=True)


def _open_loop(turn: ObservedTurn) -> list[ObservedTurn]:
    """The earlier turns whose calls have been followed by nothing but results."""
    sources: list[ObservedTurn] = []
    while turn.parent and turn.parent.reply.calls and turn.only_answers:
        sources.append(turn := turn.parent)
    return sources


def _had_it(context: TurnContext, source: ObservedTurn, given: Call) -> bool:
    """Whether the server could restore the signature: it kept the turn, or the client returned all that it got."""
    turn, script = context.turn, context.script
    returned_all = script is not None and script.case.scenario.resends_all and not script.client
    signature = given.signature.rstrip("=").encode()
    if source.number in turn.origins[: len(turn.kept)] or signature in turn.exchange.request_body:
        return True
    return returned_all and signature not in source.exchange.body  # else it is the client that left it out


def _fault(given: Call, history: Sequence[Item], protocol: Protocol, model: str) -> tuple[Breach, bool] | None:
    """What became of a signature, and whether the vendor refuses that. A call that is gone is another fault."""
    calls, signs = [item for item in history if isinstance(item, Call)], protocol.call_signatures
    alike = [call for call in calls if call.name == given.name and same_text(given.arguments, call.arguments)]
    if not (signs and alike) or any(call.signature == given.signature for call in alike):
        return None
    came = alike[-1].signature
    lines = (f"  {item_line(given)}", f"- signature {quote(given.signature, 60)}", f"+ signature {quote(came, 60)}")
    if not came:
        return Breach("", "without its signature", lines, "missing"), signs.are_demanded_by(model)
    if came in signs.placeholders:
        return Breach("", "with a placeholder for its signature", lines, "placeholder"), False
    return Breach("", "with another signature", lines, "changed"), True
