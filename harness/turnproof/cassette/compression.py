"""Undoing compression within a size limit: of a whole body, or of gzip and deflate while they arrive."""

from __future__ import annotations

import codecs
import importlib
import io
import sys
import zlib
from types import ModuleType

LARGEST_BODY = 64 << 20

_ZLIB_CODINGS = ("gzip", "x-gzip", "deflate")
_GZIP_SIGNATURE = b"\x1f\x8b"
_GZIP = zlib.MAX_WBITS | 16
_RAW_DEFLATE = -zlib.MAX_WBITS


class Undecodable(ValueError):
    """Bytes that cannot be read. The message completes "the body ..."."""


class Inflater:
    """For gzip and deflate, as OpenAI's SDK accepts them. It passes a body of any other coding through.

    Damage raises `zlib.error`.
    """

    def __init__(self, coding: str) -> None:
        self._coding = coding.strip().lower()
        self.is_used = self._coding in _ZLIB_CODINGS
        self._member = zlib.decompressobj(_GZIP)
        self._has_begun = False

    @property
    def is_cut_short(self) -> bool:
        return self._has_begun and not self._member.eof

    def feed(self, data: bytes, room: int) -> bytes:
        """What `data` stands for. It stops once that is longer than `room`."""
        if not (self.is_used and data):
            return data
        if self._coding == "deflate" and not self._has_begun:
            has_zlib_header = data[0] & 0x0F == zlib.DEFLATED  # some servers leave it out
            self._member = zlib.decompressobj(zlib.MAX_WBITS if has_zlib_header else _RAW_DEFLATE)
        self._has_begun = True
        plain = bytearray()
        while data and len(plain) <= room:
            if self._member.eof:  # a gzip body may have several members, and zeros after the last
                data = data.lstrip(b"\0")
                if not data:
                    break
                self._member = zlib.decompressobj(_GZIP)
            plain += self._member.decompress(data, room + 1 - len(plain))
            data = self._member.unused_data
        return bytes(plain)

    def finish(self) -> bytes:
        """The body has ended. Nothing was held back, so this only checks that gzip data is whole."""
        if self.is_cut_short and self._coding != "deflate":
            raise zlib.error("the gzip data is incomplete")
        return b""


def decompress(body: bytes, coding: str = "", *, limit: int = LARGEST_BODY) -> bytes:
    """A whole body as it was before the Content-Encoding `coding` was applied.

    Text stays as it is, since recorders often store a body decoded and keep its header. Gzip is undone even where no
    header names it, since redaction has to see a key in it.
    """
    coding = coding.strip().lower()
    if not coding and body.startswith(_GZIP_SIGNATURE):
        coding = "gzip"
    if coding in ("", "identity") or _is_utf8(body):
        return body
    if coding in _ZLIB_CODINGS:
        return _from_zlib(body, coding, limit)
    if coding == "br":
        return _from_brotli(body, limit)
    if coding == "zstd":
        return _from_zstd(body, limit)
    raise Undecodable(f"is compressed with `{coding}`, which turnproof does not read")


def _is_utf8(body: bytes) -> bool:
    """A stream that was cut inside its last character still counts."""
    try:
        return bool(codecs.getincrementaldecoder("utf-8")().decode(body)) or not body
    except UnicodeDecodeError:
        return False


def _from_zlib(body: bytes, coding: str, limit: int) -> bytes:
    inflater = Inflater(coding)
    try:
        whole = inflater.feed(body, limit)
    except zlib.error as error:
        raise Undecodable(f"has damaged compression ({str(error).rpartition(': ')[2]})") from None
    _check_size(whole, limit)
    if inflater.is_cut_short:
        raise Undecodable("has compression that is cut short")
    return whole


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


def _check_size(whole: bytes, limit: int) -> None:
    if len(whole) > limit:
        raise Undecodable(f"is larger than {limit >> 20} MB once decompressed")


def _optional(module: str, coding: str) -> ModuleType:
    """These are an extra, since installing them changes what a project's own HTTP clients ask servers for."""
    try:
        return importlib.import_module(module)
    except ImportError:
        raise Undecodable(f"is compressed with `{coding}`, which needs `pip install {module}`") from None
