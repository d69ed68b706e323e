"""A cause as a bug report in Markdown, for a maintainer who has neither turnproof nor the rest of the report."""

from __future__ import annotations

from turnproof.jsonio import clip
from turnproof.judge.catalogue import Rule, rules
from turnproof.report import traffic
from turnproof.report.causes import ShownCause, ShownOccurrence
from turnproof.report.client_routes import route_words, transport_words
from turnproof.report.markup import block, code, heading, name, paragraph, prose, text_block
from turnproof.report.sources import sources_for
from turnproof.report.wording import count, party_note, reach_words, some_of, target_name
from turnproof.results import CaseResult, Run, WireView

SCRIPT, SCENARIO = "reproduce.py", "reproducer.yaml"

_ABOUT = (
    "turnproof is an MIT-licensed test suite for LLM gateways and servers. It plays both the client and the model in "
    "conversations with tool calls, and compares what each sent with what the other got. It needs Python 3.11, and no "
    "key or GPU. It is installed with pip from its git repository or from a wheel, and not by its name. Whoever sent "
    "you this report can give you either, to use as `$TURNPROOF_SOURCE`."
)
_LONGEST_BODY = 1_500  # characters
_MOST_FORMS = 5
_MOST_ROUTES = 8
_MOST_EXCHANGES = 3
_MOST_EXCHANGES_OF_OTHERS = 2  # of the conversation that a leak came from


def bug_report(shown: ShownCause, example: ShownOccurrence, run: Run) -> str:
    """All of it is about the route, the transport and the client of `example`."""
    rule = rules().get(example.finding.rule)
    lines = heading(1, f"{name(target_name(run))}: {prose(shown.title)}")
    lines += _facts(shown, example, run)
    lines += _expected(example, rule)
    lines += _got(shown, example, rule)
    if run.target.setup:
        lines += heading(2, "The server's configuration")
        lines += text_block(run.target.setup)
    lines += _reproduction(example, run)
    if not example.finding.script:
        lines += _traffic(example)
    lines += heading(2, "About turnproof") + paragraph(_ABOUT)
    return "\n".join(lines)


def _facts(shown: ShownCause, example: ShownOccurrence, run: Run) -> list[str]:
    route = route_words(example.case)
    lines = [f"- Route: {name(route)}, {transport_words(example.case)}{party_note(example.finding)}."]
    other_routes = [name(other) for other in dict.fromkeys(shown.routes_in_words) if other != route]
    if other_routes:
        lines.append(f"- It also shows on: {some_of(other_routes, _MOST_ROUTES, '; ')}.")
    lines.append(f"- It shows when {prose(shown.trigger_words)}.")
    if shown.control_words:
        lines.append(f"- It does not show in {prose(shown.control_words)}.")
    if shown.other_forms:
        lines.append("- turnproof takes these for forms of the same bug. Your fix will tell whether they are:")
        lines += [f"  - {prose(form)}." for form in shown.other_forms[:_MOST_FORMS]]

    found = f"turnproof {name(run.turnproof)} found it"
    if run.date:
        found += f" on {name(run.date[:10])}"
    found += f" ({reach_words(run)}), in {count(len(shown.cause.cases), 'case')}"
    if shown.cause.hidden:
        found += ", behind another bug"
    lines.append(f"- {found}. Its id is {code(shown.id)}.")
    return paragraph(*lines)


def _expected(example: ShownOccurrence, rule: Rule | None) -> list[str]:
    lines = heading(2, "Expected")
    which_rule = f"(Rule {code(example.finding.rule)}, {example.finding.level}.)"
    if rule is None:
        return lines + paragraph(which_rule)
    return lines + paragraph(f"{rule.says} {which_rule}") + source_list(rule, example.case)


def source_list(rule: Rule, case: CaseResult) -> list[str]:
    lines = []
    for source in sources_for(rule, case):
        title = f"[{source.name}]({source.link})" if source.link else source.name
        lines.append(f"- {title}: {source.says}.")
    return paragraph(*lines)


def _got(shown: ShownCause, example: ShownOccurrence, rule: Rule | None) -> list[str]:
    finding = example.finding
    lines = heading(2, "Got")
    lines += block([finding.message, *finding.evidence_and_log], "diff")
    if any(line.startswith(("- ", "+ ")) for line in finding.evidence):
        lines += paragraph("`-` marks what should have been there, and `+` what was.")
    if rule:
        lines += paragraph(rule.breaks)
    if shown.measured:
        lines += paragraph(f"Real clients were measured. {shown.harm}")
    return lines


def _reproduction(example: ShownOccurrence, run: Run) -> list[str]:
    lines = heading(2, "To reproduce")
    if example.finding.script:
        lines += paragraph(
            f"Save this as `{SCRIPT}`. It needs only Python.",
            "It exits with 1 while the bug is there, and with 0 once it is fixed.",
        )
        lines += text_block(example.finding.script, "python")
    elif example.shell_script:
        lines += paragraph("Save this as a file, and run it with `sh`.")
        lines += text_block(example.shell_script, "sh")
    if example.scenario:
        lines += paragraph(f"This is the smallest conversation that shows it. Save it as `{SCENARIO}`.")
        lines += text_block(example.scenario.rstrip(), "yaml")
    if example.case.rerun:
        lines += paragraph("With turnproof, this runs it and judges it:")
        lines += block(_rerun_commands(example.case, run), "sh")
    return lines


def _rerun_commands(case: CaseResult, run: Run) -> list[str]:
    commands = [f'python -m pip install "$TURNPROOF_SOURCE"  # the git URL or the wheel of turnproof {run.turnproof}']
    if case.parser:
        engine = run.target.name.removesuffix("-scripted") if run.target.name.endswith("-scripted") else ""
        commands.append(f"turnproof install {engine}".strip())  # without a name, it fetches the templates alone
    return [*commands, case.rerun]


def _traffic(example: ShownOccurrence) -> list[str]:
    step = example.step
    if step is None or not step.wire:
        return []
    own: list[WireView] = []
    of_others: list[WireView] = []
    for view in step.wire:
        if view.side.startswith("other-"):
            of_others.append(view)
        else:
            own.append(view)

    lines = heading(2, f"The traffic of turn {step.number}")
    for view in own[:_MOST_EXCHANGES] + of_others[:_MOST_EXCHANGES_OF_OTHERS]:
        request = f"{traffic.request_line(view)}\n{clip(view.request, _LONGEST_BODY)}"
        response = f"{traffic.status_of(view)}\n{clip(view.response, _LONGEST_BODY).rstrip()}"
        lines += paragraph(f"{traffic.SIDES.get(view.side, 'Server to model')}:")
        lines += text_block(f"{request}\n\n{response}")
    return lines
