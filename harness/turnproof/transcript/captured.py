"""Reading a capture: the traffic of an application at work, which may hold both sides of a gateway.

In a run, the scenario gives each turn its *plan*: what the client asks, and what the model answers. A capture has no
scenario, but with both sides the wire shows the same. So the plan has the client's part from its request, and the
model's part from the model's reply, and the judge can treat the turn as it does in a run.

`recordings/pairing.py` has put each request to the model after the client's request that caused it, and has given the
two one number. A hop of the client without a number is judged by its own side alone.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from turnproof.conversation import Call, Failure, Item, Message, Reply, Tool, from_model, is_system
from turnproof.jsonio import as_object, dig, encode, parse_or_none, same_text
from turnproof.protocols.base import Protocol
from turnproof.protocols.delivery import DEFAULT, DELIVERIES, Delivery
from turnproof.protocols.excerpts import path_of
from turnproof.scenario.model import Expect, Flaw, Turn, Upstream, is_malformed
from turnproof.transcript.flaws import own_refusal, shows_whole_history, sure_pairing_faults
from turnproof.transcript.histories import dereferenced
from turnproof.transcript.offers import counterpart
from turnproof.transcript.refused import REFUSED, is_given_as_reason, known_reasons, reason_for
from turnproof.transcript.turns import Attempt, ModelRequest, ObservedTurn
from turnproof.transcript.unscripted import UnscriptedReader

# The deliveries that are not standard, by the rule and the subject of the breach that shows each.
_ODD_DELIVERIES = {
    ("wire.field-missing", "late name"): "late-name",
    ("stream.index-wrong", "missing"): "no-index",
    ("stream.index-wrong", "call"): "index-from-one",
    ("stream.call-field-repeated", ""): "id-in-each",
    ("stream.no-deltas", "function_call"): "no-deltas",
    ("stream.final-mismatch", "items"): "empty-final-output",
    ("stop.inconsistent", "reason"): "plain-stop",
    ("stop.inconsistent", "event"): "always-completed",
}
_FLAWS_OF_PAIRING: dict[str, Flaw] = {
    "empty": "empty-call",
    "unknown": "unknown-call",
    "missing": "missing-result",
    "repeated": "repeated-result",
    "late": "late-result",
}
_LONGEST_WORD = 20  # a longer value that an earlier reply has too is not there by chance
_LAST_EVENTS = (b"[DONE]", b"message_stop")


class CaptureReader(UnscriptedReader):
    def _read_turn(self, protocol: Protocol, attempt: Attempt) -> ObservedTurn:
        items = dereferenced(attempt.request.items, self.observed.turns.values())
        attempt = replace(attempt, request=replace(attempt.request, items=items))
        if attempt.hop.turn is not None:
            asked = tuple(_as_the_model_took_it(request, attempt) for request in attempt.model_requests)
            attempt = replace(attempt, model_requests=asked, control="captured")
        turn = self._tie_to_parent(protocol, attempt)

        flaw = turn.flaw or self._flaw_of_refused(turn)
        if turn.settled and _ignores_its_parent(turn):
            flaw = "unknown-parent"
        said = _what_the_model_said(attempt)
        plan = Turn(
            number=turn.number,
            parent=turn.parent.number if turn.parent else None,
            output=said.items if said else None,
            tools=attempt.hop.request.tools,
            options=turn.request.options,
            raw={protocol.name: attempt.hop.body},
            upstream=_what_befell_the_model(attempt),
            expect=Expect(rejected="optional" if flaw or _may_be_refused_for_unseen_history(turn) else False),
            generate=turn.request.generate,
        )
        return replace(turn, plan=plan, said=said, flaw=flaw)

    def _flaw_of_refused(self, turn: ObservedTurn) -> Flaw | None:
        """What is wrong with the client's own request, if that may be why it was refused."""
        failure, asked = turn.reply.failure, _last_request(turn.attempt)
        if turn.exchange.ending == "unrecorded":
            return "request" if own_refusal(turn) else None
        if failure is None or not (asked or failure.status in (*REFUSED, 404, 500, None)):
            return None
        if asked and not asked.refusal and asked.exchange.status != 404:
            return None  # the model answered, or failed for a reason of its own
        if turn.attempt.hop.malformed:
            return "request"
        if flaw := self._flaw_of_parent(turn):
            return flaw
        if shows_whole_history(turn, at_gateway=True) and (faults := sure_pairing_faults(turn)):
            return _FLAWS_OF_PAIRING[faults[0].kind]
        return "request" if _is_refused_for_its_own_fault(turn, failure) else None

    def _flaw_of_parent(self, turn: ObservedTurn) -> Flaw | None:
        """A parent that is not in the capture may well exist. So this holds only where the server did not find it."""
        failure = turn.reply.failure
        if not (turn.request.continues and failure and "found" in f"{failure.code} {failure.message}".lower()):
            return None
        if turn.request.parent is None or turn.parent is None:
            return "unknown-parent"
        if turn.request.parent.id in self._deleted:
            return "deleted-parent"
        return "unstored-parent" if turn.parent.request.options.store is False else None


