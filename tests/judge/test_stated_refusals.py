"""A server that says which optional feature it lacks is `unsupported`, whatever status it says that with."""

import json
from dataclasses import replace

import pytest

from cassette.traffic import call, say, turn
from judge.scripted import ASKED, chat, through_gateway, verdict_on

SHELL = """
tools:
  shell: {responses: {type: shell}}
turns:
  - {user: Hello., model: [{say: Hi.}]}
"""


def failing(exchange, status, message):
    return replace(exchange, status=status, chunks=(json.dumps({"error": {"message": message}}).encode(),))


def verdict_with_shell(status, message):
    sent = failing(turn({"input": "Hello.", "tools": [{"type": "shell"}]}, say("Hi.")), status, message)
    return verdict_on(through_gateway(1, sent), scenario=SHELL, variant="responses-plain-resent")


@pytest.mark.parametrize(("status", "is_wrong"), [(400, False), (500, True), (501, False), (502, True), (503, True)])
@pytest.mark.parametrize("message", ["Unsupported tool type: shell", "This translation is not supported"])
def test_a_stated_refusal_names_its_feature(status, is_wrong, message):
    verdict = verdict_with_shell(status, message)
    assert (verdict.outcome, verdict.gap.feature) == ("unsupported", "tool:shell")
    assert [(each.rule, each.level) for each in verdict.findings] == [("error.refusal-as-outage", "should")] * is_wrong


@pytest.mark.parametrize("message", ["KeyError: 'shell'", "unsupported operand type(s) for +: 'shell' and 'str'"])
def test_a_crash_is_no_refusal(message):
    assert [each.rule for each in verdict_with_shell(500, message).findings] == ["turn.failed"]


@pytest.mark.parametrize("status", [400, 500, 501])
def test_what_an_ordinary_loop_needs_cannot_be_refused(status):
    sent = failing(chat([ASKED], call()), status, "Unsupported tool type: function")
    verdict = verdict_on(through_gateway(1, sent))
    assert (verdict.outcome, verdict.findings[0].rule) == ("failed", "turn.failed")


DELETED = """
turns:
  - {id: first, user: Hello., model: [{say: Hi.}]}
  - delete: first
  - fetch: first
"""


@pytest.mark.parametrize(
    ("message", "outcome", "broken"),
    [
        ("Deleting is not supported.", "unsupported", {"error.refusal-as-outage"}),
        ("Something went wrong.", "failed", {"turn.failed", "state.delete-ignored"}),
    ],
)
def test_a_response_may_stay_where_deleting_is_refused(message, outcome, broken):
    first = turn({"input": "Hello."}, say("Hi."))
    fetched = replace(first, method="GET", url=f"{first.url}/resp_0123456789", request_body=b"")
    deleted = failing(replace(fetched, method="DELETE"), 500, message)
    steps = through_gateway(1, first, first), through_gateway(2, deleted), through_gateway(3, fetched)
    verdict = verdict_on(*steps, scenario=DELETED, variant="responses-plain-chained")
    assert (verdict.outcome, {each.rule for each in verdict.findings}) == (outcome, broken)
