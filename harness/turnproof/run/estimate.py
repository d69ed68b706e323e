"""About how much a run on a real model will spend, from its cases alone.

It takes the model to follow each script at the first try, the server to have every feature that its target file
does not rule out, and every case to be weighed. A token is four bytes, and a template adds some for each item.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from turnproof import jsonio
from turnproof.clients.weigher import is_weighable
from turnproof.conversation import Item, Tool, words_of
from turnproof.judge.unsent import declared_unsupported, ruled_out
from turnproof.run.probing import declared_facts
from turnproof.scenario.cases import Case
from turnproof.scenario.model import Turn
from turnproof.target.model import Target
from turnproof.transcript.script import scripted_output

_BYTES_PER_TOKEN = 4
_FRAME_OF_REQUEST = 20  # tokens that a template adds
_FRAME_OF_ITEM = 10
_FRAME_OF_TOOLS = 100  # its words on how to call them
_PADDING = 55
_MOST_PADDED_PARTS = 10
_SHORT_OUTPUT = 16  # of a request that is sent only for its count of input tokens


@dataclass(frozen=True, slots=True)
class Cost:
    requests: int = 0
    input: int = 0
    output: int = 0

    def __add__(self, other: Cost) -> Cost:
        return Cost(self.requests + other.requests, self.input + other.input, self.output + other.output)

    def times(self, number: int) -> Cost:
        return Cost(self.requests * number, self.input * number, self.output * number)


_PROBES = Cost(requests=5, input=350, output=80)  # of one protocol on one route


def estimate_line(cases: Sequence[Case], target: Target, *, repeat: int, cap: int | None) -> str | None:
    sent = [case for case in cases if _would_be_sent(case, target)]
    if not sent:
        return None
    cost = sum((_cost_of_case(case, target) for case in sent), Cost()).times(repeat)
    cost += _PROBES.times(len({(case.route, case.protocol.name) for case in sent}))
    line = (
        f"{len(sent):,} of {len(cases):,} cases can run on a real model, for about {_rounded(cost.requests)} requests, "
        f"{_rounded(cost.input)} input tokens and {_rounded(cost.output)} output tokens. "
        "A model that needs steering takes up to three times that, and one that reasons far more output."
    )
    if cap is not None and cost.input + cost.output > cap:
        line += f" The cap of {cap:,} tokens will probably end the run early."
    return line


def _rounded(number: int) -> str:
    """To two digits, since it is an estimate."""
    return f"{round(number, 2 - len(str(number))):,}"


def _would_be_sent(case: Case, target: Target) -> bool:
    route, protocol = target.route(case.route), case.protocol.name
    if declared_unsupported(case, route.lacks(protocol)):
        return False
    facts = declared_facts(target, route, protocol, model="")
    return ruled_out(case, facts, "", reports_missing_storage=False) is None


def _cost_of_case(case: Case, target: Target) -> Cost:
    cost, longest = Cost(), Cost()
    histories: dict[int | None, tuple[Item, ...]] = {None: ()}  # with the reply
    most_parts = 0
    for turn in case.scenario.turns:
        history = (*histories.get(turn.parent, ()), *turn.inputs)
        later_replies = turn.loop.then if turn.loop else ()
        for reply in (scripted_output(turn), *later_replies):
            request = Cost(1, _input_tokens(turn, history), min(_tokens(reply), target.max_output_tokens))
            cost += request
            if turn.parent and (case.chained or case.conversation):  # once more, with its history resent
                cost += Cost(1, request.input, _SHORT_OUTPUT)
            if request.input > longest.input:
                longest, most_parts = Cost(1, request.input, _SHORT_OUTPUT), len(history) + bool(turn.tools)
            history += reply
        histories[turn.number] = history
    if target.weigh and case.protocol.name not in target.prompt and is_weighable(case):
        cost += longest.times(2) + Cost(input=_PADDING * min(most_parts, _MOST_PADDED_PARTS))
    return cost


def _input_tokens(turn: Turn, history: Iterable[Item]) -> int:
    return _FRAME_OF_REQUEST + _in_text(turn.instructions or "") + _in_tools(turn.tools) + _tokens(history)


def _in_tools(tools: Sequence[Tool]) -> int:
    declared = [jsonio.write([tool.name, tool.description, tool.parameters]) for tool in tools]
    return _FRAME_OF_TOOLS + sum(2 * _FRAME_OF_ITEM + _in_text(text) for text in declared) if tools else 0


def _tokens(items: Iterable[Item]) -> int:
    return sum(_FRAME_OF_ITEM + _in_text(words_of(item)) for item in items)


def _in_text(text: str) -> int:
    return len(text.encode(errors="replace")) // _BYTES_PER_TOKEN
