"""Reading the `vllm` key of a target file."""

from __future__ import annotations

from dataclasses import dataclass, replace
from pathlib import Path

from turnproof.documents import Node
from turnproof.target.engines.settings import Model, common_settings

IN_SOURCE = "vllm"  # the start of a template's name that stands for the top of vLLM's source


@dataclass(frozen=True, slots=True, kw_only=True)
class VllmModel(Model):
    tokenizer: str | None  # a folder, or a name on the model hub; None for a stand-in
    mistral_tokenizer: str | None  # its version


def read_model(node: Node, folder: Path) -> VllmModel:
    """Files are looked for in `folder`."""
    if "tokenizer" in node and node.value.keys() & {"mistral_tokenizer", "tokens", "special_tokens"}:
        raise node["tokenizer"].error("a route with a tokenizer of its own takes no other keys about the tokenizer.")
    if not node.value.keys() & {"family", "template", "tokenizer", "mistral_tokenizer", "args"}:
        raise node.error("the model needs `template` or `tokenizer`, or no prompt can be made for it.")
    model = VllmModel(
        parser=node.get("parser"),
        tokenizer=_tokenizer(node["tokenizer"], folder) if "tokenizer" in node else None,
        mistral_tokenizer=node.get("mistral_tokenizer"),
        **common_settings(node, folder, own_collection=IN_SOURCE),
    )
    tokenizer = model.tokenizer or model.mistral_tokenizer
    if tokenizer and "template" not in node:  # it has the template
        return replace(model, template=None, template_name=Path(tokenizer).name)
    return model


def _tokenizer(node: Node, folder: Path) -> str:
    if (path := folder / Path(node.value).expanduser()).is_dir():
        return str(path)
    if node.value.startswith((".", "/", "~")):
        raise node.error(f"there is no folder `{node.value}` beside the target file.")
    return str(node.value)
