"""Model families: what is true of a model whichever engine serves it. `families.yaml` lists them."""

from __future__ import annotations

from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from turnproof import documents, records
from turnproof.scenario.syntax import CallSyntax


@dataclass(frozen=True, slots=True, kw_only=True)
class Family:
    title: str = ""  # as its users know it
    template: str | None = None  # one of those that `turnproof install` fetches
    tokens: tuple[str, ...] = ()  # the markers that are one token, beside those that look like `<|this|>` or `[THIS]`
    special_tokens: tuple[str, ...] = ()  # such markers that a server may skip
    syntax: CallSyntax = field(default_factory=CallSyntax)
    unsupported: tuple[str, ...] = ()


@cache
def families() -> dict[str, Family]:
    root = documents.load(Path(__file__).with_name("families.yaml"))
    return {name: records.from_json(Family, node.value) for name, node in root.items()}
