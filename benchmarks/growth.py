"""Ten times the usual size: whether time and memory grow faster than the traffic does."""

from __future__ import annotations

import json
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from benchmarks.measuring import Failed, Row, apart, least_cpu, peak_bytes, pytest
from benchmarks.streams import stream_of

_MOST = 1.1  # ten times the traffic may cost eleven times the CPU


@dataclass(frozen=True, slots=True)
class Use:
    traffic: int
    cpu: float
    memory: float


def growth(scratch: Path) -> Iterator[Row]:
    base, small, large = (_cases(scratch / str(files), files) for files in (1, 51, 501))
    # Less the cost of starting, which would hide any growth.
    usual, tenfold = (Use(u.traffic - base.traffic, u.cpu - base.cpu, u.memory - base.memory) for u in (small, large))
    yield _row("cases, 200 to 2,000", usual, tenfold)
    yield _memory_row(scratch, small, large)
    yield from apart(partial(_rows, scratch))


def _rows(scratch: Path) -> list[Row]:
    return [
        _row("resent turns, 20 to 200", *(_chain(scratch, turns, 20, chained=False) for turns in (20, 200))),
        _row("chained turns, 20 to 200", *(_chain(scratch, turns, 20) for turns in (20, 200))),
        _row("events in a stream, 5,000 to 50,000", *map(_events, (5_000, 50_000))),
        _row("bytes in a replayed cassette", *(_chain(scratch, 10, size, replay=True) for size in (300, 3000))),
    ]


def _row(name: str, usual: Use, tenfold: Use) -> Row:
    traffic, cpu, memory = tenfold.traffic / usual.traffic, tenfold.cpu / usual.cpu, tenfold.memory / usual.memory
    measured = f"{traffic:.1f} times the traffic: CPU {cpu:.1f} times, memory {memory:.1f} times"
    return Row(f"Growth: {name}", measured, f"CPU at most {_MOST * traffic:.1f} times", cpu <= _MOST * traffic)


def _memory_row(scratch: Path, small: Use, large: Use) -> Row:
    """pytest itself keeps an item and three reports for each test, so empty tests are measured too."""
    peaks = []
    for number in (200, 2000):
        test = f"import pytest\n@pytest.mark.parametrize('n', range({number}))\ndef test(n): pass\n"
        (scratch / "test_empty.py").write_text(test)
        peaks.append(pytest("test_empty.py", cwd=scratch).megabytes)
    ours, empty = ((after - before) / 1800 * 1e3 for before, after in ((small.memory, large.memory), peaks))
    measured = f"{ours:.1f} kB with its share of a scenario, and {empty:.1f} kB for an empty test"
    return Row("Memory for each case that passed", measured, "no more than an empty test", ours <= empty)


def _scenario(turns: int, size: int) -> str:
    steps = [{"user": f"Question {n}.", "model": [{"say": f"Answer {n}".ljust(size, ".")}]} for n in range(turns)]
    return json.dumps({"turns": steps})


def _use(traffic: int, work: Callable[[], object]) -> Use:
    return Use(traffic, least_cpu(work, 5), peak_bytes(work))


def _cases(folder: Path, files: int) -> Use:
    folder.mkdir()
    for number in range(files):
        (folder / f"{number}.yaml").write_text(_scenario(2, 20))
    cost = pytest("--target=reference", "--target-protocol=responses", ".", cwd=folder)
    return Use(cost.count("turn"), cost.cpu, cost.megabytes)


def _events(deltas: int) -> Use:
    chunks, _, read = stream_of("responses", deltas)
    return _use(sum(map(len, chunks)), read)


def _chain(scratch: Path, turns: int, size: int, *, chained: bool = True, replay: bool = False) -> Use:
    from turnproof.run.session import RunOptions, Session
    from turnproof.scenario.cases import expand
    from turnproof.scenario.loading import parse_scenario
    from turnproof.target.loading import resolve_target

    scenario = parse_scenario(_scenario(turns, size), Path("chain.yaml"), "chain")
    (case,) = [case for case in expand(scenario, ["responses"]) if case.stream and case.chained == chained]
    target, folder = resolve_target("reference"), scratch / f"cassettes-{size}"
    if replay:
        with Session(target, RunOptions("record", folder)) as session:
            session.run(case)
    with Session(target, RunOptions("replay" if replay else "off", folder)) as session:
        ran = session.run(case)
        if ran.result.outcome != "passed":
            raise Failed(f"The chain did not pass: {ran.result}")
        exchanges = [played.attempt.exchange for played in ran.observed.turns.values()]
        return _use(sum(len(each.request_body) + len(each.body) for each in exchanges), partial(session.run, case))
