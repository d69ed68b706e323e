"""The client, over HTTP."""

import gzip
import json
import os
from http.client import HTTPConnection, HTTPSConnection, IncompleteRead
from urllib.parse import quote, urlsplit

from turnproof.standalone.fragments.turns import TURNS, CannotTest, Turn


def variable(name: str) -> str:
    if not os.environ.get(name):
        raise CannotTest(f"Set the environment variable {name}.")
    return os.environ[name]


def in_url(value: str) -> str:
    return quote(value, safe="")


def connect() -> HTTPConnection:
    url = urlsplit(variable("BASE_URL"))
    connection = (HTTPSConnection if url.scheme == "https" else HTTPConnection)(url.netloc, timeout=120)
    try:
        connection.connect()
    except OSError as error:
        raise CannotTest(f"The server at BASE_URL cannot be reached: {error}") from None
    return connection


def send(turn: Turn) -> Turn:
    TURNS.append(turn)
    body = json.dumps(turn.request, ensure_ascii=False).encode(errors="backslashreplace")
    connection = connect()
    try:
        connection.request(turn.method, turn.path, None if turn.request is None else body, turn.headers)
        response = connection.getresponse()
        turn.status, turn.content_type = response.status, response.getheader("content-type", "")
        turn.body = response.read()
        if response.getheader("content-encoding") == "gzip":
            turn.body = gzip.decompress(turn.body)
    except (IncompleteRead, ConnectionError) as error:
        turn.body, turn.is_cut = getattr(error, "partial", b""), True
    return turn
