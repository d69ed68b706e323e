"""The HTML pages and the badge. A page is one file that loads nothing, and runs only its own script."""

from __future__ import annotations

import base64
import hashlib
from collections import Counter
from collections.abc import Sequence
from functools import cache
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from turnproof.jsonio import clip
from turnproof.judge import excuses
from turnproof.judge.catalogue import rules
from turnproof.report import parsers, profiles, traffic, wording
from turnproof.report.causes import causes, key_of
from turnproof.report.clients import FATES, client_rows
from turnproof.report.model import CaseResult, Run

_TEMPLATES = Path(__file__).with_name("templates")
_BADGE_COLOURS = {"failing": "#c22f2f", "partial": "#946200", "conformant": "#1a7f37", "other": "#667085"}


def _spelt_out(value: object) -> object:
    """Control characters would be invisible, or turn the text around them. Escaping follows this."""
    return wording.plain(value) if isinstance(value, str) and not isinstance(value, Markup) else value


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=FileSystemLoader(_TEMPLATES),
        autoescape=True,
        undefined=StrictUndefined,
        finalize=_spelt_out,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    style, script = ((_TEMPLATES / name).read_text(encoding="utf-8") for name in ("page.css", "page.js"))
    policy = (
        f"default-src 'none'; style-src {_hash(style)}; script-src {_hash(script)}; img-src data:; "
        "base-uri 'none'; form-action 'none'"
    )
    environment.globals |= {"style": Markup(style), "script": Markup(script), "policy": policy, "rules": rules()}
    environment.globals |= {"parsers": parsers, "profiles": profiles, "traffic": traffic, "wording": wording}
    environment.globals |= {"causes": causes, "key_of": key_of, "excuses": excuses.WORDS}
    environment.filters |= {"counted": wording.count, "clip": clip}
    return environment


def _hash(text: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()}'"


def report(run: Run, *, small: bool = False) -> str:
    found, lanes = causes(run.cases), profiles.lanes(run)
    order = ("failed", "error", "inconclusive", "unsupported", "passed")
    cases = sorted(_listed(run, small=small), key=lambda case: (order.index(case.outcome), case.id))
    outcomes = Counter(case.outcome for case in cases)
    return (
        _environment()
        .get_template("report.html")
        .render(
            run=run,
            small=small,
            lanes=lanes,
            found=found,
            cases=cases,
            outcomes=outcomes,
            # Anchors and filters use numbers, so that no text of a server or a user is ever part of an address.
            cause_numbers={key_of(cause.finding): number for number, cause in enumerate(found, 1)},
            case_numbers={case.id: number for number, case in enumerate(cases, 1)},
            lane_numbers={(lane.protocol, lane.route, lane.client): number for number, lane in enumerate(lanes, 1)},
        )
    )


def _listed(run: Run, *, small: bool) -> Sequence[CaseResult]:
    """Of the many cases for parsers: those that the table or a cause leads to, and unless `small` all that fail."""
    rows = table.rows.values() if (table := parsers.parser_table(run)) else ()
    examples = {cell.example.id for cells in rows for cell in cells if cell.example}
    examples |= {cause.example.id for cause in causes(run.cases)} if table else set()
    also = () if small else ("failed", "error")
    return [
        case for case in run.cases if not parsers.is_for_parsers(case) or case.id in examples or case.outcome in also
    ]


def matrix(runs: Sequence[Run], folders: Sequence[str]) -> str:
    named = list(zip(runs, folders, strict=True))
    rows = [
        (run, folder, list(filter(parsers.says_more, profiles.lanes(run)))) for run, folder in named if not run.clients
    ]
    of_clients = [(run, folder, client_rows(run)) for run, folder in named if run.clients]
    columns = profiles.columns(lane for _, _, lanes in rows for lane in lanes)
    template, one_suite = _environment().get_template("matrix.html"), profiles.is_one_suite(runs)
    return template.render(rows=rows, columns=columns, one_suite=one_suite, of_clients=of_clients, fates=FATES)


def badge(run: Run) -> str:
    verdicts = profiles.tally(run)
    failed = sum(case.outcome == "failed" for case in run.cases)
    if run.reach == "recordings":
        passed = sum(case.outcome == "passed" for case in run.cases)
        message, state = f"{passed}/{len(run.cases)} recordings clean", "other"
    elif verdicts.total() == verdicts["not tested"]:
        message, state = "not tested", "other"
    else:
        message = f"{verdicts['conformant']}/{verdicts.total()} profiles conformant"
        is_whole = verdicts["conformant"] == verdicts.total() and run.whole
        state = "partial" if not is_whole else "other" if run.reach == "replay" else "conformant"
    if not run.whole:
        message += ", incomplete"
    tested = {lane.protocol for lane in profiles.lanes(run)}
    label = " ".join(["turnproof", *(tested if len(tested) == 1 else ()), *["(replay)"] * (run.reach == "replay")])
    left, right = (round(6.3 * len(text)) + 14 for text in (label, message))
    colour = _BADGE_COLOURS["failing" if failed else state]
    template = _environment().get_template("badge.svg")
    return template.render(label=label, message=message, left=left, right=right, colour=colour)
