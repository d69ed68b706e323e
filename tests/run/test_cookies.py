"""A sound deployment behind a sticky load balancer finds what it has stored, however much runs at once."""

import asyncio
import itertools
import json

import pytest
from aiohttp import web

from run.small_responses import not_found, response_to
from servers import case, serving, session_for
from turnproof.cassette.redact import Redactor
from turnproof.clients.network import NetworkLink
from turnproof.net.http import Client
from turnproof.protocols.base import Outgoing
from turnproof.run.services import RunServices
from turnproof.target.model import Target


class Balancer:
    """A request without a cookie goes to a new replica, which has a store of its own."""

    def __init__(self):
        self.replicas = (f"replica-{number}" for number in itertools.count())
        self.stored, self.misses = {}, []  # the replica of each response; the ids that another was asked for

    def holds(self, replica, name):
        if name and self.stored.get(name) != replica:
            self.misses.append(name)
        return not name or self.stored.get(name) == replica

    def create(self, replica, body):
        response = response_to(body)
        if body.get("store") is not False:
            self.stored[response["id"]] = replica
        return response

    async def handle(self, request, raw, path):
        replica = request.cookies.get("sticky") or next(self.replicas)
        if "upgrade" in request.headers:
            return await self.converse(request, replica)
        await asyncio.sleep(0.01)  # so that requests overlap
        body = json.loads(raw or "{}")
        if request.method == "GET":
            reply = web.json_response({"data": [{"id": "tiny"}]})
        elif request.method == "DELETE":
            name = path.rpartition("/")[2]
            reply = web.json_response({"id": self.stored.pop(name)}) if self.holds(replica, name) else not_found()
        elif self.holds(replica, body.get("previous_response_id")):
            reply = web.json_response(self.create(replica, body))
        else:
            reply = not_found()
        reply.set_cookie("sticky", replica)
        return reply

    async def converse(self, request, replica):
        socket = web.WebSocketResponse()
        socket.set_cookie("sticky", replica)
        await socket.prepare(request)
        async for message in socket:
            self.holds(replica, message.json().get("previous_response_id"))
            await socket.send_json({"type": "response.completed", "response": self.create(replica, message.json())})
        return socket


def test_cases_that_run_at_once_keep_their_own_cookies():
    chain = case("turns: [{user: Say OK.}, {user: Say OK.}, {user: Say OK.}]", "responses-plain-chained")
    balancer = Balancer()
    with serving(balancer.handle) as url, session_for(url) as session:
        running = [session.loop_thread.start(session.play(chain)) for _ in range(4)]
        results = [each.result().result for each in running]
    assert all(result.turns >= 3 and result.outcome != "failed" for result in results)
    assert (balancer.misses, balancer.stored) == ([], {})


@pytest.mark.parametrize("roots", [1, 3], ids=["one first turn", "first turns at once"])
@pytest.mark.parametrize("sockets", [(False, False), (True, False), (False, True), (True, True)], ids=str)
def test_a_turn_and_its_clean_up_reach_the_replica_of_its_parent(roots, sockets):
    def turn(parent, socket):
        body = {"model": "tiny", "input": "Hi.", "previous_response_id": parent, "stream": socket is not None}
        return Outgoing("POST", "/responses", body, socket=socket)

    async def play(url):
        client = Client()
        link = NetworkLink(client, RunServices(Target("t", "t")), url, {}, 5, Redactor(), True)
        firsts = [link.send(1, turn(None, number if sockets[0] else None)) for number in range(roots)]
        hops = [hop for (hop,) in await asyncio.gather(*firsts)]
        for parent in list(hops):
            hops += await link.send(2, turn(parent.reading.reply.id, 0 if sockets[1] else None))
        await link.close("")
        await link.tidy_up(hops)
        await client.close()
        return hops, client.cookies

    balancer = Balancer()
    with serving(balancer.handle) as url:
        hops, cookies = asyncio.run(play(url))
    assert ([hop.exchange.status for hop in hops], balancer.misses, balancer.stored) == ([200] * 2 * roots, [], {})
    assert "replica-0" in cookies
