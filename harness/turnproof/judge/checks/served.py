"""Tools that the server runs itself: whether the model is offered them, and whether its calls reach them.

`served_history.py` checks what the model is then shown of these calls, and `served_replies.py` what the client is.
"""

from __future__ import annotations

from collections.abc import Iterator

from turnproof.jsonio import as_text, clip, parse_or_none
from turnproof.judge.checks.base import VALID_COURSES, check
from turnproof.judge.checks.offers import offered_line
from turnproof.judge.checks.served_calls import (
    call_line,
    calls_received_by_tools,
    is_refused,
    matches,
    requested_runs,
    run_beside_calls,
)
from turnproof.judge.checks.tool_definitions import definition_breaches
from turnproof.judge.context import TurnContext
from turnproof.judge.views import ModelView
from turnproof.protocols.base import Breach
from turnproof.protocols.common import read_failure
from turnproof.protocols.excerpts import clip_around, clip_both, in_one_layout
from turnproof.protocols.tool_servers import ServedCall, ToolServer
from turnproof.scenario.model import ToolRun
from turnproof.transcript.offers import counterpart, hands_on
from turnproof.transcript.script import unmarked
from turnproof.transcript.turns import ObservedTurn

# Why a call was not to be run, by `ToolRun.due`.
_WHY_NOT_DUE = {
    "awaits-approval": "before it was approved",
    "denied": "although it was denied",
    "forbidden": "although the request forbids it",
}


@check(
    "request.tool-lost",
    "request.tool-altered",
    "request.detail-dropped",
    "tool.not-allowed",
    needs=["model-requests"],
    when=VALID_COURSES,
)
def served_tools_at_model(context: TurnContext) -> Iterator[Breach]:
    for view in context.views:
        for server in context.turn.plan.servers:
            if hands_on(view.shown):
                yield from _check_restrictions_handed_on(server, view)
            elif not server.down:
                yield from _check_offered_tools(context, server, view)


def _check_offered_tools(context: TurnContext, server: ToolServer, view: ModelView) -> Iterator[Breach]:
    for tool in server.tools:
        offered = counterpart(tool, view.shown.offered, home=server.label)
        is_allowed = tool in server.allowed_tools
        if offered and is_allowed:
            yield from definition_breaches(tool, offered, view)
        elif offered:
            message = f"The model was offered `{tool.name}`, which is not among the allowed tools."
            yield Breach("tool.not-allowed", message, (offered_line(view),), "offered")
        elif is_allowed and not _may_withhold_tools(context, view):
            message = f"The model was not offered `{tool.name}` of the MCP server `{server.label}`."
            yield Breach("request.tool-lost", message, (offered_line(view),), "mcp")


def _may_withhold_tools(context: TurnContext, view: ModelView) -> bool:
    """A server may end its tool loop by asking the model once more without tools."""
    plan = context.turn.plan
    if plan.open_ended and view.pass_number > 0:
        return True
    return bool(plan.runs) and view is context.views[-1] and context.met_limit_on_rounds


def _check_restrictions_handed_on(server: ToolServer, view: ModelView) -> Iterator[Breach]:
    """A server that leaves the calls to the model's vendor has to pass the client's restrictions on."""
    if view.same_protocol:
        return  # `details.details_at_model` compares the whole declaration
    body = view.request.exchange.request_body.decode(errors="replace")
    if any(name not in body for name in server.allowed or ()):
        missing = "allowed tools"
    elif server.approval and "approval" not in body:
        missing = "need for approval"
    else:
        return
    message = f"The MCP server `{server.label}` was handed on without its {missing}."
    excerpt = clip_around(body, body.find(f'"{server.label}"'), 400)
    yield Breach("tool.not-allowed", message, (excerpt,), "handed on")


@check(
    "tool.not-run",
    "tool.ran-again",
    "tool.not-allowed",
    "tool.arguments-altered",
    "tool.request-invalid",
    needs=["model-requests"],
    when=VALID_COURSES,
)
def calls_at_tool(context: TurnContext) -> Iterator[Breach]:
    """Each call that is due has to reach its tool exactly once, and no other call may."""
    yield from _refused_requests(context.turn)
    requested = requested_runs(context.turn)
    received = calls_received_by_tools(context.turn)
    unmatched = []
    for call in received:
        if not any(_is_execution_of(call, run) for run in requested):
            unmatched.append(call)

    for run in requested:
        name = run.call.name
        times_run = sum(_is_execution_of(call, run) for call in received)
        evidence = run_beside_calls(run, "the tool got", received)
        if times_run == 0:
            to_same_tool = [call for call in unmatched if call.server == run.server and call.name == name]
            if to_same_tool:
                unmatched.remove(to_same_tool[0])
                yield _arguments_altered(run, to_same_tool[0])
            elif run.due == "now" and context.course == "answered" and not context.met_limit_on_rounds:
                yield Breach("tool.not-run", f"The model called `{name}`, and the tool never got the call.", evidence)
        elif run.due != "now":
            message = f"The call to `{name}` was run {_WHY_NOT_DUE[run.due]}."
            yield Breach("tool.not-allowed", message, evidence, run.due)
        elif times_run > 1:
            message = f"One call to `{name}` was run {times_run} times."
            yield Breach("tool.ran-again", message, evidence, run.fault or "")

    for call in unmatched:
        yield _unrequested_call(call, context.turn)


def _refused_requests(turn: ObservedTurn) -> Iterator[Breach]:
    """A client may try a revision or a session, and go on in another way when it is refused."""
    hops = turn.attempt.tool_requests
    for place, hop in enumerate(hops):
        if not is_refused(hop):
            continue
        method, path = as_text(hop.body.get("method")), hop.exchange.path
        accepted = [each for each in hops[place:] if each.exchange.path == path and not is_refused(each)]
        is_mended = any(each.body.get("method") == method or not method.startswith("tools/") for each in accepted)
        reason = read_failure(parse_or_none(hop.exchange.body)).message
        is_too_new = "protocol version" in reason and not any(each.body.get("method") == "initialize" for each in hops)
        if not (is_mended or is_too_new):
            message = f"The MCP server refused a request with HTTP {hop.exchange.status}: {reason}"
            body = clip(unmarked(hop.exchange.request_body.decode(errors="replace")), 300)
            yield Breach("tool.request-invalid", message, (f"headers  {', '.join(hop.exchange.request_headers)}", body))
            return


def _is_execution_of(call: ServedCall, run: ToolRun) -> bool:
    return call.server == run.server and matches(call, run)


def _arguments_altered(run: ToolRun, received: ServedCall) -> Breach:
    name = run.call.name
    gave, got = clip_both(*in_one_layout(run.call.arguments, received.arguments), 100)
    evidence = (f"the model called  {name} {gave}", f"the tool got  {name} {got}")
    return Breach("tool.arguments-altered", f"`{name}` got other arguments than the model gave.", evidence)


def _unrequested_call(call: ServedCall, turn: ObservedTurn) -> Breach:
    evidence = (call_line(call),)
    for earlier in turn.ancestors():
        if any(matches(call, run) for run in earlier.plan.runs):
            message = f"A call to `{call.name}` of an earlier turn was run again."
            return Breach("tool.ran-again", message, evidence, "history")
    return Breach("tool.not-allowed", f"`{call.name}` got a call that the model did not make.", evidence, "unasked")
