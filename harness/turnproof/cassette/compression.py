"""Undoing a body's compression, within a size limit."""

from __future__ import annotations

import zlib

LARGEST_BODY = 64 << 20
GZIP = b"\x1f\x8b"


class Undecodable(ValueError):
    """Bytes that cannot be read. The message completes "the body ..."."""


def decompress(body: bytes, coding: str = "", *, limit: int = LARGEST_BODY) -> bytes:
    """`body` as it was before compression. Recorders drop or keep Content-Encoding at will, so the bytes decide."""
    coding = coding.strip().lower()
    if body.startswith(GZIP):
        return _inflate(body, 31, limit)
    if coding in ("", "identity") or _is_text(body):
        return body
    if coding == "deflate":
        wrapped = body[0] & 0x0F == 8 and int.from_bytes(body[:2]) % 31 == 0
        return _inflate(body, 15 if wrapped else -15, limit)
    if coding in ("gzip", "x-gzip"):
        raise Undecodable("is marked as gzip, but is neither gzip nor text")
    raise Undecodable(f"is compressed with `{coding}`, and only gzip and deflate are read")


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
        if len(whole) > limit:
            raise Undecodable(f"is larger than {limit >> 20} MB once decompressed")
        if not inflater.eof:
            raise Undecodable("has compression that is cut short")
        body = inflater.unused_data
        if not body.startswith(GZIP):  # a gzip stream may have several members
            return bytes(whole)
