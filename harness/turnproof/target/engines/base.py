"""The interface of an engine: a model server with its real routing, template and parsers, over the mock model.

An engine reads its own key of a target file, and starts a server for each route. That server has to ask the mock what
to say, in the protocol of `protocols/engine/`. All other code knows only that the mock has seen a rendered prompt.
"""

from __future__ import annotations

import typing
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from turnproof.documents import Node
from turnproof.target.model import Route, ServedModel, Target

if typing.TYPE_CHECKING:  # a replay reads target files, and is spared the time that httpx takes to load
    from turnproof.net.http import Client
    from turnproof.target.launch import Launched


class RouteError(Exception):
    """One route's server does not start. The others may."""


class RouteUnsupported(Exception):
    """The installed engine does not have a route's parser or template."""


class Servers(typing.Protocol):
    """The servers of an installed engine, during one run."""

    version: str
    launcher: Launched  # the run starts this process before any route, shows its log, and removes it at the end
    advice: str  # sentences to add to a failure, after a space, such as that this version is not known to work

    async def start(self, route: Route) -> str:
        """Start a route's server, and return its URL once it answers. Raises RouteError or RouteUnsupported."""

    async def stop(self, route_name: str) -> None: ...


@dataclass(frozen=True, slots=True, kw_only=True)
class Engine:
    name: str  # its key in target files
    title: str  # as in sentences
    protocols: tuple[str, ...]  # those that it serves
    read_model: Callable[[Node, Path], ServedModel]  # from what stands under its key, and the target file's folder
    complete_route: Callable[[Route], Route]  # adds what a file need not say, such as features that the engine lacks
    # From the target and the mock's URL. It may block, and raises TargetError if the engine is not installed.
    find_servers: Callable[[Target, str | None, Client], Servers]
