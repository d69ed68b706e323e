"""Errors that are the user's to fix. Their message is shown as it is, with no traceback."""

from __future__ import annotations

import difflib
from collections.abc import Iterable


class TurnproofError(Exception):
    """Something given to turnproof is wrong: a file, an option or the target."""


class InputError(TurnproofError):
    """A file or an option cannot be used."""


class TargetError(TurnproofError):
    """The target cannot be tested: it is down, hangs, or refuses the key."""


def suggest(word: str, known: Iterable[str]) -> str:
    """A sentence that offers the nearest known word, or else all of them."""
    choices = sorted(known)
    if nearest := difflib.get_close_matches(word, choices, n=1):
        return f"Did you mean `{nearest[0]}`?"
    return f"Choose from: {', '.join(choices)}." if choices else "There are none to choose from."
