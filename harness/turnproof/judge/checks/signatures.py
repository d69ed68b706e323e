"""Whether the signature that a model put on a call comes back to it, also through a protocol with no place for one."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

from turnproof.conversation import Call, Item
from turnproof.jsonio import same_text
from turnproof.judge.alignment import gist_of
from turnproof.judge.checks.base import VALID, check
from turnproof.judge.context import ClientContext, TurnContext
from turnproof.judge.evidence import item_line
from turnproof.protocols.base import Breach, Protocol
from turnproof.protocols.excerpts import value_lines
from turnproof.transcript.turns import ObservedTurn


@check("history.call-signature-lost", "history.call-signature-replaced", needs=["model-requests"], when=VALID)
def call_signatures_at_model(context: TurnContext) -> Iterator[Breach]:
    for view in context.views:
        if not view.upstream.call_signatures:
            continue
        shown = defaultdict(list)
        for item in view.shown.items:
            if isinstance(item, Call):
                shown[gist_of(item.arguments)].append(item)
        for source in _open_loop(context.turn):
            for given in _signed_calls(source):
                fault = _fault(given, shown[gist_of(given.arguments)], view.upstream, view.shown.model)
                if fault and _had_it(context, source, given):
                    breach, is_refused = fault
                    rule = "history.call-signature-lost" if is_refused else "history.call-signature-replaced"
                    message = f"The model was shown its call of turn {source.number} {breach.message}."
                    yield replace(breach, rule=rule, message=message, origin=source.number)


def _signed_calls(turn: ObservedTurn) -> list[Call]:
    requests = turn.attempt.model_requests
    return [call for call in requests[-1].reply.calls if call.signature] if requests else []


@check("client.signature-lost", "client.signature-altered")
def call_signatures_sent_back(context: ClientContext) -> Iterator[Breach]:
    turn, source = context.turn, context.sequel.source
    if not (source and turn.only_answers) or source.request.model != turn.request.model:
        return
    for given in (call for call in source.reply.calls if call.signature):
        fault = _fault(given, context.sequel.resent[0].items, turn.protocol, turn.request.model)
        if fault and fault[1]:
            rule = "client.signature-altered" if fault[0].subject == "changed" else "client.signature-lost"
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
    lines = (f"  {item_line(given)}", *value_lines("signature", given.signature, came or None, 60))
    if not came:
        return Breach("", "without its signature", lines, "missing"), signs.are_demanded_by(model)
    if came in signs.placeholders:
        return Breach("", "with a placeholder for its signature", lines, "placeholder"), False
    return Breach("", "with another signature", lines, "changed"), True
