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
        cases = list(entry.cases)
        for listed in current:
            if listed.identity == entry.identity:
                cases = [case for case in cases if not listed.lists(case)]
        if cases:
            remaining.append(replace(entry, cases=tuple(cases)))
    return remaining


def _rewrite(path: Path, current: KnownFailures, update: Update) -> int:
    from ruamel.yaml import YAML  # slow to import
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
    _apply(update, document, current)
    rewritten = io.StringIO()
    yaml.dump(document, rewritten)
    lines = _with_lost_comments(text.splitlines(), rewritten.getvalue().splitlines())
    line_end = "\r\n" if "\r\n" in text else "\n"
    write_atomically(path, line_end.join(lines) + line_end)
    return len(document["known"])


def _dash_offset(text: str) -> int:
    """How far the file indents the dashes of its lists."""
    for line in text.splitlines():
        if line.lstrip().startswith("- "):
            return len(line) - len(line.lstrip())
    return 2


def _apply(update: Update, document: Any, current: KnownFailures) -> None:
    """`document` is the file as ruamel.yaml holds it, and `current` the same file as `load_known` reads it."""
    from ruamel.yaml.comments import CommentedSeq

    if not document["known"]:
        document["known"] = CommentedSeq()
    entries = document["known"]
    stale: defaultdict[object, set[str]] = defaultdict(set)
    for entry, pattern in (*update.stale, *update.covered):
        stale[entry.identity].add(pattern)
    for place in reversed(range(len(current.entries))):
        if patterns := stale[current.entries[place].identity]:
            _remove_cases(entries, place, patterns)
    entries.extend(map(_written, update.new))
    if update.now_lacking or update.now_supported:
        document["unsupported"] = _unsupported(current, update)


def _remove_cases(entries: Any, place: int, patterns: set[str]) -> None:
    """An entry that would have no case left goes as a whole."""
    cases = entries[place]["cases"]
    if isinstance(cases, str):
        cases = [cases]
    if patterns.issuperset(cases):
        del entries[place]
        return
    for index in reversed(range(len(cases))):
        if cases[index] in patterns:
            del cases[index]


def _written(entry: Known) -> dict[str, object]:
    from ruamel.yaml.scalarstring import DoubleQuotedScalarString as Quoted

    written = {
        "reason": Quoted(entry.reason),
        "cause": entry.cause,
        "rule": entry.rule,
        "subject": Quoted(entry.subject or ""),
        "change": Quoted(entry.change or ""),
        "trigger": _on_one_line(entry.trigger or ()),
    }
    if entry.inferred:
        written["inferred"] = True
    written["cases"] = list(map(Quoted, entry.cases))
    return written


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
    """ruamel.yaml ties a comment line to the value above it, and drops both together. This puts the comment back."""
    kept = {line.strip() for line in after}
    lines: list[str] = []
    for change, start, end, new_start, new_end in SequenceMatcher(None, before, after, autojunk=False).get_opcodes():
        if change in ("delete", "replace"):
            lines += _lost_comments(before[start:end], kept)
        lines += after[new_start:new_end]
    return lines


def _lost_comments(removed: list[str], kept: set[str]) -> list[str]:
    """Each with the empty line above it, if it had one."""
    comments = []
    for place, line in enumerate(removed):
        if line.lstrip().startswith("#") and line.strip() not in kept:
            if place > 0 and not removed[place - 1].strip():
                comments.append("")
            comments.append(line)
    return comments
