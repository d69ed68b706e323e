"""The share of the pairs of features that a run has judged, in words."""

from __future__ import annotations

import math

from turnproof.report.client_routes import ClientRoute
from turnproof.results import PairsJudged, Run


def pairs_line(run: Run) -> str:
    """Empty for a run without combined cases."""
    if not run.pairs:
        return ""
    judged, of = sum(each.judged for each in run.pairs), sum(each.of for each in run.pairs)
    words = f"Pairs of features judged: {_share(judged, of)} of {of:,}"
    least = min(run.pairs, key=lambda each: each.judged / each.of)
    if len(run.pairs) > 1 and least.judged < least.of:
        words += f"; fewest on {_title(least)}, with {_share(least.judged, least.of)}"
    return f"{words}."


def pairs_by_route(run: Run) -> list[str]:
    return [f"{_title(each)}: {_share(each.judged, each.of)} ({each.judged:,} of {each.of:,})" for each in run.pairs]


def _title(pairs: PairsJudged) -> str:
    return ClientRoute(pairs.protocol, pairs.route, client=None).title


def _share(judged: int, of: int) -> str:
    """Rounded down, so that 100% means all."""
    return f"{math.floor(100 * judged / of)}%"
