"""A pasted curl command, with or without the reply below it.

It may be typed for a POSIX shell, be a browser's "Copy as cURL" for bash or cmd, or come from LiteLLM's debug log,
which prints the body as a Python value. Nothing in it is run, and no file or variable that it names is read.
"""

from __future__ import annotations

import ast
import base64
import codecs
import re
from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from turnproof.cassette.loading import Malformed
from turnproof.cassette.readers import dump
from turnproof.cassette.readers.bodies import Logged, logged_exchange
from turnproof.cassette.readers.parts import Format, Pending, bytes_of
from turnproof.jsonio import Json, JsonError, parse, parse_or_none
from turnproof.wire import Exchange

_COMMAND = re.compile(r"^(?:[^\n]{0,80}[$%>#] +|[ \t]*)curl(?:\.exe)?(?=\s)", re.MULTILINE)
_COLOUR = re.compile(r"\x1b\[[\d;]*m")
_FENCE = re.compile(r"^\s*```.*$", re.MULTILINE)
_SPACE = re.compile(r"(?:[ \t\xa0]|[\\^`][ \t]*\n)*")
_PIECE = re.compile(
    r"""\$'(?P<escaped>(?:[^'\\]|\\.)*+)'|'(?P<single>[^']*+)'|"(?P<double>(?:[^"\\]|\\.)*+)"|\\(?P<one>\S)"""
    r"""|(?P<bare>(?:(?!\$')[^\s'"\\|;])++)""",
    re.DOTALL,
)
_PYTHON_BODY = re.compile(r"""'(\{'\w+': .*\})'(?=[ \t]*$)""", re.MULTILINE)
_HERE_DOCUMENT = re.compile(r"""<<-?\s*['"]?(\w+)['"]?[^\n]*\n(.*?)\n\s*\1[ \t]*$""", re.MULTILINE | re.DOTALL)
_REPLY = re.compile(r"^(?:HTTP/[\d.]+ \d{3}|event:|data:|\{\s*\"|\[\s*\{)", re.MULTILINE)
_LITELLMS_REPLY = re.compile(r"RAW RESPONSE:\n(.+)")

_DATA = ("-d", "--data", "--data-raw", "--data-binary", "--data-ascii", "--json")
_HEADER = ("-H", "--header")
_AS_HEADER = {"-b": "cookie", "--cookie": "cookie", "--oauth2-bearer": "authorization"}
_WITH_VALUE = {*_DATA, *_HEADER, *_AS_HEADER, "-u", "--user", "--url", "-x", "--proxy", "-e", "--referer", "-o"}
_URL = re.compile(r"https?://.*|[\w.${}-]+(?::\d+)?/.*")


def read(data: bytes) -> list[Pending]:
    """One for each command that has a body; none if `data` has no such command."""
    if b"curl" not in data[: 1 << 16] or data.lstrip().startswith((b'{"', b"{\n", b"{\r", b"[{", b"[\n", b"[\r")):
        return []
    text = "\n".join(re.split(r"\r*\n|\r", data.decode(errors="replace")))
    text = _FENCE.sub("", _COLOUR.sub("", text))
    found: list[Pending] = []
    command = _COMMAND.search(text)
    while command:
        words, end = _words(text, command.end())
        command = _COMMAND.search(text, end)
        options = list(_options(words))
        if any(name in _DATA and not value.startswith("@") for name, value in options):
            found.append(partial(_exchange, options, text[end : command.start() if command else len(text)]))
    return found


