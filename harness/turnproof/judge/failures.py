"""What a server's error means: whose fault it claims, and whether it refuses an optional feature."""

from __future__ import annotations

import re
from collections.abc import Iterable

from turnproof.conversation import Failure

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
_CONTEXT_FULL = re.compile(r"context.{0,12}(length|size|window)|max_model_len|prompt is too long|too many tokens", re.I)
_NOT_FOUND = re.compile(r"not.?found|does not exist|no such|unknown (previous|response)|expired", re.I)


def is_client_error(failure: Failure) -> bool:
    return failure.status is not None and 400 <= failure.status < 500 and failure.status not in (408, 429)


def says_not_found(failure: Failure) -> bool:
    return failure.status in (404, 410) or bool(_NOT_FOUND.search(f"{failure.code} {failure.message}"))


def says_too_large(failure: Failure) -> bool:
    return _is_refusal(failure) and (failure.status == 413 or bool(_CONTEXT_FULL.search(_all_words(failure))))


def refused_feature(failure: Failure, features: Iterable[str]) -> str | None:
    """The one of these features that the error clearly refuses, if any."""
    text, known = _all_words(failure), sorted(_MENTIONS.keys() & set(features)) if _is_refusal(failure) else []
    return next((feature for feature in known if re.search(_MENTIONS[feature], text, re.I | re.S)), None)


def _is_refusal(failure: Failure) -> bool:
    return is_client_error(failure) or failure.status in (None, 501) or "not supported" in failure.message


def _all_words(failure: Failure) -> str:
    return f"{failure.code or ''} {failure.param or ''} {failure.message}"
