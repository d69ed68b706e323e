"""The rule catalogue, read from `rules/*.yaml`."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Literal

import yaml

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
class Rule:
    id: str
    level: Level
    says: str
    breaks: str
    sources: tuple[str, ...]
    # Recorders change what this rule looks at, so in another tool's recording it is at most `should`.
    recorder_sensitive: bool = False


@cache
def rules() -> Mapping[str, Rule]:
    loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
    found = {}
    for path in sorted(Path(__file__).with_name("rules").glob("*.yaml")):
        for rule_id, fields in yaml.load(path.read_bytes(), loader).items():
            sources = tuple(f"{SOURCES[key]}: {detail}" for key, detail in fields["sources"].items())
            found[rule_id] = Rule(id=rule_id, **{**fields, "sources": sources})
    return dict(sorted(found.items()))
