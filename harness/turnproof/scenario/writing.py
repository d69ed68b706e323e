"""A scenario document as YAML, laid out like the built-in scenarios."""

from __future__ import annotations

import re

import yaml

from turnproof.jsonio import Json, Object
from turnproof.registry import PROTOCOL_NAMES
from turnproof.yamlio import NEEDS_ESCAPES

_SHORT = 100
_DATA = {
    "protocols", "modes", "history", "deliveries", "parameters", "arguments", "results", "request", "upstream",
    "expect", "after", "user", "raw", "transports", "spellings", *PROTOCOL_NAMES,
}  # fmt: skip
_PLAIN = re.compile(r"(?!(true|false|null)$)[a-z_$][\w$ .,`-]*", re.IGNORECASE | re.ASCII)
_STR, _MAP, _SEQ = (f"tag:yaml.org,2002:{name}" for name in ("str", "map", "seq"))


class _ScenarioDumper(yaml.SafeDumper):
    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, indentless=False)


def yaml_text(document: Object) -> str:
    text: str = yaml.serialize(
        _node(document, flow=False, is_data=False), Dumper=_ScenarioDumper, allow_unicode=True, width=1000
    )
    return text


def _node(value: Json, *, flow: bool, is_data: bool) -> yaml.Node:
    """Short data stands on one line, and the structure around it never does."""
    flow = flow or (is_data and len(repr(value)) <= _SHORT)
    if isinstance(value, dict):
        pairs = []
        for key, entry in value.items():
            key_node = _node(key, flow=flow, is_data=False)
            pairs.append((key_node, _node(entry, flow=flow, is_data=is_data or key in _DATA)))
        return yaml.MappingNode(_MAP, pairs, flow_style=flow)
    if isinstance(value, list):
        entries = [_node(entry, flow=flow, is_data=is_data) for entry in value]
        return yaml.SequenceNode(_SEQ, entries, flow_style=flow)
    if isinstance(value, str):
        return yaml.ScalarNode(_STR, value, style=_style(value))
    node: yaml.Node = yaml.representer.SafeRepresenter().represent_data(value)
    return node


def _style(text: str) -> str | None:
    if "\n" in text and not NEEDS_ESCAPES.search(text):
        return "|"
    return None if _PLAIN.fullmatch(text) else '"'
