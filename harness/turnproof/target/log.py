"""The log of a target that turnproof started, without its secrets."""

from __future__ import annotations

import re
from pathlib import Path

from turnproof.cassette.redact import Redactor
from turnproof.jsonio import clip

_COLOUR = re.compile(r"\x1b\[[0-9;]*m")
_MOST_LINES = 30
_LONGEST_LINE = 600
_MOST_CHARACTERS = 16_000
_BYTES_SEARCHED = 1_000_000  # far more than is shown, so that no secret is cut in two


class Log:
    def __init__(self, path: Path, redactor: Redactor) -> None:
        self.path, self._redactor = path, redactor

    def text(self, since: int = 0) -> str:
        """What was written after the log had `since` bytes. It is not redacted."""
        with self.path.open("rb") as log:
            log.seek(max(since, self.path.stat().st_size - _BYTES_SEARCHED))
            return log.read().decode(errors="replace")

    def last_lines(self, since: int = 0) -> list[str]:
        # From the start of a line, since a secret may be written in pieces.
        plain = _COLOUR.sub("", self.text(self._start_of_line(since)))
        lines = self._redactor.text(plain, about_key=True)[-_MOST_CHARACTERS:].splitlines()
        return [f"  | {clip(line, _LONGEST_LINE)}" for line in lines[-_MOST_LINES:] if line.strip()]

    def _start_of_line(self, place: int) -> int:
        with self.path.open("rb") as log:
            start = log.seek(max(0, place - _MOST_CHARACTERS))
            return start + log.read(place - start).rfind(b"\n") + 1

    def tail(self) -> str:
        """Words to end an error with."""
        lines = self.last_lines()
        return "\n".join(["\nIts log ends:", *lines]) if lines else " It printed nothing."
