"""From explanations to bugs: which belong together."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import get_args

from turnproof.diagnosis.components import SERVER, SharedCode, by_component, shared_code_of
from turnproof.diagnosis.conditions import kind_of
from turnproof.diagnosis.identity import id_of
from turnproof.diagnosis.inferring import JudgedCases
from turnproof.diagnosis.kinship import is_same_bug
from turnproof.diagnosis.kinship.rare_conditions import rare_conditions_of
from turnproof.diagnosis.kinship.same_damage import is_same_change
from turnproof.diagnosis.kinship.traits import level_of
from turnproof.diagnosis.lacking import lacked_features
from turnproof.diagnosis.occurrences import Explanation, Occurrence
from turnproof.judge.catalogue import Harm, Stage, rules
from turnproof.judge.leak_evidence import LEAKED
from turnproof.results import CaseResult


@dataclass(slots=True, eq=False)
class Bug:
    """The explanations that make one cause."""

    id: str
    explanations: list[Explanation] = field(default_factory=list)
    components: list[str] = field(default_factory=list)  # the parsers or the template at fault, in an engine
    lacks: set[str] = field(default_factory=set)  # optional features, if it is their absence and no bug in them

    @property
    def main(self) -> Explanation:
        """The simplest of the gravest."""
        return min(self.explanations, key=_gravest_first)

    @property
    def is_known(self) -> bool:
        return any(each.known_as for each in self.explanations)

    @property
    def occurrences(self) -> list[Occurrence]:
        return [occurrence for each in self.explanations for occurrence in each.occurrences]

    @property
    def case_ids(self) -> set[str]:
        """The cases that show it, or else those in which another bug hides it."""
        if occurrences := self.occurrences:
            return {each.case.id for each in occurrences}
        return {each.hidden_in for each in self.explanations if each.hidden_in}

    def add(self, explanation: Explanation, component: str) -> None:
        self.explanations.append(explanation)
        if component != SERVER and component not in self.components:
            self.components.append(component)

    def take_in(self, part: Bug) -> None:
        """The gravest part gives the id, so that a `must` keeps it when a `should` beside it is fixed."""
        if _gravest_first(part.main) < _gravest_first(self.main) and not self.is_known:
            self.id = part.id
        self.explanations += part.explanations


def _gravest_first(explanation: Explanation) -> tuple[bool, bool]:
    rule = rules().get(explanation.symptom.rule)
    return explanation.example.finding.level != "must", rule is None or rule.harm != "danger"


def bugs_of(explanations: Sequence[Explanation], cases: Sequence[CaseResult]) -> list[Bug]:
    by_id: dict[str, Bug] = {}
    for component, explanation in sorted(by_component(explanations, cases), key=lambda part: _simplest_first(part[1])):
        own_id = explanation.known_as or id_of(explanation, component)
        by_id.setdefault(own_id, Bug(own_id)).add(explanation, component)

    bugs: list[Bug] = []
    for bug in by_id.values():
        if wholes := _wholes_of(bug, bugs):
            _join(bug, wholes, bugs)
        else:
            _hand_over_simplest_routes(bug, bugs)
            bugs.append(bug)
    bugs = _joined_across_components([bug for bug in bugs if bug.case_ids])
    return _joined_by_lacking_feature(bugs, JudgedCases(cases))


def _wholes_of(part: Bug, bugs: Sequence[Bug]) -> list[Bug]:
    """The earlier bugs that it may belong to, the likeliest first."""
    wholes = [earlier for earlier in bugs if _is_part_of(part, earlier)]
    return sorted(wholes, key=partial(_likeliest_first, part))


def _join(part: Bug, wholes: Sequence[Bug], bugs: list[Bug]) -> None:
    likeliest, *others = wholes
    for other in others:
        if _is_milder_form(other, part):
            bugs.remove(other)
            likeliest.take_in(other)
    likeliest.take_in(part)


def _hand_over_simplest_routes(bug: Bug, bugs: Sequence[Bug]) -> None:
    """On the routes of its reproducer, a symptom may follow from an earlier bug, and on others be a bug of its own."""
    routes = bug.main.protocol_routes
    there = [each for each in bug.explanations if each.protocol_routes <= routes]
    elsewhere = [each for each in bug.explanations if each not in there]
    rule = rules().get(bug.main.symptom.rule)
    if rule is None or rule.one_bug or bug.is_known:
        return
    if all(level_of(each) != level_of(bug.main) for each in elsewhere):
        return
    if wholes := _wholes_of(Bug(bug.id, there, bug.components), bugs):
        wholes[0].explanations += there
        bug.explanations = elsewhere


def _joined_across_components(bugs: Sequence[Bug]) -> list[Bug]:
    alike: defaultdict[SharedCode, list[Bug]] = defaultdict(list)
    for bug in bugs:
        if bug.components and not bug.is_known and (shared := shared_code_of(bug.main)):
            alike[shared].append(bug)

    by_id = {bug.id: bug for bug in bugs}
    for shared, parts in alike.items():
        if len(parts) < shared.fewest_components:
            continue
        whole = by_id.setdefault(shared.bug_id, Bug(shared.bug_id))  # a known failure may have that id already
        for part in parts:
            del by_id[part.id]
            for explanation in part.explanations:
                whole.add(explanation, part.components[0])
    return list(by_id.values())


def _joined_by_lacking_feature(bugs: Sequence[Bug], judged_cases: JudgedCases) -> list[Bug]:
    """What a server does not know may be dropped on one route, and be refused by the upstream of another."""
    joined: list[Bug] = []
    for bug in bugs:
        bug.lacks = _features_lacked_by(bug, judged_cases)
        whole = next((earlier for earlier in joined if _lacks_no_more_than(bug, earlier)), None)
        if whole:
            whole.take_in(bug)
        else:
            joined.append(bug)
    return joined


def _features_lacked_by(bug: Bug, judged_cases: JudgedCases) -> set[str]:
    """A narrow rule may be broken under other triggers too. Then most of them have to be lacking features."""
    symptom = bug.main.symptom
    lacked = [lacked_features(each, judged_cases) for each in bug.explanations if each.symptom == symptom]
    is_mostly_so = sum(map(bool, lacked)) > len(lacked) / 2
    return set().union(*lacked) if is_mostly_so and lacked_features(bug.main, judged_cases) else set()


def _lacks_no_more_than(bug: Bug, earlier: Bug) -> bool:
    if not bug.lacks or bug.is_known or bug.components != earlier.components:
        return False
    return bug.lacks <= earlier.lacks and _gravest_first(bug.main) == _gravest_first(earlier.main)


def _likeliest_first(part: Bug, whole: Bug) -> tuple[object, ...]:
    """Of the bugs that a part may belong to: the gravest, and then the one that explains most of its trigger."""
    return _gravest_first(whole.main), -len(whole.main.trigger & part.main.trigger)


def _is_milder_form(earlier: Bug, part: Bug) -> bool:
    """A `should` may come first since it needs less. It goes where its `must` goes."""
    milder, graver = earlier.main, part.main
    are_levels_apart = (level_of(milder), level_of(graver)) == ("should", "must")
    need_the_same = bool(rare_conditions_of(milder)) and rare_conditions_of(milder) == rare_conditions_of(graver)
    return (
        are_levels_apart and need_the_same and not earlier.is_known and is_same_change(milder.symptom, graver.symptom)
    )


def _is_part_of(bug: Bug, earlier: Bug) -> bool:
    """A known failure keeps its id. Any other is a part of an earlier bug if its simplest form is, and most others."""
    if bug.is_known or not _may_lie_within(bug, earlier):
        return False
    speakers = _speakers_for(earlier)
    level = bug.main.example.finding.level
    forms = [each for each in bug.explanations if each.example.finding.level == level]
    belonging = []
    for explanation in forms:
        if any(is_same_bug(explanation, speaker) for speaker in speakers):
            belonging.append(explanation)
    return forms[0] in belonging and len(belonging) >= len(forms) / 2


def _speakers_for(bug: Bug) -> list[Explanation]:
    """The explanations of a narrow rule share an id whatever their triggers, so only the first of them speaks."""
    speakers: list[Explanation] = []
    for explanation in bug.explanations:
        rule = rules().get(explanation.symptom.rule)
        is_narrow = rule is not None and rule.one_bug
        if not (is_narrow and any(each.symptom == explanation.symptom for each in speakers)):
            speakers.append(explanation)
    return speakers


def _may_lie_within(bug: Bug, earlier: Bug) -> bool:
    """A known failure may lie in several components. Where the server breaks a rule, one parser is not to blame."""
    if bug.components and not earlier.components:
        rule = rules()[bug.main.symptom.rule]
        return rule.id == earlier.main.symptom.rule and rule.change != "failed"  # any bug may give an error
    return bug.components == earlier.components or not set(bug.components).isdisjoint(earlier.components)


def _simplest_first(explanation: Explanation) -> tuple[object, ...]:
    """An inferred trigger may be too small, so it never takes in what an experiment has told apart."""
    rule = rules().get(explanation.symptom.rule)
    stage, harm = (rule.stage, rule.harm) if rule else ("stream", "record")
    is_refusal = explanation.symptom.rule == "upstream.request-invalid"  # it follows from some damage to the request
    is_should = explanation.example.finding.level != "must"
    gravity = is_should, get_args(Stage).index(stage), is_refusal, get_args(Harm).index(harm)
    is_guess = explanation.inferred and not explanation.known_as and explanation.symptom.rule != LEAKED
    rarity = sum(not kind_of(condition).everyday for condition in explanation.trigger)
    is_opaque = any(kind_of(condition).opaque or kind_of(condition).spells for condition in explanation.trigger)
    size = len(explanation.trigger)
    symptom = explanation.symptom
    # Where experiments have found one trigger for both, a lost call says more than the text that comes in its place.
    is_of_call = symptom.subject == "call" and not explanation.inferred
    plainness = not is_of_call, not (is_of_call and symptom.change == "lost")
    return is_guess, rarity, size, gravity, plainness, symptom, is_opaque, sorted(explanation.trigger)
