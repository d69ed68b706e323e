"""Writing a run's report into a folder."""

from __future__ import annotations

import gzip
import json
import re
from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from turnproof.files import write_together
from turnproof.jsonio import Json, Object
from turnproof.records import to_json
from turnproof.report.bug_report import SCENARIO, SCRIPT, bug_report
from turnproof.report.causes import causes
from turnproof.report.loading import PACKED
from turnproof.report.scorecards import ProfileVerdict, scorecards
from turnproof.report.trimming import outline, trimmed
from turnproof.results import FORMAT, Run

_BUGS, _BUG = "bugs", "README.md"
_ALWAYS_WRITTEN = ("turns", "findings", "turnproof", "party", "causes", "trigger")  # even at their defaults
_LONG_LISTS = ("causes", "profiles", "cases", "deselected")  # these come last in report.json, an entry to a line
_LARGEST_SMALL_JSON = 1_000_000  # characters


@dataclass(frozen=True, slots=True, kw_only=True)
class StoredGrade:
    """An entry of `profiles` in report.json. It is for other programs, and turnproof never reads it."""

    profile: str
    protocol: str
    route: str | None = None
    verdict: ProfileVerdict
    client: str | None = None
    passed: int = 0
    failed: int = 0
    gaps: Mapping[str, int] = field(default_factory=dict)
    replies_only: bool = False


def save_report(run: Run, folder: Path, *, small: bool = False) -> Path:
    """Write the report's files, and return the one to open. In a `small` one, only examples show their turns."""
    run = trimmed(run, small=small)
    bugs = {} if small else _bug_files(run, folder / _BUGS)
    write_together(_files_of(run, folder, small=small) | bugs)
    _remove_other_bugs(folder / _BUGS, bugs)
    return folder / "report.html"


def _files_of(run: Run, folder: Path, *, small: bool, matrix: str = "") -> dict[Path, str | bytes]:
    from turnproof.report import markdown, page  # Jinja is slow to import, and most runs write no report

    return {
        **_json_files(run, folder, small=small),
        folder / "report.md": markdown.summary(run),
        folder / "badge.svg": page.badge(run),
        folder / "report.html": page.report(run, matrix),
    }


def _bug_files(run: Run, folder: Path) -> dict[Path, str | bytes]:
    """For each `must` cause, a folder that can be sent as it is."""
    files: dict[Path, str | bytes] = {}
    for shown in causes(run):
        if shown.level != "must":
            continue
        example = shown.example
        files[folder / shown.id / _BUG] = bug_report(shown, example, run)
        if example.finding.script:
            files[folder / shown.id / SCRIPT] = example.finding.script
        if example.scenario:
            files[folder / shown.id / SCENARIO] = example.scenario
    return files


def _remove_other_bugs(folder: Path, kept: Collection[Path]) -> None:
    """Remove the bug reports of an earlier run. Any file that turnproof did not write stays."""
    for name in (_BUG, SCRIPT, SCENARIO):
        for path in folder.glob(f"*-{'[0-9a-f]' * 8}/{name}"):
            if path not in kept:
                path.unlink()
                with suppress(OSError):
                    path.parent.rmdir()


def save_matrix(runs: Sequence[Run], folder: Path, *, small: bool = False) -> Path:
    """Write the matrix, and each target's report in a folder beside it."""
    from turnproof.report import markdown_matrix, markdown_routes, page

    names: list[str] = []
    files: dict[Path, str | bytes] = {}
    runs = [trimmed(run, small=small) for run in runs]
    for run in runs:
        name = _folder_name(run, taken=names)
        names.append(name)
        files |= _files_of(run, folder / name, small=small, matrix="../index.html")
        files[folder / name / markdown_routes.ROUTES_FILE] = markdown_routes.routes(run)
    files |= {
        folder / "README.md": markdown_matrix.matrix(runs, names),
        folder / "index.html": page.matrix(runs, names),
    }
    write_together(files)
    return folder / "index.html"


def _folder_name(run: Run, *, taken: Collection[str]) -> str:
    stem = re.sub(r"[^a-z0-9]+", "-", run.target.name.lower())[:60].strip("-") or "target"
    if run.clients:
        stem += "-clients"
    name, number = stem, 1
    while name in taken:
        number += 1
        name = f"{stem}-{number}"
    return name


def _json_files(run: Run, folder: Path, *, small: bool) -> dict[Path, str | bytes]:
    """A small report that is still large is packed, and its `report.json` is an outline that says so."""
    whole = _json_text(run, terse=small)
    if not small or len(whole) <= _LARGEST_SMALL_JSON:
        return {folder / "report.json": whole}
    packed = gzip.compress(whole.encode("utf-8", "backslashreplace"), mtime=0)
    return {folder / PACKED: packed, folder / "report.json": _json_text(outline(run), terse=True, is_outline=True)}


def _json_text(run: Run, *, terse: bool, is_outline: bool = False) -> str:
    """One line for each case, which is compact and still gives a readable diff."""
    data: Object = {"format": FORMAT}
    if is_outline:
        data["outline"] = True
    data |= to_json(run, terse=terse, always=_ALWAYS_WRITTEN)
    data["profiles"] = _stored_grades(run)

    lines = [f' "{name}": {_flat(value)}' for name, value in data.items() if name not in _LONG_LISTS]
    for name in _LONG_LISTS:
        entries = ",".join(f"\n  {_flat(entry)}" for entry in data.get(name, ()))
        lines.append(f' "{name}": [{entries}\n ]' if entries else f' "{name}": []')
    return "{\n" + ",\n".join(lines) + "\n}\n"


def _stored_grades(run: Run) -> list[Object]:
    entries = []
    for card in scorecards(run):
        for grade in card.grades:
            stored = StoredGrade(
                profile=grade.profile.id,
                protocol=card.client_route.protocol,
                route=card.client_route.route,
                verdict=grade.verdict,
                client=card.client_route.client,
                passed=grade.passed,
                failed=grade.failed,
                gaps=grade.gaps,
                replies_only=grade.replies_only,
            )
            entry = to_json(stored)
            if not stored.client:
                del entry["client"]
            entries.append(entry)
    return entries


def _flat(value: Json) -> str:
    return json.dumps(value, ensure_ascii=False)
