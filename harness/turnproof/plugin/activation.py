"""Switching the plugin on, in the main process or in a worker of `pytest -n`.

The work is shared among small pytest plugins, which are registered here:

    in each process     Collection    makes an item of each case, and notes which were chosen
                        Scheduling    starts cases ahead of pytest, where several may run at once
                        CaseRunner    gets an item's result, and keeps it for the report
                        Estimating    says what a run on a real model will cost
    in the main one     Gathering     gathers the results of all processes
                        Reporting     diagnoses them, and gives the summary, the report and the exit status
                        Brevity       keeps pytest's own output short
                        EarlyResults  tells a first verdict, and faults as they are found
                        Workers       gives workers their way to the mock and the target
"""

from __future__ import annotations

import sys
from contextlib import ExitStack

import pytest

from turnproof.clients.real.installing import install
from turnproof.errors import TurnproofError
from turnproof.plugin.brevity import Brevity
from turnproof.plugin.cases import CaseRunner
from turnproof.plugin.collection import Collection
from turnproof.plugin.early_results import EarlyResults
from turnproof.plugin.estimating import Estimating
from turnproof.plugin.gathering import Gathering
from turnproof.plugin.ordering import keep_workers_in_order
from turnproof.plugin.progress import ProgressLine
from turnproof.plugin.reporting import Reporting
from turnproof.plugin.scheduling import Scheduling
from turnproof.plugin.settings import Settings, read_settings
from turnproof.plugin.workers import Worker, Workers, this_worker
from turnproof.report.wording import plain
from turnproof.run.remote import interrupt_when_closed
from turnproof.run.session import Session
from turnproof.signals import signals_interrupt


def activate(config: pytest.Config) -> None:
    signals = ExitStack()
    signals.enter_context(signals_interrupt())
    config.add_cleanup(signals.close)
    try:
        plugins = _start_plugins(config)
    except TurnproofError as error:
        raise pytest.UsageError(plain(str(error))) from None
    for plugin in plugins:
        config.pluginmanager.register(plugin, f"turnproof-{type(plugin).__name__.lower()}")


def _start_plugins(config: pytest.Config) -> list[object]:
    settings = read_settings(config)
    worker = this_worker(config)
    session = _open_session(settings, worker)
    config.add_cleanup(session.close)

    runner = CaseRunner(settings, session)
    plugins: list[object] = [runner, Collection(config, runner)]
    if settings.run.at_once > 1 and not config.getoption("setuponly", False):
        plugins.append(Scheduling(config, runner))
    if not settings.target.mocked and settings.run.cassette_mode != "replay":
        plugins.append(Estimating(config, settings))
    if worker:
        if worker.address:
            interrupt_when_closed(worker.address)
        return plugins

    gathering = Gathering(config, runner)
    progress = ProgressLine(config)
    plugins += [gathering, Reporting(config, runner, gathering), Workers(config, session), Brevity(config, progress)]
    if settings.run.cassette_mode != "replay" and not config.option.collectonly:
        plugins.append(EarlyResults(config, runner, gathering, progress))
        keep_workers_in_order(config, settings)
        _prepare_live_run(settings, session)
    return plugins


def _open_session(settings: Settings, worker: Worker | None) -> Session:
    if worker:
        return Session(settings.target, settings.run, worker.address, worker.id)
    return Session(settings.target, settings.run)


def _prepare_live_run(settings: Settings, session: Session) -> None:
    for client in settings.run.clients:
        install(client, say=lambda line: print(plain(line), file=sys.stderr, flush=True))
    if settings.target.upstream_port:  # a gateway that is started beside the run may wait for its upstream
        session.loop_thread.run(session.services.start_mock())
