"""From `--target=NAME|FILE|URL` and the options beside it to a target."""

from __future__ import annotations

import fnmatch
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from urllib.parse import urlsplit

from turnproof import documents, protocols
from turnproof.cassette.secrets import public_guess
from turnproof.documents import Node
from turnproof.errors import InputError, suggest
from turnproof.files import is_file
from turnproof.protocols.kinds import is_feature
from turnproof.protocols.vendors import vendor_named
from turnproof.scenario.features import OPTIONAL
from turnproof.target.model import Route, Start, Target, check_url
from turnproof.target.pairs import name_of, read_pair

FORMAT = 1
SCHEMA = Path(__file__).with_name("schema.json")
BUILT_IN = Path(__file__).with_name("built_in")
_PRIVATE = (
    "url",
    "key_env",
    "signing",
    "headers",
    "body",
    "reasoning",
    "start",
)  # no message repeats what stands under these
_OF_VLLM = ("responses", "chat", "messages")
_OVERRIDABLE = ("key_env", "wait", "timeout", "upstream_port", "upstream_host", "concurrency")
_COPIED = (*_OVERRIDABLE, "signing", "system_prompt", "flavour", "max_output_tokens", "storage_hint", "force", "prompt")


@dataclass(frozen=True, slots=True)
class Overrides:
    """What the command line says, which wins over the target file."""

    url: str | None = None
    model: str | None = None
    key_env: str | None = None
    protocols: tuple[str, ...] = ()
    wait: float | None = None
    timeout: float | None = None
    upstream_port: int | None = None
    upstream_host: str | None = None
    upstream_vendor: str | None = None
    routes: tuple[str, ...] = ()  # their names, in which `*` stands for any text
    concurrency: int | None = None


def built_in_names() -> list[str]:
    return sorted(path.stem for path in BUILT_IN.glob("*.yaml"))


def resolve_target(given: str, overrides: Overrides = Overrides()) -> Target:
    if "://" in given:
        name = re.sub(r"[^\w.-]+", "-", urlsplit(check_url(given)).netloc.rpartition("@")[2]).strip("-")
        target = Target(name, given, url=given)
    elif given in built_in_names():
        target = load_target(BUILT_IN / f"{given}.yaml", given, needs_address=False)
    elif is_file(Path(given)):
        target = load_target(Path(given), given, needs_address=overrides.url is None)
    elif re.fullmatch(r"(.*@)?[\w.-]+:\d+(/.*)?", given):
        raise InputError(f"`{public_guess(given)}` is not a URL. Did you mean `http://{public_guess(given)}`?")
    elif Path(given).suffix or "/" in given:
        raise InputError(f"There is no target file `{public_guess(given)}`.")
    else:
        advice = suggest(given, built_in_names())
        raise InputError(f"`{public_guess(given)}` is no built-in target, no file and no URL. {advice}")
    return _overridden(target, overrides)


def load_target(path: Path, given: str, *, needs_address: bool = True) -> Target:
    root = documents.load(path)
    documents.check(root, SCHEMA, FORMAT, private=_PRIVATE)
    routes = _routes(root, _default_route(root, path), path.resolve().parent)
    has_engine = any(route.pair for route in routes)
    if has_engine:
        _check_scripted_vllm(root, routes)
    elif needs_address and "url" not in root and "start" not in root:
        raise root.error("the target needs `url`, or `start` with a command that starts it.")
    if "url" in root:
        try:
            check_url(root.get("url"))
        except InputError as error:
            raise root["url"].error(str(error)) from None
    if root.get("live") and "upstream_port" in root:
        raise root["live"].error("a live target has a real model, so it takes no `upstream_port`. Remove one.")
    if "key_env" in root and not re.fullmatch(r"[A-Za-z_]\w*", root.get("key_env")):
        raise root["key_env"].error("`key_env` is the name of an environment variable, such as MY_KEY, not the key.")
    version = root.get("version")
    return Target(
        name=root.get("name", path.stem),
        given=given,
        url=root.get("url"),
        routes=routes,
        has_engine=has_engine,
        start=_start(root["start"], path) if "start" in root else None,
        mocked=has_engine or "upstream_port" in root or ("start" in root and not root.get("live")),
        version=version if version is None or isinstance(version, dict) else root["version"].text(),
        **{key: root.get(key) for key in _COPIED if key in root},
    )


def _check_scripted_vllm(root: Node, routes: Sequence[Route]) -> None:
    for key in (key for key in ("url", "start", "live", "force", "prompt") if key in root):
        raise root[key].error(f"with `vllm`, turnproof starts the server itself. Remove `{key}`.")
    for name in (
        (name for (name, _), route in zip(root["routes"].items(), routes, strict=True) if not route.pair)
        if "routes" in root
        else ()
    ):
        raise root["routes"][name].error("this route needs `vllm`, since another route has it.")


def _route(node: Node, name: str | None, base: Route, folder: Path) -> Route:
    for feature in node.each("unsupported"):
        protocol, _, named = feature.value.rpartition("/")
        if protocol and protocol not in protocols.NAMES:
            raise feature.error(f"there is no protocol `{protocol}`. {suggest(protocol, protocols.NAMES)}")
        if named not in OPTIONAL and not is_feature(named):
            raise feature.error(f"there is no feature `{named}`. {suggest(named, OPTIONAL)}")
    for header, value in node["headers"].items() if "headers" in node else ():
        if not (
            re.fullmatch(r"[\w!#$%&'*+.^`|~-]+", header, re.A) and value.text().isascii() and value.text().isprintable()
        ):
            raise value.error(f"`{header}` cannot be sent as a header. Use printable ASCII.")
    return Route(
        name=name,
        model=node["model"].text() if "model" in node else base.model,
        protocols=tuple(dict.fromkeys(node.get("protocols", base.protocols))),
        headers={**base.headers, **node.texts("headers")},
        body={**base.body, **node.get("body", {})},
        unsupported=base.unsupported | frozenset(node.get("unsupported", ())),
        upstream_vendor=node.get("upstream_vendor", base.upstream_vendor),
        repairs_history=node.get("repairs_history", base.repairs_history),
        tool_server_url=node.get("tool_server_url", base.tool_server_url),
        reasoning={**base.reasoning, **node.get("reasoning", {})},
        pair=read_pair(node["vllm"], folder) if "vllm" in node else base.pair,
        syntax=node.get("syntax", base.syntax),
    )


