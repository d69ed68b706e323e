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

_JSON_TYPES = {str: "string", int: "integer", float: "number", bool: "boolean", types.NoneType: "null"}


class Toolbox:
    def __init__(self, functions: Sequence[Function] | Mapping[str, Function], concurrency: int | None) -> None:
        self._functions = _by_name(functions)
        self._concurrency = concurrency
        self.tools = {name: _tool(name, function) for name, function in self._functions.items()}
        try:
            check_tools(list(self.tools.values()), None)
        except Refusal as refusal:
            raise InputError(f"{refusal} Pass a mapping from names to functions.") from None

    async def answer(self, calls: Sequence[Call]) -> list[Result]:
        """Run the calls, as many at once as allowed, starting them in order. The results keep that order."""
        at_once = min(self._concurrency or len(calls), len(calls))
        slots = asyncio.Semaphore(at_once)
        threads = ThreadPoolExecutor(at_once)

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
        if inspect.isawaitable(value):
            value = await value
        if isinstance(value, str):
            return value
        return json.dumps(value, ensure_ascii=False, default=_for_json)


def _by_name(functions: Sequence[Function] | Mapping[str, Function]) -> dict[str, Function]:
    if isinstance(functions, Mapping):
        return dict(functions)
    by_name = {}
    for function in functions:
        name = getattr(_without_partial(function), "__name__", type(function).__name__)
        if name in by_name:
            raise InputError("Two tools have the same name. Pass a mapping from names to functions.")
        by_name[name] = function
    return by_name


def _without_partial(function: Function) -> Function:
    """A `functools.partial` has no name and no docstring of its own."""
    return getattr(function, "func", function)


def _tool(name: str, function: Function) -> Tool:
    try:
        parameters = inspect.signature(function, eval_str=True).parameters.values()
    except (NameError, TypeError, ValueError) as error:
        raise InputError(f"The signature of the tool `{name}` cannot be read: {error}.") from error
    properties, required = {}, []
    for parameter in parameters:
        if parameter.kind is parameter.POSITIONAL_ONLY:
            raise InputError(f"The tool `{name}` has a positional-only parameter, and a model gives arguments by name.")
        if parameter.kind in (parameter.VAR_POSITIONAL, parameter.VAR_KEYWORD):
            continue
        properties[parameter.name] = _schema(parameter.annotation, f"`{parameter.name}` of the tool `{name}`")
        if parameter.default is parameter.empty:
            required.append(parameter.name)
    description = inspect.getdoc(_without_partial(function)) or ""
    return Tool(name, description, {"type": "object", "properties": properties, "required": required})


def _schema(hint: Any, where: str) -> Object:
    """The JSON Schema for a type hint. `where` names its parameter, for an error."""
    if hint in (inspect.Parameter.empty, Any):
        return {}
    origin = typing.get_origin(hint) or hint
    arguments = typing.get_args(hint)
    if origin is typing.Annotated:
        inner, *notes = arguments
        schema = _schema(inner, where)
        for note in notes:
            if isinstance(note, str):
                return {**schema, "description": note}
        return schema
    if origin in _JSON_TYPES:
        return {"type": _JSON_TYPES[origin]}
    if origin is typing.Literal:
        return {"enum": list(arguments)}
    if origin in (typing.Union, types.UnionType):
        return {"anyOf": [_schema(member, where) for member in arguments]}
    if origin in (list, Sequence):
        return {"type": "array", "items": _schema(arguments[0], where) if arguments else {}}
    if origin in (dict, Mapping):
        if not arguments:
            return {"type": "object"}
        return {"type": "object", "additionalProperties": _schema(arguments[1], where)}
    if typing.is_typeddict(origin):
        properties = {key: _schema(member, where) for key, member in typing.get_type_hints(origin).items()}
        return {"type": "object", "properties": properties, "required": sorted(origin.__required_keys__)}
    raise InputError(
        f"The type of {where} has no JSON form. Use str, int, float, bool, Literal, list, dict or TypedDict."
    )


def _for_json(value: object) -> object:
    """What stands in a tool's output for a value that JSON lacks."""
    if dataclasses.is_dataclass(value) and not isinstance(value, type):
        return dataclasses.asdict(value)
    return str(value)
