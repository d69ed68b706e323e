"""The HTML pages and the badge. A page is one file that loads nothing, and runs only its own script."""

from __future__ import annotations

import base64
import gzip
import hashlib
import json
import re
from collections import Counter
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup, escape

from turnproof.jsonio import clip
from turnproof.judge import excuses
from turnproof.judge.catalogue import rules
from turnproof.report import addresses, client_routes, pairs, parsers, profiles, scorecards, traffic, wording
from turnproof.report.answers import STATES, answers
from turnproof.report.bug_report import bug_report
from turnproof.report.causes import causes
from turnproof.report.changes import extent, since_known_failures
from turnproof.report.grids import by_client, client_grids, entries_of, overview
from turnproof.report.lacking import feature_words, lacking_features
from turnproof.report.sources import sources_for
from turnproof.results import Run

_TEMPLATES = Path(__file__).with_name("templates")
_BADGE_COLOURS = {"failing": "#c22f2f", "partial": "#946200", "conformant": "#1a7f37", "other": "#667085"}
_OUTCOMES = ("failed", "error", "inconclusive", "unsupported", "passed")
_LARGEST_UNPACKED = 1_000_000  # characters of a part of the page; a smaller one needs no script to be shown


def _prose(text: str) -> Markup:
    """A message, in which a pair of backticks marks code."""
    return Markup(re.sub(r"`([^`]+)`", r"<code>\1</code>", str(escape(wording.plain(text)))))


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
    style = (_TEMPLATES / "page.css").read_text(encoding="utf-8")
    script = (_TEMPLATES / "page.js").read_text(encoding="utf-8")
    policy = (
        f"default-src 'none'; style-src {_hash(style)}; script-src {_hash(script)}; img-src data:; "
        "base-uri 'none'; form-action 'none'"
    )
    environment.globals.update(style=Markup(style), script=Markup(script), policy=policy)
    environment.globals.update(rules=rules(), excuses=excuses.WORDS, states=STATES)
    environment.globals.update(
        addresses=addresses,
        bug_report=bug_report,
        client_routes=client_routes,
        extent=extent,
        feature_words=feature_words,
        parsers=parsers,
        profiles=profiles,
        scorecards=scorecards,
        sources_for=sources_for,
        traffic=traffic,
        wording=wording,
        pairs=pairs,
    )
    environment.filters.update(
        clip=clip, counted=wording.count, grouped="{:,}".format, prose=_prose, route_id=addresses.route_id
    )
    return environment


def _hash(text: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()}'"


def report(run: Run) -> str:
    found = causes(run)
    context = {"run": run, "answers": answers(run), "by_id": {cause.id: cause for cause in found}}
    case_macros: Any = _environment().get_template("cases.html").make_module(context)
    cause_macros: Any = _environment().get_template("causes.html").make_module(context)

    cases = sorted(run.cases, key=lambda case: (_OUTCOMES.index(case.outcome), case.id))
    outcomes: Counter[str] = Counter(case.outcome for case in cases)
    if run.deselected:
        outcomes["left out"] = len(run.deselected)

    parts = {
        "cases": list(map(case_macros.case_row, cases)),
        "left_out": list(map(case_macros.left_out_row, run.deselected)),
        "extras": list(map(cause_macros.extras, found)),
    }
    large_parts = {}
    for name, rows in parts.items():
        if sum(map(len, rows)) > _LARGEST_UNPACKED:
            large_parts[name] = rows
            parts[name] = []

    template = _environment().get_template("report.html")
    return template.render(
        context,
        found=found,
        changes=since_known_failures(run),
        lacking=lacking_features(run.cases),
        of_causes=cause_macros,
        grid=by_client("", "", entries_of([run], [""])),
        outcomes=outcomes,
        unpacked=parts,
        packed=_packed(large_parts) if large_parts else "",
    )


def _packed(parts: object) -> str:
    """Cases are much alike, so this takes a twentieth of their size. page.js unpacks it."""
    return base64.b64encode(gzip.compress(json.dumps(parts).encode(), mtime=0)).decode()


def matrix(runs: Sequence[Run], folders: Sequence[str]) -> str:
    pages = [f"{folder}/report.html" for folder in folders]
    entries = entries_of(runs, pages)
    runs_and_pages = list(zip(runs, pages, strict=True))
    template = _environment().get_template("matrix.html")
    return template.render(overview=overview(entries), grids=client_grids(entries), runs=runs_and_pages)


def badge(run: Run) -> str:
    label = _badge_label(run)
    message, state = _badge_message(run)
    if not run.whole:
        message += ", incomplete"
    if any(case.outcome == "failed" for case in run.cases):
        state = "failing"
    template = _environment().get_template("badge.svg")
    colour = _BADGE_COLOURS[state]
    return template.render(label=label, message=message, left=_width(label), right=_width(message), colour=colour)


def _badge_label(run: Run) -> str:
    label = "turnproof"
    tested = {card.client_route.protocol for card in scorecards.scorecards(run)}
    if len(tested) == 1:
        label += f" {tested.pop()}"
    return label + wording.replay_note(run)


def _badge_message(run: Run) -> tuple[str, str]:
    """The message, and the key of its colour if no case failed."""
    if run.reach == "template":
        return f"{wording.count(len(run.causes), 'fault')} found", "other"
    if run.reach == "recordings":
        passed = sum(case.outcome == "passed" for case in run.cases)
        message = f"{passed}/{len(run.cases)} recordings clean"
        if any(map(run.passed_by_replies_only, run.cases)):
            message += f" ({wording.REPLIES_ONLY})"
        return message, "other"

    verdicts = scorecards.tally(run)
    if verdicts.total() == verdicts["not tested"]:
        return "not tested", "other"
    replies_only = scorecards.replies_only_note(run)
    message = f"{verdicts['conformant']}/{verdicts.total()} profiles conformant{replies_only}"
    if verdicts["conformant"] < verdicts.total() or not run.whole or replies_only:
        return message, "partial"
    return message, "other" if run.reach == "replay" else "conformant"


def _width(text: str) -> int:
    """In pixels, with the margins."""
    return round(6.3 * len(text)) + 14
