"""The tool loop as a Python API: the caller's own functions answer the model's calls, and every rule applies."""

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
from turnproof.jsonio import parse_or_none
from turnproof.judge.findings import Finding
from turnproof.judge.gaps import Outcome
from turnproof.loop.functions import Function, Toolbox
from turnproof.run.session import Ran, Session
from turnproof.scenario.cases import Case
from turnproof.scenario.loading import parse_scenario
from turnproof.target.loading import Overrides, resolve_target

Script = Sequence[Sequence[Mapping[str, Any]]]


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
        self._session = Session(resolve_target(target, Overrides(url, model, key_env, upstream_port=upstream_port)))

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
        script: Script = (),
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
        bounds = {"max_turns": max_turns, **({"max_tokens": max_tokens} if max_tokens else {})}
        first = {"user": prompt, "instructions": instructions, **({"model": script[0]} if script else {})}
        document = {
            "tools": {
                name: {"description": t.description, "parameters": t.parameters} for name, t in toolbox.tools.items()
            },
            "turns": [{**first, "loop": {"answers": {}, "then": list(script[1:]), **bounds}}],
        }
        case = self._case(json.dumps(document), protocol, stream=stream, chained=chained)
        if self._session.target.mocked and not script:
            raise InputError("The target's model is the mock, so the loop needs a `script` of its replies.")
        answers: list[Sequence[Result]] = []  # to each turn's calls; not every protocol carries their error flag

        async def answer(calls: Sequence[Call]) -> Sequence[Result]:
            answers.append(await toolbox.answer(calls))
            return answers[-1]

        hooks = Hooks(
            answer=answer,
            turn_started=on_turn_start,
            event_arrived=on_chunk
            and (lambda number, event: on_chunk(number, parse_or_none(event.data) or event.data)),
            turn_ended=on_turn_end and (lambda number, reply: on_turn_end(_turn(number, reply, ()))),
        )
        return _result(self._play(case, hooks), answers)

    def _next_scenario_id(self) -> str:
        return "loop"

    def _play(self, case: Case, hooks: Hooks) -> Ran:
        ran = self._session.run(case, hooks=hooks)
        if ran.result.outcome == "error":
            raise TargetError(ran.result.reason)
        return ran

    def _case(self, text: str, name: str | None, *, stream: bool, chained: bool) -> Case:
        route = self._session.target.routes[0]
        if name not in (None, *protocols.NAMES):
            raise InputError(f"There is no protocol `{name}`. {suggest(name or '', protocols.NAMES)}")
        protocol = protocols.by_name(name or route.protocols[0])
        if chained and "chaining" not in protocol.features:
            raise InputError(f"`{protocol.name}` keeps no history, so a loop on it cannot be chained.")
        try:
            scenario = parse_scenario(text, Path("script"), self._next_scenario_id())
        except InputError as error:
            raise InputError(str(error).replace("script:1: ", "In the loop's script, ")) from None
        (first,) = scenario.turns
        return Case(
            replace(scenario, batches=((replace(first, line=0),),)), protocol, stream, chained, route=route.name
        )


def _turn(number: int, reply: Reply, answers: Sequence[Result]) -> LoopTurn:
    results = {result.call_id: result for result in answers}

    def made(call: Call) -> ToolCall:
        result = results.get(call.call_id)
        return ToolCall(call.name, parse_or_none(call.arguments), *((result.output, result.error) if result else ()))

    return LoopTurn(number, reply.text, tuple(map(made, reply.calls)), reply.usage or Usage())


def _result(ran: Ran, answers: Sequence[Sequence[Result]]) -> LoopResult:
    answered = zip(ran.observed.turns.values(), [*answers, ()], strict=False)
    turns = [_turn(turn.number, turn.reply, results) for turn, results in answered]
    end = ran.observed.loop_ends.get(1)
    return LoopResult(
        tuple(turns), end[0] if end else "failure", ran.result.outcome, ran.result.findings, ran.result.reason
    )
