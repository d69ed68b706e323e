"""Running the script of a bug report.

As a program it starts a report's target, and runs one script for each symptom and route:
PYTHONPATH=tests python -m report.reproducing REPORT
"""

import asyncio
import shlex
import subprocess
import sys
from collections import Counter
from pathlib import Path

from turnproof.recordings.reproducing import started_for_script
from turnproof.report.loading import load_report
from turnproof.target.loading import resolve_target


def run_script(text, variables, cwd=None):
    """With nothing but the standard library, and no other variables."""
    python = [sys.executable, "-I", "-S", "-"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "encoding": "utf-8"}
    return subprocess.run(python, input=text, env=variables, cwd=cwd, timeout=60, check=False, **pipes)


async def measure(report):
    run = load_report(report)
    name = next(word for word in shlex.split(run.command) if word.startswith("--target=")).partition("=")[2]
    examples = {}
    for case in run.cases:
        for finding in case.findings:
            key = finding.symptom, case.route, case.protocol
            if key not in examples or (finding.script and not examples[key][1].script):
                examples[key] = case, finding
    tally = Counter()
    async with started_for_script(resolve_target(name), 0) as variables:
        for case, finding in examples.values():
            done = await asyncio.to_thread(run_script, finding.script, variables) if finding.script else None
            fate = f"exit {done.returncode}" if done else "no script"
            tally[finding.level, fate] += 1
            print(f"== {fate}: {finding.level} {finding.rule} in {case.id}\n{finding.message}")
            print(done.stdout if done else "")
    for (level, fate), number in sorted(tally.items()):
        print(f"{level}, {fate}: {number}")
    return all(fate in ("exit 1", "no script") for _, fate in tally)


if __name__ == "__main__":
    sys.exit(0 if asyncio.run(measure(Path(sys.argv[1]))) else 1)
