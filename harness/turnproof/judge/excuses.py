"""Excuses: circumstances in which a breach is not the server's fault. It is held only to what it received.

An excuse covers only the loss that it names: by rule, by subject, and where that is not enough by the message.
"""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace

from turnproof.conversation import Call, Result
from turnproof.jsonio import as_list, quote
from turnproof.judge.catalogue import Effect, effects
from turnproof.judge.checks.form import exchange_breaches
from turnproof.judge.context import TurnContext
from turnproof.judge.drafts import ended_by_marker
from turnproof.judge.gaps import gap_of_turn
from turnproof.judge.outages import may_be_outage
from turnproof.protocols.base import Breach
from turnproof.wire import Exchange

# What a scrubber leaves in place of an id. One that it numbered, as in `call_REDACTED_2`, still tells ids apart.
_SCRUBBED = re.compile(
    r"(?:redacted|scrubbed|filtered|removed|placeholder|sanitized)(?![\w-]*\d)|\*{3}|x{6}|<[a-z_]+>", re.IGNORECASE
)
_AUDIO_MODEL = re.compile(rb'"model": ?"gpt-[\w.-]*audio')


@dataclass(frozen=True, slots=True)
class Excuse:
    code: str
    says: str
    holds: Callable[[TurnContext], object]
    covers: tuple[Effect, ...] = ()
    # Each of the ids that this gives is excused in the breaches of `covers_by_id` that name it.
    ids: Callable[[TurnContext], Iterable[str]] = lambda _: ()
    covers_by_id: tuple[Effect, ...] = ()

    def effects_in(self, context: TurnContext) -> tuple[Effect, ...]:
        named = [replace(effect, saying=quote(given)) for given in self.ids(context) for effect in self.covers_by_id]
        return (*self.covers, *named)


def _scrubbed(context: TurnContext, ids: Iterable[str | None]) -> set[str]:
    if context.script:
        return set()
    return {given for given in ids if given and _SCRUBBED.search(given)}


def _may_be_from_proxy(exchange: Exchange) -> bool:
    return may_be_outage(exchange.status) or exchange.body.lstrip().startswith(b"<")


def _is_whole_audio_stream(context: TurnContext) -> bool:
    body, asked = context.turn.exchange.body, context.turn.attempt.hop.body
    is_audio = ("audio" in as_list(asked.get("modalities")) and b'"audio"' in body) or _AUDIO_MODEL.search(body)
    return bool(is_audio) and (body.rstrip().endswith(b"[DONE]") or b'"expires_at"' in body)


def _may_have_left_background(context: TurnContext) -> bool:
    """A faithful recorder says so if the client left a stream."""
    turn = context.turn
    is_known = turn.request.stream and context.transcript.recorder.faithful
    return bool(turn.attempt.hop.body.get("background")) and not is_known


def _scrubbed_call_ids(context: TurnContext) -> set[str]:
    items = (*context.turn.history, *context.turn.reply.items)
    return _scrubbed(context, (item.call_id for item in items if isinstance(item, Call | Result)))


def _calls_look_alike(context: TurnContext) -> bool:
    """Whether scrubbing gave several calls one id, so that nothing tells which of them a client sent back."""
    if not (scrubbed := _scrubbed_call_ids(context)):
        return False
    uses = Counter(call.call_id for turn in context.observed.turns.values() for call in turn.reply.calls)
    return any(uses[given] > 1 for given in scrubbed)


def _scrubbed_item_ids(context: TurnContext) -> set[str]:
    return _scrubbed(context, (item.id for item in context.turn.reply.items))


def _scrubbed_reply_ids(context: TurnContext) -> set[str]:
    reply, parent = context.turn.reply, context.turn.request.parent
    return _scrubbed(context, [reply.id, reply.parent, parent.id if parent else None])


_BROKEN_OFF = effects(
    *("unfinished", "wire.connection-broken", "call.arguments-not-json", "usage.missing"),
    {"rule": "wire.not-json", "saying": "The stream is not JSON"},
)
_WITHOUT_CHOICES = {"rule": "wire.shape", "about": ["choices", "choices[].delta", "choices[].index"]}
_RELAYED = "relayed", "The mock model did this on purpose, and the server passed it on."

