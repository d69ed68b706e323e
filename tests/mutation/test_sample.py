"""A seeded sample of what `make mutation` runs whole."""

import random

import pytest

from faults.bench import THOROUGH
from gateway.mutating import Mutant
from mutation.measuring import ROUTES, explanation, route

MUTANTS_PER_ROUTE = 100 if THOROUGH else 50
TRANSLATED = [(client, upstream) for client, upstream in ROUTES if upstream != "pass"]  # each protocol on either side


@pytest.mark.parametrize(("client", "upstream"), ROUTES if THOROUGH else [*TRANSLATED, ("chat", "pass")])
def test_each_mutant_of_a_sample_is_noticed_or_harmless(client, upstream):
    with route(client, upstream) as measured:
        sample = random.Random(0).sample(sorted(measured.cases), MUTANTS_PER_ROUTE)
        survivors = [mutant for mutant in sample if not measured.notices(mutant)]
    assert [str(mutant) for mutant in survivors if not explanation(client, upstream, mutant)] == []
    assert len(survivors) <= 0.2 * MUTANTS_PER_ROUTE


@pytest.mark.parametrize(
    "place", ["function_call.call_id", "function_call.arguments", "request.tools", "request.input"]
)
def test_no_reason_excuses_the_loss_of_what_a_tool_loop_needs(place):
    assert explanation("responses", "pass", Mutant("up", place, "drop")) is None
