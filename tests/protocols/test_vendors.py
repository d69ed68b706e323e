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
from turnproof.protocols.base import Refusal
from turnproof.protocols.common import read_failure
from turnproof.protocols.vendors import objections, refusal_by_mock, refusals_in

PATHS = {
    "responses": "responses",
    "chat": "chat/completions",
    "messages": "messages",
    "gemini": "models/{model}:generateContent",
    "bedrock": "model/{model}/converse",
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
UNSIGNED = {"role": "assistant", "content": [{"reasoningContent": {"reasoningText": {"text": "Hm."}}}, {"text": "Hi."}]}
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


def gemini_round(call=None, result=None, role="user", signature="AAAA"):
    calling = {"role": "model", "parts": [{"functionCall": call or {"name": "f"}, "thoughtSignature": signature}]}
    return {"contents": [ASKING, calling, {"role": role, "parts": [{"functionResponse": result or {"name": "f"}}]}]}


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
        "running-without-wait-tool": messages(assistant(USE), user({**RESULT, "status": "running"})),
        "status-with-is-error": messages(assistant(USE), user({**RESULT, "status": "failed", "is_error": True})),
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
        "unknown-field-of-part": {"contents": [{"role": "user", "parts": [text("Hi.")]}]},
        "unknown-field-of-call": gemini_round(call={"name": "f", "thoughtSignature": "AAAA"}),
        "unknown-field-of-result": gemini_round(result={"name": "f", "call_id": ID}),
        "unknown-field-of-settings": {"generation_config": {"max_tokens": 5}},
        "unknown-field-of-tools": {"tools": [{"type": "function", "function": {"name": "f"}}]},
        "choice-without-tools": {"tool_config": {"function_calling_config": {"mode": "AUTO"}}},
        "role-of-result": {**gemini_round(role="function"), "MODEL": "gemini-3.8-flash"},
        "ends-with-model": {"contents": [ASKING, {**ASKING, "role": "model"}], "MODEL": "gemini-3.5-flash-lite"},
        "thinking-level": {
            "generationConfig": {"thinking_config": {"thinkingLevel": "low"}},
            "MODEL": "gemini-2.5-pro",
        },
        "signature-not-base64": gemini_round(signature="call_1|AAAA"),
        "count-of-results": {"contents": [*gemini_round()["contents"][:2], ASKING]},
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
        "unsigned": {"messages": [CONVERSING, UNSIGNED, CONVERSING], "MODEL": "us.anthropic.claude-sonnet-4-6"},
        "blank-text": {"messages": [{"role": "user", "content": [{"text": " "}]}]},
        "no-messages": {"messages": []},
        "wrong-value": {"inferenceConfig": {"temperature": 1.5}},
    },
    ("ollama", "ollama"): {
        "image-as-url": {"messages": [{**USER, "images": ["data:image/png;base64,AAAA"]}]},
        "stop-not-a-list": {"options": {"stop": "END"}},
        "think": {"think": "minimal"},
        "limit-not-a-number": {"options": {"num_predict": "5"}},
        "wrong-value": {"tools": [{"function": {"name": "f", "parameters": {"properties": {"a": True}}}}]},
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
            path = body.pop("PATH", None) or PATHS.get(protocol, "conversations").format(model=body.pop("MODEL", "m"))
            answer = client.post(path, json=body, headers=headers)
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
        body = {**PLAIN[protocol], **EXAMPLES[protocol, vendor][name]}
        failure = send(vendor, protocol, body)
        if entry.get("unsettled"):
            assert failure is None, name
            failure = next(objections(protocols.by_name(protocol), vendor, body, "")).failure
        fixed_words = max(entry["says"].replace("}", "{").split("{")[::2], key=len)
        assert failure and fixed_words in failure.message, name
        assert failure.status == entry.get("status", 400)
        assert entry["source"].startswith("https://")


def test_with_no_vendor_the_mock_takes_what_any_would(send):
    for protocol, vendor, name in [("chat", "openai", "empty-calls"), ("chat", "mistral", "call-id")]:
        assert send(None, protocol, {**PLAIN[protocol], **EXAMPLES[protocol, vendor][name]}) is None


@pytest.mark.parametrize(
    ("protocol", "name", "refusing", "taking"),
    [
        (
            "gemini",
            "role-of-result",
            ["gemini-3.6-flash", "gemini-4-neon", "gemini-flash-latest"],
            ["gemini-3.5-flash"],
        ),
        ("gemini", "ends-with-model", ["gemini-3.5-flash-lite", "gemini-3.10-pro"], ["gemini-3.5-flash", "m"]),
        ("gemini", "thinking-level", ["gemini-2.5-flash"], ["gemini-3-flash-preview", "gemma-4-31b-it"]),
        ("bedrock", "unsigned", ["anthropic.claude-haiku-4-5-20251001-v1%3A0"], ["moonshot.kimi-k2-thinking"]),
    ],
)
def test_the_mock_is_the_model_that_is_named_also_where_it_plays_no_vendor(send, protocol, name, refusing, taking):
    vendor = protocols.by_name(protocol).vendor
    for played in (vendor, None):
        for model in (*refusing, *taking):
            failure = send(played, protocol, {**PLAIN[protocol], **EXAMPLES[protocol, vendor][name], "MODEL": model})
            assert (failure is not None) is (model in refusing), model


ON_VERTEX = "projects/p/locations/l/publishers/"
TAKEN = {
    "no signature before Gemini 3": ("gemini", {"contents": [ASKING, *GEMINI_ROUND], "MODEL": "gemini-2.5-flash"}),
    "text and call in two contents": (
        "gemini",
        {"contents": [ASKING, {**ASKING, "role": "model"}, *gemini_round()["contents"][1:]]},
    ),
    "Vertex AI's keywords": (
        "gemini",
        {**EXAMPLES["gemini", "google"]["schema-beyond-subset"], "PATH": f"{ON_VERTEX}google/models/m:generateContent"},
    ),
    "Claude on Vertex AI": (
        "messages",
        {"model": ..., "anthropic_version": "vertex-2023-10-16", "PATH": f"{ON_VERTEX}anthropic/models/m@1:rawPredict"},
    ),
    "a dumped call": ("messages", messages(assistant({**USE, "toolset_name": None}), user(RESULT))),
    "an open call": ("responses", items({**CALL, "async": True}, USER)),
    "an open call without its flag": (
        "responses",
        {**items(CALL, USER), "tools": [{"type": "function", "name": "f", "async": True}]},
    ),
    "an output of no call": ("responses", items({"type": "function_call_output", "name": "f", "output": "ok"})),
}


@pytest.mark.parametrize(("protocol", "fields"), TAKEN.values(), ids=TAKEN)
def test_what_a_vendor_takes_is_taken(send, protocol, fields):
    assert send(protocols.by_name(protocol).vendor, protocol, {**PLAIN[protocol], **fields}) is None


@pytest.mark.parametrize(("protocol", "vendor"), [key for key in EXAMPLES if "unknown-field" in EXAMPLES[key]])
def test_a_field_that_may_be_new_is_doubted_and_not_refused(send, protocol, vendor):
    body = {"field_of_next_year": 1, **PLAIN[protocol]}
    assert send(vendor, protocol, body) is None
    assert [each.certainty for each in objections(protocols.by_name(protocol), vendor, body, "")] == ["unsettled"]
    assert send(vendor, protocol, {**body, **EXAMPLES[protocol, vendor]["unknown-field"]}) is not None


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
            ours = refusal_by_mock(hop.protocol, vendor, hop.body, hop.exchange.path)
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


# For each vendor, its hosts in the index of recordings.
HOSTS = {
    "openai": r"api\.openai\.com|:openai\)",
    "anthropic": r"api\.anthropic\.com|:anthropic\)",
    "mistral": r"api\.mistral\.ai|:mistral\)",
    "google": r"googleapis\.com|:gemini\)",
    "amazon": r"bedrock-runtime|:bedrock\)",
    "ollama": r":11434|:ollama\)",
}


def accepted_by(vendor):
    """Each recorded turn that the vendor answered with a success, in a protocol of its own."""
    with (SHARED / "recordings" / "INDEX.tsv").open(encoding="utf-8") as index:
        files = [row["file"] for row in csv.DictReader(index, delimiter="\t") if re.search(HOSTS[vendor], row["host"])]
    for file in files:
        for hop in open_recording(SHARED / "recordings" / file).hops:
            is_own = hop.protocol and (
                hop.protocol.vendor == vendor or (vendor, hop.protocol.name) == ("mistral", "chat")
            )
            if is_own and hop.exchange.ok and hop.exchange.method == "POST" and "openai_compatible" not in file:
                yield file, hop


def reasons_against(vendor, hop):
    """All that the mock or the judge has against a request, as this vendor and as none."""
    if hop.malformed:
        yield hop.malformed.message
        return
    for objection in objections(hop.protocol, vendor, hop.body, hop.exchange.path):
        yield objection.failure.message
    try:
        if not hop.request.continues:  # else only the vendor's store has the history
            hop.protocol.validation.check_tools(hop.request.offered, hop.request.options.tool_choice)
            hop.protocol.validation.check_history(hop.request.items)
    except Refusal as refusal:
        yield refusal.failure.message


@pytest.mark.shared
@pytest.mark.parametrize("vendor", HOSTS)
def test_nothing_is_held_against_a_recorded_request_that_its_vendor_accepted(vendor):
    accepted = list(accepted_by(vendor))
    reasons = [(file, reason) for file, hop in accepted for reason in reasons_against(vendor, hop)]
    assert [(file, reason) for file, reason in reasons if "REDACTED" not in reason] == []  # a scrubber's doing
    assert len(accepted) > 10
    if vendor in ("google", "amazon", "ollama"):
        assert all(hop.reading.reply.finished for _, hop in accepted)


def same_words(ours, theirs):
    """Anthropic names the very block, and the mock only the field."""
    return ours == theirs or ours.partition(": ")[2] == theirs.partition(": ")[2] != ""


def test_a_call_stays_open_only_until_its_last_result(send):
    def results(*statuses):
        turns = [each for status in statuses for each in (user({**RESULT, "status": status}), assistant(text("Hm.")))]
        tools = [{"type": "wait_20261101", "name": "wait"}]
        return {**PLAIN["messages"], **messages(assistant(USE), *turns[:-1]), "tools": tools}

    assert send("anthropic", "messages", results("running", "running", "completed")) is None
    assert "more than one" in send("anthropic", "messages", results("running", "completed", "running")).message
