"""Diagnosing a few cases on the test gateway, in this process."""

from pathlib import Path

from faults.bench import bench
from faults.causes import diagnose, whole_run
from gateway.core import ApiError
from gateway.switch import Switch
from support import cases
from turnproof.scenario.cases import expand
from turnproof.scenario.loading import parse_scenario

SCENARIOS = (
    *("linear/recall", "linear/three-turns", "parallel/two-calls", "parallel/five-calls", "mixed/text-and-call"),
    *("requests/choice-none", "requests/choice-required", "requests/stop-sequences"),
)


def some_cases(protocol="chat"):
    return [case for case in cases([protocol]) if case.scenario.id in SCENARIOS and not case.extension]


def cases_in(text, protocol="chat"):
    return list(expand(parse_scenario(text, Path("own.yaml"), "own"), [protocol]))


def crashing_if(is_met):
    def crash(ask, turn):
        if is_met(ask):
            raise ApiError(500, "Internal Server Error")

    return Switch({"ask": crash})


CHOICE_CRASHES = crashing_if(lambda ask: ask.choice == "none")
STOP_CRASHES = crashing_if(lambda ask: ask.stop)


def diagnosed_with(switches, chosen):
    with bench("chat", switches, probed_as=chosen[0].protocol.name) as run:
        return diagnose(run.__self__, whole_run(run.__self__, chosen), chosen)[0]
