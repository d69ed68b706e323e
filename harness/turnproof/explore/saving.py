"""Writing a finding as a scenario file."""

from __future__ import annotations

import re
import shlex
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count
from pathlib import Path

from turnproof.explore.draft import Draft
from turnproof.files import as_argument, shown, write_atomically
from turnproof.jsonio import Object
from turnproof.judge.catalogue import rules
from turnproof.judge.findings import Finding
from turnproof.report.wording import plain
from turnproof.scenario.cases import Case, expand
from turnproof.scenario.loading import parse_scenario
from turnproof.scenario.writing import yaml_text


def case_of(draft: Draft, text: str) -> Case:
    """The one case of a draft whose YAML is `text`."""
    (case,) = expand(parse_scenario(text, Path("explore.yaml"), "explore"), [draft.api.protocol], [draft.api.route])
    return case


@dataclass(frozen=True, slots=True)
class Saver:
    folder: Path
    pytest: str  # the command, up to the choice of cases
    seed: int
    routed: bool  # whether the target has several routes, of which a scenario cannot name one

    def save(self, finding: Finding, scenario: Object, variant: str, notes: Sequence[str], path: Path | None) -> Path:
        body = yaml_text({"title": rules()[finding.rule].says.rstrip("."), **scenario})
        path = path or self._free_path(f"{finding.rule} {finding.subject}", body)
        comments = [
            f"{finding.level}  {finding.rule}, in turn {finding.turn}: {finding.message}",
            *(f"  {line}" for line in finding.evidence),
            *notes,
            f"Found by `turnproof explore --seed={self.seed}`. To run it:",
            f"  {self.command(path, variant)}",
        ]
        lines = [f"# {one_line(comment)}".rstrip() for comment in comments]
        write_atomically(path, "\n".join([*lines, body]))
        return path

    def command(self, path: Path, variant: str) -> str:
        choice = ["-k", f"[{variant}]"] if self.routed else []
        return f"{self.pytest} {shlex.join([as_argument(shown(path)), *choice])}"

    def _free_path(self, about: str, body: str) -> Path:
        """A file that is there already is replaced only by the same scenario."""
        name = "-".join(re.findall(r"[a-z0-9]+", about.lower()))[:70].rstrip("-")
        path, numbers = self.folder / f"{name}.yaml", count(2)
        while path.exists() and _body(path) != body:
            path = self.folder / f"{name}-{next(numbers)}.yaml"
        return path


def one_line(text: str) -> str:
    return plain(text).replace("\n", "\\n").replace("\ufeff", "\\ufeff")


def _body(path: Path) -> str | None:
    try:
        return re.sub(r"\A(#.*\n)*", "", path.read_text(encoding="utf-8"))
    except (OSError, UnicodeError):
        return None
