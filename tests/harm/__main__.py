"""`python -m harm [--rule=ID]... [CLIENT...]` measures again: by default every rule, on all but Claude Code."""

import argparse
import csv
from concurrent.futures import ProcessPoolExecutor
from dataclasses import astuple, fields
from datetime import UTC, datetime
from multiprocessing import get_context

from harm.measuring import measure, trial_of, visible_plantings
from turnproof.clients.real.installing import install
from turnproof.clients.real.loading import resolve_clients
from turnproof.judge.catalogue import rules
from turnproof.judge.harm import TABLE, Measure, measures


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rule", action="append", choices=rules(), metavar="ID")
    parser.add_argument("clients", nargs="*", default=["all"])
    given = parser.parse_args()
    clients, chosen = resolve_clients(given.clients), given.rule or rules()
    plantings = [planting for planting in visible_plantings() if planting.rules[0] in chosen]
    for client in clients:
        install(client, print)
    with ProcessPoolExecutor(3, get_context("spawn")) as pool:
        found = filter(None, pool.map(trial_of, plantings))
        trials = {(trial.rule, trial.subject, trial.planting.client, trial.mode): trial for trial in found}
        runs = [
            (kind, trial, client)
            for kind, trial in trials.items()
            for client in clients
            if trial.planting.client in client.protocols and trial.mode in client.abilities.modes
        ]
        print(f"{len(trials)} kinds of fault, {len(runs)} runs", flush=True)
        effects = pool.map(measure, [trial for _, trial, _ in runs], [client for *_, client in runs])
        rows = [
            Measure(*kind, trial.planting.fault, client.title, client.version, effect, f"{datetime.now(UTC):%Y-%m-%d}")
            for (kind, trial, client), effect in zip(runs, effects, strict=True)
            if effect
        ]
    renewed = {client.title for client in clients}
    earlier = (each for of_rule in measures().values() for each in of_rule)
    rows += (each for each in earlier if not (each.client in renewed and each.rule in chosen))
    with TABLE.open("w", encoding="utf-8", newline="") as table:
        writer = csv.writer(table, delimiter="\t", lineterminator="\n")
        writer.writerows([[field.name for field in fields(Measure)], *sorted(map(astuple, rows))])
    print(f"{len(rows)} measures in {TABLE}")


if __name__ == "__main__":
    main()
