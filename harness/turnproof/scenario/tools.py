"""A scenario's tools: its own, and those that it takes from a shared file."""

from __future__ import annotations

from functools import lru_cache
from pathlib import Path

from turnproof import documents
from turnproof.conversation import Tool
from turnproof.documents import Node
from turnproof.errors import suggest
from turnproof.files import is_file, shown

_FIELDS = {"description": str, "parameters": dict, "strict": bool, "type": str}


def read_tools(node: Node) -> tuple[Tool, ...]:
    return tuple(_read_tool(name, entry) for name, entry in node.items())


def _read_tool(name: str, node: Node) -> Tool:
    fields = {**(_shared(name, node["from"]).value if "from" in node else {}), **node.value}
    kind = fields.get("type", "function")
    parameters = fields.get("parameters", {"type": "object", "properties": {}}) if kind == "function" else None
    return Tool(name, fields.get("description", ""), parameters, fields.get("strict"), kind)


def _shared(name: str, reference: Node) -> Node:
    path = reference.path.parent / reference.value
    if not is_file(path):
        raise reference.error(f"there is no file {shown(path)}. The path is relative to this file.")
    library = _library(path, path.stat().st_mtime_ns)
    if name not in library:
        known = [key for key, _ in library.items()]
        raise reference.error(f"{shown(path)} has no tool `{name}`. {suggest(name, known)}")
    tool = library[name]
    if not isinstance(tool.value, dict):
        raise tool.error(f"`{name}` has to be a mapping with `description` and `parameters`.")
    for key, value in tool.items():
        if key not in _FIELDS:
            raise value.error(f"unknown key `{key}`. {suggest(key, _FIELDS)}")
        if not isinstance(value.value, _FIELDS[key]):
            raise value.error(f"`{key}` has a value of the wrong type.")
    return tool


@lru_cache(maxsize=16)
def _library(path: Path, _modified: int) -> Node:
    return documents.load(path)
