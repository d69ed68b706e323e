"""The vendors' own SDKs read what our writers produce, and our readers what those SDKs send."""

import json
from dataclasses import replace

import anthropic
import httpx2
import openai
import pytest
from mistralai.client import Mistral, errors, models

from protocols.support import ARGUMENTS, PLAIN, TOOL, sample_reply, to_bytes
from turnproof.conversation import Failure, Parent, Result, Unknown
from turnproof.protocols import by_name, for_path
from turnproof.protocols.delivery import DEFAULT, DELIVERIES

USUAL = [delivery for delivery in DELIVERIES.values() if not delivery.nonstandard_on and delivery.piece != 1]
TEXT = sample_reply(by_name("chat")).text
CALLS = [("aaaaaaaa1", "get_status", ARGUMENTS), ("bbbbbbbb2", "get_status", "{}")]
ASK = [{"role": "user", "content": "How is job 382?"}]
FUNCTION = {"name": TOOL.name, "description": TOOL.description, "parameters": TOOL.parameters}
URL = "http://127.0.0.1"


class Server:
    """Answers every turn with the sample reply, in process."""

    def __init__(self):
        self.delivery, self.failure, self.extra, self.request = DEFAULT, None, (), None
        self.client = httpx2.Client(transport=httpx2.MockTransport(self.answer), trust_env=False)

    def answer(self, sent):
        if sent.method != "POST":
            protocol = by_name("mistral-conversations")
            action, conversation = protocol.extensions.storage.route(sent.method, sent.url.path)
            page = protocol.extensions.storage.write_page(
                conversation, protocol.model_side.name_items(self.request.items), {}
            )
            return httpx2.Response(200, json=page) if action == "list" else httpx2.Response(204)
        protocol = for_path(sent.url.path)
        self.request = request = protocol.model_side.read_request(sent.url.path, json.loads(sent.content))
        reply = sample_reply(protocol)
        reply = replace(reply, items=(*self.extra, *reply.items))
        if not request.stream:
            if self.failure:
                return httpx2.Response(self.failure.status, json=protocol.model_side.write_error(self.failure))
            return httpx2.Response(200, json=protocol.model_side.write_reply(reply, request, self.delivery))
        frames = protocol.model_side.write_stream(reply, request, self.delivery)
        if self.failure:
            frames = [*frames[:3], *protocol.model_side.write_stream_error(self.failure, frames[:3])]
        return httpx2.Response(200, content=to_bytes(frames), headers={"content-type": "text/event-stream"})

    def deliveries(self, protocol):
        """Switch to each delivery that vendors use and that changes the number or size of this protocol's events."""
        protocol, seen = by_name(protocol), set()
        for self.delivery in USUAL:
            frames = protocol.model_side.write_stream(sample_reply(protocol), PLAIN, self.delivery)
            form = tuple(len(to_bytes([frame])) for frame in frames)
            if form not in seen:
                seen.add(form)
                yield


@pytest.fixture
def server():
    server = Server()
    with server.client:
        yield server


def openai_client(server):
    return openai.OpenAI(api_key="none", base_url=f"{URL}/v1", http_client=server.client, max_retries=0)


def anthropic_client(server):
    return anthropic.Anthropic(api_key="none", base_url=URL, http_client=server.client, max_retries=0)


def mistral_client(server):
    return Mistral(api_key="none", server_url=URL, client=server.client)


@pytest.mark.filterwarnings("ignore:Pydantic serializer warnings")  # about the item of an unknown type
def test_openai_responses(server):
    api, asked = openai_client(server).responses, {"model": "model", "tools": [{"type": "function", **FUNCTION}]}
    for _ in server.deliveries("responses"):
        with api.stream(input=ASK, **asked) as stream:
            streamed = stream.get_final_response()
        for response in (streamed, api.create(input=ASK, **asked)):
            calls = [(item.call_id, item.name, item.arguments) for item in response.output[-2:]]
            assert (response.output_text, calls, response.usage.total_tokens) == (TEXT, CALLS, 50)
    assert (server.request.items, server.request.tools) == (PLAIN.items, PLAIN.tools)


def test_openai_chat(server):
    api, asked = openai_client(server).chat.completions, {"model": "model", "messages": ASK}
    for _ in server.deliveries("chat"):
        with api.stream(**asked, stream_options={"include_usage": True}) as stream:
            streamed = stream.get_final_completion()
        for completion in (streamed, api.create(**asked)):
            choice = completion.choices[0]
            calls = [(call.id, call.function.name, call.function.arguments) for call in choice.message.tool_calls]
            assert (choice.message.content, calls, choice.finish_reason) == (TEXT, CALLS, "tool_calls")
            assert completion.usage.total_tokens == 50
    api.create(model="model", messages=[choice.message], tools=[{"type": "function", "function": FUNCTION}])
    assert (server.request.items, server.request.tools) == (sample_reply(by_name("chat")).items, PLAIN.tools)


