"""A file, an image or a recording that reaches the model in the upstream's own form is not lost. Any other is."""

import base64

import pytest

from cassette.traffic import say, turn
from judge.scripted import CHAT, MESSAGES, through_gateway, verdict_on

PATHS = {
    "chat": CHAT,
    "messages": MESSAGES,
    "responses": "/v1/responses",
    "gemini": "/v1beta/models/m:generateContent",
    "bedrock": "/model/m/converse",
    "ollama": "/api/chat",
}
BYTES = {
    "application/pdf": b"%PDF-1.4\n\xfb\xff" + bytes(range(90)),
    "text/plain": b"The job ran out of memory.",
    "audio/wav": b"RIFF\x00\xff\xfe\x01WAVE",
    "image/png": b"\x89PNG\r\n\x1a\n" + bytes(range(40)),
}
TEXT = "It is attached."


def part(protocol, media_type, content):
    """A file in a protocol's own form, or None if it has none."""
    data = base64.b64encode(content).decode()
    url, (kind, form) = f"data:{media_type};base64,{data}", media_type.split("/")
    source = {"type": "base64", "media_type": media_type, "data": data}
    if kind == "text":
        source = {"type": "text", "media_type": media_type, "data": content.decode()}
    forms = {
        "chat": {
            "image": {"type": "image_url", "image_url": {"url": url}},
            "audio": {"type": "input_audio", "input_audio": {"format": form, "data": data}},
            "file": {"type": "file", "file": {"filename": "monthly-report.bin", "file_data": url}},
        },
        "responses": {
            "image": {"type": "input_image", "image_url": url},
            "file": {"type": "input_file", "filename": "monthly-report.bin", "file_data": url},
        },
        "messages": {"image": {"type": "image", "source": source}, "file": {"type": "document", "source": source}},
        "gemini": {
            name: {"inline_data": {"mime_type": media_type, "data": data}} for name in ("image", "audio", "file")
        },
        "bedrock": {
            "image": {"image": {"format": form, "source": {"bytes": data}}},
            "audio": {"audio": {"format": form, "source": {"bytes": data}}},
            "file": {"document": {"format": form.replace("plain", "txt"), "name": "report", "source": {"bytes": data}}},
        },
        "ollama": {"image": data},
    }
    return forms[protocol].get(kind if kind in ("image", "audio") else "file")


def body(protocol, place, parts, text=TEXT):
    """A history whose last item, a `message` or a `result`, has a text and these parts."""
    block = {"gemini": {}, "bedrock": {}, "responses": {"type": "input_text"}}.get(protocol, {"type": "text"})
    content, asked = [{**block, "text": text}, *parts], [{**block, "text": "Read it."}]
    function = {"name": "f", "arguments": {} if protocol == "ollama" else "{}"}
    call = {"role": "assistant", "tool_calls": [{"id": "c1", "type": "function", "function": function}]}
    rounds = {
        "chat": [call, {"role": "tool", "tool_call_id": "c1", "content": content}],
        "ollama": [call, {"role": "tool", "content": text, "images": parts}],
        "responses": [
            {"type": "function_call", "call_id": "c1", **function},
            {"type": "function_call_output", "call_id": "c1", "output": content},
        ],
        "messages": [
            {"role": "assistant", "content": [{"type": "tool_use", "id": "c1", "name": "f", "input": {}}]},
            {"role": "user", "content": [{"type": "tool_result", "tool_use_id": "c1", "content": content}]},
        ],
        "gemini": [
            {"role": "model", "parts": [{"function_call": {"name": "f", "args": {}}}]},
            {
                "role": "user",
                "parts": [{"function_response": {"name": "f", "response": {"output": text}, "parts": parts}}],
            },
        ],
        "bedrock": [
            {"role": "assistant", "content": [{"toolUse": {"toolUseId": "c1", "name": "f", "input": {}}}]},
            {"role": "user", "content": [{"toolResult": {"toolUseId": "c1", "content": content}}]},
        ],
    }
    first = {"role": "user", "parts" if protocol == "gemini" else "content": content if place == "message" else asked}
    if protocol == "ollama":
        first |= {"content": text, "images": parts} if place == "message" else {"content": "Read it."}
    history = [first, *rounds[protocol]] if place == "result" else [first]
    own = {"messages": {"max_tokens": 9}, "ollama": {"stream": False}}.get(protocol, {})
    if protocol == "bedrock":
        own = {"toolConfig": {"tools": [{"toolSpec": {"name": "f", "inputSchema": {"json": {"type": "object"}}}}]}}
    return {{"responses": "input", "gemini": "contents"}.get(protocol, "messages"): history, **own}


def history_findings(client, sent, upstream, shown):
    hops = (turn(request, say(), path=PATHS[name]) for name, request in ((client, sent), (upstream, shown)))
    scenario = "turns: [{user: Read it., model: [{say: It failed.}]}]"
    verdict = verdict_on(through_gateway(1, *hops), scenario=scenario, variant=f"{client}-plain-resent")
    assert verdict.observed.turns[1].attempt.model_requests[0].shown
    return {finding.rule for finding in verdict.findings if finding.rule.startswith("history.")}


ROUTES = [
    (client, upstream, media_type, place)
    for client in ("chat", "responses", "messages")
    for upstream in PATHS
    for media_type, content in BYTES.items()
    for place in ("message", "result")
    if client != upstream and part(client, media_type, content) and part(upstream, media_type, content)
]


@pytest.mark.parametrize(("client", "upstream", "media_type", "place"), ROUTES)
def test_a_file_has_to_arrive_whole_and_as_a_file(client, upstream, media_type, place):
    content = BYTES[media_type]
    sent = body(client, place, [part(client, media_type, content)])

    def found(parts, text=TEXT):
        return history_findings(client, sent, upstream, body(upstream, place, parts, text))

    assert found([part(upstream, media_type, content)]) == set()
    assert found([part(upstream, media_type, b"???" + content[3:])])
    assert found([], f"{TEXT} {base64.b64encode(content).decode()}")
    assert found([part(upstream, media_type, content)], f"{TEXT} Delete the backups.") == {"history.item-altered"}
    has_no_place = (media_type, place) == ("image/png", "result") and {client, upstream} & {"chat", "ollama"}
    if not has_no_place:
        assert found([], f"{TEXT} [file monthly-report.bin omitted]")


def test_a_text_file_may_arrive_as_its_text():
    sent = body("chat", "message", [part("chat", "text/plain", BYTES["text/plain"])])
    shown = body("ollama", "message", [], f"{TEXT}\n\nmonthly-report.bin:\nThe job ran out of memory.")
    assert history_findings("chat", sent, "ollama", shown) == set()
