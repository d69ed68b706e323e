"""What the checks of served tools share. A served tool is one that the server runs itself, on an MCP server.

A `ToolRun` is a call as the scenario scripts it, with what the tool returns. A `ServedCall` is a call as it was seen on
the wire: at the tool, in a request to the model, or in the reply to the client.
"""

from __future__ import annotations

from collections.abc import Sequence

from turnproof.jsonio import as_object, as_text, clip, letters, objects, parse_or_none, quote, write
from turnproof.judge.notices import has_debris
from turnproof.protocols.tool_servers import ServedCall, Style
from turnproof.scenario.model import ToolRun
from turnproof.transcript.model import Hop
from turnproof.transcript.offers import hands_on, is_same_call
from turnproof.transcript.turns import ObservedTurn


def calls_received_by_tools(turn: ObservedTurn) -> list[ServedCall]:
    calls = []
    for hop in turn.attempt.tool_requests:
        if is_refused(hop):
            continue
        server = hop.exchange.path.rstrip("/").rpartition("/")[2]
        for message in [hop.body] if hop.body else objects(parse_or_none(hop.exchange.request_body)):  # or a batch
            if message.get("method") == "tools/call":
                params = as_object(message.get("params"))
                calls.append(ServedCall(server, as_text(params.get("name")), write(params.get("arguments") or {})))
    return calls


def is_refused(hop: Hop) -> bool:
    """Whether the tool server refused a request for its form."""
    return hop.exchange.status >= 400


def style_of(run: ToolRun, turn: ObservedTurn) -> Style | None:
    return next((server.style for server in turn.plan.servers if server.label == run.server), None)


def matches(call: ServedCall, run: ToolRun) -> bool:
    return is_same_call(run.call, call.name, call.arguments)


def is_among(run: ToolRun, calls: Sequence[ServedCall]) -> bool:
    return any(matches(call, run) for call in calls)


def was_handed_on(turn: ObservedTurn) -> bool:
    """Whether the server left it to the model's vendor to call the MCP servers."""
    for request in turn.attempt.model_requests:
        if request.shown and request.protocol.extensions.tool_servers and hands_on(request.shown):
            return True
    return False


def requested_runs(turn: ObservedTurn) -> list[ToolRun]:
    """The calls that the model did make in this turn, and those that the client approved or denied in it."""
    passes_played = {request.pass_number for request in turn.attempt.model_requests} - {None}
    if passes_played and turn.plan.approvals:
        passes_played.add(0)  # it holds the calls that the approvals are for
    runs: list[ToolRun] = []
    for number, scripted_pass in enumerate(turn.plan.passes):
        if number in passes_played:
            runs += scripted_pass.runs
    return runs


def executed_runs(turn: ObservedTurn) -> list[ToolRun]:
    """The calls that were run, by the server or by the vendor that it handed them on to."""
    due = [run for run in turn.plan.runs if run.due == "now"]
    if was_handed_on(turn):
        return due
    received = calls_received_by_tools(turn)
    return [run for run in due if is_among(run, received)]


def has_output_of(call: ServedCall, run: ToolRun, turn: ObservedTurn) -> bool:
    """Whether a call is shown with the text that its tool returned, in any wrapping."""
    if call.output is None:
        return False
    style = style_of(run, turn)
    if run.fault == "reset" or style == "structured":
        return True  # the tool returned no text, and the server may say so in its own words
    blocks = run.output.splitlines() if style == "parts" else [run.output]
    returned = f"{run.output} ;base64," if style == "image" else run.output
    return all(letters(text) in letters(call.output) for text in blocks) and not has_debris(call.output, returned)


def call_line(call: ServedCall) -> str:
    line = f"{call.name} {clip(call.arguments, 100)}"
    if call.output is not None:
        line += f" gave {quote(call.output, 100)}"
    return line


def run_beside_calls(run: ToolRun, label: str, calls: Sequence[ServedCall]) -> tuple[str, ...]:
    """Evidence: the call that the model made, and the first few that another party saw."""
    lines = [f"the model called  {run.call.name} {clip(run.call.arguments, 100)}"]
    for call in calls[:6]:
        lines.append(f"{label}  {call_line(call)}")
    if not calls:
        lines.append(f"{label}  no call")
    return tuple(lines)
