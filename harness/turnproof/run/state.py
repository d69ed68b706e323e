"""What a run has learnt of its target so far. The services write it, and the report reads it."""

from __future__ import annotations

from dataclasses import dataclass, field

from turnproof.cassette.redact import Redactor
from turnproof.errors import TargetError
from turnproof.run.budget import Budget
from turnproof.wire import Exchange


@dataclass(slots=True, repr=False)
class RunState:
    redactor: Redactor = field(default_factory=Redactor)
    budget: Budget = field(default_factory=Budget)
    halted: str | None = None  # why the target cannot be tested further
    ready_at: float | None = None  # when the target first took requests, by `time.monotonic`
    version: str | None = None
    models: dict[str | None, str] = field(default_factory=dict)  # by route
    crashes: list[str] = field(default_factory=list)  # of a started target: how each came about, with its log
    unmatched: list[Exchange] = field(default_factory=list)  # the requests to the mock that belong to no case

    def halt(self, reason: str) -> str:
        """End the run. The first reason that is given stays, and is returned."""
        self.halted = self.halted or reason
        return self.halted

    def raise_if_halted(self) -> None:
        if self.halted:
            raise TargetError(self.halted)
