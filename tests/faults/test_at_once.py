"""A sample of `make steadiness`."""

from faults.bench import THOROUGH
from faults.steadiness import FAULTS, verdicts
from plugin.conftest import write_gateway


def test_a_gateway_that_keeps_conversations_apart_gets_the_same_verdicts_with_many_cases_at_once(tmp_path):
    write_gateway(tmp_path, *FAULTS)
    choice = ["-m", "core and not heavy", *([] if THOROUGH else ["--target-protocol=responses"])]
    serial, at_once = (verdicts("gateway.yaml", tmp_path, number, *choice) for number in (1, 16))
    assert {outcome for outcome, _ in serial.values()} == {"passed", "failed"}
    assert at_once == serial
