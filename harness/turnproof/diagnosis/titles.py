"""A cause's title: its effect, from the rule, and its trigger, from `conditions.yaml`. It holds no id or turn number.

A rule's `title` may have these placeholders: `{subject}`, as a noun or in backticks; `{words}` and `{field}`, the
subject as it is; and `{change}`.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from turnproof.diagnosis.conditions import families, kind_of, split
from turnproof.diagnosis.kinship import is_loss, needed_by
from turnproof.judge.catalogue import rules
from turnproof.results import Pattern

_MOST_NAMED = 3
_NOUNS = {
    "": "an item",
    "item": "an item",
    "other item": "an item",
    "other part": "a content part",
    "record": "the record of a built-in tool's call",
    "user": "a user message",
    "assistant": "assistant text",
    "message": "a message",
    "system": "a system message",
    "developer": "a developer message",
    "instructions": "the instructions",
    "reasoning": "reasoning",
    "call": "a tool call",
    "function_call": "a tool call",
    "custom call": "a custom tool's call",
    "served call": "an MCP call",
    "served error": "a failed MCP call",
    "result": "a tool result",
    "tool": "a tool",
    "image": "an image",
    "references": "an item that is given by reference",
    "summary": "the summary of a compaction",
    "summary part": "a reasoning summary part",
    "content part": "a content part",
    "block": "a content block",
    "part": "a content part",
    "ids": "the ids that link two items",
    "allowed tools": "a `tool_choice` with allowed tools",
    "tool_choice named": "a `tool_choice` that names a tool",
    "tool_choice none": "`tool_choice: none`",
    "tool_choice required": "`tool_choice: required`",
    "tool_choice auto": "a `tool_choice` with allowed tools",
    "response_schema": "the JSON Schema for the reply",
    "reasoning_effort": "the reasoning effort",
    "stop": "the stop sequences",
    "max_output_tokens": "the token limit",
}


def title_of(patterns: Sequence[Pattern], trigger: Sequence[str], component: str) -> str:
    first = patterns[0]
    loses = is_loss(first.symptom)
    family = families(first.trigger, is_loss=loses)
    siblings = [
        each for each in patterns if each.rule == first.rule and families(each.trigger, is_loss=loses) == family
    ]
    subjects = list(dict.fromkeys(each.subject for each in siblings))
    effect = effect_of(first, subjects)
    clauses = []
    for condition in trigger:
        if not _goes_without_saying(condition, first, subjects, effect):
            kind = split(condition)[0]
            members = [member for each in siblings for name, member in map(split, each.trigger) if name == kind]
            clauses.append(clause_of(condition, members))
    title = f"{effect} when {_listed(clauses, 'and', most=len(clauses))}" if clauses else effect
    return f"{component}: {title[0].lower()}{title[1:]}" if component else title


def effect_of(pattern: Pattern, subjects: Sequence[str]) -> str:
    rule = rules().get(pattern.rule)
    if rule is None:  # of a later release
        return f"`{pattern.rule}` is broken"
    change = "in a changed form" if pattern.change in ("", "altered") else pattern.change
    if rule.change == "failed" and pattern.change in ("", "failed"):
        change = "an error"
    nouns = _listed(dict.fromkeys(map(_noun, subjects)), "or" if is_loss(pattern.symptom) else "and")
    title = rule.titles.get(pattern.subject, rule.title)
    return title.format(subject=nouns, words=pattern.subject, field=pattern.subject, change=change).removesuffix(" ()")


def clause_of(condition: str, members: Iterable[str] = ()) -> str:
    """As in "the reply is streamed". With several `members` of its kind, it names them all."""
    kind = kind_of(condition)
    named = dict.fromkeys(filter(None, [split(condition)[1], *members]))
    return kind.when.replace("{}", _listed([kind.words.get(member, f"`{member}`") for member in named], "or"))


def _goes_without_saying(condition: str, pattern: Pattern, subjects: Sequence[str], effect: str) -> bool:
    kind, member = split(condition)
    if member:
        names = {member, member.partition(".")[0], f"tool_choice {member}"}
        return not names.isdisjoint(subjects) or kind_of(condition).words.get(member, f"`{member}`") in effect
    if kind == "streamed":
        return "stream" in effect
    if kind == "tool":
        return "tool" in effect
    if kind == "call":
        return "tool call" in effect
    return kind in needed_by(pattern.symptom) and kind != "earlier turn" and pattern.subject != "call"


def _noun(subject: str) -> str:
    if subject in _NOUNS:
        return _NOUNS[subject]
    if subject.endswith(" tool"):
        return f"the settings of the `{subject.removesuffix(' tool')}` tool"
    return " and ".join(_NOUNS.get(part, f"`{part}`") for part in subject.split(" and "))


def _listed(words: Iterable[str], conjunction: str, most: int = _MOST_NAMED) -> str:
    words = list(words)
    if len(words) > most + 1:
        words[most:] = [f"{len(words) - most} more"]
    if len(words) < 2:
        return "".join(words)
    return f"{', '.join(words[:-1])} {conjunction} {words[-1]}"
