"""Reading the tokenizer's entries from the head of a GGUF file. The tensors are never read."""

from __future__ import annotations

import struct
from pathlib import Path
from typing import BinaryIO

from turnproof.errors import InputError
from turnproof.files import shown
from turnproof.jsonio import Json, Object

_MOST_BYTES = 256 * 2**20  # of the entries. A large vocabulary takes about 15 MB.
_MOST_VALUES = 5_000_000
_MOST_DEPTH = 8
_STRING, _ARRAY = 8, 9
_NUMBERS = {0: "B", 1: "b", 2: "H", 3: "h", 4: "I", 5: "i", 6: "f", 7: "?", 10: "Q", 11: "q", 12: "d"}  # by type


class _Unreadable(Exception):
    pass


def tokenizer_entries(path: Path) -> Object:
    """The entries whose keys begin with `tokenizer.`, without that."""
    try:
        with path.open("rb") as file:
            entries = _Reader(file).entries()
    except OSError as error:
        raise InputError(f"{shown(path)}: cannot be read: {error.strerror or error}.") from error
    except _Unreadable as error:
        raise InputError(f"{shown(path)}: {error}.") from None
    return {key.removeprefix("tokenizer."): value for key, value in entries.items() if key.startswith("tokenizer.")}


class _Reader:
    def __init__(self, file: BinaryIO) -> None:
        self._file = file
        self._byte_order = "<"
        self._bytes_left = _MOST_BYTES
        self._values_left = _MOST_VALUES

    def entries(self) -> Object:
        magic = self._file.read(4)
        if magic == b"vers":
            raise _Unreadable("this is a pointer of Git LFS, and not the model. Fetch it with `git lfs pull`")
        if magic != b"GGUF":
            raise _Unreadable("this is no GGUF file, since it does not begin with `GGUF`")
        version = self._read(4)
        if version.startswith(b"\0"):
            self._byte_order = ">"
        (number,) = struct.unpack(f"{self._byte_order}I", version)
        if number not in (2, 3):
            raise _Unreadable(f"this is version {number} of GGUF, and turnproof reads 2 and 3")
        self._number("Q")  # of tensors
        entries = {}
        for _ in range(self._count()):
            key = self._string()
            entries[key] = self._value(self._number("I"))
        return entries

    def _value(self, kind: int, depth: int = 0) -> Json:
        if kind == _STRING:
            return self._string()
        if kind in _NUMBERS:
            return self._number(_NUMBERS[kind])
        if kind != _ARRAY or depth > _MOST_DEPTH:
            raise _Unreadable("the file is damaged: a value has no known type")
        inner_kind = self._number("I")
        return [self._value(inner_kind, depth + 1) for _ in range(self._count())]

    def _count(self) -> int:
        count: int = self._number("Q")
        self._values_left -= count
        if self._values_left < 0:
            raise _Unreadable(f"the file is damaged, or its head has over {_MOST_VALUES:,} values")
        return count

    def _string(self) -> str:
        return self._read(self._number("Q")).decode(errors="replace")

    def _number(self, code: str) -> Json:
        return struct.unpack(self._byte_order + code, self._read(struct.calcsize(code)))[0]

    def _read(self, size: int) -> bytes:
        self._bytes_left -= size
        if self._bytes_left < 0:
            raise _Unreadable(f"the file is damaged, or its head is larger than {_MOST_BYTES // 2**20} MB")
        data = self._file.read(size)
        if len(data) < size:
            raise _Unreadable("the file ends within its head. Its download may not be finished")
        return data
