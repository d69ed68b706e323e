"""What every form of a report says about a run, as plain text."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import get_args

from turnproof import protocols
from turnproof.jsonio import clip
from turnproof.judge.context import EVIDENCE
from turnproof.judge.findings import Finding
from turnproof.judge.gaps import Outcome
from turnproof.results import CaseResult, ClientInfo, RefusedTurn, RepeatedCall, Run, TargetInfo

_UNSAFE = re.compile("[\0-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")
_OUTCOMES: tuple[Outcome, ...] = get_args(Outcome)
_MOST_MODELS = 3
_LONGEST_HEADLINE = 360
REPLIES_ONLY = "replies only"  # goes with each good word about a case whose history was not seen


def plain(text: str) -> str:
    """`text` with control characters spelt out. Tabs and line ends stay."""
    return _UNSAFE.sub(lambda found: found[0].encode("unicode_escape").decode(), text)


def one_line(text: str) -> str:
    return plain(text).replace("\n", "\\n")


def count(number: int, noun: str) -> str:
    return f"1 {noun}" if number == 1 else f"{number:,} {noun}s"


def party_note(finding: Finding) -> str:
    """A finding is the server's unless it says otherwise."""
    return "" if finding.party == "server" else f" (the {finding.party}'s fault)"


def replay_note(run: Run) -> str:
    return " (replay)" if run.reach == "replay" else ""


def with_version(named: TargetInfo | ClientInfo) -> str:
    return " ".join(filter(None, [named.name, named.version]))


def protocol_title(name: str) -> str:
    return protocols.by_name(name).title if name in protocols.NAMES else name


def target_name(run: Run) -> str:
    return one_line(with_version(run.target))


def client_names(run: Run) -> str:
    return one_line(", ".join(map(with_version, run.clients)))


def reach_words(run: Run) -> str:
    return {
        "gateway": "with the mock as its model",
        "live": "live, with a real model",
        "replay": "REPLAY from cassettes; no server is tested",
        "recordings": "offline",
        "template": "rendered without a server",
    }[run.reach]


def model_names(run: Run) -> str:
    """As in `model granite-4.0-350m`, or empty where none is known."""
    models = list(dict.fromkeys(run.target.models))
    if not models:
        return ""
    if len(models) == 1:
        return one_line(f"model {models[0]}")
    return one_line(f"models {some_of(models, _MOST_MODELS)}")


def heading(run: Run) -> str:
    """What was tested, and how it was reached."""
    tested = target_name(run)
    if models := model_names(run):
        tested += f" ({models})"
    if run.reach == "replay":
        when = f" recorded on {one_line(run.recorded)}" if run.recorded else ""
        return f"REPLAY of {tested} from cassettes{when}; no server is tested"
    words = f"{tested}, {reach_words(run)}"
    if run.clients:
        words += f", called by {client_names(run)}"
    return words


def caveats(run: Run) -> Iterator[str]:
    """Each way in which a run is less than the whole suite, with all its rules."""
    if run.incomplete:
        yield f"Incomplete. {_first_line(run.incomplete)}"
    if run.shard and (missing := run.shard.missing):
        which = f"{clip(', '.join(map(str, missing)))} of {run.shard.of}"
        if len(missing) == 1:
            yield f"Shard {which} is missing from this report."
        else:
            yield f"Shards {which} are missing from this report."
    left_out = Counter(case.why for case in run.deselected if case.built_in)
    if left_out["deselected"]:
        yield f"Not the whole suite: {count(left_out['deselected'], 'built-in case')} deselected."
    if left_out["heavy"]:
        yield f"{count(left_out['heavy'], 'heavy case')} left out, as on any real model without --conformance-heavy."
    if left_out["needs-mock"]:
        yield f"{count(left_out['needs-mock'], 'case')} left out, which only the mock model can play."
    if unseen := sum(map(run.passed_by_replies_only, run.cases)):
        yield (
            f"{count(unseen, 'case')} passed by {REPLIES_ONLY}. What reached the model was not seen there, "
            "so a damaged history may have gone unnoticed."
        )


def some_of(words: Sequence[str], most: int = 6, separator: str = ", ") -> str:
    listed = separator.join(words[:most])
    if len(words) > most:
        listed += f" and {len(words) - most} more"
    return listed


def why_unjudged(case: CaseResult) -> str:
    """The same words for all cases that have the same gap."""
    return _first_line(case.gap.summary if case.gap else case.reason)


def _first_line(text: str) -> str:
    return clip(text.partition("\n")[0], 200)


def refusal_lines(cases: Iterable[CaseResult]) -> Iterator[str]:
    for case in cases:
        yield from (_refusal_line(case, refusal) for refusal in case.refusals)
        yield from (_loop_line(case, call) for call in case.repeated)


def incidents(cases: Iterable[CaseResult]) -> Iterator[list[str]]:
    """For each recording that has any, its refused turns and its repeated calls. The same evidence is given once."""
    for case in cases:
        by_turn = {each.turn: each.lines for each in case.refusal_evidence}
        headed = [(_refusal_line(case, refusal), by_turn.get(refusal.turn, ())) for refusal in case.refusals]
        headed += [(_loop_line(case, call), call.evidence) for call in case.repeated]
        lines, shown = [], set()
        for headline, evidence in headed:
            lines.append(clip(headline, len(case.id) + _LONGEST_HEADLINE))
            if evidence not in shown:
                lines += [f"      {line}" for line in evidence]
                shown.add(evidence)
        if lines:
            yield lines


def _refusal_line(case: CaseResult, refusal: RefusedTurn) -> str:
    message = " ".join(refusal.message.split())
    how = f"HTTP {refusal.status}" if refusal.status >= 300 else f"an error inside HTTP {refusal.status}"
    return f"{case.id}, turn {refusal.turn}, was refused with {how}: {message}"


def _loop_line(case: CaseResult, call: RepeatedCall) -> str:
    return (
        f"{case.id}, up to turn {call.turn}: the model called `{call.tool}` {call.times} times, with the same result."
    )


def unchecked_lines(run: Run) -> Iterator[str]:
    """For each kind of evidence that was wanting, the rules that no judged case could be checked against."""
    judged = [case for case in run.cases if case.judged]
    if not judged:
        return
    never_checked = set.intersection(*map(_unchecked_rules, judged))
    for unchecked in judged[0].unchecked:
        if ids := [rule for rule in unchecked.rules if rule in never_checked]:
            yield f"Not checked, for want of {EVIDENCE.get(unchecked.needs, unchecked.needs)}: {', '.join(ids)}."


def _unchecked_rules(case: CaseResult) -> set[str]:
    ids: set[str] = set()
    for unchecked in case.unchecked:
        ids.update(unchecked.rules)
    return ids


def counts_line(run: Run) -> str:
    outcomes = Counter(case.outcome for case in run.cases)
    known = sum(case.known and case.outcome == "failed" for case in run.cases)
    parts = []
    for outcome in _OUTCOMES:
        if outcome == "failed" and known:
            parts.append(f"{outcomes[outcome]:,} failed ({known} known)")
        elif outcomes[outcome]:
            parts.append(f"{outcomes[outcome]:,} {outcome}")
    turns = count(sum(case.turns for case in run.cases), "turn")
    if refused := sum(len(case.refusals) for case in run.cases):
        turns += f" ({refused:,} refused)"
    return f"{count(len(run.cases), 'case')}, {turns}: {', '.join(parts) or 'none judged'}"
