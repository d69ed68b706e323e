"""First contact with a target: its key, whether it is up, its model and its version."""

from __future__ import annotations

import asyncio
import time
from collections.abc import Mapping
from string import Template

from turnproof import __version__
from turnproof.cassette.redact import Redactor
from turnproof.cassette.secrets import public_url
from turnproof.errors import TargetError
from turnproof.jsonio import as_object, as_text, clip, objects, parse_or_none
from turnproof.net.http import Client
from turnproof.protocols.base import Protocol, SigningKey
from turnproof.target.launch import Launched
from turnproof.target.model import Route, Target, api_url, root_url
from turnproof.target.secrets import secrets_of
from turnproof.target.variables import PUBLIC_VARIABLES

_GREETING_SECONDS = 10.0
_MOST_MODELS_SHOWN = 30


class Credentials:
    """The key and the headers. No variable is read unless the target names it."""

    def __init__(self, target: Target, env: Mapping[str, str]) -> None:
        self._env = env
        self._variable = target.key_env
        self._key = self._read(target.key_env, "the target's key") if target.key_env else None
        self.signing_key = self._signing_key(target.signing) if target.signing else None
        secrets = [self._key, *self._secrets_in_headers(target), *secrets_of(target, env)]
        self.secrets = tuple(filter(None, secrets))

    def _secrets_in_headers(self, target: Target) -> list[str]:
        """The values of the variables that headers name. Each has to be set."""
        values = {}
        for route in target.routes:
            for header, template in route.headers.items():
                for variable in Template(template).get_identifiers():
                    values[variable] = self._read(variable, f"the header `{header}`")
        return [value for variable, value in values.items() if variable not in PUBLIC_VARIABLES]

    def _signing_key(self, given: Mapping[str, str]) -> SigningKey:
        key_id, secret = self._read(given["key_id_env"], "the key's id"), self._read(given["secret_env"], "the key")
        return SigningKey(given["region"], key_id, secret, self._env.get(given.get("token_env", "")) or None)

    def _read(self, variable: str, use: str) -> str:
        value = self._env.get(variable, "").strip()
        if not value:
            raise TargetError(f"The environment variable {variable} is not set. It holds {use}.")
        if not (value.isascii() and value.isprintable()):
            raise TargetError(f"The environment variable {variable} has characters that a header cannot hold.")
        return value

    def headers(self, route: Route, protocol: Protocol) -> dict[str, str]:
        headers = dict(protocol.client_side.key_headers(self._key)) if self._key else {}
        for name, template in route.headers.items():
            headers[name.lower()] = Template(template).safe_substitute(self._env).strip()
        return headers

    def advice(self) -> str:
        if self._variable:
            return f"The key came from {self._variable}."
        if self.signing_key:
            return "The request was signed with the key that `signing` names."
        return "No key was sent. Name the variable that holds one with --target-key-env."


async def wait_until_up(client: Client, target: Target, url: str, headers: Mapping[str, str]) -> None:
    """Return once the target answers at all, or with --target-wait, once it answers without a 5xx."""
    give_up, deadline = time.monotonic() + (target.wait or 0), min(target.deadline, _GREETING_SECONDS)
    while True:
        answer = await client.send("GET", api_url(url, "/models"), deadline=deadline, headers=headers)
        late = time.monotonic() >= give_up
        if answer.status and (answer.status not in (502, 503, 504) or late):
            return
        if late:
            waited = f" after {target.wait:g} s" if target.wait else ""
            if answer.ending == "deadline":
                how = f"it takes the connection, and gives {answer.detail}"
                raise TargetError(f"The target at {public_url(url)} hangs{waited}: {how}.")
            advice = "" if target.wait else " Start it, correct --target-url, or wait for it with --target-wait."
            raise TargetError(f"The target at {public_url(url)} cannot be reached{waited}: {answer.detail}.{advice}")
        await asyncio.sleep(0.1)


async def listed_model(client: Client, url: str, headers: Mapping[str, str], mock_model: str | None) -> str:
    """The model to ask for where the user has named none. `mock_model` is given if the mock is behind the target."""
    answer = await client.send("GET", api_url(url, "/models"), deadline=_GREETING_SECONDS, headers=headers)
    models: list[str] = []
    for entry in objects(as_object(parse_or_none(answer.body)).get("data")):
        if name := as_text(entry.get("id")):
            models.append(name)
    models = list(dict.fromkeys(models))
    if len(models) > 1 and mock_model is None:
        shown = ", ".join(clip(name, 80) for name in models[:_MOST_MODELS_SHOWN])
        if len(models) > _MOST_MODELS_SHOWN:
            shown += f" and {len(models) - _MOST_MODELS_SHOWN:,} more"
        raise TargetError(f"The target lists {len(models):,} models. Name one with --target-model: {shown}.")
    if models:
        return models[0]
    if mock_model:
        return mock_model
    if answer.status in (401, 403):
        raise TargetError(
            f"The target refused the key (HTTP {answer.status}). Name its variable with --target-key-env."
        )
    told = f"HTTP {answer.status}" if answer.status else answer.detail
    raise TargetError(f"{public_url(answer.url)} lists no model ({told}). Name one with --target-model.")


async def read_version(
    client: Client, target: Target, url: str, headers: Mapping[str, str], launched: Launched | None
) -> str | None:
    where = target.version
    if not isinstance(where, dict):
        return where or (__version__ if target.is_reference else None)
    if "path" in where:
        answer = await client.send("GET", root_url(url, where["path"]), deadline=_GREETING_SECONDS, headers=headers)
        body = Redactor().exchange(answer).body
        return clip(as_text(as_object(parse_or_none(body)).get(where["field"])), 80) or None
    return launched.package_version(where["package"]) if launched and "package" in where else None
