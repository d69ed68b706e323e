"""The pytest plugin. Without `--target` it adds its options, and imports and does nothing else."""

from __future__ import annotations

from collections.abc import Generator

import pytest

from turnproof.plugin import options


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
        from turnproof.plugin.activation import activate

        activate(config)
