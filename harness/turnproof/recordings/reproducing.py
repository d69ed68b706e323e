"""Starting a target for the script of a bug report, which plays the target's upstream itself."""

from __future__ import annotations

import re
import shlex
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import replace

from turnproof.errors import InputError
from turnproof.net.server import LOOPBACK
from turnproof.run.services import RunServices
from turnproof.target.model import Target


@asynccontextmanager
async def started_for_script(target: Target, port: int) -> AsyncIterator[dict[str, str]]:
    """Start the target with its upstream at this port, and give the variables that a script needs.

    The mock listens there until the target has answered a turn, since some ask for a list of models when they start.
    """
    if not (target.mocked and target.start) or target.has_engine:
        raise InputError(
            f"`{target.name}` is no gateway that turnproof starts. "
            "Start the server yourself, as the top of the script says."
        )
    services, route = RunServices(replace(target, upstream_host=LOOPBACK, upstream_port=port)), target.routes[0]
    try:
        mock_url = await services.start_mock() or ""
        endpoint = await services.endpoint(route.name, route.protocols[0])
        await services.stop_mock()
        variables = {"BASE_URL": re.sub(r"(//[^/]*).*", r"\1", endpoint.url), "UPSTREAM_PORT": mock_url.split(":")[-1]}
        # Only a key that was made up for this start is shown.
        if re.fullmatch(r"[\w-]*\$\{?SECRET\}?", target.start.env.get(target.key_env or "", "")):
            variables["API_KEY"] = endpoint.secrets[0]
        yield variables
    finally:
        await services.close()


def export_line(variables: dict[str, str]) -> str:
    return shlex.join(["export", *(f"{name}={value}" for name, value in variables.items())])
