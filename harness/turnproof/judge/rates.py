"""How often something showed, and how sure that figure is."""

from __future__ import annotations

from dataclasses import dataclass
from math import hypot, sqrt

_Z = 1.96  # for 95%


@dataclass(frozen=True, slots=True)
class Rate:
    seen: int = 0
    of: int = 0

    def __add__(self, other: Rate) -> Rate:
        return Rate(self.seen + other.seen, self.of + other.of)

    @property
    def share(self) -> float:
        return self.seen / self.of if self.of else 0.0

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's score interval, which holds also for few runs and for shares near 0 and 1."""
        if not 0 <= self.seen <= self.of or not self.of:
            return 0.0, 1.0
        middle = self.seen + _Z**2 / 2
        reach = _Z * sqrt(self.seen * (1 - self.share) + _Z**2 / 4)
        return max(0.0, (middle - reach) / (self.of + _Z**2)), min(1.0, (middle + reach) / (self.of + _Z**2))

    def differs_from(self, other: Rate) -> bool:
        """Whether Newcombe's 95% interval for the difference leaves out zero."""
        if not (self.of and other.of):
            return False
        lower, higher = sorted((self, other), key=lambda rate: rate.share)
        margin = hypot(lower.interval[1] - lower.share, higher.share - higher.interval[0])
        return higher.share - lower.share > margin

    @property
    def as_percent(self) -> str:
        low, high = self.interval
        return f"{self.share:.0%}, {low:.0%} to {high:.0%}"

    def in_words(self, noun: str) -> str:
        return f"{self.seen:,} of {self.of:,} {noun} ({self.as_percent} with 95% confidence)"