def _words(text: str, start: int) -> tuple[list[str], int]:
    """The words of the command that goes on at `start`, and where it ends."""
    if text[start:].lstrip().startswith('^"'):
        # cmd takes the carets away, and then the program reads quotes much as a POSIX shell does.
        escaped = re.match(r"(?:\^\n\n?|\^.|[^\n])*+", text[start:])
        assert escaped
        command = re.sub(r"\^\n(\n?)|\^(.)", r"\1\2", escaped[0])
        return _words(f" {command}", 0)[0], start + escaped.end()
    words: list[str] = []
    place = start
    while True:
        space = _SPACE.match(text, place)
        assert space
        place = space.end()
        if here := _HERE_DOCUMENT.match(text, place):
            return [here[2] if word == "@-" else word for word in words], here.end()
        word, end = _word(text, place)
        if end == place:
            break
        words.append(word)
        place = end
    if text.startswith(("'", '"'), place):
        words.append(text[place + 1 :])  # its quote is never closed
    return words, place


def _word(text: str, place: int) -> tuple[str, int]:
    if python_body := _PYTHON_BODY.match(text, place):  # its own quotes are not escaped
        return python_body[1], python_body.end()
    word = ""
    while piece := _PIECE.match(text, place):
        content = piece[piece.lastgroup or 0]
        if piece.lastgroup == "escaped":
            content = codecs.decode(content.encode("ascii", "backslashreplace"), "unicode_escape", "replace")
        elif piece.lastgroup == "double":
            content = re.sub(r'\\([\\"$`])|\\\n', r"\1", content)
        word += content
        place = piece.end()
    return word, place


def _options(words: list[str]) -> Iterator[tuple[str, str]]:
    """The options that matter here, with their values. The URL comes as `--url`."""
    remaining = iter(words)
    for word in remaining:
        name, _, joined_value = word.partition("=")
        if word in _WITH_VALUE:
            yield word, next(remaining, "")
        elif name in _WITH_VALUE:
            yield name, joined_value
        elif word[:2] in _WITH_VALUE:
            yield word[:2], word[2:]
        elif re.fullmatch(r"-[a-zA-Z]+", word) and f"-{word[-1]}" in _WITH_VALUE:  # as in `-sd`
            yield f"-{word[-1]}", next(remaining, "")
        elif _URL.fullmatch(word) and not word.startswith("-"):
            yield "--url", word


def _exchange(options: list[tuple[str, str]], below: str) -> Exchange:
    url, sent, headers = "", "", {}
    for name, value in options:
        if name == "--url":
            url = url or (value if "://" in value else f"//{value}")
        elif name in _DATA:
            sent = value
        elif name in _HEADER:
            header, _, content = value.partition(":")
            headers[header.strip()] = content.strip()
        elif name in _AS_HEADER:
            headers[_AS_HEADER[name]] = value
        elif name in ("-u", "--user"):
            headers["authorization"] = f"Basic {base64.b64encode(bytes_of(value)).decode()}"
    request = Logged(url=url, headers=headers, body=_body(sent))

    if logged := _LITELLMS_REPLY.search(below):
        return logged_exchange(request, Logged(body=logged[1] if logged[1].startswith("{") else None))
    start = _REPLY.search(below)
    printed = bytes_of(below[start.start() :]) if start else b""
    if replies := dump.read(printed):
        reply = replies[0]()
        assert isinstance(reply, Exchange)
        body = _leading_json(reply.body) or reply.body
        found = logged_exchange(request, Logged(body=body, status=reply.status, headers=reply.headers))
        return replace(found, ending=reply.ending) if found.status else found
    return logged_exchange(request, Logged(body=_leading_json(printed)))


def _body(text: str) -> Json:
    try:
        return parse(text)
    except JsonError as error:
        problem = str(error)
    try:
        return ast.literal_eval(text)
    except (ValueError, SyntaxError, TypeError, RecursionError, MemoryError):
        raise Malformed(f"is a curl command whose body is not valid JSON ({problem})") from None


def _leading_json(printed: bytes) -> bytes | None:
    """The shell's next prompt may follow a reply on its last line."""
    whole = printed[: printed.rfind(b"}") + 1]
    return whole if isinstance(parse_or_none(whole), dict) else None


CURL = Format("curl command", lambda _document: False, lambda _document: (), from_production=True)
