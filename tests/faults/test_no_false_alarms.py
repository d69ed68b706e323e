"""A correct gateway gets no finding, not even `should`, in any pairing and in any of its legal variants."""

import sys
from dataclasses import replace

import pytest

from diagnosis.planted import cases_in
from faults.bench import LIVE, THOROUGH, bench, cases_of
from gateway.faults import PLANTINGS
from gateway.server import EXTENSIONS
from gateway.switch import Switch, typed
from gateway.variants import VARIANTS
from support import ROOT, cases
from turnproof import protocols
from turnproof.combining.packs import combined_cases
from turnproof.run.session import Session
from turnproof.target.model import Route, Start, Target

# Variants that go together. WIRE needs no translation, so it also works where requests are passed through.
WIRE = [
    "all-ids-wrapped", "crlf", "comments", "extra-fields", "vendor-events", "added-done-marker", "gzip", "retries",
    "other-error-statuses",
]  # fmt: skip
FIRST = [
    *WIRE, "merged-deltas", "always-streams-upstream", "other-form-of-text", "developer-becomes-system",
    "results-in-call-order", "defaults-spelled-out", "own-call-ids-in-streams",
    "lists-whole-history", "error-flag-as-prefix", "merged-user-messages",
    "custom-tools-as-functions", "no-in-progress-event", "usage-on-finishing-chunk", "empty-text-beside-calls",
    "other-kinds-as-text-and-functions", "one-key-for-the-model",
]  # fmt: skip
SECOND = [
    "long-response-ids", "own-call-ids-in-plain-replies", "nine-character-ids-upstream", "reserialised-arguments",
    "text-in-two-messages", "split-deltas", "empty-reasoning-item-first", "reasoning-in-the-other-field",
    "chat-chunks-spelled-out", "ascii-json", "data-on-several-lines", "no-space-after-colon",
    "sse-id-and-retry-fields", "byte-order-mark", "odd-write-boundaries", "connection-per-request",
    "declared-system-prompt", "merged-system-messages", "schemas-closed", "old-name-of-token-limit",
    "other-model-name-upstream", "at-most-ten-passes", "tool-results-wrapped", "tools-sorted",
    "cache-mark-on-last-block",
]  # fmt: skip
SOCKET = ["socket-holds-only-last-reply", "socket-closed-after-error", "failed-event-after-envelope"]
# These exclude each other, and touch no request but a compaction.
COMPACTORS = [
    "compaction-without-model", "compaction-handed-on", "summary-as-user-message", "summary-alone-as-system-text",
]  # fmt: skip
GROUPS = {"plain": [], "wire": WIRE, "first": FIRST, "second": SECOND}
# The hooks that rewrite an event's bytes have an order: lines first, then their ends, then what opens the stream.
LAST = ["crlf", "byte-order-mark", "odd-write-boundaries"]
ALL = [*(name for name in (*SOCKET, *SECOND, *FIRST) if name not in LAST), *LAST]

TRANSLATED = ("responses", "chat", "messages")
# Each runs every nth case of its protocol, from another start.
RUNS = [
    ("responses", "responses", "second", 17),
    ("responses", "messages", "plain", 17),
    ("responses", "pass", "wire", 17),
    ("chat", "messages", "first", 9),
    ("chat", "chat", "second", 9),
    ("chat", "responses", "plain", 9),
    ("messages", "responses", "first", 9),
    ("messages", "messages", "second", 9),
    ("messages", "chat", "plain", 9),
    ("mistral-conversations", "pass", "wire", 9),
]
# These two scenarios take as long as a third of the others.
LONG = ("linear/fifty-turns", "branch/sixteen-at-once")

# What the gateway refuses because the upstream has no way to say it, and what cannot be run in this process.
BEYOND = ("requests/hosted-tool", "store/restart", "spellings/by-reference")
OF_ONE_PROTOCOL = ("kinds/", "agents/", "open-calls/")
BEYOND_MESSAGES = ("requests/custom-tool", "requests/choice-allowed", "arguments/malformed")
ONLY_LAST = "A WebSocket continues only its own last reply"
# These rewrite the history, but not a call that has just been approved. So the next turn truly has it in another form.
MISS_THE_CACHE_AFTER_APPROVAL = {"nine-character-ids-upstream", "reserialised-arguments"}


def complaints(upstream, switches, chosen):
    beyond = BEYOND + (BEYOND_MESSAGES if upstream in ("messages", "pass") else ())

    def excused(result):
        forgets = "socket-holds-only-last-reply" in switches and result.reason.startswith(ONLY_LAST)
        crosses = upstream not in (result.protocol, "pass") and result.id.startswith(OF_ONE_PROTOCOL)
        return result.outcome == "unsupported" and (forgets or crosses or result.id.startswith(beyond))

    def false_findings(result):
        if result.id.startswith("mcp/approval[") and MISS_THE_CACHE_AFTER_APPROVAL.intersection(switches):
            return [finding for finding in result.findings if finding.rule != "cache.prefix-broken"]
        return result.findings

    with bench(upstream, switches) as run:
        results = [run(case).result for case in chosen]
    return {
        result.id: false_findings(result) or result.reason
        for result in results
        if false_findings(result) or not (result.outcome == "passed" or excused(result))
    }


def test_the_whole_suite_finds_nothing_in_all_variants_at_once():
    assert {*ALL, *COMPACTORS} == VARIANTS.keys()
    assert complaints("chat", ALL, cases()) == {}


@pytest.mark.parametrize(("client", "upstream", "group", "nth"), RUNS)
def test_another_pairing_finds_nothing(client, upstream, group, nth):
    chosen = [case for case in cases([client]) if case.scenario.id not in LONG]
    start = RUNS.index((client, upstream, group, nth)) % nth
    assert complaints(upstream, GROUPS[group], chosen if THOROUGH else chosen[start::nth]) == {}


