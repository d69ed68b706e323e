"""How many causes a whole run gives for one planted fault, and for two unrelated ones.

    python -m faults.causes [FAULTS [PAIRS [SEED]]]

It draws that many faults and pairs from each of two sets. A third of the faults are kept aside by the hash of their
names, so that whoever tunes diagnosis can look at the others alone.
"""

import asyncio
import hashlib
import math
import random
import sys
import time
from itertools import combinations

from faults.bench import LIVE, bench, cases_of
from gateway.faults import PLANTINGS
from turnproof.combining.packs import case_of
from turnproof.diagnosis.diagnosing import Diagnosis
from turnproof.diagnosis.lab import Lab
from turnproof.results import Run, TargetInfo

AT_ONCE = 4


def is_kept_aside(fault):
    return hashlib.sha256(fault.encode()).digest()[0] % 3 == 0


def whole_run(session, cases):
    return run_of(play_all(session, cases))


def play_all(session, cases):
    async def side_by_side():
        slots = asyncio.Semaphore(AT_ONCE)
        first_chained = next((case for case in cases if case.needs_storage and not case.extension), None)

        async def play(case):
            async with slots:
                return await session.play(case, reports_missing_storage=case is first_chained)

        return await asyncio.gather(*map(play, cases))

    return session.loop_thread.run(side_by_side())


def run_of(played):
    results = {result.id: result for ran in played for result in (ran.result, *ran.further)}
    return Run(TargetInfo("test-gateway"), "gateway", tuple(results[name] for name in sorted(results)))


def diagnose(session, run, cases, cpu_seconds=math.inf):
    """Returns the run with its causes, and the number of experiments."""
    diagnosis, deadline = Diagnosis(run), time.process_time() + cpu_seconds

    async def play(case, *, for_report):
        if time.process_time() > deadline:
            raise TimeoutError
        return await session.experiment(case, for_report=for_report)

    lab = Lab(play)

    if session.target.mocked and not session.state.halted:
        by_id = {case.id: case for case in cases}
        experiments = diagnosis.experiment(lab, lambda result: case_of(result) or by_id[result.id], AT_ONCE)
        try:
            session.loop_thread.run(experiments)
        except* TimeoutError:
            pass
    return diagnosis.finish(), lab.experiments


def causes_with(plantings, keep=lambda case: "heavy" not in case.scenario.tags, run_cases=whole_run):
    """Heavy cases are left out, but for a planting's own."""
    first, own = plantings[0], {planting.case for planting in plantings}
    cases = [case for case in cases_of(first.client).values() if keep(case) or case.id in own]
    with bench(first.upstream, [planting.fault for planting in plantings], timeout=4, reruns=True) as run:
        session = run.__self__
        return diagnose(session, run_cases(session, cases), cases)


def draw(kept_aside, faults, pairs, seed):
    """One planting of each fault that is drawn. Two are unrelated if they break different rules."""
    chance = random.Random(seed)
    plantings = [each for each in PLANTINGS if is_kept_aside(each.fault) == kept_aside]
    by_fault = {each.fault: each for each in chance.sample(plantings, len(plantings))}
    singles = [(each,) for each in chance.sample(list(by_fault.values()), min(faults, len(by_fault)))]
    unrelated = [
        (first, second)
        for first, second in combinations(plantings, 2)
        if (first.client, first.upstream) == (second.client, second.upstream) and first.upstream != LIVE
        if first.fault != second.fault and set(first.rules).isdisjoint(second.rules)
    ]
    return singles, chance.sample(unrelated, pairs)


def measure(groups, run_cases=whole_run):
    """The number of groups that gave as many causes as they have faults."""
    right = 0
    for group in groups:
        run, experiments = causes_with(group, run_cases=run_cases)
        right += len(run.causes) == len(group)
        names = " + ".join(f"{each.fault} ({each.client} to {each.upstream})" for each in group)
        print(f"{len(run.causes)}  {names}, {experiments} experiments", flush=True)
        for cause in run.causes:
            print(f"       {cause.level} {cause.title} [{len(cause.cases)}]{' (inferred)' * cause.inferred}")
    return right


def main(faults=40, pairs=20, seed=1):
    lines = []
    for kept_aside, name in ((False, "tuned on"), (True, "kept aside")):
        singles, doubles = draw(kept_aside, faults, pairs, seed)
        one, two = measure(singles), measure(doubles)
        lines.append(
            f"{name}: {one} of {len(singles)} faults give one cause, and {two} of {len(doubles)} pairs give two"
        )
    print(*lines, sep="\n")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
