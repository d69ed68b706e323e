"""The official SDKs complete tool loops against the mock, over the network, and read what it sends as we do."""

import base64
import json
from dataclasses import replace

import boto3
import botocore.exceptions
import ollama
import pytest
from botocore.config import Config
from google import genai
from google.genai import errors, types

from servers import scenario, serving
from turnproof.conversation import Call, Message, Reasoning
from turnproof.judge.verdict import judge
from turnproof.mock.model import MockModel
from turnproof.mock.open_turns import OpenTurns
from turnproof.mock.standalone import ScenarioMatcher
from turnproof.protocols.delivery import DELIVERIES
from turnproof.transcript.model import Hop, Recorder, Transcript

QUESTION = "What is the weather in Oslo and in Tokyo?"
SCHEMA = {"type": "object", "properties": {"city": {"type": "string"}}, "required": ["city"]}
WEATHER = {"Oslo": "snowy", "東京": "晴れ"}
LOOP = """
title: Two calls to one tool
tools:
  get_weather: {description: The weather., parameters: %s}
turns:
  - user: %s
    model:
      - think: Two cities are asked for.
      - say: I will look them up.
      - {call: get_weather, as: oslo, arguments: {city: Oslo}}
      - {call: get_weather, as: tokyo, arguments: {city: 東京}}
  - results: {oslo: snowy, tokyo: 晴れ}
    model:
      - say: It snows in Oslo, and 東京 is sunny.
"""
USUAL = ["default", "whole", "inline-usage", "split-bytes", "unknown-item", "no-ids", "with-ids", "opening"]


@pytest.fixture(autouse=True)
def no_lookup_of_credentials(monkeypatch, tmp_path):
    monkeypatch.setenv("AWS_EC2_METADATA_DISABLED", "true")
    monkeypatch.setenv("AWS_CONFIG_FILE", str(tmp_path / "none"))
    monkeypatch.setenv("AWS_SHARED_CREDENTIALS_FILE", str(tmp_path / "none"))
    monkeypatch.setenv("NO_PROXY", "127.0.0.1")


def with_gemini(url, stream, question=QUESTION):
    """Yields each reply: its thoughts, its text, its calls' arguments, and its output tokens."""
    options = {"base_url": url, "api_version": "v1beta"}
    declared = types.FunctionDeclaration(name="get_weather", description="The weather.", parameters=SCHEMA)
    config = types.GenerateContentConfig(tools=[types.Tool(function_declarations=[declared])])
    history = [types.Content(role="user", parts=[types.Part(text=question)])]
    with genai.Client(api_key="made-up", vertexai=False, http_options=options) as client:
        for _ in range(2):
            asked = {"model": "gemini-3-pro", "contents": history, "config": config}
            models = client.models
            chunks = list(models.generate_content_stream(**asked)) if stream else [models.generate_content(**asked)]
            parts = [part for chunk in chunks for part in chunk.parts if part.text != ""]
            calls = [part.function_call for part in parts if part.function_call]
            assert chunks[-1].candidates[0].finish_reason == "STOP"
            texts = ("".join(p.text or "" for p in parts if bool(p.thought) is thought) for thought in (True, False))
            yield *texts, [call.args for call in calls], chunks[-1].usage_metadata.candidates_token_count
            results = [{"id": c.id, "name": c.name, "response": {"result": WEATHER[c.args["city"]]}} for c in calls]
            answers = [types.Part(function_response=result) for result in results]
            history += [types.Content(role="model", parts=parts), types.Content(role="user", parts=answers)]


def with_ollama(url, stream, question=QUESTION):
    tool = {
        "type": "function",
        "function": {"name": "get_weather", "description": "The weather.", "parameters": SCHEMA},
    }
    history = [{"role": "user", "content": question}]
    with ollama.Client(host=url) as client:
        for _ in range(2):
            answer = client.chat("m", history, tools=[tool], stream=stream)
            chunks = list(answer) if stream else [answer]
            thinking, text = ("".join(c.message.get(name) or "" for c in chunks) for name in ("thinking", "content"))
            calls = [call for chunk in chunks for call in chunk.message.tool_calls or ()]
            yield thinking, text, [call.function.arguments for call in calls], chunks[-1].eval_count
            history.append({"role": "assistant", "thinking": thinking, "content": text, "tool_calls": calls})
            for call in calls:
                output = WEATHER[call.function.arguments["city"]]
                history.append({"role": "tool", "tool_name": call.function.name, "content": output})


