"""A correct gateway gets no finding, not even `should`, in any pairing and in any of its legal variants."""

import sys

import pytest

from faults.bench import LIVE, bench, cases_of
from gateway.faults import PLANTINGS
from gateway.variants import VARIANTS
from support import ROOT, cases
from turnproof.runner.session import Session
from turnproof.runner.target import Route, Start, Target

# Variants that go together. WIRE needs no translation, so it also works where requests are passed through.
WIRE = [
    "all-ids-wrapped", "crlf", "comments", "extra-fields", "vendor-events", "added-done-marker", "gzip", "retries",
    "other-error-statuses",
]  # fmt: skip
FIRST = [
    *WIRE, "merged-deltas", "always-streams-upstream", "other-form-of-text", "developer-becomes-system",
    "results-in-call-order", "result-images-in-user-message", "defaults-spelled-out", "own-call-ids-in-streams",
    "lists-whole-history", "error-flag-as-prefix", "late-system-message-as-user", "merged-user-messages",
    "custom-tools-as-functions", "no-in-progress-event", "usage-on-finishing-chunk", "empty-text-beside-calls",
]  # fmt: skip
SECOND = [
    "long-response-ids", "own-call-ids-in-plain-replies", "nine-character-ids-upstream", "reserialised-arguments",
    "text-in-two-messages", "split-deltas", "empty-reasoning-item-first", "reasoning-in-the-other-field",
    "chat-chunks-spelled-out", "ascii-json", "data-on-several-lines", "no-space-after-colon",
    "sse-id-and-retry-fields", "byte-order-mark", "odd-write-boundaries", "connection-per-request",
    "declared-system-prompt", "merged-system-messages", "schemas-closed", "old-name-of-token-limit",
    "other-model-name-upstream",
]  # fmt: skip
GROUPS = {"plain": [], "wire": WIRE, "first": FIRST, "second": SECOND}

TRANSLATED = ("responses", "chat", "messages")
RUNS = [
    ("responses", "chat", "first"),
    ("responses", "responses", "second"),
    ("responses", "messages", "plain"),
    ("chat", "messages", "first"),
    ("chat", "chat", "second"),
    ("chat", "responses", "plain"),
    ("messages", "responses", "first"),
    ("messages", "messages", "second"),
    ("messages", "chat", "plain"),
    ("responses", "pass", "wire"),
    ("mistral-conversations", "pass", "wire"),
]
# Only these run the two scenarios that take as long as a third of the others.
LONG = ("linear/fifty-turns", "branch/sixteen-at-once")
WITH_LONG = RUNS[:2]

# What the gateway refuses because the upstream has no way to say it, and what cannot be run in this process.
BEYOND = ("requests/hosted-tool", "store/restart")
BEYOND_MESSAGES = ("requests/custom-tool", "requests/choice-allowed", "arguments/malformed")


def complaints(upstream, switches, chosen):
    beyond = BEYOND + (BEYOND_MESSAGES if upstream in ("messages", "pass") else ())
    with bench(upstream, switches) as run:
        results = [run(case).result for case in chosen]
    return {
        result.id: result.findings or result.reason
        for result in results
        if result.findings or result.outcome != "passed"
        if result.findings or not (result.outcome == "unsupported" and result.id.startswith(beyond))
    }


@pytest.mark.parametrize(("client", "upstream", "group"), RUNS)
def test_the_suite_finds_nothing(client, upstream, group):
    skipped = () if (client, upstream, group) in WITH_LONG else LONG
    chosen = [case for case in cases([client]) if case.scenario.id not in skipped]
    if client not in ("chat", "messages") and skipped:
        chosen = [case for case in chosen if case.chained]  # the runs above cover resent history
    assert complaints(upstream, GROUPS[group], chosen) == {}


def test_every_variant_meets_the_whole_suite():
    assert {name for *_, group in WITH_LONG for name in GROUPS[group]} == VARIANTS.keys()


@pytest.mark.parametrize("upstream", [*TRANSLATED, "pass"])
@pytest.mark.parametrize("client", TRANSLATED)
def test_the_gateway_without_any_switch_carries_mixed_turns(client, upstream):
    assert complaints(upstream, [], cases([client], "mixed/every-order*")) == {}


@pytest.mark.parametrize(
    ("variant", "upstream", "case"),
    [
        ("text-in-two-messages", "chat", "mixed/every-order[responses-stream-chained]"),
        ("all-ids-wrapped", "pass", "delivery/no-arguments[chat-stream-resent-blank-arguments]"),
    ],
)
def test_a_variant_that_was_once_blamed(variant, upstream, case):
    assert complaints(upstream, [variant], cases(TRANSLATED, case)) == {}


def test_the_cases_that_catch_a_live_fault_pass_without_it():
    chosen = [cases_of(planting.client)[planting.case] for planting in PLANTINGS if planting.upstream == LIVE]
    assert complaints(LIVE, [], chosen) == {}


@pytest.mark.parametrize(("keeps", "outcome"), [(True, "passed"), (False, "unsupported")])
def test_the_command_keeps_its_store_across_a_restart_if_asked(keeps, outcome, tmp_path):
    store = ("--store", str(tmp_path / "store.jsonl")) if keeps else ()
    start = Start((sys.executable, "-m", "gateway", "--upstream", "chat", *store), ROOT / "tests", ready="/health")
    target = Target("test-gateway", "test-gateway", routes=(Route(model="mock-model"),), start=start, mocked=True)
    (case,) = cases(only="store/restart*")
    with Session(target) as session:
        result = session.run(case).result
    assert (result.outcome, result.findings) == (outcome, ()), result.reason
