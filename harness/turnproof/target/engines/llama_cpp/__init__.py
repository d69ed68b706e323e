"""llama.cpp's own server, with its Jinja, its grammars and the parser that it derives from the template."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from turnproof.documents import Node
from turnproof.scenario.syntax import THINK_MARKERS
from turnproof.target.engines.base import Engine
from turnproof.target.engines.llama_cpp.servers import LlamaCppServers
from turnproof.target.engines.programs import check_version, install_from_conda
from turnproof.target.engines.settings import Model, common_settings, complete_route

INSTALLED_VERSION = "9222"


def read_model(node: Node, folder: Path) -> Model:
    """Each template gets a parser of its own, so that is named after the model."""
    model = Model(parser="", **common_settings(node, folder))
    if model.template is None:
        raise node.error("the model needs `family` or `template`, or no prompt can be made for it.")
    name = model.template_name if "template" in node else node.get("family")
    return replace(model, parser=name, reasoning_parser=name if _reasons(model) else None)


def _reasons(model: Model) -> bool:
    if model.of_family.title:
        return model.of_family.syntax.has_reasoning
    return isinstance(model.template, Path) and THINK_MARKERS[1] in model.template_text()


def install(version: str | Path | None, say: Callable[[str], None]) -> Path:
    if isinstance(version, str):
        check_version(version, INSTALLED_VERSION)
    return install_from_conda("llama-cpp", "llama.cpp", version or INSTALLED_VERSION, say)


ENGINE = Engine(
    name="llama_cpp",
    title="llama.cpp",
    protocols=("responses", "chat", "messages"),
    merges_tokens=False,
    read_model=read_model,
    complete_route=complete_route,
    find_servers=LlamaCppServers,
    install=install,
)
