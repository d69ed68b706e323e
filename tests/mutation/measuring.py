"""How many mutants of the test gateway the built-in suite notices."""

import csv
import fnmatch
from collections import Counter, defaultdict
from contextlib import contextmanager
from itertools import zip_longest
from pathlib import Path
from unittest.mock import patch

from faults.bench import bench
from gateway.mutating import Mutating
from support import cases

# Each main protocol is passed through, and is translated both from and to.
ROUTES = (
    ("responses", "pass"),
    ("chat", "pass"),
    ("messages", "pass"),
    ("responses", "chat"),
    ("chat", "messages"),
    ("messages", "responses"),
)
_MOST_CASES = 10  # that a mutant is tried on. The whole suite can only notice more.
_MOST_TURNS = 6


def _short_cases(protocol):
    """Those in which the model and the tools answer at once, and as some vendor would."""
    for case in cases([protocol]):
        turns = case.scenario.turns
        is_odd = case.delivery.nonstandard_on or case.extension or case.features & {"large-items", "restart"}
        goes_wrong = any(turn.upstream.fails or turn.upstream.slow == "left" or turn.open_ended for turn in turns)
        is_slow = any(run.fault for turn in turns for run in turn.runs)
        if not (is_odd or goes_wrong or is_slow) and len(turns) <= _MOST_TURNS:
            yield case


class Route:
    """The gateway on one route, and the cases in which each of its mutants changes something."""

    def __init__(self, run, switch, chosen):
        self._run, self._switch = run, switch
        # For each mutant: its cases, by what sets them apart. The rarest are the likeliest to notice it.
        self.cases = defaultdict(lambda: defaultdict(list))
        for case in chosen:
            switch.possible = set()
            result = run(case).result
            assert not result.findings, result
            for mutant, outline in switch.possible if result.outcome == "passed" else ():
                self.cases[mutant][outline, any(turn.upstream.slow for turn in case.scenario.turns)].append(case)

    def notices(self, mutant):
        """The rule that catches a mutant, if one does."""
        self._switch.mutant = mutant
        groups = sorted(self.cases[mutant].values(), key=lambda group: (len(group), group[0].id))
        in_turn = (case for row in zip_longest(*map(_varied, groups)) for case in row if case)
        for case in list({case.id: case for case in in_turn}.values())[:_MOST_CASES]:
            if findings := self._run(case).result.findings:
                return findings[0].rule
        return None


def _varied(group):
    """The cases that have a rare trait come first."""

    def traits(case):
        return [case.stream, case.scenario.id.split("/")[0], case.delivery.name, *case.features]

    seen, first, rest = set(), [], []
    counts = Counter(trait for case in group for trait in traits(case))
    for case in sorted(group, key=lambda case: min(counts[trait] for trait in traits(case))):
        (rest if seen.issuperset(traits(case)) else first).append(case)
        seen.update(traits(case))
    return [*first, *rest]


@contextmanager
def route(client, upstream):
    switch = Mutating()
    briefly = patch("turnproof.mock.replying._SLOW_SECONDS", 0.2)  # a mutant may sit through a whole slow reply
    with briefly, bench(upstream, [switch], timeout=2, probed_as=client) as run:
        yield Route(run, switch, _short_cases(client))


def harmless():
    """Patterns of the mutants that change nothing which a client or a model goes by, each with the reason."""
    with Path(__file__).with_name("harmless.tsv").open(newline="") as table:
        return list(csv.DictReader(table, delimiter="\t"))


def explanation(client, upstream, mutant):
    """The row of `harmless.tsv` that covers a mutant, if there is one."""
    spoken = client if mutant.way == "down" or upstream == "pass" else upstream
    for row in harmless():
        patterns = (pattern.replace("[", "[[]") for pattern in row["places"].split(", "))
        is_on_route = row["protocol"] in (spoken, f"{client} > {upstream}")
        is_meant = is_on_route and row["way"] == mutant.way and mutant.change in row["changes"].split()
        if is_meant and any(fnmatch.fnmatchcase(mutant.place, pattern) for pattern in patterns):
            return row
    return None
