"""How much a fault matters to a user. Every verdict, count and badge goes by `severity_of`.

Two questions decide it. What does the fault do: does the loop stop, lose content, or go on with something changed? And
would an ordinary tool loop meet it? The answers come from the rule, the typed change, the trigger, and what the fault
was measured to do to real clients. No message is read.
"""

from __future__ import annotations

from collections import Counter
from typing import Literal

from turnproof.diagnosis.conditions import is_everyday
from turnproof.judge import alterations
from turnproof.judge.catalogue import rules
from turnproof.judge.findings import Finding
from turnproof.judge.harm import measures
from turnproof.report.causes import ShownCause, ShownOccurrence, causes
from turnproof.report.profiles import is_ordinary, is_simplest
from turnproof.report.wording import count
from turnproof.results import CaseResult, Cause, Run

Severity = Literal["fatal", "danger", "flaw", "content", "rare", "lacking", "harmless"]
# The worst first, each with what is said of one cause and of several.
SEVERITIES: dict[Severity, tuple[str, str]] = {
    "fatal": ("breaks ordinary tool loops or agents", "break ordinary tool loops or agents"),
    "danger": ("leaks data or runs a tool unasked", "leak data or run a tool unasked"),
    "flaw": ("is a lesser fault of ordinary loops", "are lesser faults of ordinary loops"),
    "content": ("silently changes less common content", "silently change less common content"),
    "rare": ("needs rare input", "need rare input"),
    "lacking": ("is an optional feature that is missing", "are optional features that are missing"),
    "harmless": ("does no harm to a loop", "do no harm to a loop"),
}

Damage = Literal["stops", "stops some clients", "loses", "changes", "none"]
_GRAVE: tuple[Damage, ...] = ("stops", "stops some clients", "loses")
# Beside the rules whose change is `failed`, these end a loop with any client.
_STOPPING_RULES = {
    "client.call-unanswered",
    "client.loops",
    "state.not-stored",
    "upstream.not-reached",
    "upstream.request-invalid",
}
_LOSING_CHANGES = {
    "lost",
    "mispaired",
    "under another name",
    alterations.ARGUMENT_MISSING,
    alterations.CUT_SHORT,
    alterations.EMPTIED,
    alterations.NO_PARAMETERS,
    alterations.NOT_JSON,
    alterations.OTHER_TEXT,
    alterations.OTHER_VALUE,
    alterations.PART_MISSING,
    alterations.BEFORE_A_MARKER,
}
# A loop goes on without a setting, or without a kind of tool that a server need not have.
_RULES_OF_SETTINGS = {"reply.detail-lost", "request.detail-lost", "request.option-lost"}
_OPTIONAL_TOOLS = {"custom", "hosted", "in a namespace", "in the history", "mcp"}


def severity_of(cause: Cause, occurrence: ShownOccurrence) -> Severity:
    """Of a cause, as one case has it."""
    case = occurrence.case
    if not occurrence.finding.fails(strict=False):
        return "harmless"
    if cause.impact == "danger":
        return "danger"
    damage = damage_of(occurrence)
    if damage == "none":
        return "harmless"
    if damage == "stops" and case.client and is_ordinary(case):
        return "fatal"
    if _is_met_every_day(cause, occurrence):
        return "fatal" if is_grave(damage) else "flaw"
    if is_ordinary(case):
        return "flaw"
    if cause.impact == "lacking":
        return "lacking"
    rule = rules().get(occurrence.finding.rule)
    return "content" if rule and rule.harm == "content" else "rare"


def _is_met_every_day(cause: Cause, occurrence: ShownOccurrence) -> bool:
    if is_simplest(occurrence.case):
        return True
    if not is_everyday(cause.trigger):
        return False
    if is_ordinary(occurrence.case):
        return True
    if cause.inferred:  # its trigger may lack a condition
        return False
    # On rarer input the same bug may do worse, and that symptom has a trigger of its own.
    triggers = [each.trigger for each in cause.patterns if each.symptom == occurrence.finding.symptom]
    return any(map(is_everyday, triggers))


