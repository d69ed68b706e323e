"""Finding and loading scenario files."""

from __future__ import annotations

import hashlib
import json
import os
import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import chain
from pathlib import Path

from turnproof import documents
from turnproof.documents import Node
from turnproof.errors import InputError, suggest
from turnproof.files import bundled
from turnproof.protocols.delivery import delivery_named
from turnproof.scenario.cases import check_dimensions
from turnproof.scenario.client_spellings import client_spellings
from turnproof.scenario.features import scenario_features
from turnproof.scenario.model import Scenario, Turn
from turnproof.scenario.size import check_expansion, check_traffic
from turnproof.scenario.spelt import sending_protocol
from turnproof.scenario.steps import StepReader
from turnproof.scenario.tools import SharedFiles, read_tools

FORMAT = 1
SCHEMA = Path(__file__).with_name("schema.json")
SUFFIXES = (".yaml", ".yml")

# Keys that choose or describe cases, and change nothing of what one case sends.
_OUTSIDE_DIGEST = {
    "format",
    "title",
    "description",
    "tags",
    "protocols",
    "modes",
    "history",
    "transports",
    "deliveries",
}
_SCENARIO_KEY = re.compile(r"""^[\s{]{0,4}["']?(title|turns|tools)["']?\s*:""", re.MULTILINE)


def built_in_folder() -> Path:
    return bundled("scenarios")


def built_in_suite(*, for_clients: bool = False, for_engine: bool = False) -> list[Path]:
    paths = find_scenarios(built_in_folder())
    return [path for path in paths if is_in_suite(path, for_clients=for_clients, for_engine=for_engine)]


def is_in_suite(path: Path, *, for_clients: bool, for_engine: bool) -> bool:
    """Real clients have scenarios of their own. Where the mock is behind an engine, those for parsers are added."""
    top = path.relative_to(built_in_folder()).parts[0]
    return (top == "clients") == for_clients and (for_engine or top != "parsers")


def looks_like_scenario(path: Path) -> bool:
    """Whether a file in a folder is meant as a scenario, rather than shared tools, a target file or a cassette."""
    if path.suffix.lower() not in SUFFIXES or path.name.startswith(("_", ".")):
        return False
    try:
        text = documents.read_text(path)
    except InputError:
        return True  # loading it says why
    return bool(_SCENARIO_KEY.search(text)) and not re.search(r"^(interactions|openapi):", text, re.MULTILINE)


def find_scenarios(path: Path) -> list[Path]:
    """The file itself, or the scenarios in a folder."""
    return sorted(filter(looks_like_scenario, path.rglob("*"))) if path.is_dir() else [path]


def scenario_id(path: Path, root: Path | None = None) -> str:
    """The path below the nearest folder named `scenarios`, else below `root`, without its suffix."""
    path = Path(os.path.normpath(path.absolute()))
    return path.relative_to(_top_folder(path, root or Path.cwd())).with_suffix("").as_posix()


def _top_folder(path: Path, root: Path) -> Path:
    for folder in path.parents:
        if folder.name == "scenarios":
            return folder
    return root if root in path.parents else path.parent


def load_scenario(path: Path, root: Path | None = None) -> Scenario:
    return parse_scenario(documents.read_text(path), path, scenario_id(path, root))


def parse_scenario(text: str, path: Path, name: str, shared_texts: Mapping[str, str] | None = None) -> Scenario:
    """With `shared_texts`, the files that it takes tools from are those, and no file is read."""
    root = documents.parse(text, path)
    shared = SharedFiles(shared_texts)
    documents.check(root, SCHEMA, FORMAT)
    check_expansion(root)
    for delivery in root.each("deliveries"):
        _check_delivery(delivery)
    for spelling in root.each("spellings"):
        if spelling.value not in client_spellings():
            advice = suggest(spelling.value, client_spellings())
            raise spelling.error(f"there is no spelling `{spelling.value}`. {advice}")

    def listed(key: str, *default: str) -> tuple[str, ...]:
        return tuple(dict.fromkeys(root.get(key, default)))

    batches = StepReader(root, shared).read()
    turns = [step for step in chain.from_iterable(batches) if isinstance(step, Turn)]
    raw_protocol = sending_protocol(root, turns)
    has_unusual_output = any(map(_has_unusual_output, turns))
    scenario = Scenario(
        id=name,
        path=path,
        title=root["title"].text() if "title" in root else name,
        batches=batches,
        digest=_digest(root, shared),
        text=text,
        shared_texts=shared.texts,
        tags=listed("tags"),
        protocols=listed("protocols"),
        modes=listed("modes", "stream", "plain"),
        history=listed("history"),
        transports=listed("transports", "http"),
        deliveries=listed("deliveries", "default"),
        spellings=listed("spellings"),
        with_ids=root.get("resend") == "with-ids",
        by_reference=root.get("resend") == "by-reference",
        mock=root.get("mock", "required" if has_unusual_output else None),
        headers={name.lower(): value for name, value in root.get("headers", {}).items()},
        raw_protocol=raw_protocol,
        resends_all=bool(raw_protocol or has_unusual_output) or root.get("resend") == "as-received",
    )
    check_traffic(root, scenario.turns)
    check_dimensions(scenario, root)
    return replace(scenario, features=scenario_features(scenario))


def _check_delivery(name: Node) -> None:
    try:
        delivery_named(name.value)
    except InputError as error:
        message = str(error)
        raise name.error(message[0].lower() + message[1:]) from None


def _has_unusual_output(turn: Turn) -> bool:
    """Whether its reply has items that only the mock can be made to give, and that go back as they came."""
    return bool(turn.servers) or any(item.raw_protocol for item in turn.output or ())


def _digest(root: Node, shared: SharedFiles) -> str:
    """Made from the file's own words, not from our classes, so that it outlives any change to them."""
    content = {key: node.json() for key, node in root.items() if key not in _OUTSIDE_DIGEST and key != "tools"}
    tools = []  # as they are read, since they may come from another file
    for holder in _possible_holders_of_tools(root):
        if "tools" not in holder:
            continue
        for tool in read_tools(holder["tools"], shared):
            fields = [tool.name, tool.description, tool.parameters, tool.strict, tool.kind]
            tools.append([*fields, tool.raw] if tool.raw else fields)
    return hashlib.sha256(json.dumps([content, tools], sort_keys=True).encode()).hexdigest()[:16]


def _possible_holders_of_tools(root: Node) -> Iterator[Node]:
    """Cassettes hold digests, so the order must not change."""
    yield root
    yield from root["turns"]
    for block in root["turns"]:
        yield from block.each("turns")
    if "servers" in root:
        for _, server in root["servers"].items():
            yield server
