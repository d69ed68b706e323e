"""Each planted fault is caught, by the rule that names it and by no other."""

import csv

import pytest

from engine.planted import ENGINE_FAULTS
from faults.bench import LIVE, THOROUGH, bench, cases_of
from gateway.faults import FAULTS, PLANTINGS
from support import SHARED
from template.planted import SUBTLE
from translation.planted import TRANSLATION_FAULTS
from turnproof.judge.catalogue import rules

RACES = {"argument-buffer-shared"}  # which of its rules it breaks depends on how the streams overlap


@pytest.mark.parametrize("planting", PLANTINGS, ids=lambda p: f"{p.fault}-{p.client}-to-{p.upstream}")
def test_a_fault_is_caught_without_a_cascade(planting, monkeypatch):
    # A faulty gateway sits through the whole of a slow reply.
    monkeypatch.setattr("turnproof.mock.replying._SLOW_SECONDS", 0.2)
    case = cases_of(planting.client)[planting.case]
    timeout = 1 if "wire.deadline" in planting.rules else None
    probes = THOROUGH or planting.upstream == LIVE or any(rule.startswith("state.") for rule in planting.rules)
    with bench(planting.upstream, [planting.fault], timeout=timeout, probed_as=not probes and planting.client) as run:
        result = run(case).result

    found = {finding.rule for finding in result.findings}
    musts = {rule for rule in found if rules()[rule].level == "must"}
    caught_by = musts | (found & set(planting.rules))
    if planting.fault in RACES:
        assert set() < caught_by <= set(planting.rules), result.reason or result.findings
    else:
        assert caught_by == set(planting.rules), result.reason or result.findings
    is_odd = {planting.upstream, planting.client if planting.upstream == "pass" else ""} & set(
        case.delivery.nonstandard_on
    )
    otherwise = "unsupported" if "error.refusal-as-outage" in found else "passed"
    assert result.outcome == ("failed" if musts and not is_odd else otherwise)


def test_every_fault_is_planted():
    assert {planting.fault for planting in PLANTINGS} == FAULTS.keys()


def test_every_rule_catches_a_fault():
    of_servers = {rule for rule in rules() if not rule.startswith("client.")}  # the others are in `test_clients.py`
    behind_an_engine = {rule for *_, rule in ENGINE_FAULTS} | {planted.rule for planted in SUBTLE.values()}
    in_translation = {rule for *_, broken in TRANSLATION_FAULTS for rule in broken}
    planted = {rule for planting in PLANTINGS for rule in planting.rules}
    across_tries = {"conversation.leaked", "turn.failed-under-load"}  # in `safety/test_never_unseen.py`
    declared = {"turn.changed-by-design"}  # in `test_by_design.py`
    of_real_models = {"reply.call-as-text"}  # in `judge/test_real_models.py`
    assert planted | behind_an_engine | in_translation | across_tries | declared | of_real_models == of_servers


@pytest.mark.shared
def test_every_reported_bug_is_planted_on_its_protocol():
    with (SHARED / "knowledge" / "reported-bugs.tsv").open(newline="") as table:
        reported = {(row["id"], row["protocol"]) for row in csv.DictReader(table, delimiter="\t")}
    planted = {(each.fault, each.client + "-ws" * cases_of(each.client)[each.case].socket) for each in PLANTINGS}
    assert reported - planted == set()


# The design forgives a string against a single text part, and the legal variant `other-form-of-text` does just this.
NO_FAULT = {"output-string-to-list"}


@pytest.mark.shared
def test_every_later_reported_bug_is_planted_on_its_route():
    with (SHARED / "knowledge" / "reported-bugs-2.tsv").open(newline="") as table:
        reported = {row["id"]: row["route"] for row in csv.DictReader(table, delimiter="\t")}
    upstreams = ((each, each.client if each.upstream == "pass" else each.upstream) for each in PLANTINGS)
    routes = {
        (each.fault, route) for each, upstream in upstreams for route in (each.client, f"{each.client} > {upstream}")
    }
    assert {name for name, route in reported.items() if (name, route) not in routes} == NO_FAULT


# The test gateway has no Gemini clients, so this one is planted in a proxy, in `combining/test_paired.py`.
IN_A_PROXY = {"gemini-through-alias"}


@pytest.mark.shared
def test_every_missed_bug_of_a_server_is_planted():
    with (SHARED / "knowledge" / "reported-bugs-3.tsv").open(newline="") as table:
        reported = {row["id"] for row in list(csv.DictReader(table, delimiter="\t"))[:15]}
    planted = {each.fault for each in PLANTINGS} | {fault for fault, *_ in ENGINE_FAULTS}
    assert reported - planted == IN_A_PROXY
