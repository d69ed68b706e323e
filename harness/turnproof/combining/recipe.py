"""The scenario that a set of features makes of a plain tool loop.

The plain loop has two turns. The model calls a tool, gets its result, and calls it again. So the second turn holds all
that a client sends and all that a model says, and any two features meet in it.
"""

from __future__ import annotations

import copy
import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from turnproof.combining.features import features
from turnproof.jsonio import Json, Object
from turnproof.scenario.items import padded

_MANY_CALLS = 6
_LISTS_OF_ONE = ("modes", "history", "transports")
_JSON_TYPES = {str: "string", bool: "boolean", int: "integer", float: "number"}
_PLAIN_TOOL = "get_status"
_TAKES_A_JOB = {"type": "object", "properties": {"job": {"type": "integer"}}, "required": ["job"]}


@dataclass(frozen=True, slots=True)
class Recipe:
    """All that features can set. The objects are merged into that part of the scenario file."""

    scenario: Object = field(default_factory=dict)
    texts: Mapping[str, Object] = field(default_factory=dict)  # for each place, how its texts are changed
    # The tool that has the features.
    tool_name: str = "search_docs"
    tool: Object = field(default_factory=dict)
    arguments: Object = field(default_factory=dict)  # beside `query`. The schema gets a parameter for each.
    no_arguments: bool = False
    result: Object = field(default_factory=dict)
    # The model's replies.
    think: Object | None = None
    say: Object | None = None
    say_after: bool = False
    second_call: bool = False  # to a plain tool
    plain_result: Object = field(default_factory=dict)
    many_calls: bool = False
    call_repeated: bool = False  # the first call comes once more, with the very same arguments
    # The client's requests.
    instructions: bool = False
    second_message: bool = False
    results_reversed: bool = False
    tool_added: bool = False  # from the second turn on
    choice_of_calls: str = ""  # the `tool_choice` of each turn in which the model calls
    answer_is_forced: bool = False  # by `tool_choice: none`
    first_turn: Object = field(default_factory=dict)
    turns_with_results: Object = field(default_factory=dict)
    every_turn: Object = field(default_factory=dict)
    # Further turns.
    second_round: bool = False
    answer: bool = False  # the model answers the results, and the user asks again


def document_with(names: Iterable[str]) -> Object:
    """The scenario file of a loop with these features."""
    settings: Object = {}
    for name in names:
        settings = _merged(settings, features()[name].sets)
    return _Writer(Recipe(**settings)).document()


def _merged(first: Json, second: Json) -> Json:
    """Objects are merged, and lists are joined."""
    if isinstance(first, dict):
        return first | {key: _merged(first.get(key), value) for key, value in second.items()}
    if isinstance(first, list):
        return first + second
    return second


