"""The model's side of a conversation, as a plain list. The first request gets the first reply, and so on."""

from __future__ import annotations

import json
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from turnproof.conversation import Call, Item, Request, Result, is_system, kind_of, words_of
from turnproof.errors import InputError, suggest
from turnproof.jsonio import Object, parse_or_none
from turnproof.mock.open_turns import OpenTurn
from turnproof.mock.standalone import ScenarioMatcher
from turnproof.protocols.base import Protocol, Refusal
from turnproof.protocols.delivery import Delivery
from turnproof.protocols.shapes import argument_problem
from turnproof.scenario.loading import parse_scenario
from turnproof.scenario.model import Scenario, Turn
from turnproof.transcript.model import Hop
from turnproof.wire import Exchange

_KEYS_OF_FAULTS = ("status", "fault", "in")


@dataclass(frozen=True, slots=True)
class ReceivedRequest:
    """What an application sent to the model, in the same form for every protocol."""

    instructions: str  # with its system and developer messages
    prompts: list[str]  # the texts of the user's messages
    results: list[str]  # what its tools returned
    tools: dict[str, Mapping[str, Any] | None]  # the schema of each tool's arguments, by the tool's name
    body: Object  # the JSON, as it came

    @classmethod
    def of(cls, request: Request, body: Object) -> ReceivedRequest:
        system_texts = [request.instructions, *(words_of(item) for item in request.items if is_system(item))]
        return cls(
            instructions="\n\n".join(filter(None, system_texts)),
            prompts=[words_of(item) for item in request.items if kind_of(item) == "user"],
            results=[item.output for item in request.items if isinstance(item, Result)],
            tools={tool.name: tool.parameters for tool in request.offered},
            body=body,
        )


Entry = str | Mapping[str, Any] | Sequence[str | Mapping[str, Any]]
Replies = Sequence[Entry | Callable[[ReceivedRequest], Entry]]


@dataclass(frozen=True, slots=True)
class _Reply:
    scenario: Scenario  # of one turn
    unchecked: frozenset[int]  # the indexes of the calls that are wrong on purpose


class ReplyList(ScenarioMatcher):
    def __init__(self, replies: Replies, received: Sequence[ReceivedRequest], delivery: Delivery | None) -> None:
        """`received` grows as requests come. Raises InputError for a reply that is written wrongly."""
        if not replies:
            raise InputError("The list of the model's replies is empty.")
        super().__init__((), delivery=delivery)
        self.exchanges: list[Exchange] = []
        self.problems: list[str] = []  # why a request did not get the reply that was due
        self._placed: list[Request] = []
        self.refusals: list[str] = []  # of requests that were refused before any reply was due
        self._received = received
        self._replies = [each if callable(each) else _read(each, number) for number, each in enumerate(replies, 1)]
        self.given = 0  # how many of the replies have been asked for

    @property
    def replies_left(self) -> int:
        return len(self._replies) - self.given

    def open_turn(self, protocol: Protocol, request: Request) -> OpenTurn:
        self._placed.append(request)
        try:
            reply = self._next_reply()
            turn = _fitted(reply, request, self.given)
        except InputError as error:
            self.problems.append(str(error))
            raise Refusal(str(error), code="no_such_turn") from None
        return self._open(turn, self._delivery_for(reply.scenario, protocol, request))

    def note(self, protocol: Protocol, request: Request | None, exchange: Exchange) -> None:
        self.exchanges.append(exchange)
        if request not in self._placed and (failure := Hop(exchange).reading.reply.failure):
            self.refusals.append(failure.message)

    def _next_reply(self) -> _Reply:
        if not self.replies_left:
            raise InputError(f"The application asks for reply {self.given + 1}, and the list ends before it.")
        reply = self._replies[self.given]
        self.given += 1
        if not callable(reply):
            return reply
        try:
            entry = reply(self._received[-1])
        except Exception as error:  # it is the test's own code, on the server's thread
            raise InputError(f"The function for reply {self.given} raised {error!r}.") from error
        return _read(entry, self.given)


def _read(entry: Entry, number: int) -> _Reply:
    """The items are those of `model:` in a scenario, so its loader reads them."""
    items: list[Object] = []
    upstream: Object = {}
    unchecked = set()
    for given in entry if isinstance(entry, list | tuple) else [entry]:
        if not isinstance(given, str | Mapping):
            raise InputError(f"Reply {number} has {given!r}. Give a text, a dictionary, or a list of those.")
        item: Object = {"say": given} if isinstance(given, str) else dict(given)
        upstream |= {key: item.pop(key) for key in _KEYS_OF_FAULTS if key in item}
        if "undeclared" in item or "raw_arguments" in item:
            unchecked.add(len(items))
        if "call" in item:
            item["undeclared"] = True  # only the request will tell which tools there are
        if item:
            items.append(item)

    turn: Object = {"user": "Any."}
    if items or not upstream:
        turn["model"] = items
    elif "status" not in upstream:
        turn["model"] = [{"say": "This reply breaks off before its end."}]
    if upstream:
        turn["upstream"] = upstream
    try:
        scenario = parse_scenario(json.dumps({"turns": [turn]}), Path("script"), "script")
    except TypeError as error:
        raise InputError(f"In reply {number}: {error}.") from None
    except InputError as error:
        raise InputError(str(error).replace("script:1: ", f"In reply {number}, ")) from None
    return _Reply(scenario, frozenset(unchecked))


def _fitted(reply: _Reply, request: Request, number: int) -> Turn:
    """The reply's turn, with its calls checked against the tools that the request offers."""
    (turn,) = reply.scenario.turns
    custom_tools = {tool.name for tool in request.offered if tool.kind == "custom"}
    output: list[Item] = []
    for index, item in enumerate(turn.output or ()):
        if isinstance(item, Call):
            item = replace(item, custom=item.name in custom_tools)
            if index not in reply.unchecked:
                _check_call(item, request, number)
        output.append(item)
    return replace(turn, number=number, output=tuple(output) or None)


def _check_call(call: Call, request: Request, number: int) -> None:
    """Raises InputError for a call that no model which follows the request would make."""
    tools = {tool.name: tool for tool in request.offered}
    if call.name not in tools:
        advice = suggest(call.name, tools) if tools else "It offers none."
        raise InputError(f"Reply {number} calls `{call.name}`, and the application offers no such tool. {advice}")
    if problem := argument_problem(tools[call.name].parameters or {}, parse_or_none(call.arguments)):
        raise InputError(f"The arguments of reply {number} do not fit the application's tool `{call.name}`: {problem}.")
