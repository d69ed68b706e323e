"""Which parsers of which engines read a template's calls, from `syntaxes.yaml`."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from turnproof import documents
from turnproof.chat_templates.inputs import SAMPLE_NAME


@dataclass(frozen=True, slots=True)
class Syntax:
    family: str  # the models that it is known from
    pattern: re.Pattern[str]
    parsers: Mapping[str, list[str]]  # by engine


@cache
def known_syntaxes() -> list[Syntax]:
    syntaxes = []
    for family, entry in documents.load_bundled(Path(__file__).with_name("syntaxes.yaml")).items():
        pattern = re.compile(entry["call"].replace("NAME", SAMPLE_NAME))
        syntaxes.append(Syntax(family, pattern, entry["parsers"]))
    return syntaxes


def syntax_of(call: str) -> Syntax | None:
    """`call` is the sample call as a template shows it."""
    without_space = "".join(call.split())
    return next((syntax for syntax in known_syntaxes() if syntax.pattern.search(without_space)), None)
