"""`python -m harm [CLIENT...]` measures again. Without a name it does so for all clients but Claude Code."""

import csv
import sys
from concurrent.futures import ProcessPoolExecutor
from dataclasses import astuple, fields
from datetime import UTC, datetime
from multiprocessing import get_context

from harm.measuring import measure, trial_of, visible_plantings
from turnproof.clients.real.installing import install
from turnproof.clients.real.loading import resolve_clients
from turnproof.judge.harm import TABLE, Measure, measures


def main():
    clients = resolve_clients(sys.argv[1:] or ["all"])
    for client in clients:
        install(client, print)
    with ProcessPoolExecutor(3, get_context("spawn")) as pool:
        found = filter(None, pool.map(trial_of, visible_plantings()))
        trials = {(trial.rule, trial.cause, trial.planting.client, trial.mode): trial for trial in found}
        runs = [
            (kind, trial, client)
            for kind, trial in trials.items()
            for client in clients
            if trial.planting.client in client.protocols and trial.mode in client.modes
        ]
        print(f"{len(trials)} kinds of fault, {len(runs)} runs", flush=True)
        effects = pool.map(measure, [trial for _, trial, _ in runs], [client for *_, client in runs])
        rows = [
            Measure(*kind, trial.planting.fault, client.title, client.version, effect, f"{datetime.now(UTC):%Y-%m-%d}")
            for (kind, trial, client), effect in zip(runs, effects, strict=True)
            if effect
        ]
    renewed = {client.title for client in clients}
    rows += (each for kept in measures().values() for each in kept if each.client not in renewed)
    with TABLE.open("w", encoding="utf-8", newline="") as table:
        writer = csv.writer(table, delimiter="\t", lineterminator="\n")
        writer.writerows([[field.name for field in fields(Measure)], *sorted(map(astuple, rows))])
    print(f"{len(rows)} measures in {TABLE}")


if __name__ == "__main__":
    main()
