"""Whole runs against the test gateway, which turnproof starts."""

import json
import sys

from support import ROOT, command, python_path

# A plugin that gives experiments all the time that they need, however busy the machine is.
PATIENT = "from turnproof.plugin import experiments\nexperiments._LEAST_SECONDS = 120\n"


def write_gateway(folder, *faults, protocol="chat", **settings):
    serve = [sys.executable, "-m", "gateway", "--upstream", "chat", *faults]
    start = {"command": serve, "ready": "/health", "env": {"PYTHONPATH": python_path(ROOT / "tests")}}
    target = {"model": "mock-model", "protocols": [protocol], "start": start, **settings}
    (folder / "gateway.yaml").write_text(json.dumps(target))


def run_with_plugin(folder, plugin, *arguments, report="out", env=None):
    (folder / "meddling.py").write_text(plugin)
    options = ["--target=gateway.yaml", "-pmeddling", f"--conformance-report={report}"]
    return command("turnproof", "run", *options, *arguments, cwd=folder, env=env)
