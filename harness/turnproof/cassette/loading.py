"""From a recording's file to plain values, without trusting it."""

from __future__ import annotations

import codecs
import json
import re
from pathlib import Path
from typing import Any

from turnproof import yamlio
from turnproof.cassette.compression import Undecodable, decompress
from turnproof.errors import InputError
from turnproof.jsonio import MAX_DEPTH

LARGEST_FILE = 512 << 20

_DEEPEST = MAX_DEPTH + 16  # a parsed body lies a few levels down
_START_OF_JSON = re.compile(rb"\s*[{\[]")
_NOT_SPACE = re.compile(r"[^\s\ufeff]")
_DECODER = json.JSONDecoder()
_UNNAMED = yamlio.File(Path(), "")  # the caller adds the file's name to a reason


class Unreadable(InputError):
    """A file that cannot be used as a recording."""

    def __init__(self, path: Path, reason: str, advice: str = "") -> None:
        self.reason, self.advice = reason, advice
        self.summary = f"Cannot read {path}: {reason}."
        super().__init__(f"{self.summary}\n{advice}".rstrip())


class Malformed(ValueError):
    """The reason why a file's content is unusable, before the file's name is added."""


class CutShort(Malformed):
    """Part of the file is gone."""


class BrokenJson(Malformed):
    def __init__(self, reason: str, documents: list[Any]) -> None:
        super().__init__(reason)
        self.documents = documents  # those before the broken one


class TooNew(Malformed):
    """A later release wrote the file."""


def read_file(path: Path) -> bytes:
    """A file's content, decompressed if its name ends in `.gz`."""
    try:
        with path.open("rb") as file:
            data = file.read(LARGEST_FILE + 1)
    except OSError as error:
        raise Unreadable(path, (error.strerror or str(error)).lower()) from None
    except ValueError:
        raise Unreadable(path, "no file can have this name") from None
    if len(data) > LARGEST_FILE:
        raise Unreadable(path, f"it is larger than {LARGEST_FILE >> 20} MB")
    try:
        if path.suffix.lower() == ".gz":
            data = decompress(data, "gzip", limit=LARGEST_FILE)
        return _without_byte_order_mark(data)
    except Undecodable as error:
        raise Unreadable(path, f"it {error}") from None
    except UnicodeDecodeError:
        raise Unreadable(path, "it has the byte order mark of UTF-16, but is not valid UTF-16") from None


def _without_byte_order_mark(data: bytes) -> bytes:
    """PowerShell saves curl's output as UTF-16, and the readers of such plain formats search UTF-8."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16").encode()
    return data.removeprefix(codecs.BOM_UTF8)


def parse_documents(data: bytes) -> list[Any]:
    """The documents of a JSON or YAML file: JSON values, and bytes where YAML holds binary data."""
    if _START_OF_JSON.match(data):
        return _parse_json(data)
    return _parse_yaml(data)


def _parse_json(data: bytes) -> list[Any]:
    """One document, or several in a row, as JSON lines are."""
    documents: list[Any] = []
    try:
        text, place = data.decode(json.detect_encoding(data), "surrogatepass"), 0
        while following := _NOT_SPACE.search(text, place):
            document, place = _DECODER.raw_decode(text, following.start())
            documents.append(document)
        return documents
    except RecursionError:
        raise Malformed(f"it is nested more than {_DEEPEST} deep") from None
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise Malformed(f"line {line} is not UTF-8 text") from None
    except json.JSONDecodeError as error:
        reason = f"it is not valid JSON ({error.msg}: line {error.lineno} column {error.colno})"
        raise BrokenJson(reason, documents) from None
    except ValueError as error:  # an integer that is too long to convert
        raise Malformed(f"it is not valid JSON ({str(error).partition(';')[0]})") from None


def _parse_yaml(data: bytes) -> list[Any]:
    most = 20 * len(data) + 1_000_000
    limits = yamlio.Limits(depth=_DEEPEST, values=most, characters=most)
    try:
        documents = yamlio.read(yamlio.decode(data), _UNNAMED, limits, yamlio.Author.RECORDER)
    except yamlio.BadSyntax as error:
        raise Malformed(f"it is not valid YAML ({error} at line {error.line})") from None
    except yamlio.NotText as error:
        raise Malformed(f"line {error.line} is not UTF-8 text") from None
    except yamlio.Invalid as error:
        raise Malformed(f"at line {error.line}, {error}") from None
    return [document.value for document in documents if document.value is not None]
