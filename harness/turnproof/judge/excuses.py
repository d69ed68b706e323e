"""Excuses: circumstances in which a breach is not the server's fault. It is held only to what it received."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass

from turnproof.conversation import Call, Result
from turnproof.jsonio import as_list
from turnproof.judge.catalogue import Effect, effects
from turnproof.judge.checks.form import exchange_breaches
from turnproof.judge.context import TurnContext
from turnproof.judge.gaps import gap_of_turn
from turnproof.judge.outages import may_be_outage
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


def _any_scrubbed(context: TurnContext, ids: Iterable[str | None]) -> bool:
    return context.script is None and any(_SCRUBBED.search(given) for given in ids if given)


def _may_be_from_proxy(exchange: Exchange) -> bool:
    return may_be_outage(exchange.status) or exchange.body.lstrip().startswith(b"<")


def _is_whole_audio_stream(context: TurnContext) -> bool:
    body, asked = context.turn.exchange.body, context.turn.attempt.hop.body
    is_audio = "audio" in as_list(asked.get("modalities")) or _AUDIO_MODEL.search(body)
    return bool(is_audio) and (body.rstrip().endswith(b"[DONE]") or b'"expires_at"' in body)


def _call_ids(context: TurnContext) -> Iterator[str]:
    items = (*context.turn.history, *context.turn.reply.items)
    return (item.call_id for item in items if isinstance(item, Call | Result))


def _reply_ids(context: TurnContext) -> list[str | None]:
    reply, parent = context.turn.reply, context.turn.request.parent
    return [reply.id, reply.parent, parent.id if parent else None]


_BROKEN_OFF = effects(
    "unfinished", "wire.connection-broken", "wire.not-json", "call.arguments-not-json", "usage.missing"
)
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
        lambda context: context.turn.plan.malformed,
        effects("call.arguments-not-json"),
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
        effects("stream.no-end", {"rule": "wire.shape", "about": ["choices", "choices[].delta", "choices[].index"]}),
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
        lambda context: context.turn.attempt.hop.body.get("background"),
        effects("unfinished", {"rule": "stop.inconsistent", "about": ["open"]}),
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
            *("unfinished", "wire.shape", "wire.field-missing", "usage.missing", "state.parent-not-echoed"),
            *("stream.sequence", "stream.no-start", "stream.not-opened", "stream.no-done-event", "stream.no-deltas"),
            *("stream.delta-mismatch", "stream.final-mismatch", "stream.index-wrong", "stream.no-text-deltas"),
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
        lambda context: _any_scrubbed(context, _call_ids(context)),
        effects(
            *("id.call-repeated", "stream.call-id-changed", "error.not-refused", "state.fetch-differs"),
            *("client.call-id-changed", "client.call-unanswered", "client.result-mispaired", "client.result-repeated"),
            *("client.item-lost", "client.item-altered", "client.item-duplicated", "client.reordered"),
        ),
    ),
    Excuse(
        "item-ids-scrubbed",
        "The ids of items were scrubbed from the recording.",
        lambda context: _any_scrubbed(context, (item.id for item in context.turn.reply.items)),
        effects("id.item-repeated", "stream.item-id-changed"),
    ),
    Excuse(
        "reply-ids-scrubbed",
        "The ids of replies were scrubbed from the recording.",
        lambda context: _any_scrubbed(context, _reply_ids(context)),
        effects(
            *("stream.response-id-changed", "state.parent-not-echoed", "state.fetch-differs"),
            *("state.store-ignored", "state.delete-ignored"),
        ),
    ),
)
# What each code says.
WORDS = dict([_RELAYED, *((excuse.code, excuse.says) for excuse in EXCUSES)])


def excused_effects(context: TurnContext) -> dict[str, tuple[Effect, ...]]:
    """For each excuse that holds in a turn, the breaches that it covers."""
    holding = {excuse.code: excuse.covers for excuse in EXCUSES if excuse.holds(context)}
    return {**holding, _RELAYED[0]: tuple(_faults_of_mock(context))}


def _faults_of_mock(context: TurnContext) -> Iterator[Effect]:
    for asked in context.model_requests:
        # What a reply lacks because the server itself hung up on it is no doing of the mock's.
        if asked.shown and asked.protocol is context.turn.protocol and asked.exchange.ending != "left":
            rules = {breach.rule for breach in exchange_breaches(asked.protocol, asked.shown, asked.hop.reading)}
            # No client can read a reply in the wrong mode, so only the mock itself may give one.
            is_mock = asked.exchange.url == context.turn.exchange.url
            yield from map(Effect, rules if is_mock else rules - {"wire.wrong-mode"})
