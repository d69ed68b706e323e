"""The rule catalogue, read from `rules/*.yaml`."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import Literal

from turnproof import documents
from turnproof.jsonio import Object

Level = Literal["must", "should"]

# What each key under a rule's `sources` stands for.
SOURCES = {
    "open-responses": "Open Responses specification, 2026-04-24",
    "openai": "OpenAI's OpenAPI document, 2026-08-21",
    "anthropic": "OpenAPI document of Anthropic's API, 2026-08-18",
    "mistral": "Mistral's OpenAPI document, 2025-08-20",
    "sse": "WHATWG HTML, server-sent events",
    "http": "RFC 9110, HTTP semantics",
    "json": "RFC 8259, JSON",
    "recorded": "Recorded vendor behaviour, 2023 to 2026",
    "sdk": "The vendors' official Python SDKs",
    "scenario": "The scenario",
}


@dataclass(frozen=True, slots=True)
class Effect:
    """Breaches that follow from something else. An entry of `explains` in a rule's YAML."""

    rule: str
    about: tuple[str, ...] = ()  # only those with one of these causes
    when: tuple[str, ...] = ()  # only if the breach that explains them has one of these as its field or cause
    later: bool = False  # they show in later turns, about an item of this turn


@dataclass(frozen=True, slots=True)
class Rule:
    id: str
    level: Level
    says: str
    breaks: str
    sources: tuple[str, ...]
    # Recorders change what this rule looks at, so in another tool's recording it is at most `should`.
    recorder_sensitive: bool = False
    # The network can break this rule, so it is at most `should` in traffic that no run of ours has made.
    network_sensitive: bool = False
    explains: tuple[Effect, ...] = ()
    formerly: tuple[str, ...] = ()  # the rules that earlier releases reported some of these findings under


@cache
def rules() -> Mapping[str, Rule]:
    found = {}
    for path in sorted(Path(__file__).with_name("rules").glob("*.yaml")):
        for rule_id, fields in documents.load_bundled(path).items():
            converted = {
                "sources": tuple(f"{SOURCES[key]}: {detail}" for key, detail in fields["sources"].items()),
                "explains": effects(*fields.get("explains", ())),
                "formerly": tuple(fields.get("formerly", ())),
            }
            found[rule_id] = Rule(id=rule_id, **(fields | converted))
    return dict(sorted(found.items()))


def effects(*entries: str | Object) -> tuple[Effect, ...]:
    """An entry is a rule's id, the name of a group in `groups.yaml`, or a mapping with the fields of an Effect."""
    found: list[Effect] = []
    for entry in entries:
        fields: Object = {"rule": entry} if isinstance(entry, str) else entry
        about, when = tuple(fields.get("about", ())), tuple(fields.get("when", ()))
        if members := _groups().get(fields["rule"]):
            found += (replace(member, when=when) for member in effects(*members))
        else:
            found.append(Effect(fields["rule"], about, when, fields.get("later", False)))
    return tuple(found)


@cache
def _groups() -> Object:
    return documents.load_bundled(Path(__file__).with_name("groups.yaml"))
