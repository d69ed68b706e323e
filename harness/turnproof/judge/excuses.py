"""Excuses: circumstances in which a breach is not the server's fault.

For example, a reply without usage breaks `usage.missing`, but not if the mock model reported none. Each excuse has a
condition on the turn, and lists the breaches that it covers: by rule, by subject, and where that is not enough by words
of the message. It covers no others.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace

from turnproof.jsonio import as_list, quote
from turnproof.judge.catalogue import Effect, effects
from turnproof.judge.checks.form import exchange_breaches
from turnproof.judge.checks.own_markup import says_own_markup
from turnproof.judge.context import TurnContext
from turnproof.judge.gaps import gap_of_turn
from turnproof.judge.outages import may_be_outage
from turnproof.judge.rendered_prefix import OLD_REASONING
from turnproof.judge.scrubbed_ids import calls_look_alike, scrubbed_call_ids, scrubbed_item_ids, scrubbed_reply_ids
from turnproof.protocols.base import Breach

_AUDIO_MODEL = re.compile(rb'"model": ?"gpt-[\w.-]*audio')


@dataclass(frozen=True, slots=True, kw_only=True)
class Excuse:
    code: str
    says: str
    holds: Callable[[TurnContext], object]  # it applies to a turn for which this gives a true value
    covers: tuple[Effect, ...] = ()
    # These are covered only in a breach whose message quotes one of the `ids`.
    covers_by_id: tuple[Effect, ...] = ()
    ids: Callable[[TurnContext], Iterable[str]] = lambda _: ()

    def effects_in(self, context: TurnContext) -> tuple[Effect, ...]:
        covered = list(self.covers)
        for excused_id in self.ids(context):
            for effect in self.covers_by_id:
                covered.append(replace(effect, saying=quote(excused_id)))
        return tuple(covered)


def _may_be_from_proxy(context: TurnContext) -> bool:
    if context.course == "unavailable":
        return True
    if context.script:
        return False
    exchange = context.turn.exchange
    is_html = exchange.body.lstrip().startswith(b"<")
    return is_html or may_be_outage(exchange.status)


def _is_whole_audio_stream(context: TurnContext) -> bool:
    request, response = context.turn.attempt.hop.body, context.turn.exchange.body
    got_requested_audio = "audio" in as_list(request.get("modalities")) and b'"audio"' in response
    if not (got_requested_audio or _AUDIO_MODEL.search(response)):
        return False
    # The last chunk of audio says when it expires.
    return response.rstrip().endswith(b"[DONE]") or b'"expires_at"' in response


def _may_have_left_background(context: TurnContext) -> bool:
    turn = context.turn
    if turn.request.stream and context.transcript.recorder.faithful:
        return False  # the recording would say that the client left, and `client-left` would hold
    return bool(turn.attempt.hop.body.get("background"))


_WITHOUT_CHOICES = {"rule": "wire.shape", "about": ["choices", "choices[].delta", "choices[].index"]}

EXCUSES = (
    Excuse(
        code="model-failed",
        says="The mock model refused the turn, or broke its reply off on purpose.",
        holds=lambda context: context.course in ("model-refused", "model-failed"),
        covers=effects(
            "unfinished",
            "wire.connection-broken",
            "call.arguments-not-json",
            "usage.missing",
            {"rule": "wire.not-json", "saying": "The stream is not JSON"},
        ),
    ),
    Excuse(
        code="model-malformed",
        says="The scenario has the model give arguments that are not a JSON object.",
        holds=lambda context: context.turn.plan.malformed and not context.reply_is_inexpressible,
        covers=effects("call.arguments-not-json"),
    ),
    Excuse(
        code="own-markup",
        says="The model's text holds its own markup, and a parser may read half a call into that.",
        holds=says_own_markup,
        covers=effects("call.arguments-not-json", {"rule": "stream.index-wrong", "about": ["call"]}),
    ),
    Excuse(
        code="old-reasoning",
        says="By design, a chat template drops the model's reasoning once a new user message comes.",
        holds=lambda context: not context.turn.only_answers,
        covers=effects({"rule": "cache.prefix-broken", "about": [OLD_REASONING]}),
    ),
    Excuse(
        code="model-scripted",
        says="The model gave the scenario's arguments, whatever the schema says.",
        holds=lambda context: context.turn.attempt.control != "steered",
        covers=effects("call.arguments-schema"),
    ),
    Excuse(
        code="model-without-usage",
        says="The mock model reported no usage.",
        holds=lambda context: context.delivery.usage == "absent",
        covers=effects("usage.missing"),
    ),
    Excuse(
        code="repairs-history",
        says=(
            "The target declares that it mends calls and results that do not pair, "
            "and the model took the mended history."
        ),
        holds=lambda context: context.transcript.facts.repairs_history and context.model_requests,
        covers=effects({"rule": "error.not-refused", "about": ["pairing"]}),
    ),
    Excuse(
        code="audio",
        says="OpenAI's audio models send chunks without choices, and end a stream without a finish reason.",
        holds=_is_whole_audio_stream,
        covers=effects(
            "stream.no-end",
            {**_WITHOUT_CHOICES, "saying": "is missing"},
            {**_WITHOUT_CHOICES, "saying": "null"},
        ),
    ),
    Excuse(
        code="client-left",
        says="The client left before the reply was complete.",
        holds=lambda context: context.turn.exchange.ending == "left",
        covers=effects("unfinished"),
    ),
    Excuse(
        code="background",
        says="A client may leave a background response at any time, and pick it up later.",
        holds=_may_have_left_background,
        covers=effects(
            "stream.no-end",
            "stream.not-closed",
            "stream.no-done-marker",
            "stream.unterminated",
            {"rule": "stop.inconsistent", "about": ["open"]},
        ),
    ),
    Excuse(
        code="websocket",
        says="On a WebSocket, the error envelope ends a turn.",
        holds=lambda context: context.turn.exchange.over_socket,
        covers=effects("stream.no-failed-event"),
    ),
    Excuse(
        code="unsupported",
        says="A route that does not exist answers in its framework's form.",
        holds=lambda context: context.course == "failed" and gap_of_turn(context),
        covers=effects("error.shape"),
    ),
    Excuse(
        code="proxy",
        says="An outage, a refused key or an error page may come from a proxy in front of the server.",
        holds=_may_be_from_proxy,
        covers=effects("error.shape"),
    ),
    Excuse(
        code="excerpt",
        says="The recording's replies were shortened.",
        holds=lambda context: context.transcript.recorder.excerpt,
        covers=effects(
            "unfinished",
            "wire.field-missing",
            "usage.missing",
            "state.parent-not-echoed",
            "stream.sequence",
            "stream.no-start",
            "stream.not-opened",
            "stream.no-done-event",
            "stream.no-deltas",
            "stream.delta-mismatch",
            "stream.final-mismatch",
            "stream.index-wrong",
            "stream.no-text-deltas",
            {"rule": "wire.shape", "saying": "is missing"},
        ),
    ),
    Excuse(
        code="headers-filtered",
        says="The recorder kept no Content-Type.",
        holds=lambda context: not (context.transcript.recorder.faithful or context.turn.exchange.media_type),
        covers=effects("wire.content-type"),
    ),
    Excuse(
        code="call-ids-scrubbed",
        says="The ids of calls were scrubbed from the recording.",
        holds=scrubbed_call_ids,
        covers=effects(
            "client.call-id-changed",
            "client.call-unanswered",
            "client.result-mispaired",
            "client.result-repeated",
            {"rule": "error.not-refused", "about": ["pairing"]},
            {"rule": "state.fetch-differs", "about": ["call ids"]},
            {"rule": "cache.prefix-broken", "about": ["call id"]},
        ),
        covers_by_id=effects("id.call-repeated", "stream.call-id-changed"),
        ids=scrubbed_call_ids,
    ),
    Excuse(
        code="calls-look-alike",
        says="Several calls were given one id when the recording was scrubbed.",
        holds=calls_look_alike,
        covers=effects("client.item-lost", "client.item-altered", "client.item-duplicated", "client.reordered"),
    ),
    Excuse(
        code="item-ids-scrubbed",
        says="The ids of items were scrubbed from the recording.",
        holds=scrubbed_item_ids,
        covers_by_id=effects("id.item-repeated", "stream.item-id-changed"),
        ids=scrubbed_item_ids,
    ),
    Excuse(
        code="reply-ids-scrubbed",
        says="The ids of replies were scrubbed from the recording.",
        holds=scrubbed_reply_ids,
        covers=effects(
            "state.fetch-differs",
            "state.fetch-renamed",
            "state.store-ignored",
            "state.delete-ignored",
        ),
        covers_by_id=effects("stream.response-id-changed", "state.parent-not-echoed"),
        ids=scrubbed_reply_ids,
    ),
)

# One more excuse has no fixed list of breaches: it covers those that the mock's own reply has.
_RELAYED = "relayed"

# What each code says.
WORDS = {
    _RELAYED: "The mock model did this on purpose, and the server passed it on.",
    **{excuse.code: excuse.says for excuse in EXCUSES},
}


def excused_effects(context: TurnContext) -> dict[str, tuple[Effect, ...]]:
    """For each excuse that holds in a turn, the breaches that it covers."""
    covered = {}
    for excuse in EXCUSES:
        if excuse.holds(context):
            covered[excuse.code] = excuse.effects_in(context)
    covered[_RELAYED] = tuple(_faults_of_mock(context))
    return covered


def _faults_of_mock(context: TurnContext) -> Iterator[Effect]:
    turn = context.turn
    for request in context.model_requests:
        if request.shown is None or request.protocol is not turn.protocol:
            continue
        if request.exchange.ending == "left":
            continue  # the server hung up on the mock, so what that reply lacks is the server's doing
        target_is_mock = request.exchange.url == turn.exchange.url
        for breach in exchange_breaches(request.protocol, request.shown, request.hop.reading):
            # No client can read a stream in place of a plain reply, or the reverse. A gateway has to convert it.
            if target_is_mock or breach.rule != "wire.wrong-mode":
                yield _same_fault(breach)


def _same_fault(breach: Breach) -> Effect:
    """A server may give calls other ids, so faulty arguments are known by the number of their call."""
    number_of_call = re.search(r"of call \d+,", breach.message)
    return Effect(breach.rule, about=(breach.subject,), saying=number_of_call[0] if number_of_call else "")
