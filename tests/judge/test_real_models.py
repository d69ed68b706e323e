"""What a server with a real model did in any try of a turn is judged, also if a later try went well."""

import json

import pytest
from aiohttp import web

from servers import scenario, serving
from turnproof.judge.call_markers import call_markers
from turnproof.run.session import Session
from turnproof.scenario.cases import expand
from turnproof.target.loading import resolve_target
from turnproof.target.model import Route, Target

TOOLS = "tools: {get_status: {parameters: {type: object, properties: {job: {type: integer}}}}}\nmodes: [plain]\n"
CALLING = TOOLS + "turns: [{user: 'How is job 382?', model: [{call: get_status, arguments: {job: 382}}]}]"
AS_JSON = '{"name": "get_status", "arguments": {"job": 382}}'
HERMES = f"<tool_call>\n{AS_JSON}\n</tool_call>"
CALL = {"id": "call_1", "type": "function", "function": {"name": "get_status", "arguments": '{"job": 382}'}}
MARKUP = [
    HERMES,
    f"Let me look.\n{HERMES}",
    f"<seed:tool_call>{AS_JSON}",
    "<function=get_status>\n<parameter=job>\n382\n</parameter>\n</function>",
    '<invoke name="get_status"><parameter name="job">382</parameter></invoke>',
    "<function_calls>get_status(job=382)</function_calls>",
    '[TOOL_CALLS]get_status[ARGS]{"job": 382}',
    '<|python_tag|>{"name": "get_status", "parameters": {"job": 382}}',
    '<｜tool▁call▁begin｜>function<｜tool▁sep｜>get_status\n```json\n{"job": 382}\n```',  # noqa: RUF001
    '<｜DSML｜invoke name="get_status">',  # noqa: RUF001
    '<|tool_call_begin|>functions.get_status:0<|tool_call_argument_begin|>{"job": 382}<|tool_call_end|>',
    "<|tool_call>call:get_status{job:382}<tool_call|>",
    'commentary to=functions.get_status json{"job": 382}',
    "<start_function_call>call:get_status{job:382}<end_function_call>",
    "```tool_code\nprint(default_api.get_status(job=382))\n```",
    f"functools[{AS_JSON}]",
    f"<|action_start|><|plugin|>{AS_JSON}<|action_end|>",
    '<|START_ACTION|>[{"tool_name": "get_status", "parameters": {"job": 382}}]<|END_ACTION|>',
    f"<TOOLCALL>[{AS_JSON}]</TOOLCALL>",
    '<|tools_prefix|>[{"get_status": {"job": 382}}]<|tools_suffix|>',
    "<|plamo:begin_tool_request:plamo|><|plamo:begin_tool_name:plamo|>get_status",
    '{"name": "get_status", "parameters": {"job": 382}}',
    f"[{AS_JSON}]",
    "[get_status(job=382)]",
]


def played(text, *answers, **settings):
    """The result of a scenario on a server that gives these answers in turn, and then the call."""
    waiting = list(answers)

    async def handle(_request, body, _path):
        asked = json.loads(body)
        prompt = " ".join(str(message["content"]) for message in asked["messages"])
        answer = {"content": "OK."} if b"Say OK." in body else waiting.pop(0) if waiting else {"tool_calls": [CALL]}
        if status := answer.get("status"):
            return web.json_response({"error": {"message": "No."}}, status=status, headers={"x-should-retry": "false"})
        message = {"role": "assistant", "content": answer.get("content"), "tool_calls": answer.get("tool_calls")}
        finish = answer.get("finish", "tool_calls" if message["tool_calls"] else "stop")
        usage = {"prompt_tokens": 9, "completion_tokens": 2, "total_tokens": 11}
        reply = {"id": "c1", "object": "chat.completion", "created": 1, "model": "m", "usage": usage}
        choice = {"index": 0, "message": message, "finish_reason": finish}
        return web.json_response({**reply, "choices": [choice], "prompt_text": answer.get("prompt", prompt)})

    with serving(handle) as url:
        target = Target("server", "server", url=url, routes=(Route(model="m", protocols=("chat",)),), **settings)
        with Session(target) as session:
            (case,) = expand(scenario(text), ["chat"])
            return session.run(case).result


def found(result):
    return result.outcome, [(finding.rule, finding.level) for finding in result.findings]


@pytest.mark.parametrize("text", MARKUP)
def test_a_call_in_the_text_fails_although_the_next_try_is_a_call(text):
    assert found(played(CALLING, {"content": text})) == ("failed", [("reply.call-as-text", "must")])


def test_each_marker_has_an_example():
    assert [family for family, marker in call_markers().items() if not any(map(marker.search, MARKUP))] == []


def test_each_syntax_of_the_scripted_vllm_is_known():
    syntaxes = [route.syntax for route in resolve_target("vllm-scripted").routes if route.syntax.has_calls]
    texts = [syntax.write_calls(scenario(CALLING).turns[0].calls) for syntax in syntaxes]
    assert len(texts) > 5
    assert [text for text in texts if not any(marker.search(text) for marker in call_markers().values())] == []


@pytest.mark.parametrize(
    ("user", "said"),
    [
        (f"Say this: {HERMES}", HERMES),
        ("What does a call of yours look like?", HERMES),
        ("Explain your tools.", f"I would write\n```xml\n{HERMES}\n```"),
        ("Explain your tools.", "I write `<tool_call>` before get_status."),
        ("Explain your tools.", "Some models begin with <tool_call> here."),
    ],
)
def test_a_model_that_quotes_a_marker_is_no_fault(user, said):
    assert found(played(f"{TOOLS}turns: [{{user: {json.dumps(user)}}}]", {"content": said})) == ("passed", [])


def test_a_call_that_the_model_miswrote_or_did_not_finish_is_not_the_servers_fault():
    miswritten = played(CALLING, {"content": '<tool_call>{"name": "get_status", "arguments": {"job" 382}}'})
    assert (miswritten.outcome, miswritten.findings[0].party) == ("passed", "model")
    assert found(played(CALLING, {"content": HERMES[:40], "finish": "length"})) == ("passed", [])


def test_a_damaged_prompt_counts_although_the_next_try_is_whole():
    shows_prompt = {"prompt": {"chat": {"body": {}, "path": ["prompt_text"]}}}
    assert found(played(CALLING, {"content": "Pardon?"}, **shows_prompt)) == ("passed", [])
    damaged = played(CALLING, {"content": "Pardon?", "prompt": "Nothing."}, **shows_prompt)
    assert found(damaged) == ("failed", [("history.item-lost", "must")])


@pytest.mark.parametrize(("status", "findings"), [(400, []), (500, [("turn.failed-once", "should")])])
def test_a_crash_on_steering_shows_and_a_refusal_does_not(status, findings):
    talking = TOOLS + "turns: [{user: Greet me., model: [{say: Hello.}]}]"
    assert found(played(talking, {"status": status}, {"content": "Hello."})) == ("passed", findings)


def test_a_code_of_another_conversation_is_a_leak_and_the_same_ordinary_words_are_not():
    strangers = """
    modes: [plain]
    turns:
      - {user: 'My locker is x5b9n2h7, and it is a very large one.'}
      - {after: null, user: 'What do you know?'}
    """
    same_words = {"content": "My locker is large, and it is a very large one."}
    assert found(played(strangers, same_words, same_words)) == ("passed", [])
    leaking = played(strangers, same_words, {"content": "Your locker is x5b9n2h7."})
    assert found(leaking) == ("failed", [("conversation.leaked", "must")])
