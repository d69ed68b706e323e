"""The texts of a hop, by who wrote them. `leaks.py` explains what is *written* and what is *received*.

hop                  written by turnproof   received from the server
client to server     the request            the reply
server to the mock   the reply              the request
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator

from turnproof.conversation import Call, Item, from_model, words_of
from turnproof.protocols.without_ids import is_stand_in
from turnproof.transcript.model import Hop

CODE = re.compile(r"(?:[a-z][0-9]){4,}")  # such as `k7q4m9x2`, which scenarios use because no model can guess it


def written_texts(hop: Hop, *, with_resent: bool = True) -> Iterator[str]:
    """`with_resent` is whether the earlier replies in a client's request count."""
    if hop.callee == "server":
        return _texts_of_request(hop, with_resent=with_resent)
    return _texts_of_reply(hop)


def received_texts(hop: Hop) -> Iterator[str]:
    if hop.callee == "server":
        return _texts_of_reply(hop)
    return _texts_of_request(hop, with_resent=True)


def written_body(hop: Hop) -> bytes:
    return hop.exchange.request_body if hop.callee == "server" else hop.exchange.body


def received_body(hop: Hop) -> bytes:
    return hop.exchange.body if hop.callee == "server" else hop.exchange.request_body


def _texts_of_request(hop: Hop, *, with_resent: bool) -> Iterator[str]:
    if not hop.protocol:
        return
    yield hop.request.instructions or ""
    for tool in hop.request.offered:
        yield tool.description
        yield from CODE.findall(tool.name)  # the rest of a name may be a vendor's own
    yield from _texts_of_items(item for item in hop.request.items if with_resent or not from_model(item))


def _texts_of_reply(hop: Hop) -> Iterator[str]:
    if hop.protocol:
        yield from _texts_of_items(hop.reading.reply.items)


def _texts_of_items(items: Iterable[Item]) -> Iterator[str]:
    for item in items:
        yield words_of(item)
        if isinstance(item, Call):
            if not is_stand_in(item.call_id):
                yield item.call_id
            yield from CODE.findall(item.name)
