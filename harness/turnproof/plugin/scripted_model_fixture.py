"""The `scripted_model` fixture: the mock at a URL, and a failure if the test's own code mishandles the history."""

from __future__ import annotations

import os
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path

import pytest

from turnproof.errors import InputError
from turnproof.mock.model import MODEL
from turnproof.net.server import Server
from turnproof.protocols.delivery import delivery_named
from turnproof.protocols.vendors import vendor_named
from turnproof.recordings.visitors import Visitors
from turnproof.report.terminal import case_text
from turnproof.report.wording import plain
from turnproof.run.loop_thread import LoopThread
from turnproof.scenario.loading import find_scenarios, load_scenario, parse_scenario
from turnproof.scenario.model import Scenario


@dataclass(frozen=True, slots=True)
class ScriptedModel:
    root_url: str  # for Anthropic's SDKs, which add `/v1` themselves
    name: str = MODEL

    @property
    def url(self) -> str:
        return f"{self.root_url}/v1"


@dataclass(frozen=True, slots=True)
class _Served:
    visitors: Visitors
    strict: bool

    def problems(self) -> list[str]:
        """A request that the mock refused is a problem of its own only where no finding explains it."""
        problems = []
        for result in self.visitors.results():
            if any(finding.fails(strict=self.strict) for finding in result.findings):
                problems.append(case_text(result))
        if not problems:
            problems = [plain(refusal) for refusal in self.visitors.refusals()]
        if not self.visitors.visits:
            problems.append("No request reached the scripted model.")
        return problems


class ScriptedModels:
    """The fixture's value. Each call starts one more model for the test."""

    def __init__(self, item: pytest.Item) -> None:
        self._item = item
        self._running = ExitStack()
        self._served: list[_Served] = []

    def __call__(
        self,
        scenario: str | os.PathLike[str],
        *,
        delivery: str | None = None,
        vendor: str | None = None,
        strict: bool = False,
    ) -> ScriptedModel:
        """`scenario` is a file or a folder, or YAML text of several lines. `strict` fails on `should` too."""
        played_vendor = vendor_named(vendor) if vendor else None
        played_delivery = delivery_named(delivery) if delivery else None
        visitors = Visitors(self._scenarios(scenario), played_vendor, played_delivery)
        loop_thread = LoopThread()
        self._running.callback(loop_thread.close)
        server = Server(visitors.model.handle)
        loop_thread.run(server.start())
        self._running.callback(lambda: loop_thread.run(server.stop()))
        self._served.append(_Served(visitors, strict))
        return ScriptedModel(server.url)

    def _scenarios(self, given: str | os.PathLike[str]) -> list[Scenario]:
        if isinstance(given, str) and "\n" in given:
            return [parse_scenario(given, self._item.path.with_name(f"{self._item.name}.yaml"), self._item.name)]
        beside_test = self._item.path.parent / given
        paths = find_scenarios(beside_test if beside_test.exists() else Path(given))
        if not paths:
            raise InputError(f"There is no scenario in {given}.")
        return [load_scenario(path, self._item.config.rootpath) for path in paths]

    def close(self) -> None:
        self._running.close()

    def problems(self) -> str:
        """Stop serving, and say all that fails the test."""
        self.close()
        problems: list[str] = []
        for served in self._served:
            problems += served.problems()
        return "\n\n".join(problems)
