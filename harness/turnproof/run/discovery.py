"""Which protocols a bare URL serves, found without spending a token.

Each protocol's route gets a request that has no conversation. A server refuses that as malformed where it has the
route, and as not found where it has not. A made-up route shows whether the server tells the two apart at all.
"""

from __future__ import annotations

import asyncio
import os
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

from turnproof import jsonio, protocols
from turnproof.conversation import Request
from turnproof.errors import TargetError
from turnproof.net.http import Client
from turnproof.protocols.base import Protocol
from turnproof.run.cassette_folder import CassetteFolder
from turnproof.target.connecting import Credentials, wait_until_up
from turnproof.target.model import Target, api_url
from turnproof.target.variables import fill_url

_NOT_FOUND = (404, 405)
_HAS_THE_ROUTE = (200, 400, 422, 500)  # some servers crash on a request without a conversation
_SECONDS = 10.0


def with_served_protocols(target: Target, cassettes: Path | None) -> Target:
    """The target as it is, if nothing is found. With `cassettes` it is a replay, and they say what was served."""
    if cassettes:
        served = CassetteFolder(cassettes, target.name).recorded_protocols()
    else:
        served = asyncio.run(_served_by(target))
    if not served:
        return target
    return replace(target, routes=(replace(target.routes[0], protocols=served),))


async def _served_by(target: Target) -> tuple[str, ...]:
    client, route = Client(), target.routes[0]
    try:
        credentials, url = Credentials(target, os.environ), fill_url(target.url or "", os.environ)

        async def status_at(path: str, protocol: Protocol) -> int:
            headers = credentials.headers(route, protocol)
            return await _status(client, api_url(url, path, protocol.root), headers, route.model, target)

        default = protocols.by_name(protocols.DEFAULT)
        if target.wait:
            await wait_until_up(client, target, url, credentials.headers(route, default))
        if await status_at("/turnproof-no-such-route", default) not in _NOT_FOUND:
            return ()
        served = []
        for protocol in protocols.every():
            path = protocol.client_side.write_request(Request(route.model or "model", ())).path
            if not _is_shared(path) and await status_at(path, protocol) in _HAS_THE_ROUTE:
                served.append(protocol.name)
        return tuple(served)
    except TargetError:  # the first case meets it again, and reports it
        return ()
    finally:
        await client.close()


def _is_shared(path: str) -> bool:
    """On OpenAI's route of the same name, such a request would create a conversation."""
    return path == protocols.conversations().write_create(()).path


async def _status(client: Client, url: str, headers: Mapping[str, str], model: str | None, target: Target) -> int:
    body = jsonio.encode({"model": model} if model else {})
    headers = {"content-type": "application/json", **headers}
    answer = await client.send("POST", url, deadline=min(target.deadline, _SECONDS), headers=headers, body=body)
    return answer.status
