"""Completing a script with the definitions from `fragments/` that it uses, and with their imports."""

from __future__ import annotations

import ast
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from pathlib import Path

_MODULES = ("turns", "client", "websocket", "upstream", "tool_server")  # they come first, since others build on them


@dataclass(frozen=True, slots=True)
class _Definition:
    source: str
    uses: frozenset[str]
    is_machinery: bool  # it plays a party or gives the verdict, and is no part of a check


@dataclass(frozen=True, slots=True)
class Support:
    """What a piece of source needs beside itself."""

    imports: str
    machinery: list[str]
    checks: list[str]


def support_of(source: str) -> Support:
    definitions, imports = _fragments()
    used, waiting = set(), set(_names_in(ast.parse(source)))
    while waiting:
        name = waiting.pop()
        used.add(name)
        if name in definitions:
            waiting |= definitions[name].uses - used
    needed = [definition for name, definition in definitions.items() if name in used]
    return Support(
        imports=_import_lines({name: module for name, module in imports.items() if name in used}),
        machinery=[each.source for each in needed if each.is_machinery],
        checks=[each.source for each in needed if not each.is_machinery],
    )


def _import_lines(modules: dict[str, str | None]) -> str:
    lines = [f"import {name}" for name, module in sorted(modules.items()) if module is None]
    by_module = defaultdict(list)
    for name, module in sorted(modules.items()):
        if module:
            by_module[module].append(name)
    lines += [f"from {module} import {', '.join(names)}" for module, names in sorted(by_module.items())]
    return "\n".join(lines)


def _names_in(tree: ast.AST) -> frozenset[str]:
    """The names that code reads, without the local variables of its functions."""
    read: set[str] = set()
    local: set[str] = set()
    for node in ast.walk(tree):
        if isinstance(node, ast.Name):
            (read if isinstance(node.ctx, ast.Load) else local).add(node.id)
        elif isinstance(node, ast.arg):
            local.add(node.arg)
    return frozenset(read if isinstance(tree, ast.ClassDef) else read - local)


@cache
def _fragments() -> tuple[dict[str, _Definition], dict[str, str | None]]:
    """Each definition by its name, and for each imported name the module that it is from, unless it is one."""
    definitions: dict[str, _Definition] = {}
    imports: dict[str, str | None] = {"sys": None}
    for path in _files():
        text = path.read_text(encoding="utf-8")
        for node in ast.parse(text).body:
            if isinstance(node, ast.Import):
                imports |= {alias.name: None for alias in node.names}
            elif isinstance(node, ast.ImportFrom) and not str(node.module).startswith("turnproof"):
                imports |= {alias.name: node.module for alias in node.names}
            elif name := _defined_by(node):
                assert name not in definitions, name
                definitions[name] = _Definition(_lines_of(node, text), _names_in(node), path.stem in _MODULES)
    return definitions, imports


def _files() -> Iterable[Path]:
    folder = Path(__file__).with_name("fragments")
    first = [folder / f"{name}.py" for name in (*_MODULES, "reading", "items")]
    return dict.fromkeys([*first, *sorted(folder.glob("*.py"))])


def _defined_by(node: ast.stmt) -> str | None:
    if isinstance(node, ast.FunctionDef | ast.ClassDef):
        return node.name
    if isinstance(node, ast.Assign):
        return ast.unparse(node.targets[0])
    return ast.unparse(node.target) if isinstance(node, ast.AnnAssign) else None


def _lines_of(node: ast.stmt, text: str) -> str:
    start = min(each.lineno for each in [node, *getattr(node, "decorator_list", [])])
    return "\n".join(text.splitlines()[start - 1 : node.end_lineno])
