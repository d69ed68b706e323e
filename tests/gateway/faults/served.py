"""Faults in the tools that the gateway runs."""

from gateway.core import ApiError, Event, Usage, dumps
from gateway.switch import OUTPUT, Switches

FAULTS = Switches()
at = FAULTS.at


def _has_run(items):
    return any(item.raw and item.raw.get("type") == "mcp_call" for item in items)


@at("history")
def previous_id_after_mcp_500(items, turn):
    if _has_run(turn.earlier):
        raise ApiError(500, "Internal Server Error")


@at("tool_calls")
def tool_never_called(calls, turn):
    return []


@at("tool_calls")
def tool_called_twice(calls, turn):
    return calls * 2


@at("tool_calls")
def tool_arguments_as_strings(calls, turn):
    return [{**call, "arguments": {name: str(value) for name, value in call["arguments"].items()}} for call in calls]


@at("ask")
def allowed_tools_ignored(ask, turn):
    for server in ask.servers:
        server.allowed = None


@at("ask")
def approval_ignored(ask, turn):
    for server in ask.servers:
        server.approval = False


@at("approved")
def denial_ignored(requests, turn):
    asked = [item for item in turn.earlier if item.raw and item.raw["type"] == "mcp_approval_request"]
    return [] if _has_run(turn.earlier) else asked


@at("may_run")
def call_limit_ignored(may_run, turn):
    return True


@at("ask")
def mcp_tool_dropped(ask, turn):
    ask.servers = []


@at("pass")
def tool_result_emptied(items, turn):
    for item in (item for item in items if item.kind == "result"):
        item.text = "done"


@at("pass")
def text_of_a_pass_forgotten(items, turn):
    return [item for item in items if item.kind != "assistant"]


@at("history")
def served_calls_not_rehydrated(items, turn):
    return [item for item in items if item.kind not in ("call", "result")]


@at("event")
def served_calls_not_shown(event, turn):
    return [] if event.kind == "open" and event.value.kind == "other" else None


@at("run")
def tool_error_as_success(done, turn):
    done.error = False


@at("tools_unlisted")
def dead_server_passed_over(error, turn):
    return False


@at("most_passes")
def loop_ends_in_silence(most, turn):
    return 10


@at("last_event", of=loop_ends_in_silence)
def _as_if_complete(event, turn):
    return Event("end", "stop")


@at("usage_so_far")
def usage_of_last_pass(total, turn):
    before = turn.notes.get("usage", Usage())
    turn.notes["usage"] = Usage(total.input - before.input, total.output - before.output)
    return turn.notes["usage"]


@at("tool_headers")
def credential_only_for_listing(headers, turn):
    if "runs" in turn.notes:
        headers.pop("authorization", None)


@at("upstream_headers")
def credential_sent_to_model(headers, turn):
    for server in turn.ask.servers if turn.ask else ():
        headers.update(server.headers)


@at("tool_headers")
def clients_key_sent_to_tool(headers, turn):
    headers["x-api-key"] = turn.request.headers["authorization"]


@at(*OUTPUT)
def credential_echoed(value, turn):
    document = getattr(value, "data", value)
    if "tools" in (response := document.get("response", document)):
        response["tools"] = turn.body.get("tools", [])


@at("tool_headers")
def mcp_session_forgotten(headers, turn):
    headers.pop("mcp-session-id", None)


@at("tool_headers")
def mcp_accepts_only_json(headers, turn):
    headers["accept"] = "application/json"


@at("tool_calls")
def mcp_arguments_as_text(calls, turn):
    return [{**call, "arguments": dumps(call["arguments"])} for call in calls]


@at("tool_page")
def mcp_first_page_only(page, turn):
    page.pop("nextCursor", None)


@at("tool_result")
def mcp_first_block_only(result, turn):
    del result["content"][1:]


@at("tool_result")
def mcp_structured_content_dropped(result, turn):
    result.pop("structuredContent", None)
