"""Cuts in the tools that the server runs on an MCP server."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from typing import Any

from turnproof.diagnosis.cuts.base import SHORTENING, Cut
from turnproof.diagnosis.sketch import Sketch
from turnproof.protocols.tool_servers import ToolServer
from turnproof.scenario.model import Pass, Run, Turn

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
    output = turn.passes[-1].items if turn.passes and turn.output is not None else turn.output
    return replace(turn, servers=(), passes=(), approvals=(), output=output)


def _of_server(sketch: Sketch, server: ToolServer, *, is_only: bool) -> Iterator[Cut]:
    def cut(member: str, **changes: Any) -> Cut:
        return Cut(f"mcp setting: {member}", 1, partial(_with_server, sketch, server, replace(server, **changes)))

    if not is_only:
        yield Cut("mcp setting: two servers", 1, partial(_with_server, sketch, server, None))
    if server.approval:
        yield cut("approval", approval=False)
    if server.allowed is not None:
        yield cut("allowed tools", allowed=None)
    if server.down:
        yield cut("down", down=False)
    if server.key_in_header:
        yield cut("key in a header", key_in_header=False)
    called = {run.call.name for turn in sketch.turns for run in turn.runs} | set(server.allowed or ())
    needed = tuple(tool for tool in server.tools if tool.name in called) or server.tools[:1]
    if len(needed) < len(server.tools) and server.allowed is None:
        yield Cut(SHORTENING, 1, partial(_with_server, sketch, server, replace(server, tools=needed)))


def _with_server(sketch: Sketch, old: ToolServer, new: ToolServer | None) -> Sketch:
    def run_now(run: Run) -> Run | None:
        if run.server != old.label:
            return run
        if new and run.due == "awaits-approval" and not new.approval:
            return replace(run, due="now")
        return run if new else None

    def edit(turn: Turn) -> Turn:
        servers = (new if server.label == old.label else server for server in turn.servers)
        return _with_runs(replace(turn, servers=tuple(filter(None, servers))), run_now)

    return sketch.with_turns(edit)


def _of_turn(sketch: Sketch, turn: Turn) -> Iterator[Cut]:
    def cut(condition: str, old: Run, new: Run | None) -> Cut:
        def made() -> Sketch:
            return sketch.with_turn(_with_runs(turn, lambda run: new if run is old else run))

        return Cut(condition, turn.number, made)

    own = turn.passes[1:] if turn.approvals else turn.passes
    rounds = [each for each in own if each.runs]
    for place, each in enumerate(rounds):
        for run in each.runs:
            yield cut("mcp call", run, None)
            if len(each.runs) > 1:
                yield cut("mcp event: parallel calls", run, None)
            if place:
                yield cut("mcp event: many rounds" if place >= _MANY_ROUNDS else "mcp event: two rounds", run, None)
            if run.due == "forbidden":
                yield cut("mcp event: forbidden call", run, None)
            if run.error:
                yield cut("mcp event: tool error", run, replace(run, error=False))
            if run.fault:
                yield cut(f"mcp event: {run.fault}", run, replace(run, fault=None))
    if turn.approvals:
        yield Cut("mcp event: answer to approval", turn.number, partial(sketch.without_steps, {turn.number}))


def _with_runs(turn: Turn, edit: Callable[[Run], Run | None]) -> Turn:
    """A round that has no call left is no round."""
    if turn.output is None:
        return turn
    approvals = turn.passes[:1] if turn.approvals else ()
    *rounds, last = (
        Pass(each.items, tuple(filter(None, map(edit, each.runs)))) for each in turn.passes[len(approvals) :]
    )
    passes = (*approvals, *(each for each in rounds if each.runs), last)
    return replace(turn, passes=passes, output=tuple(item for each in passes for item in each.items))
