"""What the readers share: headers and bodies in the forms that recorders give them, and streams kept as lines."""

from __future__ import annotations

import base64
import json
import re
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
    from_production: bool = False  # it is no test's, so no request in it is wrong on purpose
    is_cut: Callable[[Json], bool] = lambda _document: False  # the last lacks what its recorder ends with


def text_of(value: Json) -> str:
    if isinstance(value, bytes):
        return value.decode(errors="replace")
    return "" if value is None else str(value)


def _named_values(given: Json) -> list[tuple[Json, Json]]:
    """From a mapping, or from a list of objects with `name` and `value`."""
    if isinstance(given, dict):
        return list(given.items())
    return [(pair.get("name"), pair.get("value")) for pair in objects(given)]


def headers_of(given: Json) -> dict[str, str]:
    """From a mapping to strings or to lists of them, or from a list of names and values."""
    pairs = _named_values(given)
    pairs += [(pair[0], pair[1]) for pair in as_list(given) if isinstance(pair, list) and len(pair) == 2]
    headers: dict[str, list[str]] = {}
    for name, value in pairs:
        values = value if isinstance(value, list) else [value]
        headers.setdefault(text_of(name).lower(), []).extend(map(text_of, values))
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
    spelled = urlencode([(text_of(name), text_of(value)) for name, value in _named_values(query)], errors="replace")
    return f"{text_of(path)}?{spelled}" if spelled else text_of(path)


def exchange(
    *,
    url: Json,
    status: Json,
    body: Json,
    method: Json = "POST",
    request_headers: Json = None,
    request_body: Json = None,
    headers: Json = None,
    ending: Ending = "complete",
) -> Exchange:
    """From its parts as a recorder stored them. `headers` and `body` are the reply's."""
    code = _status_code(status)
    sent, received = headers_of(request_headers), headers_of(headers)
    reply = decompress(bytes_of(body), received.pop("content-encoding", ""))
    return Exchange(
        method=text_of(method).upper().lstrip(":"),
        url=_valid_url(url),
        request_body=decompress(bytes_of(request_body), sent.pop("content-encoding", "")),
        status=code,
        chunks=(reply,) if reply else (),
        request_headers=sent,
        headers=received,
        ending=ending,
    )


def _status_code(status: Json) -> int:
    code = status.get("code") if isinstance(status, dict) else status
    if code is None:
        raise NoReply("has no reply")
    if not re.fullmatch(r"[0-9]{1,3}", text_of(code)):
        raise Malformed(f"has the status {quote(text_of(code), 40)}")
    return int(text_of(code))


def _valid_url(url: Json) -> str:
    address = text_of(url).partition("#")[0]
    try:
        urlsplit(address)
    except ValueError:  # a scrubber replaced the host with something like `[HOST]`, so only the path is kept
        return "/" + address.partition("//")[2].partition("/")[2].lstrip("/")
    return address


def stream_of_lines(given: Iterable[Json]) -> bytes:
    """A stream from its lines, with the blank lines and the `event:` lines that the recorder may have left out."""
    given = list(given)
    if not all(isinstance(entry, str | bytes) for entry in given):
        raise Undecodable("is stored in a form that turnproof does not know")
    entries = [bytes_of(entry).replace(b"\r\n", b"\n").removesuffix(b"\n") for entry in given]
    lines = b"\n".join(entries).strip(b"\n").split(b"\n")
    if not any(lines):
        return b""
    has_event_lines = any(line.startswith(b"event:") for line in lines)
    has_blank_lines = b"" in lines
    stream = bytearray()
    for line in lines:
        is_data = line.startswith(b"data:")
        if is_data and not has_event_lines:
            stream += _event_line_for(line)
        stream += line + b"\n"
        if is_data and not has_blank_lines:
            stream += b"\n"
    return bytes(stream.rstrip(b"\n") + b"\n\n")


def _event_line_for(data_line: bytes) -> bytes:
    event_type = as_text(as_object(parse_or_none(data_line.removeprefix(b"data:"))).get("type"))
    if event_type and event_type.isprintable():
        return f"event: {event_type}\n".encode()
    return b""


def ending_of_capture(body: bytes) -> Ending:
    """A stream that stops inside an event was left by whoever captured it."""
    last = body.rstrip().rpartition(b"\n")[2].removeprefix(b"data:").strip()
    cut = b"data:" in body and not body.endswith((b"\n\n", b"\r\n\r\n")) and last.startswith(b"{")
    return "left" if cut and parse_or_none(last) is None else "complete"
