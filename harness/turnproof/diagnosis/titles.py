"""A cause's title. It holds no id or turn number, and has up to four parts:

    To Gemini, streamed: the client gets assistant text cut short when the model reasons: `"It failed."` becomes `"It "`
    where                effect, from the rule                    trigger, from `conditions.yaml`, and a quote

A rule's `title` may have these placeholders: `{subject}`, as a noun or in backticks; `{words}` and `{field}`, the
subject as it is; `{status}`, the end of a subject such as "refusal as 500"; and `{change}`.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from turnproof import protocols
from turnproof.diagnosis.conditions import (
    NOT_STREAMED,
    NOW_AND_THEN,
    UNNAMED,
    families,
    implied_by,
    is_everyday,
    kind_of,
    split,
    with_implied,
)
from turnproof.diagnosis.subjects import needed_by
from turnproof.judge.catalogue import rules
from turnproof.results import Pattern

_MOST_NAMED = 3
_MODES = ("streamed", NOT_STREAMED)  # these stand at the front, with the place
_VAGUE = {"altered": "in a changed form", "failed": "an error"}  # where a finding does not say its change
# An effect that has one of these words tells the condition already.
_SAID_BY = {
    "streamed": ("stream", "delta", "event"),
    "tool": ("tool",),
    "call": ("tool call", "tool's call"),
    "result": ("tool result", "its earlier tool call", "out an earlier tool call", "in the history"),
    "earlier turn": ("earlier", "back to", "stored", "history", "reference", "compaction", "input items"),
    "stored history": ("stored", "`store", "`previous_response_id`"),
    "strict tool": ("strict",),
    "custom tool": ("custom",),
    "websocket": ("websocket",),
    "token limit": ("token limit",),
    "step": ("fetch", "list of", "a list", "delet", "cancel"),
    "slow reply": ("held back", "has left"),
    "compaction": ("compaction",),
    "mcp": ("mcp",),
    "mcp call": ("mcp server", "mcp tool"),
    "mcp event: forbidden call": ("forbidden",),
    "image": ("image",),
    "image result": ("image",),
    "warm-up": ("`generate: false`",),
    "phase": ("`phase`",),
    "spare tool": ("allowed tools",),
    "error result": ("error flag",),
    "parallel calls": ("parallel",),
}
_NOUNS_WITH_A_TYPE = {"item": ("an item", "items of the type"), "part": ("a content part", "content of the type")}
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
    "references": "an item given by reference",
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
    "schema": "the JSON Schema for the reply",
    "response_schema": "the JSON Schema for the reply",
    "reasoning_effort": "the reasoning effort",
    "stop": "the list of stop sequences",
    "max_output_tokens": "the token limit",
}


@dataclass(frozen=True, slots=True)
class Details:
    """What a title may tell beyond the rule and the names of the conditions."""

    place: str = ""  # where the bug lies, such as a parser
    clauses: Mapping[str, str] = field(default_factory=dict)  # more exact words for some of the conditions
    damaged: Sequence[str] = ()  # the subjects that the reproducer shows
    wire_name: str = ""  # the field in which the client sends the subject
    quote: str = ""


def title_of(patterns: Sequence[Pattern], trigger: Sequence[str], details: Details) -> str:
    first = patterns[0]
    of_rule = [each for each in patterns if each.rule == first.rule]
    siblings = _with_trigger_like(first, of_rule)
    subjects = list(dict.fromkeys(each.subject for each in siblings))
    effect, quote = _exact_effect(first, subjects, details), details.quote
    ending = f": {quote}" if quote else ""
    if NOW_AND_THEN in trigger:
        return f"Now and then, {_in_lower_case(effect)}{ending}"

    effect, trigger = _with_types_named(effect, trigger, siblings)
    conditions = [each for each in trigger if not _goes_without_saying(each, first, subjects, effect)]
    needed = [each for each in conditions if _is_needed(each, of_rule)]
    # A narrow rule may be broken under several triggers. The first is then named as an example.
    has_other_triggers = _has_a_particular_one(set(conditions) - set(needed))
    named = _most_telling(conditions if has_other_triggers else needed, first)
    if quote and _tell_less_than_a_quote(named):
        named = []
    is_an_example = has_other_triggers or (UNNAMED in trigger and UNNAMED not in named)
    when = _in_words(named, trigger, siblings, details.clauses)
    title = _sentence(effect, when, is_an_example=is_an_example) + ending

    if where := _where(details.place, needed):
        return f"{where}: {_in_lower_case(title)}"
    return title


def _exact_effect(pattern: Pattern, subjects: Sequence[str], details: Details) -> str:
    """Of fields, a title lists all that the bug meets. Of other things it names those that its trigger damages."""
    damaged = [subject for subject in subjects if subject in details.damaged]
    if damaged and pattern.subject in _NOUNS:
        effect = effect_of(pattern, damaged, "and")
    else:
        effect = effect_of(pattern, subjects)
    return f"{effect} (`{details.wire_name}`)" if details.wire_name else effect


def _has_a_particular_one(conditions: Iterable[str]) -> bool:
    return any(not kind_of(each).broad for each in conditions)


def _tell_less_than_a_quote(conditions: Sequence[str]) -> bool:
    """Vague ones do, but for that which sends the reader to the reproducer."""
    return UNNAMED not in conditions and all(kind_of(each).vague for each in conditions)


def _with_trigger_like(first: Pattern, patterns: Sequence[Pattern]) -> list[Pattern]:
    family = families(first.trigger, first.symptom)
    return [each for each in patterns if families(each.trigger, first.symptom) == family]


def _sentence(effect: str, when: str, *, is_an_example: bool) -> str:
    if not when:
        return effect.removesuffix(",")
    if is_an_example:
        return f"{effect.removesuffix(',')}, as when {when}"
    return f"{effect} when {when}"


def _with_types_named(effect: str, trigger: Sequence[str], siblings: Sequence[Pattern]) -> tuple[str, list[str]]:
    """Makes "is not shown an item" into "is not shown items of the type `document`", and gives the other conditions."""
    for kind, (vague, exact) in _NOUNS_WITH_A_TYPE.items():
        of_kind = [each for each in trigger if split(each)[0] == kind]
        if len(of_kind) == 1 and vague in effect and siblings[0].change == "lost":
            types = _members_in_words(of_kind[0], _members_like(of_kind[0], trigger, siblings))
            return effect.replace(vague, f"{exact} {types}"), [each for each in trigger if each not in of_kind]
    return effect, list(trigger)


def _where(place: str, conditions: Sequence[str]) -> str:
    """As in "To Gemini, streamed"."""
    for mode in _MODES:
        if mode in conditions:
            return f"{place}, {mode}" if place else mode.capitalize()
    return place


def _most_telling(conditions: Sequence[str], pattern: Pattern) -> list[str]:
    """Beside other conditions, nobody needs to be told of a tool. Beside a rare one, nor of the rest of a loop."""
    candidates = [each for each in conditions if each not in _MODES]
    vague = {each for each in candidates if kind_of(each).vague}
    unsaid = {"tool", "earlier turn"}
    if not is_everyday(candidates):
        unsaid |= {"call", "two earlier turns"}
    if _has_a_particular_one(set(candidates) - vague):
        unsaid |= vague
    if pattern.rule in rules() and rules()[pattern.rule].stage == "request":
        needs_a_call = any(each != "result" and "call" in implied_by(each) for each in candidates)
        if needs_a_call or not is_everyday(candidates):
            unsaid.add("result")  # a call goes back to the model only with its result
    telling = [each for each in candidates if each not in unsaid]
    return telling or candidates[:1]


def _in_words(
    conditions: Sequence[str], trigger: Sequence[str], siblings: Sequence[Pattern], exact_clauses: Mapping[str, str]
) -> str:
    """Some conditions of a trigger, as in "the model reasons and the server keeps the history"."""
    clauses = []
    for condition in conditions:
        members = _members_like(condition, trigger, siblings)
        if condition in exact_clauses and len(set(members)) <= 1:
            clauses.append(exact_clauses[condition])
        else:
            clauses.append(clause_of(condition, members))
    return listed(list(dict.fromkeys(clauses))[:_MOST_NAMED], "and")


def _members_like(condition: str, trigger: Sequence[str], siblings: Sequence[Pattern]) -> list[str]:
    """The members of its kind with which the bug shows, such as the types of all the items that are lost."""
    kind = split(condition)[0]
    if sum(split(each)[0] == kind for each in trigger) > 1:
        return []  # the bug needs them all, so each gets a clause of its own
    conditions = list(trigger)
    for pattern in siblings:
        conditions += pattern.trigger
    return [member for other_kind, member in map(split, conditions) if other_kind == kind]


def _in_lower_case(sentence: str) -> str:
    begins_with_a_name = sentence.startswith(tuple(protocols.by_name(name).title for name in protocols.NAMES))
    return sentence if begins_with_a_name else sentence[0].lower() + sentence[1:]


def is_telling(condition: str, patterns: Sequence[Pattern]) -> bool:
    """That a tool's schema is not lost where there is no tool tells nobody anything."""
    subjects = [patterns[0].subject]
    return not _goes_without_saying(condition, patterns[0], subjects, effect_of(patterns[0], subjects))


