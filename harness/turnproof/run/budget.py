"""What a run may spend on its target: tokens, and time on cases that get no reply."""

from __future__ import annotations

from dataclasses import dataclass

_MOST_HANGS = 3  # cases in a row; after that the target is taken to hang on everything


@dataclass(slots=True)
class Budget:
    deadline: float
    max_tokens: int | None = None
    tokens: int = 0
    hangs: int = 0

    def spend(self, tokens: int) -> str | None:
        """Returns why the run has to end, if it does."""
        self.tokens += tokens
        if self.max_tokens is not None and self.tokens > self.max_tokens:
            return f"The run has used {self.tokens:,} tokens, and its cap is {self.max_tokens:,}."
        return None

    def count_case(self, *, hung: bool) -> str | None:
        """Returns why the run has to end, if it does."""
        self.hangs = self.hangs + 1 if hung else 0
        if self.hangs >= _MOST_HANGS:
            return f"The target hangs: {_MOST_HANGS} cases in a row got no reply within {self.deadline:g} s."
        return None
