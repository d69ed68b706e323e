"""The rule catalogue as text."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import groupby

from turnproof.judge.catalogue import Rule, Source
from turnproof.judge.harm import in_words, measures

_INTRODUCTION = """\
# Rules

This page is the output of `turnproof rules --markdown`.

A rule is `must` if a vendor would refuse the request, if an official SDK or a widely used client breaks, or if the
model or the user gets something else than was said. Such a finding fails its case. A `should` finding is shown, and
fails only under `--conformance-strict`. What the vendor itself does is never a `must` finding, and unknown fields,
items and events are legal.

A finding is `should`, whatever its rule's level, in these situations:

- A real model is at fault.
- The mock model used an odd delivery, and the finding is one that this oddity can bring about.
- The rule is marked † and the traffic comes from another tool's recording, since recorders change what it looks at.
- It is a client's, in another tool's recording, and a test may have meant it, as with a request that was refused.
- The rule is marked ‡ and the traffic is not that of a run, since the network may have broken it."""


def listed(rules: Sequence[Rule]) -> str:
    width = max(len(rule.id) for rule in rules)
    return "\n".join(f"{rule.id:<{width}}  {rule.level:<6}  {rule.says}" for rule in rules)


def explained(rules: Sequence[Rule]) -> str:
    return "\n\n".join(map(_explanation, rules))


def _explanation(rule: Rule) -> str:
    lines = [f"{rule.id}  ({rule.level})", f"  {rule.says}", f"  breaks:  {rule.breaks}"]
    if consequences := {effect.rule for effect in rule.explains}:
        lines.append(f"  may lead to:  {', '.join(sorted(consequences))}")
    for source in rule.sources:
        lines.append(f"  source:  {source.name}: {source.says} {source.link}".rstrip())
    lines += _measured(rule)
    return "\n".join(lines)


def _measured(rule: Rule) -> Iterator[str]:
    for (fault, protocol), group in groupby(measures().get(rule.id, ()), lambda each: (each.fault, each.protocol)):
        measured = list(group)
        latest = max(measure.date for measure in measured)
        yield f"  measured:  {fault}, on {protocol}, {latest}: {in_words(measured)}"


def markdown(rules: Sequence[Rule]) -> str:
    lines = [_INTRODUCTION]
    for area, members in groupby(rules, key=lambda rule: rule.id.partition(".")[0]):
        lines += ["", f"## {area}", ""]
        lines += ["| Rule | Level | Requirement | What breaks | Source |", "|---|---|---|---|---|"]
        lines += map(_row, members)
    return "\n".join(lines)


def _row(rule: Rule) -> str:
    level: str = rule.level
    if rule.recorder_sensitive:
        level += " †"
    if rule.network_sensitive:
        level += " ‡"
    sources = "<br>".join(map(_linked, rule.sources))
    return f"| `{rule.id}` | {level} | {rule.says} | {rule.breaks} | {sources} |"


def _linked(source: Source) -> str:
    return f"[{source.name}]({source.link}): {source.says}" if source.link else f"{source.name}: {source.says}"