class _Writer:
    def __init__(self, recipe: Recipe) -> None:
        self._recipe = recipe
        self._is_custom = recipe.tool.get("type") == "custom"
        self._turns: list[Object] = []
        self._open_calls: list[Object] = []

    def document(self) -> Object:
        document: Object = {"modes": "plain", "history": "resent", **copy.deepcopy(self._recipe.scenario)}
        for key in document.keys() & _LISTS_OF_ONE:
            document[key] = [document[key]]
        if "deliveries" in document:
            document["deliveries"] = ["+".join(["default", *document["deliveries"]])]
        if self._recipe.instructions:
            document["instructions"] = self._text("instructions", "You look after batch jobs.")
        document["tools"] = self._tools() | document.get("tools", {})
        self._write_turns(document)
        return {"mock": "required", **document, "turns": self._turns}

    def _text(self, place: str, text: str) -> str:
        edit = self._recipe.texts.get(place, {})
        if "is" in edit:
            return str(edit["is"])
        text = " ".join([text, *edit.get("adds", ())])
        if "as_json" in edit:
            text = json.dumps({"note": text, "pages": [4, 17]}, ensure_ascii=False)
        before, after = edit.get("surrounds", ("", ""))
        return f"{before}{padded(text, edit.get('length'))}{after}"

    # Tools

    def _tools(self) -> Object:
        recipe = self._recipe
        tool: Object = {"description": self._text("description", "Search the runbook.")}
        if not self._is_custom:
            tool["parameters"] = self._parameters()
        tools = {recipe.tool_name: _merged(tool, recipe.tool)}
        if recipe.no_arguments and "parameter" in recipe.texts:
            tools["read_page"] = {"description": "Read a page.", "parameters": self._query_alone()}
        if recipe.second_call:
            tools[_PLAIN_TOOL] = {"description": "Get the state of a job.", "parameters": _TAKES_A_JOB}
        return tools

    def _parameters(self) -> Object:
        if self._recipe.no_arguments:
            return {"type": "object", "properties": {}}
        properties = {name: self._schema_of(value) for name, value in self._recipe.arguments.items()}
        schema: Object = _merged(self._query_alone(), {"properties": properties, "required": list(properties)})
        return schema

    def _query_alone(self) -> Object:
        query = {"type": "string"}
        if "parameter" in self._recipe.texts:
            query["description"] = self._text("parameter", "What to look for.")
        return {"type": "object", "properties": {"query": query}, "required": ["query"]}

    def _schema_of(self, value: Json) -> Object:
        if value is None:
            return {"type": ["string", "null"]}
        if isinstance(value, list):
            return {"type": "array", "items": self._schema_of(value[0] if value else "")}
        if not isinstance(value, dict):
            return {"type": _JSON_TYPES[type(value)]}
        properties = {name: self._schema_of(inner) for name, inner in value.items()}
        schema: Object = {"type": "object", "properties": properties}
        if self._recipe.tool.get("strict"):
            schema |= {"required": list(properties), "additionalProperties": False}
        return schema

    # Turns

    def _write_turns(self, document: Object) -> None:
        recipe = self._recipe
        self._add_calling_turn(self._question() | recipe.first_turn)
        if recipe.second_round:
            self._add_calling_turn(self._results())
        if recipe.answer:
            self._add_answering_turn(self._results())
        self._add_calling_turn(self._question() if recipe.answer else self._results())

        for turn in self._turns:
            if "request" in turn:  # a turn's own options take the place of the scenario's
                turn["request"] = document.get("request", {}) | turn["request"]
        if recipe.tool_added:
            restart = {"restart_job": {"description": "Restart a job.", "parameters": _TAKES_A_JOB}}
            for turn in self._turns[1:]:
                turn["tools"] = restart | document["tools"]

    @property
    def _number(self) -> int:
        """Of the turn that is being written. Texts hold it, so that no two turns have the same."""
        return len(self._turns) + 1

    def _question(self) -> Object:
        question = self._text("user", f"Why did job {self._number} fail?")
        if self._recipe.second_message:
            return {"user": [f"I have a question on job {self._number}.", question]}
        return {"user": question}

    def _results(self) -> Object:
        results = []
        for call in self._open_calls:
            result = {"call": call["as"], "output": f"Page {call['as']} is about memory."}
            if call["call"] == _PLAIN_TOOL:
                result |= self._recipe.plain_result
            else:
                result |= {"output": self._text("result", result["output"]), **self._recipe.result}
            results.append(result)
        if self._recipe.results_reversed:
            results.reverse()
        further = {role: f"{text} Round {self._number}." for role, text in self._recipe.turns_with_results.items()}
        return {"results": results, **further}

    def _add_calling_turn(self, inputs: Object) -> None:
        recipe = self._recipe
        self._open_calls = self._calls()
        reply = self._reasoning()
        if recipe.say is not None:
            reply.append({"say": self._text("text", f"I will look, in round {self._number}."), **recipe.say})
        reply += self._open_calls
        if recipe.say_after:
            reply.append({"say": self._text("text", f"That was round {self._number}.")})
        turn = {**inputs, **recipe.every_turn, "model": reply}
        if recipe.choice_of_calls == "named":
            turn["request"] = {"tool_choice": {"name": recipe.tool_name}}
        elif recipe.choice_of_calls:
            turn["request"] = {"tool_choice": recipe.choice_of_calls}
        self._turns.append(turn)

    def _add_answering_turn(self, inputs: Object) -> None:
        plain_answer = "It ran out of memory."
        answer = self._text("text", plain_answer)
        reply = [*self._reasoning(), {"say": answer if answer.strip() else plain_answer}]
        turn = {**inputs, **self._recipe.every_turn, "model": reply}
        if self._recipe.answer_is_forced:
            turn["request"] = {"tool_choice": "none"}
        self._turns.append(turn)

    def _reasoning(self) -> list[Object]:
        if self._recipe.think is None:
            return []
        return [{"think": self._text("reasoning", f"Thought {self._number} is on memory."), **self._recipe.think}]

    def _calls(self) -> list[Object]:
        """The call with the features is the first, and of many calls also the last."""
        calls = [self._call_with_features(1)]
        if self._recipe.many_calls:
            calls += [self._plain_call(place) for place in range(2, _MANY_CALLS)]
            calls.append(self._call_with_features(_MANY_CALLS))
        elif self._recipe.second_call:
            calls.append(self._plain_call(2))
        if self._recipe.call_repeated:
            calls.append(calls[0] | {"as": f"c{self._number}again"})
        return calls

    def _call_with_features(self, place: int) -> Object:
        recipe, label = self._recipe, f"c{self._number}{place}"
        call = {"call": recipe.tool_name, "as": label}
        query = self._text("argument", f"memory {label}")
        if self._is_custom:
            return call | {"raw_arguments": query}
        if recipe.no_arguments:
            return call
        return call | {"arguments": {"query": query, **recipe.arguments}}

    def _plain_call(self, place: int) -> Object:
        return {"call": _PLAIN_TOOL, "as": f"c{self._number}{place}", "arguments": {"job": 10 * self._number + place}}
