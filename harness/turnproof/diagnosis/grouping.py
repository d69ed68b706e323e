"""From explanations to causes: which belong together, and each cause's id, trigger, impact and rank."""

from __future__ import annotations

import hashlib
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import get_args

from turnproof.diagnosis.conditions import (
    NOT_STREAMED,
    RESENT,
    UNNAMED,
    families,
    is_everyday,
    kind_of,
    leading,
    split,
)
from turnproof.diagnosis.inferring import JudgedCases
from turnproof.diagnosis.kinship import is_same_bug
from turnproof.diagnosis.occurrences import Explanation, Occurrence, code_path_of
from turnproof.diagnosis.titles import ProtocolsInUse, place_of, title_of, with_quote
from turnproof.judge.alterations import OF_WORDS
from turnproof.judge.catalogue import Harm, Stage, rules
from turnproof.judge.leak_evidence import LEAKED
from turnproof.results import CaseResult, Cause, Impact, Pattern

_MANY_PARSERS = 4
# A server that drops these does not have the feature at all.
_SETTINGS = {"field", "option", "header", "reply field"}  # an agent's loop goes on without these
_OPTIONAL_KINDS = {*_SETTINGS, "built-in tool", "item", "part", "mcp", "custom tool"}


@dataclass(slots=True, eq=False)
class Bug:
    """The explanations that make one cause."""

    id: str
    component: str  # the parser or the template that is at fault, in a model server
    explanations: list[Explanation] = field(default_factory=list)

    @property
    def main(self) -> Explanation:
        """The simplest of the gravest."""
        return min(self.explanations, key=_gravest_first)

    @property
    def occurrences(self) -> list[Occurrence]:
        return [occurrence for each in self.explanations for occurrence in each.occurrences]

    @property
    def case_ids(self) -> set[str]:
        """The cases that show it, or else those in which another bug hides it."""
        if occurrences := self.occurrences:
            return {each.case.id for each in occurrences}
        return {each.hidden_in for each in self.explanations if each.hidden_in}

    def take_in(self, part: Bug) -> None:
        """The gravest part gives the id, so that a `must` keeps it when a `should` beside it is fixed."""
        is_known = any(each.known_as for each in self.explanations)
        if _gravest_first(part.main) < _gravest_first(self.main) and not is_known:
            self.id = part.id
        self.explanations += part.explanations


def _gravest_first(explanation: Explanation) -> tuple[bool, bool]:
    rule = rules().get(explanation.symptom.rule)
    return explanation.example.finding.level != "must", rule is None or rule.harm != "danger"


def bugs_of(explanations: Sequence[Explanation], cases: Sequence[CaseResult]) -> list[Bug]:
    shared = _shown_by_most_parsers(explanations, cases)
    parts: list[tuple[str, Explanation]] = []  # each with its component
    for explanation in explanations:
        if _id_of(explanation, "") in shared:
            parts.append(("", explanation))
        else:
            parts += _by_component(explanation)

    by_id: dict[str, Bug] = {}
    for component, explanation in sorted(parts, key=lambda part: _simplest_first(part[1])):
        own_id = explanation.known_as or _id_of(explanation, component)
        by_id.setdefault(own_id, Bug(own_id, component)).explanations.append(explanation)

    bugs: list[Bug] = []
    for bug in by_id.values():
        wholes = [earlier for earlier in bugs if _is_part_of(bug, earlier)]
        if wholes:
            min(wholes, key=partial(_likeliest_first, bug)).take_in(bug)
        else:
            bugs.append(bug)
    return [bug for bug in bugs if bug.occurrences or any(each.hidden_in for each in bug.explanations)]


def _likeliest_first(part: Bug, whole: Bug) -> tuple[object, ...]:
    """Of the bugs that a part may belong to: the gravest, and then the one that explains most of its trigger."""
    return _gravest_first(whole.main), -len(whole.main.trigger & part.main.trigger)


def _is_part_of(bug: Bug, earlier: Bug) -> bool:
    """A known failure keeps its id. Any other is a part of an earlier bug if its simplest form is, and most others."""
    if bug.component != earlier.component or any(each.known_as for each in bug.explanations):
        return False
    first = earlier.explanations[0]
    # The explanations of a narrow rule share an id whatever their triggers, so only the first speaks for the bug.
    speakers = earlier.explanations
    if first.symptom.rule in rules() and rules()[first.symptom.rule].one_bug:
        speakers = [each for each in speakers if each is first or each.symptom != first.symptom]

    level = bug.main.example.finding.level
    forms = [each for each in bug.explanations if each.example.finding.level == level]
    belonging = []
    for explanation in forms:
        if any(is_same_bug(explanation, speaker) for speaker in speakers):
            belonging.append(explanation)
    return forms[0] in belonging and len(belonging) >= len(forms) / 2