def _default_route(root: Node, path: Path) -> Route:
    """What holds where the file says nothing."""
    if path == BUILT_IN / "reference.yaml":
        return Route(protocols=protocols.NAMES)
    if _has_vllm(root):
        return Route(protocols=_OF_VLLM)
    return Route()


def _routes(root: Node, defaults: Route, folder: Path) -> tuple[Route, ...]:
    """The first is the default, which case ids do not name. Of vLLM's pairs, none is a default."""
    base = _route(root, None, defaults, folder)
    if "routes" not in root:
        return (_as_pair(replace(base, name=name_of(base.pair))) if base.pair else base,)
    first, *others = (_route(node, name, base, folder) for name, node in root["routes"].items())
    routes = (first if first.pair else replace(first, name=None, label=first.name), *others)
    return tuple(_as_pair(route) if route.pair else route for route in routes)


def _has_vllm(root: Node) -> bool:
    return "vllm" in root or ("routes" in root and any("vllm" in node for _, node in root["routes"].items()))


def _as_pair(route: Route) -> Route:
    """vLLM runs tools only on a tool server that it was started with, and needs a parser to tell reasoning apart."""
    assert route.pair
    lacks = {"mcp"} if route.pair.reasoning_parser else {"mcp", "reasoning"}
    syntax = {**({"think": ["<think>", "</think>"]} if route.pair.reasoning_parser else {}), **(route.syntax or {})}
    return replace(route, model=route.model or route.name, syntax=syntax, unsupported=route.unsupported | lacks)


def _start(node: Node, path: Path) -> Start:
    command, folder = node["command"], path.resolve().parent
    for template in node.each("templates"):
        if not is_file(folder / template.value):
            raise template.error(f"there is no file `{template.value}` beside the target file.")
    if "port_in_log" in node and not _has_one_group(node.get("port_in_log")):
        raise node["port_in_log"].error("this has to be a regular expression with one group, such as `port (\\d+)`.")
    return Start(
        command=command.value if isinstance(command.value, str) else tuple(word.text() for word in command),
        folder=folder,
        ready=node.get("ready"),
        env=node.texts("env"),
        program=node.get("program"),
        install=node.get("install", ""),
        templates=tuple(node.get("templates", ())),
        port_in_log=node.get("port_in_log"),
    )


def _has_one_group(pattern: str) -> bool:
    try:
        return re.compile(pattern).groups == 1
    except re.error:
        return False


def _chosen_routes(target: Target, patterns: Sequence[str]) -> tuple[Route, ...]:
    named = {name: route for route in target.routes if (name := route.name or route.label)}
    for pattern in patterns:
        if not fnmatch.filter(named, pattern):
            advice = suggest(pattern, named) if named else "It has no named routes."
            raise InputError(f"`{target.name}` has no route `{pattern}`. {advice}")
    return tuple(route for name, route in named.items() if any(fnmatch.fnmatch(name, each) for each in patterns))


def _overridden(target: Target, overrides: Overrides) -> Target:
    for name in overrides.protocols:
        if name not in protocols.NAMES:
            raise InputError(f"There is no protocol `{name}`. {suggest(name, protocols.NAMES)}")
    if overrides.key_env and not re.fullmatch(r"[A-Za-z_]\w*", overrides.key_env):
        raise InputError("--target-key-env takes the name of an environment variable, such as MY_KEY, not the key.")
    routes = _chosen_routes(target, overrides.routes) if overrides.routes else target.routes
    if target.has_engine and (overrides.url or overrides.upstream_vendor):
        raise InputError(f"`{target.name}` starts vLLM itself, so it takes no --target-url or --upstream-vendor.")
    if target.has_engine and overrides.model and all(route.model != overrides.model for route in routes):
        advice = suggest(overrides.model, [route.model or "" for route in routes])
        raise InputError(
            f"No route has the model `{overrides.model}`. {advice} A model of your own needs a target file."
        )
    if overrides.model:
        routes = tuple(route for route in routes if route.model == overrides.model)[:1] or (
            replace(routes[0], model=overrides.model),
        )
    if overrides.protocols:
        routes = tuple(replace(route, protocols=tuple(dict.fromkeys(overrides.protocols))) for route in routes)
    if overrides.upstream_vendor:
        routes = tuple(replace(route, upstream_vendor=vendor_named(overrides.upstream_vendor)) for route in routes)
    given = {name: value for name in _OVERRIDABLE if (value := getattr(overrides, name)) is not None}
    target = replace(target, routes=routes, **given)
    if overrides.url:
        if target.start and target.mocked and not target.upstream_port:
            raise InputError(
                f"With --target-url, `{target.name}` is not started, so it has to point at the mock model already. "
                "Add --upstream-port with the port that it points at."
            )
        target = replace(target, url=check_url(overrides.url), start=None)
    mocked = target.mocked or target.is_reference or overrides.upstream_port is not None
    if not mocked and any(route.upstream_vendor for route in routes):
        raise InputError(f"`{target.name}` has a real model, so the mock cannot play a vendor. Add --upstream-port.")
    return replace(target, mocked=mocked)
