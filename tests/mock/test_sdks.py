"""The vendors' own SDKs complete a tool loop against the mock, which stands alone and matches on content."""

import json

import anthropic
import httpx
import openai
import pytest
from mistralai.client import Mistral

from servers import serving
from turnproof.recordings.serving import handler_for

SCENARIO = """\
tools:
  get_weather:
    parameters: {type: object, properties: {city: {type: string}}}
turns:
  - user: Weather in Oslo and Tokyo?
    model:
      - say: Let me look.
      - {call: get_weather, as: oslo, arguments: {city: Oslo}}
      - {call: get_weather, as: tokyo, arguments: {city: 東京}}
  - results: {oslo: mild in Oslo, tokyo: mild in 東京}
    model:
      - say: Mild in both.
"""
ASK = [{"role": "user", "content": "Weather in Oslo and Tokyo?"}]
SCHEMA = {"type": "object", "properties": {"city": {"type": "string"}}}
FUNCTION = {"name": "get_weather", "parameters": SCHEMA}
both_modes = pytest.mark.parametrize("stream", [True, False], ids=["stream", "plain"])


@pytest.fixture(scope="module")
def url(tmp_path_factory):
    path = tmp_path_factory.mktemp("sdks") / "weather.yaml"
    path.write_text(SCENARIO, encoding="utf-8")
    with serving(handler_for([path])[0]) as address:
        yield address


@pytest.fixture
def client(url):
    with openai.OpenAI(base_url=f"{url}/v1", api_key="none", max_retries=0, _strict_response_validation=True) as made:
        yield made


def weather(arguments):
    return f"mild in {(json.loads(arguments) if isinstance(arguments, str) else arguments)['city']}"


@both_modes
@pytest.mark.parametrize("chained", [True, False], ids=["chained", "resent"])
def test_openai_responses(client, stream, chained):
    def turn(**fields):
        fields |= {"model": "mock-model", "tools": [{"type": "function", **FUNCTION}]}
        if not stream:
            return client.responses.create(**fields)
        with client.responses.stream(**fields) as events:
            return events.get_final_response()

    first = turn(input=ASK)
    results = [
        {"type": "function_call_output", "call_id": item.call_id, "output": weather(item.arguments)}
        for item in first.output
        if item.type == "function_call"
    ]
    second = turn(input=results, previous_response_id=first.id) if chained else turn(input=ASK + first.output + results)
    assert (first.output_text, second.output_text) == ("Let me look.", "Mild in both.")

    assert client.responses.retrieve(second.id).output_text == "Mild in both."
    listed = [item.type for item in client.responses.input_items.list(second.id, limit=2, order="asc")]
    assert listed == ["message"] * 2 + ["function_call"] * 2 + ["function_call_output"] * 2
    client.responses.delete(second.id)
    with pytest.raises(openai.NotFoundError):
        client.responses.retrieve(second.id)


@both_modes
def test_openai_chat(client, stream):
    def turn(messages):
        fields = {"model": "mock-model", "messages": messages, "tools": [{"type": "function", "function": FUNCTION}]}
        if not stream:
            return client.chat.completions.create(**fields).choices[0]
        with client.chat.completions.stream(**fields) as chunks:
            return chunks.get_final_completion().choices[0]

    first = turn(ASK)
    results = [
        {"role": "tool", "tool_call_id": call.id, "content": weather(call.function.arguments)}
        for call in first.message.tool_calls
    ]
    second = turn([*ASK, first.message, *results])
    assert (first.finish_reason, second.finish_reason, second.message.content) == (
        "tool_calls",
        "stop",
        "Mild in both.",
    )


@both_modes
def test_anthropic_messages(url, stream):
    with anthropic.Anthropic(base_url=url, api_key="none", max_retries=0, _strict_response_validation=True) as client:

        def turn(messages):
            tools = [{"name": "get_weather", "input_schema": SCHEMA}]
            fields = {"model": "mock-model", "max_tokens": 100, "messages": messages, "tools": tools}
            if not stream:
                return client.messages.create(**fields)
            with client.messages.stream(**fields) as events:
                return events.get_final_message()

        first = turn(ASK)
        results = [
            {"type": "tool_result", "tool_use_id": block.id, "content": weather(block.input)}
            for block in first.content
            if block.type == "tool_use"
        ]
        second = turn([*ASK, {"role": "assistant", "content": first.content}, {"role": "user", "content": results}])
    assert (first.stop_reason, second.stop_reason, second.content[0].text) == ("tool_use", "end_turn", "Mild in both.")


@both_modes
def test_mistral_chat(url, stream):
    with Mistral(api_key="none", server_url=url) as client:

        def turn(messages):
            fields = {
                "model": "mock-model",
                "messages": messages,
                "tools": [{"type": "function", "function": FUNCTION}],
            }
            if not stream:
                message = client.chat.complete(**fields).choices[0].message
                return message.content, message.tool_calls or []
            deltas = [choice.delta for event in client.chat.stream(**fields) for choice in event.data.choices]
            return "".join(d.content or "" for d in deltas), [call for d in deltas for call in d.tool_calls or []]

        text, calls = turn(ASK)
        results = [{"role": "tool", "tool_call_id": c.id, "content": weather(c.function.arguments)} for c in calls]
        assert [len(call.id) for call in calls] == [9, 9]
        assert turn([*ASK, {"role": "assistant", "content": text, "tool_calls": calls}, *results]) == (
            "Mild in both.",
            [],
        )


@both_modes
def test_mistral_conversations(url, stream):
    with Mistral(api_key="none", server_url=url) as client:
        conversations, calls = client.beta.conversations, {}
        start = {
            "model": "mock-model",
            "inputs": ASK[0]["content"],
            "tools": [{"type": "function", "function": FUNCTION}],
        }
        if stream:
            entries = [event.data for event in conversations.start_stream(**start)]
            conversation = entries[0].conversation_id
        else:
            first = conversations.start(**start)
            entries, conversation = first.outputs, first.conversation_id
        for entry in (entry for entry in entries if entry.type.startswith("function.call")):
            calls[entry.tool_call_id] = calls.get(entry.tool_call_id, "") + entry.arguments
        results = [
            {"type": "function.result", "tool_call_id": key, "result": weather(text)} for key, text in calls.items()
        ]
        append = {"conversation_id": conversation, "inputs": results}
        said = (
            [e.data for e in conversations.append_stream(**append)]
            if stream
            else conversations.append(**append).outputs
        )
        assert "".join(entry.content for entry in said if entry.type.startswith("message.output")) == "Mild in both."
        assert len(conversations.get_history(conversation_id=conversation).entries) == 7
        conversations.delete(conversation_id=conversation)


def test_a_history_that_no_turn_has_is_refused_with_a_diff(client):
    with pytest.raises(openai.BadRequestError, match=r"(?s)nearest is turn 1 of weather.*\+ user .*Bergen"):
        client.responses.create(model="mock-model", input="Weather in Bergen?")


def test_broken_history_is_refused_as_the_vendor_would(url):
    orphan = {"type": "function_call_output", "call_id": "call_x", "output": "?"}
    assert httpx.post(f"{url}/v1/responses", json={"input": [orphan]}, trust_env=False).status_code == 400
    assert httpx.post(f"{url}/v1/responses", content=b"{", trust_env=False).status_code == 400
