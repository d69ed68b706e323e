"""A scenario document as YAML, laid out like the built-in scenarios."""

from __future__ import annotations

import re

import yaml

from turnproof.jsonio import Json, Object

_ON_ONE_LINE = {
    "protocols", "modes", "history", "deliveries", "parameters", "arguments", "results", "request", "upstream",
    "expect", "after", "user",
}  # fmt: skip
_PLAIN = re.compile(r"(?!(true|false|null)$)[a-z_$][\w$ .,`-]*", re.IGNORECASE | re.ASCII)
_STR, _MAP, _SEQ = (f"tag:yaml.org,2002:{name}" for name in ("str", "map", "seq"))


class _Dumper(yaml.SafeDumper):
    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, indentless=False)


def yaml_text(document: Object) -> str:
    text: str = yaml.serialize(_node(document, False), Dumper=_Dumper, allow_unicode=True, width=110)
    return text


def _node(value: Json, flow: bool) -> yaml.Node:
    if isinstance(value, dict):
        pairs = [(_node(key, flow), _node(entry, flow or _is_compact(key, entry))) for key, entry in value.items()]
        return yaml.MappingNode(_MAP, pairs, flow_style=flow)
    if isinstance(value, list):
        return yaml.SequenceNode(_SEQ, [_node(entry, flow) for entry in value], flow_style=flow)
    if isinstance(value, str):
        return yaml.ScalarNode(_STR, value, style=None if _PLAIN.fullmatch(value) else '"')
    node: yaml.Node = yaml.representer.SafeRepresenter().represent_data(value)
    return node


def _is_compact(key: str, value: Json) -> bool:
    return key in _ON_ONE_LINE and not (key == "results" and isinstance(value, list))
