"""What a hosted API needs of a client: retries as its SDKs make them, no leftovers, and the right model options."""

import json
import time

import pytest
from aiohttp import web

from faults.bench import LIVE, bench
from gateway.core import ApiError
from gateway.faults import FAULTS
from gateway.switch import Switch
from servers import case, chat_reply, model_server, serving, session_for

HELLO = "turns: [{user: Greet me., model: [{say: Hello.}]}]"
TOOLS = "tools: {get_time: {description: Get the time.}}\n"
IN_CONVERSATION = "history: [conversation]\n" + TOOLS


def error(status, headers=None, code=None, message="Try again."):
    return web.json_response({"error": {"message": message, "code": code}}, status=status, headers=headers)


def after(errors):
    """The result of a case whose turn first meets these errors, and when each try came."""
    errors, times = list(errors), []

    def answer(body, _):
        if "Greet" not in str(body):
            return chat_reply("OK.")
        times.append(time.monotonic())
        return errors.pop(0) if errors else chat_reply("Hello.")

    with serving(model_server(answer)) as url, session_for(url) as session:
        return session.run(case(HELLO, "chat-plain-resent")).result, times


@pytest.mark.parametrize("status", [408, 409, 500, 502])
def test_an_error_that_passes_is_only_noted(status):
    result, _ = after([error(status, {"retry-after-ms": "1"})])
    assert (result.outcome, [finding.rule for finding in result.findings]) == ("passed", ["turn.failed-once"])


@pytest.mark.parametrize(("headers", "tries"), [({"retry-after-ms": "1"}, 3), ({"x-should-retry": "false"}, 1)])
def test_an_error_that_repeats_or_says_so_is_a_finding(headers, tries):
    result, times = after(error(500, headers) for _ in range(9))
    assert ([finding.rule for finding in result.findings], len(times)) == (["turn.failed"], tries)


@pytest.mark.parametrize(("status", "code"), [(429, None), (503, None), (400, "conversation_locked")])
def test_a_busy_server_is_asked_again_after_the_milliseconds_that_it_names(status, code):
    result, times = after([error(status, {"retry-after-ms": "200", "retry-after": "30"}, code)])
    assert result.outcome == "passed"
    assert [(finding.rule, finding.evidence) for finding in result.findings] == [
        ("turn.failed-once", (f"HTTP {status} at first",))
    ]
    assert 0.2 <= times[1] - times[0] < 10


def test_a_model_that_takes_tools_only_without_reasoning_is_told_so():
    def answer(body, _):
        if "tools" in body and body.get("reasoning_effort") != "none":
            return error(400, message="Function tools with reasoning_effort are not supported for this model.")
        return chat_reply("Hello.")

    with serving(model_server(answer)) as url, session_for(url) as session:
        assert session.run(case(TOOLS + HELLO, "chat-plain-resent")).result.outcome == "passed"


def test_reasoning_cases_get_the_model_and_the_fields_that_the_target_has_for_them(tmp_path):
    seen = []
    with serving(model_server(lambda body, _: seen.append(body) or chat_reply("Hello."))) as url:
        target = {"url": url, "model": "plain", "reasoning": {"chat": {"model": "thinker", "reasoning_effort": "high"}}}
        (tmp_path / "target.yaml").write_text(json.dumps(target))
        with session_for(tmp_path / "target.yaml") as session:
            for text in (HELLO, HELLO.replace("{say", "{think: Hm.}, {say")):
                session.run(case(text, "chat-plain-resent"))
    assert [(body["model"], body.get("reasoning_effort")) for body in seen[-2:]] == [
        ("plain", None),
        ("thinker", "high"),
    ]


@pytest.fixture
def live(monkeypatch):
    """Runs a scenario on a server with a model inside. Gives the result, and the turns that the server took."""

    def run(text, variant, on_turn=lambda turn: None):
        turns = []
        watch = Switch({"ask": lambda _, turn: turns.append(turn) or on_turn(turn)})
        monkeypatch.setitem(FAULTS, "watched", watch)
        with bench(LIVE, ["watched"]) as run_case:
            return run_case(case(text, variant)).result, turns

    return run


def test_a_conversation_gets_no_second_try_that_it_would_keep(live):
    wants_text = IN_CONVERSATION + "turns: [{user: Greet me., model: [{say: Hello.}]}]"  # but the model calls the tool
    result, turns = live(wants_text, "responses-plain-conversation")
    assert (result.outcome, result.findings) == ("inconclusive", ())
    assert sum("conversation" in turn.body for turn in turns) == 1


def test_a_turn_in_a_conversation_is_not_sent_again_after_a_5xx(live):
    def fail(turn):
        if "conversation" in turn.body:
            raise ApiError(500, "Try again.")

    result, turns = live(IN_CONVERSATION + HELLO, "responses-plain-conversation", fail)
    assert (result.outcome, result.findings) == ("inconclusive", ())
    assert sum("conversation" in turn.body for turn in turns) == 1


@pytest.mark.parametrize("history", ["chained", "resent", "conversation"])
def test_nothing_that_a_case_stored_is_left(live, history):
    text = f"history: [{history}]\nturns: [{{user: Greet me., model: [{{say: Hi.}}]}}, {{user: Again.}}]"
    result, turns = live(text, f"responses-plain-{history}")
    assert result.outcome == "passed"
    kept = {**turns[0].gateway.store.records, **turns[0].gateway.conversations}
    names = [name for turn in turns for name in (turn.id, turn.body.get("conversation")) if name]
    assert len(names) > 3
    assert [name for name in names if kept.get(name)] == []
