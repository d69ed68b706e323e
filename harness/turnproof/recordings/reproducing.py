"""The mock model for the script of a bug report, alone or with a target that is started in front of it."""

from __future__ import annotations

import re
import shlex
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from turnproof.errors import InputError
from turnproof.mock.cues import CuedModel
from turnproof.run.services import RunServices
from turnproof.target.model import Target


@asynccontextmanager
async def target_with_mock(target: Target) -> AsyncIterator[tuple[CuedModel, dict[str, str]]]:
    """Start both, and give the mock and the variables that a script needs."""
    if not (target.mocked and target.is_started):
        raise InputError(
            f"`{target.name}` is no target that turnproof starts in front of the mock model. "
            "Run `turnproof serve` without --target, and start the server yourself."
        )
    services, route = RunServices(target), target.routes[0]
    model = CuedModel(services.open_turns)
    services.mock_handler = model.handle
    try:
        endpoint = await services.endpoint(route.name, route.protocols[0])
        variables = {"MOCK": await services.start_mock() or "", "BASE_URL": re.sub(r"(//[^/]*).*", r"\1", endpoint.url)}
        # Only a key that was made up for this start is shown.
        if target.start and re.fullmatch(r"[\w-]*\$\{?SECRET\}?", target.start.env.get(target.key_env or "", "")):
            variables["API_KEY"] = endpoint.secrets[0]
        yield model, variables
    finally:
        await services.close()


def export_line(variables: dict[str, str]) -> str:
    return shlex.join(["export", *(f"{name}={value}" for name, value in variables.items())])
