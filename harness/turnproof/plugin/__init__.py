"""The pytest plugin. Without `--target` it adds its options and fixtures, and imports and does nothing else."""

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
    from turnproof.plugin.models import ScriptedModels

_MODELS: pytest.StashKey[ScriptedModels] = pytest.StashKey()


class _OwnModules:
    """Imports this package as Python would.

    pytest rewrites the asserts in a plugin's whole package. Where bytecode cannot be written, as in many containers,
    each run and each worker would do that again.
    """

    @staticmethod
    def find_spec(name: str, path: Sequence[str] | None, target: ModuleType | None = None) -> ModuleSpec | None:
        return PathFinder.find_spec(name, path, target) if name.startswith("turnproof.") else None


def pytest_addoption(parser: pytest.Parser) -> None:
    options.add_prefixed(parser)


@pytest.hookimpl(wrapper=True)
def pytest_load_initial_conftests(parser: pytest.Parser, args: list[str]) -> Generator[None, object, object]:
    try:
        return (yield)
    finally:
        options.add_short(parser, args)


def pytest_configure(config: pytest.Config) -> None:
    if config.option.turnproof_target:
        # A run makes millions of small objects and few cycles, and would spend 5% of its time looking for those.
        thresholds = gc.get_threshold()
        config.add_cleanup(lambda: gc.set_threshold(*thresholds))
        gc.set_threshold(20_000)
        sys.meta_path.insert(0, _OwnModules)
        config.add_cleanup(lambda: sys.meta_path.remove(_OwnModules))
        from turnproof.plugin.activation import activate

        atexit.register(gc.freeze)  # the last collection, as the process ends, has nothing worth finding
        activate(config)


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
    from turnproof.plugin.loops import FixtureLoop

    return FixtureLoop(request.node, runner)


@pytest.fixture
def scripted_model(request: pytest.FixtureRequest) -> Iterator[ScriptedModels]:
    """Serves a scenario at a URL. The test fails if the code that calls it mishandles the conversation."""
    from turnproof.plugin.models import ScriptedModels

    models = request.node.stash[_MODELS] = ScriptedModels(request.node)
    yield models
    models.close()


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call(item: pytest.Item) -> Generator[None, object, object]:
    """A fixture that failed at its teardown would give an error, and leave the test as passed."""
    __tracebackhide__ = True
    try:
        outcome = yield
    except Exception as error:
        if _MODELS in item.stash and (problems := item.stash[_MODELS].problems()):
            error.add_note(f"\n{problems}")
        raise
    if _MODELS in item.stash and (problems := item.stash[_MODELS].problems()):
        pytest.fail(problems, pytrace=False)
    return outcome
