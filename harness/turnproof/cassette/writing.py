"""The text of a cassette, through vcrpy's serializer. Imported only to record: vcrpy is slow to import."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Any

import yaml
from vcr.request import Request
from vcr.serialize import CASSETTE_FORMAT_VERSION, serialize

from turnproof.cassette.layout import OURS, write_heading, write_response
from turnproof.jsonio import Json, Object
from turnproof.transcript.model import Hop
from turnproof.yamlio import NEEDS_ESCAPES

LAST_LINE = f"version: {CASSETTE_FORMAT_VERSION}\n"


class _Body(str):
    """Text to be written as a literal block."""


class _CassetteDumper(yaml.SafeDumper):
    """PyYAML's own emitter, since libyaml's would escape a whole body for one emoji."""

    def ignore_aliases(self, data: Any) -> bool:
        return True


def _represent_text(dumper: _CassetteDumper, text: str) -> yaml.Node:
    style = None
    if NEEDS_ESCAPES.search(text):
        style = '"'
    elif isinstance(text, _Body) and text:
        style = "|"
    return dumper.represent_scalar("tag:yaml.org,2002:str", text.encode(errors="backslashreplace").decode(), style)


def _represent_list(dumper: _CassetteDumper, values: list[Json]) -> yaml.Node:
    inline = not any(isinstance(value, dict | list) for value in values)
    return dumper.represent_sequence("tag:yaml.org,2002:seq", values, flow_style=inline)


_CassetteDumper.add_representer(str, _represent_text)
_CassetteDumper.add_representer(_Body, _represent_text)
_CassetteDumper.add_representer(list, _represent_list)


def _dump(value: Json) -> str:
    text = yaml.dump(value, Dumper=_CassetteDumper, sort_keys=False, allow_unicode=True, width=120)
    # The pieces of a file are joined, so none may end the document.
    if text.endswith("\n...\n"):
        return text.removesuffix("...\n")
    return text


class _InteractionSerializer:
    """A vcrpy serializer that gives only the list of interactions, so that a file can grow by pieces."""

    @staticmethod
    def serialize(data: Object) -> str:
        for interaction in data["interactions"]:
            request, reply_body = interaction["request"], interaction["response"]["body"]
            request["body"] = _as_block(request.pop("body"))  # this makes it the request's last key
            reply_body["string"] = _as_block(reply_body["string"])
        return _dump(data["interactions"])


def _as_block(body: str | bytes | None) -> str | bytes | None:
    return _Body(body) if isinstance(body, str) else body


def interaction_text(hop: Hop, heading: Mapping[str, Json]) -> str:
    exchange = hop.exchange
    request = Request(exchange.method, exchange.url, exchange.request_body or None, dict(exchange.request_headers))
    text: str = serialize({"requests": [request], "responses": [write_response(hop, heading)]}, _InteractionSerializer)
    return text


def file_text(interactions: Iterable[str], heading: Mapping[str, Json]) -> str:
    if listed := "".join(interactions):
        return f"interactions:\n{listed}{LAST_LINE}"
    # With no response to hold the heading, it goes where vcrpy keeps a file's own data.
    return _dump({"interactions": [], "metadata": {OURS: write_heading(heading)}}) + LAST_LINE
