"""Google's `generateContent`, as the Gemini API and Vertex AI have it."""

from pathlib import Path

from turnproof.protocols.base import Protocol
from turnproof.protocols.gemini import framings, history, reply, request, schemas, signatures, stream

PROTOCOL = Protocol(
    name="gemini",
    title="Gemini",
    features=frozenset(
        {
            "grouping",
            "item-order",
            "result-groups",
            "whole-calls",
            "reasoning",
            "images",
            "result-images",
            "named-choice",
            "allowed-tools",
            "stop-sequences",
            "response-schema",
            "reasoning-effort",
            "stop-reasons",
            "cached-usage",
            "reasoning-usage",
        }
    ),
    overlooks=frozenset({"unknown-call", "empty-call"}),  # it only counts them
    root="/v1beta",
    serves=request.serves,
    own_path=request.own_path,
    framings=(framings.EVENTS, framings.ARRAY),
    key_headers=lambda key: {"x-goog-api-key": key},
    vendor="google",
    refusals=Path(__file__).with_name("refusals.yaml"),
    vendor_checks={"unsigned-call": signatures.unsigned_calls, "call-after-model": history.calls_after_model},
    turn_fields=frozenset({"contents"}),
    content_fields=frozenset({"systemInstruction", "system_instruction", "generationConfig", "generation_config"}),
    own_fields=frozenset({"candidates", "finishReason", "usageMetadata", "functionCall"}),
    route_of_reply=reply.route_of,
    write_request=request.write_request,
    read_reply=reply.read_reply,
    read_stream=stream.GeminiStream,
    check_error=reply.check_error,
    read_request=request.read_request,
    check_tools=request.check_declarations,
    check_history=history.check_history,
    new_id=reply.new_id,
    write_reply=reply.write_reply,
    write_stream=stream.write_stream,
    write_error=reply.write_error,
    write_stream_error=stream.write_stream_error,
    side_route=lambda path: {"totalTokens": 1} if path.endswith(":countTokens") else None,
    call_signatures=signatures.ON_CALLS,
    schema_subset=schemas.SUBSET,
)
