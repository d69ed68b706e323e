"""The cases that could not be judged, grouped by their reason, and what to do about each."""

from __future__ import annotations

import hashlib
from dataclasses import dataclass

from turnproof.report.wording import why_unjudged
from turnproof.results import CaseResult, Run

_REFUSED = (
    "If the server should have this feature, switch it on as its error says, and run the case again. "
    "Otherwise list the feature under `unsupported` in the target file."
)
_TRY_AGAIN = "Check that the server is up, and that its key and its rate limit allow the run. Then run the case again."
_NO_ACTION = "There is nothing to fix."
# By the code of the gap.
NEXT_STEPS = {
    "declared": "If the server has this feature by now, take it out of `unsupported` in the target file.",
    "refused": _REFUSED,
    "no-route": "If the server should have this endpoint, check the URL and its settings. Otherwise there is no fault.",
    "storage-off": "Switch on the server's storage of responses, and run the case again.",
    "not-kept": f"{_NO_ACTION} A server need not keep this, so a client has to resend the history there.",
    "too-large": "Raise the server's limit on the size of a request or of the context, and run the case again.",
    "needs-mock": "Run with `--upstream-port=8900`, and give the server `http://127.0.0.1:8900` as its upstream. "
    "For an engine, use its scripted target, such as `--target=vllm-scripted`.",
    "not-playable": f"{_NO_ACTION} Run without `--client` to have turnproof's own client play such a case.",
    "needs-restart": "Give the target file a `start` command, so that turnproof can restart the server.",
    "inexpressible": f"{_NO_ACTION} The model of this route cannot say the scenario's reply, but another route's may.",
    "template-refuses": "If your clients send such a history, serve the model with a chat template that accepts it.",
    "no-turns": "Record again, with a request to an LLM API and its reply.",
    "vendor-refuses": f"{_NO_ACTION} The vendor would refuse this request without the gateway too.",
    "refused-otherwise": "Read the server's error. If it is right to refuse for that reason, there is nothing to fix.",
    "beyond-mock": "If a setting of the server turns this off, as for context caching, set it and run the case again.",
    "not-repeated": _TRY_AGAIN,
    "model-departed": "The model did not do as it was asked. Run the case again, or use a stronger model or the mock.",
    "history-unseen": "Let turnproof see what reaches the model: use the mock as the upstream, or capture both sides.",
    "outage": _TRY_AGAIN,
    "not-recorded": "Record it from the running server with `--cassette-mode=missing`.",
    "unplaced": "Check that the client calls the URL that turnproof gives it, and that it sends the task unchanged.",
    "unavailable": _TRY_AGAIN,
    "cannot-run": "Mend what the error names, and run the case again.",
}


@dataclass(frozen=True, slots=True)
class Reason:
    """The cases that were not judged for one reason."""

    id: str
    example: CaseResult  # one with traffic, if any has some
    cases: int

    @property
    def words(self) -> str:
        return why_unjudged(self.example)


def reasons(run: Run) -> list[Reason]:
    """The commonest comes first."""
    groups: dict[str, list[CaseResult]] = {}
    for case in run.cases:
        if not case.judged:
            groups.setdefault(reason_id(case), []).append(case)
    found = [Reason(key, min(cases, key=_best_example_first), len(cases)) for key, cases in groups.items()]
    return sorted(found, key=lambda reason: -reason.cases)


def _best_example_first(case: CaseResult) -> tuple[bool, int, str]:
    return not any(step.wire for step in case.steps), len(case.features), case.id


def reason_id(case: CaseResult) -> str:
    """Empty for a case that was judged."""
    if case.judged:
        return ""
    return hashlib.sha256(f"{case.outcome} {why_unjudged(case)}".encode(errors="replace")).hexdigest()[:8]


def next_step(case: CaseResult) -> str:
    """The earliest reports have no code for most gaps."""
    return NEXT_STEPS.get(case.gap.code if case.gap else "", "Run the case again, and read its traffic.")
