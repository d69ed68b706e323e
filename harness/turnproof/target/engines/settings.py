"""The keys that every engine has in a target file: the model's `family`, its `template` and its markers."""

from __future__ import annotations

import re
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from turnproof.chat_templates.finding import read_template
from turnproof.documents import Node, read_text
from turnproof.errors import suggest
from turnproof.files import is_file
from turnproof.jsonio import texts_in
from turnproof.scenario.syntax import THINK_MARKERS, CallSyntax
from turnproof.target.engines.base import RouteUnsupported
from turnproof.target.engines.families import Family, families
from turnproof.target.engines.templates import COLLECTIONS, templates_folder
from turnproof.target.model import Route, ServedModel

_TOKEN_BY_ITS_LOOK = re.compile(r"<\|[^<>|\s]+\|>|<\uff5c[^<>\uff5c\s]+\uff5c>|\[/?[A-Z_]{3,}\]")


@dataclass(frozen=True, slots=True, kw_only=True)
class Model(ServedModel):
    """A model without weights."""

    folder: Path  # of the target file; the server runs there
    of_family: Family  # empty where the file names none
    template: Path | str | None  # the user's file, or the name of one that is fetched or comes with the engine
    tokens: tuple[str, ...]
    special_tokens: tuple[str, ...]
    args: tuple[str, ...]

    def template_text(self) -> str:
        assert self.template
        path = templates_folder() / self.template
        if not path.parent.is_dir():
            raise RouteUnsupported("The chat templates have not been fetched. Run `turnproof install`.")
        if not is_file(path):
            raise RouteUnsupported(f"There is no template `{self.template}` in {templates_folder()}.")
        return read_template(path).for_tools.text if path.suffix.lower() == ".gguf" else read_text(path)


def common_settings(node: Node, folder: Path, *, own_collection: str = "") -> dict[str, Any]:
    """The fields of a `Model`, but for its `parser`. Files are looked for in `folder`."""
    family = _family(node["family"]) if "family" in node else Family()
    template: Path | str | None = family.template
    if "template" in node:
        template = _template(node["template"], folder, [*COLLECTIONS, *filter(None, [own_collection])])
    tokens = node.get("tokens", ())
    special = [marker for marker in family.special_tokens if marker not in tokens]
    return {
        "folder": folder,
        "of_family": family,
        "family": family.title or None,
        "parser_only": node.get("parser_only", False),
        "reasoning_parser": node.get("reasoning_parser"),
        "template": template,
        "template_name": Path(template or "stand-in").name.removesuffix(".jinja").removesuffix(".gguf"),
        "tokens": (*family.tokens, *tokens),
        "special_tokens": (*special, *node.get("special_tokens", ())),
        "args": tuple(word.text() for word in node.each("args")),
    }


def model_of(route: Route) -> Model:
    assert isinstance(route.served, Model)
    return route.served


def complete_route(route: Route) -> Route:
    """Add what a file need not say: the family's syntax, and the features that the model or the engine lacks."""
    model = model_of(route)
    syntax = model.of_family.syntax if route.syntax == CallSyntax() else route.syntax
    unsupported = route.unsupported | {"mcp", *model.of_family.unsupported}  # no engine calls a client's tool server
    if not model.reasoning_parser:
        unsupported |= {"reasoning"}
    elif not syntax.has_reasoning:
        syntax = replace(syntax, think=THINK_MARKERS)
    return replace(route, unsupported=unsupported, syntax=syntax)


def markers_of(route: Route, template: str) -> list[str]:
    """The markers that are one token of the model, and that a server never skips."""
    model = model_of(route)
    texts = [template, *texts_in(route.syntax.to_json())]
    markers = [*_TOKEN_BY_ITS_LOOK.findall("\n".join(texts)), *model.tokens]
    return [marker for marker in dict.fromkeys(markers) if marker not in model.special_tokens]


def _family(node: Node) -> Family:
    if node.value not in families():
        raise node.error(f"there is no family `{node.value}`. {suggest(node.value, families())}")
    return families()[node.value]


def _template(node: Node, folder: Path, collections: list[str]) -> Path | str:
    if is_file(path := folder / Path(node.value).expanduser()):
        return path
    if node.value.partition("/")[0] in collections:
        return str(node.value)
    beginnings = " or ".join(f"`{name}/`" for name in collections)
    raise node.error(f"there is no file `{node.value}` beside the target file. Others begin with {beginnings}.")
