"""Targets with a real model inside, played here by small servers that are slow to follow a script."""

import json
import re

import pytest
from aiohttp import web

from servers import case, chat_reply, model_server, serving, session_for
from turnproof.clients.steering import forced_text
from turnproof.recordings.serving import handler_for
from turnproof.target.loading import resolve_target

CALL = """\
tools: {get_status: {parameters: {type: object, properties: {job: {type: integer}}}}}
turns:
  - user: How is job 382?
    model: [{call: get_status, arguments: {job: 382}}]
"""
CHAIN = "turns: [{user: Say OK., model: [{say: OK.}]}, {user: Say OK., model: [{say: OK.}]}]"
STATUS = [("get_status", {"job": 382})]


def run_chat(answer, text=CALL, options=None, target=None):
    with serving(model_server(answer)) as url, session_for(target or url, options, url=url) as session:
        return session.run(case(text, "chat-plain-resent"))


def test_a_model_that_needs_urging_gets_wording_and_then_a_demand():
    asked = []

    def answer(body, _):
        asked.append(body)
        return chat_reply(calls=STATUS) if "tool_choice" in body else chat_reply("No idea.")

    result = run_chat(answer).result
    plain, worded, demanded = asked[-3:]
    assert (result.outcome, result.turns, plain["model"]) == ("passed", 3, "tiny")
    assert plain["messages"] == [{"role": "user", "content": "How is job 382?"}]
    assert 'get_status with {"job": 382}' in worded["messages"][0]["content"]
    assert demanded["tools"][0]["function"]["parameters"]["properties"]["job"]["enum"] == [382]


def test_a_model_that_never_complies_is_inconclusive_and_so_is_refused_steering():
    def refuses_steering(body, _):
        return (
            web.json_response({"error": {"message": "no"}}, status=400) if "tool_choice" in body else chat_reply("Hm.")
        )

    for answer in (lambda *_: chat_reply("No idea."), refuses_steering):
        result = run_chat(answer).result
        assert (result.outcome, result.turns, result.findings) == ("inconclusive", 3, ())


def test_wire_rules_hold_for_a_try_that_is_thrown_away():
    def answer(body, _):
        reply = chat_reply(calls=STATUS) if "tool_choice" in body else chat_reply("No idea.")
        return web.Response(text=reply.text.replace('"stop"', '"tool_calls"'), content_type="application/json")

    assert [finding.rule for finding in run_chat(answer).result.findings] == ["stop.inconsistent"]


def test_a_server_without_vllms_extensions_is_steered_the_portable_way():
    def answer(body, _):
        if {"structured_outputs", "return_prompt_text"} & body.keys():
            return web.json_response({"error": {"message": "unknown field"}}, status=400)
        return chat_reply(calls=STATUS) if body.get("tools") else chat_reply("OK.")

    ran = run_chat(answer, target="vllm")
    assert (ran.result.outcome, ran.observed.turns[1].attempt.control) == ("passed", "steered")


@pytest.mark.parametrize(
    ("given", "rules"),
    [('{"job": x,}}', []), ('{"job": "x"}', ["reply.item-altered"]), ('{"job"', ["reply.item-altered"])],
)
def test_a_parser_may_overrun_malformed_arguments_and_not_repair_or_cut_them(given, rules):
    def answer(body, _):
        (text,) = body.get("structured_outputs", {"choice": [""]})["choice"]
        made = re.findall(r'{"name": "(\w+)", "arguments": (.*)}\n', text)
        if "x,}" not in text:
            return chat_reply(None if made else "OK.", [(name, json.loads(arguments)) for name, arguments in made])
        reply = json.loads(chat_reply(calls=STATUS).text)
        reply["choices"][0]["message"]["tool_calls"][0]["function"]["arguments"] = given
        return web.json_response(reply)

    malformed = CALL.replace("arguments: {job: 382}", """raw_arguments: '{"job": x,}'""")
    result = run_chat(answer, malformed, target="vllm").result
    assert (result.judged, [finding.rule for finding in result.findings]) == (True, rules)


