"""What a server's error means: whose fault it claims, and whether it refuses an optional feature."""

from __future__ import annotations

import re
from collections.abc import Iterable

from turnproof.conversation import Failure
from turnproof.scenario.model import Flaw

# The words by which an error shows that it is about a feature.
_MENTIONS = {
    "streaming": r"\bstream(ing)?\b.{0,40}support|support.{0,40}\bstream",
    "store": r"\bstore\b.{0,40}support|support.{0,40}\bstore\b",
    "parallel-calls": r"(parallel|multiple) (tool|function).?calls.{0,30}support|only supports single",
    "reasoning": r"encrypted.content|reasoning|thinking|\binclude\b",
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
    "stop-sequences": r"\bstop(_sequences)?\b",
    "response-schema": r"response.?format|json.?schema|output.?(config|format)|text\.format|structured.?output",
    "reasoning-effort": r"reasoning|effort|output.?config",
    "compaction": r"compact.{0,60}(support|enable|configur|implement|availab|disabled)|support.{0,60}compact",
}
_CONTEXT_FULL = re.compile(r"context.{0,12}(length|size|window)|max_model_len|prompt is too long|too many tokens", re.I)
_NOT_FOUND = re.compile(r"not.?found|does not exist|no such|unknown (previous|response)|expired", re.I)
_NO_SUPPORT = re.compile(
    r"unsupported|not (yet |currently )?(supported|implemented)|(does|do) ?n[o']t (yet |currently )?support"
    r"|no support for|only supports|cannot be represented",
    re.I,
)
# Python's own errors use the same words.
_CRASH = re.compile(r"unsupported (operand|format)|not supported between|object does ?n[o']t support", re.I)
_POLICY = re.compile(r"guardrail|policy|moderation|blocked|not allowed|permission|budget|api.?key|\bmodel\b", re.I)
_MALFORMED = re.compile(r"\bfield|validation|required|deseriali[sz]e|\bexpected\b", re.I)
_NO_REASON = re.compile(
    r"\W*(\d{3}\W*)?((the )?(bad|invalid|unprocessable)[ _](request|input|entity|content))?(\W*error)?\W*", re.I
)
# The words by which a refusal shows that it is about a flaw.
_ABOUT_PAIRING = (
    r"call.?id|tool.?(use|call|result|output|message|response)|function.?(call|result|output|response)"
    r"|role\W+tool|\bcalls?\b|\bresults?\b|orphan|unanswered|unpaired"
)
_ABOUT_PARENT = (
    r"previous|parent|conversation|\bstore|\bresp(onse)?_" r"|response.{0,80}(found|exist|expired|deleted)|^not.?found"
)
_ABOUT_REQUEST = r"tool|function|schema|\bname\b|\btype\b|parameter|argument|json|pars"


def is_client_error(failure: Failure) -> bool:
    return failure.status is not None and 400 <= failure.status < 500 and failure.status not in (408, 429)


def says_not_found(failure: Failure) -> bool:
    return failure.status in (404, 410) or bool(_NOT_FOUND.search(f"{failure.code} {failure.message}"))


def says_unsupported(failure: Failure) -> bool:
    """Whether the server says in words that it lacks something, whatever the status."""
    return bool(_NO_SUPPORT.search(failure.message)) and not _CRASH.search(failure.message)


def says_policy(failure: Failure) -> bool:
    """Whether the error may come from how the server is set up, and not from what the request is like."""
    return is_client_error(failure) and bool(_POLICY.search(_all_words(failure)))


def says_malformed(failure: Failure) -> bool:
    return bool(_MALFORMED.search(failure.message))


def says_nothing(failure: Failure) -> bool:
    """Whether an error gives no reason, as "400 Bad Request" does not."""
    return bool(_NO_REASON.fullmatch(failure.message)) and not failure.param


def is_about(failure: Failure, flaw: Flaw) -> bool:
    """Whether a refusal names this flaw, as far as its words can tell."""
    if flaw.endswith("-parent"):
        if failure.status in (404, 410) and "model" not in failure.message.lower():
            return True
        pattern = _ABOUT_PARENT
    elif flaw == "request":
        pattern = _ABOUT_REQUEST
    else:
        pattern = _ABOUT_PAIRING
    return bool(re.search(pattern, _all_words(failure).strip(), re.I | re.S))


def says_too_large(failure: Failure) -> bool:
    return is_refusal(failure) and (failure.status == 413 or bool(_CONTEXT_FULL.search(_all_words(failure))))


def mentioned_feature(failure: Failure, features: Iterable[str]) -> str | None:
    """The one of these features that the error clearly refuses, if any."""
    if not is_refusal(failure):
        return None
    for feature in sorted(features):
        if feature in _MENTIONS and re.search(_MENTIONS[feature], _all_words(failure), re.I | re.S):
            return feature
    return None


def named_in(failure: Failure, features: Iterable[str]) -> list[str]:
    """Those of these features whose names the error has, such as `top_k` for `option:top_k`."""
    text = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", _all_words(failure))  # the name of a class counts as its words
    words = set(re.findall(r"\w+", text.lower()))
    named = []
    for feature in features:
        name = re.split("[:.-]", feature)[-1]
        without_version = re.sub(r"_(preview|20\d\d).*", "", name)
        if name in words or without_version in words:
            named.append(feature)
    return named


def is_refusal(failure: Failure) -> bool:
    return is_client_error(failure) or failure.status is None or says_unsupported(failure)


def _all_words(failure: Failure) -> str:
    return f"{failure.code or ''} {failure.param or ''} {failure.message}"
