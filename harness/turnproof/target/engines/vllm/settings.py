"""Reading the `vllm` key of a target file."""

from __future__ import annotations

from dataclasses import dataclass, replace
from pathlib import Path

from turnproof.documents import Node
from turnproof.files import is_file
from turnproof.scenario.syntax import THINK_MARKERS
from turnproof.target.model import Route, ServedModel

_IN_SOURCE = "vllm/"  # the start of a template's name that stands for the top of vLLM's source


@dataclass(frozen=True, slots=True, kw_only=True)
class VllmModel(ServedModel):
    folder: Path  # of the target file; the server runs there
    template: Path | str | None = None  # the user's file, or one of vLLM's source; None for the tokenizer's own
    tokenizer: str | None = None  # a folder, or a name on the model hub; None for a stand-in
    mistral_tokenizer: str | None = None  # its version
    tokens: tuple[str, ...] = ()  # the markers that are one token of the stand-in
    special_tokens: tuple[str, ...] = ()
    args: tuple[str, ...] = ()


def read_model(node: Node, folder: Path) -> VllmModel:
    """Files are looked for in `folder`."""
    if "tokenizer" in node and node.value.keys() & {"mistral_tokenizer", "tokens", "special_tokens"}:
        raise node["tokenizer"].error("a route with a tokenizer of its own takes no other keys about the tokenizer.")
    if not node.value.keys() & {"template", "tokenizer", "mistral_tokenizer", "args"}:
        raise node.error("the model needs `template` or `tokenizer`, or no prompt can be made for it.")
    template = _template(node["template"], folder) if "template" in node else None
    tokenizer = _tokenizer(node["tokenizer"], folder) if "tokenizer" in node else None
    template_source = Path(template or tokenizer or node.get("mistral_tokenizer") or "stand-in")
    return VllmModel(
        folder=folder,
        template_name=template_source.name.removesuffix(".jinja"),
        parser=node.get("parser"),
        reasoning_parser=node.get("reasoning_parser"),
        template=template,
        tokenizer=tokenizer,
        mistral_tokenizer=node.get("mistral_tokenizer"),
        tokens=tuple(node.get("tokens", ())),
        special_tokens=tuple(node.get("special_tokens", ())),
        args=tuple(word.text() for word in node.each("args")),
    )


def complete_route(route: Route) -> Route:
    unsupported = route.unsupported | {"mcp"}  # vLLM uses only a tool server that it was started with
    if not model_of(route).reasoning_parser:
        return replace(route, unsupported=unsupported | {"reasoning"})
    syntax = replace(route.syntax, think=route.syntax.think or THINK_MARKERS)
    return replace(route, unsupported=unsupported, syntax=syntax)


def model_of(route: Route) -> VllmModel:
    assert isinstance(route.served, VllmModel)
    return route.served


def _template(node: Node, folder: Path) -> Path | str:
    if is_file(path := folder / Path(node.value).expanduser()):
        return path
    if node.value.startswith(_IN_SOURCE):
        return str(node.value).removeprefix(_IN_SOURCE)
    raise node.error(
        f"there is no file `{node.value}` beside the target file. One of vLLM's source is `vllm/examples/NAME.jinja`."
    )


def _tokenizer(node: Node, folder: Path) -> str:
    if (path := folder / Path(node.value).expanduser()).is_dir():
        return str(path)
    if node.value.startswith((".", "/", "~")):
        raise node.error(f"there is no folder `{node.value}` beside the target file.")
    return str(node.value)