@pytest.mark.parametrize(
    ("syntax", "text"),
    [
        (
            "hermes",
            'Hm.<tool_call>\n{"name": "a", "arguments": {}}\n</tool_call>\n'
            '<tool_call>\n{"name": "a", "arguments": {"n": 1}}\n</tool_call>',
        ),
        ("mistral", 'Hm.[TOOL_CALLS]a[ARGS]{}[TOOL_CALLS]a[ARGS]{"n": 1}'),
        ("mistral-v3", 'Hm.[TOOL_CALLS] [{"name": "a", "arguments": {}}, {"name": "a", "arguments": {"n": 1}}]'),
    ],
)
def test_the_call_syntax_comes_from_the_target_file(syntax, text):
    script = "tools: {a: {}}\nturns: [{user: Go, model: [{say: Hm.}, {call: a}, {call: a, arguments: {n: 1}}]}]"
    turn = case(script, "chat-plain-resent").scenario.turns[0]
    assert forced_text(turn, resolve_target("vllm").force.syntaxes[syntax]) == text


@pytest.mark.parametrize(
    ("message", "outcome"),
    [("This model's maximum context length is 4096 tokens.", "unsupported"), ("Something is off.", "failed")],
)
def test_only_a_clear_refusal_is_unsupported(message, outcome):
    def answer(body, _):
        return (
            web.json_response({"error": {"message": message}}, status=400) if body.get("tools") else chat_reply("OK.")
        )

    assert run_chat(answer).result.outcome == outcome


@pytest.mark.parametrize(("busy_for", "outcome"), [(2, "passed"), (99, "error")])
def test_retry_after_is_honoured_a_bounded_number_of_times(busy_for, outcome):
    tries = []

    def answer(body, _):
        is_the_case = "get_status" in str(body)
        tries.extend([1] * is_the_case)
        if is_the_case and len(tries) <= busy_for:
            return web.json_response({"error": {"message": "slow down"}}, status=429, headers={"retry-after": "0.01"})
        return chat_reply(calls=STATUS)

    assert run_chat(answer).result.outcome == outcome
    assert len(tries) == min(busy_for + 1, 4)


@pytest.fixture
def chain_results(tmp_path):
    """The results of CHAIN, twice chained and once resent, on a Responses server whose requests are changed first."""

    def run(change, target=None):
        (tmp_path / "chain.yaml").write_text(CHAIN)
        mock = handler_for([tmp_path / "chain.yaml"])[0]

        async def handle(request, body, path):
            changed = change(json.loads(body)) if body else None
            if isinstance(changed, web.Response):
                return changed
            return await mock(request, json.dumps(changed).encode(), path)

        with serving(handle) as url, session_for(target or url, url=url) as session:
            variants = ["responses-plain-chained", "responses-stream-chained", "responses-plain-resent"]
            return [
                session.run(case(CHAIN, name), reports_missing_storage=name == variants[0]).result for name in variants
            ]

    return run


def refusing_parents(message, status):
    refusal = {"error": {"message": message}}
    return lambda body: web.json_response(refusal, status=status) if "previous_response_id" in body else body


def test_a_sound_chain_passes_by_its_token_counts(chain_results):
    assert [(result.outcome, result.turns) for result in chain_results(lambda body: body)] == [
        ("passed", 3),
        ("passed", 3),
        ("passed", 2),
    ]


def test_storage_that_is_silently_off_is_one_finding(chain_results):
    results = chain_results(refusing_parents("Response with id 'resp_1' not found.", 404), target="vllm")
    assert [result.outcome for result in results] == ["failed", "unsupported", "passed"]
    (finding,) = [finding for result in results for finding in result.findings]
    assert finding.rule == "state.not-stored"
    assert "VLLM_ENABLE_RESPONSES_API_STORE=1" in finding.message


def test_chaining_that_is_clearly_refused_is_unsupported(chain_results):
    results = chain_results(refusing_parents("This server does not support 'previous_response_id'.", 400))
    assert [result.outcome for result in results] == ["unsupported", "unsupported", "passed"]
