"""The types of the vendors' installed SDKs: the names that they have."""

import importlib
import types
import typing
from collections.abc import Iterable
from functools import cache

from typing_extensions import get_type_hints, is_typeddict

_REQUESTS = {
    "responses": ["openai.types.responses.response_create_params:ResponseCreateParamsStreaming"],
    "chat": ["openai.types.chat.completion_create_params:CompletionCreateParamsStreaming"],
    "messages": [
        "anthropic.types.message_create_params:MessageCreateParamsStreaming",
        "anthropic.types.beta.message_create_params:MessageCreateParamsStreaming",
    ],
}
_OUTPUTS = {
    "responses": ["openai.types.responses:ResponseOutputItem"],
    "messages": ["anthropic.types:ContentBlock", "anthropic.types.beta:BetaContentBlock"],
}
_HISTORIES = {"responses": "input", "chat": "messages", "messages": "messages"}
_SENT_AS_HEADERS = {"betas", "workspace_id"}


def named(*names):
    """The forms of the types that are given as `MODULE:NAME`."""
    places = [name.split(":") for name in names]
    return [form for module, name in places for form in forms(getattr(importlib.import_module(module), name))]


def forms(annotation):
    """Each alternative of a type."""
    origin, arguments = typing.get_origin(annotation), typing.get_args(annotation)
    if origin in (typing.Union, types.UnionType):
        return [form for each in arguments for form in forms(each)]
    if origin is typing.Annotated:
        return forms(arguments[0])
    return forms(annotation.__value__) if hasattr(annotation, "__value__") else [annotation]


@cache
def _fields_of(form):
    if is_typeddict(form):
        return get_type_hints(form)
    return {name: field.annotation for name, field in getattr(form, "model_fields", {}).items()}


def field_names(some):
    return {name.removesuffix("_") for form in some for name in _fields_of(form)} - _SENT_AS_HEADERS


def within(some, *keys):
    """The forms of these fields. Where a field is a list, those of its entries are among them."""
    found = [
        inner for form in some for key in keys if key in _fields_of(form) for inner in forms(_fields_of(form)[key])
    ]
    lists = [form for form in found if typing.get_origin(form) in (list, Iterable, typing.Sequence)]
    return found + [entry for form in lists for entry in forms(typing.get_args(form)[0])]


def values(some):
    return {value for form in some if typing.get_origin(form) is typing.Literal for value in typing.get_args(form)}


def tags(some, key="type"):
    return values(within(some, key))


def tagged(some, *wanted, key="type"):
    return [form for form in some if tags([form], key) & set(wanted)]


def request_of(protocol):
    return named(*_REQUESTS[protocol])


def history_of(protocol):
    return within(request_of(protocol), _HISTORIES[protocol])


def names_of(protocol):
    """Under the keys of `kinds.yaml`."""
    request, history = request_of(protocol), history_of(protocol)
    declared = tools = within(request, "tools")
    if protocol == "chat":
        declared = within(tools, "function", "custom")
        items, parts = tags(history, "role"), within(history, "content")
    elif protocol == "messages":
        blocks = within(history, "content")
        items, parts = tags(blocks), within(tagged(blocks, "tool_result"), "content")
    else:
        said = [form for form in history if form not in tagged(history, "shell_call_output")]
        items, parts = tags(history), within(said, "content", "output", "summary")
        parts = [form for form in parts if form not in tagged(parts, "computer_screenshot")]  # never in a list
    holders = ("text", "reasoning", "thinking", "output_config")
    nested = {f"{key}.{name}" for key in holders for name in field_names(within(request, key))}
    choices = within(request, "tool_choice")
    return {
        "tools": tags(tools),
        "tool_fields": field_names(declared) - {"type"},
        "choices": tags(choices) | values(choices),
        "items": items | tags(named(*_OUTPUTS.get(protocol, ()))),
        "parts": tags(parts),
        "options": field_names(request) | nested,
    }


def fits(value, some):
    """Whether a JSON value has one of these forms, as far as the names of its fields and its fixed words go."""
    return any(_fits(value, form) for form in some)


def _fits(value, form):
    origin = typing.get_origin(form)
    if origin is typing.Literal:
        return value in typing.get_args(form)
    if isinstance(value, list):
        return origin is not None and all(fits(entry, forms(typing.get_args(form)[-1])) for entry in value)
    if not isinstance(value, dict):
        return isinstance(form, type) and not _fields_of(form)
    if not is_typeddict(form):
        return dict in (origin, form) or form is object
    fields = {name.removesuffix("_"): kind for name, kind in _fields_of(form).items()}
    return all(name in fields and fits(inner, forms(fields[name])) for name, inner in value.items())
