"""Which part of an engine a bug lies in: a parser, a chat template, or the server around them."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

from turnproof.diagnosis.identity import id_of
from turnproof.diagnosis.occurrences import Explanation, Occurrence, code_path_of
from turnproof.judge.catalogue import Rule, rules
from turnproof.results import CaseResult

SERVER = ""  # the component of a gateway's bugs too
_MANY_PARSERS = 4


def by_component(explanations: Sequence[Explanation], cases: Sequence[CaseResult]) -> Iterator[tuple[str, Explanation]]:
    """Each parser and each template is a program of its own, so an explanation is split among those that show it."""
    tested_with: defaultdict[tuple[str, str], set[str]] = defaultdict(set)  # by scenario and protocol, the parsers
    for case in cases:
        if case.parser and case.judged:
            tested_with[case.file, case.protocol].add(case.parser)
    tested = set().union(*tested_with.values())
    showing: defaultdict[str, set[str | None]] = defaultdict(set)
    for explanation in explanations:
        showing[id_of(explanation)].update(each.case.parser for each in explanation.occurrences)

    for explanation in explanations:
        scenarios = {(each.case.file, each.case.protocol) for each in explanation.occurrences}
        can_compare = any(len(tested_with[scenario]) >= _MANY_PARSERS for scenario in scenarios)
        if can_compare and len(showing[id_of(explanation)]) > len(tested) / 2:
            yield SERVER, explanation
        else:
            yield from _split(explanation, spares_most_parsers=can_compare)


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


def is_of_prompt(rule: Rule) -> bool:
    """Whether the route's chat template may be at fault, and not its parser."""
    return rule.in_engines == "template" or (rule.in_engines is None and rule.stage == "request")


def _component(explanation: Explanation, case: CaseResult, spares_most_parsers: bool) -> str:
    rule = rules().get(explanation.symptom.rule)
    if not (case.parser and rule and (rule.in_engines or spares_most_parsers)):
        return SERVER
    if is_of_prompt(rule):
        return case.route or case.parser
    if "reasoning" in explanation.trigger and case.reasoning_parser:
        return case.reasoning_parser
    return case.parser if spares_most_parsers or "tool" in explanation.trigger else SERVER