def effect_of(pattern: Pattern, subjects: Sequence[str], conjunction: str = "or") -> str:
    rule = rules().get(pattern.rule)
    if rule is None:  # of a later release
        return f"`{pattern.rule}` is broken"
    change = _VAGUE.get(rule.change, "") if pattern.change in ("", rule.change) else pattern.change
    nouns = listed(dict.fromkeys(map(_noun, subjects)), conjunction)
    topic, _, status = pattern.subject.partition(" as ")
    title = rule.titles.get(pattern.change) or rule.titles.get(pattern.subject) or rule.titles.get(topic, rule.title)
    title = title.format(subject=nouns, words=pattern.subject, field=pattern.subject, change=change, status=status)
    return title.removesuffix(" ()")


def clause_of(condition: str, members: Iterable[str] = ()) -> str:
    """As in "the reply is streamed". With several `members` of its kind, it names them all."""
    return kind_of(condition).when.replace("{}", _members_in_words(condition, members))


def _members_in_words(condition: str, members: Iterable[str]) -> str:
    named = dict.fromkeys(filter(None, [*members, split(condition)[1]]))
    return listed([kind_of(condition).words.get(member, f"`{member}`") for member in named], "or")


def _is_needed(condition: str, of_rule: Sequence[Pattern]) -> bool:
    """Where a rule is one bug whatever its trigger, only what all its triggers have. The rest is an example."""
    rule, symptom = rules().get(of_rule[0].rule), of_rule[0].symptom
    if rule is None or not rule.one_bug or kind_of(condition).absence_of:
        return True
    triggers = (families(with_implied(each.trigger), symptom) for each in of_rule)
    return all(families([condition], symptom) <= trigger for trigger in triggers)


