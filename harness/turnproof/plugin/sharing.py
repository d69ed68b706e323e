"""Under `pytest -n`, giving each worker its way to the main process's hub."""

from __future__ import annotations

from typing import Any

import pytest

from turnproof.runner.remote import DeskServer
from turnproof.runner.session import Session


class Sharing:
    def __init__(self, config: pytest.Config, session: Session) -> None:
        self._config, self._session = config, session
        self._server: DeskServer | None = None

    @pytest.hookimpl(optionalhook=True)
    def pytest_configure_node(self, node: Any) -> None:
        if self._server is None:
            self._server = DeskServer(self._session.hub, self._session.engine)
            self._config.add_cleanup(self._server.close)
        node.workerinput["turnproof_ticket"] = self._server.ticket

    @pytest.hookimpl(optionalhook=True)
    def pytest_testnodedown(self, node: Any) -> None:
        # A worker that crashed in a case would otherwise keep a restart waiting for ever.
        self._session.engine.run(self._session.hub.leave(node.workerinput["workerid"]))
