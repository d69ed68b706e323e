"""From a recording's file to plain values, without trusting it.

Only JSON's own scalars are resolved, so a date, `no` or `12:30` stays the string that it was on the wire.
"""

from __future__ import annotations

import base64
import json
import re
from pathlib import Path
from typing import Any

import yaml

from turnproof import protocols, yamlio
from turnproof.cassette.compression import Undecodable, decompress
from turnproof.errors import InputError
from turnproof.jsonio import MAX_DEPTH

LARGEST_FILE = 512 << 20

_DEEPEST = MAX_DEPTH + 16  # a parsed body lies a few levels down
_CONSTANTS: dict[str, Any] = {"": None, "~": None, "null": None, "true": True, "false": False}
_CONSTANTS |= {spelling: _CONSTANTS[word] for word in _CONSTANTS for spelling in (word.title(), word.upper())}
_NUMBER = re.compile(r"-?(?:0|[1-9][0-9]{0,99})(\.[0-9]+(?:[eE][-+][0-9]+)?)?")


class Unreadable(InputError):
    """A file that cannot be used as a recording."""

    def __init__(self, path: Path, reason: str) -> None:
        super().__init__(f"Cannot read {path}: {reason}.")
        self.reason = reason


class Malformed(ValueError):
    """The reason why a file's content is unusable, before the file's name is added."""


class CutShort(Malformed):
    """Part of the file is gone."""


class TooNew(Malformed):
    """A later release wrote the file."""


def read_file(path: Path) -> bytes:
    """A file's content: decompressed, without a byte order mark, and in UTF-8 if it was UTF-16 or UTF-32."""
    try:
        with path.open("rb") as file:
            data = file.read(LARGEST_FILE + 1)
        if len(data) > LARGEST_FILE:
            raise Undecodable(f"is larger than {LARGEST_FILE >> 20} MB")
        data = decompress(data, limit=LARGEST_FILE)
    except OSError as error:
        raise Unreadable(path, (error.strerror or str(error)).lower()) from None
    except Undecodable as error:
        raise Unreadable(path, f"it {error}") from None
    except ValueError:
        raise Unreadable(path, "no file can have this name") from None
    encoding = json.detect_encoding(data)
    if not (encoding.startswith("utf-8") or protocols.framing_of(data)):  # a binary stream begins with zeros too
        try:
            return data.decode(encoding).encode()
        except UnicodeError:
            return data
    return data.removeprefix(b"\xef\xbb\xbf")


def parse_documents(data: bytes) -> list[Any]:
    """The documents of a JSON or YAML file: JSON values, and bytes where YAML holds binary data."""
    try:
        text = data.decode()
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise Malformed(f"line {line} is not UTF-8 text") from None
    if not text.lstrip().startswith(("{", "[")):
        return _parse_yaml(text)
    try:
        return [json.loads(text)]
    except RecursionError:
        raise Malformed(f"it is nested more than {_DEEPEST} deep") from None
    except ValueError as error:
        try:
            return _parse_yaml(text)
        except Malformed:
            raise Malformed(f"it is not valid JSON ({str(error).partition(' (char')[0].partition(';')[0]})") from None


def _parse_yaml(text: str) -> list[Any]:
    most = 20 * len(text) + 1_000_000
    try:
        documents = yamlio.read(text, _PlainValues(), yamlio.Limits(_DEEPEST, most, most))
    except yaml.MarkedYAMLError as error:
        line = f" at line {error.problem_mark.line + 1}" if error.problem_mark else ""
        raise Malformed(f"it is not valid YAML ({error.problem}{line})") from None
    except yamlio.Unbounded as error:
        raise Malformed(f"at line {error.line}, {error}") from None
    except Malformed:
        raise
    except (yaml.YAMLError, ValueError, OverflowError) as error:
        raise Malformed(f"it is not valid YAML ({str(error).splitlines()[0]})") from None
    return [document for document in documents if document is not None]


class _PlainValues:
    def scalar(self, event: yamlio.Event) -> Any:
        text, tag = event.value, event.tag
        if tag and tag.endswith(("binary", "python/bytes")):
            return base64.b64decode(text)
        if event.style or (tag and not tag.endswith((":int", ":float", ":bool", ":null"))):
            return text
        if text in _CONSTANTS:
            return _CONSTANTS[text]
        if number := _NUMBER.fullmatch(text):
            return float(text) if number[1] else int(text)
        return text

    def sequence(self, start: yamlio.Event, entries: list[Any]) -> Any:
        return entries

    def mapping(self, start: yamlio.Event, keys_and_values: list[Any]) -> Any:
        keys = [key if type(key) is str else _key(key) for key in keys_and_values[::2]]
        mapping = dict(zip(keys, keys_and_values[1::2], strict=True))
        if isinstance(merged := mapping.get("<<"), dict | list):
            del mapping["<<"]
            for source in merged if isinstance(merged, list) else [merged]:
                mapping = {**source, **mapping} if isinstance(source, dict) else mapping
        return mapping


def _key(key: Any) -> str:
    if isinstance(key, dict | list):
        raise Malformed("a mapping's key is itself a collection")
    return key.decode(errors="replace") if isinstance(key, bytes) else json.dumps(key)
