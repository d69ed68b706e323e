"""The checks, by topic. Those of a turn are listed as a request travels: to the model, and back."""

from __future__ import annotations

from turnproof.judge.checks import (
    compaction,
    faults,
    form,
    history,
    leaks,
    live,
    prompt,
    refusals,
    replies,
    requests,
    sockets,
    storage,
    tokens,
    upstream,
)
from turnproof.judge.checks.base import Check
from turnproof.judge.context import StorageContext, TurnContext

TURN_CHECKS: tuple[Check[TurnContext], ...] = (
    sockets.upgrade,
    upstream.unplaced_requests,
    upstream.model_reached,
    compaction.history_to_sum_up,
    compaction.history_after_compaction,
    history.history_at_model,
    requests.settings_at_model,
    upstream.refusal_by_model,
    upstream.refusal_by_vendor,
    prompt.history_in_prompt,
    tokens.chained_against_resent,
    tokens.chain_never_shrinks,
    form.request_answered,
    form.reply_form,
    leaks.foreign_fields,
    refusals.status_of_refusal,
    refusals.reason_of_refusal,
    sockets.envelope_of_refusal,
    refusals.invalid_turn_answered,
    refusals.scripted_invalid_turn_answered,
    refusals.valid_turn_failed,
    faults.refusal_told,
    faults.failure_told,
    faults.pace,
    compaction.compacted_history,
    sockets.warm_up,
    live.limit_told,
    live.options_obeyed,
    replies.items_at_client,
    replies.stop_at_client,
    replies.usage_at_client,
    replies.expectations,
    replies.end_of_loop,
)
STORAGE_CHECKS: tuple[Check[StorageContext], ...] = (
    storage.answer_to_request,
    storage.gone_stays_gone,
    storage.fetched_as_given,
    storage.listed_as_sent,
)
