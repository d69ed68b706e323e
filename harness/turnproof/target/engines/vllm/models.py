"""A model without weights: the folder and the arguments with which vLLM serves it."""

from __future__ import annotations

import json
from collections.abc import Callable, Sequence
from functools import cache
from pathlib import Path

from turnproof.documents import read_text
from turnproof.errors import TargetError
from turnproof.files import write_atomically
from turnproof.jsonio import Object
from turnproof.target.engines.base import RouteUnsupported
from turnproof.target.engines.forks import TINY_LLAMA, added_token, tokenizer_config
from turnproof.target.engines.programs import output_of
from turnproof.target.engines.settings import markers_of
from turnproof.target.engines.vllm.environment import Environment
from turnproof.target.engines.vllm.settings import IN_SOURCE, VllmModel
from turnproof.target.engines.vocabulary import END
from turnproof.target.model import Route

_STAND_IN_SIZE = 16_000  # its commonest tokens. vLLM copies the whole vocabulary many times, some for each request.
_CONFIG = {**TINY_LLAMA, "vocab_size": 2**19}  # more than any tokenizer has
# The control tokens of Mistral's tokenizers from v13 on, in the order of their ids.
_MISTRAL_CONTROL = (
    "<unk> <s> </s> [INST] [/INST] [AVAILABLE_TOOLS] [/AVAILABLE_TOOLS] [TOOL_RESULTS] [/TOOL_RESULTS] [TOOL_CALLS] "
    "[IMG] <pad> [IMG_BREAK] [IMG_END] [PREFIX] [MIDDLE] [SUFFIX] [SYSTEM_PROMPT] [/SYSTEM_PROMPT] [TOOL_CONTENT] "
    "[ARGS] [CALL_ID] [THINK] [/THINK]"
)


def arguments_for(route: Route, folder: Path, vllm: Environment, stand_in: Callable[[], Path]) -> list[str]:
    """Write the model's folder, and return the arguments of its server."""
    model = route.served
    assert isinstance(model, VllmModel)
    template = _template(model, vllm)
    if template:
        write_atomically(folder / "template.jinja", template)
    _write(folder / "config.json", _CONFIG)
    if route.syntax.harmony:
        _write_gpt_oss(folder, vllm)
    elif model.mistral_tokenizer:
        _write(folder / "tekken.json", _tekken(vllm, model.mistral_tokenizer))
    elif model.tokenizer is None:
        _write_stand_in(folder, stand_in(), markers_of(route, template), model.special_tokens)
    options = {
        "--model": folder,
        "--tokenizer": model.tokenizer,
        "--tokenizer-mode": model.mistral_tokenizer and "mistral",
        "--chat-template": template and folder / "template.jinja",
        "--tool-call-parser": model.parser,
        "--reasoning-parser": model.reasoning_parser,
    }
    given = [f"{name}={value}" for name, value in options.items() if value]
    return [*given, "--enable-auto-tool-choice", "--disable-log-stats", "--disable-uvicorn-access-log", *model.args]


def _template(model: VllmModel, vllm: Environment) -> str:
    """Empty for the tokenizer's own."""
    if model.template is None:
        return ""
    if not str(model.template).startswith(f"{IN_SOURCE}/"):
        return model.template_text()
    name = str(model.template).removeprefix(f"{IN_SOURCE}/")
    if found := vllm.source_file(name):
        return read_text(found)
    raise RouteUnsupported(f"vLLM's source has no `{name}`. Without a checkout, `turnproof install vllm` fetches it.")


def _write_stand_in(folder: Path, source: Path, tokens: Sequence[str], special: Sequence[str]) -> None:
    """The source's vocabulary, with the model's markers in place of its own. A server may skip the `special` ones."""
    tokenizer = dict(_with_commonest_tokens(source))
    vocabulary = tokenizer["model"]["vocab"]
    markers = [marker for marker in dict.fromkeys([END, *special, *tokens]) if marker not in vocabulary]
    tokenizer["added_tokens"] = [
        added_token(number, marker, special=marker in (END, *special))
        for number, marker in enumerate(markers, len(vocabulary))
    ]
    _write(folder / "tokenizer.json", tokenizer)
    _write(folder / "tokenizer_config.json", tokenizer_config(END))


@cache
def _with_commonest_tokens(source: Path) -> Object:
    tokenizer: Object = json.loads(source.read_bytes())
    model = tokenizer["model"]
    vocabulary = model["vocab"] = {text: number for text, number in model["vocab"].items() if number < _STAND_IN_SIZE}
    model["merges"] = [pair for pair in model["merges"] if {*pair, "".join(pair)} <= vocabulary.keys()]
    return tokenizer


def _write_gpt_oss(folder: Path, vllm: Environment) -> None:
    """vLLM knows this model by its type, and then uses no template."""
    _write(folder / "config.json", {**_CONFIG, "model_type": "gpt_oss"})
    _write(folder / "tokenizer_config.json", tokenizer_config("<|return|>"))
    try:
        output_of("get the vocabulary of gpt-oss", vllm.python, "harmony_tokenizer.py", folder / "tokenizer.json")
    except TargetError as error:
        raise RouteUnsupported(str(error)) from None


def _tekken(vllm: Environment, version: str) -> Object:
    """Mistral's package has the vocabulary as version 3. Later versions add control tokens to it."""
    tekken: Object = json.loads((vllm.mistral_package / "data" / "tekken_240911.json").read_bytes())
    if version != tekken["config"]["version"]:
        tekken["config"]["version"] = version
        tokens = enumerate(_MISTRAL_CONTROL.split())
        tekken["special_tokens"] = [{"rank": rank, "token_str": text, "is_control": True} for rank, text in tokens]
    return tekken


def _write(path: Path, document: Object) -> None:
    write_atomically(path, json.dumps(document))
