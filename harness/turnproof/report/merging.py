"""Joining the reports of a run's shards into the report of the run."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from turnproof.diagnosis.diagnosing import Diagnosis, KnownCause
from turnproof.errors import InputError
from turnproof.report.changes import feature_change
from turnproof.report.lacking import lacking_features
from turnproof.results import Baseline, CaseResult, Change, Run, Shard

_SHARD_OPTION = re.compile(r" --(turnproof-)?conformance-shard=\S+")

# What shards have to agree on. A shard whose target never came up knows no version.
_SAME: dict[str, Callable[[Run], object]] = {
    "target": lambda run: run.target.name,
    "target version": lambda run: run.target.version,
    "turnproof version": lambda run: run.turnproof,
    "suite version": lambda run: run.suite,
    "number of shards": lambda run: run.shard and run.shard.of,
    "strictness": lambda run: run.strict,
    "way to reach the target": lambda run: None if run.reach == "replay" else run.reach,
}


def merge(reports: Sequence[tuple[Path, Run]]) -> Run:
    shard = _joined_shard(reports)
    for what, read in _SAME.items():
        known = [(path, value) for path, run in reports if (value := read(run)) is not None]
        for path, value in known[1:]:
            if value != known[0][1]:
                raise InputError(
                    f"{known[0][0]} and {path} are not of one run: the {what} is {known[0][1]} in one and {value} in "
                    "the other."
                )
    runs = sorted((run for _, run in reports), key=lambda run: run.shard.numbers if run.shard else ())
    cases = {case.id: case for run in runs for case in run.cases}
    judged = {(case.id, case.built_in) for case in cases.values()}
    # A case's own shard knows best why it has no result.
    absent = sorted((case for run in runs for case in run.deselected), key=lambda case: case.why != "shard")
    left_out = {key: case for case in absent if (key := (case.id, case.built_in)) not in judged}
    target = max((run.target for run in runs), key=lambda target: (target.version is not None, len(target.models)))
    whole = replace(
        runs[0],
        target=replace(target, models=tuple(dict.fromkeys(model for run in runs for model in run.target.models))),
        reach="replay" if any(run.reach == "replay" for run in runs) else runs[0].reach,
        recorded=min(filter(None, (run.recorded for run in runs)), default=None),
        date=max(run.date for run in runs),
        command=_SHARD_OPTION.sub("", runs[0].command),
        shard=shard,
        incomplete=next(filter(None, (run.incomplete for run in runs)), None),
        cases=tuple(case for _, case in sorted(cases.items())),
        deselected=tuple(case for _, case in sorted(left_out.items())),
        notes=tuple(f"shard {run.shard.numbers[0]}: {note}" for run in runs if run.shard for note in run.notes),
        causes=tuple(cause for run in runs for cause in run.causes),
        baseline=_joined_baseline([run.baseline for run in runs if run.baseline], cases.values()),
    )
    if len(runs) == 1:  # there is nothing to join, and a whole report no longer has the conditions of its cases
        return whole
    return Diagnosis(whole, _known_causes(whole)).finish()


def _known_causes(run: Run) -> Iterator[KnownCause]:
    """They keep the ids that the list has for them."""
    for cause in run.causes:
        if run.baseline and cause.id in run.baseline.causes:
            yield from (KnownCause(cause.id, pattern) for pattern in cause.patterns)


def _joined_baseline(baselines: Sequence[Baseline], cases: Iterable[CaseResult]) -> Baseline | None:
    if not baselines:
        return None
    fixed = _joined_changes(change for each in baselines for change in each.fixed)
    supported = _joined_changes(change for each in baselines for change in each.now_supported)
    return replace(baselines[0], fixed=fixed, now_supported=tuple(_refused_in_no_shard(supported, cases)))


def _refused_in_no_shard(supported: Iterable[Change], cases: Iterable[CaseResult]) -> Iterator[Change]:
    """A shard may have got only those cases of a feature that the server never refused."""
    refusing = {feature_change(feature, (), 0).title: routes for feature, routes in lacking_features(cases).items()}
    for change in supported:
        if routes := tuple(route for route in change.routes if route not in refusing.get(change.title, ())):
            yield replace(change, routes=routes)


def _joined_changes(changes: Iterable[Change]) -> tuple[Change, ...]:
    joined: dict[tuple[str, str], Change] = {}
    for change in changes:
        if first := joined.get((change.cause, change.title)):
            routes = tuple(dict.fromkeys((*first.routes, *change.routes)))
            change = replace(first, cases=first.cases + change.cases, routes=routes)
        joined[change.cause, change.title] = change
    return tuple(joined.values())


def _joined_shard(reports: Sequence[tuple[Path, Run]]) -> Shard:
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
