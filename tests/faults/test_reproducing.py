"""The script of a bug report shows its fault, with sh and curl, and shows none once the gateway is mended."""

import re
import signal
import subprocess
import sys

import pytest

from faults.bench import LIVE, THOROUGH, bench, cases_of
from gateway.faults import PLANTINGS
from plugin.conftest import write_gateway
from report.reproducing import findings_of
from support import command
from turnproof.judge.catalogue import rules
from turnproof.report.causes import causes
from turnproof.report.loading import load_report
from turnproof.transcript.facts import TargetFacts

# The relay that records curl's requests hands on a whole reply, so it cannot show these.
OF_THE_CONNECTION = {"wire.deadline", "wire.too-large", "wire.request-dropped", "stream.held-back"}
OF_THE_CONNECTION |= {"upstream.disconnect-ignored"}
FOR_CURL = [
    planting
    for planting in PLANTINGS
    if planting.upstream != LIVE
    and not OF_THE_CONNECTION & set(planting.rules)
    and not re.search("websocket|metadata-race|huge-result|agents/", planting.case)
    and any(rules()[rule].level == "must" for rule in planting.rules)
]


def shown_by(script, run):
    services = run.__self__.services
    variables = {"MOCK": services._mock.url, "BASE_URL": services.url, "API_KEY": "made-up-key-of-the-client"}
    model, facts = services.mock_handler.__self__, TargetFacts("mock-model", mocked=True)
    return {finding.rule for finding in run.__self__.loop_thread.run(findings_of(script, model, variables, facts))[1]}


@pytest.mark.parametrize(
    "planting", FOR_CURL[:: 1 if THOROUGH else 8], ids=lambda p: f"{p.fault}-{p.client}-{p.upstream}"
)
def test_a_script_shows_the_planted_fault_and_not_without_it(planting):
    case = cases_of(planting.client)[planting.case]
    with bench(planting.upstream, [planting.fault], probed_as=planting.client, cued=True) as run:
        result = run(case).result
        finding = result.findings[0]
        (script,) = (step.reproduction for step in result.steps if step.number == finding.turn)
        assert finding.rule in shown_by(script, run)
    if finding.rule == "state.paging-broken":
        return  # the script asks for no more pages than the faulty gateway gave
    with bench(planting.upstream, probed_as=planting.client, cued=True) as run:
        assert finding.rule not in shown_by(script, run)


OWN_SCENARIO = """
tools: {echo: {from: _tools.yaml}}
turns:
  - user: Say 'it' with $(touch ran) and `touch ran`.
    model: [{call: echo}]
  - results: {echo: done}
    model: [{say: Done.}]
"""


def test_a_reader_follows_the_bug_report_of_a_scenario_of_ones_own(tmp_path):
    write_gateway(tmp_path, "state-calls-dropped")
    (tmp_path / "own.yaml").write_text(OWN_SCENARIO)
    (tmp_path / "_tools.yaml").write_text("echo: {description: Echoes.}")
    command("turnproof", "run", "--target=gateway.yaml", "own.yaml", "--conformance-report=out", cwd=tmp_path)
    script = causes(load_report(tmp_path / "out").cases)[0].showings[0].reproduction
    (tmp_path / "own.yaml").unlink()
    (tmp_path / "_tools.yaml").unlink()
    serve = [sys.executable, "-m", *re.search("`(turnproof serve --target=.*?)`", script)[1].split()]
    with subprocess.Popen(serve, cwd=tmp_path, stdout=subprocess.PIPE, text=True) as server:
        try:
            export = next(line for line in server.stdout if line.startswith("export "))
            printed = subprocess.check_output(["/bin/sh", "-c", export + script], cwd=tmp_path, text=True)
        finally:
            server.send_signal(signal.SIGTERM)
    sent = printed.partition("The mock was sent: POST /v1/chat/completions")[2].partition("It answered")[0]
    assert '"tool_call_id"' in sent
    assert '"tool_calls"' not in sent
    assert (server.returncode, (tmp_path / "ran").exists()) == (0, False)
