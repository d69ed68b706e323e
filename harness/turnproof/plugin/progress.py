"""A line that tells how far some long work has come."""

from __future__ import annotations

import sys
import time
from typing import Any

import pytest

MOST_DOTS = 300  # a larger run shows its progress in a line of words
_SECONDS_BETWEEN_UPDATES = 0.2
_LINES_IN_A_LOG = 4


class ProgressLine:
    """A terminal gets one line that changes. A log gets a line for each quarter of the work."""

    def __init__(self, config: pytest.Config) -> None:
        self._config = config
        self._lines_logged = 0
        self._shown_at = 0.0
        self._shown_width = 0
        self._has_own_line = False

    @property
    def _terminal(self) -> Any:
        return self._config.pluginmanager.get_plugin("terminalreporter")

    def show(self, words: str, share_done: float) -> None:
        if self._terminal is None:
            return
        if sys.__stdout__ is not None and sys.__stdout__.isatty():
            self._overwrite(words)
        else:
            self._log(words, share_done)

    def _overwrite(self, words: str) -> None:
        if time.monotonic() - self._shown_at <= _SECONDS_BETWEEN_UPDATES:
            return
        line_start = "\r" if self._has_own_line else "\n"
        self._terminal.write(line_start + words.ljust(self._shown_width), flush=True)
        self._shown_at = time.monotonic()
        self._shown_width = len(words)
        self._has_own_line = True

    def _log(self, words: str, share_done: float) -> None:
        lines_due = int(share_done * _LINES_IN_A_LOG)
        if lines_due > self._lines_logged:
            if not self._lines_logged and not self._has_own_line:
                self._terminal.write("\n")  # pytest has left its own line of progress open
            self._lines_logged = lines_due
            self._terminal.write_line(words)
            self._terminal.flush()

    def say(self, line: str) -> None:
        """Write a line that stays. The progress goes on below it."""
        if self._terminal is None:
            return
        self.clear()
        self._terminal.write_line(line)
        self._terminal.flush()
        self._has_own_line = True

    def clear(self) -> None:
        if self._shown_width:
            self._terminal.write("\r" + " " * self._shown_width + "\r", flush=True)
            self._shown_width = 0
