"""The blocks of a turn that refer to no other turn: `request`, `expect`, `upstream` and `loop`."""

from __future__ import annotations

from collections.abc import Sequence

from turnproof.conversation import Call, Item, Message, Options, Tool, ToolChoice
from turnproof.documents import Node
from turnproof.errors import suggest
from turnproof.jsonio import Json
from turnproof.scenario.items import read_output, text_of
from turnproof.scenario.model import Expect, Loop, Upstream


def read_options(root: Node, turn: Node) -> Options:
    fields = {**root.get("request", {}), **turn.get("request", {})}
    stop = tuple(fields["stop"]) if "stop" in fields else None
    return Options(**{**fields, "tool_choice": _read_choice(fields.get("tool_choice")), "stop": stop})


def _read_choice(choice: Json) -> ToolChoice | None:
    if not isinstance(choice, dict):
        return ToolChoice(choice) if choice else None
    if "allow" in choice:
        return ToolChoice(choice.get("mode", "auto"), tuple(choice["allow"]))
    return ToolChoice("named", (choice["name"],))


def read_expect(turn: Node, copy: int | None) -> Expect:
    if "expect" not in turn:
        return Expect()
    node = turn["expect"]
    if "ended_by" in node and "loop" not in turn:
        raise node["ended_by"].error("`ended_by` is about a loop, and this turn has no `loop`.")
    calls = text = contains = None
    if "calls" in node:
        calls = tuple((call["name"], call.get("arguments")) for call in node.get("calls"))
    if isinstance(node.get("text"), dict):
        contains = node["text"]["contains"].text()
    elif "text" in node:
        text = text_of(node["text"], copy)
    return Expect(
        rejected=node.get("rejected", False),
        status=node.get("status"),
        items=tuple(node.get("items")) if "items" in node else None,
        calls=calls,
        text=text,
        contains=contains,
        exact=node.get("exact", False),
        ended_by=node.get("ended_by"),
    )


def read_upstream(turn: Node, output: Sequence[Item] | None) -> Upstream:
    if "upstream" not in turn:
        return Upstream()
    node = turn["upstream"]
    if sum(key in node for key in ("status", "fault", "slow")) != 1:
        raise node.error("`upstream` takes one of `status`, `fault` and `slow`.")
    model_gives = {
        "arguments": any(isinstance(item, Call) for item in output or ()),
        "text": any(isinstance(item, Message) for item in output or ()),
    }
    where = node.get("in", "arguments" if model_gives["arguments"] else "text")
    if "status" not in node and not model_gives[where]:
        raise node.error(f"the model gives no {where} for this to happen in. Add it under `model`.")
    return Upstream(status=node.get("status"), fault=node.get("fault"), where=where, slow=node.get("slow"))


def read_loop(node: Node, number: int, tools: Sequence[Tool]) -> Loop:
    tool_names = [tool.name for tool in tools]
    answers = {}
    for name, answer in node["answers"].items():
        if name not in tool_names:
            raise answer.error(f"there is no tool `{name}`. {suggest(name, tool_names)}")
        answers[name] = answer.children.get("output", answer).text(), answer.get("error", False)
    replies = node.each("then")
    then = tuple(read_output(reply, number + later, tools, None) for later, reply in enumerate(replies, 1))
    return Loop(answers, then, node.get("max_turns", 10), node.get("max_tokens"))
