"""Google's Interactions API, in its revision of May 2026.

A turn is a POST to `/v1beta/interactions`. `GET` and `DELETE` on `/v1beta/interactions/ID` fetch and delete a stored
one. It is checked against `google-genai` and recorded traffic.

A history is a flat list of steps. Only those carry over to a chained request, so the client repeats its tools,
instructions and options. It gives each result the name of its tool. A result may be a string, an object or a list of
content, and may stand within a `user_input` step.

As Gemini does, the mock opens every reply with a signed `thought`, also where the scenario has no reasoning, and it
signs the first call. Both signatures have to come back. In a stream the thought's comes as a delta. With
`store: false` a stream has no id, so the scenarios that need the id of an unstored reply have only plain cases.

The revision before May 2026, with `outputs` and with roles, is read so that older recordings can be checked. A reply
in that form to a request in today's is `wire.shape`.

The mock refuses a thought without a signature. It also refuses a call without a result, a result without a call, and
an unknown parent. No recording or report confirms those three, but `generateContent` refuses the first two.
"""

from functools import partial
from pathlib import Path

from turnproof.protocols.base import ClientSide, Extensions, FieldNames, ModelSide, Protocol, Validation
from turnproof.protocols.common import check_openai_error, check_tools
from turnproof.protocols.interactions import reply, request, signatures, storage, stream_reader, stream_writer

PROTOCOL = Protocol(
    name="interactions",
    title="Interactions",
    vendor="google",
    features=frozenset(
        {
            "chaining",
            "store",
            "unstored-without-id",
            "item-order",
            "reasoning",
            "signatures",
            "signed-reasoning",
            "opening-thought",
            "result-errors",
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
    serves=lambda path: path.rstrip("/").endswith("/interactions"),
    own_path=lambda path: "/interactions" + path.rpartition("/interactions")[2].rstrip("/"),
    route_of_reply=reply.route_of,
    client_side=ClientSide(
        write_request=request.write_request,
        read_reply=reply.read_reply,
        read_stream=stream_reader.InteractionStream,
        check_error=check_openai_error,
        key_headers=lambda key: {"x-goog-api-key": key},
    ),
    model_side=ModelSide(
        read_request=request.read_request,
        new_id=reply.new_id,
        write_reply=reply.write_reply,
        write_stream=stream_writer.write_stream,
        write_error=reply.write_error,
        write_stream_error=stream_writer.write_stream_error,
        unknown_parent=request.unknown_parent,
    ),
    validation=Validation(
        check_tools=partial(check_tools, longest_name=128, marks="_-.:"),
        check_history=request.check_history,
        refusals=Path(__file__).with_name("refusals.yaml"),
        vendor_checks={"unsigned-call": signatures.unsigned_calls},
    ),
    field_names=FieldNames(
        turn=frozenset({"input", "previous_interaction_id"}),
        content=frozenset({"system_instruction", "generation_config"}),
        ids=frozenset({"interaction_id"}),
        parent="previous_interaction_id",
        own=frozenset({"event_type", "total_input_tokens", "total_thought_tokens"}),
    ),
    extensions=Extensions(
        storage=storage.STORAGE,
        call_signatures=signatures.ON_CALLS,
    ),
)
