"""Whether the client is told what the server did with the tools that it runs itself."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from turnproof.conversation import kind_of, words_of
from turnproof.jsonio import quote
from turnproof.judge.checks.base import check
from turnproof.judge.checks.offers import offered_line
from turnproof.judge.checks.reply_details import progress_events
from turnproof.judge.checks.served_calls import (
    executed_runs,
    has_output_of,
    matches,
    requested_runs,
    run_beside_calls,
    was_handed_on,
)
from turnproof.judge.context import TurnContext
from turnproof.protocols.base import Breach
from turnproof.protocols.tool_servers import ServedCall
from turnproof.scenario.model import ToolRun
from turnproof.transcript.offers import hands_on
from turnproof.transcript.turns import ObservedTurn

_KINDS_OF_SERVED_CALLS = ("mcp_call", "mcp_tool_use", "mcp_tool_result")


@check(
    "tool.call-not-shown",
    "tool.failure-hidden",
    "stream.event-lost",
    "reply.reordered",
    needs=["model-requests"],
    when=["answered"],
)
def served_calls_at_client(context: TurnContext) -> Iterator[Breach]:
    turn, request = context.turn, context.last_model_request
    forms = turn.protocol.extensions.tool_servers
    if not (turn.plan.servers and forms and request):
        return
    handed_on = was_handed_on(turn)
    if handed_on and request.protocol is turn.protocol and not turn.plan.open_ended:
        return  # the calls pass through unchanged, so `replies.py` compares them like any other item

    in_reply = forms.read_calls(turn.reply.items)
    requested = turn.plan.runs if handed_on else requested_runs(turn)
    awaiting_approval = [run for run in requested if run.due == "awaits-approval"]
    for run in (*executed_runs(turn), *awaiting_approval):
        yield from _check_run_in_reply(run, in_reply, turn)
    yield from _check_answer_comes_last(turn)
    yield from _check_outage_is_reported(context)
    if any(call.output is not None for call in in_reply):
        yield from _check_completion_event(turn)


def _check_run_in_reply(run: ToolRun, in_reply: Sequence[ServedCall], turn: ObservedTurn) -> Iterator[Breach]:
    name = run.call.name
    evidence = run_beside_calls(run, "the client got", in_reply)
    awaits_approval = run.due == "awaits-approval"
    matching = []
    for call in in_reply:
        is_approval_request = call.output is None
        if matches(call, run) and is_approval_request == awaits_approval:
            matching.append(call)
    if not matching:
        missing = "request for approval" if awaits_approval else "item"
        yield Breach("tool.call-not-shown", f"The reply has no {missing} for the call to `{name}`.", evidence, missing)
        return

    shown = matching[0]
    has_failed = run.error or run.fault == "reset"
    if awaits_approval and not shown.id:
        yield Breach("tool.call-not-shown", f"The request to approve the call to `{name}` has no id.", evidence, "id")
    elif len(matching) > 1:
        message = f"The reply shows the call to `{name}` more than once."
        yield Breach("tool.call-not-shown", message, evidence, "misplaced", change="twice")
    elif shown.server != run.server:
        message = f"The reply shows the call to `{name}` under the server {quote(shown.server)}."
        yield Breach("tool.call-not-shown", message, evidence, "misplaced", change="mislabelled")
    elif run.due == "now" and has_failed and not shown.error:
        message = f"`{name}` failed, and the reply shows its call as a success."
        yield Breach("tool.failure-hidden", message, evidence, run.fault or "error")
    elif run.due == "now" and not run.error and not has_output_of(shown, run, turn):
        message = f"The reply shows the call to `{name}` without its result."
        yield Breach("tool.call-not-shown", message, evidence, "result")


def _check_answer_comes_last(turn: ObservedTurn) -> Iterator[Breach]:
    *earlier_passes, last_pass = turn.plan.passes
    ends_with_answer = last_pass.items and not last_pass.runs and not turn.ended_early
    if not (earlier_passes and ends_with_answer):
        return
    kinds = [kind_of(item) for item in turn.reply.items]
    if "assistant" in kinds and kinds[-1] in _KINDS_OF_SERVED_CALLS:
        message = "The reply shows a call to the tool server after the answer that rests on it."
        yield Breach("reply.reordered", message, (f"items  {', '.join(kinds)}",), "served call")


def _check_outage_is_reported(context: TurnContext) -> Iterator[Breach]:
    down = [server.label for server in context.turn.plan.servers if server.down]
    if not down:
        return
    if any(item.raw and item.raw.get("error") for item in context.turn.reply.items):
        return
    if any(hands_on(view.shown) for view in context.views):
        return  # only the model's vendor could have noticed
    message = f"The MCP server `{down[0]}` could not be reached, and the client was told that all went well."
    evidence = (offered_line(context.views[0]),) if context.views else ()
    yield Breach("tool.failure-hidden", message, evidence, "down")


def _check_completion_event(turn: ObservedTurn) -> Iterator[Breach]:
    has_progress_events = bool(turn.protocol.kinds.names("events"))
    if not (has_progress_events and turn.request.stream):
        return
    names = list(progress_events(turn.protocol, turn.exchange))
    if not any(name.endswith(("call.completed", "call.failed")) for name in names):
        message = "No event says that a call to the MCP server has completed or failed."
        evidence = (f"events  {', '.join(names) or 'none of its own'}",)
        yield Breach("stream.event-lost", message, evidence, "served call")


@check("tool.loop-cut", needs=["model-requests"], when=["answered"])
def end_of_rounds(context: TurnContext) -> Iterator[Breach]:
    """A server may end its tool loop at a limit of its own, but has to tell the client so."""
    turn = context.turn
    if not turn.ended_early or turn.plan.open_ended:
        return
    is_told_of_limit = turn.reply.stop in ("limit", "other") and context.met_limit_on_rounds
    if is_told_of_limit or _got_final_answer(context):
        return
    outcome = "was told that it is complete" if turn.reply.stop in ("end", "calls") else "got no answer"
    message = f"The server stopped after pass {len(context.model_requests)} of the model, and the client {outcome}."
    yield Breach("tool.loop-cut", message, subject="limit" if context.met_limit_on_rounds else "early")


def _got_final_answer(context: TurnContext) -> bool:
    """A server at its limit may ask once more without tools. That cuts nothing if the model had no call left."""
    passes = context.turn.plan.passes
    if len(context.model_requests) < len(passes):
        return False
    answer = "".join(map(words_of, passes[-1].items))
    return bool(answer) and answer in context.turn.reply.text
