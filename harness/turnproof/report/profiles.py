"""Profiles: the cases in groups that a client can build on. `scorecards` gives each its verdict."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cache

from turnproof.results import CaseResult, LeftOut


@dataclass(frozen=True, slots=True)
class Profile:
    id: str
    title: str
    about: str
    tag: str | None = None
    feature: str | None = None


# A built-in case counts in one profile: the last here whose tag or feature it has. So a server that stores nothing can
# still be conformant in streaming, and a feature at the end of the table counts in no other profile.
PROFILES = (
    Profile("core", "Core tool calling", "Calls and results over many turns, with the history resent."),
    Profile("streaming", "Streaming", "The core conversations, streamed.", feature="streaming"),
    Profile("chaining", "Chaining", "The core conversations, with the history kept by the server.", feature="chaining"),
    Profile("state", "Stored state", "Fetching, listing, deleting and not storing replies.", tag="state"),
    Profile("errors", "Errors", "Wrong requests are refused, and the model's failures are told.", tag="errors"),
    Profile("extended", "Extended", "Tool choice, other kinds of tool, reasoning and options.", tag="extended"),
    Profile("delivery", "Delivery", "Replies that the model's server cuts or frames in other ways.", tag="delivery"),
    Profile("kinds", "Kinds", "Every kind of tool, item and option that the vendor defines.", tag="kinds"),
    Profile("agents", "Agents", "Traffic as SDKs and coding agents write it.", tag="agents"),
    Profile(
        "parsers", "Parsers", "What a model may write, through a model server's parsers and template.", tag="parsers"
    ),
    Profile("heavy", "Heavy", "Long chains, many branches, large values and images.", tag="heavy"),
    Profile("mcp", "MCP", "Tools that the server runs on an MCP server.", feature="mcp"),
    Profile("conversations", "Conversations", "History kept in a conversation object.", feature="conversations"),
    Profile("compaction", "Compaction", "A conversation goes on after it is compacted.", feature="compaction"),
    Profile("websocket", "WebSocket", "Turns over one WebSocket connection.", feature="websocket"),
    Profile("combined", "Combined", "Tool loops that together hold every pair of features.", tag="combined"),
    Profile("trouble", "Trouble", "A real client meets failing tools, wrong calls and long sessions.", tag="trouble"),
)
OWN = Profile("own", "Own scenarios", "Cases that are not of the built-in suite. They count in no other profile.")
ALL_PROFILES = (*PROFILES, OWN)
_ORDINARY = ("core", "streaming", "chaining")
# Real clients and most routes of an engine have scenarios of their own. These are ordinary, whatever their tags.
_ORDINARY_SCENARIOS = (
    "clients/reasoning[",
    "parsers/empty-arguments[",
    "parsers/non-ascii[",
    "parsers/one-call[",
    "parsers/parallel-calls[",
    "parsers/reasoning[",
    "parsers/text-before-call[",
    "parsers/whole-conversation[",
)
_SIMPLEST_SCENARIOS = ("clients/two-rounds[", "linear/three-turns[", "linear/two-rounds[", "parsers/one-call[")


def profile_of(case: CaseResult | LeftOut) -> Profile:
    return _built_in_profile(case.tags, case.features) if case.built_in else OWN


@cache
def _built_in_profile(tags: tuple[str, ...], features: tuple[str, ...]) -> Profile:
    for profile in reversed(PROFILES):
        if profile.tag in tags or profile.feature in features:
            return profile
    return PROFILES[0]


def is_ordinary(case: CaseResult | LeftOut) -> bool:
    """Whether it is a tool loop that asks for nothing optional, but for streaming and chaining."""
    profile = profile_of(case).id
    if profile in ("parsers", "extended"):
        return case.id.startswith(_ORDINARY_SCENARIOS) and not case.id.endswith("-split-markers]")
    return profile in _ORDINARY


def is_simplest(case: CaseResult) -> bool:
    """Whether it is an ordinary tool loop with nothing but single calls and their results, a token at a time."""
    return case.id.startswith(_SIMPLEST_SCENARIOS) and is_ordinary(case) and not case.id.endswith("-tokens]")
