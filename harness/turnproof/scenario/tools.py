"""A scenario's tools: its own, and those that it takes from a shared file."""

from __future__ import annotations

from collections.abc import Mapping
from functools import lru_cache

from turnproof import documents
from turnproof.conversation import Tool
from turnproof.documents import Node
from turnproof.errors import suggest
from turnproof.files import is_file, shown
from turnproof.scenario.spelt import protocol_of, spelt_tool

_FIELDS = {"description": str, "parameters": dict, "strict": bool, "type": str} | dict.fromkeys(
    ("responses", "chat", "messages"), dict
)


class SharedFiles:
    """The files that one scenario takes tools from. Given their texts, it reads none from disk."""

    def __init__(self, texts: Mapping[str, str] | None = None) -> None:
        self.texts = dict(texts or {})  # by the path as the scenario spells it
        self._from_disk = texts is None

    def open(self, reference: Node) -> Node:
        path = reference.path.parent / reference.value
        if reference.value not in self.texts:
            if not (self._from_disk and is_file(path)):
                raise reference.error(f"there is no file {shown(path)}. The path is relative to this file.")
            self.texts[reference.value] = documents.read_text(path)
        return _parsed(self.texts[reference.value], path)


_parsed = lru_cache(maxsize=16)(documents.parse)


def read_tools(node: Node, shared: SharedFiles) -> tuple[Tool, ...]:
    return tuple(_read_tool(name, entry, shared) for name, entry in node.items())


def _read_tool(name: str, node: Node, shared: SharedFiles) -> Tool:
    source = _shared_tool(name, node["from"], shared) if "from" in node else node
    if protocol := protocol_of(node) or protocol_of(source):
        return spelt_tool(source, protocol)
    fields = {**source.value, **node.value}
    kind = fields.get("type", "function")
    parameters = fields.get("parameters", {"type": "object", "properties": {}}) if kind == "function" else None
    return Tool(name, fields.get("description", ""), parameters, fields.get("strict"), kind)


def _shared_tool(name: str, reference: Node, shared: SharedFiles) -> Node:
    library = shared.open(reference)
    if name not in library:
        known = [key for key, _ in library.items()]
        raise reference.error(f"{shown(library.path)} has no tool `{name}`. {suggest(name, known)}")
    tool = library[name]
    if not isinstance(tool.value, dict):
        raise tool.error(f"`{name}` has to be a mapping with `description` and `parameters`.")
    for key, value in tool.items():
        if key not in _FIELDS:
            raise value.error(f"unknown key `{key}`. {suggest(key, _FIELDS)}")
        if not isinstance(value.value, _FIELDS[key]):
            raise value.error(f"`{key}` has a value of the wrong type.")
    return tool
