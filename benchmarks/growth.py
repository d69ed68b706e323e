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

    def less(self, other: Use) -> Use:
        return Use(self.traffic - other.traffic, self.cpu - other.cpu, self.memory - other.memory)


def growth(scratch: Path) -> Iterator[Row]:
    for outcome, answer in (("pass", "Answer 1"), ("fail", "Another answer")):
        base, small, large = (_cases(scratch / f"{outcome}-{files}", files, answer) for files in (1, 101, 1001))
        # Less the cost of starting, which would hide any growth.
        yield _row(f"cases that {outcome}, 400 to 4,000", small.less(base), large.less(base))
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


def _turns(number: int, size: int) -> list[dict[str, object]]:
    return [{"user": f"Question {n}.", "model": [{"say": f"Answer {n}".ljust(size, ".")}]} for n in range(number)]


def _use(traffic: int, work: Callable[[], object]) -> Use:
    return Use(traffic, least_cpu(work, 5), peak_bytes(work))


def _cases(folder: Path, files: int, expected_answer: str) -> Use:
    """A whole run with its diagnosis and its report. Each file has four cases."""
    turns = _turns(2, 20)
    turns[1]["expect"] = {"text": {"contains": expected_answer}}
    (folder / "scenarios").mkdir(parents=True)
    for number in range(files):
        (folder / "scenarios" / f"{number}.yaml").write_text(json.dumps({"turns": turns}))
    options = ["--target=reference", "--target-protocol=responses", "--conformance-report=out"]
    tries = 3 if files < 1000 else 1  # the noise in a short run would be multiplied by ten
    costs = [pytest(*options, "scenarios", cwd=folder, findings=True) for _ in range(tries)]
    cost = min(costs, key=lambda each: each.cpu)
    return Use(cost.count("turn"), cost.cpu, cost.megabytes)


def _events(deltas: int) -> Use:
    chunks, _, read = stream_of("responses", deltas)
    return _use(sum(map(len, chunks)), read)


def _chain(scratch: Path, turns: int, size: int, *, chained: bool = True, replay: bool = False) -> Use:
    from turnproof.run.session import RunOptions, Session
    from turnproof.scenario.cases import expand
    from turnproof.scenario.loading import parse_scenario
    from turnproof.target.loading import resolve_target

    scenario = parse_scenario(json.dumps({"turns": _turns(turns, size)}), Path("chain.yaml"), "chain")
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
