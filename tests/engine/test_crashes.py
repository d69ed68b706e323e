"""An engine's server that crashes is started again, so that one crash does not end the cases of all routes."""

import os
import signal
from pathlib import Path

import pytest

from support import require_server
from turnproof.run.session import Session
from turnproof.scenario.cases import expand
from turnproof.scenario.loading import built_in_folder, load_scenario
from turnproof.target.loading import resolve_target


def descendants(pid):
    for children in Path(f"/proc/{pid}/task").glob("*/children"):
        for child in children.read_text().split():
            yield int(child)
            yield from descendants(child)


@pytest.mark.engines
def test_a_route_goes_on_after_its_server_was_killed():
    require_server("llama-cpp-scripted")
    target = resolve_target("llama-cpp-scripted")
    scenario = load_scenario(built_in_folder() / "parsers/one-call.yaml")
    case = next(iter(expand(scenario, ["chat"], ["qwen3"])))
    with Session(target) as session:
        assert session.run(case).result.outcome == "passed"
        (server,) = [
            pid for pid in descendants(os.getpid()) if Path(f"/proc/{pid}/comm").read_text() == "llama-server\n"
        ]
        os.kill(server, signal.SIGKILL)
        os.waitid(os.P_PID, server, os.WEXITED | os.WNOWAIT)  # turnproof is still to learn of its end
        assert session.run(case).result.outcome == "passed"
        (crash,) = session.state.crashes
    assert crash.startswith("it got signal 9")
