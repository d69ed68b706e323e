"""From the `turns` of a file to numbered steps, in the batches in which they are played.

The file is read from top to bottom. A turn continues the turn above it, unless `after` names another. The reader also
follows what a server would keep: which replies were never stored, deleted, or evicted from a WebSocket. So it knows
which later steps have to fail.
"""

from __future__ import annotations

from dataclasses import replace
from typing import Literal, get_args

from turnproof.conversation import Item, Message, Usage, offered
from turnproof.documents import Node
from turnproof.errors import suggest
from turnproof.jsonio import Object
from turnproof.protocols.base import Action
from turnproof.scenario.flaws import find_flaw
from turnproof.scenario.inputs import InputReader
from turnproof.scenario.model import Flaw, Pass, Reconnect, Restart, Step, StorageStep, Turn
from turnproof.scenario.names import Names
from turnproof.scenario.sent_as import read_sent_as
from turnproof.scenario.servers import read_approvals, read_passes, read_servers
from turnproof.scenario.settings import read_expect, read_loop, read_options, read_upstream
from turnproof.scenario.tools import SharedFiles, read_tools

Batch = tuple[Step, ...]  # steps that run at the same time

MAX_STEPS = 5000
_ACTIONS: tuple[Action | Literal["remove"], ...] = (*get_args(Action), "remove")
_BLOCKS = ("repeat", "concurrently", "together")
_KEYS_ALLOWED_BESIDE = {
    "list": {"page_size"},
    "repeat": {"turns", "after"},
    "concurrently": {"turns", "after"},
    "together": {"after"},
}


