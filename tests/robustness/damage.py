"""Damaging one field of real traffic, on its way from a server to the client or from a gateway to the mock."""

import json
import re
from contextlib import contextmanager
from dataclasses import replace
from unittest.mock import patch

from protocols.test_damage import ABSENT, damaged, places
from turnproof.net.http import Client

# As JSON text, since Python would not write all of them.
VALUES = [
    *("null", "true", "-1", "0", "1.5", '""', '"other"', "[]", "[null]", "[{}]", "[[]]", "{}", '{"type": []}'),
    *("9" * 30, "9" * 400, "9" * 5000, "1e999", "NaN", r'"\ud800"', r'{"\udfff": "\u0000"}'),
    *("[" * 110 + "]" * 110, '{"a":' * 110 + "1" + "}" * 110, "[" * 5000 + "]" * 5000),
    *map(json.dumps, ("[" * 5000, r'{"job": "\ud800"}', '{"job": 1e999}', '{"job": ' + "9" * 400 + "}")),
]
_DOCUMENT = re.compile(rb"(?<=^data: )\{.*|\A\{.*", re.MULTILINE)


def damage(body, random):
    """A JSON body or a stream, with one field absent or of another type."""
    found = list(_DOCUMENT.finditer(body))
    if not found:
        return body
    chosen = random.choice(found)
    try:
        document = json.loads(chosen[0])
    except (ValueError, RecursionError):  # it is broken off, or damaged already
        return body
    path, value = random.choice(list(places(document))), random.choice([ABSENT] * 4 + VALUES)
    text = json.dumps(damaged(document, path, ABSENT if value is ABSENT else "<here>"))
    return body[: chosen.start()] + text.replace('"<here>"', str(value)).encode() + body[chosen.end() :]


@contextmanager
def damaging(side, random):
    """Damages the requests or the replies that cross the client, each by chance. Yields those that it damaged."""
    send, done = Client.send, []

    def sometimes(body):
        if done and random.random() < 0.5:
            return body
        done.append(damage(body, random))
        return done[-1]

    async def crossing(self, method, url, *, body=b"", **more):
        exchange = await send(self, method, url, body=sometimes(body) if side == "request" else body, **more)
        chunks = (sometimes(exchange.body),) if side == "reply" else exchange.chunks
        return replace(exchange, request_body=body, chunks=chunks)

    with patch.object(Client, "send", crossing):
        yield done
