"""The text of a cassette, through vcrpy's serializer. Imported only to record: vcrpy is slow to import."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from typing import Any

import yaml
from vcr.request import Request
from vcr.serialize import CASSETTE_FORMAT_VERSION, serialize

from turnproof.cassette.layout import OURS, write_heading, write_response
from turnproof.jsonio import Json, Object
from turnproof.transcript.model import Hop

LAST_LINE = f"version: {CASSETTE_FORMAT_VERSION}\n"

# YAML reads these as line ends or drops them, unless they are escaped.
_NEEDS_ESCAPES = re.compile("[\r\x85\u2028\u2029\ufeff]")
_BEYOND_LIBYAML = re.compile("[\U00010000-\U0010ffff]")


class _Body(str):
    """Text to be written as a literal block."""


def _represent_text(dumper: Any, text: str) -> Any:
    style = '"' if _NEEDS_ESCAPES.search(text) else "|" if isinstance(text, _Body) and text else None
    return dumper.represent_scalar("tag:yaml.org,2002:str", text.encode(errors="backslashreplace").decode(), style)


def _represent_list(dumper: Any, values: list[Json]) -> Any:
    inline = not any(isinstance(value, dict | list) for value in values)
    return dumper.represent_sequence("tag:yaml.org,2002:seq", values, flow_style=inline)


def _dumper(base: type) -> Any:
    dumper: Any = type("Dumper", (base,), {"ignore_aliases": lambda _self, _data: True})
    for kind, represent in ((str, _represent_text), (_Body, _represent_text), (list, _represent_list)):
        dumper.add_representer(kind, represent)
    return dumper


_FAST, _SLOW = _dumper(getattr(yaml, "CSafeDumper", yaml.SafeDumper)), _dumper(yaml.SafeDumper)


def _dump(value: Json, dumper: Any = _FAST) -> str:
    text: str = yaml.dump(value, Dumper=dumper, sort_keys=False, allow_unicode=True, width=120)
    # The pieces of a file are joined, so none may end the document.
    return text[:-4] if text.endswith("\n...\n") else text


class _InteractionSerializer:
    """A vcrpy serializer that gives only the list of interactions, so that a file can grow by pieces."""

    @staticmethod
    def serialize(data: Object) -> str:
        dumper = _FAST
        for interaction in data["interactions"]:
            request = interaction["request"]
            request["body"] = request.pop("body")
            for holder, key in ((request, "body"), (interaction["response"]["body"], "string")):
                if isinstance(holder[key], str):
                    holder[key] = _Body(holder[key])
                    # libyaml would escape a whole body for one emoji.
                    dumper = _SLOW if _BEYOND_LIBYAML.search(holder[key]) else dumper
        return _dump(data["interactions"], dumper)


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
