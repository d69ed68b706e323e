"""A scenario's tool servers, and the passes of the model in a turn whose tools the server runs."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from turnproof.conversation import Call, Item, Tool
from turnproof.documents import Node
from turnproof.errors import suggest
from turnproof.protocols.tool_servers import ToolServer
from turnproof.scenario.items import read_entries, text_of
from turnproof.scenario.model import Pass, Run, Turn
from turnproof.scenario.tools import SharedFiles, read_tools

_OF_A_RUN = ("returns", "error", "fault", "forbidden")


def read_servers(root: Node, shared: SharedFiles) -> tuple[ToolServer, ...]:
    named = root["servers"].items() if "servers" in root else []
    return tuple(_read_server(label, node, shared) for label, node in named)


def _read_server(label: str, node: Node, shared: SharedFiles) -> ToolServer:
    tools = read_tools(node["tools"], shared)
    names = [tool.name for tool in tools]
    if odd := next((tool.name for tool in tools if tool.kind != "function" or tool.spelt_in), None):
        raise node["tools"].error(f"a tool server has only functions, and `{odd}` is none.")
    for name in (name for name in node.each("allowed") if name.value not in names):
        raise name.error(f"`{label}` has no tool `{name.value}`. {suggest(name.value, names)}")
    return ToolServer(
        label=label,
        tools=tools,
        allowed=tuple(node.get("allowed")) if "allowed" in node else None,
        approval=node.get("approval", False),
        down=node.get("down", False),
        key_in_header=node.get("key_in_header", False),
    )


def read_approvals(node: Node, parent: Turn | None) -> tuple[Run, ...]:
    waiting = [run for run in (parent.runs if parent else ()) if run.due == "awaits-approval"]
    if "approve" in node and not waiting:
        raise node["approve"].error("no call of the turn before waits for approval.")
    if waiting and "approve" not in node:
        raise node.error(f"the call to `{waiting[0].call.name}` waits for approval. Add `approve: true` or `false`.")
    return tuple(replace(run, due="now" if node.get("approve") else "denied") for run in waiting)


def read_passes(
    node: Node, number: int, tools: Sequence[Tool], servers: Sequence[ToolServer], copy: int | None
) -> tuple[Pass, ...]:
    """One for each of `rounds`, and then that of `model`."""
    passes = []
    for count, reply in enumerate([*node.each("rounds"), node["model"]]):
        read = _read_pass(reply, f"{number}.{count}" if servers else str(number), tools, servers, copy)
        is_last = reply is node["model"]
        waits = any(run.due == "awaits-approval" for run in read.runs)
        if not is_last and (not read.runs or waits or any(isinstance(item, Call) for item in read.items)):
            raise reply.error("a round ends in calls that the server runs at once. Put any other under `model`.")
        if is_last and read.runs and not (waits or any(isinstance(item, Call) for item in read.items)):
            raise reply.error("the server asks the model again after these calls. Move them to `rounds`.")
        passes.append(read)
        made = [(run.call.name, run.call.arguments) for each in passes for run in each.runs]
        if len(set(made)) < len(made):
            raise reply.error(
                "two calls of this turn are alike, so the tool cannot tell them apart. Change an argument."
            )
    return tuple(passes)


def _read_pass(node: Node, stem: str, tools: Sequence[Tool], servers: Sequence[ToolServer], copy: int | None) -> Pass:
    homes = {tool.name: server for server in servers for tool in server.tools}
    served = [tool for server in servers for tool in server.tools]
    items: list[Item] = []
    runs = []
    for entry, item in read_entries(node, stem, [*tools, *served], copy):
        if isinstance(item, Call) and item.name in homes:
            runs.append(_read_run(entry, item, homes[item.name], copy))
            continue
        if key := next((key for key in _OF_A_RUN if key in entry), None):
            raise entry[key].error(f"`{key}` is for a tool under `servers`. The client answers this one in `results`.")
        items.append(item)
    return Pass(tuple(items), tuple(runs))


def _read_run(entry: Node, call: Call, server: ToolServer, copy: int | None) -> Run:
    is_allowed = any(tool.name == call.name for tool in server.allowed_tools)
    if entry.get("forbidden") or not is_allowed:
        return Run(call, server.label, "This call was not to be run.", due="forbidden")
    if "returns" not in entry:
        raise entry.error(f"the server runs `{call.name}`. Say what that gives, with `returns`.")
    output, error, fault = text_of(entry["returns"], copy), entry.get("error", False), entry.get("fault")
    return Run(call, server.label, output, error, fault, "awaits-approval" if server.approval else "now")
