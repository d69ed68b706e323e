"""What it costs to judge a long conversation whose history is damaged or trimmed in every turn."""

from __future__ import annotations

import gc
import json
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from benchmarks.measuring import Failed, Row, apart
from turnproof.jsonio import Object, encode
from turnproof.judge.verdict import judge
from turnproof.scenario.cases import case_of_variant
from turnproof.scenario.loading import parse_scenario
from turnproof.transcript.facts import TargetFacts
from turnproof.transcript.model import Hop, Transcript
from turnproof.transcript.script import Script
from turnproof.wire import Exchange

_MOST = 1.3  # ten times the traffic may cost thirteen times the CPU, as less of it fits the processor's caches
_KEPT_ROUNDS = 3
_TOOL = {"name": "look", "description": "Look.", "parameters": {"type": "object"}}
_ASKED = {"role": "user", "content": "Go on."}

Round = tuple[Object, Object]  # the model's call, and its result


@dataclass(frozen=True, slots=True)
class Damage:
    do: Callable[[list[Round]], list[Round]]
    alike: bool = False  # every round has the same words


def _changed(rounds: list[Round], output: str) -> list[Round]:
    return [(call, {**result, "content": output}) for call, result in rounds]


DAMAGES = {
    "first reply lost": Damage(lambda rounds: rounds[1:]),
    "every result changed": Damage(lambda rounds: _changed(rounds, "changed")),
    "old results cleared": Damage(lambda rounds: _changed(rounds[:-3], "cleared") + rounds[-3:]),
    "all rounds reversed": Damage(lambda rounds: rounds[::-1]),
    "old rounds trimmed": Damage(lambda rounds: rounds[-_KEPT_ROUNDS:]),
    "identical rounds, every third lost": Damage(lambda rounds: rounds[1::3] + rounds[2::3], alike=True),
}


def damage(_scratch: Path) -> Iterator[Row]:
    """A whole conversation of 2,000 turns has over a gigabyte of traffic, so only three are judged whole."""
    for name in DAMAGES:
        yield apart(partial(_row, f"the last turn, {name}", partial(last_turn, name)))
    for name, by_gateway in (("first reply lost", True), ("old results cleared", False), ("old rounds trimmed", False)):
        title = f"a whole {'run' if by_gateway else 'recording'}, {name}"
        yield apart(partial(_row, title, partial(conversation, name, by_gateway=by_gateway)))


def _row(title: str, make: Callable[[int], Transcript]) -> Row:
    judge(make(5))  # loads the rules and the shapes
    (traffic, cpu), (more_traffic, more_cpu) = _cost(make(200)), _cost(make(2000))
    times, cpu_times = more_traffic / traffic, more_cpu / cpu
    measured = f"{cpu:.3g} s and {more_cpu:.3g} s: {times:.0f} times the traffic, {cpu_times:.0f} times the CPU"
    budget = f"CPU at most {_MOST * times:.0f} times"
    return Row(f"Damage at 200 and 2,000 turns: {title}", measured, budget, cpu_times <= _MOST * times)


def _cost(transcript: Transcript) -> tuple[int, float]:
    gc.disable()  # a collection walks all the traffic so far, which is no cost of the comparison
    start = time.process_time()
    verdict = judge(transcript)
    cpu = time.process_time() - start
    gc.enable()
    if transcript.script and verdict.outcome != "failed":
        raise Failed("The damage was not found.")
    return sum(len(hop.exchange.request_body) + len(hop.exchange.body) for hop in transcript.hops), cpu


def last_turn(name: str, turns: int) -> Transcript:
    """One turn that brings along the history of so many, which a gateway damages."""
    damage = DAMAGES[name]
    *rounds, last = [_round(number, 0 if damage.alike else number) for number in range(turns)]
    hops = Hop(_exchange(rounds, last[0]), "server", 1), Hop(_exchange(damage.do(rounds), last[0]), "model", 1)
    return Transcript(hops, _script([last]), TargetFacts("m", mocked=True))


def conversation(name: str, turns: int, *, by_gateway: bool) -> Transcript:
    """A tool loop on Chat: a run in which a gateway does the damage, or a recording of a client that does."""
    damage = DAMAGES[name]
    rounds = [_round(number, 0 if damage.alike else number) for number in range(turns)]
    hops = []
    for number, (call, _) in enumerate(rounds):
        damaged = _exchange(damage.do(rounds[:number]), call)
        if by_gateway:
            hops += [Hop(_exchange(rounds[:number], call), "server", number + 1), Hop(damaged, "model", number + 1)]
        else:
            hops.append(Hop(damaged))
    if not by_gateway:
        return Transcript(tuple(hops))
    return Transcript(tuple(hops), _script(rounds), TargetFacts("m", mocked=True))


def _round(number: int, page: int) -> Round:
    function = {"name": "look", "arguments": json.dumps({"page": page})}
    call = {"role": "assistant", "tool_calls": [{"id": f"call_{number:09}", "type": "function", "function": function}]}
    return call, {"role": "tool", "tool_call_id": f"call_{number:09}", "content": f"Page {page}."}


def _exchange(rounds: list[Round], said: Object) -> Exchange:
    messages = [_ASKED, *(message for each in rounds for message in each)]
    body = {"model": "m", "messages": messages, "tools": [{"type": "function", "function": _TOOL}]}
    choice = {"index": 0, "message": {"content": None, **said}, "finish_reason": "tool_calls"}
    usage = {"prompt_tokens": 9, "completion_tokens": 1, "total_tokens": 10}
    reply = {"id": "c", "object": "chat.completion", "created": 1, "model": "m", "choices": [choice], "usage": usage}
    headers = {"content-type": "application/json"}
    return Exchange(
        "POST", "http://127.0.0.1/v1/chat/completions", encode(body), 200, (encode(reply),), headers, headers
    )


def _script(rounds: list[Round]) -> Script:
    steps = []
    given: Object = {"user": _ASKED["content"]}
    for call, result in rounds:
        arguments = json.loads(call["tool_calls"][0]["function"]["arguments"])
        steps.append({**given, "model": [{"call": "look", "arguments": arguments}]})
        given = {"results": {"look": result["content"]}}
    tool = {"description": _TOOL["description"], "parameters": _TOOL["parameters"]}
    scenario = parse_scenario(json.dumps({"tools": {"look": tool}, "turns": steps}), Path("loop.yaml"), "loop")
    return Script(case_of_variant(scenario, "chat-plain-resent"))