def _goes_without_saying(condition: str, pattern: Pattern, subjects: Sequence[str], effect: str) -> bool:
    kind, member = split(condition)
    telling_words = _SAID_BY.get(condition) or _SAID_BY.get(kind, ())
    if any(word in effect.lower() for word in telling_words):
        return True
    if member:
        names = {member, member.partition(".")[0], f"tool_choice {member}"}
        names_its_subject = pattern.rule in rules() and not rules()[pattern.rule].title.startswith(effect)
        is_its_subject = names_its_subject and not names.isdisjoint(subjects)
        is_its_subject = is_its_subject or f"`{member.partition('.')[0]}`" in effect
        return is_its_subject or kind_of(condition).words.get(member, f"`{member}") in effect
    return kind not in _SAID_BY and kind in needed_by(pattern.symptom)


def _noun(subject: str) -> str:
    if subject in _NOUNS:
        return _NOUNS[subject]
    if subject.endswith(" tool"):
        return f"the settings of the `{subject.removesuffix(' tool')}` tool"
    return " and ".join(_NOUNS.get(part, f"`{part}`") for part in subject.split(" and "))


def listed(words: Iterable[str], conjunction: str, most: int = _MOST_NAMED) -> str:
    words = list(words)
    if len(words) > most + 1:
        words[most:] = [f"{len(words) - most} more"]
    if len(words) < 2:
        return "".join(words)
    return f"{', '.join(words[:-1])} {conjunction} {words[-1]}"
