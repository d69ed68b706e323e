"""What changed between two runs. A finding is the same if its case and rule are, and its level has not risen."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace

from turnproof.judge.findings import Finding
from turnproof.report.causes import Cause, causes
from turnproof.report.wording import caveats, count, heading, why_unjudged
from turnproof.results import CaseResult, Run


@dataclass(frozen=True, slots=True)
class Comparison:
    before: Run
    after: Run
    groups: dict[str, list[Cause]]  # "new", "fixed", "not rechecked" and "unchanged"
    lost: tuple[CaseResult, ...]  # they passed, and now cannot run or are refused
    compared: int  # the cases that both runs judged
    regressed: bool

    @property
    def doubt(self) -> str | None:
        """Why the absence of a regression proves nothing."""
        if not self.after.whole:
            return "The later run is incomplete, so a regression cannot be ruled out."
        return None if self.compared else "No case was judged in both runs, so nothing was compared."

    def head_lines(self) -> Iterator[str]:
        for name, run in (("before", self.before), ("after", self.after)):
            yield " ".join([f"{name + ':':<7} {heading(run)}, {run.date[:10]}.", *caveats(run)])
        if self.before.suite != self.after.suite:
            yield "The two runs used different versions of the suite."

    def lost_lines(self) -> Iterator[str]:
        reasons = Counter((case.outcome, why_unjudged(case)) for case in self.lost)
        for (outcome, reason), number in reasons.most_common():
            example = next(case.id for case in self.lost if (case.outcome, why_unjudged(case)) == (outcome, reason))
            yield f"{outcome}, {count(number, 'case')} such as {example}: {reason}"

    @property
    def conclusion(self) -> str:
        numbers = (f"{sum(len(cause.cases) for cause in found)} {name}" for name, found in self.groups.items())
        verdict = "A regression." if self.regressed else self.doubt or "No regression."
        return f"{verdict} Findings: {', '.join(numbers)}. {count(self.compared, 'case')} judged in both runs."


def compare(before: Run, after: Run, *, strict: bool = False) -> Comparison:
    earlier, later = {case.id: case for case in before.cases}, {case.id: case for case in after.cases}
    groups: dict[str, list[CaseResult]] = {"new": [], "fixed": [], "not rechecked": [], "unchanged": []}
    for case in after.cases:
        for finding in case.findings:
            name = "unchanged" if _had(earlier.get(case.id), finding) else "new"
            groups[name].append(replace(case, findings=(finding,)))
    for case in before.cases:
        now = later.get(case.id)
        # A case that now fails sooner never came to the turn that was at fault.
        rechecked = now is not None and now.judged and (now.outcome == "passed" or now.turns >= case.turns)
        for finding in case.findings:
            if not (now and _still_has(now, finding)):
                groups["fixed" if rechecked else "not rechecked"].append(replace(case, findings=(finding,)))
    passed = {case.id for case in before.cases if case.outcome == "passed"}
    lost = tuple(case for case in after.cases if case.id in passed and case.outcome in ("error", "unsupported"))
    return Comparison(
        before,
        after,
        {name: causes(cases) for name, cases in groups.items()},
        lost,
        compared=sum(case.judged and case.id in earlier and earlier[case.id].judged for case in after.cases),
        regressed=bool(lost) or any(case.findings[0].fails(strict=strict) for case in groups["new"]),
    )


def _had(earlier: CaseResult | None, finding: Finding) -> bool:
    """Whether the earlier run showed this, as a cause or as a consequence, and at this level or a higher one."""
    shown = [each for root in earlier.findings for each in (root, *root.consequences)] if earlier else []
    return any(old.rule in finding.rule_ids and old.level in ("must", finding.level) for old in shown)


def _still_has(later: CaseResult, finding: Finding) -> bool:
    shown = [each for root in later.findings for each in (root, *root.consequences)]
    return any(finding.rule in new.rule_ids and finding.level in ("must", new.level) for new in shown)
