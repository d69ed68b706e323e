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
from turnproof.report import (
    addresses,
    client_routes,
    models,
    pairs,
    parsers,
    profiles,
    scorecards,
    severity,
    traffic,
    unjudged,
    wording,
)
from turnproof.report.agents import client_note
from turnproof.report.answers import ORDINARY, STATES, answers
from turnproof.report.badge import badge_of
from turnproof.report.bug_report import bug_report
from turnproof.report.changes import extent, since_known_failures
from turnproof.report.faults import cases_by_channel, examples_by_channel
from turnproof.report.grids import Entry, by_client, client_grids, entries_of, overview
from turnproof.report.lacking import feature_words, lacking_features
from turnproof.report.sources import sources_for
from turnproof.results import Run

_TEMPLATES = Path(__file__).with_name("templates")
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
    environment.globals.update(rules=rules(), excuses=excuses.WORDS, states=STATES, ordinary=ORDINARY)
    environment.globals.update(
        addresses=addresses,
        bug_report=bug_report,
        client_note=client_note,
        client_routes=client_routes,
        examples_by_channel=examples_by_channel,
        of_models=models,
        severity=severity,
        unjudged=unjudged,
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


def report(run: Run, matrix: str = "") -> str:
    """`matrix` is the address of the matrix that it is a part of."""
    found, by_route = severity.worst_first(run), answers(run)
    entries = [Entry(run, "", answer) for answer in by_route.values() if answer.cases]
    context = {"run": run, "answers": by_route, "shown_by": {cause.id: cases_by_channel(cause) for cause in found}}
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
        entries=entries,
        grid=by_client("", "", entries),
        matrix=matrix,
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
    grids = {"overview": overview(entries), "grids": client_grids(entries), "models": models.model_grids(entries)}
    return template.render(grids, runs=runs_and_pages)


def badge(run: Run) -> str:
    made = badge_of(run)
    template = _environment().get_template("badge.svg")
    widths = {"left": _width(made.label), "right": _width(made.message)}
    return template.render(widths, label=made.label, message=made.message, colour=made.colour)


def _width(text: str) -> int:
    """In pixels, with the margins."""
    return round(6.3 * len(text)) + 14
