import asyncio
import threading
import time
from typing import Annotated, Literal

import pytest

import turnproof
from support import command, read_report
from turnproof import ToolCall, ToolLoop, TurnproofError, protocols
from turnproof.loop.functions import Toolbox


@pytest.fixture(scope="module")
def loop():
    with ToolLoop("reference") as made:
        yield made


def add(a: int, b: int = 1) -> int:
    """Add two numbers."""
    return a + b


async def divide(a: float, b: float) -> dict:
    await asyncio.sleep(0)
    return {"quotient": a / b}


def call(name, **arguments):
    return {"call": name, "arguments": arguments}


def test_the_public_surface():
    assert turnproof.__all__ == ["Finding", "LoopResult", "LoopTurn", "ToolCall", "ToolLoop", "TurnproofError", "Usage"]
    assert [getattr(turnproof, name).__name__ for name in turnproof.__all__] == turnproof.__all__


@pytest.mark.parametrize("protocol", protocols.NAMES)
def test_functions_answer_calls_and_errors_go_back_as_results(loop, protocol):
    script = [[call("add", a=2, b=3), call("divide", a=1, b=0)], [call("divide", a=1, b=4)], [{"say": "Done."}]]
    result = loop.run("Do the sums.", [add, divide], script=script, protocol=protocol)
    assert (result.outcome, result.findings, result.ended_by, result.text) == ("passed", (), "model", "Done.")
    assert [turn.calls for turn in result.turns] == [
        (
            ToolCall("add", {"a": 2, "b": 3}, "5"),
            ToolCall("divide", {"a": 1, "b": 0}, "ZeroDivisionError: division by zero", error=True),
        ),
        (ToolCall("divide", {"a": 1, "b": 4}, '{"quotient": 0.25}'),),
        (),
    ]
    assert result.usage.total == sum(turn.usage.total for turn in result.turns) > 0


def test_the_bounds_end_a_loop_after_the_turn_that_reaches_them(loop):
    script = [[call("add", a=number)] for number in range(5)]
    by_turns = loop.run("Count.", [add], script=script, max_turns=2, chained=True)
    assert (by_turns.ended_by, len(by_turns.turns), by_turns.turns[-1].calls[0].output) == ("max_turns", 2, None)
    by_tokens = loop.run("Count.", [add], script=script, max_tokens=by_turns.turns[0].usage.total + 1)
    assert (by_tokens.ended_by, len(by_tokens.turns)) == ("max_tokens", 2)


@pytest.mark.parametrize(("concurrency", "at_once"), [(None, 4), (2, 2), (1, 1)])
def test_calls_run_together_under_the_cap_and_keep_their_order(loop, concurrency, at_once):
    together, running, most = threading.Barrier(at_once, timeout=10), set(), []

    def work(number: int) -> int:
        running.add(number)
        together.wait()
        most.append(len(running))
        time.sleep(0.01 * (4 - number))  # the first to start is the last to end
        running.discard(number)
        return number

    script = [[call("work", number=number) for number in range(4)], [{"say": "Done."}]]
    result = loop.run("Work.", [work], script=script, concurrency=concurrency)
    assert [made.output for made in result.turns[0].calls] == ["0", "1", "2", "3"]
    assert max(most) == at_once


def test_callbacks_see_each_chunk_between_a_turns_start_and_end(loop):
    log = []
    loop.run(
        "Add.",
        [add],
        script=[[call("add", a=1)], [{"say": "Two."}]],
        on_turn_start=lambda number: log.append((number, "start")),
        on_chunk=lambda number, event: log.append((number, event["type"])),
        on_turn_end=lambda turn: log.append((turn.number, "end")),
    )
    assert log[:2] == [(1, "start"), (1, "response.created")]
    assert log[-2:] == [(2, "response.completed"), (2, "end")]
    assert log.index((1, "end")) + 1 == log.index((2, "start"))


def test_a_schema_comes_from_the_signature():
    def book(guest: Annotated[str, "Full name."], size: Literal["single", "double"], extras: list[int] | None = None):
        """Book a room."""

    tool = Toolbox([book], None).tools["book"]
    assert (tool.description, tool.parameters["required"]) == ("Book a room.", ["guest", "size"])
    assert tool.parameters["properties"] == {
        "guest": {"type": "string", "description": "Full name."},
        "size": {"enum": ["single", "double"]},
        "extras": {"anyOf": [{"type": "array", "items": {"type": "integer"}}, {"type": "null"}]},
    }


@pytest.mark.parametrize(
    ("tools", "options", "message"),
    [
        ([add], {}, "needs a `script`"),
        ([add], {"script": [[call("ad")]]}, "In the loop's script, there is no tool `ad`. Did you mean `add`"),
        ([add], {"script": [[{"say": "Hi"}]], "protocol": "chat", "chained": True}, "cannot be chained"),
        ([lambda: 1], {}, "Invalid tool name"),
        ([add], {"concurrency": 0}, "at least 1"),
    ],
)
def test_misuse_is_explained(loop, tools, options, message):
    with pytest.raises(TurnproofError, match=message):
        loop.run("Go.", tools, **options)


def test_the_fixture_records_replays_and_reports(tmp_path):
    (tmp_path / "test_mine.py").write_text(
        "def add(a: int, b: int): return a + b\n"
        "def test_sum(tool_loop):\n"
        "    script = [[{'call': 'add', 'arguments': {'a': 2, 'b': 3}}], [{'say': 'Five.'}]]\n"
        "    assert tool_loop.run('Add.', [add], script=script).turns[0].calls[0].output == '5'\n"
    )
    assert "1 skipped" in command("pytest", cwd=tmp_path).stdout
    for mode in ("record", "replay"):
        options = ["--target=reference", f"--cassette-mode={mode}", "--conformance-report=out"]
        done = command("pytest", "test_mine.py", *options, cwd=tmp_path)
        assert done.returncode == 0, done.stdout
    (case,) = read_report(tmp_path / "out")["cases"]
    assert (case["id"], case["turns"], case["replayed"]) == ("test_mine/test_sum[responses-stream-resent]", 2, True)
