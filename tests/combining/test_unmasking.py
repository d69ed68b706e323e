"""A feature that ends a case early hides none of those beside it."""

from dataclasses import replace

import pytest

from combining.paired import Fault, names_both, proxied
from faults.causes import diagnose, run_of
from turnproof import protocols
from turnproof.combining.coverage import pairs_judged
from turnproof.combining.packs import case_with, combined_cases
from turnproof.report.comparing import compare
from turnproof.report.pairs import pairs_line

GEMINI = protocols.by_name("gemini")
IMAGE = Fault("gemini", frozenset(["image"]), "crashes")


BESIDE = ("streamed", "reasoning", "parallel-calls", "instructions", "null-argument", "padded-user", "crlf")


def run_with(faults, cases):
    with proxied("gemini") as (session, proxy):
        proxy.faults = faults
        return diagnose(session, run_of([session.run(case) for case in cases]), cases)[0]


@pytest.fixture(scope="module")
def pack():
    """It has an image, and both features of another fault."""
    return case_with(["image", "enums", "multiline-result", *BESIDE], "combined/99", GEMINI, None)


@pytest.mark.parametrize("damage", ["refuses", "alters the request", "alters the reply"])
def test_a_fault_behind_a_crash_is_found_and_named(pack, damage):
    hidden = Fault("gemini", frozenset(["enums", "multiline-result"]), damage)
    run = run_with([IMAGE, hidden], [pack])
    crash, other = sorted(run.causes, key=lambda cause: "image" not in cause.trigger)
    assert crash.trigger == ("image",)
    assert names_both(other, hidden)
    assert not other.inferred


def test_the_rest_lacks_only_the_blocker_whatever_ran_before(pack):
    others = [case for case in combined_cases(GEMINI) if "image" in case.scenario.packed][:2]
    for cases in ([pack], [*others, pack]):
        results = {case.id: case for case in run_with([IMAGE], cases).cases}
        rest = results[pack.id.replace("[", "-rest[")]
        assert set(pack.scenario.packed) - set(rest.packed.features) == {"image"}
        assert (results[pack.id].outcome, rest.outcome) == ("failed", "passed")
        assert results[f"combined/image[{pack.variant}]"].outcome == "failed"


def test_pairs_with_a_blocker_do_not_count_as_judged(pack):
    (sound,), (blocked,) = (pairs_judged(run_with(faults, [pack]).cases) for faults in ([], [IMAGE]))
    size = len(pack.scenario.packed)
    assert (sound.judged, blocked.judged) == (size * (size - 1) // 2, (size - 1) * (size - 2) // 2)
    run = replace(run_with([], []), pairs=(replace(sound, judged=sound.of - 1),))
    assert pairs_line(run) == f"Pairs of features judged: 99% of {sound.of:,}."


def test_a_blocker_that_comes_or_goes_behind_another_is_new_or_fixed(pack):
    second = Fault("gemini", frozenset(["enums", "multiline-result"]), "refuses")
    before, after = run_with([IMAGE], [pack]), run_with([IMAGE, second], [pack])
    worse, better = compare(before, after), compare(after, before)
    assert (worse.status, [(heading, len(each)) for heading, each in worse.changes.non_empty()]) == (1, [("New", 1)])
    assert (better.status, [(heading, len(each)) for heading, each in better.changes.non_empty()]) == (
        0,
        [("Fixed", 1)],
    )
