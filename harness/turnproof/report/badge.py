"""What a run's badge says: the verdict on ordinary tool loops, as the matrix gives it."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass

from turnproof.report.answers import answers
from turnproof.report.scorecards import scorecards
from turnproof.report.wording import REPLIES_ONLY, count, replay_note
from turnproof.results import Run

_RED, _AMBER, _OLIVE, _GREEN, _GREY = "#c22f2f", "#946200", "#5b7a16", "#1a7f37", "#667085"


@dataclass(frozen=True, slots=True)
class Badge:
    label: str
    message: str
    colour: str


def badge_of(run: Run) -> Badge:
    label = "turnproof"
    tested = {card.client_route.protocol for card in scorecards(run)}
    if len(tested) == 1:
        label += f" {tested.pop()}"
    message, colour = _of_suite(run) if run.is_of_suite else _of_files(run)

    is_whole = run.whole and not any(case.built_in and case.why == "deselected" for case in run.deselected)
    if not is_whole:
        message += ", incomplete"
    if colour in (_GREEN, _OLIVE) and not is_whole:
        colour = _AMBER
    if colour in (_GREEN, _OLIVE) and run.reach == "replay":
        colour = _GREY
    return Badge(label + replay_note(run), message, colour)


def _of_files(run: Run) -> tuple[str, str]:
    """The message and the colour, for chat templates and recordings."""
    colour = _RED if any(case.outcome == "failed" for case in run.cases) else _GREY
    if run.reach == "template":
        return f"{count(len(run.causes), 'fault')} found", colour
    passed = sum(case.outcome == "passed" for case in run.cases)
    message = f"{passed}/{len(run.cases)} recordings clean"
    if any(map(run.passed_by_replies_only, run.cases)):
        message += f" ({REPLIES_ONLY})"
    return message, colour


def _of_suite(run: Run) -> tuple[str, str]:
    """The message and the colour. The worst route decides."""
    found = [answer for answer in answers(run).values() if answer.cases]
    states = Counter(answer.state for answer in found)

    def where(number: int) -> str:
        return f" on {number} of {len(found)} routes" if number < len(found) else ""

    if states["fails"]:
        return f"tool loops fail{where(states['fails'])}", _RED
    if states["partly"]:
        return f"tool loops have a fault{where(states['partly'])}", _AMBER
    if not states["works"]:
        return "not tested", _GREY

    message, colour = f"tool loops work{where(states['works'])}", _GREEN
    if musts := sum(cause.level == "must" for cause in run.causes):
        message, colour = f"{message}, {count(musts, 'other fault')}", _OLIVE
    if any(answer.replies_only for answer in found):
        return f"{message} ({REPLIES_ONLY})", _AMBER
    has_errors = any(case.outcome == "error" for case in run.cases)
    return message, _AMBER if states["untested"] or has_errors else colour
