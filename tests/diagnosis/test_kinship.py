"""One change at the wire is one cause, although it breaks several rules or has several triggers."""

import pytest

from faults.bench import bench
from faults.causes import diagnose, whole_run
from gateway.mutating import Mutant, Mutating
from support import cases


def causes_of(mutant, protocol, scenarios):
    chosen = [case for case in cases([protocol]) if case.scenario.id in scenarios]
    with bench("pass", [Mutating(Mutant(*mutant))], probed_as=protocol) as run_case:
        run, _ = diagnose(run_case.__self__, whole_run(run_case.__self__, chosen), chosen)
    return run.causes


@pytest.mark.parametrize(
    ("mutant", "protocol", "scenarios", "words"),
    [
        (("down", "chat.completion.usage.completion_tokens", "drop"), "chat", {"linear/recall"}, "completion_tokens"),
        (("down", "chat.completion.choices.message", "retype"), "chat", {"parallel/two-calls"}, "choices[].message"),
        (("up", "request.tools", "empty"), "chat", {"requests/choice-none", "requests/one-call-at-a-time"}, "dropped"),
        (("up", "image.type", "empty"), "messages", {"requests/image-in-input", "kinds/images"}, "refuses"),
    ],
)
def test_a_mutant_is_one_cause(mutant, protocol, scenarios, words):
    (cause,) = causes_of(mutant, protocol, scenarios)
    assert words in cause.title


def test_calls_that_are_all_lost_are_one_cause_with_the_finish_reason_that_promises_them():
    mutant = ("down", "assistant.tool_calls", "drop")
    (cause,) = causes_of(mutant, "chat", {"parallel/two-calls"})
    assert "the client does not get a tool call" in cause.title.lower()
