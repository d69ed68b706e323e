"""`scripted_model` with the model's side alone."""

import uuid

import httpx
import pytest

from turnproof.errors import InputError
from turnproof.plugin.scripted_model_fixture import ScriptedModels

SCHEMA = {"type": "object", "properties": {"order": {"type": "integer"}}, "required": ["order"]}
REFUND = {"call": "refund", "arguments": {"order": 7}}
HTTP = httpx.Client(trust_env=False, verify=False)


def application(model, edit=list, most_requests=9):
    """It asks again after a 429, and ends at any other error."""
    messages = [{"role": "system", "content": "Be brief."}, {"role": "user", "content": "Refund order 7."}]
    tools = [{"type": "function", "function": {"name": "refund", "parameters": SCHEMA}}]
    for _ in range(most_requests):
        body = {"model": "m", "messages": edit(messages), "tools": tools}
        reply = HTTP.post(f"{model.url}/chat/completions", json=body, headers={"connection": "close"})
        if reply.status_code == 429:
            continue
        if reply.is_error:
            return None
        messages.append(message := reply.json()["choices"][0]["message"])
        if not message.get("tool_calls"):
            return message["content"]
        for call in message["tool_calls"]:
            messages.append({"role": "tool", "tool_call_id": call["id"], "content": uuid.uuid4().hex})
    return None


def test_a_list_needs_no_tools_and_no_results(scripted_model):
    model = scripted_model([{"status": 429}, ["One moment.", REFUND, REFUND], lambda asked: asked.results[0]])
    answer = application(model)
    first, retry, last = model.requests
    assert first == retry and last.results[0] == answer and len(last.results) == 2
    assert (first.instructions, first.prompts, first.tools) == ("Be brief.", ["Refund order 7."], {"refund": SCHEMA})
    assert first.body["model"] == "m"


def test_a_call_may_be_wrong_on_purpose(scripted_model):
    wrong = [{"call": "erase", "undeclared": True}, {"call": "refund", "raw_arguments": '{"ord'}]
    assert application(scripted_model([wrong, "Sorry."])) == "Sorry."


@pytest.mark.parametrize(
    ("replies", "options", "said"),
    [
        ([{"call": "refunds"}], {}, "offers no such tool. Did you mean `refund`?"),
        ([{**REFUND, "arguments": {"order": "7"}}], {}, "do not fit the application's tool `refund`: at `order`"),
        ([REFUND], {}, "asks for reply 2, and the list ends before it"),
        ([REFUND, "Done."], {"most_requests": 1}, "never asked for reply 2"),
        ([REFUND, "Done."], {"most_requests": 0}, "No request reached"),
        ([REFUND, "Done."], {"edit": lambda messages: messages[:3]}, "client.call-unanswered"),
        ([[REFUND, REFUND], "Done."], {"edit": lambda messages: messages[:4]}, "client.call-unanswered"),
        ([lambda asked: asked.results[0]], {}, "The function for reply 1 raised IndexError"),
    ],
)
def test_what_fails_a_test(request, replies, options, said):
    models = ScriptedModels(request.node)
    application(models(replies), **options)
    problems = models.problems()
    assert problems and said in problems


@pytest.mark.parametrize(
    ("replies", "said"),
    [
        ([], "is empty"),
        (["Fine.", {"cal": "refund"}], "In reply 2, unknown key `cal`. Did you mean `call`?"),
        ([7], "Reply 1 has 7"),
        ([{**REFUND, "arguments": {"order": {7}}}], "set is not JSON serializable"),
        (REFUND, "takes a list"),
    ],
)
def test_a_list_that_is_written_wrongly_is_refused_at_once(scripted_model, replies, said):
    with pytest.raises(InputError) as raised:
        scripted_model(replies)
    assert said in str(raised.value)
