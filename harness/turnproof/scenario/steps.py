"""From the `turns` of a file to steps: numbering them, and resolving what they refer to."""

from __future__ import annotations

from dataclasses import replace
from typing import Literal, TypeVar, get_args

from turnproof.conversation import Call, Item, Message, Result, Role, Usage, offered
from turnproof.documents import Node
from turnproof.errors import suggest
from turnproof.jsonio import Object
from turnproof.protocols.base import Action
from turnproof.scenario.flaws import find_flaw
from turnproof.scenario.items import text_of
from turnproof.scenario.model import UNKNOWN_CALL, Flaw, Pass, Reconnect, Restart, Step, StorageStep, Turn
from turnproof.scenario.sent_as import read_sent_as
from turnproof.scenario.servers import read_approvals, read_passes, read_servers
from turnproof.scenario.settings import read_expect, read_loop, read_options, read_upstream
from turnproof.scenario.spelt import protocol_of, spelt_input
from turnproof.scenario.tools import SharedFiles, read_tools

T = TypeVar("T")

MAX_STEPS = 5000
_ACTIONS: tuple[Action | Literal["remove"], ...] = (*get_args(Action), "remove")
_COMPANIONS = {
    "list": {"page_size"},
    "repeat": {"turns", "after"},
    "concurrently": {"turns", "after"},
    "together": {"after"},
}
_BLOCKS = ("repeat", "concurrently", "together")


