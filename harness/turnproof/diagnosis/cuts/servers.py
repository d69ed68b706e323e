"""Cuts in the tools that the server runs on an MCP server."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from turnproof.conversation import Item
from turnproof.diagnosis.cuts.base import SHORTENING, Cut
from turnproof.diagnosis.sketch import Sketch
from turnproof.protocols.tool_servers import ToolServer
from turnproof.scenario.model import Pass, ToolRun, Turn

_MANY_ROUNDS = 5


def cuts(sketch: Sketch) -> Iterator[Cut]:
    turns = sketch.turns
    servers = turns[0].servers if turns else ()
    if servers:
        yield Cut("mcp", 1, partial(sketch.with_turns, _without_servers))
    for server in servers:
        yield from _of_server(sketch, server, is_only=len(servers) == 1)
    for turn in turns:
        yield from _of_turn(sketch, turn)


def _without_servers(turn: Turn) -> Turn:
    """Of the model's replies in the turn, only the last is kept."""
    output = turn.output
    if turn.passes and output is not None:
        output = turn.passes[-1].items
    return replace(turn, servers=(), passes=(), approvals=(), output=output)


def _of_server(sketch: Sketch, server: ToolServer, *, is_only: bool) -> Iterator[Cut]:
    def cut(setting: str, simpler: ToolServer | None) -> Cut:
        return Cut(f"mcp setting: {setting}", 1, partial(_with_server, sketch, server, simpler))

    if not is_only:
        yield cut("two servers", None)
    if server.approval:
        yield cut("approval", replace(server, approval=False))
    if server.allowed is not None:
        yield cut("allowed tools", replace(server, allowed=None))
    if server.down:
        yield cut("down", replace(server, down=False))
    if server.key_in_header:
        yield cut("key in a header", replace(server, key_in_header=False))
    if server.style:
        yield cut(server.style, replace(server, style=None))
    if server.allowed is None:
        shorter = _with_only_called_tools(server, sketch)
        if len(shorter.tools) < len(server.tools):
            yield Cut(SHORTENING, 1, partial(_with_server, sketch, server, shorter))


def _with_only_called_tools(server: ToolServer, sketch: Sketch) -> ToolServer:
    """It keeps its first tool if none is called."""
    called: set[str] = set()
    for turn in sketch.turns:
        called.update(run.call.name for run in turn.runs)
    tools = tuple(tool for tool in server.tools if tool.name in called)
    return replace(server, tools=tools or server.tools[:1])


def _with_server(sketch: Sketch, old: ToolServer, new: ToolServer | None) -> Sketch:
    """With `new` in the place of `old`, or without `old` and the calls to it."""

    def edit_run(run: ToolRun) -> ToolRun | None:
        if run.server != old.label:
            return run
        if new is None:
            return None
        if run.due == "awaits-approval" and not new.approval:
            return replace(run, due="now")
        return run

    def edit_turn(turn: Turn) -> Turn:
        servers = []
        for server in turn.servers:
            if server.label != old.label:
                servers.append(server)
            elif new is not None:
                servers.append(new)
        return _with_runs(replace(turn, servers=tuple(servers)), edit_run)

    return sketch.with_turns(edit_turn)


def _of_turn(sketch: Sketch, turn: Turn) -> Iterator[Cut]:
    _, own_passes = _split_passes(turn)
    rounds = [each.runs for each in own_passes if each.runs]
    for earlier_rounds, runs in enumerate(rounds):
        for run in runs:
            for condition, simpler in _simpler_runs(run, earlier_rounds, is_parallel=len(runs) > 1):
                yield Cut(condition, turn.number, partial(_with_run, sketch, turn, run, simpler))
    if turn.approvals:
        yield Cut("mcp event: answer to approval", turn.number, partial(sketch.without_steps, {turn.number}))


def _split_passes(turn: Turn) -> tuple[tuple[Pass, ...], tuple[Pass, ...]]:
    """The pass with the calls that an earlier turn asked approval for, if there is one, and the turn's own passes."""
    if turn.approvals:
        return turn.passes[:1], turn.passes[1:]
    return (), turn.passes


def _simpler_runs(run: ToolRun, earlier_rounds: int, *, is_parallel: bool) -> Iterator[tuple[str, ToolRun | None]]:
    """Each condition, with the run that is left without it. None means that the whole run goes."""
    yield "mcp call", None
    if is_parallel:
        yield "mcp event: parallel calls", None
    if earlier_rounds >= _MANY_ROUNDS:
        yield "mcp event: many rounds", None
    elif earlier_rounds:
        yield "mcp event: two rounds", None
    if run.due == "forbidden":
        yield "mcp event: forbidden call", None
    if run.error:
        yield "mcp event: tool error", replace(run, error=False)
    if run.fault:
        yield f"mcp event: {run.fault}", replace(run, fault=None)


def _with_run(sketch: Sketch, turn: Turn, old: ToolRun, new: ToolRun | None) -> Sketch:
    return sketch.with_turn(_with_runs(turn, lambda run: new if run is old else run))


def _with_runs(turn: Turn, edit: Callable[[ToolRun], ToolRun | None]) -> Turn:
    """With each run edited, and without those for which `edit` gives None."""
    if turn.output is None:
        return turn
    approved, own_passes = _split_passes(turn)
    *rounds, last = [_edited_pass(each, edit) for each in own_passes]
    # A round without a run would end the turn, so it goes.
    passes = (*approved, *(each for each in rounds if each.runs), last)
    output: list[Item] = []
    for each in passes:
        output += each.items
    return replace(turn, passes=passes, output=tuple(output))


def _edited_pass(original: Pass, edit: Callable[[ToolRun], ToolRun | None]) -> Pass:
    edited = map(edit, original.runs)
    return Pass(original.items, tuple(run for run in edited if run is not None))
