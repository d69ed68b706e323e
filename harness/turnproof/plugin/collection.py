"""Collecting scenario files as cases, and leaving out those that this run is not to play."""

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
from turnproof.combining.packs import PACKS_FILE, combined_cases
from turnproof.errors import InputError
from turnproof.plugin.cases import CaseItem, CaseRunner
from turnproof.plugin.commands import named_paths
from turnproof.plugin.ordering import put_first_loops_first
from turnproof.plugin.plan import Plan, keep_plan
from turnproof.report.wording import plain
from turnproof.results import LeftOut, Why
from turnproof.run.case_results import is_built_in, planned
from turnproof.scenario.cases import Case, expand
from turnproof.scenario.loading import SUFFIXES, built_in_folder, built_in_suite, load_scenario, looks_like_scenario
from turnproof.scenario.model import Scenario
from turnproof.target import engines
from turnproof.target.model import Route

_PARSERS_TAG = "parsers"
_STANDARD_MARKERS = ("stream", "plain", "chained", "resent", "conversation", "websocket", "heavy", "families")
# pytest or a plugin acts on these markers. A scenario's tag is only a label, so it becomes `tag-skip` and so on.
_RESERVED_MARKERS = ("skip", "skipif", "xfail", "parametrize", "usefixtures", "filterwarnings", "timeout")


class ScenarioFile(pytest.File):
    def __init__(self, *, collection: Collection, **arguments: Any) -> None:
        super().__init__(**arguments)
        self._collection = collection

    def collect(self) -> Iterator[CaseItem]:
        collection = self._collection
        try:
            cases = collection.cases_of_file(self.path)
        except InputError as error:
            raise self.CollectError(plain(str(error))) from None
        for case in cases:
            # Left to make the id itself, pytest does not parse its brackets, and `--lf` then never finds it again.
            node_id = f"{self.nodeid}::{case.id}"
            item = CaseItem.from_parent(self, name=case.id, nodeid=node_id, case=case, runner=collection.runner)
            for name in _marker_names(case, collection.runner.settings.target.route(case.route)):
                item.add_marker(collection.marker(name))
            yield item


def _marker_names(case: Case, route: Route) -> list[str]:
    names = [case.protocol.name, "stream" if case.stream else "plain", case.history.value]
    if case.socket:
        names.append("websocket")
    if route.served and route.served.family:
        names.append("families")
    return [*names, *case.scenario.tags]


