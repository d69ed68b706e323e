"""`make mutation`: every mutant on every route. It fails below the least share, or on a survivor without a reason."""

import logging
import sys
from collections import defaultdict
from concurrent.futures import ProcessPoolExecutor

from mutation.measuring import ROUTES, explanation, route

LEAST_SHARE = 0.95
FEWEST_MUTANTS = 1000


def measure(pair):
    logging.disable(logging.ERROR)  # a mutant may crash the gateway
    with route(*pair) as measured:
        return {mutant: measured.notices(mutant) for mutant in sorted(measured.cases)}


def main():
    with ProcessPoolExecutor(2) as pool:
        outcomes = dict(zip(ROUTES, pool.map(measure, ROUTES), strict=True))
    survivors = defaultdict(list)
    for pair, rules in outcomes.items():
        noticed = sum(rule is not None for rule in rules.values())
        print(f"{' > '.join(pair):<22} {noticed:>5,} of {len(rules):>5,} noticed")
        for mutant in (mutant for mutant, rule in rules.items() if rule is None):
            row = explanation(*pair, mutant)
            survivors[row and row["reason"]].append(f"{' > '.join(pair)}: {mutant}")
    for reason, mutants in sorted(survivors.items(), key=lambda entry: entry[0] is None):
        print(f"\n{reason or 'NOT EXPLAINED'}", *mutants, sep="\n    ")
    total = sum(map(len, outcomes.values()))
    share = 1 - sum(map(len, survivors.values())) / total
    print(f"\n{share:.1%} of {total:,} mutants noticed. {len(survivors.get(None, ()))} survivors are not explained.")
    return share < LEAST_SHARE or total < FEWEST_MUTANTS or None in survivors


if __name__ == "__main__":
    sys.exit(main())
