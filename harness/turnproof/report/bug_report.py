"""A cause as a bug report in Markdown, for a maintainer who has neither turnproof nor the rest of the report."""

from __future__ import annotations

from collections.abc import Iterator

from turnproof.jsonio import clip
from turnproof.judge.catalogue import Rule, rules
from turnproof.report import traffic
from turnproof.report.causes import Occurrence, ShownCause
from turnproof.report.markup import block, code, name, prose, text_block
from turnproof.report.sources import sources_for
from turnproof.report.wording import count, party_note, reach_words, some_of, target_name, way_words
from turnproof.results import CaseResult, Run

SCRIPT, SCENARIO = "reproduce.py", "reproducer.yaml"

_BODY = 1_500  # characters of each
_MOST_ROUTES = 8


def bug_report(shown: ShownCause, example: Occurrence, run: Run) -> str:
    """All of it is about the route, the transport and the client of `example`."""
    finding, case, rule = example.finding, example.case, rules().get(example.finding.rule)
    lines = [f"# {name(target_name(run))}: {prose(shown.title)}", "", *_facts(shown, example, run), ""]
    lines += [
        "## Expected",
        "",
        f"{rule.says if rule else ''} (Rule {code(finding.rule)}, {finding.level}.)".strip(),
        "",
    ]
    lines += [*source_lines(rule, case), ""] if rule else []
    lines += ["## Got", "", *block([finding.message, *finding.evidence_and_log], "diff")]
    if any(line.startswith(("- ", "+ ")) for line in finding.evidence):
        lines += ["`-` marks what should have been there, and `+` what was.", ""]
    if rule:
        lines += [rule.breaks, ""]
    if shown.measured:
        lines += [f"Real clients were measured. {shown.harm}", ""]
    if run.target.setup:
        lines += ["## The server's configuration", "", *text_block(run.target.setup)]
    lines += ["## To reproduce", "", *_reproduction(example, run)]
    return "\n".join([*lines, *([] if finding.script else _traffic(example))])


def _facts(shown: ShownCause, example: Occurrence, run: Run) -> Iterator[str]:
    case = example.case
    mode = "over a WebSocket" if "websocket" in case.features else "streamed" if case.streams else "not streamed"
    yield f"- Route: {name(way_words(case))}, {mode}{party_note(example.finding)}."
    if others := [name(way_words(each.case)) for each in shown.examples.values() if each is not example]:
        yield f"- It also shows on: {some_of(others, _MOST_ROUTES, '; ')}."
    yield f"- It shows when {prose(shown.when)}."
    if shown.fine:
        yield f"- It does not show in {prose(shown.fine)}."
    when = f" on {name(run.date[:10])}" if run.date else ""
    found = f"in {count(len(shown.cause.cases), 'case')}" + ", behind another bug" * shown.cause.hidden
    yield f"- turnproof {name(run.turnproof)} found it{when} ({reach_words(run)}), {found}. Its id is {code(shown.id)}."


def source_lines(rule: Rule, case: CaseResult) -> Iterator[str]:
    for source in sources_for(rule, case):
        yield f"- [{source.name}]({source.link}): {source.says}." if source.link else f"- {source.name}: {source.says}."


def _reproduction(example: Occurrence, run: Run) -> Iterator[str]:
    case = example.case
    if example.finding.script:
        yield f"Save this as `{SCRIPT}`. It needs only Python."
        yield "It exits with 1 while the bug is there, and with 0 once it is fixed."
        yield from ("", *text_block(example.finding.script, "python"))
    elif example.shell_script:
        yield from ("Save this as a file, and run it with `sh`.", "", *text_block(example.shell_script, "sh"))
    if example.scenario:
        yield from (f"This is the smallest conversation that shows it. Save it as `{SCENARIO}`.", "")
        yield from text_block(example.scenario.rstrip(), "yaml")
    if case.rerun:
        install = [
            f'python -m pip install "$TURNPROOF_SOURCE"  # the git URL or the wheel of turnproof {run.turnproof}'
        ]
        if case.parser:
            install.append("turnproof install-vllm")
        yield from ("With turnproof, this runs it and judges it:", "", *block([*install, case.rerun], "sh"))


def _traffic(example: Occurrence) -> Iterator[str]:
    step = example.step
    if not (step and step.wire):
        return
    yield from (f"## The traffic of turn {step.number}", "")
    of_others = [view for view in step.wire if view.side.startswith("other-")]
    for view in [view for view in step.wire if view not in of_others][:3] + of_others[:2]:
        yield from (f"{traffic.SIDES.get(view.side, 'Server to model')}:", "")
        asked = f"{view.method} {traffic.path_of(view.url)}\n{clip(view.request, _BODY)}"
        yield from text_block(f"{asked}\n\n{traffic.status_of(view)}\n{clip(view.response, _BODY).rstrip()}")
