"""The pytest plugin. Without `--target` it adds its options, fixtures and marker, and imports and does nothing else.

With `--target`, `activation.py` takes over. It lists the parts of a run.
"""

from __future__ import annotations

import atexit
import gc
import sys
from collections import Counter
from collections.abc import Generator, Iterator, Sequence
from importlib.machinery import ModuleSpec, PathFinder
from types import ModuleType
from typing import TYPE_CHECKING, NoReturn

import pytest

from turnproof.plugin import options

if TYPE_CHECKING:
    from turnproof.loop.tool_loop import ToolLoop
    from turnproof.plugin.marker.marked_test import MarkedTest
    from turnproof.plugin.scripted_model_fixture import ScriptedModels

_MODELS: pytest.StashKey[ScriptedModels] = pytest.StashKey()
_MARKED: pytest.StashKey[MarkedTest] = pytest.StashKey()
_MARKER = (
    "turnproof(fresh=(), ignore_hosts=(), allow=(), strict=False): "
    "record or replay the test's HTTP traffic, as --cassette-mode says, and judge its conversation with the model"
)
_OPTIONS_OF_MARKER = ("cassette-mode", "cassette-dir")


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
    config.addinivalue_line("markers", _MARKER)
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
    outcomes: Counter[str] = Counter()
    for report in terminalreporter.getreports(""):  # of each setup and teardown that passed, on any worker
        for name, text in report.user_properties if report.when == "teardown" else ():
            if name == "turnproof":
                outcomes[text] += 1
            elif name == "turnproof-note":
                terminalreporter.line(f"turnproof: {report.nodeid}: {text}", yellow=True)
    if outcomes:
        terminalreporter.line(f"turnproof: {', '.join(f'{outcomes[each]} {each}' for each in sorted(outcomes))}")
    if config.option.turnproof_target:
        return
    for name in options.given(config):
        warning = f"turnproof: --{name} applied to no test, since there is no --target."
        if name not in _OPTIONS_OF_MARKER:
            terminalreporter.line(warning, yellow=True)
        elif not outcomes:
            terminalreporter.line(f"{warning} No test with `@pytest.mark.turnproof` made a request.", yellow=True)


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
    """Serves a list of replies or a scenario at a URL. The test fails if its code mishandles the conversation."""
    from turnproof.plugin.scripted_model_fixture import ScriptedModels

    models = ScriptedModels(request.node)
    request.node.stash[_MODELS] = models
    yield models
    models.close()


@pytest.fixture(autouse=True)
def _turnproof_marker(request: pytest.FixtureRequest) -> Iterator[None]:
    """Records or replays a test that has the marker, together with its function-scoped fixtures."""
    item = request.node
    if not item.get_closest_marker("turnproof"):
        yield
        return
    from turnproof.errors import InputError
    from turnproof.plugin.marker.marked_test import MarkedTest

    if "vcr" in request.fixturenames:  # pytest-recording has to patch first, so that the marker's patches win
        request.getfixturevalue("vcr")
    try:
        test = item.stash[_MARKED] = MarkedTest(
            item, lambda url: _MODELS in item.stash and item.stash[_MODELS].serves(url)
        )
        with test.running():
            yield
        del item.stash[_MARKED]  # the item lives as long as the session, and the traffic need not
        if outcome := test.finish():
            item.user_properties.append(("turnproof", outcome))
        item.user_properties += [("turnproof-note", note) for note in test.notes]
        problem = test.take_misses()
    except InputError as error:
        problem = str(error)
    if problem:
        _fail(problem)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call(item: pytest.Item) -> Generator[None, object, object]:
    """Judge an application's conversation. In a fixture's teardown, a failure would leave the test as passed."""
    __tracebackhide__ = True
    try:
        outcome = yield
    except (Exception, pytest.fail.Exception) as error:
        miss = item.stash[_MARKED].take_misses() if _MARKED in item.stash else ""
        if problems := _problems_of_application(item, has_failed=True):
            error.add_note(f"\n{problems}")
        if miss:  # the error is only what the application made of it
            _fail(miss)
        raise
    if problems := _problems_of_application(item, has_failed=False):
        _fail(problems)
    return outcome


def _fail(problem: str) -> NoReturn:
    """Without a traceback, and without the error that may be under way."""
    raise pytest.fail.Exception(problem, pytrace=False) from None


def _problems_of_application(item: pytest.Item, *, has_failed: bool) -> str:
    problems = []
    if _MODELS in item.stash:
        problems.append(item.stash[_MODELS].problems())
    if _MARKED in item.stash:
        problems.append(item.stash[_MARKED].end_of_test(has_failed=has_failed))
    return "\n\n".join(filter(None, problems))