def _simplest_first(explanation: Explanation) -> tuple[object, ...]:
    """An inferred trigger may be too small, so it never takes in what an experiment has told apart."""
    rule = rules().get(explanation.symptom.rule)
    stage, harm = (rule.stage, rule.harm) if rule else ("stream", "record")
    is_refusal = explanation.symptom.rule == "upstream.request-invalid"  # it follows from some damage to the request
    is_should = explanation.example.finding.level != "must"
    gravity = is_should, get_args(Stage).index(stage), is_refusal, get_args(Harm).index(harm)
    is_guess = explanation.inferred and not explanation.known_as and explanation.symptom.rule != LEAKED
    rarity = sum(not kind_of(condition).everyday for condition in explanation.trigger)
    return is_guess, rarity, len(explanation.trigger), gravity, explanation.symptom, sorted(explanation.trigger)


def _shown_by_most_parsers(explanations: Sequence[Explanation], cases: Sequence[CaseResult]) -> set[str]:
    """The ids of the bugs that lie in the server around the parsers."""
    tested = {case.parser for case in cases if case.parser and case.judged}
    if len(tested) < _MANY_PARSERS:
        return set()
    showing: defaultdict[str, set[str | None]] = defaultdict(set)
    for explanation in explanations:
        showing[_id_of(explanation, "")].update(each.case.parser for each in explanation.occurrences)
    return {name for name, parsers in showing.items() if len(parsers) > len(tested) / 2}


def _by_component(explanation: Explanation) -> Iterator[tuple[str, Explanation]]:
    """Each parser and each template is a program of its own."""
    by_component: defaultdict[str, list[Occurrence]] = defaultdict(list)
    for occurrence in explanation.occurrences:
        by_component[_component(explanation, occurrence.case)].append(occurrence)
    own = _component(explanation, explanation.example.case)
    if by_component.keys() <= {own}:
        yield own, explanation
        return
    for component, occurrences in by_component.items():
        code_paths = {code_path_of(each.case) for each in occurrences}
        part = replace(explanation, occurrences=occurrences, code_paths=code_paths)
        if component != own:
            part = replace(part, example=occurrences[0], reproducer=None)
        yield component, part


def _component(explanation: Explanation, case: CaseResult) -> str:
    rule = rules().get(explanation.symptom.rule)
    if not (case.parser and rule and rule.in_engines):
        return ""
    if rule.in_engines == "template":
        return case.route or case.parser
    if "reasoning" in explanation.trigger and case.reasoning_parser:
        return case.reasoning_parser
    return case.parser if "tool" in explanation.trigger else ""


def _id_of(explanation: Explanation, component: str) -> str:
    """Made of what the bug is and what triggers it, and of nothing that depends on the run or on other bugs."""
    symptom, rule = explanation.symptom, rules().get(explanation.symptom.rule)
    subject = symptom.subject if rule is None or rule.one_for_each_subject else ""
    change = "" if symptom.change in OF_WORDS else symptom.change
    trigger = [] if rule and rule.one_bug else sorted(families(_essence(explanation), symptom))
    identity = "\0".join([symptom.rule, symptom.party, subject, change, component, *trigger])
    digest = hashlib.sha256(identity.encode(errors="replace")).hexdigest()[:8]
    return f"{re.sub(r'[^a-z0-9]+', '-', symptom.rule)[:40].strip('-')}-{digest}"


def _essence(explanation: Explanation) -> list[str]:
    """The conditions that tell a bug from others. A feature that is lost in several places is lacking once."""
    conditions = leading(explanation.trigger)
    if lost := _lost_features(explanation):
        return lost
    if all(kind_of(each).broad for each in conditions):
        return conditions
    incidental = {"earlier turn", "tool"}
    if explanation.example.finding.stage == "request":  # a request is the same in both modes
        incidental.add("streamed")
    return [each for each in conditions if each not in incidental]


def _lost_features(explanation: Explanation) -> list[str]:
    rule = rules().get(explanation.symptom.rule)
    if rule is None or rule.change != "lost" or rule.harm == "break":
        return []
    return [each for each in leading(explanation.trigger) if split(each)[0] in _OPTIONAL_KINDS]


