"""How many causes a whole run gives for one mutant, and for two unrelated ones.

    python -m mutation.causes [MUTANTS [PAIRS [SEED]]]

There are thousands of mutants, so each seed draws faults that diagnosis has never met. A case in whose traffic a mutant
changes nothing keeps the result that it had on the correct gateway, and is not run again.
"""

import logging
import random
import sys
from collections import defaultdict

from faults.bench import bench, cases_of
from faults.causes import diagnose, play_all, run_of
from gateway.mutating import Mutating
from mutation.measuring import ROUTES, explanation


class CorrectRun:
    """All cases but the heavy ones on the correct gateway, and those in which each mutant would change something."""

    def __init__(self, client, upstream):
        self.client, self.upstream = client, upstream
        self.played, self.touched_by = {}, defaultdict(set)
        switch = Mutating()
        with bench(upstream, [switch], timeout=4) as run:
            for case in self.cases:
                switch.possible = set()
                self.played[case.id] = run(case)
                for mutant, _ in switch.possible:
                    self.touched_by[mutant].add(case.id)

    @property
    def cases(self):
        return [case for case in cases_of(self.client).values() if "heavy" not in case.scenario.tags]

    def harmful_mutants(self):
        return [each for each in sorted(self.touched_by) if not explanation(self.client, self.upstream, each)]

    def causes_with(self, mutants):
        touched = set().union(*(self.touched_by[mutant] for mutant in mutants))
        with bench(self.upstream, [Mutating(mutant) for mutant in mutants], timeout=4, reruns=True) as run:
            session = run.__self__
            played = play_all(session, [case for case in self.cases if case.id in touched])
            played += [ran for case_id, ran in self.played.items() if case_id not in touched]
            return diagnose(session, run_of(played), self.cases)[0].causes


def are_unrelated(first, second):
    """They change different things, and neither changes a part of the other."""
    return set(first.place.split(".")).isdisjoint(second.place.split("."))


def show(correct, mutants, causes):
    print(f"{len(causes)}  {correct.client} to {correct.upstream}: {' + '.join(map(str, mutants))}", flush=True)
    for cause in causes:
        print(f"       {cause.level} {cause.title} [{len(cause.cases)}]{' (inferred)' * cause.inferred}")


def main(singles=120, pairs=30, seed=1):
    logging.disable(logging.ERROR)  # a mutant may crash the gateway
    chance = random.Random(seed)
    one_cause, two_causes = [], []
    for client, upstream in ROUTES:
        correct = CorrectRun(client, upstream)
        mutants, caught = correct.harmful_mutants(), []
        chance.shuffle(mutants)
        while len(caught) < singles // len(ROUTES):
            mutant = mutants.pop()
            if causes := correct.causes_with([mutant]):
                show(correct, [mutant], causes)
                caught.append(mutant)
                one_cause.append(len(causes) == 1)
        for _ in range(pairs // len(ROUTES)):
            pair = chance.sample(caught, 2)
            while not are_unrelated(*pair):
                pair = chance.sample(caught, 2)
            causes = correct.causes_with(pair)
            show(correct, pair, causes)
            two_causes.append(len(causes) == 2)
    print(f"{sum(one_cause)} of {len(one_cause)} caught mutants give one cause")
    print(f"{sum(two_causes)} of {len(two_causes)} pairs give two")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
