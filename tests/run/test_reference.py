import pytest

from faults.bench import THOROUGH
from kinds.traffic import is_played
from servers import case, scenario, session_for
from support import cases
from turnproof import protocols
from turnproof.protocols.delivery import DELIVERIES
from turnproof.scenario.cases import expand


@pytest.mark.parametrize("protocol", protocols.NAMES)
def test_the_mock_alone_passes_the_suite_with_no_finding(protocol):
    """`kinds/test_inventory.py` asserts the same of the cases that it plays."""
    chosen = [each for each in cases([protocol]) if not is_played(each)]
    with session_for("reference") as session:
        results = [session.run(each).result for each in chosen[:: 1 if THOROUGH else 3]]
    assert [(result.id, result.findings) for result in results if result.findings] == []
    unjudged = {result.id.partition("[")[0] for result in results if result.outcome != "passed"}
    assert unjudged <= {"store/restart", "arguments/malformed"}


FAULTY = """\
mock: required
modes: [stream]
history: [resent]
deliveries: [%s]
tools: {notify: {}}
turns:
  - user: Tell them.
    model: [{say: I will tell them now.}, {call: notify, arguments: {text: The job has failed.}}]
    upstream: %s
"""


@pytest.mark.parametrize("upstream", ["{fault: reset}", "{fault: early-end}", "{fault: error}", "{slow: seen}"])
def test_the_mock_fails_as_it_is_told_to_in_every_delivery(upstream):
    every = expand(
        scenario(FAULTY % (", ".join(name for name, each in DELIVERIES.items() if not each.of_engine), upstream)),
        protocols.NAMES,
    )
    with session_for("reference") as session:
        results = [session.run(each).result for each in every]
    assert len(results) > len(DELIVERIES)
    assert [(result.id, result.findings) for result in results if result.findings or not result.judged] == []


ASK = """\
tools: {get_status: {parameters: {type: object}}}
turns:
  - user: How is it?
    model: [{say: One moment.}, {call: get_status, arguments: {job: 1}}]
    expect: %s
"""


@pytest.mark.parametrize(
    ("expect", "message"),
    [
        ("{status: needs-tool-output, items: [say, call], text: One moment., calls: [{name: get_status}]}", None),
        ("{status: complete}", "The turn's status is needs-tool-output, not complete."),
        ("{items: [call]}", "The items are [say, call], not [call]."),
        ("{text: {contains: minute}}", 'The text "One moment." does not contain "minute".'),
        ("{calls: []}", "The calls are to [get_status], not to []."),
        (
            "{calls: [{name: get_status, arguments: {job: true}}]}",
            'The arguments of `get_status` are {"job": 1}, not {"job": true}.',
        ),
    ],
)
def test_a_scenario_can_assert_on_a_turn(expect, message):
    with session_for("reference") as session:
        result = session.run(case(ASK % expect, "responses-stream-resent")).result
    assert [(finding.rule, finding.message) for finding in result.findings] == [("turn.unexpected", message)] * bool(
        message
    )


LOOP = """\
tools: {poll: {}}
turns:
  - user: Poll until it is done.
    model: [{call: poll}]
    usage: {input: 90, output: 10}
    loop: {answers: {poll: not yet}, then: [[{call: poll}], [{call: poll}], [{say: Done.}]], %s}
    expect: {ended_by: %s}
"""


@pytest.mark.parametrize(
    ("bound", "ended_by", "turns"),
    [("max_turns: 4", "model", 4), ("max_turns: 2", "max_turns", 2), ("max_tokens: 250", "max_tokens", 3)],
)
def test_a_loop_says_which_bound_ended_it(bound, ended_by, turns):
    with session_for("reference") as session:
        result = session.run(case(LOOP % (bound, ended_by), "responses-stream-chained")).result
        wrong = session.run(case(LOOP % (bound, "model" if turns < 4 else "max_turns"), "chat-plain-resent")).result
    assert (result.outcome, result.turns, result.input_tokens) == ("passed", turns, 90 * turns)
    assert wrong.outcome == "failed"