def added_up(events):
    blocks, usage = {}, None
    for event in events:
        (name, data), *_ = event.items()
        usage = data.get("usage", usage)
        if name in ("contentBlockStart", "contentBlockDelta"):
            ((kind, value),) = (data.get("start") or data["delta"]).items()
            _, fields = blocks.setdefault(data["contentBlockIndex"], (kind, {}))
            for key, text in ({"text": value} if kind == "text" else value).items():
                fields[key] = fields.get(key, "") + text
    forms = {
        "text": lambda fields: fields["text"],
        "toolUse": lambda fields: {**fields, "input": json.loads(fields["input"])},
        "reasoningContent": lambda fields: {"reasoningText": fields},
    }
    return [{kind: forms[kind](fields)} for kind, fields in blocks.values()], usage


def with_bedrock(url, stream, question=QUESTION):
    keys = {"aws_access_key_id": "made-up", "aws_secret_access_key": "made-up", "region_name": "us-east-1"}
    client = boto3.client("bedrock-runtime", endpoint_url=url, config=Config(retries={"total_max_attempts": 1}), **keys)
    tool = {"toolSpec": {"name": "get_weather", "description": "The weather.", "inputSchema": {"json": SCHEMA}}}
    history = [{"role": "user", "content": [{"text": question}]}]
    for _ in range(2):
        asked = {"modelId": "anthropic.claude-v1:0", "messages": history, "toolConfig": {"tools": [tool]}}
        if stream:
            blocks, usage = added_up(client.converse_stream(**asked)["stream"])
        else:
            answer = client.converse(**asked)
            blocks, usage = answer["output"]["message"]["content"], answer["usage"]
        thinking = "".join(b["reasoningContent"]["reasoningText"]["text"] for b in blocks if "reasoningContent" in b)
        uses = [block["toolUse"] for block in blocks if "toolUse" in block]
        yield (
            thinking,
            "".join(b.get("text", "") for b in blocks),
            [use["input"] for use in uses],
            usage["outputTokens"],
        )
        results = [{"toolUseId": u["toolUseId"], "content": [{"text": WEATHER[u["input"]["city"]]}]} for u in uses]
        history.append({"role": "assistant", "content": blocks})
        history.append({"role": "user", "content": [{"toolResult": result} for result in results]})
    client.close()


def as_we_read(hop):
    reply = hop.reading.reply
    texts = ("".join(item.text for item in reply.items if isinstance(item, kind)) for kind in (Reasoning, Message))
    return *texts, [json.loads(item.arguments) for item in reply.items if isinstance(item, Call)], reply.usage.output


def mock(visits, delivery="default", vendor=None):
    loop = scenario(LOOP % (json.dumps(SCHEMA), QUESTION))
    matcher = ScenarioMatcher([loop], delivery=DELIVERIES[delivery], keep=visits.append)
    return serving(MockModel(OpenTurns(), matcher, vendor).handle)


SDKS = [(with_gemini, "google"), (with_ollama, "ollama"), (with_bedrock, "amazon")]


@pytest.mark.parametrize(("sdk", "vendor"), SDKS)
@pytest.mark.parametrize(("stream", "delivery"), [(False, "default"), *((True, name) for name in USUAL)])
def test_a_loop_is_completed_and_read_alike(sdk, vendor, stream, delivery):
    visits = []
    with mock(visits, delivery, vendor) as url:
        replies = list(sdk(url, stream))
    hops = tuple(Hop(visit.exchange) for visit in visits)
    assert replies == list(map(as_we_read, hops))
    assert (replies[0][2], replies[1][1]) == (
        [{"city": city} for city in WEATHER],
        "It snows in Oslo, and 東京 is sunny.",
    )
    assert judge(Transcript(hops, recorder=Recorder())).findings == ()


@pytest.mark.parametrize(
    ("sdk", "error", "words"),
    [
        (with_gemini, errors.ClientError, "400 INVALID_ARGUMENT"),
        (with_ollama, ollama.ResponseError, "No scripted turn"),
        (with_bedrock, botocore.exceptions.ClientError, r"\(ValidationException\)"),
    ],
)
@pytest.mark.parametrize("stream", [False, True])
def test_a_refusal_becomes_the_sdks_own_error(sdk, error, words, stream):
    with mock([]) as url, pytest.raises(error, match=words):
        list(sdk(url, stream, "Something else."))


@pytest.mark.parametrize(
    ("signature", "rule"), [(None, "client.signature-lost"), (b"other", "client.signature-altered")]
)
def test_a_client_that_does_not_return_a_calls_signature_is_caught(signature, rule):
    visits = []
    with mock(visits) as url:
        list(with_gemini(url, stream=False))
    first, second = (visit.exchange for visit in visits)
    body = json.loads(second.request_body)
    body["contents"][1]["parts"][2]["thoughtSignature"] = signature and base64.b64encode(signature).decode()
    hops = Hop(first), Hop(replace(second, request_body=json.dumps(body).encode()))
    assert [(each.rule, each.level) for each in judge(Transcript(hops)).findings] == [(rule, "must")]
