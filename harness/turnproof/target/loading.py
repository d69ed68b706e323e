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
from turnproof.judge.by_design import can_be_design
from turnproof.judge.catalogue import rules
from turnproof.protocols.kinds import is_feature
from turnproof.protocols.vendors import vendor_named
from turnproof.scenario.features import OPTIONAL
from turnproof.scenario.syntax import CallSyntax
from turnproof.target import engines
from turnproof.target.engines.base import Engine
from turnproof.target.model import Forcing, Route, ServedModel, Start, Target, check_url
from turnproof.transcript.facts import Design

FORMAT = 1
SCHEMA = Path(__file__).with_name("schema.json")
BUILT_IN = Path(__file__).with_name("built_in")
# No message repeats what stands under these keys.
_PRIVATE = ("url", "key_env", "signing", "headers", "body", "reasoning", "start")
# These have the same name in `Overrides` and in `Target`.
_OVERRIDABLE = ("key_env", "wait", "timeout", "upstream_port", "upstream_host", "concurrency")
# These have the same name in a file and in `Target`.
_COPIED = (
    *_OVERRIDABLE,
    *("signing", "system_prompt", "flavour", "max_output_tokens", "storage_hint", "prompt", "weigh"),
)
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
    engine = _engine_of(root)
    has_engine = engine is not None
    routes = _routes(root, _default_route(path, engine), path.resolve().parent, engine)
    if engine:
        _check_target_with_engine(root, routes, engine)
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
        engine=engine.name if engine else None,
        force=_forcing(root["force"]) if "force" in root else None,
        start=_start(root["start"], path) if "start" in root else None,
        mocked=has_engine or "upstream_port" in root or ("start" in root and not root.get("live")),
        version=version if version is None or isinstance(version, dict) else root["version"].text(),
        **{key: root.get(key) for key in _COPIED if key in root},
    )


def _engine_of(root: Node) -> Engine | None:
    """The engine whose key stands at the top of the file, or in a route."""
    nodes = [root, *root.each("routes")]
    names = [name for name in engines.NAMES if any(name in node for node in nodes)]
    if len(names) > 1:
        raise root.error(f"a target has one engine, and this has `{names[0]}` and `{names[1]}`. Give each a file.")
    return engines.by_name(names[0]) if names else None


def _check_target_with_engine(root: Node, routes: Sequence[Route], engine: Engine) -> None:
    for key in ("url", "start", "live", "force", "prompt"):
        if key in root:
            raise root[key].error(f"with `{engine.name}`, turnproof starts the server itself. Remove `{key}`.")
    if "routes" not in root:
        return
    for node, route in zip(root["routes"], routes, strict=True):
        if route.served is None:
            raise node.error(f"this route needs `{engine.name}`, since another route has it.")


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


def _design(entry: Node) -> Design:
    name = entry.get("rule")
    if name not in rules():
        raise entry["rule"].error(f"there is no rule `{name}`. {suggest(name, rules())}")
    if not can_be_design(rules()[name]):
        raise entry["rule"].error(
            f"`{name}` cannot be broken by design, since it is about no change of content. "
            "To accept its findings, list them as known failures."
        )
    return Design(entry.get("does"), entry.get("source"), name, tuple(entry.get("saying")))


def _route(node: Node, name: str | None, base: Route, folder: Path, engine: Engine | None) -> Route:
    """The route that `node` describes. It has from `base` whatever it does not say itself."""
    for feature in node.each("unsupported"):
        _check_unsupported(feature)
    if "headers" in node:
        _check_headers(node["headers"])
    served = base.served
    if engine and engine.name in node:
        served = engine.read_model(node[engine.name], folder)
    return Route(
        name=name,
        model=node["model"].text() if "model" in node else base.model,
        protocols=tuple(dict.fromkeys(node.get("protocols", base.protocols))),
        headers={**base.headers, **node.texts("headers")},
        body={**base.body, **node.get("body", {})},
        unsupported=base.unsupported | frozenset(node.get("unsupported", ())),
        upstream_vendor=node.get("upstream_vendor", base.upstream_vendor),
        repairs_history=node.get("repairs_history", base.repairs_history),
        by_design=(*base.by_design, *map(_design, node.each("by_design"))),
        tool_server_url=node.get("tool_server_url", base.tool_server_url),
        reasoning={**base.reasoning, **node.get("reasoning", {})},
        served=served,
        syntax=CallSyntax.from_json(node.get("syntax")) if "syntax" in node else base.syntax,
    )


def _default_route(path: Path, engine: Engine | None) -> Route:
    """What holds where the file says nothing."""
    if path == BUILT_IN / "reference.yaml":
        return Route(protocols=protocols.NAMES)
    if engine:
        return Route(protocols=engine.protocols)
    return Route()


def _routes(root: Node, defaults: Route, folder: Path, engine: Engine | None) -> tuple[Route, ...]:
    """The first route is the default, which case ids do not name. A target with an engine has no default route."""
    base = _route(root, None, defaults, folder, engine)
    if "routes" in root:
        routes = [_route(node, name, base, folder, engine) for name, node in root["routes"].items()]
    elif base.served:
        routes = [replace(base, name=_route_name(base.served))]
    else:
        routes = [base]
    if engine:
        return tuple(_completed(route, engine) for route in routes)
    return (replace(routes[0], name=None, label=routes[0].name), *routes[1:])


def _route_name(served: ServedModel) -> str:
    """A name for the one route of a file that lists no routes."""
    return re.sub(r"[^A-Za-z0-9_.]", "-", f"{served.parser}-{served.template_name}")


def _completed(route: Route, engine: Engine) -> Route:
    if route.served is None:  # `_check_target_with_engine` refuses such a route
        return route
    return engine.complete_route(replace(route, model=route.model or route.name))


def _forcing(node: Node) -> Forcing:
    syntaxes = {parser: CallSyntax.from_json(syntax) for parser, syntax in node.get("syntaxes").items()}
    return Forcing(node.get("field"), syntaxes, protocols=tuple(node.get("protocols", ())))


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
    if target.engine and (overrides.url or overrides.upstream_vendor):
        title = engines.by_name(target.engine).title
        raise InputError(f"`{target.name}` starts {title} itself, so it takes no --target-url or --upstream-vendor.")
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
