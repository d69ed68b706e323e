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
# The keys that a rule may have under `sources`, each with the source's name and link. In a rule, they look like this:
#
#     openai: What the source says.
#     openai: [What it says, "#anchor"]      the second entry is added to the link below
#     sdk on chat: What it says.             it speaks of Chat alone
SOURCES = {
    "open-responses": ("Open Responses specification, 2026-04-24", "https://www.openresponses.org/specification"),
    "openai": ("OpenAI's OpenAPI document, 2026-08-21", _GITHUB + _OPENAI),
    "anthropic": ("OpenAPI document of Anthropic's API, 2026-08-18", _GITHUB + _ANTHROPIC),
    "anthropic-docs": (
        "Anthropic's guide to streaming",
        "https://platform.claude.com/docs/en/build-with-claude/streaming",
    ),
    "anthropic-caching": (
        "Anthropic's guide to prompt caching",
        "https://platform.claude.com/docs/en/build-with-claude/prompt-caching",
    ),
    "openai-caching": (
        "OpenAI's guide to prompt caching",
        "https://developers.openai.com/api/docs/guides/prompt-caching",
    ),
    "vllm-caching": ("vLLM's design of prefix caching", "https://docs.vllm.ai/en/latest/design/prefix_caching/"),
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
# The protocols that a source speaks of, unless the rule names them. The other sources hold for all.
_SPEAKS_OF = {
    "open-responses": "responses",
    "openai": "responses chat",
    "anthropic": "messages",
    "anthropic-docs": "messages",
    "anthropic-caching": "messages",
    "openai-caching": "responses chat",
    "mistral": "mistral-conversations",
    "google": "gemini interactions",
    "amazon": "bedrock",
}


@dataclass(frozen=True, slots=True)
class Source:
    name: str
    says: str
    link: str  # empty for our own judgement, and for a scenario
    protocols: tuple[str, ...] = ()  # the protocols that it speaks of; empty if it holds for all


@dataclass(frozen=True, slots=True)
class Effect:
    """Breaches that follow from something else. An entry of `explains` in a rule's YAML."""

    rule: str
    about: tuple[str, ...] = ()  # only those with one of these subjects
    when: tuple[str, ...] = ()  # only if the breach that explains them has one of these as its field or subject
    unless: tuple[str, ...] = ()  # not if the breach that would explain them has one of these as its change
    outside: str = ""  # not those with this as their field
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
    title_quotes_message: bool = False  # its breaches' messages tell more than `title`, and have no turn number
    # Whether breaches with different subjects are different bugs, as with two lost options. Else they may be one bug.
    one_for_each_subject: bool = False
    one_bug: bool = False  # it is so narrow that one bug breaks it, whatever the trigger
    milder_form_of: str = ""  # another rule, which the same bug breaks where it does more harm
    spoils_the_turn: bool = False  # where it is broken, whatever else is wrong with the conversation may follow from it
    in_engines: Literal["parser", "template"] | None = None  # the part of a model server that breaks it
    # A protocol's reader finds its breaches while it reads a reply, so no check has to name it.
    found_by_readers: bool = False
    # Recorders change what this rule looks at, so in another tool's recording it is at most `should`.
    recorder_sensitive: bool = False
    # The network can break this rule, so it is at most `should` in traffic that no run of ours has made.
    network_sensitive: bool = False
    explains: tuple[Effect, ...] = ()

    @property
    def reaches_client(self) -> bool:
        """Whether a client can notice a breach of it."""
        return self.stage != "request" or self.harm == "break"


@cache
def rules() -> Mapping[str, Rule]:
    """All rules, by id and in the order of their ids."""
    found = {}
    for path in sorted(Path(__file__).with_name("rules").glob("*.yaml")):
        for rule_id, fields in documents.load_bundled(path).items():
            found[rule_id] = _rule(rule_id, fields)
    return dict(sorted(found.items()))


def rules_of_readers() -> list[str]:
    """The ids of the rules that reading a reply can find broken."""
    return [rule.id for rule in rules().values() if rule.found_by_readers]


def _rule(rule_id: str, fields: Object) -> Rule:
    sources = tuple(_source(key, entry) for key, entry in fields["sources"].items())
    explains = effects(*fields.get("explains", ()))
    return Rule(**{**fields, "id": rule_id, "sources": sources, "explains": explains})


def _source(key: str, entry: str | list[str]) -> Source:
    key, _, protocols = key.partition(" on ")
    protocols = protocols or _SPEAKS_OF.get(key, "")
    name, link = SOURCES[key]
    says, rest_of_link = (entry, "") if isinstance(entry, str) else entry
    return Source(name, says, link + rest_of_link, tuple(protocols.split()))


def effects(*entries: str | Object) -> tuple[Effect, ...]:
    """An entry is a rule's id, the name of a group in `groups.yaml`, or a mapping with the fields of an Effect."""
    found: list[Effect] = []
    for entry in entries:
        fields: Object = {"rule": entry} if isinstance(entry, str) else entry
        about, when = tuple(fields.get("about", ())), tuple(fields.get("when", ()))
        if group := _groups().get(fields["rule"]):
            found += [replace(member, when=when) for member in effects(*group)]
        else:
            found.append(Effect(**{**fields, "about": about, "when": when, "unless": tuple(fields.get("unless", ()))}))
    return tuple(found)


@cache
def _groups() -> Object:
    return documents.load_bundled(Path(__file__).with_name("groups.yaml"))
