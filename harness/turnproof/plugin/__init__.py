"""The pytest plugin. Without `--target` it adds its options and fixtures, and imports and does nothing else.

With `--target`, `activation.py` takes over. It lists the parts of a run.
"""

from __future__ import annotations

import atexit
import gc
import sys
from collections.abc import Generator, Iterator, Sequence
from importlib.machinery import ModuleSpec, PathFinder
from types import ModuleType
from typing import TYPE_CHECKING

import pytest

from turnproof.plugin import options

if TYPE_CHECKING:
    from turnproof.loop.tool_loop import ToolLoop
    from turnproof.plugin.scripted_model_fixture import ScriptedModels

_MODELS: pytest.StashKey[ScriptedModels] = pytest.StashKey()


class _PlainImporter:
    """Imports this package as Python would.

    pytest rewrites the asserts in a plugin's whole package. Where bytecode cannot be written, as in many containers,
    each run and each worker would do that again.
    """

    @staticmethod
    def find_spec(name: str, path: Sequence[str] | None, target: ModuleType | None = None) -> ModuleSpec | None:
        if name.startswith("turnproof."):
            return PathFinder.find_spec(name, path, target)
        return None


def pytest_addoption(parser: pytest.Parser) -> None:
    options.add_prefixed(parser)


@pytest.hookimpl(wrapper=True)
def pytest_load_initial_conftests(parser: pytest.Parser, args: list[str]) -> Generator[None, object, object]:
    try:
        return (yield)
    finally:
        options.add_short(parser, args)


def pytest_configure(config: pytest.Config) -> None:
    if not config.option.turnproof_target:
        return
    _collect_garbage_rarely(config)
    sys.meta_path.insert(0, _PlainImporter)
    config.add_cleanup(lambda: sys.meta_path.remove(_PlainImporter))
    from turnproof.plugin.activation import activate

    atexit.register(gc.freeze)  # the last garbage collection, as the process ends, has nothing worth finding
    activate(config)


def _collect_garbage_rarely(config: pytest.Config) -> None:
    """A run makes millions of small objects and few cycles, and would spend 5% of its time looking for those."""
    thresholds = gc.get_threshold()
    config.add_cleanup(lambda: gc.set_threshold(*thresholds))
    gc.set_threshold(20_000)


def pytest_terminal_summary(terminalreporter: pytest.TerminalReporter, config: pytest.Config) -> None:
    if not config.option.turnproof_target:
        for name in options.given(config):
            terminalreporter.line(f"turnproof: --{name} applied to no test, since there is no --target.", yellow=True)


@pytest.fixture
def tool_loop(request: pytest.FixtureRequest) -> ToolLoop:
    """Runs tool loops on the target of `--target`. A `must` finding fails the test."""
    runner = request.config.pluginmanager.get_plugin("turnproof-caserunner")
    if runner is None:
        pytest.skip("the tool_loop fixture needs --target")
    from turnproof.plugin.tool_loop_fixture import FixtureLoop

    return FixtureLoop(request.node, runner)


@pytest.fixture
def scripted_model(request: pytest.FixtureRequest) -> Iterator[ScriptedModels]:
    """Serves a scenario at a URL. The test fails if the code that calls it mishandles the conversation."""
    from turnproof.plugin.scripted_model_fixture import ScriptedModels

    models = ScriptedModels(request.node)
    request.node.stash[_MODELS] = models
    yield models
    models.close()


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call(item: pytest.Item) -> Generator[None, object, object]:
    """Judge the callers of `scripted_model`. In the fixture's teardown, a failure would leave the test as passed."""
    __tracebackhide__ = True
    try:
        outcome = yield
    except Exception as error:
        if problems := _problems_of_scripted_models(item):
            error.add_note(f"\n{problems}")
        raise
    if problems := _problems_of_scripted_models(item):
        pytest.fail(problems, pytrace=False)
    return outcome


def _problems_of_scripted_models(item: pytest.Item) -> str:
    if _MODELS not in item.stash:
        return ""
    return item.stash[_MODELS].problems()
