"""Under `pytest -n`, what the main process gives each worker, and how it ends them.

The mock and a started target live in the main process. Workers call them through `run/remote.py`.
"""

from __future__ import annotations

import tempfile
from dataclasses import astuple, dataclass
from pathlib import Path
from typing import Any

import pytest

from turnproof.run.remote import Address, ServicesServer
from turnproof.run.session import Session

PLAN_FILE = pytest.StashKey[Path]()  # set in the main process, once it has workers


@dataclass(frozen=True, slots=True)
class Worker:
    """The fields that have a default keep it where turnproof is not active in the main process."""

    id: str
    address: Address | None = None  # of the main process's services
    plan_file: Path | None = None  # where to write which cases were collected
    distribution: str = ""  # xdist's `--dist`


def this_worker(config: pytest.Config) -> Worker | None:
    """None in the main process."""
    given = getattr(config, "workerinput", None)
    if given is None:
        return None
    if "turnproof_address" not in given:
        return Worker(given["workerid"])
    return Worker(
        id=given["workerid"],
        address=Address(*given["turnproof_address"]),
        plan_file=Path(given["turnproof_plan"]),
        distribution=given["turnproof_dist"],
    )


class Workers:
    """The hooks of the main process."""

    def __init__(self, config: pytest.Config, session: Session) -> None:
        self._config = config
        self._session = session
        self._server: ServicesServer | None = None

    @pytest.hookimpl(optionalhook=True)
    def pytest_configure_node(self, node: Any) -> None:
        if self._server is None:
            self._server = ServicesServer(self._session.services, self._session.loop_thread)
            self._config.add_cleanup(self._server.close)
            folder = tempfile.TemporaryDirectory(prefix="turnproof-", ignore_cleanup_errors=True)
            self._config.add_cleanup(folder.cleanup)
            self._config.stash[PLAN_FILE] = Path(folder.name, "plan.json")
        node.workerinput["turnproof_address"] = astuple(self._server.address)
        node.workerinput["turnproof_plan"] = str(self._config.stash[PLAN_FILE])
        node.workerinput["turnproof_dist"] = self._config.option.dist

    def pytest_keyboard_interrupt(self) -> None:
        """A signal may have come to this process alone, and xdist would wait ten seconds for the workers."""
        if self._server:
            self._server.close()
        self._session.loop_thread.interrupt()

    @pytest.hookimpl(optionalhook=True)
    def pytest_testnodedown(self, node: Any) -> None:
        """A worker that crashed in a case would otherwise keep a restart of the target waiting for ever."""
        self._session.loop_thread.run(self._session.services.forget_worker(node.workerinput["workerid"]))
