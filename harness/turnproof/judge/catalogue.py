"""The rule catalogue, read from `rules/*.yaml`."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path
from typing import Literal

from turnproof import documents
from turnproof.jsonio import Object
from turnproof.wire import Party

Level = Literal["must", "should"]
# Where a breach arises: on the way to the model, in what the server keeps, in a reply, or in the events of a stream.
Stage = Literal["request", "storage", "reply", "stream"]
# What a user suffers: a leak or an unapproved action, a turn or a client that fails, a conversation that is silently
# another, or a wrong record of it, such as a token count.
Harm = Literal["danger", "break", "content", "record"]

_GITHUB = "https://github.com/"
_OPENAI = "openai/openai-openapi/blob/f85dbe223d40e1a31cba812ab2d755c7e98a92a3/openapi.json"
_ANTHROPIC = "tryAGI/Anthropic/blob/8b42a21e6aa7fc9b521cc0c1581f586480b5cad3/src/libs/Anthropic/openapi.yaml"
_MISTRAL = "mistralai/platform-docs-public/blob/e4b8d9b9ef39be429acc354c09b23083028f2f25/openapi.yaml"
# What each key under a rule's `sources` stands for, and its link. An entry is a statement, or a list of a statement
# and a link, which may be just an anchor in this one. `KEY on chat` says that it speaks of that protocol alone.
SOURCES = {
    "open-responses": ("Open Responses specification, 2026-04-24", "https://www.openresponses.org/specification"),
    "openai": ("OpenAI's OpenAPI document, 2026-08-21", _GITHUB + _OPENAI),
    "anthropic": ("OpenAPI document of Anthropic's API, 2026-08-18", _GITHUB + _ANTHROPIC),
    "anthropic-docs": (
        "Anthropic's guide to streaming",
        "https://platform.claude.com/docs/en/build-with-claude/streaming",
    ),
    "mistral": ("Mistral's OpenAPI document, 2025-08-20", _GITHUB + _MISTRAL),
    "google": ("Google's documents of the Gemini API", "https://ai.google.dev/gemini-api/docs"),
    "amazon": ("AWS's description of its event stream", "https://smithy.io/2.0/aws/amazon-eventstream.html"),
    "mcp": ("Model Context Protocol, 2025-11-25", "https://modelcontextprotocol.io/specification/2025-11-25"),
    "sse": ("WHATWG HTML, server-sent events", "https://html.spec.whatwg.org/multipage/server-sent-events.html"),
    "http": ("RFC 9110, HTTP semantics", "https://www.rfc-editor.org/rfc/rfc9110"),
    "json": ("RFC 8259, JSON", "https://www.rfc-editor.org/rfc/rfc8259"),
    "recorded": ("Recorded vendor behaviour", ""),
    "sdk": ("A vendor's official SDK", ""),
    "report": ("A public bug report", ""),
    "ours": ("turnproof's own judgement", ""),
    "scenario": ("The scenario", ""),
}
_SPEAKS_OF = {
    "open-responses": "responses",
    "openai": "responses chat",
    "anthropic": "messages",
    "anthropic-docs": "messages",
    "mistral": "mistral-conversations",
    "google": "gemini",
    "amazon": "bedrock",
}


@dataclass(frozen=True, slots=True)
class Source:
    name: str
    says: str
    link: str  # empty for our own judgement, and for a scenario
    protocols: tuple[str, ...] = ()  # those that it speaks of; empty if it holds for all


@dataclass(frozen=True, slots=True)
class Effect:
    """Breaches that follow from something else. An entry of `explains` in a rule's YAML."""

    rule: str
    about: tuple[str, ...] = ()  # only those with one of these subjects
    when: tuple[str, ...] = ()  # only if the breach that explains them has one of these as its field or subject
    same_evidence: bool = False  # only those about the very same event or document
    later: bool = False  # they show in later turns, about an item of this turn
    saying: str = ""  # only those whose message has these words


@dataclass(frozen=True, slots=True)
class Rule:
    id: str
    level: Level
    stage: Stage
    change: str  # what becomes of the subject, unless a breach says it more exactly
    harm: Harm
    title: str  # the effect in a cause's title. `diagnosis/titles.py` fills in the placeholders.
    says: str
    breaks: str
    sources: tuple[Source, ...]
    party: Party = "server"  # whose duty it is
    titles: Mapping[str, str] = field(default_factory=dict)  # by subject or change, in place of `title`
    # Whether another subject is another bug, as with two options. Else it may be one more victim of the same bug.
    one_for_each_subject: bool = False
    one_bug: bool = False  # it is so narrow that one bug breaks it, whatever the trigger
    milder_form_of: str = ""  # another rule, which the same bug breaks where it does more harm
    spoils_the_turn: bool = False  # where it is broken, whatever else is wrong with the conversation may follow from it
    in_engines: Literal["parser", "template"] | None = None  # the part of a model server that breaks it
    # Recorders change what this rule looks at, so in another tool's recording it is at most `should`.
    recorder_sensitive: bool = False
    # The network can break this rule, so it is at most `should` in traffic that no run of ours has made.
    network_sensitive: bool = False
    explains: tuple[Effect, ...] = ()

    @property
    def reaches_client(self) -> bool:
        return self.stage != "request" or self.harm == "break"


@cache
def rules() -> Mapping[str, Rule]:
    found = {}
    for path in sorted(Path(__file__).with_name("rules").glob("*.yaml")):
        for rule_id, fields in documents.load_bundled(path).items():
            converted = {
                "sources": tuple(_source(*entry) for entry in fields["sources"].items()),
                "explains": effects(*fields.get("explains", ())),
            }
            found[rule_id] = Rule(id=rule_id, **(fields | converted))
    return dict(sorted(found.items()))


def _source(key: str, entry: str | list[str]) -> Source:
    key, _, protocols = key.partition(" on ")
    name, link = SOURCES[key]
    says, own_link = (entry, "") if isinstance(entry, str) else entry
    return Source(name, says, link + own_link, tuple((protocols or _SPEAKS_OF.get(key, "")).split()))


def effects(*entries: str | Object) -> tuple[Effect, ...]:
    """An entry is a rule's id, the name of a group in `groups.yaml`, or a mapping with the fields of an Effect."""
    found: list[Effect] = []
    for entry in entries:
        fields: Object = {"rule": entry} if isinstance(entry, str) else entry
        about, when = tuple(fields.get("about", ())), tuple(fields.get("when", ()))
        if members := _groups().get(fields["rule"]):
            found += (replace(member, when=when) for member in effects(*members))
        else:
            found.append(Effect(**{**fields, "about": about, "when": when}))
    return tuple(found)


@cache
def _groups() -> Object:
    return documents.load_bundled(Path(__file__).with_name("groups.yaml"))
