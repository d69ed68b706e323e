"""The mock, playing a vendor, refuses what that vendor refuses and nothing that it accepts."""

import csv
import re
from types import SimpleNamespace

import httpx
import pytest

from servers import serving
from support import SHARED
from turnproof import protocols
from turnproof.cassette.readers import open_recording
from turnproof.conversation import Message, Reply
from turnproof.mock.model import MockModel
from turnproof.mock.open_turns import OpenTurn, OpenTurns
from turnproof.mock.turn_script import TurnScript
from turnproof.protocols.common import read_failure
from turnproof.protocols.vendors import objections, refusals_in

PATHS = {
    "responses": "responses",
    "chat": "chat/completions",
    "messages": "messages",
    "gemini": "models/m:generateContent",
    "bedrock": "model/m/converse",
    "ollama": "api/chat",
}
USER = {"role": "user", "content": "Hi."}
ASKING = {"role": "user", "parts": [{"text": "Hi."}]}
CONVERSING = {"role": "user", "content": [{"text": "Hi."}]}
PLAIN = {
    "responses": {"model": "m", "input": [USER]},
    "chat": {"model": "m", "messages": [USER]},
    "messages": {"model": "m", "messages": [USER], "max_tokens": 2000},
    "mistral-conversations": {"model": "m", "inputs": [USER]},
    "gemini": {"contents": [ASKING]},
    "bedrock": {"messages": [CONVERSING]},
    "ollama": {"model": "m", "messages": [USER], "stream": False},
}
ID = "abcDEF123"
GEMINI_ROUND = [
    {"role": "model", "parts": [{"function_call": {"name": "f"}}]},
    {"role": "user", "parts": [{"function_response": {"name": "f", "response": {}}}]},
]
CALL = {"type": "function_call", "call_id": ID, "name": "f", "arguments": "{}"}
OUTPUT = {"type": "function_call_output", "call_id": ID, "output": "ok"}
THOUGHT = {"type": "reasoning", "summary": []}
CHAT_CALL = {"id": ID, "type": "function", "function": {"name": "f", "arguments": "{}"}}
TOOL_MESSAGE = {"role": "tool", "tool_call_id": ID, "content": "ok"}
USE = {"type": "tool_use", "id": ID, "name": "f", "input": {}}
RESULT = {"type": "tool_result", "tool_use_id": ID, "content": "ok"}
SYSTEM = {"role": "system", "content": "Be brief."}
THINKING = {"type": "enabled", "budget_tokens": 1024}
IMAGE = {"type": "image_url", "image_url": {"url": "https://example.invalid/a.png"}}
OPEN = {"type": "object", "properties": {}}
OPTIONAL = {"type": "object", "properties": {"a": {"type": "string"}}, "additionalProperties": False}
BARE_ARRAY = {"type": "object", "properties": {"a": {"anyOf": [{"type": "array"}]}}}


def items(*given):
    return {"input": [USER, *given]}


def messages(*given):
    return {"messages": [USER, *given]}


def assistant(*content, **more):
    return {"role": "assistant", "content": list(content) or None, **more}


def user(*content):
    return {"role": "user", "content": list(content)}


def text(words, **more):
    return {"type": "text", "text": words, **more}


def chat_round(call=CHAT_CALL, result=TOOL_MESSAGE, **more):
    return messages(assistant(tool_calls=[call], **more), result)


def with_id(call_id):
    return chat_round({**CHAT_CALL, "id": call_id}, {**TOOL_MESSAGE, "tool_call_id": call_id})


def of_openai(tool):
    return {
        "unknown-field": {"cache_control": {"type": "ephemeral"}},
        "strict-open-object": tool(name="f", strict=True, parameters=OPEN),
        "strict-optional-field": tool(name="f", strict=True, parameters=OPTIONAL),
        "array-without-items": tool(name="f", parameters=BARE_ARRAY),
        "temperature-too-low": {"temperature": -1},
        "wrong-value": {"metadata": "none"},
        "temperature-too-high": {"temperature": 2.5},
        "missing-field": tool(description="It has no name."),
        "tool-name": tool(name="get status"),
    }


