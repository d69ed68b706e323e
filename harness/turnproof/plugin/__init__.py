"""The pytest plugin. Without `--target` it adds its options, and imports and does nothing else."""

from __future__ import annotations

import gc
from collections.abc import Generator
from typing import TYPE_CHECKING

import pytest

from turnproof.plugin import options

if TYPE_CHECKING:
    from turnproof.runner.loop import ToolLoop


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
        from turnproof.plugin.activation import activate

        activate(config)


@pytest.fixture
def tool_loop(request: pytest.FixtureRequest) -> ToolLoop:
    """Runs tool loops on the target of `--target`. A `must` finding fails the test."""
    runner = request.config.pluginmanager.get_plugin("turnproof-caserunner")
    if runner is None:
        pytest.skip("the tool_loop fixture needs --target")
    from turnproof.plugin.loops import FixtureLoop

    return FixtureLoop(request.node, runner)
