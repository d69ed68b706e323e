"""Collecting scenario files as cases."""

from __future__ import annotations

from collections.abc import Generator, Iterator
from pathlib import Path
from typing import Any

import pytest

from turnproof import protocols
from turnproof.errors import InputError
from turnproof.plugin.cases import CaseItem, CaseRunner
from turnproof.report.terminal import plain
from turnproof.scenario.cases import expand
from turnproof.scenario.loading import SUFFIXES, built_in_folder, find_scenarios, load_scenario, looks_like_scenario

_DIMENSIONS = ("stream", "plain", "chained", "resent", "heavy", *protocols.NAMES)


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
        for route in runner.settings.target.routes:
            for case in expand(scenario, route.protocols, [route.name]):
                item = CaseItem.from_parent(self, name=case.id, case=case, runner=runner)
                mode, history = "stream" if case.stream else "plain", "chained" if case.chained else "resent"
                for name in (case.protocol.name, mode, history, *scenario.tags):
                    item.add_marker(self._collection.marker(name))
                yield item


class Collection:
    def __init__(self, config: pytest.Config, runner: CaseRunner) -> None:
        self.runner = runner
        self.broken = False
        self._config = config
        self._markers: dict[str, pytest.MarkDecorator] = {}
        self._ids: dict[str, Path] = {}
        self._built_in = config.args_source != pytest.Config.ArgsSource.ARGS
        if self._built_in:
            config.args = [str(config.invocation_params.dir)]  # in place of `testpaths`, which need not exist
        for name in _DIMENSIONS:
            self.marker(name)

    def marker(self, name: str) -> pytest.MarkDecorator:
        if name not in self._markers:
            self._config.addinivalue_line("markers", f"{name}: turnproof cases of this kind")
            # A tag is only a label, also where pytest or a plugin gives its name a meaning.
            taken = name in ("skip", "skipif", "xfail", "parametrize", "usefixtures", "filterwarnings", "timeout")
            self._markers[name] = self.marker(f"tag-{name}") if taken else getattr(pytest.mark, name)
        return self._markers[name]

    def claim(self, scenario_id: str, path: Path) -> None:
        if (first := self._ids.setdefault(scenario_id, path)) != path:
            raise InputError(f"{path}:1: its cases would have the same ids as those of {first}. Rename one of them.")

    @pytest.hookimpl(tryfirst=True)
    def pytest_make_collect_report(self, collector: pytest.Collector) -> pytest.CollectReport | None:
        """With no path given, collect the built-in suite, and nothing of the project that pytest runs in."""
        if not (self._built_in and isinstance(collector, pytest.Session)):
            return None
        folder = built_in_folder()
        files: list[pytest.Item | pytest.Collector] = [
            ScenarioFile.from_parent(
                collector, path=path, collection=self, nodeid=path.relative_to(folder.parent).as_posix()
            )
            for path in find_scenarios(folder)
        ]
        return pytest.CollectReport(collector.nodeid, "passed", None, files)

    def pytest_collect_file(self, file_path: Path, parent: pytest.Collector) -> ScenarioFile | None:
        named = parent.session.isinitpath(file_path) and file_path.suffix.lower() in SUFFIXES
        if named or looks_like_scenario(file_path):
            return ScenarioFile.from_parent(parent, path=file_path, collection=self)
        return None

    @pytest.hookimpl(wrapper=True, tryfirst=True)
    def pytest_collection_modifyitems(self, items: list[pytest.Item]) -> Generator[None, object, object]:
        everything = [item for item in items if isinstance(item, CaseItem)]
        outcome = yield
        if self.broken and not self._config.option.continue_on_collection_errors:
            items.clear()  # workers of `pytest -n` would go on, and a wrong file has to stop the run before any request
        light = self.runner.settings.heavy is False
        if heavy := {
            item for item in items if light and isinstance(item, CaseItem) and "heavy" in item.case.scenario.tags
        }:
            self._config.hook.pytest_deselected(items=list(heavy))
            items[:] = [item for item in items if item not in heavy]
        chosen = [item for item in items if isinstance(item, CaseItem)]
        firsts = {(item.case.route, item.case.protocol.name): item for item in reversed(chosen) if self._chains(item)}
        for item in firsts.values():
            item.tells_of_storage = True
        self._config.stash[PLAN] = plan = _plan(everything, chosen)
        getattr(self._config, "workeroutput", {})["turnproof_plan"] = plan
        return outcome

    def _chains(self, item: CaseItem) -> bool:
        declared = self.runner.settings.target.route(item.case.route).unsupported
        return item.case.chained and not item.case.features & declared


Plan = dict[str, list[tuple[str, str]]]  # the id and protocol of the cases that are "chosen" and "deselected"
PLAN = pytest.StashKey[Plan]()


def _plan(everything: list[CaseItem], chosen: list[CaseItem]) -> Plan:
    left_out = set(everything) - set(chosen)
    groups = {"chosen": chosen, "deselected": [item for item in everything if item in left_out]}
    return {name: [(item.case.id, item.case.protocol.name) for item in items] for name, items in groups.items()}
