"""Ollama's own chat API.

A turn is a POST to `/api/chat`. It is checked against Ollama's Python SDK and recorded traffic.

A stream is lines of JSON, and a request streams unless it says `stream: false`. The mock refuses what Ollama cannot
decode, such as arguments that are a string. Like Ollama, it checks neither tools nor the pairing of results. It also
answers `/api/show`, `/api/tags` and `/api/version`.
"""

from pathlib import Path

from turnproof.protocols.base import PAIRING_FLAWS, ClientSide, FieldNames, ModelSide, Protocol, Validation
from turnproof.protocols.ollama import lines, reply, request, stream

PROTOCOL = Protocol(
    name="ollama",
    title="Ollama",
    vendor="ollama",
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
    root="",
    cache_reads_spelling=False,
    serves=request.serves,
    own_path=lambda _path: request.PATH,
    route_of_reply=reply.route_of,
    framings=(lines.JSON_LINES,),
    client_side=ClientSide(
        write_request=request.write_request,
        read_reply=reply.read_reply,
        read_stream=stream.OllamaStream,
        check_error=reply.check_error,
    ),
    model_side=ModelSide(
        read_request=request.read_request,
        new_id=reply.new_id,
        write_reply=reply.write_reply,
        write_stream=stream.write_stream,
        write_error=reply.write_error,
        write_stream_error=stream.write_stream_error,
        side_route=reply.side_route,
    ),
    validation=Validation(
        check_tools=lambda _tools, _choice: None,
        check_history=lambda _items: None,
        overlooks=PAIRING_FLAWS | {"request"},
        refusals=Path(__file__).with_name("refusals.yaml"),
    ),
    field_names=FieldNames(
        turn=frozenset({"messages"}),
        own=frozenset({"done_reason", "eval_count", "prompt_eval_count"}),
    ),
)
