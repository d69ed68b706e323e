"""Ollama's own server, with its renderers, templates and parsers, over a runner that plays the mock model."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path

from turnproof.target.engines.base import Engine
from turnproof.target.engines.ollama.servers import KNOWN_TO_WORK, OllamaServers
from turnproof.target.engines.ollama.settings import read_model
from turnproof.target.engines.programs import check_version, install_from_conda
from turnproof.target.engines.settings import complete_route


def install(version: str | Path | None, say: Callable[[str], None]) -> Path:
    if isinstance(version, str):
        check_version(version, KNOWN_TO_WORK[-1])
    return install_from_conda("ollama", "ollama", version or KNOWN_TO_WORK[-1], say)


ENGINE = Engine(
    name="ollama",
    title="Ollama",
    protocols=("responses", "chat", "messages", "ollama"),
    merges_tokens=False,
    read_model=read_model,
    complete_route=complete_route,
    find_servers=OllamaServers,
    install=install,
)
