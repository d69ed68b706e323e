"""Which cases a run has chosen and which it has left out, so that its report can account for each of them.

Under `pytest -n` only the workers collect. They write the plan to a file, which the main process reads.
"""

from __future__ import annotations

import json
from collections.abc import Mapping
from dataclasses import dataclass

import pytest

from turnproof.files import write_atomically
from turnproof.plugin.workers import PLAN_FILE, this_worker
from turnproof.records import from_json, to_json
from turnproof.results import LeftOut


@dataclass(frozen=True, slots=True)
class Plan:
    chosen: Mapping[str, LeftOut]  # by pytest's node id, each as the report lists it if it never runs
    left_out: tuple[LeftOut, ...]


_PLAN = pytest.StashKey[Plan]()


def keep_plan(config: pytest.Config, plan: Plan) -> None:
    """A worker writes its plan down at once, since it may be interrupted or crash before it could hand it over."""
    config.stash[_PLAN] = plan
    worker = this_worker(config)
    if worker and worker.plan_file:
        chosen = {node_id: to_json(case) for node_id, case in plan.chosen.items()}
        write_atomically(worker.plan_file, json.dumps([chosen, to_json(plan.left_out)]))


def read_plan(config: pytest.Config) -> Plan:
    path = config.stash.get(PLAN_FILE, None)
    if path is None or not path.is_file():
        return config.stash.get(_PLAN, Plan(chosen={}, left_out=()))
    chosen, left_out = json.loads(path.read_bytes())
    return Plan(
        chosen={node_id: from_json(LeftOut, case) for node_id, case in chosen.items()},
        left_out=tuple(from_json(LeftOut, case) for case in left_out),
    )
