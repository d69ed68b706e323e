"""The rule catalogue as text."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import groupby

from turnproof.judge.catalogue import Rule

_INTRODUCTION = """\
# Rules

This page is the output of `turnproof rules --markdown`.

A `must` finding fails its case. A `should` finding is shown, and fails only under `--conformance-strict`. What the
vendor itself does is never a `must` finding, and unknown fields, items and events are legal.

A finding is `should`, whatever its rule's level, in two situations: the mock model used an odd delivery, or the rule is
marked † and the traffic comes from another tool's recording, since recorders change what those rules look at."""


def listed(rules: Sequence[Rule]) -> str:
    width = max(len(rule.id) for rule in rules)
    return "\n".join(f"{rule.id:<{width}}  {rule.level:<6}  {rule.says}" for rule in rules)


def explained(rules: Sequence[Rule]) -> str:
    def lines(rule: Rule) -> list[str]:
        sources = [f"  source:  {source}" for source in rule.sources]
        return [f"{rule.id}  ({rule.level})", f"  {rule.says}", f"  breaks:  {rule.breaks}", *sources]

    return "\n\n".join("\n".join(lines(rule)) for rule in rules)


def markdown(rules: Sequence[Rule]) -> str:
    lines = [_INTRODUCTION]
    for area, members in groupby(rules, key=lambda rule: rule.id.partition(".")[0]):
        lines += [
            "",
            f"## {area}",
            "",
            "| Rule | Level | Requirement | What breaks | Source |",
            "|---|---|---|---|---|",
        ]
        for rule in members:
            level = rule.level + " †" * rule.recorder_sensitive
            lines.append(f"| `{rule.id}` | {level} | {rule.says} | {rule.breaks} | {'<br>'.join(rule.sources)} |")
    return "\n".join(lines)
