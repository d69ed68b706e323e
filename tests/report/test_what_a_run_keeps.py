"""What a run has to save so that every verdict has evidence."""

from faults.bench import bench, cases_of
from turnproof.conversation import Failure
from turnproof.judge.evidence import failure_line
from turnproof.report.profiles import is_ordinary


def played(case_id, upstream):
    with bench(upstream, keep_steps=True) as play:
        return play(cases_of("chat")[case_id]).result


def test_a_passed_loop_keeps_the_turn_in_which_a_result_reaches_the_model():
    result = played("arguments/none[chat-stream-resent]", "chat")
    assert result.outcome == "passed"
    assert [[view.side for view in step.wire] for step in result.steps] == [[], ["client", "model"]]
    assert "half past twelve" in result.steps[1].wire[1].request


def test_an_ordinary_loop_meets_the_empty_arguments_that_anthropic_streams():
    with bench("messages", ["usage-always-zero"], keep_steps=True) as play:  # a fault keeps the traffic of turn 1
        result = play(cases_of("chat")["arguments/none[chat-stream-resent]"]).result
    fragments = [line for line in result.steps[0].wire[1].response.splitlines() if "partial_json" in line]
    assert is_ordinary(result)
    assert len(fragments) == 1
    assert '"partial_json":""' in fragments[0]


def test_a_long_id_does_not_push_a_servers_advice_out_of_its_error():
    advice = "Chaining needs a database, and `store_prompts` set to true. " * 5
    line = failure_line(Failure(f"The response 'resp_{'x-Y_9' * 90}' was not found. {advice}", 400))
    assert line.endswith(f"…' was not found. {advice.strip()}")
