"""The search for the few features that something needs."""

import asyncio

from turnproof.combining.bisecting import needed_among
from turnproof.combining.features import features

CANDIDATES = [name for name, feature in features().items() if not feature.needs][:40]


def search(is_enough):
    tries = []

    async def try_out(names):
        tries.append(names)
        return is_enough(names)

    return asyncio.run(needed_among(CANDIDATES, try_out)), len(tries)


def test_the_last_candidate_may_be_one_that_is_needed():
    needed = {CANDIDATES[3], CANDIDATES[-1]}
    assert search(needed.issubset)[0] == needed


def test_a_failure_that_does_not_come_again_ends_the_search_soon():
    found, tries = search(lambda _: False)
    assert found is None
    assert tries < 15
