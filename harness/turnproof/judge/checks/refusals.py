"""Turns that end in an error: those that have to be refused, and valid ones that were."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence

from turnproof.conversation import Failure, Item
from turnproof.judge.evidence import failure_line, item_lines
from turnproof.judge.visits import ModelRequest
from turnproof.protocols.base import Breach
from turnproof.scenario.features import OPTIONAL
from turnproof.scenario.model import Flaw
from turnproof.transcript.model import PlayedTurn, Transcript

FLAWS: dict[Flaw, str] = {
    "unknown-call": "a result that answers no call of this conversation",
    "empty-call": "a result with an empty call id",
    "missing-result": "a call that has no result",
    "repeated-result": "two results for one call",
    "late-result": "a result that comes after a later message",
    "unknown-parent": "a parent that does not exist",
    "unstored-parent": "a parent made with `store: false`",
    "deleted-parent": "a parent that was deleted",
    "evicted-parent": "a parent whose last continuation failed",
    "request": "an invalid request",
}

# The words by which an error shows that it is about a feature.
_MENTIONS = {
    "streaming": r"\bstream(ing)?\b.{0,40}support|support.{0,40}\bstream",
    "store": r"\bstore\b.{0,40}support|support.{0,40}\bstore\b",
    "parallel-calls": r"(parallel|multiple) (tool|function).?calls.{0,30}support|only supports single",
    "reasoning": r"reasoning|thinking|\binclude\b",
    "images": r"image|multi.?modal|vision|modalit",
    "result-images": r"image|multi.?modal|vision|modalit|output of (the )?tool",
    "custom-tools": r"custom|tool.{0,20}type|type.{0,20}tool",
    "hosted-tools": r"web_search|code_interpreter|tool",
    "system-items": r"system",
    "developer": r"developer",
    "tool-choice": r"tool.?choice.{0,80}support|support.{0,80}tool.?choice",
    "allowed-tools": r"allowed.?tools|tool.?choice",
    "parallel-flag": r"parallel",
    "warm-up": r"generate",
    "compaction": r"compact.{0,60}(support|enable|configur)|support.{0,60}compact",
}
NO_ROUTE = (404, 405, 501)
_CONTEXT_FULL = re.compile(r"context.{0,12}(length|size|window)|max_model_len|prompt is too long|too many tokens", re.I)
_NOT_FOUND = re.compile(r"not.?found|does not exist|no such|unknown (previous|response)|expired", re.I)


def is_client_error(failure: Failure) -> bool:
    return failure.status is not None and 400 <= failure.status < 500 and failure.status not in (408, 429)


def says_not_found(failure: Failure) -> bool:
    return failure.status in (404, 410) or bool(_NOT_FOUND.search(f"{failure.code} {failure.message}"))


def refused_feature(failure: Failure, features: Iterable[str]) -> str | None:
    """Why a valid turn is `unsupported`, if the error clearly refuses its size or one of these features."""
    if not (is_client_error(failure) or failure.status in (None, 501) or "not supported" in failure.message):
        return None
    text = f"{failure.code or ''} {failure.param or ''} {failure.message}"
    if failure.status == 413 or _CONTEXT_FULL.search(text):
        return f"The turn is too large for the target. {failure_line(failure)}"
    for feature in sorted(features):
        if feature in _MENTIONS and re.search(_MENTIONS[feature], text, re.I | re.S):
            return f"The target refuses {OPTIONAL[feature]}. {failure_line(failure)}"
    return None


def status_breaches(failure: Failure, flaw: Flaw) -> Iterator[Breach]:
    """Whether a refusal tells the client that the fault is its own."""
    lines = (failure_line(failure),)
    if failure.status is None:
        yield Breach("error.status-hidden", f"The refusal of {FLAWS[flaw]} came with HTTP 200.", lines, "refusal")
    elif not is_client_error(failure):
        message = f"A turn with {FLAWS[flaw]} is the client's error, and was answered with {failure.status}."
        yield Breach("error.wrong-status", message, lines, f"refusal as {failure.status}")


def acceptance_breaches(
    transcript: Transcript, played: PlayedTurn, flaw: Flaw, model_requests: Sequence[ModelRequest]
) -> Iterator[Breach]:
    """A turn that had to be refused was answered."""
    shown = model_requests[-1].shown if model_requests else None
    items = shown.items if shown else played.attempt.request.items
    lines = (
        f"{'the model was shown' if shown else 'the client sent'}:",
        *(f"  {line}" for line in item_lines(items)[-8:]),
    )
    message = f"A turn with {FLAWS[flaw]} was answered as if it were valid."
    remembered = shown is None or len(shown.items) > len(played.inputs)
    if flaw == "evicted-parent":
        earlier = [other for other in transcript.turns.values() if other.turn.number < played.turn.number]
        if earlier[-1].attempt.reply.failure:  # else the turn that should have failed is the fault
            yield Breach("socket.not-evicted", message, lines)
    elif flaw in ("unstored-parent", "deleted-parent") and remembered:
        yield Breach("state.store-ignored" if flaw == "unstored-parent" else "state.delete-ignored", message, lines)
    elif transcript.case.scenario.mock != "lenient" or flaw.endswith("-parent"):
        yield Breach("error.not-refused", message, lines, flaw)
    elif played.attempt.request.continues and shown and not shown.continues:
        yield Breach("error.left-to-model", message, lines, flaw)


def failure_breach(played: PlayedTurn, history: Sequence[Item], failure: Failure) -> Breach:
    """A valid turn was not answered, and the model is not to blame."""
    request = played.attempt.request
    if request.parent and failure.status != 500 and says_not_found(failure):
        message = f"The reply of turn {played.turn.parent} was not found when the client continued it."
        return Breach("state.not-stored", message, (failure_line(failure),), "continue")
    ids = " Its history has the earlier output items with their ids." if request.verbatim and played.turn.parent else ""
    words = [word for word in re.findall(r"[\w-]+", failure.message[:300]) if word.isalpha()]  # so without ids
    cause = " ".join([*words[:8], *(["(ids resent)"] if ids else [])]) or str(failure.status)
    lines = (*item_lines(history)[-6:], failure_line(failure))
    return Breach("turn.failed", f"A valid turn was answered with an error.{ids}", lines, cause)
