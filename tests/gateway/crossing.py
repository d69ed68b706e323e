"""What becomes of all that only the client's protocol has, when the model speaks another.

A hint is left out, or goes on where the model has it too. Anything else is refused.
"""

import hashlib
import re

from gateway.core import cannot_express, others

_HINTS = (
    "annotations", "logprobs", "top_logprobs", "citations", "cache_control", "prompt_cache_breakpoint", "detail",
    "prompt_cache_retention", "prompt_cache_options", "service_tier", "speed", "include", "eager_input_streaming",
    "client_metadata", "thinking", "reasoning", "n", "name",
)  # fmt: skip
_LONGEST_ID = 40  # of a call, at OpenAI
_TEXTS_AND_IMAGES = ("text", "input_text", "output_text", "image", "image_url", "input_image")


def cross(ask, items, upstream):
    for item in items:
        _cross_item(item, upstream)
    for tool in ask.tools:
        if tool.kind not in ("function", "custom"):
            raise cannot_express(f"The tool type `{tool.kind}`")
        _refuse_all_but(tool.fields, "description", "parameters", "strict")
        tool.fields = others(tool.fields, *_HINTS)
    ask.system, ask.options = None, _options(dict(ask.options), upstream)


def _refuse_all_but(fields, *known):
    for name in others(fields, *known, *_HINTS):
        raise cannot_express(f"`{name}`")


def _cross_item(item, upstream):
    if item.kind == "other" or item.namespace:
        raise cannot_express(f"`{'namespace' if item.namespace else item.raw.get('type', item.raw.get('role'))}`")
    for part in (part for part in item.parts or () if part["type"] not in _TEXTS_AND_IMAGES):
        raise cannot_express(f"`{part['type']}`")
    _refuse_all_but(item.fields)
    if upstream == "messages":
        if item.custom:
            raise cannot_express("A custom tool's call")
        item.call_id = re.sub(r"[^\w-]", "_", item.call_id)
    elif len(item.call_id) > _LONGEST_ID:
        item.call_id = hashlib.sha256(item.call_id.encode()).hexdigest()[:_LONGEST_ID]
    marked = upstream == "messages" and any("cache_control" in part for part in item.parts or ())
    item.parts = [others(part, "prompt_cache_breakpoint") for part in item.parts] if marked else None
    item.fields = {}


def _options(options, upstream):
    text = dict(options.pop("text", {}))
    verbosity, key = text.pop("verbosity", options.pop("verbosity", None)), options.pop("prompt_cache_key", None)
    _refuse_all_but({name: value for name, value in (options | text).items() if value not in (0, ["text"])})
    if upstream == "messages":
        return {}
    return others(
        {
            "prompt_cache_key": key,
            **({"verbosity": verbosity} if upstream == "chat" else {"text": others({"verbosity": verbosity})}),
        }
    )
