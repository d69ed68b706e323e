"""Collecting scenario files as cases."""

from __future__ import annotations

import gc
import hashlib
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

import pytest

from turnproof import protocols
from turnproof.errors import InputError
from turnproof.plugin.cases import CaseItem, CaseRunner
from turnproof.plugin.settings import named_paths
from turnproof.plugin.sharing import Plan, keep_plan
from turnproof.report.terminal import plain
from turnproof.results import LeftOut, Why
from turnproof.run.case_results import planned
from turnproof.scenario.cases import Case, expand
from turnproof.scenario.loading import SUFFIXES, built_in_folder, built_in_suite, load_scenario, looks_like_scenario
from turnproof.scenario.model import Scenario
from turnproof.target.model import Route

_PARSERS = "parsers"  # the tag
_DIMENSIONS = ("stream", "plain", "chained", "resent", "conversation", "websocket", "heavy", *protocols.NAMES)


class ScenarioFile(pytest.File):
    def __init__(self, *, collection: Collection, **arguments: Any) -> None:
        super().__init__(**arguments)
        self._collection = collection

    def collect(self) -> Iterator[CaseItem]:
        runner = self._collection.runner
        try:
            scenario = load_scenario(self.path, self.config.rootpath)
            self._collection.claim(scenario.id, self.path)
        except InputError as error:
            self._collection.broken = True
            raise self.CollectError(plain(str(error))) from None
        self._collection.scenarios[self.path] = scenario
        for case in self._collection.cases_to_run(scenario):
            # Left to make the id itself, pytest does not parse its brackets, and `--lf` then never finds it again.
            item = CaseItem.from_parent(
                self, name=case.id, nodeid=f"{self.nodeid}::{case.id}", case=case, runner=runner
            )
            mode, transport = "stream" if case.stream else "plain", ["websocket"] * case.socket
            for name in (case.protocol.name, mode, case.history, *transport, *scenario.tags):
                item.add_marker(self._collection.marker(name))
            yield item


