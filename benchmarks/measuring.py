"""Measuring a whole process, or a function in a process of its own."""

from __future__ import annotations

import multiprocessing
import os
import re
import subprocess
import sys
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

T = TypeVar("T")

ROOT = Path(__file__).resolve().parents[1]


class Skipped(Exception):
    """What a figure needs is not on this machine."""


class Failed(Exception):
    """A command did not do the work that was to be measured."""


@dataclass(frozen=True, slots=True)
class Row:
    name: str
    measured: str
    budget: str = ""
    met: bool | None = None


@dataclass(frozen=True, slots=True)
class Cost:
    wall: float
    cpu: float
    megabytes: float  # the peak of resident memory
    output: str

    def count(self, noun: str) -> int:
        """A number from the run's summary, such as that of its turns."""
        found = re.findall(rf"([\d,]+) {noun}s?\b", self.output)
        if not found:
            raise Failed(f"The command counted no {noun}s:\n{self.output[-2000:]}")
        return int(found[-1].replace(",", ""))


def run(module: str, *arguments: object, cwd: Path = ROOT, statuses: tuple[int, ...] = (0,)) -> Cost:
    """Run `python -m MODULE`, from its start to its exit."""
    command = [sys.executable, "-m", module, *map(str, arguments)]
    env = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}
    began = time.perf_counter()
    with subprocess.Popen(command, cwd=cwd, env=env, stdout=subprocess.PIPE, stderr=subprocess.STDOUT) as process:
        assert process.stdout
        output = process.stdout.read().decode(errors="replace")
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
    wall = time.perf_counter() - began
    if process.returncode not in statuses:
        raise Failed(f"`{' '.join(command[2:])}` ended with status {process.returncode}:\n{output[-2000:]}")
    peak = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    return Cost(wall, usage.ru_utime + usage.ru_stime, peak / 1e6, output)


def pytest(*arguments: object, cwd: Path = ROOT, findings: bool = False) -> Cost:
    """With `findings`, cases may fail. One that cannot run did no work, so it spoils the figure in either case."""
    cost = run("pytest", "-q", "-p", "no:cacheprovider", *arguments, cwd=cwd, statuses=(0, 1) if findings else (0,))
    if re.search(r"\d errors? in \d", cost.output):
        raise Failed(f"Some cases could not run:\n{cost.output[-2000:]}")
    return cost


def apart(function: Callable[[], T]) -> T:
    """Call a function in a new process. A child's peak memory starts at its parent's, so this one stays small."""
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        return pool.submit(function).result()


def least_cpu(work: Callable[[], object], times: int = 3) -> float:
    seconds = []
    for _ in range(times):
        began = time.process_time()
        work()
        seconds.append(time.process_time() - began)
    return min(seconds)


def peak_bytes(work: Callable[[], object]) -> int:
    """The most that Python had allocated at once during the work."""
    import tracemalloc

    tracemalloc.start()
    try:
        work()
        return tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