@pytest.mark.parametrize(("client", "upstream", "group", "nth"), RUNS)
def test_the_combined_cases_find_nothing(client, upstream, group, nth):
    chosen = combined_cases(protocols.by_name(client))
    start = RUNS.index((client, upstream, group, nth))
    with bench(upstream, GROUPS[group]) as run:
        played = [run(case) for case in (chosen if THOROUGH else chosen[start::10])]
    results = [result for ran in played for result in (ran.result, *ran.further)]
    assert {result.id: result.findings for result in results if result.findings} == {}
    assert all([ran.result, *ran.further][-1].packed.whole for ran in played)


@pytest.mark.parametrize(
    ("upstream", "switches"),
    [
        ("chat", ["compaction-without-model", *ALL]),
        ("responses", ["compaction-handed-on"]),
        ("messages", ["summary-as-user-message", "merged-user-messages"]),
        ("responses", ["summary-alone-as-system-text", "merged-system-messages", "declared-system-prompt"]),
        ("pass", []),
    ],
    ids=[*COMPACTORS, "passed-through"],
)
def test_a_way_of_compacting_finds_nothing(upstream, switches):
    assert complaints(upstream, switches, cases(only="compaction/*")) == {}


@pytest.mark.parametrize(
    ("upstream", "switches"),
    [("responses", ["socket-closed-after-error"]), ("chat", ["failed-event-after-envelope"]), ("pass", [])],
    ids=str,
)
def test_a_socket_that_keeps_stored_replies_finds_nothing(upstream, switches):
    chosen = cases(only="socket/*") + cases(only="faults/*-chained-websocket]")
    assert complaints(upstream, switches, chosen) == {}


def test_conversations_that_are_passed_through_find_nothing():
    assert complaints("pass", [], cases(only="conversation/*[responses-plain-*")) == {}


def test_a_gateway_without_the_extensions_is_unsupported_at_little_cost():
    chosen = [case for case in cases() if case.extension]
    with bench("chat", without=EXTENSIONS) as run:
        results = [run(case).result for case in chosen]
    assert {(result.outcome, result.findings) for result in results} == {("unsupported", ())}
    assert {result.turns for result in results} == {0}


@pytest.mark.parametrize("upstream", [*TRANSLATED, "pass"])
@pytest.mark.parametrize("client", TRANSLATED)
def test_the_gateway_without_any_switch_carries_mixed_turns(client, upstream):
    assert complaints(upstream, [], cases([client], "mixed/every-order*")[:: 1 if THOROUGH else 3]) == {}


@pytest.mark.parametrize(
    ("variant", "upstream", "case"),
    [
        ("text-in-two-messages", "chat", "mixed/every-order[responses-stream-chained]"),
        ("text-in-two-messages", "responses", "compaction/tool-loop[responses-plain-chained]"),
        ("all-ids-wrapped", "pass", "delivery/no-arguments[chat-stream-resent-blank-arguments]"),
    ],
)
def test_a_variant_that_was_once_blamed(variant, upstream, case):
    assert complaints(upstream, [variant], cases(TRANSLATED, case)) == {}


@pytest.mark.parametrize("upstream", TRANSLATED)
def test_a_call_within_a_message_may_become_an_item_of_its_own(upstream):
    def call_moved_out(body, turn):
        for call in typed(body, "function_call"):
            body["input"][1]["content"].remove(call)
            body["input"].insert(2, call)

    assert complaints(upstream, [Switch({"body": call_moved_out})], cases(only="kinds/items/calls-in-content*")) == {}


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


@pytest.mark.parametrize("upstream", ["chat", "messages"])
def test_a_text_that_a_case_has_in_another_form_is_no_leak_from_its_sibling(upstream):
    """Each pair of cases says the same, and the gateway respells the JSON, or joins the texts, of one of them."""
    scenarios = ("arguments/escapes[", "mixed/every-order[", "kinds/items/grammar[", "delivery/whole-replies[")
    with bench(upstream) as run:
        for client in ("responses", "chat", "messages"):
            for case in (case for name, case in cases_of(client).items() if name.startswith(scenarios)):
                assert "conversation.leaked" not in {each.rule for each in run(case).result.findings}, case.id


@pytest.mark.parametrize("fault", ["served-calls-not-rehydrated", "upstream-parts-untranslated"])
def test_a_request_that_the_mock_cannot_place_is_no_leak_between_strangers(fault):
    strangers = [case for name, case in cases_of("responses").items() if name.startswith("branch/strangers-at-once[")]
    with bench("chat", [fault], probed_as="responses") as run:
        found = {finding.rule for case in strangers for finding in run(case).result.findings}
    assert found
    assert "conversation.leaked" not in found


TEXTS_AROUND_A_CALL = """
modes: [stream]
mock: required
tools: {lookup: {}}
turns:
  - user: Look it up.
    model: [{say: "%s"}, {call: lookup}, {say: That was round one.}]
"""


def test_own_words_that_a_lost_chunk_leaves_like_another_conversations_are_no_leak():
    def lose_a_word(event, turn):
        if event.kind == "text":
            return [replace(event, value=event.value.replace(" zz", ""))]
        return None

    (other,) = cases_in(TEXTS_AROUND_A_CALL % "I look.")
    (damaged,) = cases_in(TEXTS_AROUND_A_CALL % "I look. zz")
    with bench("chat", [Switch({"event": lose_a_word})]) as run:
        run(other)
        found = {finding.rule for finding in run(damaged).result.findings}
    assert "reply.item-altered" in found
    assert "conversation.leaked" not in found
