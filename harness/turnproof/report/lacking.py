"""The optional features that a server refuses or declares absent, each with the routes on which it does."""

from __future__ import annotations

from collections.abc import Iterable

from turnproof.protocols.kinds import is_feature, words_for
from turnproof.report.client_routes import route_label
from turnproof.results import CaseResult
from turnproof.scenario.features import OPTIONAL

_REFUSALS = ("refused", "declared", "storage-off", "no-route")


def is_refusal(case: CaseResult) -> bool:
    return bool(case.gap and case.gap.code in _REFUSALS)


def refused_feature(case: CaseResult) -> str | None:
    return case.gap.feature if case.gap and is_refusal(case) else None


def lacking_features(cases: Iterable[CaseResult]) -> dict[str, set[str]]:
    """Whole features come first, and then single kinds of tools, items and options."""
    routes: dict[str, set[str]] = {}
    for case in cases:
        if feature := refused_feature(case):
            routes.setdefault(feature, set()).add(route_label(case))
    in_order = sorted(routes, key=lambda feature: (is_feature(feature), feature))
    return {feature: routes[feature] for feature in in_order}


def feature_words(feature: str) -> str:
    return words_for(feature) if is_feature(feature) else OPTIONAL.get(feature, feature)
