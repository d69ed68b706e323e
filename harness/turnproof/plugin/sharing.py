"""Under `pytest -n`, giving each worker its way to the main process's services, and learning what they collected."""

from __future__ import annotations

import json
import tempfile
from collections.abc import Mapping
from dataclasses import astuple, dataclass
from pathlib import Path
from typing import Any

import pytest

from turnproof.files import write_atomically
from turnproof.results import LeftOut, from_json, to_json
from turnproof.run.remote import ServicesServer
from turnproof.run.session import Session


@dataclass(frozen=True, slots=True)
class Plan:
    chosen: Mapping[str, LeftOut]  # by pytest's node id
    left_out: tuple[LeftOut, ...]


_PLAN = pytest.StashKey[Plan]()
_PLAN_FILE = pytest.StashKey[Path]()


def keep_plan(config: pytest.Config, plan: Plan) -> None:
    """A worker writes its plan down at once, since it may be interrupted or crash before it could hand it over."""
    config.stash[_PLAN] = plan
    if path := getattr(config, "workerinput", {}).get("turnproof_plan"):
        chosen = {node: to_json(case) for node, case in plan.chosen.items()}
        write_atomically(Path(path), json.dumps([chosen, to_json(plan.left_out)]))


def read_plan(config: pytest.Config) -> Plan:
    path = config.stash.get(_PLAN_FILE, None)
    if path is None or not path.is_file():
        return config.stash.get(_PLAN, Plan({}, ()))
    chosen, left_out = json.loads(path.read_bytes())
    return Plan(
        {node: from_json(LeftOut, case) for node, case in chosen.items()},
        tuple(from_json(LeftOut, case) for case in left_out),
    )


class Sharing:
    def __init__(self, config: pytest.Config, session: Session) -> None:
        self._config, self._session = config, session
        self._server: ServicesServer | None = None

    @pytest.hookimpl(optionalhook=True)
    def pytest_configure_node(self, node: Any) -> None:
        if self._server is None:
            self._server = ServicesServer(self._session.services, self._session.loop_thread)
            self._config.add_cleanup(self._server.close)
            folder = tempfile.TemporaryDirectory(prefix="turnproof-", ignore_cleanup_errors=True)
            self._config.add_cleanup(folder.cleanup)
            self._config.stash[_PLAN_FILE] = Path(folder.name, "plan.json")
        node.workerinput["turnproof_address"] = astuple(self._server.address)
        node.workerinput["turnproof_dist"] = self._config.option.dist
        node.workerinput["turnproof_plan"] = str(self._config.stash[_PLAN_FILE])

    def pytest_keyboard_interrupt(self) -> None:
        """A signal may have come to this process alone, and xdist would wait ten seconds for the workers."""
        if self._server:
            self._server.close()
        self._session.loop_thread.interrupt()

    @pytest.hookimpl(optionalhook=True)
    def pytest_testnodedown(self, node: Any) -> None:
        # A worker that crashed in a case would otherwise keep a restart waiting for ever.
        self._session.loop_thread.run(self._session.services.forget_worker(node.workerinput["workerid"]))