def test_anthropic(server):
    api, asked = anthropic_client(server).messages, {"model": "model", "max_tokens": 99}
    for _ in server.deliveries("messages"):
        with api.stream(messages=ASK, **asked) as stream:
            streamed = stream.get_final_message()
        for message in (api.create(messages=ASK, **asked), streamed):
            thinking, text, *uses = message.content
            assert (thinking.signature, text.text, message.stop_reason) == ("c2lnbmVk", TEXT, "tool_use")
            assert [(use.id, use.name, use.input) for use in uses] == [
                (*call[:2], json.loads(call[2])) for call in CALLS
            ]
            assert (message.usage.input_tokens, message.usage.output_tokens) == (30, 20)
    api.create(messages=[{"role": "assistant", "content": message.content}], **asked)
    assert server.request.items == sample_reply(by_name("messages")).items


def test_mistral_chat(server):
    server.delivery, api = DELIVERIES["mistral"], mistral_client(server).chat
    last = list(api.stream(model="model", messages=ASK))[-1].data.choices[0]
    for message in (last.delta, api.complete(model="model", messages=ASK).choices[0].message):
        calls = [(call.id, call.function.name, call.function.arguments) for call in message.tool_calls]
        assert (message.content, calls) == (TEXT, CALLS)
    items = sample_reply(by_name("chat")).items
    request = replace(PLAIN, items=(*PLAIN.items, *items, Result("aaaaaaaa1", "ok")), flavour="mistral")
    body = by_name("chat").client_side.write_request(request).body
    assert models.ChatCompletionRequest.model_validate(body).model_dump(exclude_unset=True).keys() >= body.keys()
    api.complete(**body)
    assert server.request.items == request.items


def test_mistral_conversations(server):
    api = mistral_client(server).beta.conversations
    agents = {f"{side}_agent_{field}": "x" for side in ("previous", "next") for field in ("id", "name")}
    server.extra = (Unknown("agent.handoff", id="h1", raw={"type": "agent.handoff", **agents}),)
    for _ in server.deliveries("mistral-conversations"):
        events = [event.data for event in api.start_stream(model="model", inputs=ASK)]
        assert not any(getattr(event, "is_unknown", False) for event in events)
        assert "".join(e.content for e in events if isinstance(getattr(e, "content", None), str)) == TEXT
        assert "".join(e.arguments for e in events if getattr(e, "tool_call_id", None) == CALLS[0][0]) == ARGUMENTS
        response = api.start(model="model", inputs=ASK, tools=[{"type": "function", "function": FUNCTION}])
        assert [(entry.tool_call_id, entry.name, entry.arguments) for entry in response.outputs[-2:]] == CALLS
        assert events[-1].usage.total_tokens == response.usage.total_tokens == 50
    assert (server.request.items, server.request.tools[0].parameters) == (PLAIN.items, TOOL.parameters)
    api.restart(conversation_id="conv_1", from_entry_id="fc_1", inputs="Again.")
    assert server.request.parent == Parent("conv_1", "fc_1")
    list(
        api.append_stream(conversation_id="conv_1", inputs=[models.FunctionResultEntry(tool_call_id="a", result="ok")])
    )
    assert (server.request.parent, server.request.items) == (Parent("conv_1"), (Result("a", "ok"),))
    assert api.get_history(conversation_id="conv_1").entries[0].result == "ok"
    api.delete(conversation_id="conv_1")


def test_mistrals_sdk_accepts_our_start_of_a_conversation(server):
    protocol = by_name("mistral-conversations")
    request = replace(PLAIN, items=(*PLAIN.items, *sample_reply(protocol).items, Result("a", "ok")))
    body = protocol.client_side.write_request(request).body
    mistral_client(server).beta.conversations.start(**{key: body[key] for key in body.keys() - {"stream"}})
    assert server.request.items == request.items


def test_errors_are_raised_with_their_cause(server):
    server.failure = Failure("No such job.", 429)
    chat, messages = openai_client(server).chat.completions, anthropic_client(server).messages
    conversations = mistral_client(server).beta.conversations
    for stream in (False, True):
        with pytest.raises(openai.APIError, match="No such job"):
            list(chat.create(model="model", messages=ASK, stream=stream))
        with pytest.raises(anthropic.APIError, match="No such job"):
            list(messages.create(model="model", messages=ASK, max_tokens=9, stream=stream))
    assert list(conversations.start_stream(model="model", inputs=ASK))[-1].data.message == "No such job."
    server.failure = Failure("No such job.", 422)
    with pytest.raises(errors.HTTPValidationError, match="No such job"):
        conversations.start(model="model", inputs=ASK)
