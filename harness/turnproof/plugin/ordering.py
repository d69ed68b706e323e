"""The order of a run's cases. Ordinary tool loops come first, on all routes, since a user asks about those first."""

from __future__ import annotations

import pytest

from turnproof.plugin.cases import CaseItem
from turnproof.plugin.settings import Settings
from turnproof.report.profiles import is_ordinary
from turnproof.results import LeftOut
from turnproof.run.case_results import planned

# Enough for a verdict, and few enough that a slow gateway with many routes gets it within a minute.
_FIRST_SCENARIOS = (
    "linear/three-turns[",
    "linear/two-rounds[",
    "loops/until-done[",
    "parallel/two-calls[",
    "mixed/text-and-call[",
    "clients/two-rounds[",
)
_CASES_PER_HANDOUT = 8  # for each case that a worker runs at once


def is_first_loop(case: LeftOut) -> bool:
    return case.id.startswith(_FIRST_SCENARIOS) and is_ordinary(case)


def put_first_loops_first(items: list[pytest.Item]) -> None:
    items.sort(key=lambda item: not (isinstance(item, CaseItem) and is_first_loop(planned(item.case))))


def keep_workers_in_order(config: pytest.Config, settings: Settings) -> None:
    """xdist would hand all the first loops to one worker, and have the others begin in the middle of the run."""
    if getattr(config.option, "maxschedchunk", 0) is None:
        config.option.maxschedchunk = _CASES_PER_HANDOUT * (settings.target.concurrency or 1)
