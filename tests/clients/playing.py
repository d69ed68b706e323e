"""Running real clients, and the small one of these tests, in this process."""

import sys
from contextlib import contextmanager
from dataclasses import replace
from functools import cache
from pathlib import Path

from faults.bench import bench
from turnproof.clients.real.loading import resolve_clients
from turnproof.run.session import RunOptions, Session
from turnproof.scenario.cases import expand
from turnproof.scenario.loading import built_in_suite, load_scenario
from turnproof.target.loading import resolve_target

PROTOCOLS = ("responses", "chat", "messages")
SMALL_PROGRAM = Path(__file__).with_name("small_client.py")


def small(fault=""):
    (client,) = resolve_clients([str(Path(__file__).with_name("small.yaml"))])
    return replace(client, env={"FAULT": fault, "PYTHON": sys.executable})


@cache
def client_suite():
    return {scenario.id: scenario for scenario in map(load_scenario, built_in_suite(for_clients=True))}


def case_for(client, name, protocol, mode="stream", delivery=None):
    name, _, named_delivery = name.partition("/")
    delivery = delivery or named_delivery or None
    cases = client.cases_among(expand(client_suite()[f"clients/{name}"], [protocol]))
    fitting = (case for case in cases if case.stream == (mode == "stream") and not case.chained)
    return next(case for case in fitting if delivery in (None, case.delivery.name))


@contextmanager
def playing(client, upstream=None, switches=(), **settings):
    """A function that runs a case: against the mock alone, or through the test gateway to an `upstream`."""
    if upstream:
        with bench(upstream, switches, clients=[client], **settings) as run:
            yield run
    else:
        with Session(resolve_target("reference"), RunOptions(clients=(client,))) as session:
            yield session.run
