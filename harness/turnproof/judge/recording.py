"""Judging a recording. There is no script and no sight of the model, so only what the traffic proves is a finding."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from turnproof.conversation import Call, Message, Reasoning, Reply, Unknown
from turnproof.jsonio import as_text, objects, quote, same_text
from turnproof.judge.catalogue import rules
from turnproof.judge.checks.exchange import exchange_breaches
from turnproof.judge.findings import Finding, Findings
from turnproof.protocols.base import Breach
from turnproof.protocols.common import PairingFault, pairing_faults
from turnproof.transcript.unscripted import Chains, Fetch, RecordedTurn

# What a scrubber leaves in place of an id. One that it numbered, as in `call_REDACTED_2`, still tells ids apart.
_SCRUBBED = re.compile(
    r'"[^"\s]*(?:(?:redacted|scrubbed|filtered|removed|placeholder|sanitized)(?![\w-]*\d)|\*{3}|x{6}|<[a-z_]+>)[^"\s]*"',
    re.IGNORECASE,
)
_ABOUT_IDS = re.compile(r"id\.|stream\..*-id-changed|state\.|error\.not-refused")
# All that a reply may lack because somebody shortened it.
_ABSENCES = {
    *("wire.shape", "wire.field-missing", "usage.missing", "state.parent-not-echoed", "stream.sequence"),
    *("stream.no-start", "stream.no-end", "stream.not-opened", "stream.not-closed", "stream.no-done-event"),
    *("stream.no-deltas", "stream.delta-mismatch", "stream.final-mismatch", "stream.no-done-marker"),
}
_UNFINISHED = {"stream.no-end", "stream.not-closed", "stream.unterminated"}
# The network between the recorder and the server can cause these.
_TRANSPORT = {"wire.connection-broken", "wire.deadline", "wire.too-large"}
# Statuses that say nothing of the protocol: no key, no quota, or an outage.
_OUTAGES = {401, 402, 403, 407, 408, 429}
# Request fields that add nothing to the prompt, or are the history itself.
_BESIDE_PROMPT = {
    *("input", "inputs", "previous_response_id", "conversation"),
    *("stream", "store", "metadata", "temperature", "top_p", "max_output_tokens", "user"),
}


@dataclass(frozen=True, slots=True)
class Recorder:
    """What the tool that made a recording can be trusted with."""

    faithful: bool = False  # headers and framing are as they were
    excerpt: bool = False  # replies were shortened


def was_judged(turn: RecordedTurn) -> bool:
    return turn.exchange.status < 500 and turn.exchange.status not in _OUTAGES


def judge_recording(chains: Chains, recorder: Recorder) -> tuple[Finding, ...]:
    findings = Findings()
    breaches = [(turn, breach) for turn in chains.turns if turn.exchange.ok for breach in _turn_breaches(turn)]
    breaches += [(fetch.of, breach) for fetch in chains.fetches for breach in _fetch_breaches(fetch)]
    for turn, breach in breaches:
        if not _is_artefact(breach, turn, recorder):
            doubtful = breach.rule in _TRANSPORT or (rules()[breach.rule].recorder_sensitive and not recorder.faithful)
            findings.add(turn.number, [breach], lenient=doubtful)
    return findings.all()


def _is_artefact(breach: Breach, turn: RecordedTurn, recorder: Recorder) -> bool:
    if recorder.excerpt and breach.rule in _ABSENCES:
        return True
    if breach.rule == "wire.content-type":
        return not recorder.faithful and not turn.exchange.media_type
    # A client may leave a background response at any time, and pick it up later.
    if turn.body.get("background") and (breach.rule in _UNFINISHED or breach.cause == "open"):
        return True
    return bool(_ABOUT_IDS.match(breach.rule) and _SCRUBBED.search(" ".join((breach.message, *breach.evidence))))


def _turn_breaches(turn: RecordedTurn) -> Iterator[Breach]:
    yield from exchange_breaches(turn.protocol, turn.request, turn.reading, (*turn.earlier, *turn.resent_calls))
    if not turn.settled:
        return
    if turn.whole and not _history_is_hidden(turn):
        yield from _broken_history(turn)
    if turn.parent and turn.parent.settled:
        yield from _parent_breaches(turn, turn.parent)


def _history_is_hidden(turn: RecordedTurn) -> bool:
    """Whether the server may have added to the history or cut it, in ways that the traffic does not show."""
    opaque = any(isinstance(item, Unknown) and re.search("reference|compact", item.type) for item in turn.history)
    return opaque or any(
        any(map(step.body.get, ("prompt", "context_management", "multi_agent")))
        or step.body.get("truncation") == "auto"
        for step in turn.lineage()
    )


def _broken_history(turn: RecordedTurn) -> Iterator[Breach]:
    faults = [fault for fault in pairing_faults(turn.history) if _vendors_refuse(fault, turn)]
    kinds = [fault.kind for fault in faults]
    if turn.protocol.name == "chat" and kinds.count("unknown") == kinds.count("missing") and _is_mistral(turn):
        return  # Mistral counts calls and results, and pairs them by position
    # A result under a wrong id also leaves its call unanswered. That is one fault.
    for fault in sorted(faults, key=lambda fault: fault.kind != "unknown")[:1]:
        what = {
            "unknown": f"a result for {quote(fault.call_id)}, which is the id of no call",
            "missing": f"no result for the call {quote(fault.call_id)}",
        }[fault.kind]
        yield Breach("error.not-refused", f"The server answered a history that has {what}.", cause=fault.call_id)


def _is_mistral(turn: RecordedTurn) -> bool:
    return bool(re.search("stral|ixtral", f"{turn.exchange.url} {turn.request.model}", re.IGNORECASE))


def _vendors_refuse(fault: PairingFault, turn: RecordedTurn) -> bool:
    if not fault.call_id:
        return False
    if fault.kind == "unknown":
        # It may answer a call of a kind that turnproof has no item for, or one of a stream that had two ids for it.
        others = (item.raw or {} for item in turn.history if isinstance(item, Unknown))
        in_replies = (step.exchange.body for step in turn.lineage() if step is not turn)
        spelled = f'"{fault.call_id}"'.encode(errors="replace")
        named = any(fault.call_id in (raw.get("call_id"), raw.get("id")) for raw in others)
        return not named and not any(spelled in body for body in in_replies)
    return fault.kind == "missing" and _is_owed(fault.call_id, turn)


def _is_owed(call_id: str, turn: RecordedTurn) -> bool:
    """Whether the client had to answer a call before it went on."""
    place, call = next(
        (index, item) for index, item in enumerate(turn.history) if isinstance(item, Call) and item.call_id == call_id
    )
    if place >= len(turn.earlier) and all(isinstance(item, Call) for item in turn.history[place:]):
        return False  # the start of a reply, for the model to go on with
    steps = list(turn.lineage())
    if any(breach.rule == "stream.call-id-changed" for step in steps[1:] for breach in step.reading.breaches):
        return False
    declared = [tool for step in steps for tool in objects(step.body.get("tools"))]
    if any(tool.get("async") for tool in declared) or (call.raw or {}).get("async"):
        return False
    # Some servers show the tools that they run themselves as plain calls.
    own = {tool.name for step in steps for tool in step.request.tools if tool.kind in ("function", "custom")}
    return call.name in own or all(as_text(tool.get("type")) in ("", "function", "custom") for tool in declared)


def _parent_breaches(turn: RecordedTurn, parent: RecordedTurn) -> Iterator[Breach]:
    named = turn.request.parent
    # A WebSocket keeps its last response for the next turn, stored or not.
    if named and parent.request.options.store is False and "upgrade" not in turn.exchange.request_headers:
        message = f"The server continued {quote(named.id)}, which was made with `store: false` in turn {parent.number}."
        yield Breach("state.store-ignored", message, cause="continue")
    elif named and turn.parent_deleted:
        yield Breach("state.delete-ignored", f"The server continued {quote(named.id)} after it was deleted.")
    before, after = parent.reply.usage, turn.reply.usage
    if before and after and 0 < after.input < before.input and _prompt_only_grows(turn, parent):
        message = f"The turn has fewer input tokens than turn {parent.number}, all of whose input it continues."
        lines = (f"turn {parent.number}  {before.input} tokens", f"turn {turn.number}  {after.input} tokens")
        yield Breach("history.tokens-differ", message, lines)


def _prompt_only_grows(turn: RecordedTurn, parent: RecordedTurn) -> bool:
    """Vendors drop earlier reasoning, and count each pass of a tool that they run themselves."""
    if not parent.whole or not turn.readable or _history_is_hidden(turn):
        return False
    first, second = ({key: step.body[key] for key in step.body.keys() - _BESIDE_PROMPT} for step in (parent, turn))
    thought = any(step.reply.usage and step.reply.usage.reasoning for step in list(parent.lineage())[1:])
    return (
        first == second
        and not thought
        and "sticky" not in turn.protocol.features
        and all(tool.kind in ("function", "custom") for tool in turn.request.tools)
        and not any(isinstance(item, Reasoning) for item in parent.history)
        and not any(isinstance(item, Unknown) for item in turn.history)
    )


def _fetch_breaches(fetch: Fetch) -> Iterator[Breach]:
    turn, subject = fetch.of, f"The response {quote(fetch.of.reply.id)}"
    if fetch.deleted:
        yield Breach("state.delete-ignored", f"{subject} could be fetched after it was deleted.")
    elif turn.request.options.store is False and not turn.body.get("background"):
        yield Breach("state.store-ignored", f"{subject} was made with `store: false`, and could be fetched.")
    elif turn.settled and fetch.reply.finished:
        given, stored = _substance(turn.reply), _substance(fetch.reply)
        if len(given) != len(stored) or not all(map(same_text, given, stored)):
            lines = (f"given    {quote(given, 300)}", f"fetched  {quote(stored, 300)}")
            yield Breach("state.fetch-differs", f"{subject} has other text or calls when it is fetched.", lines)


def _substance(reply: Reply) -> Sequence[str]:
    texts = [item.text for item in reply.items if isinstance(item, Message) and item.text.strip()]
    return [*texts, *(part for call in reply.calls for part in (call.call_id, call.name, call.arguments))]
