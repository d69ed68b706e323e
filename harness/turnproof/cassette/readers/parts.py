"""What the readers share: headers and bodies in the forms that recorders give them, and streams kept as lines."""

from __future__ import annotations

import base64
import json
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from urllib.parse import urlencode, urlsplit

from turnproof.cassette.compression import Undecodable, decompress
from turnproof.cassette.loading import Malformed
from turnproof.jsonio import Json, as_list, as_object, as_text, objects, parse_or_none, quote
from turnproof.transcript.model import Hop
from turnproof.wire import Ending, Exchange

# Builds one exchange. It is called later, so that one that cannot be read costs none of the others.
# Only our own cassettes know more of it, and give a hop.
Pending = Callable[[], Exchange | Hop]


class NoReply(Malformed):
    """An exchange has no status. As the last of a YAML file, it shows that the file was cut short."""


@dataclass(frozen=True, slots=True)
class Format:
    name: str
    recognises: Callable[[Json], bool]  # from a file's first document
    read: Callable[[Json], Iterable[Pending]]  # from each document
    faithful: bool = False  # it keeps headers and framing as they were
    excerpt: bool = False  # its replies were shortened by hand, so what they lack means nothing
    is_cut: Callable[[Json], bool] = lambda _document: False  # the last lacks what its recorder ends with


def text_of(value: Json) -> str:
    return value.decode(errors="replace") if isinstance(value, bytes) else "" if value is None else str(value)


def headers_of(given: Json) -> dict[str, str]:
    """From a mapping to strings or to lists of them, or from a list of names and values."""
    pairs = [
        *as_object(given).items(),
        *((pair.get("name"), pair.get("value")) for pair in objects(given)),
        *(pair for pair in as_list(given) if isinstance(pair, list) and len(pair) == 2),
    ]
    headers: dict[str, list[str]] = {}
    for name, value in pairs:
        headers.setdefault(text_of(name).lower(), []).extend(
            map(text_of, value if isinstance(value, list) else [value])
        )
    return {name: ", ".join(dict.fromkeys(values)) for name, values in headers.items()}


def bytes_of(body: Json) -> bytes:
    """A body that was stored as bytes, as text, or parsed."""
    if body is None or isinstance(body, bytes):
        return body or b""
    if isinstance(body, str):
        return body.encode(errors="backslashreplace")
    try:
        return json.dumps(body, ensure_ascii=False, default=text_of).encode(errors="backslashreplace")
    except RecursionError:
        raise Undecodable("is nested too deeply") from None


def from_base64(text: Json) -> bytes:
    try:
        return base64.b64decode("".join(text_of(text).split()), validate=True)
    except ValueError:
        raise Undecodable("is not valid base64") from None


def with_query(path: Json, query: Json) -> str:
    pairs = [*as_object(query).items(), *((pair.get("name"), pair.get("value")) for pair in objects(query))]
    spelled = urlencode([(text_of(name), text_of(value)) for name, value in pairs], errors="replace")
    return f"{text_of(path)}?{spelled}" if spelled else text_of(path)


def exchange(
    method: Json,
    url: Json,
    request_headers: Json,
    request_body: Json,
    status: Json,
    headers: Json,
    body: Json,
    ending: Ending = "complete",
) -> Exchange:
    code = status.get("code") if isinstance(status, dict) else status
    if code is None:
        raise NoReply("has no reply")
    if not text_of(code).isascii() or not text_of(code).isdigit() or len(text_of(code)) > 3:
        raise Malformed(f"has the status {quote(text_of(code), 40)}")
    address = text_of(url).partition("#")[0]
    try:
        urlsplit(address)
    except ValueError:  # a host that a scrubber replaced with something like `[HOST]`
        address = "/" + address.partition("//")[2].partition("/")[2].lstrip("/")
    sent, received = headers_of(request_headers), headers_of(headers)
    reply = decompress(bytes_of(body), received.pop("content-encoding", ""))
    return Exchange(
        method=text_of(method).upper().lstrip(":"),
        url=address,
        request_body=decompress(bytes_of(request_body), sent.pop("content-encoding", "")),
        status=int(text_of(code)),
        chunks=(reply,) if reply else (),
        request_headers=sent,
        headers=received,
        ending=ending,
    )


def stream_of_lines(given: Iterable[Json]) -> bytes:
    """A stream from its lines, with the blank lines and the `event:` lines that the recorder may have left out."""
    given = list(given)
    if not all(isinstance(entry, str | bytes) for entry in given):
        raise Undecodable("is stored in a form that turnproof does not know")
    entries = [bytes_of(entry).replace(b"\r\n", b"\n").removesuffix(b"\n") for entry in given]
    lines = b"\n".join(entries).strip(b"\n").split(b"\n")
    named, separated = any(line.startswith(b"event:") for line in lines), b"" in lines
    stream = bytearray()
    for line in lines:
        is_data = line.startswith(b"data:")
        if is_data and not named and (kind := as_text(as_object(parse_or_none(line[5:])).get("type"))).isprintable():
            stream += f"event: {kind}\n".encode() if kind else b""
        stream += line + (b"\n\n" if is_data and not separated else b"\n")
    return bytes(stream.rstrip(b"\n") + b"\n\n") if any(lines) else b""


def ending_of_capture(body: bytes) -> Ending:
    """A stream that stops inside an event was left by whoever captured it."""
    last = body.rstrip().rpartition(b"\n")[2].removeprefix(b"data:").strip()
    cut = b"data:" in body and not body.endswith((b"\n\n", b"\r\n\r\n")) and last.startswith(b"{")
    return "left" if cut and parse_or_none(last) is None else "complete"