class StepReader:
    def __init__(self, root: Node, shared: SharedFiles) -> None:
        self._root = root
        self._shared = shared
        self._tools = read_tools(root["tools"], shared) if "tools" in root else ()
        self._servers = read_servers(root, shared)
        self._count = 0
        self._turns: dict[int, Turn] = {}
        self._names: dict[str, tuple[int, Node]] = {}  # each `id`, with its turn and its place in the file
        self._labels: dict[str, tuple[str, Node]] = {}  # each `as`, with its call
        self._calls: dict[str, Call] = {}
        self._deleted: set[int] = set()
        self._above: int | None = None
        self._socket = root.get("transports") == ["websocket"]
        self._on_socket: int | None = None  # the turn that can be continued there, stored or not
        self._evicted: set[int | None] = set()

    def read(self) -> tuple[tuple[Step, ...], ...]:
        return tuple(batch for node in self._root["turns"] for batch in self._batches(node))

    def _batches(self, node: Node) -> list[tuple[Step, ...]]:
        kind = _kind(node)
        if kind not in _BLOCKS:
            return [(self._step(node, kind, None),)]
        if kind == "together":
            return self._together(node)
        start = self._above = self._parent(node)[0]
        lanes = []
        for copy in range(1, node.get(kind) + 1):
            self._above = start if kind == "concurrently" else self._above
            lanes.append([self._step(inner, self._inner_kind(inner, kind), copy) for inner in node["turns"]])
        if kind == "repeat":
            return [(step,) for lane in lanes for step in lane]
        self._above = start
        return list(zip(*lanes, strict=True))

    def _together(self, node: Node) -> list[tuple[Step, ...]]:
        """The first steps of all its branches are one batch, their second steps the next, and so on."""
        start = self._parent(node)[0]
        batches: dict[int, list[Step]] = {}
        for branch in node["together"]:
            self._above = start
            for place, inner in enumerate(branch["turns"]):
                batches.setdefault(place, []).append(self._step(inner, self._inner_kind(inner, "together"), None))
        self._above = start
        return [tuple(batch) for batch in batches.values()]

    def _inner_kind(self, node: Node, block: str) -> str:
        kind = _kind(node)
        if kind in _BLOCKS or (kind in ("restart", "reconnect") and block != "repeat"):
            raise node.error(f"`{kind}` cannot stand inside `{block}`. Move it out of the block.")
        return kind

    def _step(self, node: Node, kind: str, copy: int | None) -> Step:
        self._count += 1
        if self._count > MAX_STEPS:
            raise node.error(f"the scenario has more than {MAX_STEPS:,} turns. Split it.")
        if kind == "restart":
            return Restart(self._count, node.line)
        if kind == "reconnect":
            self._on_socket = None
            return Reconnect(self._count, node.line)
        action = next((action for action in _ACTIONS if action == kind), None)
        return self._storage_step(node, action) if action else self._turn(node, copy)

    def _storage_step(self, node: Node, action: Action | Literal["remove"]) -> StorageStep:
        storage_step = StorageStep(self._count, node.line, action, self._named(node[action]), node.get("page_size"))
        if storage_step.of is None:
            return replace(storage_step, gone="unknown")
        if storage_step.of in self._deleted:
            return replace(storage_step, gone="deleted")
        if action == "remove" and not isinstance((*self._turns[storage_step.of].inputs, None)[-2:][0], Message):
            raise node.error("`remove` deletes a turn's last message, and that turn sends none.")
        if action == "delete":
            self._deleted.add(storage_step.of)
        return (
            replace(storage_step, gone="unstored")
            if self._turns[storage_step.of].options.store is False
            else storage_step
        )

    def _named(self, node: Node) -> int | None:
        if isinstance(node.value, dict):
            return None
        if node.text() not in self._names:
            advice = suggest(node.text(), self._names) if self._names else "Give that turn an `id`."
            raise node.error(f"no earlier turn has the id `{node.text()}`. {advice}")
        turn = self._turns[self._names[node.text()][0]]
        if turn.dead_end or turn.loop:
            raise node.error(f"the turn `{node.text()}` leaves no reply to use. Name the turn before it.")
        return turn.number

    def _parent(self, node: Node) -> tuple[int | None, Flaw | None]:
        if isinstance(node.get("after"), dict):
            return None, "unknown-parent"
        parent = (
            self._above if "after" not in node else None if node.get("after") is None else self._named(node["after"])
        )
        if parent is None:
            return None, None
        if self._turns[parent].loop:
            raise node.error("a loop cannot be continued. Add `after` with an earlier turn, or `after: null`.")
        unstored = self._turns[parent].options.store is False and not (self._socket and parent == self._on_socket)
        if unstored and parent in self._evicted:
            return parent, "evicted-parent"
        return parent, "deleted-parent" if parent in self._deleted else "unstored-parent" if unstored else None

    def _turn(self, node: Node, copy: int | None) -> Turn:
        number, (parent, parent_flaw) = self._count, self._parent(node)
        tools = read_tools(node["tools"], self._shared) if "tools" in node else self._tools
        told = node if "instructions" in node else self._root
        earlier, inputs = self._path(parent), self._inputs(node, parent, copy)
        callable_tools = offered(tools, [*earlier, *inputs])
        passes = read_passes(node, number, callable_tools, self._servers, copy) if "model" in node else ()
        output = tuple(item for each in passes for item in each.items) if passes else None
        approvals = read_approvals(node, self._turns.get(parent or 0))
        turn = Turn(
            number=number,
            line=node.line,
            parent=parent,
            inputs=inputs,
            output=output,
            instructions=None if told.get("instructions") is None else told["instructions"].text(),
            tools=tools,
            options=read_options(self._root, node),
            raw=self._raw(node),
            usage=Usage(**node.get("usage")) if "usage" in node else None,
            upstream=read_upstream(node, output),
            expect=read_expect(node, copy),
            loop=read_loop(node["loop"], number, callable_tools) if "loop" in node else None,
            generate=node.get("generate", True),
            racing="racing" in node,
            compact="compact" in node,
            raw_reply=node.get("raw_reply", {}),
            servers=self._servers,
            passes=(*([Pass(runs=approvals)] if approvals else []), *passes) if self._servers else (),
            approvals=approvals,
            once_refused=node.get("once_refused", ""),
        )
        if (not turn.generate and (output or turn.loop)) or (turn.compact and (turn.calls or turn.loop)):
            raise node.error("a turn with `generate: false` has no `model`, and one with `compact` only a `say`.")
        turn = replace(turn, flaw=find_flaw(node, turn, earlier, self._calls, parent_flaw))
        turn = replace(turn, sent_as=read_sent_as(self._root, node, turn, self._turns))
        self._remember(node, turn)
        return turn

    def _raw(self, node: Node) -> dict[str, Object]:
        """A turn's own fields win. `null` has to stay, since it removes a field of the request."""
        shared, own = self._root.get("raw", {}), node.get("raw", {})
        return {name: {**shared.get(name, {}), **own.get(name, {})} for name in {**shared, **own}}

    def _remember(self, node: Node, turn: Turn) -> None:
        self._turns[turn.number] = turn
        self._above = self._above if turn.dead_end else turn.number
        if self._socket and turn.dead_end and turn.parent == self._on_socket:
            self._evicted.add(turn.parent)
        self._on_socket = None if turn.dead_end else turn.number
        self._count += turn.loop.max_turns - 1 if turn.loop else 0
        if "id" in node:
            _define(self._names, node["id"], turn.number)
        self._calls |= {call.call_id: call for call in turn.calls}
        stem = f"{turn.number}.{len(node.each('rounds'))}" if turn.servers else turn.number
        for place, entry in enumerate(node.each("model")):
            if "as" in entry and f"{stem}.{place}" in self._calls:
                _define(self._labels, entry["as"], f"{stem}.{place}")

    def _path(self, number: int | None) -> list[Item]:
        items: list[Item] = []
        while number is not None:
            turn = self._turns[number]
            items[:0] = [*turn.inputs, *(turn.output or ())]
            number = turn.parent
        return items

    def _inputs(self, node: Node, parent: int | None, copy: int | None) -> tuple[Item, ...]:
        items: list[Item] = list(self._results(node["results"], parent, copy)) if "results" in node else []
        roles: tuple[Role, ...] = ("system", "developer")
        items += [Message(role, text_of(node[role], copy)) for role in roles if role in node]
        if "user" in node:
            texts = list(node["user"]) if isinstance(node.get("user"), list) else [node["user"]]
            images = tuple(node.get("images", ()))
            items += [Message("user", text_of(text, copy), images if text is texts[-1] else ()) for text in texts]
        items += (item for entry in node.each("items") for item in self._listed(entry, copy))
        if not items and not (("compact" in node or "approve" in node) and parent):
            raise node.error("this turn sends nothing. Add `user` or `results`.")
        return tuple(items)

    def _listed(self, entry: Node, copy: int | None) -> tuple[Item, ...]:
        if protocol := protocol_of(entry):
            return spelt_input(entry, protocol, {label: named[0] for label, named in self._labels.items()}, copy)
        role: Role = next(role for role in get_args(Role) if role in entry)
        return (Message(role, text_of(entry[role], copy)),)

    def _results(self, node: Node, parent: int | None, copy: int | None) -> list[Result]:
        if isinstance(node.value, dict):
            return [self._result(name, output, parent, text_of(output, copy)) for name, output in node.items()]
        results = []
        for entry in node:
            call, output = entry["call"], text_of(entry["output"], copy, entry.get("pad_to"))
            if isinstance(call.value, dict):
                result = Result(UNKNOWN_CALL if "unknown" in call else "", output)
            else:
                result = self._result(call.text(), call, parent, output)
            results.append(replace(result, error=entry.get("error", False), images=tuple(entry.get("images", ()))))
        return results

    def _result(self, name: str, node: Node, parent: int | None, output: str) -> Result:
        """The result for a label, or else for the one call to that tool: in the parent, or failing that anywhere."""
        if name in self._labels:
            found = [self._calls[self._labels[name][0]]]
        else:
            found = [call for call in self._turns[parent].calls if call.name == name] if parent else []
            found = found or [call for call in self._calls.values() if call.name == name]
        if len(found) > 1:
            raise node.error(f"`{name}` was called {len(found)} times. Label each call with `as:`, and name the label.")
        if not found:
            known = {*self._labels, *(call.name for call in self._calls.values())}
            advice = suggest(name, known) if known else "Add the call under `model` in the turn before."
            raise node.error(f"no earlier call is named `{name}`. {advice}")
        return Result(found[0].call_id, output, custom=found[0].custom)


def _define(names: dict[str, tuple[T, Node]], node: Node, value: T) -> None:
    # The copies of a block share one node, and each copy means its own turn or call by the name.
    first = names.get(node.text())
    if first and first[1] is not node:
        raise node.error(f"`{node.text()}` is already used on line {first[1].line}. Choose another name.")
    names[node.text()] = value, node


def _kind(node: Node) -> str:
    kind = next((key for key in (*_ACTIONS, "restart", "reconnect", *_BLOCKS) if key in node), None)
    if kind is None:
        if "turns" in node:
            raise node["turns"].error("nested `turns` need `repeat` or `concurrently`.")
        return "turn"
    for key, value in node.items():
        if key != kind and key not in _COMPANIONS.get(kind, ()):
            raise value.error(f"`{key}` cannot stand beside `{kind}`. Start a new turn with `-`.")
    return kind
