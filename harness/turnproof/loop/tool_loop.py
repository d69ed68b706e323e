"""The tool loop as a Python API: the caller's own functions answer the model's calls, and every rule applies.

A loop is written as a scenario of one turn with a `loop`, and then played and judged like any case.
"""

from __future__ import annotations

import json
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, Literal, Self

from turnproof import protocols
from turnproof.clients.scripted import Hooks
from turnproof.conversation import Call, Reply, Result, Usage
from turnproof.errors import InputError, TargetError, suggest
from turnproof.jsonio import Object, parse_or_none
from turnproof.judge.findings import Finding
from turnproof.judge.gaps import Outcome
from turnproof.loop.functions import Function, Toolbox
from turnproof.protocols.base import Protocol
from turnproof.protocols.sse import Event
from turnproof.run.session import Ran, Session
from turnproof.scenario.cases import Case, History
from turnproof.scenario.loading import parse_scenario
from turnproof.target.loading import Overrides, resolve_target

ModelReplies = Sequence[Sequence[Mapping[str, Any]]]


@dataclass(frozen=True, slots=True)
class ToolCall:
    name: str
    arguments: Any  # parsed; None if they are not JSON
    output: str | None = None  # None where the loop ended before the call was run
    error: bool = False


@dataclass(frozen=True, slots=True)
class LoopTurn:
    number: int
    text: str
    calls: tuple[ToolCall, ...]
    usage: Usage


@dataclass(frozen=True, slots=True)
class LoopResult:
    turns: tuple[LoopTurn, ...]
    # "failure": a turn was refused or broke off, which `findings` or `reason` explain.
    ended_by: Literal["model", "max_turns", "max_tokens", "failure"]
    outcome: Outcome
    findings: tuple[Finding, ...]
    reason: str = ""

    @property
    def text(self) -> str:
        """The text of the last turn."""
        return self.turns[-1].text if self.turns else ""

    @property
    def usage(self) -> Usage:
        return sum((turn.usage for turn in self.turns), Usage())


