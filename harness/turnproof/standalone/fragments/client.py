"""The client, over HTTP."""

import gzip
import json
import os
from http.client import HTTPConnection, HTTPSConnection, IncompleteRead
from urllib.parse import quote, urlsplit

from turnproof.standalone.fragments.turns import TURNS, CannotTest, Turn


def from_environment(name: str) -> str:
    if not os.environ.get(name):
        raise CannotTest(f"Set the environment variable {name}.")
    return os.environ[name]


def url_quoted(value: str) -> str:
    return quote(value, safe="")


def connect() -> HTTPConnection:
    url = urlsplit(from_environment("BASE_URL"))
    connection_class = HTTPSConnection if url.scheme == "https" else HTTPConnection
    connection = connection_class(url.netloc, timeout=120)
    try:
        connection.connect()
    except OSError as error:
        raise CannotTest(f"The server at BASE_URL cannot be reached: {error}") from None
    return connection


def send(turn: Turn) -> Turn:
    """Send the turn's request to the server, and keep the response in the turn."""
    TURNS.append(turn)
    body = None
    if turn.request is not None:
        body = json.dumps(turn.request, ensure_ascii=False).encode(errors="backslashreplace")
    connection = connect()
    try:
        connection.request(turn.method, turn.path, body, turn.headers)
        response = connection.getresponse()
        turn.status = response.status
        turn.content_type = response.getheader("content-type", "")
        turn.body = response.read()
        if response.getheader("content-encoding") == "gzip":
            turn.body = gzip.decompress(turn.body)
    except (IncompleteRead, ConnectionError) as error:
        turn.body = getattr(error, "partial", b"")
        turn.is_cut = True
    return turn
