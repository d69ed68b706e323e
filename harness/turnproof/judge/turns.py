"""Judging one turn: which checks apply to it, and which of their breaches is the cause of the others."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field

from turnproof.conversation import Call, Failure, Reply
from turnproof.jsonio import clip
from turnproof.judge.catalogue import rules
from turnproof.judge.checks import compaction, faults, live, refusals, replies, sockets
from turnproof.judge.checks.exchange import exchange_breaches
from turnproof.judge.checks.history import history_breaches
from turnproof.judge.checks.requests import request_breaches
from turnproof.judge.evidence import failure_line
from turnproof.judge.expected import Histories
from turnproof.judge.visits import ModelRequest, set_aside, unplaced_breach
from turnproof.protocols.base import Breach
from turnproof.protocols.responses.frames import over_socket
from turnproof.scenario.expectations import unmet
from turnproof.scenario.features import turn_features
from turnproof.scenario.model import Restart, is_malformed
from turnproof.transcript.model import Attempt, PlayedTurn, Transcript, unmarked

# After one of these the items that the client holds are in doubt, so they are not compared with the script.
_GARBLED = {"wire.not-json", "wire.not-utf8", "stream.delta-mismatch", "stream.final-mismatch", "stream.item-changed"}
_CONTENT = ("name", "arguments", "text", "content", "output")  # likewise where one of these fields is misshapen


@dataclass(slots=True)
class TurnVerdict:
    inbound: list[Breach] = field(default_factory=list)  # on the way to the model
    outbound: list[Breach] = field(default_factory=list)  # on the way back
    unsupported: str | None = None
    inconclusive: str | None = None

    def drop(self, *rule_ids: str) -> None:
        self.outbound = [breach for breach in self.outbound if breach.rule not in rule_ids]

    def has(self, *rule_ids: str) -> bool:
        return any(breach.rule in rule_ids for breach in self.outbound)


def any_must(breaches: Sequence[Breach]) -> bool:
    return any(rules()[breach.rule].level == "must" for breach in breaches)


class TurnJudge:
    def __init__(
        self, transcript: Transcript, histories: Histories, played: PlayedTurn, model_requests: Sequence[ModelRequest]
    ) -> None:
        self._transcript = transcript
        self._played = played
        self._turn = played.turn
        self._reply = played.attempt.reply
        self._client = transcript.case.protocol
        self._expected = histories.of(played)
        self._on_socket = over_socket(played.attempt.exchange)
        model_requests, self._asides = set_aside(model_requests, played.inputs)
        # A gateway may try one form of request and fall back on another, so a refused try alone is no fault.
        self._model_requests = [
            model_request for model_request in model_requests if not model_request.refusal
        ] or model_requests[-1:]
        self._verdict = TurnVerdict()

    def judge(self) -> TurnVerdict:
        turn, reply, verdict = self._turn, self._reply, self._verdict
        for attempt in (*self._played.discarded, self._played.attempt):
            verdict.outbound += self._wire(attempt)
        verdict.inbound += (unplaced_breach(aside.exchange) for aside in self._asides)
        if turn.expect.rejected is True or (reply.failure and self._may_be_refused()):
            self._refusal()
            return verdict
        for each in self._model_requests:
            self._inbound(each)
        model_request = self._model_requests[-1] if self._model_requests else None
        if model_request and model_request.refusal:
            self._refused_upstream(model_request, model_request.refusal)
        elif model_request and turn.upstream.fails:
            verdict.drop(*faults.BROKEN_OFF)
            verdict.outbound += faults.fault_breaches(self._played, model_request, self._transcript.setting.marker)
            if verdict.has("error.as-success"):
                verdict.drop("stop.inconsistent")  # no reason for stopping would have been right
        elif reply.failure:
            self._failure(reply.failure)
        elif reply.finished:
            self._answer(model_request)
        if model_request and turn.upstream.slow and not model_request.refusal:
            verdict.outbound += faults.pace_breaches(self._played, model_request)
        return verdict

    def _wire(self, attempt: Attempt) -> list[Breach]:
        earlier = [entry.item for entry in self._expected] if attempt.request.continues else ()
        breaches = exchange_breaches(self._client, attempt.request, attempt.reading, earlier)
        odd = self._transcript.case.delivery.odd or self._turn.upstream.fails
        for model_request in self._model_requests if odd else ():
            # What the mock did on purpose, and the gateway merely passed on, is not the gateway's fault.
            if model_request.shown and model_request.reading and model_request.protocol is self._client:
                own = {
                    breach.rule
                    for breach in exchange_breaches(model_request.protocol, model_request.shown, model_request.reading)
                }
                breaches = [breach for breach in breaches if breach.rule not in own]
        excused = {
            "call.arguments-not-json": self._turn.malformed,
            "call.arguments-schema": attempt.control != "steered" or attempt.request.tools != self._turn.tools,
            "stream.no-failed-event": self._on_socket,  # there the error envelope ends a turn
            "usage.missing": self._transcript.case.delivery.usage == "absent",
        }
        return [breach for breach in breaches if not excused.get(breach.rule)]

    def _may_be_refused(self) -> bool:
        malformed = any(isinstance(entry.item, Call) and is_malformed(entry.item) for entry in self._expected)
        return self._turn.expect.rejected == "optional" or malformed

    def _refusal(self) -> None:
        flaw, verdict = self._turn.flaw or "request", self._verdict
        if self._reply.failure:
            envelope = list(sockets.envelope_breaches(self._played)) if self._on_socket else []
            status = refusals.status_breaches(self._reply.failure, flaw)
            verdict.outbound += [breach for breach in status if not (envelope and breach.rule == "error.status-hidden")]
            verdict.outbound += [] if verdict.has("error.wrong-status") else envelope
        elif self._reply.finished:
            model_request = self._model_requests[-1] if self._model_requests else None
            if model_request and model_request.refusal:
                verdict.outbound.append(self._as_success(model_request.refusal))
            else:
                verdict.outbound += refusals.acceptance_breaches(
                    self._transcript, self._played, flaw, self._model_requests
                )

    def _as_success(self, refusal: Failure) -> Breach:
        message = "The model refused the turn, and the client was told that all went well."
        return Breach("error.as-success", message, (failure_line(refusal),), "refusal")

    def _inbound(self, model_request: ModelRequest) -> None:
        shown, found = model_request.shown, list[Breach]()
        if shown is None or not self._turn.generate:
            return
        if self._turn.compact:
            self._verdict.inbound += compaction.summarised_breaches(self._expected, shown)
            return
        for earlier in [each for each in self._transcript.path_to(self._turn) if each.turn.compact][-1:]:
            shown, found = compaction.after_compaction(earlier, self._expected, shown)
        found += history_breaches(self._transcript, self._played, self._expected, model_request.protocol, shown)
        if self._turn.flaw != "request" and not self._turn.raw:  # else the neutral request is not the whole story
            found += request_breaches(self._played.attempt.request, model_request.protocol, shown)
        self._verdict.inbound += found

    def _refused_upstream(self, model_request: ModelRequest, refusal: Failure) -> None:
        verdict = self._verdict
        verdict.drop(*faults.BROKEN_OFF)
        if self._reply.finished:
            verdict.outbound.append(self._as_success(refusal))
        ids = [entry.item.call_id for entry in self._expected if isinstance(entry.item, Call) and not entry.optional]
        if not (any_must(verdict.inbound) or self._turn.flaw or len(set(ids)) < len(ids)):
            body = clip(unmarked(model_request.exchange.request_body.decode(errors="replace")), 600)
            message = f"The vendor would refuse the request that was sent to the model: {refusal.message}"
            lines = (f"POST {model_request.exchange.path} {body}",)
            verdict.inbound.append(
                Breach("upstream.request-invalid", message, lines, (refusal.param or "").split("[")[0])
            )

    def _failure(self, failure: Failure) -> None:
        verdict, script = self._verdict, self._played.script
        reached = bool(self._model_requests) or self._played.attempt.control != "mock"
        if reached and script and any(map(is_malformed, script.calls)) and failure.status != 500:
            return  # arguments that are malformed or cut off may be refused, as long as that is no crash
        if self._model_requests and self._transcript.case.delivery.always_completed:
            return  # a reply that contradicts itself may be refused
        verdict.unsupported = None if self._model_requests else self._lacking(failure)
        if verdict.unsupported:
            verdict.drop("error.shape")  # a route that does not exist answers in its framework's form
        else:
            history = [entry.item for entry in self._expected]
            verdict.outbound.append(refusals.failure_breach(self._played, history, failure))

    def _lacking(self, failure: Failure) -> str | None:
        """The optional feature whose absence explains the error, if there is one."""
        turn, attempt, steps = self._turn, self._played.attempt, self._transcript.case.scenario.steps
        if attempt.request.parent and refusals.is_client_error(failure) and refusals.says_not_found(failure):
            if any(isinstance(step, Restart) and step.number < turn.number for step in steps):
                return f"The target keeps no state across a restart. {failure_line(failure)}"
            if self._on_socket and not attempt.fresh_on_socket:
                return f"A WebSocket continues only its own last reply, as it may. {failure_line(failure)}"
        if turn.compact and (absent := compaction.absence(failure.status)):
            return absent
        used = {"streaming": attempt.request.stream, "warm-up": not turn.generate}
        features = {*turn_features(turn), *(name for name, is_used in used.items() if is_used)}
        # Refusing reasoning that it has just given is a fault.
        return refusals.refused_feature(failure, features - {"reasoning"} if turn.parent else features)

    def _answer(self, model_request: ModelRequest | None) -> None:
        played, verdict = self._played, self._verdict
        if self._turn.compact:
            verdict.outbound += compaction.window_breaches(self._reply.items)
            return
        if not self._turn.generate:
            verdict.outbound += sockets.warm_up_breaches(played, self._model_requests)
            return
        if played.attempt.control != "mock":
            self._live_answer()
        elif model_request is None:
            verdict.inbound.append(Breach("upstream.not-reached", "The turn was answered without asking the model."))
            return
        elif (
            self._turn.malformed
            and "text-arguments" not in model_request.protocol.features
            and not (model_request.shown and model_request.shown.stream)
        ):
            verdict.unsupported = f"A plain reply on `{model_request.protocol.name}` cannot hold malformed arguments."
            return
        if played.script and played.attempt.control != "steered" and not verdict.inconclusive:
            self._against_script(model_request)
        if not any_must(verdict.outbound) and not verdict.inconclusive and played.attempt.control != "steered":
            verdict.outbound += (
                Breach("turn.unexpected", problem) for problem in unmet(self._turn.expect, self._reply)
            )

    def _live_answer(self) -> None:
        played, verdict = self._played, self._verdict
        if cut := list(live.limit_breaches(played)):
            verdict.drop("call.arguments-not-json")
            verdict.outbound += cut
        for attempt in (*played.discarded, played.attempt):
            verdict.outbound += live.option_breaches(self._turn, attempt) if attempt.reply.finished else ()
        found = live.live_history(self._transcript, played, self._expected)
        verdict.inbound += found or ()
        blind = "The server shows neither its prompt nor usable token counts." if found is None else None
        verdict.inconclusive = played.missed or blind

    def _against_script(self, model_request: ModelRequest | None) -> None:
        script, reply, verdict = self._played.script, self._reply, self._verdict
        assert script
        upstream = model_request.protocol if model_request else self._client
        if model_request is None and script.stop == "limit":
            return  # a real tokenizer decides where the cut falls
        misshapen = any(breach.rule == "wire.shape" and breach.cause.endswith(_CONTENT) for breach in verdict.outbound)
        # What the mock said oddly, on purpose, may be passed on as it came.
        odd = self._transcript.case.delivery.odd and upstream is self._client
        as_said = model_request.reading.reply if odd and model_request and model_request.reading else Reply()
        passed_on = odd and not replies.item_breaches(as_said, reply, self._client, upstream)
        if not (misshapen or verdict.has(*_GARBLED) or passed_on):
            found = replies.item_breaches(script, reply, self._client, upstream)
            if any(call.custom for call in script.calls) and not any(call.custom for call in reply.calls):
                verdict.drop("call.arguments-not-json")  # free text was never meant to be JSON
            # A model that was not offered a custom tool can only call it as a function.
            withheld = any((breach.rule, breach.cause) == ("request.tool-lost", "custom") for breach in verdict.inbound)
            if withheld or verdict.has("call.arguments-not-json"):
                found = [breach for breach in found if (breach.rule, breach.cause) != ("reply.item-altered", "call")]
            if model_request is None and self._turn.malformed and live.passes_malformed_on(script, reply):
                found = []
            verdict.outbound += found
        if not verdict.has("stop.inconsistent") and as_said.stop != reply.stop:
            wrong = list(replies.stop_breaches(script, reply, self._client, upstream))
            verdict.drop(*(["call.arguments-not-json"] if wrong and script.stop == "limit" else []))
            verdict.outbound += wrong
        reported = [v.reading.reply.usage for v in self._model_requests if v.reading and v.reading.reply.usage]
        if reported and self._played.attempt.request.wants_usage:
            verdict.drop("usage.missing")
            # Where content was lost or broken off, the usage that comes after it went the same way.
            if not verdict.has("reply.item-lost", "reply.item-altered", "call.arguments-not-json"):
                verdict.outbound += replies.usage_breaches(reported, reply.usage, self._client)