# For each refusal, what makes the plainest request earn it.
EXAMPLES = {
    ("responses", "openai"): {
        **of_openai(lambda **fields: {"tools": [{"type": "function", **fields}]}),
        "deferred-without-search": {"tools": [{"type": "function", "name": "f", "defer_loading": True}]},
        "unknown-field-of-call": items({**CALL, "role": "assistant"}, OUTPUT),
        "unknown-field-of-result": items(CALL, {**OUTPUT, "is_error": True}),
        "unknown-field-of-reasoning": items({**THOUGHT, "signature": "x"}),
        "unknown-field-of-message": items({**USER, "name": "ann"}),
        "id-too-long": items({**CALL, "call_id": "c" * 65}, {**OUTPUT, "call_id": "c" * 65}),
        "id-characters": items({**CALL, "id": "fc_a|b"}, OUTPUT),
        "id-of-call": items({**CALL, "id": "call_1"}, OUTPUT),
        "repeated-item-id": items({**CALL, "id": "fc_1"}, {**OUTPUT, "id": "fc_1"}),
        "input-text-of-assistant": items(assistant({"type": "input_text", "text": "Hello."}), USER),
        "reasoning-alone": items({**THOUGHT, "id": "rs_1"}, CALL, OUTPUT),
        "reasoning-with-content": items({**THOUGHT, "content": [{"type": "reasoning_text", "text": "Hm."}]}),
        "reasoning-without-summary": items({"type": "reasoning", "encrypted_content": "x"}),
        "limit-too-low": {"max_output_tokens": 15},
        "unknown-result": items(OUTPUT),
        "missing-result": items(CALL, USER),
        "unknown-parent": {"previous_response_id": "resp_1"},
    },
    ("chat", "openai"): {
        **of_openai(lambda **fields: {"tools": [{"type": "function", "function": fields}]}),
        "call-id-too-long": with_id("c" * 41),
        "empty-calls": messages(assistant(text("Hello."), tool_calls=[]), USER),
        "tool-choice-without-tools": {"tool_choice": "auto"},
        "parallel-tool-calls-without-tools": {"parallel_tool_calls": False},
        "image-in-result": chat_round(result={**TOOL_MESSAGE, "content": [IMAGE]}),
        "tool-type": {"tools": [{"type": "code_interpreter"}]},
        "choice-any": {"tool_choice": "any", "tools": [{"type": "function", "function": {"name": "f"}}]},
        "thinking-part": messages(assistant({"type": "thinking", "thinking": []}, text("Hello.")), USER),
        "call-without-type": chat_round({"id": ID, "function": CHAT_CALL["function"]}),
        "unknown-result": messages(TOOL_MESSAGE),
        "missing-result": chat_round(result=USER),
    },
    ("chat", "mistral"): {
        "unknown-field": {"max_completion_tokens": 100},
        "unknown-field-of-message": chat_round(reasoning_content="Hm."),
        "unknown-field-of-result": chat_round(result={**TOOL_MESSAGE, "is_error": True}),
        "unknown-role": messages({**SYSTEM, "role": "developer"}),
        "call-id": with_id("call_1234567890"),
        "empty-assistant": messages({"role": "assistant", "content": ""}, USER),
        "pairing": chat_round(result=USER),
    },
    ("messages", "anthropic"): {
        "wrong-value": {"metadata": "none"},
        "unknown-field": {"stream_options": {}},
        "unknown-field-of-message": messages({**USER, "name": "ann"}),
        "unknown-field-of-text": {"system": [text("Be brief.", annotations=[])]},
        "unknown-field-of-image": messages(user({"type": "image", "source": {"type": "url"}, "detail": "low"})),
        "unknown-field-of-tool-use": messages(assistant({**USE, "index": 0}), user(RESULT)),
        "unknown-field-of-tool-result": messages(assistant(USE), user({**RESULT, "name": "f"})),
        "unknown-field-of-thinking": messages(
            assistant({"type": "thinking", "thinking": "Hm.", "signature": "x", "cache_control": None}), USER
        ),
        "unknown-field-of-tool": {"tools": [{"name": "f", "input_schema": OPEN, "parameters": OPEN}]},
        "no-model": {"model": ...},
        "system-message-first": {"messages": [SYSTEM, USER]},
        "system-message-on-haiku": {**messages(SYSTEM), "model": "claude-haiku-4-5"},
        "system-message-before-user": messages(SYSTEM, USER),
        "blank-text": messages(assistant(text("\n"), text("Hello.")), USER),
        "empty-text": messages(assistant(USE), user({**RESULT, "content": [text("")]})),
        "thinking-with-forced-call": {
            "thinking": THINKING,
            "tool_choice": {"type": "any"},
            "tools": [{"name": "f", "input_schema": OPEN}],
        },
        "budget-too-low": {"thinking": {**THINKING, "budget_tokens": 1023}},
        "budget-beyond-limit": {"thinking": THINKING, "max_tokens": 1024},
        "temperature": {"temperature": 1.5},
        "missing-field": {"max_tokens": ...},
        "unsigned": messages(assistant({"type": "thinking", "thinking": "Hm."}, text("Hello.")), USER),
        "empty-message-text": messages(assistant(text(""), USE), user(RESULT)),
        "call-id": messages(assistant({**USE, "id": "a.b"}), user({**RESULT, "tool_use_id": "a.b"})),
        "repeated-call": messages(assistant(USE, USE), user(RESULT)),
        "unknown-result": messages(user(RESULT)),
        "missing-result": messages(assistant(USE), USER),
    },
    ("mistral-conversations", "mistral"): {
        "unknown-field": {"temperature": 0},
        "unknown-argument": {"completion_args": {"parallel_tool_calls": False}},
        "ends-with-assistant": {"inputs": [USER, {"role": "assistant", "content": "Hello."}]},
        "missing-result": {"inputs": [USER, {"tool_call_id": ID, "name": "f", "arguments": "{}"}, USER]},
    },
    ("gemini", "google"): {
        "unknown-field": {"temperature": 0},
        "unknown-field-of-content": {"contents": [{**ASKING, "name": "me"}]},
        "unknown-field-of-tool": {"tools": [{"function_declarations": [{"name": "f", "strict": True}]}]},
        "start-of-name": {"tools": [{"functionDeclarations": [{"name": "3d_view"}]}]},
        "schema-beyond-subset": {"tools": [{"functionDeclarations": [{"name": "f", "parameters": OPTIONAL}]}]},
        "empty-content": {"contents": [{"role": "user", "parts": []}]},
        "call-after-model": {"contents": [ASKING, {**ASKING, "role": "model"}, *GEMINI_ROUND]},
        "unsigned-call": {"contents": [ASKING, *GEMINI_ROUND]},
    },
    ("bedrock", "amazon"): {
        "same-role-twice": {"messages": [CONVERSING, CONVERSING]},
        "empty-message": {"messages": [{"role": "user", "content": []}]},
        "empty-system-text": {"system": [{"text": ""}]},
        "empty-description": {"toolConfig": {"tools": [{"toolSpec": {"name": "f", "description": ""}}]}},
        "name-in-history": {"messages": [{"role": "assistant", "content": [{"toolUse": {"name": "a.b"}}]}]},
        "result-not-an-object": {
            "messages": [{"role": "user", "content": [{"toolResult": {"content": [{"json": 1}]}}]}]
        },
        "several-in-one-block": {"messages": [{"role": "user", "content": [{"text": "Hi.", "cachePoint": {}}]}]},
    },
    ("ollama", "ollama"): {
        "image-as-url": {"messages": [{**USER, "images": ["data:image/png;base64,AAAA"]}]},
        "stop-not-a-list": {"options": {"stop": "END"}},
    },
}


