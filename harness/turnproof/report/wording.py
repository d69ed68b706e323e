"""What every form of a report says about a run, as plain text."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator
from typing import get_args

from turnproof.jsonio import clip
from turnproof.judge.verdict import Outcome
from turnproof.report.model import Run

_UNSAFE = re.compile("[\0-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")
_OUTCOMES: tuple[Outcome, ...] = get_args(Outcome)


def plain(text: str) -> str:
    """`text` with control characters spelt out. Tabs and line ends stay."""
    return _UNSAFE.sub(lambda found: found[0].encode("unicode_escape").decode(), text)


def one_line(text: str) -> str:
    return plain(text).replace("\n", "\\n")


def count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'s' * (number != 1)}"


def target_name(run: Run) -> str:
    return one_line(" ".join(filter(None, [run.target.name, run.target.version])))


def reach_words(run: Run) -> str:
    return {
        "gateway": "with the mock as its model",
        "live": "live, with a real model",
        "replay": "REPLAY from cassettes; no server is tested",
        "recordings": "offline",
    }[run.reach]


def heading(run: Run) -> str:
    """What was tested, and how it was reached."""
    if run.reach == "replay":
        when = f" recorded on {one_line(run.recorded)}" if run.recorded else ""
        return f"REPLAY of {target_name(run)} from cassettes{when}; no server is tested"
    return f"{target_name(run)}, {reach_words(run)}"


def caveats(run: Run) -> Iterator[str]:
    """Each way in which a run is less than the whole suite."""
    if run.incomplete:
        yield f"Incomplete. {gist(run.incomplete)}"
    if run.shard and (missing := run.shard.missing):
        which = f"Shard{'s' * (len(missing) > 1)} {clip(', '.join(map(str, missing)))} of {run.shard.of}"
        yield f"{which} {'are' if len(missing) > 1 else 'is'} missing from this report."
    whys = Counter(case.why for case in run.deselected if case.built_in)
    if whys["deselected"]:
        yield f"Not the whole suite: {count(whys['deselected'], 'built-in case')} deselected."
    if whys["heavy"]:
        yield f"{count(whys['heavy'], 'heavy case')} left out, as on any real model without --conformance-heavy."


def unjudged(run: Run) -> list[tuple[str, str, int]]:
    """Why cases that ran were not judged: the outcome, the reason and their number, the commonest first."""
    reasons = Counter((case.outcome, gist(case.reason)) for case in run.cases if not case.judged)
    return [(outcome, reason, number) for (outcome, reason), number in reasons.most_common()]


def gist(reason: str) -> str:
    return clip(re.split(r"(?<=\.) (?=HTTP |Its log)|\n", reason)[0], 200)


def counts_line(run: Run) -> str:
    outcomes = Counter(case.outcome for case in run.cases)
    known = sum(case.known and case.outcome == "failed" for case in run.cases)
    parts = [
        f"{outcomes[name]:,} {name}" + (f" ({known} known)" if name == "failed" and known else "")
        for name in _OUTCOMES
        if outcomes[name]
    ]
    turns = count(sum(case.turns for case in run.cases), "turn")
    return f"{count(len(run.cases), 'case')}, {turns}: {', '.join(parts) or 'none judged'}"