class Collection:
    def __init__(self, config: pytest.Config, runner: CaseRunner) -> None:
        self.runner = runner
        self._config = config
        self._settings = settings = runner.settings
        self._target = settings.target
        self._suite = built_in_suite(for_clients=bool(settings.run.clients), for_engine=self._target.has_engine)
        self._scenarios: dict[Path, Scenario] = {}
        self._paths_by_id: dict[str, Path] = {}
        self._has_wrong_file = False
        self._why_left_out: dict[str, Why] = {}  # by case id
        self._markers: dict[str, pytest.MarkDecorator] = {}

        paths = named_paths(config)
        self._collects_suite = not paths
        self._user_chooses_cases = bool(paths or config.option.keyword or config.option.markexpr)
        config.args = paths or [str(config.invocation_params.dir)]  # in place of `testpaths`, which need not exist
        for name in (*_STANDARD_MARKERS, *protocols.NAMES):
            self.marker(name)

    def marker(self, name: str) -> pytest.MarkDecorator:
        """The marker for a name, which is registered at its first use."""
        if name not in self._markers:
            self._config.addinivalue_line("markers", f"{name}: turnproof cases of this kind")
            if name in _RESERVED_MARKERS:
                self._markers[name] = self.marker(f"tag-{name}")
            else:
                self._markers[name] = getattr(pytest.mark, name)
        return self._markers[name]

    def cases_of_file(self, path: Path) -> list[Case]:
        if path == PACKS_FILE:
            return self._combined_cases(self._target.routes)
        return self.cases_to_run(self.load(path))

    def _combined_cases(self, routes: Iterable[Route]) -> list[Case]:
        """They are for the scripted client, and need a mock that is asked through a model's API."""
        if not self._target.mocked or self._target.has_engine or self._settings.run.clients:
            return []
        cases = []
        for route in routes:
            for name in route.protocols:
                cases += combined_cases(protocols.by_name(name), route.name)
        # The routes of one protocol share their scenarios, which take long to write.
        return sorted(cases, key=lambda case: protocols.NAMES.index(case.protocol.name))

    def load(self, path: Path) -> Scenario:
        try:
            scenario = load_scenario(path, self._config.rootpath)
            first = self._paths_by_id.setdefault(scenario.id, path)
            if first != path:
                raise InputError(
                    f"{path}:1: its cases would have the same ids as those of {first}. Rename one of them."
                )
        except InputError:
            self._has_wrong_file = True
            raise
        self._scenarios[path] = scenario
        return scenario

    def cases_to_run(self, scenario: Scenario) -> list[Case]:
        """By default, only an engine's first route gets the whole suite, and a real model no case for a mock."""
        routes = self._target.routes
        user_chooses = self._user_chooses_cases or self._settings.names_routes
        if self._target.has_engine and not user_chooses and _PARSERS_TAG not in scenario.tags:
            routes = routes[:1]
        cases = self._cases_on(routes, scenario)
        if self._user_chooses_cases or self._target.mocked or self._settings.run.clients:
            return cases
        # The report still lists them, since a real model's profiles are partial without them.
        self._why_left_out |= {case.id: "needs-mock" for case in cases if case.needs_mock}
        return [case for case in cases if not case.needs_mock]

    def _cases_on(self, routes: Iterable[Route], scenario: Scenario) -> list[Case]:
        cases: list[Case] = []
        for route in routes:
            cases += expand(scenario, route.protocols, [route.name])
        if self._target.has_engine and scenario.path in self._suite:
            return [case for case in cases if self._applies_to_engine(case)]
        if not self._settings.run.clients:
            return cases
        cases_of_clients: list[Case] = []
        for client in self._settings.run.clients:
            cases_of_clients += client.cases_among(cases)
        return cases_of_clients

    def _applies_to_engine(self, case: Case) -> bool:
        if case.needs_model_api:
            return False
        engine = self._target.engine
        return case.delivery.tokens == 1 or engine is None or engines.by_name(engine).merges_tokens

    @pytest.hookimpl(tryfirst=True)
    def pytest_make_collect_report(self, collector: pytest.Collector) -> pytest.CollectReport | None:
        """With no path given, collect the built-in suite, and nothing of the project that pytest runs in."""
        if not (self._collects_suite and isinstance(collector, pytest.Session)):
            return None
        root = built_in_folder().parent
        files: list[pytest.Item | pytest.Collector] = []
        for path in (*self._suite, PACKS_FILE):
            node_id = path.relative_to(root).as_posix()
            files.append(ScenarioFile.from_parent(collector, path=path, collection=self, nodeid=node_id))
        return pytest.CollectReport(collector.nodeid, "passed", None, files)

    def pytest_collect_file(self, file_path: Path, parent: pytest.Collector) -> ScenarioFile | None:
        is_named = parent.session.isinitpath(file_path) and file_path.suffix.lower() in SUFFIXES
        if is_named or file_path == PACKS_FILE or looks_like_scenario(file_path):
            return ScenarioFile.from_parent(parent, path=file_path, collection=self)
        return None

    @pytest.hookimpl(wrapper=True, tryfirst=True)
    def pytest_collection_modifyitems(self, items: list[pytest.Item]) -> Generator[None, object, object]:
        as_collected = list(items)
        if self._settings.run.cassette_mode != "replay":
            put_first_loops_first(items)  # before other plugins have their say, as with `--ff`
        outcome = yield  # -k, -m and other plugins choose first
        if self._has_wrong_file and not self._config.option.continue_on_collection_errors:
            items.clear()  # workers of `pytest -n` would go on, and a wrong file has to stop the run before any request
        if not self._settings.heavy:
            self._leave_out(items, "heavy", _is_heavy)
        if self._target.has_engine:
            self._group_by_route(items)
        # This comes before sharding, so that merged shards hold the finding once, as a whole run does.
        # It does not depend on the order of the run, so that a replay and a list of known failures have the same case.
        chosen = set(items)
        self._choose_who_reports_missing_storage([item for item in as_collected if item in chosen])
        if shard := self._settings.shard:
            self._leave_out(items, "shard", lambda item: _shard_number(item, shard.of) not in shard.numbers)
        return outcome

    def _leave_out(self, items: list[pytest.Item], why: Why, applies: Callable[[pytest.Item], bool]) -> None:
        kept, left_out = [], []
        for item in items:
            if applies(item):
                left_out.append(item)
                self._why_left_out[item.name] = why
            else:
                kept.append(item)
        if left_out:
            self._config.hook.pytest_deselected(items=left_out)
            items[:] = kept

    def _group_by_route(self, items: list[pytest.Item]) -> None:
        """Each route has a server of its own, which should be started only once."""
        positions = {route.name: position for position, route in enumerate(self._target.routes)}
        items.sort(key=lambda item: positions[item.case.route] if isinstance(item, CaseItem) else 0)

    def _choose_who_reports_missing_storage(self, items: list[pytest.Item]) -> None:
        """If a server stores no responses, one case for each route and protocol fails for that, and not all."""
        candidates = [item for item in items if isinstance(item, CaseItem) and self._tests_storage(item.case)]
        # A server may also lack WebSockets or compaction, so the cases that need those are the last choice.
        candidates.sort(key=lambda item: item.case.socket or "compaction" in item.case.features)
        first_per_route: dict[tuple[str | None, str], CaseItem] = {}
        for item in candidates:
            first_per_route.setdefault((item.case.route, item.case.protocol.name), item)
        for item in first_per_route.values():
            item.reports_missing_storage = True

    def _tests_storage(self, case: Case) -> bool:
        unsupported = self._target.route(case.route).unsupported
        return case.needs_storage and not case.scenario.packed and not case.features & unsupported

    @pytest.hookimpl(tryfirst=True)
    def pytest_collection_finish(self, session: pytest.Session) -> None:
        chosen = {item.nodeid: planned(item.case) for item in session.items if isinstance(item, CaseItem)}
        keep_plan(self._config, Plan(chosen, self._cases_left_out(list(chosen.values()))))
        gc.freeze()  # modules, scenarios and items last for the run, so no collection need look at them again

    def _cases_left_out(self, chosen: list[LeftOut]) -> tuple[LeftOut, ...]:
        """Those of the files that were named, and of the whole built-in suite, since conformance is to all of it."""
        concerns_suite = self._concerns_suite(chosen)
        if concerns_suite:
            self._load_rest_of_suite()
        routes_run = {case.route for case in chosen}
        routes_run_beyond_parsers = {case.route for case in chosen if _PARSERS_TAG not in case.tags}
        left_out: dict[tuple[str, bool], LeftOut] = {}
        for scenario in self._scenarios.values():
            routes = list(self._settings.declared_routes)
            if self._target.has_engine:
                # Each route is a target of its own. One that ran only the scenarios for parsers claims no more.
                claiming = routes_run if _PARSERS_TAG in scenario.tags else routes_run_beyond_parsers
                routes = [route for route in routes if route.name in claiming]
            for case in map(planned, self._cases_on(routes, scenario)):
                left_out[case.id, case.built_in] = case
        for case in map(planned, self._combined_cases(self._settings.declared_routes if concerns_suite else ())):
            left_out[case.id, case.built_in] = case
        for case in chosen:
            left_out.pop((case.id, case.built_in), None)
        return tuple(replace(case, why=self._why_left_out.get(case.id, "deselected")) for case in left_out.values())

    def _concerns_suite(self, chosen: list[LeftOut]) -> bool:
        """A run of own scenarios claims nothing of the built-in suite, which takes a second to load.

        A list of known failures may have built-in cases, and has to keep those that were left out.
        """
        names_built_in = any(map(is_built_in, self._scenarios)) or any(case.built_in for case in chosen)
        return self._collects_suite or names_built_in or self._settings.known_path is not None

    def _load_rest_of_suite(self) -> None:
        for path in self._suite:
            if path not in self._scenarios:
                with suppress(InputError):  # a run that collects the file reports it
                    self._scenarios[path] = load_scenario(path)


def _is_heavy(item: pytest.Item) -> bool:
    return isinstance(item, CaseItem) and "heavy" in item.case.scenario.tags


def _shard_number(item: pytest.Item, shards: int) -> int:
    """It depends on the id alone, so that a case keeps its shard on every machine, whatever else is collected."""
    name = item.case.id if isinstance(item, CaseItem) else item.nodeid
    digest = hashlib.sha256(name.encode(errors="replace")).digest()
    return int.from_bytes(digest[:8]) % shards + 1
