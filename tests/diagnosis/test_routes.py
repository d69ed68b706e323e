"""Which explanations are one bug, where the test gateway has too few routes to show it."""

from turnproof.diagnosis.conditions import with_implied
from turnproof.diagnosis.grouping import bugs_of
from turnproof.diagnosis.identity import id_of
from turnproof.diagnosis.kinship import is_same_bug
from turnproof.diagnosis.occurrences import Explanation, Occurrence
from turnproof.judge.findings import Finding
from turnproof.results import CaseResult


def explanation(rule, subject, change, trigger, *routes):
    """Each route is written as `client>upstream`."""
    finding, conditions = Finding(rule, "must", 1, "", subject=subject, change=change), with_implied(trigger)
    occurrences = []
    for route in routes:
        client, _, upstream = route.partition(">")
        case = CaseResult(id=route, protocol=client, outcome="failed", route=upstream, findings=(finding,))
        occurrences.append(Occurrence(case, finding, conditions))
    found = Explanation(finding.symptom, conditions, inferred=False, example=occurrences[0])
    for occurrence in occurrences:
        found.add(occurrence)
    return found


def test_calls_that_are_paired_wrongly_for_one_client_protocol_are_one_bug_on_all_upstreams():
    trigger = ["parallel calls", "result"]
    lost = explanation("history.item-lost", "call", "lost", trigger, "gemini>messages")
    assert is_same_bug(explanation("history.result-mispaired", "", "mispaired", trigger, "gemini>chat"), lost)
    for_all_clients = explanation("history.result-mispaired", "", "mispaired", trigger, "gemini>chat", "messages>chat")
    assert not is_same_bug(for_all_clients, lost)


def test_a_delivery_may_bring_a_bug_to_another_upstream():
    def usage(condition, route):
        return explanation("reply.usage-altered", "", "altered", ["streamed", condition], route)

    always = usage("streamed", "chat>gemini")
    assert is_same_bug(usage("delivery: running-usage", "chat>chat"), always)
    assert not is_same_bug(usage("usage details", "chat>chat"), always)


def test_a_reply_that_is_misread_is_one_bug_for_all_clients():
    trigger = ["streamed", "delivery: blank-arguments", "no arguments"]
    not_json = explanation("call.arguments-not-json", "", "malformed", trigger, "chat>bedrock")
    assert is_same_bug(explanation("wire.shape", "name", "malformed", trigger, "messages>bedrock"), not_json)
    assert not is_same_bug(explanation("wire.shape", "name", "malformed", trigger, "messages>gemini"), not_json)


def test_a_text_that_one_delivery_cuts_short_and_another_loses_is_one_bug_on_the_same_routes():
    def lost(*routes):
        return explanation("reply.item-lost", "assistant", "lost", ["streamed", "delivery: whole"], *routes)

    cut = explanation("reply.item-altered", "assistant", "cut short", ["streamed", "delivery: inline-usage"], "chat>a")
    assert is_same_bug(lost("chat>a"), cut)
    assert not is_same_bug(lost("chat>a", "chat>b"), cut)


def test_an_upstream_that_refuses_a_damaged_result_shows_the_same_bug():
    def refused(condition):
        return explanation("upstream.request-invalid", "input", "missing field type", [condition], "responses>chat")

    emptied = explanation("history.item-altered", "result", "emptied", ["JSON result"], "responses>chat")
    assert is_same_bug(refused("JSON result"), emptied)
    assert not is_same_bug(refused("error result"), emptied)
    odd_history = explanation("history.item-altered", "result", "emptied", ["history brought along"], "responses>chat")
    assert not is_same_bug(refused("history brought along"), odd_history)


def test_an_option_that_a_server_translates_is_no_part_of_those_that_it_drops_as_unknown():
    def lost(rule, subject, option):
        return explanation(rule, subject, "lost", [f"option: {option}"], "messages>messages")

    unknown = lost("request.detail-lost", "container", "container")
    assert is_same_bug(lost("request.detail-lost", "cache_control", "cache_control"), unknown)
    translated = lost("request.option-lost", "response_schema", "output_format")
    assert not is_same_bug(translated, unknown)
    assert not is_same_bug(lost("request.option-lost", "temperature", "temperature"), translated)


def test_ids_that_a_gateway_makes_up_are_one_bug_only_for_a_client_that_sends_none():
    def is_one_bug(client):
        lost = explanation("history.item-lost", "call", "lost", ["parallel calls", "result"], f"{client}>chat")
        swapped = explanation("history.reordered", "", "moved", ["two earlier turns", "result"], f"{client}>chat")
        return is_same_bug(swapped, lost)

    assert (is_one_bug("gemini"), is_one_bug("messages")) == (True, False)


def test_a_narrow_rule_that_is_broken_only_in_code_of_its_own_has_an_id_of_its_own():
    def id_with(*trigger):
        return id_of(explanation("stream.response-id-changed", "", "altered", ["streamed", *trigger], "responses>chat"))

    assert id_with() == id_with("call") != id_with("mcp")


def test_one_more_upstream_that_stumbles_on_the_same_rare_input_has_no_cause_of_its_own():
    def lost(*routes):
        return explanation("reply.item-lost", "call", "lost", ["streamed", "line separator", "call"], *routes)

    cut = explanation("reply.item-altered", "assistant", "cut short", ["streamed", "line separator"], "chat>a")
    assert is_same_bug(lost("chat>a", "gemini>b"), cut)
    assert not is_same_bug(lost("chat>a", "gemini>b", "chat>c"), cut)


def test_a_symptom_that_follows_from_another_bug_on_one_route_keeps_its_entry_for_the_others():
    def moved_in_history(condition, route):
        return explanation("history.reordered", "assistant text", "moved", [condition, "result"], route)

    in_reply = explanation("reply.reordered", "", "moved", ["text before a call"], "responses>gemini")
    sent_back = moved_in_history("text before a call", "responses>chat")
    own = [moved_in_history("text after a call", route) for route in ("messages>responses", "gemini>responses")]
    bugs = bugs_of([in_reply, sent_back, *own], [])
    assert [bug.explanations for bug in bugs] == [[in_reply, sent_back], own]
