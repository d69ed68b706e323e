"""From `--client=NAME|FILE` to a client."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from pathlib import Path

from turnproof import documents
from turnproof.conversation import Call
from turnproof.documents import Node
from turnproof.errors import InputError, suggest
from turnproof.files import is_file
from turnproof.scenario.cases import Case
from turnproof.scenario.playing import ClientAbilities

FORMAT = 1
SCHEMA = Path(__file__).with_name("schema.json")
BUILT_IN = Path(__file__).with_name("built_in")


@dataclass(frozen=True, slots=True)
class ClientFile:
    abilities: ClientAbilities
    given: str  # what chooses it after `--client=`
    title: str
    version: str | None
    folder: Path  # of the file
    command: str | tuple[str, ...]
    protocols: tuple[str, ...]
    history: tuple[str, ...]
    prints_answer: bool
    model: str | None
    env: Mapping[str, str]
    env_for: Mapping[str, Mapping[str, str]]
    files: Mapping[str, str]
    pip: tuple[str, ...]
    npm: tuple[str, ...]
    timeout: float
    only_by_name: bool

    @property
    def name(self) -> str:
        return self.abilities.name

    def cases_among(self, cases: Iterable[Case]) -> Iterator[Case]:
        """This client's cases, each with it as the client.

        A scenario that has none in the client's modes keeps its cases, which are then unsupported. Else a client that
        never streams would be called conformant in a profile of which it was given a small part.
        """
        modes = self.abilities.modes
        for case in cases:
            is_in_mode = ("stream" if case.stream else "plain") in modes or not set(case.scenario.modes) & set(modes)
            is_spoken = case.protocol.name in self.protocols and case.history.value in self.history
            if is_spoken and is_in_mode and not case.socket:
                yield replace(case, client=self.abilities)


def built_in_names() -> list[str]:
    return sorted(path.stem for path in BUILT_IN.glob("*.yaml"))


def resolve_clients(given: Iterable[str]) -> tuple[ClientFile, ...]:
    by_name: dict[str, ClientFile] = {}
    for name_or_file in given:
        for client in _resolve(name_or_file):
            if by_name.setdefault(client.name, client) != client:
                raise InputError(f"Two clients are named `{client.name}`. Give one of them another `name`.")
    return tuple(by_name.values())


def _resolve(given: str) -> list[ClientFile]:
    if given == "all":
        return [client for client in resolve_clients(built_in_names()) if not client.only_by_name]
    if given in built_in_names():
        return [load_client(BUILT_IN / f"{given}.yaml", given)]
    if is_file(Path(given)):
        return [load_client(Path(given), given)]
    if Path(given).suffix or "/" in given:
        raise InputError(f"There is no client file `{given}`.")
    raise InputError(f"`{given}` is no built-in client and no file. {suggest(given, ['all', *built_in_names()])}")


def load_client(path: Path, given: str) -> ClientFile:
    root = documents.load(path)
    documents.check(root, SCHEMA, FORMAT, private=("env", "env_for", "files"))
    if "files" in root:
        _check_places(root["files"])
    name = root.get("name", re.sub(r"[^\w.-]+", "-", path.stem))
    pip, npm = tuple(root.get("pip", ())), tuple(root.get("npm", ()))
    return ClientFile(
        abilities=_abilities(root, name),
        given=given,
        title=root.get("title", name),
        version=root["version"].text() if "version" in root else _pinned_version((*pip, *npm)),
        folder=path.resolve().parent,
        command=_command(root["command"]),
        protocols=tuple(root.get("protocols", ["responses"])),
        history=tuple(root.get("history", ["resent"])),
        prints_answer=root.get("prints_answer", True),
        model=root.get("model"),
        env=root.texts("env"),
        env_for={protocol: root["env_for"].texts(protocol) for protocol in root.get("env_for", {})},
        files=root.texts("files"),
        pip=pip,
        npm=npm,
        timeout=root.get("timeout", 60),
        only_by_name=root.get("only_by_name", False),
    )


def _check_places(files: Node) -> None:
    for place, node in files.items():
        path = Path(place)
        if path.is_absolute() or ".." in path.parts or not path.name:
            raise node.error("a file has to lie below the scratch home. Give a relative path without `..`.")


def _pinned_version(packages: tuple[str, ...]) -> str | None:
    """That of the first package, as in `openai==3.1.0` or `@openai/codex@0.9.0`."""
    if packages and (pinned := re.search(r"(?:==|(?<=.)@)(\S+)$", packages[0])):
        return pinned[1]
    return None


def _command(node: Node) -> str | tuple[str, ...]:
    """A line for the shell, or a program and its arguments."""
    if isinstance(node.value, str):
        return node.value
    return tuple(word.text() for word in node)


def _abilities(root: Node, name: str) -> ClientAbilities:
    call = _call(root, "call")
    has_text = call is not None and re.search(r"\$(TEXT\b|\{TEXT\})", call.arguments)
    return ClientAbilities(
        name=name,
        follows_up=root.get("follows_up", False),
        call=call,
        returns=root.get("call", {}).get("returns", "$TEXT" if has_text else ""),
        failing_call=_call(root, "failing_call"),
        image_call=_call(root, "image_call"),
        resumes=root.get("resumes", False),
        modes=tuple(root.get("modes", ["stream"])),
    )


def _call(root: Node, key: str) -> Call | None:
    if key not in root:
        return None
    node = root[key]
    if "call" not in root:
        raise node.error(f"`{key}` needs `call`. A client without it finds failures and images in $TASK_FILE.")
    if ("arguments" in node) == ("input" in node):
        raise node.error(f"`{key}` needs either `arguments`, or `input` for a custom tool.")
    arguments = node.get("input") if "input" in node else node["arguments"].json()
    return Call("", node.get("name"), arguments, custom="input" in node, namespace=node.get("namespace", ""))
