"""Each coding of a body is undone, and one that is cut, damaged or a bomb says so."""

import gzip
import sys
import zlib

import brotli
import pytest

from turnproof.cassette.compression import Undecodable, decompress

zstd = pytest.importorskip("compression.zstd" if sys.version_info >= (3, 14) else "backports.zstd")
PACKERS = {"gzip": gzip.compress, "deflate": zlib.compress, "br": brotli.compress, "zstd": zstd.compress}
BODY = "".join(f'data: {{"delta": "Zoë {number}"}}\n\n' for number in range(5000)).encode()
each_coding = pytest.mark.parametrize("coding", PACKERS)


@each_coding
@pytest.mark.parametrize("body", [b"{}", BODY], ids=["short", "long"])
def test_a_body_is_read_whether_or_not_the_recorder_unpacked_it(coding, body):
    assert decompress(PACKERS[coding](body), coding) == decompress(body, coding) == body


@each_coding
def test_what_cannot_be_read_says_why(coding):
    packed = PACKERS[coding](BODY)
    with pytest.raises(Undecodable, match="cut short"):
        decompress(packed[:-20], coding)
    with pytest.raises(Undecodable, match="damaged"):
        decompress(packed[:4] + b"\xff" * 400, coding)
    with pytest.raises(Undecodable, match="larger than 1 MB"):
        decompress(PACKERS[coding](bytes(4 << 20)), coding, limit=1 << 20)


def test_a_body_that_only_begins_like_zstd_is_left_alone():
    assert decompress(b"\x28\xb5\x2f\xfd") == b"\x28\xb5\x2f\xfd"


def test_a_missing_library_is_named(monkeypatch):
    packed = brotli.compress(BODY)
    monkeypatch.setitem(sys.modules, "brotli", None)
    with pytest.raises(Undecodable, match="pip install brotli"):
        decompress(packed, "br")
