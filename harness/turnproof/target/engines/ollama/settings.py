"""Reading the `ollama` key of a target file."""

from __future__ import annotations

from dataclasses import dataclass, replace
from pathlib import Path
from string import Template

from turnproof.documents import Node, read_text
from turnproof.files import is_file
from turnproof.jsonio import Object
from turnproof.target.engines.settings import Model, common_settings, model_of
from turnproof.target.model import Route

# Ollama's own Go templates are in its registry alone. This one shows all that it is given. Ollama learns from it which
# tag opens a call and which tags surround reasoning, unless the model has a parser of its own.
_STAND_IN = """\
{{- if .Tools }}<|tools|>{{ range .Tools }}{{ json . }}{{ end }}{{ end }}
{{- range .Messages }}<|{{ .Role }}|>$reasoning{{ .Content }}
{{- if .ToolCalls }}$call_tag
{{- range .ToolCalls }}{"name": "{{ .Function.Name }}", "arguments": {{ json .Function.Arguments }}}{{ end }}
{{- end }}<|end|>{{ end }}<|assistant|>"""
_REASONING = "{{ if .Thinking }}<think>{{ .Thinking }}</think>{{ end }}"
_BY_TEMPLATE = "tools"  # the package in Ollama's source that reads calls for a model without a parser


@dataclass(frozen=True, slots=True, kw_only=True)
class OllamaModel(Model):
    own_parser: str | None
    renderer: str | None
    go_template: str | None


def read_model(node: Node, folder: Path) -> OllamaModel:
    model = OllamaModel(
        parser=node.get("parser", _BY_TEMPLATE),
        own_parser=node.get("parser"),
        renderer=node.get("renderer"),
        go_template=_go_template(node["go_template"], folder) if "go_template" in node else None,
        **common_settings(node, folder),
    )
    if model.template is None:
        raise node.error("the model needs `family` or `template`, which shows how it writes its calls.")
    reasons = node.get("reasons", model.of_family.syntax.has_reasoning)
    model = replace(model, reasoning_parser=node.get("parser", "thinking") if reasons else None)
    if model.renderer or model.go_template:
        return model
    reasoning = _REASONING if reasons else ""
    stand_in = Template(_STAND_IN).substitute(call_tag=node.get("call_tag", ""), reasoning=reasoning)
    return replace(model, go_template=stand_in, parser_only=True)


def creation_of(route: Route) -> Object:
    """The fields of `/api/create` that are the lines of a Modelfile."""
    model = model_of(route)
    assert isinstance(model, OllamaModel)
    fields = {"renderer": model.renderer, "parser": model.own_parser, "template": model.go_template}
    return {name: value for name, value in fields.items() if value}


def _go_template(node: Node, folder: Path) -> str:
    if not is_file(path := folder / Path(node.value).expanduser()):
        raise node.error(f"there is no file `{node.value}` beside the target file.")
    return read_text(path)
