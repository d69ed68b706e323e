"""Server-sent events, in and out."""

import re

from gateway.core import DONE, ApiError, Frame, dumps, encode, loads

_LINE_END = re.compile(rb"\r\n|\n|\r(?!\Z)")


class Parser:
    def __init__(self):
        self._rest, self._name, self._data = b"", None, []

    def feed(self, chunk):
        *lines, self._rest = _LINE_END.split(self._rest + chunk)
        for line in lines:
            field, _, value = line.decode(errors="replace").removeprefix("\ufeff").partition(":")
            if field == "data":
                self._data.append(value.removeprefix(" "))
            elif field == "event":
                self._name = value.strip()
            elif not line:
                name, data, self._name, self._data = self._name, "\n".join(self._data), None, []
                if data:
                    yield Frame(DONE if data == DONE else _parse(data), name)


def _parse(data):
    try:
        return loads(data)
    except ValueError:
        raise ApiError(502, "The upstream sent an event that is not JSON.") from None


def write(frame):
    data = frame.data if isinstance(frame.data, str) else dumps(frame.data)
    return encode((f"event: {frame.name}\n" if frame.name else "") + f"data: {data}\n\n")
