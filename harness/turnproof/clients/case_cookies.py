"""The cookies of one case, which its HTTP requests, its WebSockets and its clean-up share.

A load balancer gives each request without a cookie to any replica, and names that replica in a cookie. So first
turns that run at once may each be stored by another replica, as the conversations of several users are. Each of them
then keeps the cookies that it got, and a later request has the cookies of the reply whose id it names.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from urllib.parse import unquote

from turnproof import jsonio, protocols
from turnproof.net.cookies import Cookies
from turnproof.protocols.base import Outgoing
from turnproof.transcript.model import Hop
from turnproof.wire import Exchange

_CONVERSATIONS = protocols.conversations()


class CaseCookies:
    def __init__(self, new_jar: Callable[[], Cookies]) -> None:
        self._new_jar = new_jar
        self._main_jar = new_jar()
        self._other_jars: dict[str, Cookies] = {}  # by each id that their replies gave out
        self._in_use: Counter[Cookies] = Counter()

    @contextmanager
    def jar_for(self, outgoing: Outgoing) -> Iterator[Cookies]:
        jar = self._choose(outgoing)
        self._in_use[jar] += 1
        try:
            yield jar
        finally:
            self._in_use[jar] -= 1

    def remember(self, exchange: Exchange, jar: Cookies) -> None:
        """Requests that go on from this exchange will get its jar."""
        if jar is self._main_jar or jar.is_empty:
            return
        for given_id in _ids_given_out(exchange):
            if given_id:
                self._other_jars[given_id] = jar

    def _choose(self, outgoing: Outgoing) -> Cookies:
        if self._other_jars:
            path = unquote(outgoing.path.partition("?")[0]) + "/"
            body = jsonio.encode(outgoing.body)
            for given_id, jar in self._other_jars.items():
                if f"/{given_id}/" in path or jsonio.encode(given_id) in body:
                    return jar
        if self._main_jar.is_empty and self._in_use[self._main_jar]:  # another first turn is under way
            return self._new_jar()
        return self._main_jar


def _ids_given_out(exchange: Exchange) -> Iterator[str | None]:
    if addition := _CONVERSATIONS.read_addition(exchange):
        yield addition.conversation
    hop = Hop(exchange)
    if hop.protocol:
        yield hop.reading.reply.id
        for item in hop.reading.reply.items:
            yield item.id