def causes_of(bugs: Sequence[Bug], cases: Sequence[CaseResult]) -> tuple[Cause, ...]:
    """What to fix first comes first."""
    by_id = {case.id: case for case in cases}
    judged = [case for case in cases if case.judged]
    tested = ProtocolsInUse.of(judged)
    judged_cases = JudgedCases(judged)
    causes = [(_cause_of(bug, by_id, tested, judged_cases), bug) for bug in bugs]
    return tuple(cause for cause, _ in sorted(causes, key=lambda pair: _rank(*pair)))


def _cause_of(bug: Bug, cases: Mapping[str, CaseResult], tested: ProtocolsInUse, judged_cases: JudgedCases) -> Cause:
    first, occurrences = bug.main, bug.occurrences
    findings = [each.finding for each in occurrences] or [first.example.finding]
    trigger = [*leading(first.trigger), *_modes_needed(first, occurrences, cases)]
    if is_everyday(trigger) and not first.inferred and judged_cases.refutes(first):
        trigger.insert(0, UNNAMED)  # or it would count as a fault of ordinary loops
    patterns = dict.fromkeys(map(_pattern_of, [first, *bug.explanations]))
    odd_text = first.reproducer.odd_text if first.reproducer else ""
    showing = ProtocolsInUse.of([cases[name] for name in _cases_that_title_fits(bug) if name in cases])
    place = bug.component or place_of(showing, tested)
    title = title_of(list(patterns), trigger, place, odd_text)
    return Cause(
        id=bug.id,
        title=with_quote(title, first.example.finding),
        level="must" if any(finding.level == "must" for finding in findings) else "should",
        party=first.symptom.party,
        trigger=tuple(trigger),
        cases=tuple(sorted(bug.case_ids)),
        impact=_impact(bug, trigger),
        inferred=first.inferred,
        component=bug.component,
        patterns=tuple(patterns),
        reproducer=first.reproducer,
        hidden=not occurrences,
    )


def _cases_that_title_fits(bug: Bug) -> set[str]:
    """On other routes it may show only with a delivery, of which its title says nothing."""
    case_ids: set[str] = set()
    for explanation in bug.explanations:
        if all(split(each)[0] != "delivery" for each in explanation.trigger - bug.main.trigger):
            case_ids |= explanation.cases
    return case_ids or bug.case_ids


def _pattern_of(explanation: Explanation) -> Pattern:
    symptom, trigger = explanation.symptom, tuple(leading(explanation.trigger))
    return Pattern(symptom.rule, symptom.subject, symptom.change, symptom.party, trigger, explanation.inferred)


def _modes_needed(first: Explanation, occurrences: Sequence[Occurrence], cases: Mapping[str, CaseResult]) -> list[str]:
    """Whether a bug needs a plain reply or resent history. A control tells that, or else its cases' twins do."""
    own = {each.case.id for each in occurrences}
    controlled = {control.without for control in first.reproducer.controls} if first.reproducer else set()
    needed = []
    for condition, here, there in ((NOT_STREAMED, "-plain-", "-stream-"), (RESENT, "-resent", "-chained")):
        twins = [cases.get(there.join(name.rsplit(here, 1))) for name in own]
        has_passing_twin = condition in controlled or any(twin and twin.outcome == "passed" for twin in twins)
        if has_passing_twin and all(here in name for name in own):
            needed.append(condition)
    if RESENT in needed and "earlier turn" not in first.trigger:
        needed.remove(RESENT)  # a first turn has no history
    return needed


def _impact(bug: Bug, trigger: Sequence[str]) -> Impact:
    first = bug.main
    symptoms = {each.symptom for each in bug.explanations}
    harms = {rules()[symptom.rule].harm for symptom in symptoms if symptom.rule in rules()}
    if "danger" in harms:
        return "danger"
    lost = _lost_features(first)
    if lost and all(split(each)[0] in _SETTINGS for each in lost):
        return "lacking"
    musts = [each for each in bug.occurrences if each.finding.level == "must"]
    meets_agents = any(each.case.client or each.case.id.startswith("agents/") for each in musts)
    is_ordinary = is_everyday(trigger) and (bool(first.trigger) or not first.inferred or len(musts) > 1)
    if (is_ordinary or meets_agents) and harms & {"break", "content"}:
        return "loop"
    if lost:
        return "lacking"
    return "content" if "content" in harms or is_everyday(trigger) else "rare"


def _rank(cause: Cause, bug: Bug) -> tuple[object, ...]:
    is_known = bool(bug.occurrences) and all(each.finding.known is not None for each in bug.occurrences)
    rarity = sum(not kind_of(condition).everyday for condition in cause.trigger)
    return cause.level != "must", is_known, get_args(Impact).index(cause.impact), rarity, -len(cause.cases), cause.id
