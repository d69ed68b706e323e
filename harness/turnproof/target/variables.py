"""The environment variables in a target's URL, as in `https://${HOST}/v1?code=${MY_KEY}`."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from string import Template
from typing import Literal
from urllib.parse import parse_qsl, quote

from turnproof.cassette.redact import Redactor
from turnproof.cassette.secrets import public_url
from turnproof.errors import InputError, TargetError
from turnproof.target.model import VARIABLE, check_url

PUBLIC_VARIABLES = {"PORT", "SCRATCH", "SERVER_FOLDER", "UPSTREAM_URL"}  # turnproof sets them

_Place = Literal["address", "credentials", "path", "parameter"]


def fill_url(template: str, env: Mapping[str, str]) -> str:
    def filled(found: re.Match[str]) -> str:
        name = _name_in(found)
        if name is None:
            return "$"
        value = env.get(name, "").strip()
        if not value:
            raise TargetError(f"The environment variable {name} is not set. The target's URL names it.")
        if _place_of(found) in ("credentials", "parameter"):
            return quote(value, safe="", errors="surrogateescape")
        return value

    url = Template.pattern.sub(filled, template)
    try:
        check_url(url)
    except InputError:
        raise TargetError(f"`{public_template(template)}` is not a URL once its variables are filled in.") from None
    return url


def secret_values(template: str, env: Mapping[str, str]) -> Iterator[str]:
    """Any variable may hold a key, whatever its parameter is called. Only the server's address is no secret."""
    for found in Template.pattern.finditer(template):
        name = _name_in(found)
        if name is None or name in PUBLIC_VARIABLES:
            continue
        value = env.get(name, "").strip()
        if _place_of(found) != "address":
            yield value
        for _, parameter in parse_qsl(value.partition("?")[2]):
            yield parameter


def public_template(template: str) -> str:
    """The URL as it may be shown. A parameter that holds only variables gives nothing away, so it stays."""
    start, question_mark, query = template.partition("?")
    parameters = []
    for parameter in query.split("&"):
        if not re.fullmatch(f"{VARIABLE}+", parameter.partition("=")[2]):
            parameter = public_url(f"?{parameter}").removeprefix("?")
        parameters.append(parameter)
    return Redactor().text(public_url(start) + question_mark + "&".join(parameters))


def _name_in(found: re.Match[str]) -> str | None:
    """None for `$$`, and for a `$` before something that is no name."""
    return found["named"] or found["braced"]


def _place_of(found: re.Match[str]) -> _Place:
    before, after = found.string[: found.start()], found.string[found.end() :]
    if "?" in before:
        return "parameter"
    if "/" in before.replace("://", "", 1):
        return "path"
    if re.match(r"[^/?]*@", after):
        return "credentials"
    return "address"
