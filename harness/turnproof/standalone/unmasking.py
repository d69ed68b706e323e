"""For a bug report's script: an environment variable in place of each secret that redaction has taken out of a request.

It is the variable that the target names for that place. A secret that the target spells out gets one named after its
header, parameter or field. `Unmasker` returns texts with a placeholder for each variable, and `main_function.py` writes
the reading of the variable in its place.
"""

from __future__ import annotations

import re
import secrets
from string import Template

from turnproof.cassette.secrets import MASK, is_sensitive
from turnproof.protocols.base import Protocol, bearer
from turnproof.target.model import VARIABLE, Route
from turnproof.target.variables import PUBLIC_VARIABLES

_MASKED_FIELD = re.compile(rf'"([\w-]+)": ?"{MASK}"', re.ASCII)
_SCHEME_AND_VARIABLE = re.compile(rf"([A-Za-z]+ )?{VARIABLE}")


class Unmasker:
    def __init__(self, url: str, route: Route, protocol: Protocol) -> None:
        """`url` is the target's, with its variables."""
        self.variables: dict[str, str] = {}  # by the placeholder that stands for each in the texts that are returned
        self._nonce = secrets.token_hex(8)  # so that no text of a request can pass for a placeholder
        address, _, query = url.partition("?")
        self._path = address.split("://")[-1].partition("/")[2]
        self._parameters: dict[str, str] = {}
        for parameter in query.split("&"):
            name, _, value = parameter.partition("=")
            self._parameters[name] = value
        self._headers = bearer("$API_KEY") | protocol.client_side.key_headers("$API_KEY")
        for name, value in route.headers.items():
            if _variables_in(value):
                self._headers[name.lower()] = value

    def path(self, masked: str) -> str:
        """With its query."""
        path, question_mark, query = masked.partition("?")
        parameters = []
        for parameter in query.split("&"):
            name, equals, value = parameter.partition("=")
            parameters.append(name + equals + self._unmasked(name, value, self._parameters.get(name, "")))
        return self._unmasked("path_key", path, self._path) + question_mark + "&".join(parameters)

    def header(self, name: str, masked: str) -> str:
        return self._unmasked(name, masked, self._headers.get(name, ""))

    def body(self, masked: str) -> str:
        def unmask(field: re.Match[str]) -> str:
            return self._unmasked(field[1], field[0], "") if is_sensitive(field[1]) else field[0]

        return _MASKED_FIELD.sub(unmask, masked)

    def _unmasked(self, name: str, masked: str, template: str) -> str:
        """`template` is what the target has in that place, such as `Bearer $API_KEY`."""
        if MASK not in masked:
            return masked
        names = _variables_in(template)
        if masked == MASK and names and (whole := _SCHEME_AND_VARIABLE.fullmatch(template)):
            return (whole[1] or "") + self._placeholder(names[0])
        # Where a whole value is masked, the rest of its template may be a secret too.
        if masked == MASK or masked.count(MASK) != len(names):
            return masked.replace(MASK, self._placeholder(_variable_named_after(name)))
        for variable in names:
            masked = masked.replace(MASK, self._placeholder(variable), 1)
        return masked

    def _placeholder(self, variable: str) -> str:
        placeholder = f"<{self._nonce} {variable}>"
        self.variables[placeholder] = variable
        return placeholder


def _variables_in(template: str) -> list[str]:
    return [name for name in Template(template).get_identifiers() if name not in PUBLIC_VARIABLES]


def _variable_named_after(name: str) -> str:
    if name == "key":
        return "API_KEY"
    variable = re.sub(r"[^A-Z0-9]", "_", name.upper())
    return variable if variable[:1].isalpha() else f"KEY_{variable}"
