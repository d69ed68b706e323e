"""A target: the server under test, and how to reach it."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import urlsplit

from turnproof.cassette.secrets import public_guess
from turnproof.errors import InputError
from turnproof.jsonio import Object
from turnproof.protocols.base import Vendor
from turnproof.registry import DEFAULT_PROTOCOL
from turnproof.scenario.syntax import CallSyntax
from turnproof.transcript.facts import Design

VARIABLE = r"(?:\$[A-Za-z_]\w*|\$\{[A-Za-z_]\w*\})"  # a pattern for `$NAME` and `${NAME}`


@dataclass(frozen=True, slots=True, kw_only=True)
class ServedModel:
    """The parsers and the chat template that an engine serves on a route. Each engine adds settings in a subclass."""

    parser: str  # of tool calls
    reasoning_parser: str | None = None
    template_name: str
    family: str | None = None  # the title of its model family
    parser_only: bool = False  # the template is borrowed or a stand-in


@dataclass(frozen=True, slots=True)
class Route:
    name: str | None = None  # None for the default route, which case ids do not name
    model: str | None = None
    protocols: tuple[str, ...] = (DEFAULT_PROTOCOL,)
    headers: Mapping[str, str] = field(default_factory=dict)
    body: Object = field(default_factory=dict)
    unsupported: frozenset[str] = frozenset()  # each is `FEATURE`, or `PROTOCOL/FEATURE`
    upstream_vendor: Vendor | None = None
    repairs_history: bool = False
    by_design: tuple[Design, ...] = ()
    tool_server_url: str | None = None  # with `LABEL` in it, where the target has tool servers in its configuration
    reasoning: Object = field(default_factory=dict)  # by protocol: more fields for the cases that need reasoning
    label: str | None = None  # the name that the default route has in its file
    served: ServedModel | None = None  # where turnproof starts an engine
    syntax: CallSyntax = field(default_factory=CallSyntax)  # how the model writes, where the mock is behind an engine

    def lacks(self, protocol: str) -> frozenset[str]:
        return frozenset(entry.removeprefix(f"{protocol}/") for entry in self.unsupported)


@dataclass(frozen=True, slots=True)
class Start:
    command: str | tuple[str, ...]
    folder: Path  # of the target file; the command runs there
    ready: str | None = None
    env: Mapping[str, str] = field(default_factory=dict)
    program: str | None = None
    install: str = ""
    templates: tuple[str, ...] = ()  # files that are filled in and put into SCRATCH
    port_in_log: str | None = None  # a pattern whose group is the port that the server picked
    without: tuple[str, ...] = ()  # the user's variables whose names begin so are kept from it


@dataclass(frozen=True, slots=True)
class Forcing:
    """How to make a real model give an exact text."""

    field: str  # the dotted path, in a request, of a list of allowed texts
    syntaxes: Mapping[str, CallSyntax]  # by tool parser
    protocols: tuple[str, ...] = ()  # those that have the field; empty if all do


@dataclass(frozen=True, slots=True)
class Target:
    name: str
    given: str  # as it stood after `--target=`
    url: str | None = None
    key_env: str | None = None
    routes: tuple[Route, ...] = (Route(),)
    start: Start | None = None
    mocked: bool = False  # whether the mock plays the model
    upstream_host: str = "127.0.0.1"
    upstream_port: int = 0
    wait: float | None = None
    timeout: float | None = None
    system_prompt: str | bool = False
    flavour: str | None = None
    max_output_tokens: int = 2048
    storage_hint: str = ""
    version: str | Object | None = None
    force: Forcing | None = None
    prompt: Object = field(default_factory=dict)
    weigh: bool = True  # whether turns are sent again with padding, where a real model's prompt is not shown
    has_engine: bool = False  # the mock is behind the engine of a model server
    engine: str | None = None  # the name of that engine, if turnproof starts it
    signing: Mapping[str, str] = field(default_factory=dict)  # the region, and the variables that hold the key
    concurrency: int | None = None  # how many cases may run at once

    @property
    def deadline(self) -> float:
        """The seconds that one turn may take."""
        return self.timeout or (20 if self.mocked else 180)

    @property
    def is_reference(self) -> bool:
        return self.url is None and not self.is_started

    @property
    def is_started(self) -> bool:
        """Whether turnproof starts it."""
        return self.start is not None or self.engine is not None

    def route(self, name: str | None) -> Route:
        return next(route for route in self.routes if route.name == name)


def check_url(url: str) -> str:
    """Its variables are not read yet. One at its start may stand for the scheme and the host."""
    example = re.sub(rf"\A{VARIABLE}(?!.*://)", "http://host", url)
    example = re.sub(rf"\A{VARIABLE}://", "http://", example)
    try:
        parts = urlsplit(re.sub(VARIABLE, "1", example))
        valid = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0 and url.isprintable()
    except ValueError:
        valid = False
    if not valid or " " in url:
        raise InputError(f"`{public_guess(url)}` is not a URL. Write it like http://127.0.0.1:8000.")
    return url


def api_url(base: str, path: str, root: str = "/v1") -> str:
    """The URL of an API route. The protocol's root is added to a base that names no version, and its query is kept.

    One server may speak several protocols, so a base that ends in `/v1` also serves those with another root.
    """
    start, _, base_query = base.partition("?")
    start = start.rstrip("/")
    if root != "/v1":
        start = start.removesuffix("/v1")
    if not re.search(r"/v\d+[a-z0-9]*(/|$)", urlsplit(start).path):
        start += root
    if not base_query:
        return start + path
    separator = "&" if "?" in path else "?"
    return start + path + separator + base_query


def root_url(base: str, path: str) -> str:
    """The URL of a route outside the API, such as `/health`."""
    if "://" in path:
        return path
    server = base.partition("?")[0].rstrip("/").removesuffix("/v1")
    return f"{server}/{path.lstrip('/')}"