@pytest.fixture(scope="module")
def send():
    """Sends a body to a mock that plays a vendor, or none, and answers whatever it does not refuse."""
    script = TurnScript("", 1, Reply(items=(Message("assistant", "OK."),), stop="end"))

    answers_all = SimpleNamespace(open_turn=lambda *_: OpenTurn(script), note=lambda *_: None)

    async def handle(request, body, path):
        model = MockModel(OpenTurns(), answers_all, request.headers.get("vendor"))
        return await model.handle(request, body, path)

    with serving(handle) as url, httpx.Client(base_url=f"{url}/v1/", trust_env=False) as client:

        def post(vendor, protocol, body):
            body = {name: value for name, value in body.items() if value is not ...}
            headers = {"vendor": vendor} if vendor else {}
            answer = client.post(PATHS.get(protocol, "conversations"), json=body, headers=headers)
            return None if answer.is_success else read_failure(answer.json(), answer.status_code)

        yield post


def refusals(protocol, vendor):
    return {
        refusal.name: refusal.entry for refusal in refusals_in(protocols.by_name(protocol).validation.refusals)[vendor]
    }


@pytest.mark.parametrize(("protocol", "vendor"), EXAMPLES)
def test_each_refusal_has_a_source_and_comes_in_the_vendors_words(send, protocol, vendor):
    assert send(vendor, protocol, PLAIN[protocol]) is None
    assert EXAMPLES[protocol, vendor].keys() == refusals(protocol, vendor).keys()
    for name, entry in refusals(protocol, vendor).items():
        failure = send(vendor, protocol, {**PLAIN[protocol], **EXAMPLES[protocol, vendor][name]})
        fixed_words = max(entry["says"].replace("}", "{").split("{")[::2], key=len)
        assert failure and fixed_words in failure.message, name
        assert failure.status == entry.get("status", 400)
        assert entry["source"].startswith("https://")


