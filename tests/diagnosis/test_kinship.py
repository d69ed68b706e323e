"""One change at the wire is one cause, although it breaks several rules or has several triggers."""

import pytest

from diagnosis.planted import diagnosed_with
from faults.bench import bench
from faults.causes import diagnose, whole_run
from gateway.mutating import Mutant, Mutating
from gateway.switch import Switch
from support import cases


def causes_of(mutant, protocol, scenarios, *other_mutants):
    chosen = [case for case in cases([protocol]) if case.scenario.id in scenarios]
    with bench("pass", [Mutating(Mutant(*each)) for each in (mutant, *other_mutants)], probed_as=protocol) as run_case:
        run, _ = diagnose(run_case.__self__, whole_run(run_case.__self__, chosen), chosen)
    return run.causes


@pytest.mark.parametrize(
    ("mutant", "protocol", "scenarios", "words"),
    [
        (("down", "chat.completion.usage.completion_tokens", "drop"), "chat", {"linear/recall"}, "completion_tokens"),
        (("down", "chat.completion.choices.message", "retype"), "chat", {"parallel/two-calls"}, "choices[].message"),
        (("down", "chat.completion.usage.prompt_tokens", "empty"), "chat", {"linear/recall"}, "count of input tokens"),
        (("down", "assistant.role", "empty"), "chat", {"linear/recall"}, "role"),
        (("down", "function.function", "empty"), "chat", {"parallel/two-calls"}, "name"),
        (("down", "content_block_start.content_block", "drop"), "messages", {"parallel/two-calls"}, "content_block"),
        (("up", "request.tools", "empty"), "chat", {"requests/choice-none", "requests/one-call-at-a-time"}, "dropped"),
        (("up", "image.type", "empty"), "messages", {"requests/image-in-input", "kinds/images"}, "refuses"),
    ],
)
def test_a_mutant_is_one_cause(mutant, protocol, scenarios, words):
    (cause,) = causes_of(mutant, protocol, scenarios)
    assert words in cause.title


def test_a_broken_field_without_content_explains_nothing_beside_it():
    role, usage = ("down", "assistant.role", "empty"), ("down", "chat.completion.usage.prompt_tokens", "empty")
    assert len(causes_of(role, "chat", {"linear/recall"}, usage)) == 2


def test_calls_that_are_all_lost_are_one_cause_with_the_finish_reason_that_promises_them():
    mutant = ("down", "assistant.tool_calls", "drop")
    (cause,) = causes_of(mutant, "chat", {"parallel/two-calls"})
    assert "the client does not get a tool call" in cause.title.lower()


def test_a_stored_history_that_is_lost_is_no_control_for_a_resent_one():
    def empty_results(ask, turn):
        for item in ask.items:
            if item.kind == "result" and "previous_response_id" not in turn.body:
                item.text = ""

    chosen = [case for case in cases(["responses"]) if case.id == "parallel/two-calls[responses-plain-resent]"]
    (alone,) = diagnosed_with([Switch({"ask": empty_results})], chosen).causes
    (beside_a_loss,) = diagnosed_with([Switch({"ask": empty_results}), "state-calls-dropped"], chosen).causes
    assert ("resent history" in alone.trigger, "resent history" in beside_a_loss.trigger) == (True, False)


def test_one_wrong_status_for_the_servers_refusals_and_the_upstreams_is_one_cause():
    scenarios = {"faults/refused", "invalid/orphan-result", "linear/recall"}
    chosen = [case for case in cases(["responses"]) if case.scenario.id in scenarios and not case.extension]
    with bench("responses", ["err-400-becomes-503"], probed_as="responses", reruns=True) as run_case:
        run, _ = diagnose(run_case.__self__, whole_run(run_case.__self__, chosen), chosen)
    (cause,) = run.causes
    assert {pattern.subject for pattern in cause.patterns} == {"refusal as 503", "model error as 503"}
