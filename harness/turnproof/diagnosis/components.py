"""Which part of an engine a bug lies in: a parser, a chat template, or the server around them."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from turnproof.diagnosis.conditions import Conditions, is_everyday, split
from turnproof.diagnosis.identity import id_of
from turnproof.diagnosis.occurrences import Explanation, Occurrence, code_path_of
from turnproof.judge.catalogue import Rule, rules
from turnproof.results import CaseResult

SERVER = ""  # the component of a gateway's bugs too
_MANY_PARSERS = 4
_SEVERAL_PARSERS = 3


class SharedCode(NamedTuple):
    """The same fault in so many components is taken for one bug, in code that they share."""

    bug_id: str
    fewest_components: int


def shared_code_of(explanation: Explanation) -> SharedCode | None:
    """Templates for one syntax are copied from each other. Parsers share code, such as that which reads a schema."""
    rule = rules()[explanation.symptom.rule]
    if _is_of_prompt(rule):
        copies = f"templates for {explanation.example.case.parser} with {sorted(explanation.trigger)}"
        return SharedCode(id_of(explanation, copies), fewest_components=2)
    if rule.one_bug:
        return SharedCode(id_of(explanation, "several parsers"), _SEVERAL_PARSERS)
    if is_everyday(explanation.trigger):  # such a parser fails in its own syntax
        return None
    values = sorted(condition for condition in explanation.trigger if split(condition)[0] == "argument")
    return SharedCode(id_of(explanation, " ".join(["several parsers", *values])), _SEVERAL_PARSERS)


def by_component(explanations: Sequence[Explanation], cases: Sequence[CaseResult]) -> Iterator[tuple[str, Explanation]]:
    """Each parser and each template is a program of its own, so an explanation is split among those that show it."""
    tested_with: defaultdict[tuple[str, str], set[str]] = defaultdict(set)  # by scenario and protocol, the parsers
    for case in cases:
        if case.parser and case.judged:
            tested_with[case.file, case.protocol].add(case.parser)
    tested = set().union(*tested_with.values())
    showing: defaultdict[tuple[str, Conditions], set[str | None]] = defaultdict(set)
    for explanation in explanations:
        showing[_fault_of(explanation)].update(each.case.parser for each in explanation.occurrences)

    for explanation in explanations:
        scenarios = {(each.case.file, each.case.protocol) for each in explanation.occurrences}
        can_compare = any(len(tested_with[scenario]) >= _MANY_PARSERS for scenario in scenarios)
        if can_compare and len(showing[_fault_of(explanation)]) > len(tested) / 2:
            yield SERVER, explanation
        else:
            yield from _split(explanation, spares_most_parsers=can_compare)


def _fault_of(explanation: Explanation) -> tuple[str, Conditions]:
    """An id does not tell one schema keyword from another, and parsers that fail on different ones share no bug."""
    keywords = frozenset(condition for condition in explanation.trigger if split(condition)[0] == "schema")
    return id_of(explanation), keywords


def _split(explanation: Explanation, *, spares_most_parsers: bool) -> Iterator[tuple[str, Explanation]]:
    occurrences_of: defaultdict[str, list[Occurrence]] = defaultdict(list)
    for occurrence in explanation.occurrences:
        occurrences_of[_component(explanation, occurrence.case, spares_most_parsers)].append(occurrence)
    own = _component(explanation, explanation.example.case, spares_most_parsers)
    if occurrences_of.keys() <= {own}:
        yield own, explanation
        return
    for component, occurrences in occurrences_of.items():
        code_paths = {code_path_of(each.case) for each in occurrences}
        part = replace(explanation, occurrences=occurrences, code_paths=code_paths)
        if component != own:
            part = replace(part, example=occurrences[0], reproducer=None)
        yield component, part


def _is_of_prompt(rule: Rule) -> bool:
    """Whether the route's chat template may be at fault, and not its parser."""
    return rule.in_engines == "template" or (rule.in_engines is None and rule.stage == "request")


def _component(explanation: Explanation, case: CaseResult, spares_most_parsers: bool) -> str:
    rule = rules().get(explanation.symptom.rule)
    if not (case.parser and rule and (rule.in_engines or spares_most_parsers)):
        return SERVER
    if _is_of_prompt(rule):
        return case.route or case.parser
    if "reasoning" in explanation.trigger and case.reasoning_parser:
        return case.reasoning_parser
    return case.parser if spares_most_parsers or "tool" in explanation.trigger else SERVER