EXCUSES = (
    Excuse(
        "model-failed",
        "The mock model refused the turn, or broke its reply off on purpose.",
        lambda context: context.course in ("model-refused", "model-failed"),
        _BROKEN_OFF,
    ),
    Excuse(
        "model-malformed",
        "The scenario has the model give arguments that are not a JSON object.",
        lambda context: context.turn.plan.malformed and not context.reply_is_inexpressible,
        effects("call.arguments-not-json"),
    ),
    Excuse(
        "call-in-reasoning",
        "A parser may end the reasoning at a call marker, and read what follows as a call or as text.",
        ended_by_marker,
        effects(
            {"rule": "reply.item-added", "about": ["call", "assistant"]},
            {"rule": "reply.item-altered", "about": ["reasoning"]},
            {"rule": "stream.index-wrong", "about": ["call"]},
        ),
    ),
    Excuse(
        "model-scripted",
        "The model gave the scenario's arguments, whatever the schema says.",
        lambda context: context.turn.attempt.control != "steered",
        effects("call.arguments-schema"),
    ),
    Excuse(
        "model-without-usage",
        "The mock model reported no usage.",
        lambda context: context.delivery.usage == "absent",
        effects("usage.missing"),
    ),
    Excuse(
        "repairs-history",
        "The target declares that it mends calls and results that do not pair, and the model took the mended history.",
        lambda context: context.transcript.facts.repairs_history and context.model_requests,
        effects({"rule": "error.not-refused", "about": ["pairing"]}),
    ),
    Excuse(
        "audio",
        "OpenAI's audio models send chunks without choices, and end a stream without a finish reason.",
        _is_whole_audio_stream,
        effects("stream.no-end", {**_WITHOUT_CHOICES, "saying": "is missing"}, {**_WITHOUT_CHOICES, "saying": "null"}),
    ),
    Excuse(
        "client-left",
        "The client left before the reply was complete.",
        lambda context: context.turn.exchange.ending == "left",
        effects("unfinished"),
    ),
    Excuse(
        "background",
        "A client may leave a background response at any time, and pick it up later.",
        _may_have_left_background,
        effects(
            *("stream.no-end", "stream.not-closed", "stream.no-done-marker", "stream.unterminated"),
            {"rule": "stop.inconsistent", "about": ["open"]},
        ),
    ),
    Excuse(
        "websocket",
        "On a WebSocket, the error envelope ends a turn.",
        lambda context: context.turn.exchange.over_socket,
        effects("stream.no-failed-event"),
    ),
    Excuse(
        "unsupported",
        "A route that does not exist answers in its framework's form.",
        lambda context: context.course == "failed" and gap_of_turn(context),
        effects("error.shape"),
    ),
    Excuse(
        "proxy",
        "An outage, a refused key or an error page may come from a proxy in front of the server.",
        lambda context: (
            context.course == "unavailable" or (context.script is None and _may_be_from_proxy(context.turn.exchange))
        ),
        effects("error.shape"),
    ),
    Excuse(
        "excerpt",
        "The recording's replies were shortened.",
        lambda context: context.transcript.recorder.excerpt,
        effects(
            *("unfinished", "wire.field-missing", "usage.missing", "state.parent-not-echoed"),
            *("stream.sequence", "stream.no-start", "stream.not-opened", "stream.no-done-event", "stream.no-deltas"),
            *("stream.delta-mismatch", "stream.final-mismatch", "stream.index-wrong", "stream.no-text-deltas"),
            {"rule": "wire.shape", "saying": "is missing"},
        ),
    ),
    Excuse(
        "headers-filtered",
        "The recorder kept no Content-Type.",
        lambda context: not (context.transcript.recorder.faithful or context.turn.exchange.media_type),
        effects("wire.content-type"),
    ),
    Excuse(
        "call-ids-scrubbed",
        "The ids of calls were scrubbed from the recording.",
        _scrubbed_call_ids,
        effects(
            *("client.call-id-changed", "client.call-unanswered", "client.result-mispaired", "client.result-repeated"),
            {"rule": "error.not-refused", "about": ["pairing"]},
            {"rule": "state.fetch-differs", "about": ["call ids"]},
        ),
        _scrubbed_call_ids,
        effects("id.call-repeated", "stream.call-id-changed"),
    ),
    Excuse(
        "calls-look-alike",
        "Several calls were given one id when the recording was scrubbed.",
        _calls_look_alike,
        effects("client.item-lost", "client.item-altered", "client.item-duplicated", "client.reordered"),
    ),
    Excuse(
        "item-ids-scrubbed",
        "The ids of items were scrubbed from the recording.",
        _scrubbed_item_ids,
        ids=_scrubbed_item_ids,
        covers_by_id=effects("id.item-repeated", "stream.item-id-changed"),
    ),
    Excuse(
        "reply-ids-scrubbed",
        "The ids of replies were scrubbed from the recording.",
        _scrubbed_reply_ids,
        effects(
            *("state.fetch-differs", "state.fetch-renamed", "state.store-ignored", "state.delete-ignored"),
        ),
        _scrubbed_reply_ids,
        effects("stream.response-id-changed", "state.parent-not-echoed"),
    ),
)
# What each code says.
WORDS = dict([_RELAYED, *((excuse.code, excuse.says) for excuse in EXCUSES)])


def excused_effects(context: TurnContext) -> dict[str, tuple[Effect, ...]]:
    """For each excuse that holds in a turn, the breaches that it covers."""
    holding = {excuse.code: excuse.effects_in(context) for excuse in EXCUSES if excuse.holds(context)}
    return {**holding, _RELAYED[0]: tuple(_faults_of_mock(context))}


def _faults_of_mock(context: TurnContext) -> Iterator[Effect]:
    for asked in context.model_requests:
        # What a reply lacks because the server itself hung up on it is no doing of the mock's.
        if asked.shown and asked.protocol is context.turn.protocol and asked.exchange.ending != "left":
            is_mock = asked.exchange.url == context.turn.exchange.url
            for breach in exchange_breaches(asked.protocol, asked.shown, asked.hop.reading):
                # No client can read a reply in the wrong mode, so only the mock itself may give one.
                if is_mock or breach.rule != "wire.wrong-mode":
                    yield _same_fault(breach)


def _same_fault(breach: Breach) -> Effect:
    """A server may give calls other ids, so faulty arguments are known by the number of their call."""
    number_of_call = re.search(r"of call \d+,", breach.message)
    return Effect(breach.rule, (breach.subject,), saying=number_of_call[0] if number_of_call else "")
