"""The figures of whole processes, as a user starts them."""

from __future__ import annotations

import json
import os
import subprocess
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
_RUNS = 5
_FIRST_RELEASE = "bdba822"


def _within(name: str, cost: Cost, seconds: float) -> Row:
    return Row(name, f"{cost.wall:.1f} s ({cost.cpu:.1f} s of CPU)", f"under {seconds:g} s", cost.wall < seconds)


def _size(cost: Cost) -> str:
    return f"{cost.count('case'):,} cases, {cost.count('turn'):,} turns"


def suite(_scratch: Path) -> Iterator[Row]:
    # A shared machine's speed drifts, so each run is set against the floors on both of its sides.
    floors, costs = [apart(floor)], []
    for _ in range(_RUNS):
        costs.append(pytest("--target=reference"))
        floors.append(apart(floor))
    beside = [tuple(map(fmean, zip(*pair, strict=True))) for pair in pairwise(floors)]
    runs = sorted(zip(costs, beside, strict=True), key=lambda run: run[0].wall / run[1][0])
    cost, (floor_wall, floor_cpu) = runs[_RUNS // 2]
    wall, cpu = cost.wall / cost.count("turn"), cost.cpu / cost.count("turn")
    yield Row("Floor: bare httpx, a 20-event stream", f"{floor_wall * 1e3:.2f} ms ({floor_cpu * 1e3:.2f} ms of CPU)")
    yield Row(f"Suite on `reference`: {_size(cost)}", f"{cost.wall:.1f} s ({cost.cpu:.1f} s of CPU)")
    for clock, own, least in (("wall", wall, floor_wall), ("CPU", cpu, floor_cpu)):
        measured = f"{own * 1e3:.2f} ms, {own / least:.2f} times the floor"
        yield Row(f"A turn of it, {clock} time", measured, "at most 1.5 times", own <= 1.5 * least)
    yield Row("Its peak memory", f"{cost.megabytes:.0f} MB", "under 200 MB", cost.megabytes < 200)


def _require(server: str) -> None:
    servers = Path(os.environ.get("TURNPROOF_SERVERS") or Path.home() / ".cache" / "turnproof" / "servers")
    if not (servers / server / "installed").is_file():
        raise Skipped(f"{server} is not installed in TURNPROOF_SERVERS; run `make server-{server}`")


def gateway(_scratch: Path) -> Iterator[Row]:
    _require("agentic-api")
    cost = pytest("--target=agentic-api", "--cassette-mode=off", findings=True)
    yield _within(f"Suite on real agentic-api: {_size(cost)}", cost, 30)


def litellm(_scratch: Path) -> Iterator[Row]:
    _require("litellm")
    cost = pytest("--target=litellm", "--tb=no", "-rE", "-p", "benchmarks.own_cpu", findings=True)
    ours, theirs = (cost.count(f"ms of {whose} CPU") / 1e3 for whose in ("own", "other"))
    measured = f"{ours:.0f} s of CPU beside LiteLLM's {theirs:.0f} s: {ours / theirs:.2f} of it"
    yield Row(f"Suite on real LiteLLM: {_size(cost)}", measured, "under 0.20", ours < theirs / 5)


def replay(scratch: Path) -> Iterator[Row]:
    """Today's code and the first release's take turns, each on its own cassettes."""
    archive = scratch / "release.tar"
    if subprocess.run(["git", "archive", "-o", archive, _FIRST_RELEASE], cwd=ROOT, check=False).returncode:
        raise Skipped(f"the history of this checkout does not have {_FIRST_RELEASE}")
    subprocess.run(["tar", "-xf", archive, "-C", scratch], check=True)

    def once(root: Path) -> Cost:
        return pytest("--target=vllm", cwd=root, findings=True, source=root / "harness")

    once(scratch)  # it compiles the old code
    pairs = [(once(ROOT), once(scratch)) for _ in range(_RUNS)]
    now, then = sorted(pairs, key=lambda pair: pair[0].wall / pair[1].wall)[_RUNS // 2]
    yield _within(f"`pytest --target=vllm`, replayed: {_size(now)}", now, 5)
    for noun, budget in (("case", "at most 0.50"), ("turn", "")):
        ours, theirs = (cost.wall / cost.count(noun) for cost in (now, then))
        measured = f"{ours * 1e3:.1f} ms beside {theirs * 1e3:.1f} ms: {ours / theirs:.2f} of it"
        yield Row(f"A {noun} of it, beside {_FIRST_RELEASE}", measured, budget, ours <= theirs / 2 if budget else None)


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
