"""Python functions as tools: their schemas from their signatures, and running the calls that a model makes."""

from __future__ import annotations

import asyncio
import dataclasses
import inspect
import json
import types
import typing
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import Any

from turnproof.conversation import Call, Result, Tool
from turnproof.errors import InputError
from turnproof.jsonio import JsonError, Object, parse
from turnproof.protocols.base import Refusal
from turnproof.protocols.common import check_tools
from turnproof.protocols.shapes import argument_problem

Function = Callable[..., Any]

_SIMPLE = {str: "string", int: "integer", float: "number", bool: "boolean", types.NoneType: "null"}


class Toolbox:
    def __init__(self, functions: Sequence[Function] | Mapping[str, Function], concurrency: int | None) -> None:
        named = list(functions.items() if isinstance(functions, Mapping) else ((_name(f), f) for f in functions))
        self._functions = dict(named)
        if len(self._functions) < len(named):
            raise InputError("Two tools have the same name. Pass a mapping from names to functions.")
        self._concurrency = concurrency
        self.tools = {name: _tool(name, function) for name, function in named}
        try:
            check_tools(list(self.tools.values()), None)
        except Refusal as refusal:
            raise InputError(f"{refusal} Pass a mapping from names to functions.") from None

    async def answer(self, calls: Sequence[Call]) -> list[Result]:
        """Run the calls, as many at once as allowed, starting them in order. The results keep that order."""
        room = min(self._concurrency or len(calls), len(calls))
        slots, threads = asyncio.Semaphore(room), ThreadPoolExecutor(room)

        async def run(call: Call) -> Result:
            async with slots:
                try:
                    return Result(call.call_id, await self._output(call, threads))
                except Exception as error:  # a tool's failure is something for the model to read
                    return Result(call.call_id, f"{type(error).__name__}: {error}", error=True)

        try:
            return await asyncio.gather(*map(run, calls))
        finally:
            threads.shutdown(wait=False)

    async def _output(self, call: Call, threads: ThreadPoolExecutor) -> str:
        if call.name not in self._functions:
            raise LookupError(f"there is no tool named {call.name}")
        try:
            arguments = parse(call.arguments)
        except JsonError as error:
            raise ValueError(f"the arguments are not JSON: {error}") from None
        if problem := argument_problem(self.tools[call.name].parameters, arguments):
            raise ValueError(f"the arguments do not fit the tool's schema: {problem}")
        work = partial(self._functions[call.name], **arguments)
        value = await asyncio.get_running_loop().run_in_executor(threads, work)
        value = await value if inspect.isawaitable(value) else value
        return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False, default=_plain)


def _name(function: Function) -> str:
    return getattr(getattr(function, "func", function), "__name__", type(function).__name__)


def _tool(name: str, function: Function) -> Tool:
    try:
        parameters = inspect.signature(function, eval_str=True).parameters.values()
    except (NameError, TypeError, ValueError) as error:
        raise InputError(f"The signature of the tool `{name}` cannot be read: {error}.") from error
    if any(parameter.kind is parameter.POSITIONAL_ONLY for parameter in parameters):
        raise InputError(f"The tool `{name}` has a positional-only parameter, and a model gives arguments by name.")
    named = [p for p in parameters if p.kind in (p.POSITIONAL_OR_KEYWORD, p.KEYWORD_ONLY)]
    schema = {
        "type": "object",
        "properties": {p.name: _schema(p.annotation, f"`{p.name}` of the tool `{name}`") for p in named},
        "required": [p.name for p in named if p.default is p.empty],
    }
    return Tool(name, inspect.getdoc(getattr(function, "func", function)) or "", schema)


def _schema(hint: Any, where: str) -> Object:
    origin, inner = typing.get_origin(hint) or hint, typing.get_args(hint)
    if hint in (inspect.Parameter.empty, Any):
        return {}
    if origin is typing.Annotated:
        texts = [note for note in inner[1:] if isinstance(note, str)]
        return _schema(inner[0], where) | ({"description": texts[0]} if texts else {})
    if origin in _SIMPLE:
        return {"type": _SIMPLE[origin]}
    if origin is typing.Literal:
        return {"enum": list(inner)}
    if origin in (typing.Union, types.UnionType):
        return {"anyOf": [_schema(each, where) for each in inner]}
    if origin in (list, Sequence):
        return {"type": "array", "items": _schema(inner[0], where) if inner else {}}
    if origin in (dict, Mapping):
        return {"type": "object"} | ({"additionalProperties": _schema(inner[1], where)} if inner else {})
    if typing.is_typeddict(origin):
        properties = {key: _schema(each, where) for key, each in typing.get_type_hints(origin).items()}
        return {"type": "object", "properties": properties, "required": sorted(origin.__required_keys__)}
    raise InputError(
        f"The type of {where} has no JSON form. Use str, int, float, bool, Literal, list, dict or TypedDict."
    )


def _plain(value: object) -> object:
    return dataclasses.asdict(value) if dataclasses.is_dataclass(value) and not isinstance(value, type) else str(value)
