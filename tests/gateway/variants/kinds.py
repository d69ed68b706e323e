"""Legal variants that translate what the model does not have, where the gateway would otherwise refuse it."""

import re

from gateway.core import Item, Tool, dumps, others
from gateway.responses import read_tool
from gateway.switch import Switches

VARIANTS = Switches()
at = VARIANTS.at

_PLAIN_FIELDS = ("description", "parameters", "strict")
_TEXTS_AND_IMAGES = ("text", "input_text", "output_text", "image", "image_url", "input_image", "refusal")


def _as_functions(tool, prefix="", about=""):
    """What a function has no field for goes into its description."""
    if tool.kind == "namespace":
        own = tool.fields
        return [
            f for raw in own["tools"] for f in _as_functions(read_tool(raw), f"{own['name']}__", own["description"])
        ]
    further = others(tool.fields, *_PLAIN_FIELDS, "type", "name", "defer_loading", "cache_control")
    description = " ".join(filter(None, [about, tool.fields.get("description"), further and dumps(further)]))
    fields = {key: value for key, value in tool.fields.items() if key in _PLAIN_FIELDS} | {"description": description}
    return [Tool(tool.kind if tool.kind == "custom" else "function", prefix + tool.name, others(fields))]


@at("history")
def other_kinds_as_text_and_functions(items, turn):
    if turn.client == turn.upstream:
        return None
    ask = turn.ask
    bringing = (
        item for item in items if item.raw and item.raw.get("type") in ("additional_tools", "tool_search_output")
    )
    declared = [*ask.tools, *(read_tool(raw) for item in bringing for raw in item.raw["tools"])]
    turn.notes["namespaces"] = [tool.fields["name"] for tool in declared if tool.kind == "namespace"]
    ask.tools = list({flat.name: flat for tool in declared for flat in _as_functions(tool)}.values())
    return [plain for item in items for plain in _as_plain_items(item)]


def _as_plain_items(item):
    further = [part for part in item.parts or () if part["type"] not in _TEXTS_AND_IMAGES]
    if re.search("base64|input_audio", dumps([None if item.images else item.raw, further])):
        return [item]  # a file means nothing as text, so it is refused
    if item.kind == "other":
        role = item.raw.get("role")
        if item.raw.get("type") == "additional_tools":
            return []
        if role == "system":
            return [Item("system", " ".join(part.get("text") or dumps(part) for part in item.raw["content"]))]
        by_model = item.by_model or not item.raw.get("type", "_output").endswith("_output")
        return [Item("assistant" if by_model else "user", dumps(item.raw))]
    if further or item.refusal:
        item.text, item.parts, item.refusal = item.text + "".join(f" {dumps(part)}" for part in further), None, False
    if item.namespace:
        item.name, item.namespace = f"{item.namespace}__{item.name}", None
    return [item]


@at("event", of=other_kinds_as_text_and_functions)
def _namespace_restored(event, turn):
    for namespace in turn.notes.get("namespaces", ()) if event.kind == "open" else ():
        if event.value.name.startswith(f"{namespace}__"):
            event.value.namespace, event.value.name = namespace, event.value.name.removeprefix(f"{namespace}__")


@at("most_passes")
def at_most_ten_passes(most, turn):
    return 10


@at("run")
def tool_results_wrapped(done, turn):
    done.output = dumps([{"type": "text", "text": done.output}], ensure_ascii=True)


@at("upstream_headers")
def one_key_for_the_model(headers, turn):
    headers["authorization"] = "Bearer key-of-the-gateway"
