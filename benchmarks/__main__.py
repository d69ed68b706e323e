"""Prints each figure beside its budget, as a Markdown table. Exits with 1 only if a figure could not be measured."""

from __future__ import annotations

import argparse
import os
import platform
import sys
import tempfile
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from benchmarks import growth, processes, streams
from benchmarks.measuring import Failed, Row, Skipped


def _damage(scratch: Path) -> Iterator[Row]:
    from benchmarks.damage import damage  # it imports turnproof, which would add to the memory of the other figures

    return damage(scratch)


FIGURES = {
    "litellm": processes.litellm,
    "suite": processes.suite,
    "growth": growth.growth,
    "damage": _damage,
    "gateway": processes.gateway,
    "replay": processes.replay,
    "at-once": processes.at_once,
    "check": processes.check,
    "idle": processes.idle,
    "streams": streams.streams,
}


def main() -> int:
    parser = argparse.ArgumentParser("python -m benchmarks", description=__doc__)
    parser.add_argument("figures", nargs="*", metavar="FIGURE", help=f"{', '.join(FIGURES)}. By default, all.")
    parser.add_argument("--litellm-report", type=Path, metavar="DIR", help="Keep the report of the run on LiteLLM.")
    given = parser.parse_args()
    chosen = given.figures or list(FIGURES)
    figures = dict(FIGURES)
    if given.litellm_report:
        figures["litellm"] = partial(processes.litellm, report=given.litellm_report.absolute())
    if unknown := [name for name in chosen if name not in FIGURES]:
        parser.error(f"there is no figure `{unknown[0]}`. Choose from: {', '.join(FIGURES)}.")
    load, status = os.getloadavg()[0], 0
    print("| Figure | Measured | Budget | Met |\n|---|---|---|---|", flush=True)
    for name in chosen:
        with tempfile.TemporaryDirectory(prefix="turnproof-bench-") as scratch:
            try:
                for row in figures[name](Path(scratch)):
                    _show(row)
            except Skipped as reason:
                _show(Row(name, f"skipped: {reason}"))
            except Failed as reason:
                _show(Row(name, "could not be measured"))
                print(reason, file=sys.stderr)
                status = 1
    print(f"\n{_processor()}, {os.cpu_count()} cores, {platform.system()}, Python {platform.python_version()}.")
    print(f"The load average was {load:.1f} at the start and {os.getloadavg()[0]:.1f} at the end.")
    return status


def _show(row: Row) -> None:
    met = "" if row.met is None else "yes" if row.met else "**no**"
    print(f"| {row.name} | {row.measured} | {row.budget} | {met} |", flush=True)


def _processor() -> str:
    info = Path("/proc/cpuinfo")
    lines = info.read_text().splitlines() if info.is_file() else []
    return next((line.partition(":")[2].strip() for line in lines if line.startswith("model name")), platform.machine())


if __name__ == "__main__":
    sys.exit(main())
