"""What `import --target` writes and says, once it has tried to reproduce a fault."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from turnproof.judge.catalogue import rules
from turnproof.judge.findings import Finding
from turnproof.protocols.vendors import NAMES
from turnproof.recordings.importing import Imported
from turnproof.recordings.minimising import NotReproduced, Reproduced
from turnproof.report.wording import one_line
from turnproof.scenario.writing import yaml_text


def scenario_text(outcome: Reproduced, imported: Imported) -> str:
    """The scenario, below a comment that says what it caught."""
    comments = [f"{imported.case.scenario.title}. The fault was:", *_finding_lines(outcome.finding)]
    if outcome.vendor:
        comments.append(_vendor_line(outcome.vendor))
    heading = "".join(f"# {one_line(comment)}".replace("\ufeff", "").rstrip() + "\n" for comment in comments)
    if outcome.trial is None:
        return heading + imported.text
    title = rules()[outcome.finding.rule].says.rstrip(".")
    return heading + yaml_text({"title": title, **outcome.trial.document})


def lines_on_success(outcome: Reproduced, imported: Imported, rule: str | None, target: str) -> Iterator[str]:
    yield f"The fault shows on `{target}`:"
    yield from _finding_lines(outcome.finding)
    if outcome.trial is None:
        yield from imported.notes
        yield "It shows only with the whole recording, so the scenario is not shrunk."
    elif not outcome.is_minimal:
        yield "The time ran out before the scenario was fully shrunk. Give it more with --seconds."
    if outcome.vendor:
        yield _vendor_line(outcome.vendor)
    rules_in_order = list(dict.fromkeys(each.rule for each in imported.faults_for(rule)))
    has_passed_it = False
    for other in rules_in_order:
        if other == outcome.finding.rule:
            has_passed_it = True
        elif has_passed_it:
            yield f"The recording also shows {other}. For a test of that, add --rule={other}."
        else:
            yield f"The recording also shows {other}, which does not reproduce on `{target}`."


def lines_on_failure(outcome: NotReproduced, faults: Sequence[Finding], target: str) -> Iterator[str]:
    if faults:
        yield f"The fault does not reproduce on `{target}`. In the recording it was:"
        yield from _finding_lines(faults[0])
    else:
        yield f"The recording's fault does not reproduce on `{target}`."
    for result in outcome.results:
        on_route = f" on the route `{result.route}`" if result.route else ""
        musts = [finding for finding in result.findings if finding.level == "must"]
        if not result.judged:
            yield f"The scenario could not be judged{on_route}: {result.reason}"
        elif not musts:
            yield f"The scenario passes{on_route}."
        for finding in musts:
            yield f"The scenario fails{on_route} for another reason: {finding.rule}   {finding.message}"
    yield (
        "So the scenario is no test of that fault. "
        "The target may differ in its version, its configuration or its upstream, or the fault may need load."
    )


def _finding_lines(finding: Finding) -> Iterator[str]:
    yield f"{finding.level}  {finding.rule}   {finding.message}"
    for line in finding.evidence:
        yield f"      {line}"


def _vendor_line(vendor: str) -> str:
    setting = f"--upstream-vendor={vendor}, or `upstream_vendor: {vendor}` in the target file"
    return f"It shows only if the mock model refuses what {NAMES[vendor]} does. That takes {setting}."