def test_with_no_vendor_the_mock_takes_what_any_would(send):
    for protocol, vendor, name in [("chat", "openai", "empty-calls"), ("chat", "mistral", "call-id")]:
        assert send(None, protocol, {**PLAIN[protocol], **EXAMPLES[protocol, vendor][name]}) is None


def test_a_vendor_has_only_its_own_protocols(send):
    assert send("openai", "messages", PLAIN["messages"]).status == 404


@pytest.mark.parametrize(("length", "is_taken"), [(128, True), (129, False)])
def test_anthropic_takes_longer_tool_names_than_chat(send, length, is_taken):
    body = {**PLAIN["messages"], "tools": [{"name": "f" * length, "input_schema": OPEN}]}
    assert (send("anthropic", "messages", body) is None) is is_taken


def test_a_function_with_an_empty_name_is_refused(send):
    body = {**PLAIN["responses"], "tools": [{"type": "function", "name": "", "parameters": OPEN}]}
    assert "tools[0].name" in send("openai", "responses", body).message


def test_a_system_message_is_taken_after_a_users_turn(send):
    assert (
        send("anthropic", "messages", {**PLAIN["messages"], **messages(SYSTEM, assistant(text("Hi.")), USER)}) is None
    )


def recorded_turns():
    """Each request that a vendor answered, without what only the vendor's own store could resolve."""
    with (SHARED / "recordings" / "INDEX.tsv").open(encoding="utf-8") as index:
        for row in csv.DictReader(index, delimiter="\t"):
            for vendor in ("openai", "anthropic", "mistral"):
                is_own = row["host"] in (f"api.{vendor}.com", f"api.{vendor}.ai") or row["host"].endswith(f":{vendor})")
                if is_own and "openai_compatible" not in row["file"]:
                    hops = open_recording(SHARED / "recordings" / row["file"]).hops
                    yield from ((vendor, row["file"], hop) for hop in hops if hop.protocol and "model" in hop.body)


@pytest.mark.shared
def test_the_mock_refuses_the_recorded_requests_that_their_vendor_refused_and_no_other(send):
    wrong, refused, turns = [], 0, list(recorded_turns())
    for vendor, file, hop in turns:
        if hop.exchange.ok and (hop.request.continues or hop.request.compact):
            ours = next(objections(hop.protocol, vendor, hop.body), None)
        else:
            ours = send(vendor, hop.protocol.name, hop.body)
        theirs = None if hop.exchange.ok else hop.reading.reply.failure
        refused += theirs is not None
        is_scrubbed = ours is not None and "REDACTED" in ours.message and "with a length of 9" in ours.message
        if theirs is None and (ours is None or is_scrubbed):
            continue
        if not (ours and theirs and ours.status == theirs.status and same_words(ours.message, theirs.message)):
            wrong.append((file, ours, theirs))
    assert wrong == []
    assert (len(turns) > 200, refused) == (True, 4)


@pytest.mark.shared
def test_what_google_amazon_and_ollama_accepted_is_not_refused():
    with (SHARED / "recordings" / "INDEX.tsv").open(encoding="utf-8") as index:
        rows = [
            row for row in csv.DictReader(index, delimiter="\t") if re.search("gemini|bedrock|ollama", row["protocols"])
        ]
    hops = [hop for row in rows for hop in open_recording(SHARED / "recordings" / row["file"]).hops]
    accepted = [hop for hop in hops if hop.protocol and hop.exchange.ok]
    for hop in accepted:
        protocol, request = hop.protocol, hop.request
        assert hop.malformed is None
        assert list(objections(protocol, protocol.vendor, hop.body, played=False)) == []
        protocol.validation.check_tools(request.offered, request.options.tool_choice)
        protocol.validation.check_history(request.items)
        assert hop.reading.reply.finished
    assert len(accepted) > 100


def same_words(ours, theirs):
    """Anthropic names the very block, and the mock only the field."""
    return ours == theirs or ours.partition(": ")[2] == theirs.partition(": ")[2] != ""
