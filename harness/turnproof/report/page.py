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
from turnproof.report import addresses, parsers, profiles, traffic, wording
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
    style, script = ((_TEMPLATES / name).read_text(encoding="utf-8") for name in ("page.css", "page.js"))
    policy = (
        f"default-src 'none'; style-src {_hash(style)}; script-src {_hash(script)}; img-src data:; "
        "base-uri 'none'; form-action 'none'"
    )
    environment.globals |= {"style": Markup(style), "script": Markup(script), "policy": policy, "rules": rules()}
    environment.globals |= {"parsers": parsers, "profiles": profiles, "traffic": traffic, "wording": wording}
    environment.globals |= {
        "extent": extent,
        "feature_words": feature_words,
        "excuses": excuses.WORDS,
        "states": STATES,
    }
    environment.globals |= {"addresses": addresses, "sources_for": sources_for, "bug_report": bug_report}
    environment.filters |= {"counted": wording.count, "clip": clip, "prose": _prose, "grouped": "{:,}".format}
    environment.filters |= {"lane_name": addresses.lane_name}
    return environment


def _hash(text: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()}'"


def report(run: Run) -> str:
    found, answered = causes(run), answers(run)
    context = {"run": run, "answers": answered, "by_id": {cause.id: cause for cause in found}}
    macros: Any = _environment().get_template("cases.html").make_module(context)
    of_causes: Any = _environment().get_template("causes.html").make_module(context)
    cases = sorted(run.cases, key=lambda case: (_OUTCOMES.index(case.outcome), case.id))
    parts = {
        "cases": list(map(macros.case_row, cases)),
        "left_out": list(map(macros.left_out_row, run.deselected)),
        "extras": list(map(of_causes.extras, found)),
    }
    large = {name: part for name, part in parts.items() if sum(map(len, part)) > _LARGEST_UNPACKED}
    return (
        _environment()
        .get_template("report.html")
        .render(
            context,
            found=found,
            changes=since_known_failures(run),
            lacking=lacking_features(run.cases),
            of_causes=of_causes,
            grid=by_client("", "", entries_of([run], [""])),
            outcomes=Counter([*(case.outcome for case in cases), *["left out"] * len(run.deselected)]),
            unpacked={name: () if name in large else part for name, part in parts.items()},
            packed=_packed(large) if large else "",
        )
    )


def _packed(parts: object) -> str:
    """Cases are much alike, so this takes a twentieth of their size. page.js unpacks it."""
    return base64.b64encode(gzip.compress(json.dumps(parts).encode(), mtime=0)).decode()


def matrix(runs: Sequence[Run], folders: Sequence[str]) -> str:
    pages = [f"{folder}/report.html" for folder in folders]
    entries = entries_of(runs, pages)
    return (
        _environment()
        .get_template("matrix.html")
        .render(overview=overview(entries), grids=client_grids(entries), runs=list(zip(runs, pages, strict=True)))
    )


def badge(run: Run) -> str:
    verdicts = profiles.tally(run)
    failed = sum(case.outcome == "failed" for case in run.cases)
    if run.reach == "recordings":
        passed = sum(case.outcome == "passed" for case in run.cases)
        message, state = f"{passed}/{len(run.cases)} recordings clean", "other"
        if any(map(run.passed_by_replies_only, run.cases)):
            message += f" ({wording.REPLIES_ONLY})"
    elif verdicts.total() == verdicts["not tested"]:
        message, state = "not tested", "other"
    else:
        unseen = profiles.replies_only_note(run)
        message = f"{verdicts['conformant']}/{verdicts.total()} profiles conformant{unseen}"
        is_whole = verdicts["conformant"] == verdicts.total() and run.whole and not unseen
        state = "partial" if not is_whole else "other" if run.reach == "replay" else "conformant"
    if not run.whole:
        message += ", incomplete"
    tested = {lane.protocol for lane in profiles.lanes(run)}
    label = " ".join(["turnproof", *(tested if len(tested) == 1 else ()), *["(replay)"] * (run.reach == "replay")])
    left, right = (round(6.3 * len(text)) + 14 for text in (label, message))
    colour = _BADGE_COLOURS["failing" if failed else state]
    template = _environment().get_template("badge.svg")
    return template.render(label=label, message=message, left=left, right=right, colour=colour)