class ToolLoop:
    """Runs tool loops against one target. Close it, or use it in a `with` block, to stop a target that it started."""

    def __init__(
        self,
        target: str,
        *,
        url: str | None = None,
        model: str | None = None,
        key_env: str | None = None,
        upstream_port: int | None = None,
    ) -> None:
        """`target` and the rest mean what `--target`, `--target-url` and the other options do."""
        overrides = Overrides(url=url, model=model, key_env=key_env, upstream_port=upstream_port)
        self._session = Session(resolve_target(target, overrides))

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._session.close()

    def run(
        self,
        prompt: str,
        tools: Sequence[Function] | Mapping[str, Function],
        *,
        script: ModelReplies = (),
        instructions: str | None = None,
        protocol: str | None = None,
        stream: bool = True,
        chained: bool = False,
        max_turns: int = 10,
        max_tokens: int | None = None,
        concurrency: int | None = None,
        on_turn_start: Callable[[int], object] | None = None,
        on_chunk: Callable[[int, Any], object] | None = None,
        on_turn_end: Callable[[LoopTurn], object] | None = None,
    ) -> LoopResult:
        """Send `prompt`, and answer the model's calls until it stops or a bound is reached.

        `script` is the model's replies, each written like `model:` in a scenario. The mock model needs it, and a real
        one can do without. `concurrency` caps the calls that run at once; 1 runs them one by one. `on_chunk` gets the
        turn's number and each event of its stream, parsed. Callbacks run on the loop's own thread.
        """
        for name, value in (("max_turns", max_turns), ("max_tokens", max_tokens), ("concurrency", concurrency)):
            if value is not None and value < 1:
                raise InputError(f"`{name}` has to be at least 1.")
        toolbox = Toolbox(tools, concurrency)
        first_turn: Object = {"user": prompt, "instructions": instructions}
        if script:
            first_turn["model"] = script[0]
        first_turn["loop"] = {"answers": {}, "then": list(script[1:]), "max_turns": max_turns}
        if max_tokens:
            first_turn["loop"]["max_tokens"] = max_tokens
        document = {"tools": _declarations(toolbox), "turns": [first_turn]}
        case = self._case(document, self._protocol(protocol, chained=chained), stream=stream, chained=chained)
        if self._session.target.mocked and not script:
            raise InputError("The target's model is the mock, so the loop needs a `script` of its replies.")

        # The results of each turn's calls are kept here, since not every protocol carries their error flag.
        results_by_turn: list[Sequence[Result]] = []

        async def answer(calls: Sequence[Call]) -> Sequence[Result]:
            results = await toolbox.answer(calls)
            results_by_turn.append(results)
            return results

        def event_arrived(number: int, event: Event) -> None:
            assert on_chunk
            on_chunk(number, parse_or_none(event.data) or event.data)

        def turn_ended(number: int, reply: Reply) -> None:
            if on_turn_end:
                on_turn_end(_loop_turn(number, reply, results=()))

        hooks = Hooks(
            answer=answer,
            turn_started=on_turn_start,
            event_arrived=event_arrived if on_chunk else None,  # with it, each stream is parsed a second time
            turn_ended=turn_ended,
        )
        return _loop_result(self._play(case, hooks), results_by_turn)

    def _next_scenario_id(self) -> str:
        return "loop"

    def _play(self, case: Case, hooks: Hooks) -> Ran:
        ran = self._session.run(case, hooks=hooks)
        if ran.result.outcome == "error":
            raise TargetError(ran.result.reason)
        return ran

    def _protocol(self, name: str | None, *, chained: bool) -> Protocol:
        """By default, the first that the target has."""
        if name is None:
            name = self._session.target.routes[0].protocols[0]
        elif name not in protocols.NAMES:
            raise InputError(f"There is no protocol `{name}`. {suggest(name, protocols.NAMES)}")
        protocol = protocols.by_name(name)
        if chained and "chaining" not in protocol.features:
            raise InputError(f"`{protocol.name}` keeps no history, so a loop on it cannot be chained.")
        return protocol

    def _case(self, document: Object, protocol: Protocol, *, stream: bool, chained: bool) -> Case:
        try:
            scenario = parse_scenario(json.dumps(document), Path("script"), self._next_scenario_id())
        except InputError as error:
            raise InputError(str(error).replace("script:1: ", "In the loop's script, ")) from None
        (turn,) = scenario.turns
        only_batch = (replace(turn, line=0),)  # there is no file that a finding could point into
        route = self._session.target.routes[0]
        history = History.CHAINED if chained else History.RESENT
        return Case(
            replace(scenario, batches=(only_batch,)), protocol, stream=stream, history=history, route=route.name
        )


def _declarations(toolbox: Toolbox) -> Object:
    """The tools as a scenario lists them."""
    declarations = {}
    for name, tool in toolbox.tools.items():
        declarations[name] = {"description": tool.description, "parameters": tool.parameters}
    return declarations


def _loop_turn(number: int, reply: Reply, results: Sequence[Result]) -> LoopTurn:
    results_by_call = {result.call_id: result for result in results}
    calls = []
    for call in reply.calls:
        tool_call = ToolCall(call.name, parse_or_none(call.arguments))
        if result := results_by_call.get(call.call_id):
            tool_call = replace(tool_call, output=result.output, error=result.error)
        calls.append(tool_call)
    return LoopTurn(number, reply.text, tuple(calls), reply.usage or Usage())


def _loop_result(ran: Ran, results_by_turn: Sequence[Sequence[Result]]) -> LoopResult:
    turns = []
    # The calls of the last turn, if it has any, were not answered.
    for turn, results in zip(ran.observed.turns.values(), [*results_by_turn, ()], strict=False):
        turns.append(_loop_turn(turn.number, turn.reply, results))
    end = ran.observed.loop_ends.get(1)  # why and where the loop that began in turn 1 has ended
    return LoopResult(
        turns=tuple(turns),
        ended_by=end[0] if end else "failure",
        outcome=ran.result.outcome,
        findings=ran.result.findings,
        reason=ran.result.reason,
    )
