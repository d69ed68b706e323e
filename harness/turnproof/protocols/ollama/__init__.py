"""Ollama's own chat API.

A turn is a POST to `/api/chat`. It is checked against Ollama's Python SDK and recorded traffic.

A stream is lines of JSON, and a request streams unless it says `stream: false`. The mock refuses what Ollama cannot
decode, such as arguments that are a string. Like Ollama, it checks neither tools nor the pairing of results. It also
answers `/api/show`, `/api/tags` and `/api/version`.
"""

from pathlib import Path

from turnproof.protocols.base import PAIRING_FLAWS, Protocol
from turnproof.protocols.ollama import lines, reply, request, stream

PROTOCOL = Protocol(
    name="ollama",
    title="Ollama",
    features=frozenset(
        {
            "grouping",
            "whole-calls",
            "reasoning",
            "images",
            "system-items",
            "stop-sequences",
            "response-schema",
            "reasoning-effort",
            "stop-reasons",
        }
    ),
    choices=frozenset({"auto"}),
    overlooks=PAIRING_FLAWS | {"request"},
    root="",
    serves=request.serves,
    own_path=lambda _path: request.PATH,
    framings=(lines.JSON_LINES,),
    vendor="ollama",
    refusals=Path(__file__).with_name("refusals.yaml"),
    turn_fields=frozenset({"messages"}),
    own_fields=frozenset({"done_reason", "eval_count", "prompt_eval_count"}),
    route_of_reply=reply.route_of,
    write_request=request.write_request,
    read_reply=reply.read_reply,
    read_stream=stream.OllamaStream,
    check_error=reply.check_error,
    read_request=request.read_request,
    check_tools=lambda _tools, _choice: None,
    check_history=lambda _items: None,
    new_id=reply.new_id,
    write_reply=reply.write_reply,
    write_stream=stream.write_stream,
    write_error=reply.write_error,
    write_stream_error=stream.write_stream_error,
    side_route=reply.side_route,
)
