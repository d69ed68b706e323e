"""Which findings of generated conversations are known failures.

A generated case is none of those that a known failure lists. So unless the entry names its subject, the listed cases
are run, to see whether they show the finding's. That keeps a new fault under a listed rule from being passed over.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cached_property
from pathlib import Path

from turnproof.errors import InputError
from turnproof.explore.draft import TargetApi
from turnproof.judge.findings import Finding
from turnproof.report.known import Known
from turnproof.run.session import Ran
from turnproof.scenario.cases import Case, expand
from turnproof.scenario.loading import built_in_suite, find_scenarios, load_scenario

_MOST_CASES = 6  # that are run for one entry and one finding


class KnownCauses:
    def __init__(
        self, entries: Sequence[Known], apis: Sequence[TargetApi], folder: Path, run: Callable[[Case], Ran]
    ) -> None:
        self._entries = entries
        self._apis = apis
        self._folder = folder
        self._run = run
        self._shown: dict[str, set[tuple[str, str]]] = {}  # the rules and subjects of each case that was run
        self._decided: dict[tuple[str, str], bool] = {}

    def knows(self, finding: Finding, case: Case) -> bool:
        entries = [entry for entry in self._entries if entry.names(finding)]
        if any(entry.subject is not None or entry.lists(case.id) for entry in entries):
            return True
        key = finding.rule, finding.subject
        if key not in self._decided:
            self._decided[key] = any(self._shows(entry, key, case) for entry in entries)
        return self._decided[key]

    def _shows(self, entry: Known, key: tuple[str, str], like: Case) -> bool:
        listed = [case for case in self._cases if entry.lists(case.id)]
        if not listed:
            return True  # its cases are not at hand, so the rule is all there is to go by
        listed.sort(key=lambda case: (case.variant != like.variant, len(case.scenario.steps)))
        return any(key in self._findings(case) for case in listed[:_MOST_CASES])

    def _findings(self, case: Case) -> set[tuple[str, str]]:
        if case.id not in self._shown:
            self._shown[case.id] = {(finding.rule, finding.subject) for finding in self._run(case).result.findings}
        return self._shown[case.id]

    @cached_property
    def _cases(self) -> list[Case]:
        """Those of the built-in suite, and those that earlier runs wrote."""
        cases: list[Case] = []
        for path in (*built_in_suite(for_engine=True), *find_scenarios(self._folder)):
            with suppress(InputError):  # the output folder may not exist yet, or hold anything
                scenario = load_scenario(path)
                for api in self._apis:
                    cases += expand(scenario, [api.protocol], [api.route])
        return cases
