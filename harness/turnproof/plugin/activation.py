"""Switching the plugin on, in the main process or in a worker of `pytest -n`."""

from __future__ import annotations

import sys
from contextlib import ExitStack

import pytest

from turnproof.clients.real.installing import install
from turnproof.errors import TurnproofError
from turnproof.plugin.brevity import Brevity
from turnproof.plugin.cases import CaseRunner
from turnproof.plugin.collection import Collection
from turnproof.plugin.reporting import Reporting
from turnproof.plugin.scheduling import Scheduling
from turnproof.plugin.settings import read_settings
from turnproof.plugin.sharing import Sharing
from turnproof.report.terminal import plain
from turnproof.run.remote import Address, interrupt_when_closed
from turnproof.run.session import Session
from turnproof.signals import signals_interrupt


def activate(config: pytest.Config) -> None:
    worker = getattr(config, "workerinput", None)
    signals = ExitStack()
    signals.enter_context(signals_interrupt())
    config.add_cleanup(signals.close)
    try:
        settings = read_settings(config)
        address = Address(*worker["turnproof_address"]) if worker and "turnproof_address" in worker else None
        session = Session(settings.target, settings.run, address, worker["workerid"] if worker else "main")
        config.add_cleanup(session.close)
        runner = CaseRunner(settings, session)
        plugins: list[object] = [runner, Collection(config, runner)]
        if settings.run.at_once > 1 and not config.getoption("setuponly", False):
            plugins.append(Scheduling(config, runner))
        if address:
            interrupt_when_closed(address)
        if worker is None:
            is_live = settings.run.cassette_mode != "replay" and not config.option.collectonly
            plugins += [Reporting(config, runner), Sharing(config, session), Brevity(config)]
            for client in settings.run.clients if is_live else ():
                install(client, lambda line: print(plain(line), file=sys.stderr, flush=True))
            # A gateway that is started beside the run may wait for its upstream.
            if settings.target.upstream_port and is_live:
                session.loop_thread.run(session.services.start_mock())
    except TurnproofError as error:
        raise pytest.UsageError(plain(str(error))) from None
    for plugin in plugins:
        config.pluginmanager.register(plugin, f"turnproof-{type(plugin).__name__.lower()}")
