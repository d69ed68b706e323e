"""A scenario's tool servers, and the passes of the model in a turn whose tools the server runs."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from turnproof.conversation import Call, Item, Tool
from turnproof.documents import Node
from turnproof.errors import suggest
from turnproof.protocols.tool_servers import ToolServer
from turnproof.scenario.items import read_entries, text_of
from turnproof.scenario.model import Pass, ToolRun, Turn
from turnproof.scenario.tools import SharedFiles, read_tools


def read_servers(root: Node, shared: SharedFiles) -> tuple[ToolServer, ...]:
    named = root["servers"].items() if "servers" in root else []
    return tuple(_read_server(label, node, shared) for label, node in named)


def _read_server(label: str, node: Node, shared: SharedFiles) -> ToolServer:
    tools = read_tools(node["tools"], shared)
    names = [tool.name for tool in tools]
    for tool in tools:
        if tool.kind != "function" or tool.raw_protocol:
            raise node["tools"].error(f"a tool server has only functions, and `{tool.name}` is none.")
    for name in node.each("allowed"):
        if name.value not in names:
            raise name.error(f"`{label}` has no tool `{name.value}`. {suggest(name.value, names)}")
    return ToolServer(
        label=label,
        tools=tools,
        allowed=tuple(node.get("allowed")) if "allowed" in node else None,
        approval=node.get("approval", False),
        down=node.get("down", False),
        key_in_header=node.get("key_in_header", False),
        style=node.get("style"),
    )


def read_approvals(node: Node, parent: Turn | None) -> tuple[ToolRun, ...]:
    runs = parent.runs if parent else ()
    waiting = [run for run in runs if run.due == "awaits-approval"]
    if "approve" in node and not waiting:
        raise node["approve"].error("no call of the turn before waits for approval.")
    if waiting and "approve" not in node:
        raise node.error(f"the call to `{waiting[0].call.name}` waits for approval. Add `approve: true` or `false`.")
    return tuple(replace(run, due="now" if node.get("approve") else "denied") for run in waiting)


def read_passes(
    node: Node, number: int, tools: Sequence[Tool], servers: Sequence[ToolServer], copy: int | None
) -> tuple[Pass, ...]:
    """One for each of `rounds`, and then that of `model`."""
    replies = [*node.each("rounds"), node["model"]]
    passes = []
    served_calls: list[tuple[str, str]] = []
    for place, reply in enumerate(replies):
        stem = f"{number}.{place}" if servers else str(number)
        model_pass = _read_pass(reply, stem, tools, servers, copy)
        is_last = place == len(replies) - 1
        if not is_last and not _server_goes_on(model_pass):
            raise reply.error("a round ends in calls that the server runs at once. Put any other under `model`.")
        if is_last and _server_goes_on(model_pass):
            raise reply.error("the server asks the model again after these calls. Move them to `rounds`.")
        served_calls += [(run.call.name, run.call.arguments) for run in model_pass.runs]
        if len(set(served_calls)) < len(served_calls):
            raise reply.error(
                "two calls of this turn are alike, so the tool cannot tell them apart. Change an argument."
            )
        passes.append(model_pass)
    return tuple(passes)


def _server_goes_on(model_pass: Pass) -> bool:
    """Whether the server can answer all calls of the pass without the client, and so asks the model again."""
    awaits_approval = any(run.due == "awaits-approval" for run in model_pass.runs)
    calls_the_client = any(isinstance(item, Call) for item in model_pass.items)
    return bool(model_pass.runs) and not awaits_approval and not calls_the_client


def _read_pass(node: Node, stem: str, tools: Sequence[Tool], servers: Sequence[ToolServer], copy: int | None) -> Pass:
    callable_tools = list(tools)
    server_of: dict[str, ToolServer] = {}
    for server in servers:
        for tool in server.tools:
            callable_tools.append(tool)
            server_of[tool.name] = server
    items: list[Item] = []
    runs = []
    for entry, item in read_entries(node, stem, callable_tools, copy):
        if isinstance(item, Call) and item.name in server_of:
            runs.append(_read_run(entry, item, server_of[item.name], copy))
        else:
            _refuse_keys_of_a_run(entry)
            items.append(item)
    return Pass(tuple(items), tuple(runs))


def _refuse_keys_of_a_run(entry: Node) -> None:
    for key in ("returns", "error", "fault", "forbidden"):
        if key in entry:
            raise entry[key].error(f"`{key}` is for a tool under `servers`. The client answers this one in `results`.")


def _read_run(entry: Node, call: Call, server: ToolServer, copy: int | None) -> ToolRun:
    is_allowed = any(tool.name == call.name for tool in server.allowed_tools)
    if entry.get("forbidden") or not is_allowed:
        return ToolRun(call, server.label, "This call was not to be run.", due="forbidden")
    if "returns" not in entry:
        raise entry.error(f"the server runs `{call.name}`. Say what that gives, with `returns`.")
    return ToolRun(
        call,
        server.label,
        output=text_of(entry["returns"], copy),
        error=entry.get("error", False),
        fault=entry.get("fault"),
        due="awaits-approval" if server.approval else "now",
    )
