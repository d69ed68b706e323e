"""Reading the `vllm` key of a target file."""

from __future__ import annotations

import re
from pathlib import Path

from turnproof.documents import Node
from turnproof.files import is_file
from turnproof.target.model import Pair

_IN_SOURCE = "vllm/"  # the start of a template's name that stands for the top of vLLM's source


def read_pair(node: Node, folder: Path) -> Pair:
    """Files are looked for in `folder`."""
    if "tokenizer" in node and node.value.keys() & {"mistral_tokenizer", "tokens", "special_tokens"}:
        raise node["tokenizer"].error("a route with a tokenizer of its own takes no other keys about the tokenizer.")
    if not node.value.keys() & {"template", "tokenizer", "mistral_tokenizer", "args"}:
        raise node.error("the model needs `template` or `tokenizer`, or no prompt can be made for it.")
    return Pair(
        folder=folder,
        parser=node.get("parser"),
        reasoning_parser=node.get("reasoning_parser"),
        template=_template(node["template"], folder) if "template" in node else None,
        tokenizer=_tokenizer(node["tokenizer"], folder) if "tokenizer" in node else None,
        mistral_tokenizer=node.get("mistral_tokenizer"),
        tokens=tuple(node.get("tokens", ())),
        special_tokens=tuple(node.get("special_tokens", ())),
        args=tuple(word.text() for word in node.each("args")),
    )


def name_of(pair: Pair) -> str:
    """A name for the one route of a file that lists no routes."""
    source = Path(pair.template or pair.tokenizer or pair.mistral_tokenizer or "stand-in")
    return re.sub(r"[^A-Za-z0-9_.]", "-", f"{pair.parser}-{source.name.removesuffix('.jinja')}")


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
