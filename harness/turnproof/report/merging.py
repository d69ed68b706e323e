"""Joining the reports of a run's shards into the report of the run."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from turnproof.combining.coverage import pairs_judged
from turnproof.diagnosis.diagnosing import Diagnosis, KnownCause
from turnproof.errors import InputError
from turnproof.report.changes import feature_title
from turnproof.report.lacking import lacking_features
from turnproof.results import Baseline, CaseResult, Cause, Change, LeftOut, Run, Shard, TargetInfo

Reports = Sequence[tuple[Path, Run]]

_SHARD_OPTION = re.compile(r" --(turnproof-)?conformance-shard=\S+")

# What shards have to agree on. None agrees with anything: a shard whose target never came up knows no version.
_SHARED_FACTS: dict[str, Callable[[Run], object]] = {
    "target": lambda run: run.target.name,
    "target version": lambda run: run.target.version,
    "turnproof version": lambda run: run.turnproof,
    "suite version": lambda run: run.suite,
    "number of shards": lambda run: run.shard and run.shard.of,
    "strictness": lambda run: run.strict,
    "way to reach the target": lambda run: None if run.reach == "replay" else run.reach,
}


def merge(reports: Reports) -> Run:
    shard = _joined_shard(reports)
    _check_one_run(reports)
    runs = [run for _, run in reports]
    runs.sort(key=_shard_numbers)
    whole = replace(_joined(runs), shard=shard)
    if len(runs) == 1:  # there is nothing to join, and a whole report lacks the conditions that diagnosis needs
        return whole
    return Diagnosis(whole, _known_causes(whole)).finish()


def _shard_numbers(run: Run) -> tuple[int, ...]:
    assert run.shard
    return run.shard.numbers


def _joined_shard(reports: Reports) -> Shard:
    holders: dict[int, Path] = {}
    total = 0
    for path, run in reports:
        if run.shard is None:
            raise InputError(
                f"{path} is not the report of a shard. Make shards with --conformance-shard=K/N, or set whole runs "
                "side by side with `turnproof report matrix`."
            )
        total = run.shard.of
        for number in run.shard.numbers:
            if number in holders:
                raise InputError(f"{holders[number]} and {path} both hold shard {number}. Name only one of them.")
            holders[number] = path
    return Shard(tuple(sorted(holders)), total)


def _check_one_run(reports: Reports) -> None:
    for fact, value_in in _SHARED_FACTS.items():
        first_path, first_value = None, None
        for path, run in reports:
            value = value_in(run)
            if first_value is None:
                first_path, first_value = path, value
            elif value is not None and value != first_value:
                raise InputError(
                    f"{first_path} and {path} are not of one run: the {fact} is {first_value} in one and {value} in "
                    "the other."
                )


def _joined(runs: Sequence[Run]) -> Run:
    cases: dict[str, CaseResult] = {}
    left_out: list[LeftOut] = []
    causes: list[Cause] = []
    notes: list[str] = []
    for run in runs:
        cases |= {case.id: case for case in run.cases}
        left_out += run.deselected
        causes += run.causes
        notes += [f"shard {_shard_numbers(run)[0]}: {note}" for note in run.notes]

    is_replay = any(run.reach == "replay" for run in runs)
    recording_dates = [run.recorded for run in runs if run.recorded]
    why_incomplete = [run.incomplete for run in runs if run.incomplete]
    return replace(
        runs[0],
        target=_joined_target(runs),
        reach="replay" if is_replay else runs[0].reach,
        recorded=min(recording_dates, default=None),
        date=max(run.date for run in runs),
        command=_SHARD_OPTION.sub("", runs[0].command),
        incomplete=why_incomplete[0] if why_incomplete else None,
        cases=tuple(sorted(cases.values(), key=lambda case: case.id)),
        deselected=_run_in_no_shard(left_out, cases.values()),
        pairs=pairs_judged(cases.values()),
        notes=tuple(notes),
        causes=tuple(causes),
        baseline=_joined_baseline(runs, cases.values()),
    )


def _joined_target(runs: Sequence[Run]) -> TargetInfo:
    models: list[str] = []
    for run in runs:
        models += run.target.models
    best_informed = max(runs, key=lambda run: (run.target.version is not None, len(run.target.models)))
    return replace(best_informed.target, models=tuple(dict.fromkeys(models)))


def _run_in_no_shard(left_out: Iterable[LeftOut], results: Iterable[CaseResult]) -> tuple[LeftOut, ...]:
    with_result = {(case.id, case.built_in) for case in results}
    remaining: dict[tuple[str, bool], LeftOut] = {}
    for case in left_out:
        key = (case.id, case.built_in)
        if key in with_result:
            continue
        # The case's own shard knows why it has no result. The others know only that it is not theirs.
        if case.why != "shard" or key not in remaining or remaining[key].why == "shard":
            remaining[key] = case
    return tuple(remaining[key] for key in sorted(remaining))


def _known_causes(run: Run) -> Iterator[KnownCause]:
    """The causes that the list of known failures has. They keep their ids."""
    if run.baseline is None:
        return
    for cause in run.causes:
        if cause.id in run.baseline.causes:
            for pattern in cause.patterns:
                yield KnownCause(cause.id, pattern)


def _joined_baseline(runs: Sequence[Run], cases: Iterable[CaseResult]) -> Baseline | None:
    baselines = [run.baseline for run in runs if run.baseline]
    if not baselines:
        return None
    fixed: list[Change] = []
    supported: list[Change] = []
    for baseline in baselines:
        fixed += baseline.fixed
        supported += baseline.now_supported
    now_supported = _refused_in_no_shard(_joined_changes(supported), cases)
    return replace(baselines[0], fixed=_joined_changes(fixed), now_supported=tuple(now_supported))


def _refused_in_no_shard(supported: Iterable[Change], cases: Iterable[CaseResult]) -> Iterator[Change]:
    """A shard may have got only those cases of a feature that the server never refused."""
    refusing_routes = {feature_title(feature): routes for feature, routes in lacking_features(cases).items()}
    for change in supported:
        refusing = refusing_routes.get(change.title, ())
        if routes := tuple(route for route in change.routes if route not in refusing):
            yield replace(change, routes=routes)


def _joined_changes(changes: Iterable[Change]) -> tuple[Change, ...]:
    joined: dict[tuple[str, str], Change] = {}
    for change in changes:
        if first := joined.get((change.cause, change.title)):
            routes = tuple(dict.fromkeys((*first.routes, *change.routes)))
            change = replace(first, cases=first.cases + change.cases, routes=routes)
        joined[change.cause, change.title] = change
    return tuple(joined.values())
