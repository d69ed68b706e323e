"""What many tests need: the built-in suite, running cases in this process, and running the commands."""

import fnmatch
import json
import os
import subprocess
import sys
from functools import cache
from pathlib import Path

import pytest

from turnproof.combining.packs import combined_cases
from turnproof.protocols import by_name
from turnproof.scenario.cases import expand
from turnproof.scenario.loading import built_in_suite, load_scenario
from turnproof.target.launch import servers_folder

ROOT = Path(__file__).resolve().parents[1]
SHARED = ROOT.parent / "shared"  # real recordings and reported bugs, which are not ours to publish


@cache
def suite():
    return [load_scenario(path) for path in built_in_suite()]


def cases(protocols=("responses",), only="*"):
    """The built-in cases on these protocols whose id matches `only`, in which brackets are plain text."""
    pattern = only.replace("[", "[[]")
    found = [case for scenario in suite() for case in expand(scenario, protocols) if fnmatch.fnmatch(case.id, pattern)]
    assert found, f"no built-in case matches {only}"
    return found


def default_case_ids(*names):
    """The ids of all that a run on these protocols has: the written cases and the generated ones."""
    generated = [case for name in names for case in combined_cases(by_name(name))]
    return {case.id for case in cases(names) + generated}


def rules_of(results, level=None):
    return {finding.rule for result in results for finding in result.findings if level in (None, finding.level)}


def command(module, *arguments, cwd=ROOT, env=None, timeout=300):
    """Run `pytest` or `turnproof` as a user would. Its stderr is joined to its stdout."""
    inherited = {name: value for name, value in os.environ.items() if not name.startswith("PYTEST_")}
    return subprocess.run(
        [sys.executable, "-m", module, *map(str, arguments)],
        cwd=cwd,
        env={**inherited, "COLUMNS": "200", **(env or {})},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        timeout=timeout,
        check=False,
    )


def commands(command, name):
    if not hasattr(command, "commands"):
        yield name, command
    for inner, each in getattr(command, "commands", {}).items():
        yield from commands(each, f"{name} {inner}")


def read_report(folder):
    return json.loads((Path(folder) / "report.json").read_text(encoding="utf-8"))


def files_in(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def python_path(*folders):
    """These folders, and then those that the tests were started with, which may hold the code under test."""
    return os.pathsep.join([*map(str, folders), *filter(None, [os.environ.get("PYTHONPATH")])])


def require_server(name):
    """Skip where a real server is not installed. `make` installs them and sets the variable, so there it fails."""
    if not (servers_folder() / name / "installed").is_file():
        stop = pytest.fail if os.environ.get("TURNPROOF_REQUIRE_SERVERS") else pytest.skip
        stop(f"{name} is not installed; `make test` or `make test-gateways` installs it")


def is_running(pid_file):
    status = Path("/proc", pid_file.read_text().strip(), "stat")
    return status.exists() and status.read_text().rpartition(")")[2].split()[0] != "Z"
