"""A user's LiteLLM configuration, made into one whose models all lead to the mock, and a target file for that."""

from __future__ import annotations

import json
import re
from dataclasses import dataclass, field
from pathlib import Path

import yaml

from turnproof import documents
from turnproof.cassette.redact import Redactor
from turnproof.cassette.secrets import is_sensitive
from turnproof.jsonio import Json, Object, as_list, as_object, as_text
from turnproof.target.loading import BUILT_IN

CONFIG_NAME = "litellm-config.yaml"
_OPENAI_LIKE = ("openai", "hosted_vllm", "mistral", "deepseek", "groq", "openrouter")
# The providers whose address can be set, each with the variable of the built-in target that holds the mock's.
_ADDRESSES = {
    **dict.fromkeys(_OPENAI_LIKE, "MOCK_BASE"),
    "azure": "UPSTREAM_URL",
    "anthropic": "ANTHROPIC_API_BASE",
    "gemini": "GEMINI_API_BASE",
    "bedrock": "AWS_BEDROCK_RUNTIME_ENDPOINT",
    "ollama_chat": "OLLAMA_API_BASE",
}
_BY_NAME_ALONE = {"openai": r"gpt-|o\d", "anthropic": "claude-"}
# Settings that name another service, or that would send a request to another model than the one under test.
_REACHES_OUT = re.compile(
    r"callback|cache|redis|fallback|guardrail|alert|database|api_base|base_url|endpoint|_url$|header|^aws_|^azure_"
    r"|^(client|tenant)_id$|group_alias|^[rt]pm$|budget(?!_tokens)"
)
_NO_CHAT = re.compile(r"embed|whisper|tts|dall-e|image|rerank|moderation|transcri")


@dataclass(slots=True)
class Converted:
    config: Object = field(default_factory=dict)
    target: Object = field(default_factory=dict)
    left_out: list[str] = field(default_factory=list)  # each in words


def convert(path: Path) -> Converted:
    root = documents.load(path)  # for its limits and its messages
    # As LiteLLM reads it, where `True` and `yes` are true. A date, such as an API's version, is text.
    given = as_object(json.loads(json.dumps(yaml.safe_load(documents.read_text(path)), default=str, skipkeys=True)))
    made = Converted()
    models: dict[str, Object] = {}
    routes: list[Object] = []
    for entry in map(as_object, as_list(given.get("model_list"))):
        name = as_text(entry.get("model_name"))
        why = "it has that name already" if name in models else _obstacle(entry)
        if why:
            made.left_out.append(f"a deployment of `{name}`: {why}")
        else:
            models[name] = _pointed_at_mock(entry, made.left_out)
            routes.append(_route(entry, made.left_out))
    if not models:
        reasons = "".join(f" Left out: {each}." for each in made.left_out)
        raise root.error(f"no model in `model_list` can be pointed at the mock.{reasons}")
    kept: Object = {}
    for key in ("litellm_settings", "router_settings"):
        if key in given:
            kept[key] = _harmless(given[key], key, made.left_out)
    made.left_out += (f"`{key}`" for key in given if key != "model_list" and key not in kept)
    own_key = {"master_key": "os.environ/LITELLM_MASTER_KEY"}
    made.config = {"model_list": list(models.values()), **kept, "general_settings": own_key}
    made.target = _target(routes)
    return made


def _provider(params: Object) -> str:
    """As LiteLLM finds it: from its own setting, from the model's prefix, or from a well-known model name."""
    if provider := as_text(params.get("custom_llm_provider")):
        return provider
    model = as_text(params.get("model"))
    if "/" in model:
        return model.partition("/")[0]
    for provider, start in _BY_NAME_ALONE.items():
        if re.match(start, model):
            return provider
    return ""


def _obstacle(entry: Object) -> str:
    params, mode = as_object(entry.get("litellm_params")), as_object(entry.get("model_info")).get("mode")
    model, name = as_text(params.get("model")), as_text(entry.get("model_name"))
    if not (model and name) or "*" in model + name:
        return "it does not name one model"
    if mode not in (None, "chat", "responses") or _NO_CHAT.search(model):
        return "it is no chat model"
    if _provider(params) not in _ADDRESSES:
        return f"its provider is none of {', '.join(_ADDRESSES)}"
    return ""


def _pointed_at_mock(entry: Object, left_out: list[str]) -> Object:
    given, place = as_object(entry["litellm_params"]), f"{entry['model_name']}: litellm_params"
    provider = _provider(given)
    own = {"api_base": f"os.environ/{_ADDRESSES[provider]}", "api_key": "made-up"}
    if provider == "bedrock":
        own["aws_region_name"] = "us-east-1"
    elif provider == "azure":
        own["api_version"] = "2025-04-01-preview"
    others = _harmless({key: value for key, value in given.items() if key not in own}, place, left_out)
    if re.fullmatch(r"[\w.-]+", version := as_text(given.get("api_version"))):
        own["api_version"] = version
    info = {"model_info": _harmless(entry["model_info"], place, left_out)} if "model_info" in entry else {}
    return {"model_name": entry["model_name"], "litellm_params": others | own, **info}


def _harmless(settings: Json, place: str, left_out: list[str]) -> Object:
    """The settings without keys, variables and other services."""
    kept = {}
    for key, value in as_object(settings).items():
        if is_sensitive(key) or _REACHES_OUT.search(key) or re.search(r"os\.environ/|://", str(value)):
            left_out.append(f"`{place}.{key}`")
        elif isinstance(value, dict):
            kept[key] = _harmless(value, f"{place}.{key}", left_out)
        else:
            kept[key] = Redactor().value(value)
    return kept


def _route(entry: Object, left_out: list[str]) -> Object:
    """LiteLLM relays a WebSocket to OpenAI and Azure only over TLS. The mock has none, so it would always fail."""
    model, params = entry["model_name"], as_object(entry["litellm_params"])
    has_tls = not as_text(params.get("api_base")).startswith("http://")
    if has_tls and _provider(params) in ("openai", "azure"):
        left_out.append(f"the WebSocket cases of `{model}`: LiteLLM would need TLS to reach the mock")
        return {"model": model, "unsupported": ["websocket"]}
    return {"model": model}


def _target(unnamed_routes: list[Object]) -> Object:
    built_in = as_object(documents.load(BUILT_IN / "litellm.yaml").value)
    start = built_in["start"]
    env = {name: value for name, value in start["env"].items() if not name.startswith("MCP_")}
    # Whatever else LiteLLM might call, the mock refuses.
    env |= {"HTTP_PROXY": "$UPSTREAM_URL", "HTTPS_PROXY": "$UPSTREAM_URL", "NO_PROXY": "127.0.0.1"}
    env |= {"LITELLM_MODE": "PRODUCTION"}  # or it would read a `.env` file
    routes: dict[str, Object] = {}
    for route in unnamed_routes:
        name = re.sub(r"[^A-Za-z0-9]+", "-", route["model"]).strip("-") or "model"
        routes[f"{name}-{len(routes) + 1}" if name in routes else name] = route
    command = start["command"].replace("configs/litellm.yaml", CONFIG_NAME)
    command = f"unset DATABASE_URL REDIS_URL REDIS_HOST; {command}"
    return {
        "name": "my-litellm",
        **{key: built_in[key] for key in ("protocols", "key_env", "version")},
        "routes": routes,
        "start": {"command": command, "ready": start["ready"], "env": env, "program": start["program"]},
    }