class StepReader:
    def __init__(self, root: Node, shared: SharedFiles) -> None:
        self._root = root
        self._shared = shared
        self._tools = read_tools(root["tools"], shared) if "tools" in root else ()
        self._servers = read_servers(root, shared)
        self._inputs = InputReader()
        self._last_number = 0
        self._turns: dict[int, Turn] = {}
        self._ids: Names[Turn] = Names()
        self._above: Turn | None = None  # what a turn without `after` continues
        self._deleted: set[int] = set()
        self._uses_socket = root.get("transports") == ["websocket"]
        self._on_socket: int | None = None  # the turn that can be continued there, stored or not
        self._evicted: set[int | None] = set()

    def read(self) -> tuple[Batch, ...]:
        batches: list[Batch] = []
        for node in self._root["turns"]:
            kind = _kind_of(node)
            if kind == "repeat":
                batches += self._repeat(node)
            elif kind == "concurrently":
                batches += self._concurrently(node)
            elif kind == "together":
                batches += self._together(node)
            else:
                batches.append((self._step(node, kind, copy=None),))
        return tuple(batches)

    def _repeat(self, block: Node) -> list[Batch]:
        """Each copy continues the one before it."""
        self._above = self._parent(block)
        steps = []
        for copy in range(1, block.get("repeat") + 1):
            steps += self._steps_inside("repeat", block["turns"], copy)
        return [(step,) for step in steps]

    def _concurrently(self, block: Node) -> list[Batch]:
        """Each copy is a branch from the same parent."""
        start = self._parent(block)
        branches = []
        for copy in range(1, block.get("concurrently") + 1):
            self._above = start
            branches.append(self._steps_inside("concurrently", block["turns"], copy))
        self._above = start
        return _side_by_side(branches)

    def _together(self, block: Node) -> list[Batch]:
        start = self._parent(block)
        branches = []
        for branch in block["together"]:
            self._above = start
            branches.append(self._steps_inside("together", branch["turns"], copy=None))
        self._above = start
        return _side_by_side(branches)

    def _steps_inside(self, block: str, turns: Node, copy: int | None) -> list[Step]:
        steps = []
        for node in turns:
            kind = _kind_of(node)
            disturbs_other_branches = kind in ("restart", "reconnect") and block != "repeat"
            if kind in _BLOCKS or disturbs_other_branches:
                raise node.error(f"`{kind}` cannot stand inside `{block}`. Move it out of the block.")
            steps.append(self._step(node, kind, copy))
        return steps

    def _step(self, node: Node, kind: str, copy: int | None) -> Step:
        self._last_number += 1
        if self._last_number > MAX_STEPS:
            raise node.error(f"the scenario has more than {MAX_STEPS:,} turns. Split it.")
        if kind == "restart":
            return Restart(self._last_number, node.line)
        if kind == "reconnect":
            self._on_socket = None
            return Reconnect(self._last_number, node.line)
        for action in _ACTIONS:
            if kind == action:
                return self._storage_step(node, action)
        turn = self._turn(node, copy)
        self._remember(node, turn)
        return turn

    def _storage_step(self, node: Node, action: Action | Literal["remove"]) -> StorageStep:
        step = StorageStep(self._last_number, node.line, action, of=None, page_size=node.get("page_size"))
        turn = self._turn_named(node[action])
        if turn is None:
            return replace(step, gone="unknown")
        step = replace(step, of=turn.number)
        if turn.number in self._deleted:
            return replace(step, gone="deleted")
        ends_with_message = bool(turn.inputs) and isinstance(turn.inputs[-1], Message)
        if action == "remove" and not ends_with_message:
            raise node.error("`remove` deletes a turn's last message, and that turn sends none.")
        if action == "delete":
            self._deleted.add(turn.number)
        if turn.options.store is False:
            return replace(step, gone="unstored")
        return step

    def _turn_named(self, reference: Node) -> Turn | None:
        """None for `{unknown: true}`."""
        if isinstance(reference.value, dict):
            return None
        name, turns = reference.text(), self._ids.meanings
        if name not in turns:
            advice = suggest(name, turns) if turns else "Give that turn an `id`."
            raise reference.error(f"no earlier turn has the id `{name}`. {advice}")
        if turns[name].dead_end or turns[name].loop:
            raise reference.error(f"the turn `{name}` leaves no reply to use. Name the turn before it.")
        return turns[name]

    def _parent(self, node: Node) -> Turn | None:
        if "after" not in node:
            parent = self._above
        elif node.get("after") is None:
            parent = None
        else:
            parent = self._turn_named(node["after"])
        if parent and parent.loop:
            raise node.error("a loop cannot be continued. Add `after` with an earlier turn, or `after: null`.")
        return parent

    def _flaw_of_parent(self, node: Node, parent: Turn | None) -> Flaw | None:
        """Why the server would not have the parent, if it would not."""
        if parent is None:
            return "unknown-parent" if isinstance(node.get("after"), dict) else None
        is_held_by_socket = self._uses_socket and parent.number == self._on_socket
        is_unstored = parent.options.store is False and not is_held_by_socket
        if is_unstored and parent.number in self._evicted:
            return "evicted-parent"
        if parent.number in self._deleted:
            return "deleted-parent"
        if is_unstored:
            return "unstored-parent"
        return None

    def _turn(self, node: Node, copy: int | None) -> Turn:
        number = self._last_number
        parent = self._parent(node)
        tools = read_tools(node["tools"], self._shared) if "tools" in node else self._tools
        history = self._history_through(parent)
        inputs = self._inputs.read(node, parent, copy)
        callable_tools = offered(tools, [*history, *inputs])

        passes: tuple[Pass, ...] = ()
        output = None
        if "model" in node:
            passes = read_passes(node, number, callable_tools, self._servers, copy)
            output = _items_of(passes)
        approvals = read_approvals(node, parent)
        if approvals:
            passes = (Pass(runs=approvals), *passes)

        turn = Turn(
            number=number,
            line=node.line,
            parent=parent.number if parent else None,
            inputs=inputs,
            output=output,
            instructions=self._instructions(node),
            tools=tools,
            options=read_options(self._root, node),
            raw=self._raw(node),
            usage=Usage(**node.get("usage")) if "usage" in node else None,
            upstream=read_upstream(node, output),
            expect=read_expect(node, copy),
            loop=read_loop(node["loop"], number, callable_tools) if "loop" in node else None,
            generate=node.get("generate", True),
            given="given" in node,
            racing="racing" in node,
            compact="compact" in node,
            raw_reply=node.get("raw_reply", {}),
            servers=self._servers,
            passes=passes if self._servers else (),
            approvals=approvals,
            once_refused=node.get("once_refused", ""),
        )
        _check_reply_is_possible(node, turn)
        flaw = find_flaw(node, turn, history, self._inputs.calls, self._flaw_of_parent(node, parent))
        return replace(turn, flaw=flaw, sent_as=read_sent_as(self._root, node, turn, self._turns))

    def _history_through(self, turn: Turn | None) -> list[Item]:
        items: list[Item] = []
        while turn is not None:
            items[:0] = turn.items
            turn = self._turns[turn.parent] if turn.parent else None
        return items

    def _instructions(self, node: Node) -> str | None:
        holder = node if "instructions" in node else self._root
        if holder.get("instructions") is None:
            return None
        return holder["instructions"].text()

    def _raw(self, node: Node) -> dict[str, Object]:
        """A turn's own fields win. `null` has to stay, since it removes a field of the request."""
        shared, own = self._root.get("raw", {}), node.get("raw", {})
        return {protocol: shared.get(protocol, {}) | own.get(protocol, {}) for protocol in shared | own}

    def _remember(self, node: Node, turn: Turn) -> None:
        self._turns[turn.number] = turn
        if turn.dead_end:
            if self._uses_socket and turn.parent == self._on_socket:
                self._evicted.add(turn.parent)
            self._on_socket = None
        else:
            self._above = turn
            self._on_socket = turn.number
        if turn.loop:  # its later turns need numbers too
            self._last_number += turn.loop.max_turns - 1
        if "id" in node:
            self._ids.define(node["id"], turn)
        self._inputs.remember_calls(node, turn)


def _side_by_side(branches: list[list[Step]]) -> list[Batch]:
    """The first steps of all branches are one batch, their second steps the next, and so on."""
    batches: dict[int, list[Step]] = {}
    for branch in branches:
        for place, step in enumerate(branch):
            batches.setdefault(place, []).append(step)
    return [tuple(batch) for batch in batches.values()]


def _items_of(passes: tuple[Pass, ...]) -> tuple[Item, ...]:
    items: list[Item] = []
    for model_pass in passes:
        items += model_pass.items
    return tuple(items)


def _check_reply_is_possible(node: Node, turn: Turn) -> None:
    replies_unasked = not turn.generate and (turn.output or turn.loop)
    calls_in_summary = turn.compact and (turn.calls or turn.loop)
    if replies_unasked or calls_in_summary:
        raise node.error("a turn with `generate: false` has no `model`, and one with `compact` only a `say`.")


def _kind_of(node: Node) -> str:
    """The key that makes an entry of `turns` an action or a block, or else "turn"."""
    kind = next((key for key in (*_ACTIONS, "restart", "reconnect", *_BLOCKS) if key in node), None)
    if kind is None:
        if "turns" in node:
            raise node["turns"].error("nested `turns` need `repeat` or `concurrently`.")
        return "turn"
    for key, value in node.items():
        if key != kind and key not in _KEYS_ALLOWED_BESIDE.get(kind, ()):
            raise value.error(f"`{key}` cannot stand beside `{kind}`. Start a new turn with `-`.")
    return kind
