"""Changing a known-failures file, and leaving the user's comments, order and layout as they are."""

from __future__ import annotations

import io
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from difflib import SequenceMatcher
from pathlib import Path
from typing import Any

from turnproof import documents
from turnproof.errors import InputError
from turnproof.files import is_file, locked, shown, write_atomically
from turnproof.report.baseline import Update
from turnproof.report.known import FORMAT, Known, KnownFailures, load_known

_NEW_FILE = (
    f"# Findings that do not fail the run. In a case id, `*` stands for any text.\nformat: {FORMAT}\nknown: []\n"
)


def update_known(path: Path, update: Update) -> int:
    """Returns the number of entries. Whatever another run or a person has changed since the run began stays."""
    with locked(path):
        current = load_known(path) if is_file(path) else KnownFailures()
        if is_file(path) and not update:
            return len(current.entries)
        return _rewrite(path, current, replace(update, new=_not_yet_listed(update.new, current.entries)))


def _not_yet_listed(new: Sequence[Known], current: Sequence[Known]) -> list[Known]:
    remaining = []
    for entry in new:
        alike = [other for other in current if other.identity == entry.identity]
        cases = tuple(case for case in entry.cases if not any(other.lists(case) for other in alike))
        if cases:
            remaining.append(replace(entry, cases=cases))
    return remaining


def _rewrite(path: Path, current: KnownFailures, update: Update) -> int:
    from ruamel.yaml import YAML  # slow to import
    from ruamel.yaml.comments import CommentedSeq
    from ruamel.yaml.error import YAMLError

    text = documents.read_text(path) if is_file(path) else _NEW_FILE
    yaml = YAML()
    yaml.preserve_quotes, yaml.width = True, 4096
    dash = _dash_offset(text)
    yaml.indent(mapping=2, sequence=dash + 2, offset=dash)
    try:
        document = yaml.load(text.replace("\r\n", "\n"))
    except YAMLError as error:
        raise InputError(f"{shown(path)} cannot be rewritten: {error}") from None
    if not document["known"]:
        document["known"] = CommentedSeq()
    entries = document["known"]
    stale: defaultdict[object, set[str]] = defaultdict(set)
    for entry, pattern in (*update.stale, *update.covered):
        stale[entry.identity].add(pattern)
    for place, entry in reversed(list(enumerate(current.entries))):
        _take_out(entries, place, stale[entry.identity])
    entries.extend(map(_written, update.new))
    if update.now_lacking or update.now_supported:
        document["unsupported"] = _unsupported(current, update)
    rewritten = io.StringIO()
    yaml.dump(document, rewritten)
    result = _with_lost_comments(text.splitlines(), rewritten.getvalue().splitlines())
    write_atomically(path, ("\r\n" if "\r\n" in text else "\n").join([*result, ""]))
    return len(entries)


def _dash_offset(text: str) -> int:
    first = next((line for line in text.splitlines() if line.lstrip().startswith("- ")), "  - ")
    return len(first) - len(first.lstrip())


def _take_out(entries: Any, place: int, patterns: set[str]) -> None:
    cases = entries[place]["cases"]
    if patterns and patterns >= ({cases} if isinstance(cases, str) else set(cases)):
        del entries[place]
    elif patterns:
        for at in reversed([at for at, pattern in enumerate(cases) if pattern in patterns]):
            del cases[at]


def _written(entry: Known) -> dict[str, object]:
    from ruamel.yaml.scalarstring import DoubleQuotedScalarString as Quoted

    return {
        "reason": Quoted(entry.reason),
        "cause": entry.cause,
        "rule": entry.rule,
        "subject": Quoted(entry.subject or ""),
        "change": Quoted(entry.change or ""),
        "trigger": _on_one_line(entry.trigger or ()),
        **({"inferred": True} if entry.inferred else {}),
        "cases": list(map(Quoted, entry.cases)),
    }


def _unsupported(current: KnownFailures, update: Update) -> dict[str, object]:
    features = {}
    for feature in dict.fromkeys([*current.unsupported, *update.now_lacking]):
        routes = {*current.unsupported.get(feature, ()), *update.now_lacking.get(feature, ())}
        if routes := routes - update.now_supported.get(feature, set()):
            features[feature] = _on_one_line(sorted(routes))
    return features


def _on_one_line(texts: Sequence[str]) -> object:
    from ruamel.yaml.comments import CommentedSeq
    from ruamel.yaml.scalarstring import DoubleQuotedScalarString as Quoted

    listed = CommentedSeq(map(Quoted, texts))
    listed.fa.set_flow_style()
    return listed


def _with_lost_comments(before: list[str], after: list[str]) -> list[str]:
    """The library ties a comment line to the value above it, and drops both together, though it heads what follows."""
    lines: list[str] = []
    for change, start, end, new_start, new_end in SequenceMatcher(None, before, after, autojunk=False).get_opcodes():
        if change in ("delete", "replace"):
            for place in range(start, end):
                line = before[place]
                if line.lstrip().startswith("#") and line.strip() not in map(str.strip, after):
                    lines += ["", line] if place > start and not before[place - 1].strip() else [line]
        lines += after[new_start:new_end]
    return lines
