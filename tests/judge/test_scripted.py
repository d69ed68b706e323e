"""The judge on scripted cases: who is at fault, what follows from what, and what could not be checked."""

from dataclasses import replace

import pytest

from cassette.traffic import call, output, say, turn
from judge.scripted import (
    ANSWERED,
    ASKED,
    CHAT,
    MESSAGES,
    called,
    chat,
    responses,
    roots,
    through_gateway,
    verdict_on,
)
from turnproof.conversation import Call
from turnproof.jsonio import encode

FIRST = chat([ASKED], call())
SECOND = chat([ASKED, called(), ANSWERED], say())
FIRST_TURN = through_gateway(1, FIRST, FIRST)


def refused(exchange, status=400, message="No."):
    error = {"error": {"message": message, "type": "invalid_request_error", "param": None, "code": None}}
    return replace(exchange, status=status, chunks=(encode(error),))


def unchecked(verdict):
    return {each.needs: each.rules for each in verdict.unchecked}


def test_a_faithful_gateway_passes():
    verdict = verdict_on(FIRST_TURN, through_gateway(2, SECOND, SECOND))
    assert (verdict.outcome, verdict.findings, verdict.excused) == ("passed", (), ())


def test_a_lost_call_is_the_cause_of_the_refusal_that_follows():
    upstream = refused(chat([ASKED, ANSWERED], say()))
    verdict = verdict_on(FIRST_TURN, through_gateway(2, refused(SECOND), upstream))
    assert roots(verdict) == [("history.item-lost", 2, ["upstream.request-invalid"])]
    assert (verdict.outcome, verdict.findings[0].party) == ("failed", "server")


def test_the_server_is_held_to_the_history_that_it_was_sent():
    sent = chat([ASKED, called('{"job": 1}'), ANSWERED], say())
    assert verdict_on(FIRST_TURN, through_gateway(2, sent, sent)).findings == ()
    assert roots(verdict_on(FIRST_TURN, through_gateway(2, sent, SECOND))) == [("history.item-altered", 2, [])]


def test_a_fault_of_the_mock_that_is_passed_on_is_excused_and_one_that_is_added_is_not():
    def without_usage(exchange):
        return replace(exchange, chunks=(exchange.body.replace(b'"usage"', b'"other"'),))

    relayed = verdict_on(through_gateway(1, without_usage(FIRST), without_usage(FIRST)))
    assert (relayed.findings, [(each.rule, each.because) for each in relayed.excused]) == (
        (),
        [("usage.missing", "relayed")],
    )
    added = verdict_on(through_gateway(1, without_usage(FIRST), FIRST))
    assert roots(added) == [("reply.usage-altered", 1, ["usage.missing"])]


@pytest.mark.parametrize(
    ("arguments", "party", "outcome"),
    [("{job: 382}", "model", "inconclusive"), ('{"job": 38', "server", "failed"), ("{}{}", "server", "failed")],
)
def test_a_real_model_is_at_fault_for_what_it_miswrites_but_not_for_what_is_cut_or_doubled(arguments, party, outcome):
    reply = chat([ASKED], Call("call_0123456789", "get_status", arguments))
    verdict = verdict_on(through_gateway(1, reply), mocked=False)
    assert [(found.rule, found.party) for found in verdict.findings] == [("call.arguments-not-json", party)]
    assert verdict.outcome == outcome


def test_rules_that_lack_their_evidence_are_listed():
    live = verdict_on(through_gateway(1, FIRST), through_gateway(2, SECOND), mocked=False)
    assert live.outcome == "passed"
    assert "request.tool-lost" in unchecked(live)["model-requests"]
    assert "reply.item-lost" in unchecked(live)["scripted-reply"]
    assert verdict_on(FIRST_TURN, through_gateway(2, SECOND, SECOND)).unchecked == ()


@pytest.mark.parametrize(("tokens", "found"), [(60, []), (45, [("history.tokens-differ", 2, [])])])
def test_a_chained_history_is_judged_by_the_tokens_of_the_same_one_resent(tokens, found):
    made = {"type": "function_call", "call_id": "call_0123456789", "name": "get_status", "arguments": '{"job": 382}'}
    chained = responses([output()], say(), reply_id="resp_2", previous_response_id="resp_1", tokens=tokens)
    resent = responses([ASKED, made, output()], say(), reply_id="resp_3", tokens=60)
    turns = through_gateway(1, responses([ASKED], call())), through_gateway(2, chained), through_gateway(2, resent)
    assert roots(verdict_on(*turns, variant="responses-plain-chained", mocked=False)) == found


def test_a_step_that_was_due_and_is_not_there_proves_nothing():
    verdict = verdict_on(FIRST_TURN)
    assert (verdict.outcome, verdict.gap.code) == ("inconclusive", "not-recorded")


def test_a_clear_refusal_of_a_feature_has_a_code():
    sent = refused(chat([ASKED], call(), stream=True), message="Streaming is not supported.")
    sent = replace(sent, headers={"content-type": "application/json"})
    verdict = verdict_on(through_gateway(1, sent), variant="chat-stream-resent")
    assert (verdict.outcome, verdict.gap.code, verdict.gap.feature) == ("unsupported", "refused", "streaming")


LATE_SYSTEM = """
turns:
  - {user: Hello., model: [{say: Hi.}]}
  - {system: Be brief., user: Well?, model: [{say: Fine.}]}
"""


@pytest.mark.parametrize(
    ("path", "texts", "rules"),
    [
        (MESSAGES, ["From the operator:", "Be brief.", "Well?"], set()),
        (MESSAGES, ["<system>Be brief.</system>", "Well?"], set()),
        (MESSAGES, ["Be brief.", "Well?", "Words of nobody."], {"history.item-added"}),
        (CHAT, ["From the operator:", "Be brief.", "Well?"], {"history.item-altered", "history.item-added"}),
    ],
)
def test_a_late_system_message_that_has_to_go_as_the_users_may_be_labelled(path, texts, rules):
    earlier = [{"role": "user", "content": "Hello."}, {"role": "assistant", "content": "Hi."}]
    first = turn({"messages": earlier[:1]}, say("Hi."), path=CHAT)
    late = [{"role": "system", "content": "Be brief."}, {"role": "user", "content": "Well?"}]
    sent = turn({"messages": earlier + late}, say("Fine."), path=CHAT)
    shown = [{"role": "user", "content": text} for text in texts]
    if path == MESSAGES:
        shown = [{"role": "user", "content": [{"type": "text", "text": text} for text in texts]}]
    upstream = turn({"messages": earlier + shown, "max_tokens": 99}, say("Fine."), path=path)
    verdict = verdict_on(through_gateway(1, first, first), through_gateway(2, sent, upstream), scenario=LATE_SYSTEM)
    assert {found.rule for found in verdict.findings} == rules
