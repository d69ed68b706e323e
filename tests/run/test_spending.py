"""A real model is sent nothing that the token cap has no room for, and only a model that the user meant."""

import asyncio
import json

import pytest
from aiohttp import web

from run.small_responses import response_to
from servers import case, chat_reply, model_server, serving, session_for
from turnproof.net.http import Client
from turnproof.run.session import RunOptions
from turnproof.target.connecting import listed_model

HELLO = "turns: [{user: Greet me.}]"


def long_turns(*sizes):
    return json.dumps({"turns": [{"user": "word " * (size // 5)} for size in sizes]})


def test_a_request_that_is_larger_than_the_cap_is_not_sent():
    sizes = []

    def answer(body, _):
        sizes.append(len(json.dumps(body)))
        return chat_reply("OK.")

    with serving(model_server(answer)) as url, session_for(url, RunOptions(max_tokens=5000)) as session:
        ran = session.run(case(long_turns(100_000), "chat-plain-resent"))
    assert ran.halted == "first" and "its cap is 5,000. The next request was not sent" in ran.result.reason
    assert max(sizes) < 1000


@pytest.mark.parametrize("reports_usage", [True, False])
def test_the_history_that_the_server_holds_counts_too(reports_usage):
    totals = {None: 0}

    def answer(body, _):
        if not body:
            return web.json_response({})
        tokens = totals[body.get("previous_response_id")] + len(json.dumps(body["input"])) // 4
        response = response_to(body, {"input_tokens": tokens, "output_tokens": 1} if reports_usage else None)
        totals[response["id"]] = tokens
        return web.json_response(response)

    async def handle(request, body, path):
        return await model_server(answer)(request, body or b"{}", path)

    with serving(handle) as url, session_for(url, RunOptions(max_tokens=18_000)) as session:
        ran = session.run(case(long_turns(40_000, 10, 10), "responses-plain-chained"))
    assert ran.halted == "first"
    assert 10_000 < sum(totals.values()) <= session.state.budget.tokens + 100 <= 18_000


def run_eight_at_once(takes_all):
    """Returns the outcomes, and the tokens that the server used."""
    used = []

    async def answer(body, _):
        limit = body.get("max_tokens") or body["max_completion_tokens"]
        used.append(limit if takes_all and "Greet" in str(body) else 10)
        reply = chat_reply("OK.", tokens=used[-1] - 2)
        await asyncio.sleep(0.02)
        return reply

    with serving(model_server(answer)) as url, session_for(url, RunOptions(max_tokens=5000)) as session:
        running = [session.loop_thread.start(session.play(case(HELLO, "chat-plain-resent"))) for _ in range(8)]
        outcomes = [each.result().result.outcome for each in running]
    assert session.state.budget.tokens == sum(used)
    return outcomes, sum(used)


def test_requests_that_run_at_once_stay_under_the_cap_together():
    outcomes, used = run_eight_at_once(takes_all=True)
    assert used <= 5000 and outcomes.count("passed") == 2


def test_a_request_waits_for_tokens_that_others_have_only_set_aside():
    assert run_eight_at_once(takes_all=False)[0] == ["passed"] * 8


def test_a_dropped_request_is_not_sent_again_past_the_cap():
    dropped = []

    def answer(body, request):
        if "word" in str(body):
            dropped.append(body)
            request.transport.close()
        return chat_reply("OK.")

    with serving(model_server(answer)) as url, session_for(url, RunOptions(max_tokens=15_000)) as session:
        ran = session.run(case(long_turns(36_000), "chat-plain-resent"))
    assert (ran.halted, len(dropped)) == ("first", 1)


@pytest.mark.parametrize(("model", "outcome"), [(None, "error"), ("small", "passed")])
def test_of_several_real_models_the_user_has_to_name_one(model, outcome):
    asked = set()

    async def handle(request, body, path):
        if request.method == "GET":
            return web.json_response({"data": [{"id": "large"}, {"id": "small"}]})
        asked.add(json.loads(body)["model"])
        return chat_reply("OK.")

    with serving(handle) as url, session_for(url, model=model) as session:
        result = session.run(case(HELLO, "chat-plain-resent")).result
    assert (result.outcome, asked) == (outcome, {model} - {None})
    assert model or result.reason == "The target lists 2 models. Name one with --target-model: large, small."


def test_a_gateway_in_front_of_the_mock_is_asked_for_its_first_model():
    async def ask(url):
        client = Client()
        try:
            return await listed_model(client, url, {}, "mock-model")
        finally:
            await client.close()

    async def handle(request, body, path):
        return web.json_response({"data": [{"id": "large"}, {"id": "small"}]})

    with serving(handle) as url:
        assert asyncio.run(ask(url)) == "large"
