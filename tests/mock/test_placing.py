"""How the mock knows a request's case and turn, seen through a proxy that meddles."""

import asyncio
import json

import aiohttp
from aiohttp import web

from servers import case, serving, session_for
from support import cases
from turnproof.target.ports import free_port

TWO_TURNS = "turns:\n- {user: One, model: [{say: First}]}\n- {user: Two, model: [{say: Second}]}"


def run_through(meddle, chosen):
    """Run a case through a proxy. `meddle(forward, body)` returns what `forward(body)` gave it."""
    port = free_port()

    async def proxy(request, body, path):
        async def forward(sent):
            async with aiohttp.request(request.method, f"http://127.0.0.1:{port}{path}", data=sent) as reply:
                return web.Response(status=reply.status, body=await reply.read(), content_type=reply.content_type)

        return await (meddle(forward, body) if body else forward(body))

    with serving(proxy) as url, session_for(url, upstream_port=port) as session:
        return session.run(chosen).result, session.services.open_turns.unmatched


def test_a_retry_gets_the_turn_that_it_repeats():
    async def twice(forward, body):
        await forward(body)
        return await forward(body)

    result, _ = run_through(twice, case(TWO_TURNS, "responses-plain-chained"))
    assert (result.outcome, result.findings) == ("passed", ())


def test_a_request_of_no_case_is_refused_and_reported():
    statuses = []

    async def with_a_stray(forward, body):
        statuses.append((await forward(json.dumps({"input": "Write a title."}).encode())).status)
        return await forward(body)

    result, unmatched = run_through(with_a_stray, case(TWO_TURNS, "responses-plain-resent"))
    assert result.outcome == "passed"
    assert set(statuses) == {400}
    assert len(unmatched) == len(statuses)


def test_sixteen_branches_really_overlap():
    turnstile, log = asyncio.Lock(), []

    async def one_after_another(forward, body):
        async with turnstile:  # so only the mock's hold can make them overlap
            await asyncio.sleep(0.01)
        log.append("sent")
        reply = await forward(body)
        log.append("answered")
        return reply

    result, _ = run_through(one_after_another, cases(only="branch/sixteen-at-once[responses-plain-chained]")[0])
    assert (result.outcome, result.turns) == ("passed", 33)
    assert log[-64:] == (["sent"] * 16 + ["answered"] * 16) * 2


def test_a_gateway_that_sends_one_request_at_a_time_is_not_deadlocked():
    lock = asyncio.Lock()

    async def in_single_file(forward, body):
        async with lock:
            return await forward(body)

    text = "turns: [{concurrently: 3, turns: [{user: Topic, model: [{say: Answer}]}]}]"
    assert run_through(in_single_file, case(text, "responses-plain-resent"))[0].outcome == "passed"
