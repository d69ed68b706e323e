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
# No message repeats what stands under these keys.
_PRIVATE = ("url", "key_env", "signing", "headers", "body", "reasoning", "start")
# These have the same name in `Overrides` and in `Target`.
_OVERRIDABLE = ("key_env", "wait", "timeout", "upstream_port", "upstream_host", "concurrency")
# These have the same name in a file and in `Target`.
_COPIED = (*_OVERRIDABLE, "signing", "system_prompt", "flavour", "max_output_tokens", "storage_hint", "force", "prompt")
_VLLM_PROTOCOLS = ("responses", "chat", "messages")
_VARIABLE_NAME = re.compile(r"[A-Za-z_]\w*")
_HEADER_NAME = re.compile(r"[\w!#$%&'*+.^`|~-]+", re.ASCII)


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
    if "key_env" in root and not _VARIABLE_NAME.fullmatch(root.get("key_env")):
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
    for key in ("url", "start", "live", "force", "prompt"):
        if key in root:
            raise root[key].error(f"with `vllm`, turnproof starts the server itself. Remove `{key}`.")
    if "routes" not in root:
        return
    for node, route in zip(root["routes"], routes, strict=True):
        if route.pair is None:
            raise node.error("this route needs `vllm`, since another route has it.")


def _check_unsupported(feature: Node) -> None:
    protocol, _, name = feature.value.rpartition("/")
    if protocol and protocol not in protocols.NAMES:
        raise feature.error(f"there is no protocol `{protocol}`. {suggest(protocol, protocols.NAMES)}")
    if name not in OPTIONAL and not is_feature(name):
        raise feature.error(f"there is no feature `{name}`. {suggest(name, OPTIONAL)}")


def _check_headers(headers: Node) -> None:
    for name, value in headers.items():
        text = value.text()
        if not (_HEADER_NAME.fullmatch(name) and text.isascii() and text.isprintable()):
            raise value.error(f"`{name}` cannot be sent as a header. Use printable ASCII.")


def _route(node: Node, name: str | None, base: Route, folder: Path) -> Route:
    """The route that `node` describes. It has from `base` whatever it does not say itself."""
    for feature in node.each("unsupported"):
        _check_unsupported(feature)
    if "headers" in node:
        _check_headers(node["headers"])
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
        return Route(protocols=_VLLM_PROTOCOLS)
    return Route()


def _routes(root: Node, defaults: Route, folder: Path) -> tuple[Route, ...]:
    """The first route is the default, which case ids do not name. A scripted vLLM has no default route."""
    base = _route(root, None, defaults, folder)
    if "routes" in root:
        routes = [_route(node, name, base, folder) for name, node in root["routes"].items()]
        if routes[0].pair is None:
            routes[0] = replace(routes[0], name=None, label=routes[0].name)
    elif base.pair:
        routes = [replace(base, name=name_of(base.pair))]
    else:
        routes = [base]
    return tuple(_with_vllm_defaults(route) for route in routes)


def _has_vllm(root: Node) -> bool:
    return "vllm" in root or any("vllm" in route for route in root.each("routes"))


def _with_vllm_defaults(route: Route) -> Route:
    if route.pair is None:
        return route
    unsupported = route.unsupported | {"mcp"}  # vLLM uses only a tool server that it was started with
    syntax = route.syntax or {}
    if route.pair.reasoning_parser:
        syntax = {"think": ["<think>", "</think>"], **syntax}
    else:
        unsupported |= {"reasoning"}
    return replace(route, model=route.model or route.name, syntax=syntax, unsupported=unsupported)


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
    by_name = {}
    for route in target.routes:
        if name := route.name or route.label:
            by_name[name] = route
    chosen: set[str] = set()
    for pattern in patterns:
        matching = fnmatch.filter(by_name, pattern)
        if not matching:
            advice = suggest(pattern, by_name) if by_name else "It has no named routes."
            raise InputError(f"`{target.name}` has no route `{pattern}`. {advice}")
        chosen.update(matching)
    return tuple(route for name, route in by_name.items() if name in chosen)


def _route_for_model(target: Target, routes: Sequence[Route], model: str) -> Route:
    """The route that has this model, or else the first route, made to ask for it."""
    for route in routes:
        if route.model == model:
            return route
    if target.has_engine:
        advice = suggest(model, [route.model or "" for route in routes])
        raise InputError(f"No route has the model `{model}`. {advice} A model of your own needs a target file.")
    return replace(routes[0], model=model)


def _overridden_routes(target: Target, overrides: Overrides) -> tuple[Route, ...]:
    routes = _chosen_routes(target, overrides.routes) if overrides.routes else target.routes
    if target.has_engine and (overrides.url or overrides.upstream_vendor):
        raise InputError(f"`{target.name}` starts vLLM itself, so it takes no --target-url or --upstream-vendor.")
    if overrides.model:
        routes = (_route_for_model(target, routes, overrides.model),)
    if overrides.protocols:
        names = tuple(dict.fromkeys(overrides.protocols))
        routes = tuple(replace(route, protocols=names) for route in routes)
    if overrides.upstream_vendor:
        vendor = vendor_named(overrides.upstream_vendor)
        routes = tuple(replace(route, upstream_vendor=vendor) for route in routes)
    return routes


def _overridden(target: Target, overrides: Overrides) -> Target:
    for name in overrides.protocols:
        if name not in protocols.NAMES:
            raise InputError(f"There is no protocol `{name}`. {suggest(name, protocols.NAMES)}")
    if overrides.key_env and not _VARIABLE_NAME.fullmatch(overrides.key_env):
        raise InputError("--target-key-env takes the name of an environment variable, such as MY_KEY, not the key.")
    routes = _overridden_routes(target, overrides)
    target = replace(target, routes=routes)
    for name in _OVERRIDABLE:
        value = getattr(overrides, name)
        if value is not None:
            target = replace(target, **{name: value})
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
