"""What a case is about, in the few words that a cell of the matrix has room for."""

from __future__ import annotations

from turnproof.results import CaseResult

# Each topic with what marks its cases: a feature, or a folder of the built-in suite. A case has the first that fits.
_MARKS = {
    "features in combination": "combined/",
    "WebSocket": "websocket",
    "the Conversations API": "conversations",
    "compaction": "compaction",
    "MCP tools": "mcp",
    "coding agents' requests": "agents/",
    "model errors": "faults/",
    "invalid requests": "invalid/",
    "other providers' streams": "delivery/",
    "special tools and items": "kinds/ hosted-tools custom-tools",
    "other SDKs' spellings": "spellings/",
    "images": "images result-images",
    "reasoning": "reasoning reasoning-effort",
    "tool choice": "tool-choice named-choice allowed-tools parallel-flag",
    "stored responses": "fetch list delete cancel restart store/",
    "system messages": "system-items developer rehydration/",
    "request options": "requests/",
    "parallel calls": "parallel/",
    "unusual values": "arguments/ found/ tool-output-only/",
    "ids and signatures": "translation/",
    "text beside calls": "mixed/",
    "branches": "branch/",
    "plain tool loops": "linear/ loops/",
    "tool parsing": "parsers/",
}
# The same for the scenarios of real clients, by their names.
_OF_CLIENTS = {
    "an upstream that fails half way": "breaks-in-text ends-in-call ends-in-text error-in-text",
    "an upstream that is busy or down": "rate-limit unavailable",
    "replies cut off at the token limit": "limit-in-call limit-in-text",
    "other providers' streams": "any-stream chat-streams item-streams finish-reasons",
    "wrong calls by the model": "argument-missing argument-mistyped arguments-malformed unknown-tool",
    "failing tools": "tool-fails one-tool-fails",
    "long sessions": "long-chat long-loop",
    "resumed sessions": "resume-at-answer resume-at-results",
    "images": "image-result",
    "text that looks like a call": "text-look-alikes",
    "plain tool loops": "two-rounds",
}
_OWN = "own scenarios"
# Those that most users need come first in a cell.
_MOST_NEEDED = (
    "plain tool loops",
    "parallel calls",
    "text beside calls",
    "coding agents' requests",
    "reasoning",
    "tool choice",
    "images",
)


def topic_of(case: CaseResult) -> str:
    if not case.built_in:
        return _OWN
    folder, _, name = case.id.partition("[")[0].partition("/")
    if folder == "clients":
        return next((topic for topic, names in _OF_CLIENTS.items() if name in names.split()), name.replace("-", " "))
    marks = {f"{folder}/"}
    if not case.client:  # a real client chooses its features itself
        marks.update(case.features)
    for topic, marks_of_topic in _MARKS.items():
        if marks.intersection(marks_of_topic.split()):
            return topic
    return name.replace("-", " ")


def topic_order(topic: str) -> int:
    return _MOST_NEEDED.index(topic) if topic in _MOST_NEEDED else len(_MOST_NEEDED)
