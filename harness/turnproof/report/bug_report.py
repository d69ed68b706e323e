"""A root cause as a bug report in Markdown, for a reader who has not seen the rest of the report."""

from __future__ import annotations

from collections.abc import Iterator, Mapping

from turnproof.jsonio import clip
from turnproof.judge.catalogue import Rule, rules
from turnproof.report import traffic
from turnproof.report.answers import Answer
from turnproof.report.causes import Cause, Showing
from turnproof.report.markup import block, code, name, text_block
from turnproof.report.profiles import LaneKey
from turnproof.report.sources import sources_for
from turnproof.report.wording import count, party_note, reach_words, target_name
from turnproof.results import CaseResult, Run

_BODY = 1_500  # characters of each; the script gives them whole
_MOST_ROUTES = 8


def bug_report(cause: Cause, run: Run, answers: Mapping[LaneKey, Answer]) -> str:
    showing, finding, case = cause.showings[0], cause.finding, cause.example
    rule = rules().get(finding.rule)
    when = f" on {name(run.date[:10])}" if run.date else ""
    ways = [name(answers[key].way) for key in cause.by_lane if key in answers]
    more = f", and {len(ways) - _MOST_ROUTES} more" if len(ways) > _MOST_ROUTES else ""
    lines = [
        f"# {name(target_name(run))}: {code(finding.message, 200)}",
        "",
        f"turnproof {name(run.turnproof)} found this{when} ({reach_words(run)}), in {count(len(cause.cases), 'case')}."
        + (f" It shows on {'; '.join(ways[:_MOST_ROUTES])}{more}." if ways else ""),
        f"The smallest is {code(case.id)}, at turn {finding.turn}.",
        "",
        "## Expected",
        "",
        f"{rule.says if rule else ''} (Rule {code(finding.rule)}, {finding.level}{party_note(finding)}.)".strip(),
        "",
        "## Got",
        "",
        *block([finding.message, *finding.evidence_and_log], "diff"),
        *_legend(finding.evidence),
        *([rule.breaks, ""] if rule else []),
        *([f"Real clients were measured. {cause.harm}", ""] if cause.measured else []),
        *(["## Source", "", *source_lines(rule, case), ""] if rule else []),
        "## To reproduce",
        "",
        *_reproduction(showing, run),
        *_traffic(showing),
    ]
    return "\n".join(lines)


def source_lines(rule: Rule, case: CaseResult) -> Iterator[str]:
    for source in sources_for(rule, case):
        yield f"- [{source.name}]({source.link}): {source.says}." if source.link else f"- {source.name}: {source.says}."


def _legend(evidence: tuple[str, ...]) -> list[str]:
    has_signs = any(line.startswith(("- ", "+ ")) for line in evidence)
    return ["`-` marks what should have been there, and `+` what was.", ""] if has_signs else []


def _reproduction(showing: Showing, run: Run) -> Iterator[str]:
    case, step = showing.case, showing.step
    commands = (traffic.curl(view, case.protocol, run.target.key_env) for view in (step.wire if step else ()))
    if showing.reproduction:
        yield from ("Save this as a file, and run it with `sh`.", "", *text_block(showing.reproduction, "sh"))
    elif not case.client and (command := next(filter(None, commands), None)):
        yield from (
            "This sends the request of that turn alone. Set `BASE_URL` to the server's scheme, host and port.",
            "",
        )
        yield from text_block(command, "sh")
    if case.rerun:
        yield from ("This runs the whole case, and judges it:", "", *block([case.rerun], "sh"))


def _traffic(showing: Showing) -> Iterator[str]:
    step = showing.step
    if step and step.wire:
        yield from (f"## The traffic of turn {step.number}", "")
    wire = step.wire if step else ()
    of_others = [view for view in wire if view.side.startswith("other-")]
    for view in [view for view in wire if view not in of_others][:3] + of_others[:2]:
        yield from (f"{traffic.SIDES.get(view.side, 'Server to model')}:", "")
        asked = f"{view.method} {traffic.path_of(view.url)}\n{clip(view.request, _BODY)}"
        yield from text_block(f"{asked}\n\n{traffic.status_of(view)}\n{clip(view.response, _BODY).rstrip()}")
