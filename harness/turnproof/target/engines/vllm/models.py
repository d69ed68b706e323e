"""A model without weights: the folder and the arguments with which vLLM serves it."""

from __future__ import annotations

import json
import re
from collections.abc import Callable, Sequence
from pathlib import Path

from turnproof.documents import read_text
from turnproof.files import write_atomically
from turnproof.jsonio import Object, texts_in
from turnproof.target.engines.base import RouteUnsupported
from turnproof.target.engines.vllm.environment import Environment
from turnproof.target.engines.vllm.settings import VllmModel, model_of
from turnproof.target.model import Route

_END = "<|end_of_text|>"
_TOKEN_BY_ITS_LOOK = re.compile(r"<\|[^<>|\s]+\|>|<\uff5c[^<>\uff5c\s]+\uff5c>|\[/?[A-Z_]{3,}\]")
_STAND_IN_SIZE = 16_000  # its commonest tokens. vLLM copies the whole vocabulary many times, some for each request.
_CONFIG = {
    "architectures": ["LlamaForCausalLM"],
    "model_type": "llama",
    "hidden_size": 64,
    "intermediate_size": 64,
    "num_attention_heads": 1,
    "num_hidden_layers": 1,
    "max_position_embeddings": 2**21,
    "vocab_size": 2**19,  # more than any tokenizer has
}
# The control tokens of Mistral's tokenizers from v13 on, in the order of their ids.
_MISTRAL_CONTROL = (
    "<unk> <s> </s> [INST] [/INST] [AVAILABLE_TOOLS] [/AVAILABLE_TOOLS] [TOOL_RESULTS] [/TOOL_RESULTS] [TOOL_CALLS] "
    "[IMG] <pad> [IMG_BREAK] [IMG_END] [PREFIX] [MIDDLE] [SUFFIX] [SYSTEM_PROMPT] [/SYSTEM_PROMPT] [TOOL_CONTENT] "
    "[ARGS] [CALL_ID] [THINK] [/THINK]"
)


def arguments_for(route: Route, folder: Path, vllm: Environment, stand_in: Callable[[], Path]) -> list[str]:
    """Write the model's folder, and return the arguments of its server."""
    model = model_of(route)
    template = _template(model, vllm)
    _write(folder / "config.json", _CONFIG)
    if model.mistral_tokenizer:
        _write(folder / "tekken.json", _tekken(vllm, model.mistral_tokenizer))
    elif model.tokenizer is None:
        texts = [read_text(template) if template else "", *texts_in(route.syntax.to_json())]
        _write_stand_in(
            folder, stand_in(), [*_TOKEN_BY_ITS_LOOK.findall("\n".join(texts)), *model.tokens], model.special_tokens
        )
    options = {
        "--model": folder,
        "--tokenizer": model.tokenizer,
        "--tokenizer-mode": model.mistral_tokenizer and "mistral",
        "--chat-template": template,
        "--tool-call-parser": model.parser,
        "--reasoning-parser": model.reasoning_parser,
    }
    given = [f"{name}={value}" for name, value in options.items() if value]
    return [*given, "--enable-auto-tool-choice", "--disable-log-stats", "--disable-uvicorn-access-log", *model.args]


def _template(model: VllmModel, vllm: Environment) -> Path | None:
    if not isinstance(model.template, str):
        return model.template
    if found := vllm.source_file(model.template):
        return found
    raise RouteUnsupported(
        f"vLLM's source has no `{model.template}`. Without a checkout, `turnproof install-vllm` fetches the templates."
    )


def _write_stand_in(folder: Path, source: Path, tokens: Sequence[str], special: Sequence[str]) -> None:
    """The source's vocabulary, with the model's markers in place of its own. A server may skip the `special` ones."""
    tokenizer = json.loads(source.read_bytes())
    model = tokenizer["model"]
    vocabulary = model["vocab"] = {text: number for text, number in model["vocab"].items() if number < _STAND_IN_SIZE}
    model["merges"] = [pair for pair in model["merges"] if {*pair, "".join(pair)} <= vocabulary.keys()]
    markers = [marker for marker in dict.fromkeys([_END, *special, *tokens]) if marker not in vocabulary]
    plain = {"single_word": False, "lstrip": False, "rstrip": False, "normalized": False}
    tokenizer["added_tokens"] = [
        {"id": number, "content": marker, "special": marker in (_END, *special), **plain}
        for number, marker in enumerate(markers, len(vocabulary))
    ]
    _write(folder / "tokenizer.json", tokenizer)
    settings = {"tokenizer_class": "PreTrainedTokenizerFast", "clean_up_tokenization_spaces": False}
    _write(folder / "tokenizer_config.json", {**settings, "bos_token": _END, "eos_token": _END})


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
