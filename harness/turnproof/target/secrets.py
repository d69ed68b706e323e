"""The secrets that a target's own settings hold."""

from __future__ import annotations

import os
from collections.abc import Iterator, Mapping
from string import Template

from turnproof.cassette.secrets import (
    could_be_prose,
    is_sensitive,
    secrets_in_fields,
    secrets_in_header,
    secrets_in_url,
)
from turnproof.target.model import Target
from turnproof.target.variables import PUBLIC_VARIABLES, secret_values


def secrets_of(target: Target, env: Mapping[str, str]) -> Iterator[str]:
    """`env` fills in the variables that the target names."""
    yield from secrets_in_url(Template(target.url or "").safe_substitute(env))
    yield from secret_values(target.url or "", env)
    yield env.get(target.key_env or "", "")
    yield from (env.get(variable, "") for key, variable in target.signing.items() if key.endswith("_env"))
    for route in target.routes:
        yield from secrets_in_fields([route.body, route.reasoning])
        for name, value in route.headers.items():
            yield from secrets_in_header(name, Template(value).safe_substitute(env))
    if target.start:
        yield from _of_command(target, target.start.env, env)


def _of_command(target: Target, given: Mapping[str, str], env: Mapping[str, str]) -> Iterator[str]:
    """Any value of `start.env` may be a secret, and so may the inherited variables whose names say so."""
    models = {route.model for route in target.routes}
    for name, value in env.items():
        yield from secrets_in_url(value)
        if value in models or all(map(os.path.exists, value.split(os.pathsep))):
            continue
        is_given = name in given and not PUBLIC_VARIABLES.intersection(Template(given[name]).get_identifiers())
        is_surely_secret = is_given and is_sensitive(name)
        may_be_secret = is_given or is_sensitive(name)
        if is_surely_secret or (may_be_secret and not could_be_prose(value)):
            yield value
            yield from (line for line in value.splitlines() if not could_be_prose(line))
