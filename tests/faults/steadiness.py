"""Whether runs with 16 cases at once give the verdicts of a run with one: `make steadiness`, in about half an hour."""

import sys
import tempfile
from pathlib import Path

from plugin.conftest import write_gateway
from support import command, read_report

FAULTS = ["state-calls-dropped", "end-stop-despite-call"]


def verdicts(target, folder, at_once, *choice):
    options = [f"--target={target}", f"--target-concurrency={at_once}", "--conformance-report=out", "-q", "--tb=no"]
    done = command("turnproof", "run", *options, *choice, cwd=folder)
    assert done.returncode in (0, 1), done.stdout
    return {case["id"]: (case["outcome"], _rules(case)) for case in read_report(folder / "out")["cases"]}


def _rules(case):
    return sorted({each["rule"] for each in case["findings"] if each["level"] == "must"})


def main(runs, *targets):
    differing = 0
    with tempfile.TemporaryDirectory() as scratch:
        folder = write_gateway(Path(scratch), *FAULTS)
        for target in targets or ("reference", "gateway.yaml", "agentic-api"):
            serial = verdicts(target, folder, 1)
            others = [verdicts(target, folder, 16) for _ in range(int(runs))]
            changes = {
                (case, str(serial[case]), str(each[case]))
                for each in others
                for case in serial
                if each[case] != serial[case]
            }
            print(
                f"{target}: {others.count(serial)} of {runs} runs agree on all {len(serial)} cases",
                *changes,
                sep="\n",
                flush=True,
            )
            differing += len(changes)
    return bool(differing)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