class Collection:
    def __init__(self, config: pytest.Config, runner: CaseRunner) -> None:
        self.runner = runner
        self.broken = False
        self.scenarios: dict[Path, Scenario] = {}
        self._config = config
        self._whys: dict[str, Why] = {}
        self._markers: dict[str, pytest.MarkDecorator] = {}
        self._ids: dict[str, Path] = {}
        paths = named_paths(config)
        self._built_in = not paths
        self._suite = built_in_suite(
            for_clients=bool(runner.settings.run.clients), for_engine=runner.settings.target.has_engine
        )
        self._is_chosen = bool(paths or config.option.keyword or config.option.markexpr or runner.settings.names_routes)
        config.args = paths or [str(config.invocation_params.dir)]  # in place of `testpaths`, which need not exist
        for name in _DIMENSIONS:
            self.marker(name)

    def marker(self, name: str) -> pytest.MarkDecorator:
        if name not in self._markers:
            self._config.addinivalue_line("markers", f"{name}: turnproof cases of this kind")
            # A tag is only a label, also where pytest or a plugin gives its name a meaning.
            taken = name in ("skip", "skipif", "xfail", "parametrize", "usefixtures", "filterwarnings", "timeout")
            self._markers[name] = self.marker(f"tag-{name}") if taken else getattr(pytest.mark, name)
        return self._markers[name]

    def cases_to_run(self, scenario: Scenario) -> list[Case]:
        """Unless routes or cases are chosen, vLLM's pairs after the first get only the scenarios for parsers."""
        target = self.runner.settings.target
        is_for_all = self._is_chosen or not target.has_engine or _PARSERS in scenario.tags
        return self._cases(scenario, target.routes if is_for_all else target.routes[:1])

    def _cases(self, scenario: Scenario, routes: Iterable[Route]) -> list[Case]:
        settings = self.runner.settings
        cases = [case for route in routes for case in expand(scenario, route.protocols, [route.name])]
        if settings.target.has_engine and scenario.path in self._suite:
            return [case for case in cases if not case.needs_model_api]
        clients = settings.run.clients
        return [case for client in clients for case in client.cases_among(cases)] if clients else cases

    def claim(self, scenario_id: str, path: Path) -> None:
        if (first := self._ids.setdefault(scenario_id, path)) != path:
            raise InputError(f"{path}:1: its cases would have the same ids as those of {first}. Rename one of them.")

    @pytest.hookimpl(tryfirst=True)
    def pytest_make_collect_report(self, collector: pytest.Collector) -> pytest.CollectReport | None:
        """With no path given, collect the built-in suite, and nothing of the project that pytest runs in."""
        if not (self._built_in and isinstance(collector, pytest.Session)):
            return None
        root = built_in_folder().parent
        files: list[pytest.Item | pytest.Collector] = [
            ScenarioFile.from_parent(collector, path=path, collection=self, nodeid=path.relative_to(root).as_posix())
            for path in self._suite
        ]
        return pytest.CollectReport(collector.nodeid, "passed", None, files)

    def pytest_collect_file(self, file_path: Path, parent: pytest.Collector) -> ScenarioFile | None:
        named = parent.session.isinitpath(file_path) and file_path.suffix.lower() in SUFFIXES
        if named or looks_like_scenario(file_path):
            return ScenarioFile.from_parent(parent, path=file_path, collection=self)
        return None

    @pytest.hookimpl(wrapper=True, tryfirst=True)
    def pytest_collection_modifyitems(self, items: list[pytest.Item]) -> Generator[None, object, object]:
        outcome = yield
        settings = self.runner.settings
        if self.broken and not self._config.option.continue_on_collection_errors:
            items.clear()  # workers of `pytest -n` would go on, and a wrong file has to stop the run before any request
        if not settings.heavy:
            self._leave_out(items, "heavy", lambda i: isinstance(i, CaseItem) and "heavy" in i.case.scenario.tags)
        if settings.target.has_engine:  # each route has a server of its own, which is to be started once
            places = {route.name: place for place, route in enumerate(settings.target.routes)}
            items.sort(key=lambda item: places[item.case.route] if isinstance(item, CaseItem) else 0)
        # Before sharding, so that merged shards hold this finding once, as a whole run does.
        chaining = [item for item in items if isinstance(item, CaseItem) and self._chains(item)]
        chaining.sort(key=lambda item: item.case.socket or "compaction" in item.case.features)  # these may be absent
        for item in {(item.case.route, item.case.protocol.name): item for item in reversed(chaining)}.values():
            item.reports_missing_storage = True
        if shard := settings.shard:
            self._leave_out(items, "shard", lambda item: _shard_of(item, shard.of) not in shard.numbers)
        return outcome

    @pytest.hookimpl(tryfirst=True)
    def pytest_collection_finish(self, session: pytest.Session) -> None:
        chosen = {item.nodeid: planned(item.case) for item in session.items if isinstance(item, CaseItem)}
        others = {(case.id, case.built_in): case for case in map(planned, self._everything(chosen.values()))}
        for case in chosen.values():
            others.pop((case.id, case.built_in), None)
        left_out = tuple(replace(case, why=self._whys.get(case.id, "deselected")) for case in others.values())
        keep_plan(self._config, Plan(chosen, left_out))
        gc.freeze()  # modules, scenarios and items last for the run, so no collection need look at them again

    def _everything(self, chosen: Iterable[LeftOut]) -> Iterator[Case]:
        """The cases of the files that were named, and of the whole built-in suite, which verdicts are about."""
        for path in self._suite:
            if path not in self.scenarios:
                with suppress(InputError):  # told where it is collected
                    self.scenarios[path] = load_scenario(path)
        settings = self.runner.settings
        # Each of vLLM's pairs is a target of its own, and one that ran only the scenarios for parsers claims no more.
        tested = {(case.route, _PARSERS in case.tags) for case in chosen}
        for scenario in self.scenarios.values():
            is_for_parsers = _PARSERS in scenario.tags
            routes = (
                route
                for route in settings.declared
                if not settings.target.has_engine or {(route.name, False), (route.name, is_for_parsers)} & tested
            )
            yield from self._cases(scenario, routes)

    def _leave_out(self, items: list[pytest.Item], why: Why, applies: Callable[[pytest.Item], bool]) -> None:
        if left := [item for item in items if applies(item)]:
            self._config.hook.pytest_deselected(items=left)
            self._whys |= {item.name: why for item in left}
            items[:] = [item for item in items if not applies(item)]

    def _chains(self, item: CaseItem) -> bool:
        declared = self.runner.settings.target.route(item.case.route).unsupported
        return item.case.needs_storage and not item.case.features & declared


def _shard_of(item: pytest.Item, shards: int) -> int:
    """By the id alone, so that a case keeps its shard on every machine, whatever else is collected."""
    name = item.case.id if isinstance(item, CaseItem) else item.nodeid
    return int.from_bytes(hashlib.sha256(name.encode(errors="replace")).digest()[:8]) % shards + 1
