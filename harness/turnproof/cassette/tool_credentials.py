"""The credentials that a body holds for a third party, such as the `headers` of an MCP tool.

They are known by where they stand, in a request or in a reply that echoes it:

- every value under `headers`, whatever the header is called;
- in the declaration of a tool or a tool server, a URL's user info and query values, and any field whose name says
  that it holds a key.

A tool's schema, a call's arguments and a result are the user's own data, and may have such names too. They stay.
"""

from __future__ import annotations

import json
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from urllib.parse import unquote

import yaml

from turnproof import protocols
from turnproof.cassette.secrets import MASK, is_sensitive, secrets_in_header
from turnproof.transcript.script import TOOL_CREDENTIAL
from turnproof.wire import Exchange

_Path = tuple[str, ...]  # the keys that lead to a value

_IN_LIST = "[]"
_DECLARATIONS = {"tools", "mcp_servers", "mcpServers"}
_USERS_OWN = {
    *("parameters", "input_schema", "inputSchema", "output_schema", "schema", "properties", "input_examples"),
    *("functionDeclarations", "function_declarations", "filters", "metadata", "variables"),
    *("arguments", "args", "input", "json", "content", "functionResponse", "function_response"),
}
_LABELS = {"type", "name", "domain"}  # they say which credential stands beside them
_SIGNS = ('headers"', 'url"', "auth", "secret", 'key"', 'token"', "passw", "credential")

_JSON_TOKEN = re.compile(r'"((?:[^"\\\n]++|\\.)*+)"(\s*:)?|[{}\[\]]')
_URL = re.compile(r"\w+:\\?/\\?/")
_SECRET_OF_URL = re.compile(
    r"(?<=/)[^/?#@]+(?=@)"  # user info
    r"|(?<==)(?:(?!\\u0026)[^&#])+"  # the value of a parameter; Go writes `&` as an escape
    r"|(?<=/)(?=[\w=-]*\d)[\w=-]{20,}"  # a long token in the path
)
_HARMLESS_HEADER = re.compile(r"(?i)accept(-\w+)?|content-\w+|user-agent|origin|referer|cache-control|.*-version")
_PLAIN_WORDS = re.compile(r"(?:(?:[A-Z]?[a-z]+|[A-Z]+|v?\d{1,4})(?:[\W_]+|\Z))*")
_MEDIA_TYPE = re.compile(r"(?:application|text|image|audio)/[a-z.+-]+")
_LONGEST_PLAIN = 15


@dataclass(frozen=True, slots=True)
class Credential:
    name: str  # of its header or field
    value: str
    start: int  # where it stands in the text
    end: int

    @property
    def secrets(self) -> list[str]:
        """What of it has to go wherever else it shows. `application/json`, `1` and `eu-west-1` are ordinary text."""
        if _HARMLESS_HEADER.fullmatch(self.name):
            return []
        by_name = secrets_in_header(self.name, self.value)
        pieces = re.split(r"[\s;,]+|(?<=\w)=(?=[\w\"])", self.value)
        return by_name + [piece for piece in pieces if not _is_ordinary(piece)]


def _is_ordinary(text: str) -> bool:
    if _MEDIA_TYPE.fullmatch(text):
        return True
    return len(text) <= _LONGEST_PLAIN and bool(_PLAIN_WORDS.fullmatch(text.lstrip("<*")))


@lru_cache(maxsize=32)  # each body of a case is searched once to learn its secrets, and again to mask them
def credentials_in_json(text: str) -> tuple[Credential, ...]:
    """Those of a JSON body, or of a stream of JSON events. It may be cut short."""
    lowered = text.lower()
    if not any(sign in lowered for sign in _SIGNS):
        return ()
    found: list[Credential] = []
    path: list[str] = []
    for token in _JSON_TOKEN.finditer(text):
        if token[0] in ("{", "["):
            path.append(_IN_LIST if token[0] == "[" else "")
        elif not path:
            continue
        elif token[0] in ("}", "]"):
            path.pop()
        elif token[2]:
            path[-1] = token[1]
        else:
            found += _credentials_at(tuple(path), token[1], token.start(1))
    return tuple(found)


def secrets_of_tools(exchanges: Iterable[Exchange]) -> set[str]:
    secrets: set[str] = set()
    for exchange in exchanges:
        for body in (exchange.request_body, exchange.body):
            for credential in credentials_in_json(body.decode(errors="replace")):
                secrets.update(credential.secrets)
    return secrets


@lru_cache(maxsize=32)  # the cases of one scenario follow each other
def credentials_in_scenario(text: str, *, only_tools: bool = False) -> tuple[Credential, ...]:
    """Those that a scenario, or a file of `only_tools`, spells out in a protocol's own form."""
    if not re.search(r"(?i)headers|url|auth|secret", text):
        return ()
    try:
        root = yaml.compose(text, yaml.BaseLoader)
    except yaml.YAMLError:
        return ()
    found: list[Credential] = []
    for path, node in _scalars(root, ("tools",) if only_tools else ()):
        protocol_at = next((place for place, key in enumerate(path) if key in protocols.NAMES), None)
        if protocol_at is None:
            continue
        on_the_wire = path[protocol_at + 1 :]
        if "tools" in path[:protocol_at]:
            on_the_wire = ("tools", *on_the_wire)
        source = text[node.start_mark.index : node.end_mark.index]
        inner = source.strip("\"'\n")
        found += _credentials_at(on_the_wire, inner, node.start_mark.index + source.index(inner))
    return tuple(found)


def _scalars(node: yaml.Node | None, path: _Path) -> Iterator[tuple[_Path, yaml.Node]]:
    if isinstance(node, yaml.MappingNode):
        for key, child in node.value:
            yield from _scalars(child, (*path, str(key.value)))
    elif isinstance(node, yaml.SequenceNode):
        for child in node.value:
            yield from _scalars(child, (*path, _IN_LIST))
    elif node is not None:
        yield path, node


def _credentials_at(path: _Path, source: str, start: int) -> Iterator[Credential]:
    """`source` is a string as the text has it, with its escapes, and begins at `start`."""
    if source in ("", MASK) or TOOL_CREDENTIAL.fullmatch(source):
        return
    is_declared = False
    for depth, key in enumerate(path):
        if key in _USERS_OWN and (depth, key) != (0, "input"):  # at the top, that is the history of Responses
            return
        if key.lower().endswith("headers"):
            is_a_name = path[depth + 1 :] == (_IN_LIST, "name")
            if not is_a_name:
                yield Credential(path[-1], _unescaped(source), start, start + len(source))
            return
        if is_declared and is_sensitive(key):
            if path[-1] not in _LABELS:
                yield Credential(key, _unescaped(source), start, start + len(source))
            return
        is_declared = is_declared or key in _DECLARATIONS
    if is_declared and path[-1].lower().endswith("url") and _URL.match(source):
        for found in _SECRET_OF_URL.finditer(source):
            yield Credential(path[-1], unquote(_unescaped(found[0])), start + found.start(), start + found.end())


def _unescaped(source: str) -> str:
    try:
        return str(json.loads(f'"{source}"'))
    except ValueError:
        return source
