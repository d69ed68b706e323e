"""Completing a script with the definitions from `fragments/` that it uses, and with their imports.

The files of `fragments/` are parsed once, into their top-level definitions and the names that each of those reads. A
script needs the names that its own lines read, then those that their definitions read, and so on.
"""

from __future__ import annotations

import ast
from collections import defaultdict
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

_FOLDER = Path(__file__).with_name("fragments")
# The modules that play a party or give the verdict, in the order in which they build on each other.
_MACHINERY = ("turns", "client", "websocket", "upstream", "tool_server")


@dataclass(frozen=True, slots=True)
class Support:
    """What a piece of source needs beside itself."""

    imports: str
    machinery: list[str]
    checks: list[str]


@dataclass(frozen=True, slots=True)
class _Definition:
    source: str
    reads: frozenset[str]
    is_machinery: bool


@dataclass(slots=True)
class _Fragments:
    definitions: dict[str, _Definition] = field(default_factory=dict)  # by name, in the order of a script
    modules: set[str] = field(default_factory=set)  # from `import module`
    members: defaultdict[str, set[str]] = field(default_factory=lambda: defaultdict(set))  # from `from module import`


def support_of(source: str) -> Support:
    fragments = _read_fragments()
    needed = _needed_names(source, fragments)
    machinery, checks = [], []
    for name, definition in fragments.definitions.items():
        if name in needed and definition.is_machinery:
            machinery.append(definition.source)
        elif name in needed:
            checks.append(definition.source)
    return Support(imports=_import_lines(needed, fragments), machinery=machinery, checks=checks)


def _needed_names(source: str, fragments: _Fragments) -> set[str]:
    needed = set()
    waiting = set(_names_read_by(ast.parse(source)))
    while waiting:
        name = waiting.pop()
        needed.add(name)
        if name in fragments.definitions:
            waiting |= fragments.definitions[name].reads - needed
    return needed


def _import_lines(needed: set[str], fragments: _Fragments) -> str:
    lines = [f"import {module}" for module in sorted(fragments.modules & needed)]
    for module, members in sorted(fragments.members.items()):
        if names := sorted(members & needed):
            lines.append(f"from {module} import {', '.join(names)}")
    return "\n".join(lines)


def _names_read_by(tree: ast.AST) -> frozenset[str]:
    """Without the local variables of a function."""
    read: set[str] = set()
    local: set[str] = set()
    for node in ast.walk(tree):
        if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load):
            read.add(node.id)
        elif isinstance(node, ast.Name):
            local.add(node.id)
        elif isinstance(node, ast.arg):
            local.add(node.arg)
    if isinstance(tree, ast.ClassDef):  # what is local to one of its methods may be global to another
        return frozenset(read)
    return frozenset(read - local)


@cache
def _read_fragments() -> _Fragments:
    fragments = _Fragments(modules={"sys"})  # the last line of each script uses it
    for path in _files_in_order():
        text = path.read_text(encoding="utf-8")
        for node in ast.parse(text).body:
            if isinstance(node, ast.Import):
                fragments.modules.update(alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom) and not str(node.module).startswith("turnproof"):
                fragments.members[str(node.module)].update(alias.name for alias in node.names)
            elif name := _name_defined_by(node):
                assert name not in fragments.definitions, name
                fragments.definitions[name] = _Definition(
                    source=_lines_of(node, text), reads=_names_read_by(node), is_machinery=path.stem in _MACHINERY
                )
    return fragments


def _files_in_order() -> list[Path]:
    first = [_FOLDER / f"{name}.py" for name in (*_MACHINERY, "reading", "items")]
    return first + sorted(set(_FOLDER.glob("*.py")) - set(first))


def _name_defined_by(node: ast.stmt) -> str | None:
    if isinstance(node, ast.FunctionDef | ast.ClassDef):
        return node.name
    if isinstance(node, ast.Assign):
        return ast.unparse(node.targets[0])
    if isinstance(node, ast.AnnAssign):
        return ast.unparse(node.target)
    return None


def _lines_of(node: ast.stmt, text: str) -> str:
    """With its decorators and comments."""
    first = node.lineno
    if isinstance(node, ast.FunctionDef | ast.ClassDef) and node.decorator_list:
        first = node.decorator_list[0].lineno
    return "\n".join(text.splitlines()[first - 1 : node.end_lineno])
