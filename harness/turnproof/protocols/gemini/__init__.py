"""Google's `generateContent`, as the Gemini API and Vertex AI have it.

A turn is a POST to `/v1beta/models/MODEL:generateContent` or `:streamGenerateContent`, also below Vertex AI's prefix.
It is checked against `google-genai` and recorded traffic.

Names are read in camel case and in snake case. A stream is server-sent events where the URL has `alt=sse`, and else one
JSON array. Arguments that Vertex AI streams as `partialArgs` are added up. Of several candidates, only the first is
read.

A result is an object. The client sends `{"output": TEXT}` or `{"error": TEXT}`. The judge takes an output that is such
an object itself, or that is wrapped under any single key.

The mock signs the first call of each reply, and signatures are compared as bytes. While the tool loop goes on:

- Changed, or missing where the model's name is not that of Gemini 1 or 2: `history.call-signature-lost`.
- Google's placeholder, or missing for an older model: `history.call-signature-replaced`.

A gateway may carry it in a call's id, in a field of its own, or in its storage. It is blamed only if it could have had
it: it kept the turn, the request holds the signature, or the client returned every field that it got (`resend:
as-received`).

The client declares tools in `parametersJsonSchema`, which takes any schema. `parameters` takes a subset. A gateway that
loses what the subset cannot say gets `request.schema-narrowed`, and one that loses more gets `request.tool-altered`.
Keywords beyond the subset in `parameters` are refused by Google.

The mock refuses a history unless the content after a turn with calls has just as many results, and one that begins with
a call. Neighbouring contents of the model are one turn. As Gemini 3.1 or later, the mock gives each call an id, which
should come back on the call's result (`history.call-id-lost`).
"""

from pathlib import Path

from turnproof.protocols.base import ClientSide, Extensions, FieldNames, ModelSide, Protocol, Validation
from turnproof.protocols.gemini import framings, history, reply, request, schemas, signatures, stream

PROTOCOL = Protocol(
    name="gemini",
    title="Gemini",
    vendor="google",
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
    root="/v1beta",
    cache_reads_spelling=False,
    serves=request.serves,
    own_path=request.own_path,
    route_of_reply=reply.route_of,
    framings=(framings.EVENTS, framings.ARRAY),
    client_side=ClientSide(
        write_request=request.write_request,
        read_reply=reply.read_reply,
        read_stream=stream.GeminiStream,
        check_error=reply.check_error,
        key_headers=lambda key: {"x-goog-api-key": key},
    ),
    model_side=ModelSide(
        read_request=request.read_request,
        new_id=reply.new_id,
        write_reply=reply.write_reply,
        write_stream=stream.write_stream,
        write_error=reply.write_error,
        write_stream_error=stream.write_stream_error,
        side_route=lambda path: {"totalTokens": 1} if path.endswith(":countTokens") else None,
    ),
    validation=Validation(
        check_tools=request.check_declarations,
        check_history=history.check_history,
        overlooks=frozenset({"unknown-call", "empty-call"}),  # it only counts them
        refusals=Path(__file__).with_name("refusals.yaml"),
        vendor_checks={
            "unsigned-call": signatures.unsigned_calls,
            "ends-with-model": history.model_turn_at_end,
            "choice-without-tools": request.choice_without_tools,
        },
    ),
    field_names=FieldNames(
        turn=frozenset({"contents"}),
        content=frozenset({"systemInstruction", "system_instruction", "generationConfig", "generation_config"}),
        own=frozenset({"candidates", "finishReason", "usageMetadata", "functionCall"}),
    ),
    extensions=Extensions(
        call_signatures=signatures.ON_CALLS,
        schema_subset=schemas.SUBSET,
    ),
)
