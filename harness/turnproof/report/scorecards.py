"""The verdicts of a run: a scorecard for each client route, with a grade for each profile."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal, get_args

from turnproof.report.client_routes import ClientRoute, client_route_of
from turnproof.report.profiles import ALL_PROFILES, OWN, Profile, profile_of
from turnproof.report.wording import REPLIES_ONLY
from turnproof.results import CaseResult, LeftOut, Run

ProfileVerdict = Literal["conformant", "partial", "failing", "not tested"]
VERDICTS: tuple[ProfileVerdict, ...] = get_args(ProfileVerdict)

# Why a case was not judged, in words that follow a number.
_LEFT_OUT = {
    "deselected": "deselected",
    "heavy": "left out",
    "needs-mock": "needing a mock",
    "shard": "in another shard",
    "unrun": "not run",
}
_UNSUPPORTED = {
    "needs-mock": "needing a mock",
    "no-route": "lacking a route",
    "declared": "declared absent",
    "refused": "refused",
    "storage-off": "with storage off",
    "needs-restart": "needing a restart",
}


@dataclass(frozen=True, slots=True)
class Grade:
    """How the cases of one profile fared on one client route."""

    profile: Profile
    passed: int
    failed: int  # known failures too
    gaps: Mapping[str, int]  # the cases that were not judged, by why
    replies_only: bool = False  # none failed, and a case passed whose history was not seen

    @property
    def total(self) -> int:
        return self.passed + self.failed + sum(self.gaps.values())

    @property
    def verdict(self) -> ProfileVerdict:
        if self.failed:
            return "failing"
        if not self.passed:
            return "not tested"
        return "partial" if self.gaps else "conformant"

    @property
    def verdict_in_words(self) -> str:
        return f"{self.verdict} ({REPLIES_ONLY})" if self.replies_only else self.verdict

    @property
    def in_short(self) -> str:
        if self.verdict == "not tested":
            return self.verdict
        if self.failed:
            return f"{self.failed} of {self.total} fail"
        passes = f"{self.passed} of {self.total} pass"
        return f"{passes} ({REPLIES_ONLY})" if self.replies_only else passes

    @property
    def detail(self) -> str:
        parts = []
        if self.passed or self.failed:
            parts.append(f"{self.passed} of {self.total} passed")
        if self.failed:
            parts.append(f"{self.failed} failed")
        for why, number in self.gaps.items():
            parts.append(f"{number} {why}")
        return ", ".join(parts)


@dataclass(frozen=True, slots=True)
class Scorecard:
    client_route: ClientRoute
    grades: tuple[Grade, ...]  # of the profiles that it has cases of

    @property
    def title(self) -> str:
        return self.client_route.title

    @property
    def tested(self) -> bool:
        return any(grade.verdict != "not tested" for grade in self.grades)

    @property
    def only_parsers(self) -> bool:
        """Whether the table of parsers already shows all that it has to say."""
        return all(grade.profile.id == "parsers" for grade in self.grades)

    def grade(self, profile: Profile) -> Grade | None:
        for grade in self.grades:
            if grade.profile == profile:
                return grade
        return None


def scorecards(run: Run) -> list[Scorecard]:
    if not run.is_of_suite:
        return []
    groups: dict[ClientRoute, dict[Profile, list[CaseResult | LeftOut]]] = {}
    all_cases: tuple[CaseResult | LeftOut, ...] = (*run.cases, *run.deselected)
    for case in all_cases:
        by_profile = groups.setdefault(client_route_of(case), {})
        by_profile.setdefault(profile_of(case), []).append(case)

    cards = []
    for client_route in sorted(groups, key=lambda each: (each.client_order, each.protocol, each.route or "")):
        by_profile = groups[client_route]
        grades = [_grade(run, profile, by_profile[profile]) for profile in sorted(by_profile, key=ALL_PROFILES.index)]
        cards.append(Scorecard(client_route, tuple(grades)))
    return cards


def _grade(run: Run, profile: Profile, cases: Sequence[CaseResult | LeftOut]) -> Grade:
    outcomes = Counter(map(_outcome_words, cases))
    passed, failed = outcomes.pop("passed", 0), outcomes.pop("failed", 0)
    commonest_first = sorted(outcomes.items(), key=lambda gap: (-gap[1], gap[0]))
    has_unseen_history = any(isinstance(case, CaseResult) and run.passed_by_replies_only(case) for case in cases)
    return Grade(profile, passed, failed, dict(commonest_first), replies_only=has_unseen_history and not failed)


def _outcome_words(case: CaseResult | LeftOut) -> str:
    if isinstance(case, LeftOut):
        return _LEFT_OUT[case.why]
    if case.outcome == "unsupported" and case.gap:
        return _UNSUPPORTED.get(case.gap.code, "unsupported")
    if case.outcome == "error":
        return "with an error"
    return case.outcome


def profiles_in(cards: Iterable[Scorecard]) -> list[Profile]:
    profiles: set[Profile] = set()
    for card in cards:
        profiles.update(grade.profile for grade in card.grades)
    return sorted(profiles, key=ALL_PROFILES.index)


def is_one_suite(runs: Iterable[Run]) -> bool:
    """Whether the runs used one version of the suite.

    Real clients and parsers have scenarios of their own, so only runs that are alike in those are compared.
    """
    versions: dict[tuple[bool, bool], set[str | None]] = {}
    for run in runs:
        has_parsers = any("parsers" in case.tags for case in run.cases)
        versions.setdefault((bool(run.clients), has_parsers), set()).add(run.suite)
    return all(len(suites) == 1 for suites in versions.values())


def _built_in_grades(run: Run) -> list[Grade]:
    grades = []
    for card in scorecards(run):
        grades += [grade for grade in card.grades if grade.profile != OWN]
    return grades


def tally(run: Run) -> Counter[ProfileVerdict]:
    """How many of the built-in suite's profiles have each verdict."""
    return Counter(grade.verdict for grade in _built_in_grades(run))


def replies_only_note(run: Run) -> str:
    """What follows the number of conformant profiles, where the history was not seen in all of them."""
    conformant = [grade for grade in _built_in_grades(run) if grade.verdict == "conformant"]
    unseen = sum(grade.replies_only for grade in conformant)
    if not unseen:
        return ""
    if unseen == len(conformant):
        return f" ({REPLIES_ONLY})"
    return f" ({unseen} by {REPLIES_ONLY})"


def tally_line(run: Run) -> str:
    verdicts = tally(run)
    if verdicts.total() == verdicts["not tested"]:
        return "No profile of the built-in suite was tested."
    parts = [f"{verdicts['conformant']} of {verdicts.total()} profiles conformant{replies_only_note(run)}"]
    for verdict in VERDICTS:
        if verdict != "conformant" and verdicts[verdict]:
            parts.append(f"{verdicts[verdict]} {verdict}")
    return ", ".join(parts) + "."