def damage_of(occurrence: ShownOccurrence) -> Damage:
    """The worst that its finding, or a consequence of it, does to the loop."""
    musts = [each for each in occurrence.finding.with_consequences if each.level == "must"]
    damages = {_damage(finding, occurrence.case) for finding in musts}
    in_order: tuple[Damage, ...] = (*_GRAVE, "changes")
    return next((damage for damage in in_order if damage in damages), "none")


def is_grave(damage: Damage) -> bool:
    return damage in _GRAVE


def fatal_consequence(occurrence: ShownOccurrence) -> Finding | None:
    """What ends the loop, where the finding itself would not."""
    if is_grave(_damage(occurrence.finding, occurrence.case)):
        return None
    for each in occurrence.finding.consequences:
        if each.level == "must" and _damage(each, occurrence.case) == "stops":
            return each
    return None


def _damage(finding: Finding, case: CaseResult) -> Damage:
    rule = rules().get(finding.rule)
    if rule is None:  # of another release
        return "changes"
    if rule.harm == "record":
        return "none"
    if rule.change == "failed" or rule.id in _STOPPING_RULES:
        return "stops"
    if rule.stage == "stream" or (rule.harm == "break" and rule.stage == "reply"):
        return _damage_to_clients(finding, case)
    is_optional = rule.id in _RULES_OF_SETTINGS or (
        rule.id == "request.tool-lost" and finding.subject in _OPTIONAL_TOOLS
    )
    return "loses" if finding.change in _LOSING_CHANGES and not is_optional else "changes"


def _damage_to_clients(finding: Finding, case: CaseResult) -> Damage:
    """For a reply that is badly formed, it depends on the client."""
    if case.client:  # if it had not coped, a finding about the client would say so
        return "none"
    alike = [each for each in measures().get(finding.rule, ()) if each.subject == finding.subject]
    on_protocol = [each for each in alike if each.protocol == case.protocol]
    effects = {each.effect for each in on_protocol}
    if not effects:
        return "changes"
    if effects == {"copes"}:
        return "none"
    if finding.change == "moved" and effects <= {"copes", "wrong"}:  # such a client has it all, in another order
        return "changes"
    return "stops some clients" if "copes" in effects else "stops"


def rank(severity: Severity) -> int:
    return list(SEVERITIES).index(severity)


def worst_severity(shown: ShownCause) -> Severity:
    """Over all its cases. A cause that another bug hides has only its reproducer."""
    return min((severity_of(shown.cause, each) for each in shown.occurrences or [shown.example]), key=rank)


def worst_first(run: Run) -> list[ShownCause]:
    """`must` comes before `should`, and new before known. Causes that are equally grave keep the run's order."""

    def place(shown: ShownCause) -> tuple[bool, bool, bool, int]:
        severity = worst_severity(shown)
        # A leak comes first, although a loop may finish in spite of it.
        return shown.level != "must", shown.known is not None, severity != "danger", rank(severity)

    return sorted(causes(run), key=place)


def musts_by_severity(run: Run) -> Counter[Severity]:
    return Counter(worst_severity(shown) for shown in causes(run) if shown.level == "must")


def causes_line(run: Run) -> str:
    """The numbers of causes, by what they do to a user."""
    musts = musts_by_severity(run)
    shoulds = len(run.causes) - musts.total()
    if not musts and not shoulds:
        return "Nothing must be fixed."
    if not musts:
        return f"Nothing must be fixed, and {count(shoulds, 'cause')} should be."
    parts = []
    for severity, (of_one, of_several) in SEVERITIES.items():
        if musts[severity] == 1:
            parts.append(f"1 {of_one}")
        elif musts[severity]:
            parts.append(f"{musts[severity]:,} {of_several}")
    line = f"{count(musts.total(), 'cause')} must be fixed: {', '.join(parts)}."
    if shoulds:
        line += f" {shoulds:,} more should be."
    return line
