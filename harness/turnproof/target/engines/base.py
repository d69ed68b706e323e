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
    from turnproof.target.log import Log


class RouteError(Exception):
    """One route's server does not start. The others may."""


class RouteUnsupported(Exception):
    """The installed engine does not have a route's parser or template."""


class Servers(typing.Protocol):
    """The servers of an installed engine, during one run."""

    version: str
    log: Log  # of all routes
    advice: str  # sentences to add to a failure, after a space, such as that this version is not known to work

    async def open(self) -> None:
        """Start what all routes share. Raises TargetError."""

    async def start(self, route: Route) -> str:
        """Start a route's server, and return its URL once it answers. Raises RouteError or RouteUnsupported."""

    async def crash(self, route_name: str) -> str | None:
        """How a route's server has ended by itself, if it has."""

    async def stop(self, route_name: str) -> None: ...

    async def close(self) -> None:
        """End every process, and delete the files."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Engine:
    name: str  # its key in target files
    title: str  # as in sentences
    protocols: tuple[str, ...]  # those that it serves
    merges_tokens: bool  # whether one step can bring its parsers several tokens
    read_model: Callable[[Node, Path], ServedModel]  # from what stands under its key, and the target file's folder
    complete_route: Callable[[Route], Route]  # adds what a file need not say, such as features that the engine lacks
    # From the target and the mock's URL. It may block, and raises TargetError if the engine is not installed.
    find_servers: Callable[[Target, str, Client], Servers]
    # From a version, a checkout, or None for a version that is known to work. It returns the folder.
    install: Callable[[str | Path | None, Callable[[str], None]], Path]

    @property
    def command_name(self) -> str:
        """As `turnproof install` takes it. Its built-in target is that with `-scripted`."""
        return self.name.replace("_", "-")


def advice_on_version(title: str, version: str, known_to_work: tuple[str, ...]) -> str:
    """For a failure that may come from a change in an engine's interfaces."""
    if version in known_to_work:
        return ""
    return (
        f" This is {title} {version}. The scripted engine builds on private interfaces of {title}, which may have "
        f"moved. It is known to work with {', '.join(known_to_work)}."
    )