def _is_refused_for_its_own_fault(turn: ObservedTurn, failure: Failure) -> bool:
    """A request may have a fault that a gateway mends, such as unsigned reasoning, and be refused for another."""
    own, asked = own_refusal(turn), _last_request(turn.attempt)
    faults = [*filter(None, [own]), *known_reasons(turn.attempt.hop, [turn.protocol.vendor])]
    faults = [fault for fault in faults if not _came_from_server(fault, turn)]
    if asked and asked.refusal:
        return any(fault.kind == asked.refusal.kind for fault in faults)
    if own and turn.attempt.control == "captured":
        return True
    return any(is_given_as_reason(fault, failure) for fault in faults)


def _came_from_server(fault: Failure, turn: ObservedTurn) -> bool:
    """Whether the client only sent back the value at fault, such as an id that is too long."""
    value = dig(turn.attempt.hop.body, path_of(fault.param or ""))
    if not (isinstance(value, str) and len(value) > _LONGEST_WORD):
        return False
    return any(encode(value) in earlier.exchange.body for earlier in turn.ancestors())


def _may_be_refused_for_unseen_history(turn: ObservedTurn) -> bool:
    asked = _last_request(turn.attempt)
    if turn.whole or not (asked and asked.refusal) or _ignores_its_parent(turn):
        return False
    return not asked.protocol.field_names.turn.isdisjoint(path_of(asked.refusal.param or "")[:1])


def _ignores_its_parent(turn: ObservedTurn) -> bool:
    """Whether the model got nothing of the stored reply that the turn continues, which the capture lacks."""
    asked = _last_request(turn.attempt)
    if not (turn.request.parent and turn.parent is None and asked and asked.shown):
        return False
    earlier = [item for item in asked.shown.items if not is_system(item)][: -len(turn.inputs) or None]
    return not (earlier or asked.shown.continues or any(map(from_model, asked.shown.items)))


def _last_request(attempt: Attempt) -> ModelRequest | None:
    return attempt.model_requests[-1] if attempt.model_requests else None


def _as_the_model_took_it(asked: ModelRequest, attempt: Attempt) -> ModelRequest:
    """A real model may accept what our mock would refuse, and refuse what it would accept."""
    return replace(asked, refusal=reason_for(asked, sent_by_client=attempt.hop.body), reply=asked.hop.reading.reply)


def _what_the_model_said(attempt: Attempt) -> Reply | None:
    asked = _last_request(attempt)
    if asked is None or not (asked.reply.finished or _only_lacks_reason(asked)):
        return None
    reply = asked.reply
    items = tuple(_as_owed_to_client(item, asked, attempt) for item in reply.items)
    if reply.stop in ("limit", "other"):
        return Reply(items=items, stop=reply.stop, usage=reply.usage)
    return Reply(
        items=items, stop="calls" if any(isinstance(item, Call) for item in items) else "end", usage=reply.usage
    )


