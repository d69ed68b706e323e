"""The figures of whole processes, as a user starts them."""

from __future__ import annotations

import json
import os
import sys
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import pairwise
from pathlib import Path
from statistics import fmean, median

from benchmarks.floor import floor
from benchmarks.measuring import ROOT, Cost, Row, Skipped, apart, pytest, run

_SLOW_SELECTION = "core and not heavy"
_PROTOCOLS = ["responses", "chat", "messages", "mistral-conversations"]
_IDLE_PAIRS = 15
_RUNS = 3
_MOST_TIMES_THE_FLOOR = 2.5


def _within(name: str, cost: Cost, seconds: float) -> Row:
    return Row(name, f"{cost.wall:.1f} s ({cost.cpu:.1f} s of CPU)", f"under {seconds:g} s", cost.wall < seconds)


def _size(cost: Cost) -> str:
    return f"{cost.count('case'):,} cases, {cost.count('turn'):,} turns"


def suite(scratch: Path) -> Iterator[Row]:
    # A shared machine's speed drifts, so each run is set against the floors on both of its sides.
    floors, costs = [apart(floor)], []
    for _ in range(_RUNS):
        costs.append(pytest("--target=reference", f"--conformance-report={scratch}"))
        floors.append(apart(floor))
    beside = [tuple(map(fmean, zip(*pair, strict=True))) for pair in pairwise(floors)]
    runs = sorted(zip(costs, beside, strict=True), key=lambda run: run[0].wall / run[1][0])
    cost, (floor_wall, floor_cpu) = runs[_RUNS // 2]
    wall, cpu = cost.wall / cost.count("turn"), cost.cpu / cost.count("turn")
    yield Row("Floor: bare httpx, a 20-event stream", f"{floor_wall * 1e3:.2f} ms ({floor_cpu * 1e3:.2f} ms of CPU)")
    yield Row(f"Suite on `reference`, with its report: {_size(cost)}", f"{cost.wall:.1f} s ({cost.cpu:.1f} s of CPU)")
    for clock, own, least in (("wall", wall, floor_wall), ("CPU", cpu, floor_cpu)):
        measured = f"{own * 1e3:.2f} ms, {own / least:.2f} times the floor"
        budget = f"at most {_MOST_TIMES_THE_FLOOR} times"
        yield Row(f"A turn of it, {clock} time", measured, budget, own <= _MOST_TIMES_THE_FLOOR * least)
    yield Row("Its peak memory", f"{cost.megabytes:.0f} MB", "under 200 MB", cost.megabytes < 200)


def _require(server: str) -> None:
    servers = Path(os.environ.get("TURNPROOF_SERVERS") or Path.home() / ".cache" / "turnproof" / "servers")
    if not (servers / server / "installed").is_file():
        raise Skipped(f"{server} is not installed in TURNPROOF_SERVERS; run `make server-{server}`")


def gateway(_scratch: Path) -> Iterator[Row]:
    _require("agentic-api")
    cost = pytest("--target=agentic-api", "--cassette-mode=off", findings=True)
    yield _within(f"Suite on real agentic-api: {_size(cost)}", cost, 30)


def litellm(scratch: Path, report: Path | None = None) -> Iterator[Row]:
    """It is the run of `make run-litellm`, so its report can be published."""
    _require("litellm")
    options = ["--cassette-mode=off", "-q", "--tb=no", "-rN", f"--conformance-report={report or scratch}"]
    cost = run("benchmarks.own_cpu", "run", "--target=litellm", *options, statuses=(0, 1))
    if report:
        (report / "terminal.txt").write_text(cost.output, encoding="utf-8")
    yield Row(f"Suite on real LiteLLM, with its report: {_size(cost)}", f"{cost.wall:.0f} s")

    loops, seconds = cost.count("ordinary tool loop"), cost.count("s after the target was ready")
    yield Row(
        f"Its first verdict: {loops:,} cases", f"{seconds} s after LiteLLM is ready", "within 60 s", seconds <= 60
    )

    ours, theirs = cost.count("ms of own CPU") / 1e3, cost.count("ms of other CPU") / 1e3
    measured = f"{ours:.0f} s beside LiteLLM's {theirs:.0f} s: {ours / theirs:.2f} of it"
    yield Row("Our CPU time in it, with diagnosis", measured, "at most 0.20", ours <= theirs / 5)


def replay(_scratch: Path) -> Iterator[Row]:
    costs = sorted((pytest("--target=vllm") for _ in range(_RUNS)), key=lambda cost: cost.wall)
    cost = costs[_RUNS // 2]
    yield _within(f"`pytest --target=vllm`, replayed: {_size(cost)}", cost, 5)


def at_once(scratch: Path) -> Iterator[Row]:
    command = [sys.executable, str(Path(__file__).with_name("slow_gateway.py"))]
    target = scratch / "slow.yaml"
    target.write_text(json.dumps({"start": {"command": command, "ready": "/health"}, "protocols": _PROTOCOLS}))
    timed = partial(pytest, f"--target={target}", "-m", _SLOW_SELECTION)
    serial = timed("--target-concurrency=1")
    for option, least in (("--target-concurrency=16", 10), ("-n4", 3)):
        cost = timed(option)
        yield Row(
            f"`{option}` at 200 ms a turn: {_size(serial)}",
            f"{serial.wall / cost.wall:.1f} times as fast ({serial.wall:.1f} s, {cost.wall:.1f} s)",
            f"at least {least} times",
            serial.wall >= least * cost.wall,
        )


def check(_scratch: Path) -> Iterator[Row]:
    folder = ROOT.parent / "shared" / "recordings"
    if not folder.is_dir():
        raise Skipped("there is no ../shared/recordings")
    sizes = [path.stat().st_size for path in folder.rglob("*") if path.is_file()]
    cost = run("turnproof", "check", folder, statuses=(0, 1))
    yield _within(f"`turnproof check`: {len(sizes):,} files, {sum(sizes) / 1e6:.1f} MB", cost, 5)


def idle(scratch: Path) -> Iterator[Row]:
    (scratch / "test_nothing.py").write_text("def test_nothing():\n    pass\n")
    pairs = apart(partial(_idle_pairs, scratch))
    added, off = median(on - off for on, off in pairs), median(off for _, off in pairs)
    measured = f"{added * 1e3:+.0f} ms of CPU, on {off * 1e3:.0f} ms"
    yield Row("The plugin in a run that does not use it", measured, "under 20 ms", added < 0.02)


def _idle_pairs(scratch: Path) -> list[tuple[float, ...]]:
    """Both runs of a pair share one core at one time, since its speed varies by far more than the plugin costs."""
    if hasattr(os, "sched_setaffinity"):
        os.sched_setaffinity(0, [min(os.sched_getaffinity(0))])
    both = [(), ("-p", "no:turnproof.plugin")]
    with ThreadPoolExecutor(2) as pool:
        return [tuple(pool.map(lambda options: pytest(*options, cwd=scratch).cpu, both)) for _ in range(_IDLE_PAIRS)]
