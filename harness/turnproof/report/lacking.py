"""The optional features that a server refuses or declares absent, each with the routes on which it does."""

from __future__ import annotations

from collections.abc import Iterable

from turnproof.protocols.kinds import is_feature, words_for
from turnproof.results import CaseResult
from turnproof.scenario.features import OPTIONAL

_REFUSALS = ("refused", "declared", "storage-off", "no-route")


def is_refusal(case: CaseResult) -> bool:
    return bool(case.gap and case.gap.code in _REFUSALS)


def route_of(case: CaseResult) -> str:
    """As in `responses` or `responses via bridge`."""
    return f"{case.protocol} via {case.route}" if case.route else case.protocol


def lacking_features(cases: Iterable[CaseResult]) -> dict[str, set[str]]:
    """Whole features come first, and then single kinds of tools, items and options."""
    routes: dict[str, set[str]] = {}
    for case in cases:
        if case.gap and case.gap.feature and is_refusal(case):
            routes.setdefault(case.gap.feature, set()).add(route_of(case))
    return dict(sorted(routes.items(), key=lambda entry: (is_feature(entry[0]), entry[0])))


def feature_words(feature: str) -> str:
    return words_for(feature) if is_feature(feature) else OPTIONAL.get(feature, feature)
