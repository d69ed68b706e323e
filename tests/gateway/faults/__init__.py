"""Planted faults. The hooks are in the modules here, and `table.tsv` says where each is planted and what catches it.

A fault that has the name of a reported bug misbehaves only under that report's trigger.
"""

import csv
from dataclasses import dataclass
from pathlib import Path

from gateway.faults import (
    cache,
    calls,
    combined,
    errors,
    extensions,
    history,
    kinds,
    lifecycle,
    live,
    open_calls,
    replies,
    requests,
    served,
    state,
    transport,
)

FAULTS = {
    name: switch
    for module in (
        cache,
        calls,
        combined,
        errors,
        extensions,
        history,
        kinds,
        lifecycle,
        live,
        open_calls,
        replies,
        requests,
        served,
        state,
        transport,
    )
    for name, switch in module.FAULTS.items()
}


@dataclass(frozen=True)
class Planting:
    fault: str
    client: str
    upstream: str  # "live" for the gateway and a fake model together, as one server with a model inside
    rules: tuple[str, ...]  # the rule that catches it, then any other `must` rule that the same fault truly breaks
    case: str


def _read_table():
    with Path(__file__).with_name("table.tsv").open(newline="") as table:
        rows = csv.DictReader(table, delimiter="\t")
        return [Planting(**{**row, "rules": tuple(row["rules"].split())}) for row in rows]


PLANTINGS = _read_table()