def _as_owed_to_client(item: Item, asked: ModelRequest, attempt: Attempt) -> Item:
    """A gateway may offer a tool in another form or under another name. It then has to turn each call back."""
    as_given = replace(item, raw_protocol=asked.protocol.name)
    if not isinstance(item, Call):
        return as_given
    called = [tool for tool in asked.hop.request.offered if (tool.name, tool.namespace) == (item.name, item.namespace)]
    tool = next((each for each in attempt.request.offered if _is_offered_as(each, called, asked)), None)
    if tool is None and attempt.request.options.response_schema and called:
        # The schema for the reply's text went to the model as a tool.
        text = attempt.reply.text
        return Message("assistant", text if same_text(text, item.arguments) else item.arguments)
    if tool is None or (tool.name, tool.namespace, tool.kind == "custom") == (item.name, item.namespace, item.custom):
        return as_given
    call = Call(item.call_id, tool.name, item.arguments, item.custom, tool.namespace, signature=item.signature)
    values = list(as_object(parse_or_none(item.arguments)).values())
    if tool.kind == "custom" and not item.custom and len(values) == 1 and isinstance(values[0], str):
        return replace(call, arguments=values[0], custom=True)
    return call


def _is_offered_as(tool: Tool, called: Sequence[Tool], asked: ModelRequest) -> bool:
    return tool.is_plain and counterpart(tool, asked.hop.request.offered) in called


def _only_lacks_reason(asked: ModelRequest) -> bool:
    """Whether a stream came to its last event without saying why it stopped."""
    has_last_event = any(event in asked.exchange.body[-80:] for event in _LAST_EVENTS)
    return asked.reply.stop is None and asked.reply.failure is None and has_last_event


def _what_befell_the_model(attempt: Attempt) -> Upstream:
    asked = _last_request(attempt)
    if asked is None or asked.refusal or attempt.exchange.ending == "left":
        return Upstream()
    if not asked.exchange.ok:
        return Upstream(status=asked.exchange.status)
    reply = asked.reply
    is_in_call = bool(reply.items) and isinstance(reply.items[-1], Call) and is_malformed(reply.items[-1])
    broken = Upstream(where="arguments" if is_in_call else "text")
    if reply.failure or reply.stop == "failed":
        return replace(broken, fault="error")
    if reply.stop == "limit":
        return replace(broken, fault="token-limit")
    if reply.stop is None and not _only_lacks_reason(asked):
        return replace(broken, fault="early-end")
    return Upstream()


def delivery_in(turn: ObservedTurn) -> Delivery:
    """The delivery that is not standard and that the model's reply shows, or else the default."""
    asked = _last_request(turn.attempt)
    if asked is None or turn.attempt.control != "captured" or not asked.exchange.ok:
        return DEFAULT
    if asked.reply.stop == "calls" and not asked.reply.calls:
        return DELIVERIES["promised-calls"]
    for breach in asked.hop.reading.breaches:
        if breach.rule == "wire.wrong-mode":
            return DELIVERIES["never-streams" if asked.hop.request.stream else "always-streams"]
        if name := _ODD_DELIVERIES.get((breach.rule, breach.subject)):
            return DELIVERIES[name]
    if _only_lacks_reason(asked):
        return DELIVERIES["no-finish-reason"]
    earlier_ids = {item.call_id for item in asked.hop.request.items if isinstance(item, Call)}
    if any(call.call_id in earlier_ids for call in asked.reply.calls):
        return DELIVERIES["repeated-ids"]
    if any(not call.arguments for call in asked.reply.calls):
        return DELIVERIES["blank-arguments"]
    has_usage = asked.reply.usage is not None and asked.reply.usage.total > 0
    if asked.reply.finished and asked.hop.request.wants_usage and not has_usage:
        return DELIVERIES["no-usage"]
    return DEFAULT
