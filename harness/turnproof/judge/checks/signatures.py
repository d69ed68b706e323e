"""Whether the signature and the id that a model put on a call come back to it, through whichever protocol."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from turnproof.conversation import Call, Item, Result
from turnproof.jsonio import as_text, dig, same_text
from turnproof.judge.alignment import gist_of
from turnproof.judge.checks.base import VALID_COURSES, check
from turnproof.judge.context import ClientContext, TurnContext
from turnproof.judge.evidence import item_line
from turnproof.judge.views import ModelView
from turnproof.protocols.base import Breach, Protocol
from turnproof.protocols.excerpts import value_lines
from turnproof.protocols.without_ids import is_stand_in
from turnproof.transcript.turns import ObservedTurn

# How a call came back, for each kind of loss.
_HOW = {
    "missing": "without its signature",
    "placeholder": "with a placeholder for its signature",
    "changed": "with another signature",
}


@dataclass(frozen=True, slots=True)
class _Loss:
    """What became of a call's signature."""

    kind: Literal["missing", "placeholder", "changed"]
    evidence: tuple[str, ...]
    is_refused: bool  # by the model's vendor


@check(
    "history.call-signature-lost",
    "history.call-signature-replaced",
    "history.call-id-lost",
    needs=["model-requests"],
    when=VALID_COURSES,
)
def call_signatures_at_model(context: TurnContext) -> Iterator[Breach]:
    for view in context.views:
        if view.upstream.extensions.call_signatures:
            yield from _check_request(context, view)
        if view.upstream.name == "gemini":
            yield from _check_ids(context.turn, view)


def _check_request(context: TurnContext, view: ModelView) -> Iterator[Breach]:
    shown_by_arguments = defaultdict(list)  # so that a long loop does not compare each call with every other
    for item in view.shown.items:
        if isinstance(item, Call):
            shown_by_arguments[gist_of(item.arguments)].append(item)

    for source in _turns_of_open_loop(context.turn):
        for signed in _calls_signed_by_model(source):
            candidates = shown_by_arguments[gist_of(signed.arguments)]
            loss = _loss_of_signature(signed, candidates, view.upstream, view.shown.model)
            if loss and _server_had_signature(context, source, signed):
                rule = "history.call-signature-lost" if loss.is_refused else "history.call-signature-replaced"
                message = f"The model was shown its call of turn {source.number} {_HOW[loss.kind]}."
                yield Breach(rule, message, loss.evidence, loss.kind, origin=source.number)


def _check_ids(turn: ObservedTurn, view: ModelView) -> Iterator[Breach]:
    """Gemini takes results without ids, but wants back the ids that it gave. Only the latest calls are looked at."""
    source = turn.parent
    if not (source and source.attempt.model_requests and _client_returned_ids(turn, source)):
        return
    shown_calls = [item for item in view.shown.items if isinstance(item, Call)]
    results = {item.call_id: item for item in view.shown.items if isinstance(item, Result)}
    ids_on_wire = {call_id: as_text(dig(each.raw, ["functionResponse", "id"])) for call_id, each in results.items()}
    for given in source.attempt.model_requests[-1].reply.calls:
        if is_stand_in(given.call_id) or given.call_id in ids_on_wire.values():
            continue
        shown = next((call for call in reversed(shown_calls) if _is_same_call(call, given)), None)
        if shown is None or shown.call_id not in results:
            continue  # the call or its result is lost, which is another rule's affair
        instead = ids_on_wire[shown.call_id]
        lines = (f"  {item_line(given)}", *value_lines("id of its result", given.call_id, instead or None, 60))
        how = "under another id" if instead else "without the call's id"
        message = f"The model was shown the result for its call of turn {source.number} {how}."
        yield Breach("history.call-id-lost", message, lines, "changed" if instead else "missing", origin=source.number)
        return


def _client_returned_ids(turn: ObservedTurn, source: ObservedTurn) -> bool:
    """Whether the client's results have the ids that it got. If it got none, it cannot have lost any."""
    received = [call.call_id for call in source.reply.calls if not is_stand_in(call.call_id)]
    return all(call_id.encode(errors="replace") in turn.exchange.request_body for call_id in received)


def _turns_of_open_loop(turn: ObservedTurn) -> Iterator[ObservedTurn]:
    """The earlier turns whose calls have been followed by nothing but results, from the latest."""
    while turn.parent and turn.parent.reply.calls and turn.only_answers:
        turn = turn.parent
        yield turn


def _calls_signed_by_model(turn: ObservedTurn) -> list[Call]:
    requests = turn.attempt.model_requests
    if not requests:
        return []
    return [call for call in requests[-1].reply.calls if call.signature]


def _server_had_signature(context: TurnContext, source: ObservedTurn, signed: Call) -> bool:
    """Whether the loss is the server's doing, and not that of a client which left the signature out."""
    turn, script = context.turn, context.script
    signature = signed.signature.rstrip("=").encode()
    server_kept_turn = source.number in turn.origins[: len(turn.kept)]
    if server_kept_turn or signature in turn.exchange.request_body:
        return True
    # If the client sent back all that it got, the server never gave it the signature.
    client_resends_all = script is not None and script.case.scenario.resends_all and not script.client
    return client_resends_all and signature not in source.exchange.body


@check("client.signature-lost", "client.signature-altered")
def call_signatures_sent_back(context: ClientContext) -> Iterator[Breach]:
    turn, source = context.turn, context.sequel.source
    if not (source and turn.only_answers) or source.request.model != turn.request.model:
        return
    for call in source.reply.calls:
        if not call.signature:
            continue
        loss = _loss_of_signature(call, context.sequel.resent[0].items, turn.protocol, turn.request.model)
        if loss and loss.is_refused:
            rule = "client.signature-altered" if loss.kind == "changed" else "client.signature-lost"
            message = f"The client sent back the call of turn {source.number} {_HOW[loss.kind]}."
            # It may be no fault, since a recorder may have scrubbed the two signatures in different ways.
            yield Breach(rule, message, loss.evidence, loss.kind, origin=source.number, may_be_meant=True)


def _loss_of_signature(signed: Call, history: Sequence[Item], protocol: Protocol, model: str) -> _Loss | None:
    """None if the signature came back. Also None if the whole call is gone, which is another rule's affair."""
    signing = protocol.extensions.call_signatures
    returned = [item.signature for item in history if isinstance(item, Call) and _is_same_call(item, signed)]
    if not signing or not returned or signed.signature in returned:
        return None
    instead = returned[-1]
    lines = (f"  {item_line(signed)}", *value_lines("signature", signed.signature, instead or None, 60))
    if not instead:
        return _Loss("missing", lines, is_refused=signing.are_demanded_by(model))
    if instead in signing.placeholders:
        return _Loss("placeholder", lines, is_refused=False)
    return _Loss("changed", lines, is_refused=True)


def _is_same_call(call: Call, signed: Call) -> bool:
    return call.name == signed.name and same_text(signed.arguments, call.arguments)
