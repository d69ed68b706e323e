"""Checks of the tools that the server runs on MCP servers."""

from __future__ import annotations

from collections.abc import Iterator

from turnproof.jsonio import parse_or_none
from turnproof.scenario.model import ToolRun
from turnproof.standalone.choosing.history import history_of
from turnproof.standalone.expressions import Apply, Unless
from turnproof.standalone.fragments import fields, tool_server, wire
from turnproof.standalone.fragments.items import too_few
from turnproof.standalone.fragments.upstream import require_upstream
from turnproof.standalone.scene import Chooser, Scene, ScriptCheck, quoted
from turnproof.transcript.script import tool_credential


def _runs(scene: Scene) -> Iterator[ToolRun]:
    """The calls that the finding may be about."""
    for turn in (scene.turn, *scene.turn.ancestors()):
        for run in turn.plan.runs:
            if scene.mentions(run.call.name):
                yield run


def _unless_handed_on(scene: Scene, test: Apply | Unless) -> Unless:
    return Unless(Apply(tool_server.is_handed_on, scene.turn_variable), test)


def _run_count(scene: Scene) -> Iterator[ScriptCheck]:
    if scene.finding.subject == "offered":
        yield from _offered(scene)
        return
    for run in _runs(scene):
        times = sum(other.call == run.call and other.due == "now" for other in scene.turn.plan.runs)
        arguments = parse_or_none(run.call.arguments)
        turn = scene.successful_turn
        test = Apply(tool_server.wrong_tool_runs, turn, name=run.call.name, arguments=arguments, times=times)
        how_often = {0: "is not run", 1: "is run once"}.get(times, f"is run {times} times")
        yield ScriptCheck(f"In the last turn, {quoted(run.call.name)} {how_often} with {quoted(arguments)}.", test)


def _offered(scene: Scene) -> Iterator[ScriptCheck]:
    for server in scene.turn.plan.servers:
        for tool in server.tools:
            if not scene.mentions(tool.name):
                continue
            times, verb = (1, "is offered") if tool in server.allowed_tools else (0, "is not offered")
            expected = f"The upstream {verb} {quoted(tool.name)} of the MCP server."
            for _, sent in scene.views():
                test = Apply(fields.wrongly_offered, sent, name=tool.name, times=times)
                yield ScriptCheck(expected, _unless_handed_on(scene, scene.unless_refused(test, "mcp")))


def _in_history(scene: Scene) -> Iterator[ScriptCheck]:
    if not scene.finding.subject.startswith("served"):
        return
    for view, sent in reversed(list(scene.views())):
        so_far: list[ToolRun] = []
        for earlier_pass in scene.turn.plan.passes[: view.pass_number]:
            so_far += earlier_pass.runs
        for run in _runs(scene):
            if run in scene.turn.plan.runs and run not in so_far:
                continue  # the model had not made that call yet
            expected = f"The upstream gets the result of {quoted(run.call.name)}, {quoted(run.output)}."
            yield ScriptCheck(expected, Apply(fields.lacks_text, sent, any_of=[run.output]))
            if scene.finding.rule == "history.item-lost" and not view.same_protocol:
                test = Apply(too_few, history_of(scene, view.request), "call", f"{run.call.name} ", 1)
                yield ScriptCheck(f"The upstream gets its call to {quoted(run.call.name)} back.", test)


def _call_not_shown(scene: Scene) -> Iterator[ScriptCheck]:
    for run in _runs(scene):
        types = ["mcp_approval_request"] if run.due == "awaits-approval" else ["mcp_call", "mcp_tool_use"]
        patterns = [{"type": name, "name": run.call.name} for name in types]
        test = Apply(fields.lacks_object, scene.events, any_of=patterns)
        yield ScriptCheck(f"The reply has an item for the call to {quoted(run.call.name)}.", test)


def _failure_hidden(scene: Scene) -> Iterator[ScriptCheck]:
    if scene.finding.subject == "down":
        test = Apply(wire.hides_failure, Apply(wire.require_key, scene.turn_variable))
        yield ScriptCheck("The client is told that the MCP server is down.", _unless_handed_on(scene, test))
    else:
        yield ScriptCheck("The client is told that the tool failed.", Apply(wire.hides_failure, scene.successful_turn))


def _credential(scene: Scene) -> Iterator[ScriptCheck]:
    rule, subject = scene.finding.rule, scene.finding.subject
    credential = tool_credential(scene.marker)
    turn = Apply(require_upstream, scene.turn_variable)
    if rule == "tool.credential-echoed":
        test = Apply(fields.has_text, scene.events, credential)
        yield ScriptCheck("The reply does not hold the MCP server's credential.", test)
    elif rule == "tool.credential-lost" and not subject:
        test = Apply(tool_server.lacks_credential, turn, credential)
        yield ScriptCheck("Each request to the MCP server has its credential.", test)
    elif subject == "model":
        for _, sent in scene.views():
            expected = "The upstream does not get the MCP server's credential."
            yield ScriptCheck(expected, Apply(fields.has_text, sent, credential))
    elif subject == "client's key":
        for header in scene.turn.protocol.client_side.key_headers("").keys() | {"authorization"}:
            test = Apply(tool_server.leaks_client_key, turn, header)
            yield ScriptCheck("The MCP server does not get the client's own key.", test)


CHOOSERS: dict[str, Chooser] = {
    **dict.fromkeys(("tool.arguments-altered", "tool.not-allowed", "tool.not-run", "tool.ran-again"), _run_count),
    **dict.fromkeys(("tool.credential-echoed", "tool.credential-leaked", "tool.credential-lost"), _credential),
    **dict.fromkeys(("history.item-altered", "history.item-lost"), _in_history),
    "request.tool-lost": _offered,
    "tool.call-not-shown": _call_not_shown,
    "tool.failure-hidden": _failure_hidden,
}
