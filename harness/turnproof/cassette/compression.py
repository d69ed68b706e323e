"""Undoing a body's compression, within a size limit."""

from __future__ import annotations

import importlib
import io
import sys
import zlib
from collections.abc import Sized
from types import ModuleType

LARGEST_BODY = 64 << 20
GZIP = b"\x1f\x8b"
_ZSTD = b"\x28\xb5\x2f\xfd"


class Undecodable(ValueError):
    """Bytes that cannot be read. The message completes "the body ..."."""


def decompress(body: bytes, coding: str = "", *, limit: int = LARGEST_BODY) -> bytes:
    """`body` as it was before compression. Recorders drop or keep Content-Encoding at will, so the bytes decide."""
    coding = coding.strip().lower()
    if body.startswith(GZIP):
        return _inflate(body, 31, limit)
    if coding == "zstd" and body.startswith(_ZSTD):
        return _from_zstd(body, limit)
    if coding in ("", "identity") or _is_text(body):
        return body
    if coding == "br":
        return _from_brotli(body, limit)
    if coding == "deflate":
        wrapped = body[0] & 0x0F == 8 and int.from_bytes(body[:2]) % 31 == 0
        return _inflate(body, 15 if wrapped else -15, limit)
    if coding in ("gzip", "x-gzip", "zstd"):
        raise Undecodable(f"is marked as {coding}, but is neither that nor text")
    raise Undecodable(f"is compressed with `{coding}`, which turnproof does not read")


def _check_size(whole: Sized, limit: int) -> None:
    if len(whole) > limit:
        raise Undecodable(f"is larger than {limit >> 20} MB once decompressed")


def _optional(module: str, coding: str) -> ModuleType:
    """These are an extra, since installing them changes what a project's own HTTP clients ask servers for."""
    try:
        return importlib.import_module(module)
    except ImportError:
        raise Undecodable(f"is compressed with `{coding}`, which needs `pip install {module}`") from None


def _from_brotli(body: bytes, limit: int) -> bytes:
    brotli = _optional("brotli", "br")
    decoder = brotli.Decompressor()
    try:
        whole: bytes = decoder.process(body, output_buffer_limit=limit + 1)
    except TypeError:
        raise Undecodable("is compressed with `br`, which needs version 1.2 of `brotli` or newer") from None
    except brotli.error:
        raise Undecodable("has damaged compression") from None
    _check_size(whole, limit)
    if not decoder.is_finished():
        raise Undecodable("has compression that is cut short")
    return whole


def _from_zstd(body: bytes, limit: int) -> bytes:
    zstd = _optional("compression.zstd" if sys.version_info >= (3, 14) else "backports.zstd", "zstd")
    try:
        with zstd.open(io.BytesIO(body)) as file:
            whole: bytes = file.read(limit + 1)
    except EOFError:
        raise Undecodable("has compression that is cut short") from None
    except zstd.ZstdError:
        raise Undecodable("has damaged compression") from None
    _check_size(whole, limit)
    return whole


def _is_text(body: bytes) -> bool:
    head = body[:64].decode(errors="replace").lstrip("\ufeff")[:32]
    return "\ufffd" not in head and "".join(head.split()).isprintable()


def _inflate(body: bytes, window: int, limit: int) -> bytes:
    whole = bytearray()
    while True:
        inflater = zlib.decompressobj(window)
        try:
            whole += inflater.decompress(body, limit + 1 - len(whole))
        except zlib.error as error:
            raise Undecodable(f"has damaged compression ({str(error).rpartition(': ')[2]})") from None
        _check_size(whole, limit)
        if not inflater.eof:
            raise Undecodable("has compression that is cut short")
        body = inflater.unused_data
        if not body.startswith(GZIP):  # a gzip stream may have several members
            return bytes(whole)
