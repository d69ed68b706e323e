"""Mistral's Conversations API, from its OpenAPI document and its Python SDK.

A reply's id is that of its conversation, so it stays the same along a chain and changes on a branch.

A turn is a POST to `/v1/conversations`, `/v1/conversations/ID` or `/v1/conversations/ID/restart`. No real server or
recording was at hand.

- The first, or one with its history resent: start, with the model, instructions and tools; the id is new.
- The first child of a turn: append, with none of the three; the id is the same.
- A further child, which is a branch: restart from the parent's last entry; the id is new.

`GET /v1/conversations/ID/history` lists the entries, and `DELETE /v1/conversations/ID` removes them. Tool executions
and agent handoffs have to follow their lifecycles, and are otherwise left alone. A reply has no stop reason, so a cut
by the token limit does not show.

The mock refuses a malformed request with 422, and an unknown conversation with 404. It also refuses a call without
exactly one result. The 404 and the rule on results are not in the OpenAPI document; the rule is that of Mistral's chat
API.
"""

from pathlib import Path

from turnproof.protocols.base import ClientSide, Extensions, FieldNames, ModelSide, Protocol, Validation
from turnproof.protocols.common import check_tools
from turnproof.protocols.mistral_conversations import entries, reply, request, storage, stream_reader, stream_writer

PROTOCOL = Protocol(
    name="mistral-conversations",
    title="Mistral Conversations",
    vendor="mistral",
    features=frozenset(
        {
            "chaining",
            "sticky",
            "item-ids",
            "item-order",
            "reasoning",
            "stop-sequences",
            "response-schema",
            "reasoning-effort",
            "text-arguments",
            "images",
            "hosted-tools",
        }
    ),
    serves=request.serves,
    route_of_reply=reply.route_of,
    client_side=ClientSide(
        write_request=request.write_request,
        read_reply=reply.read_reply,
        read_stream=stream_reader.ConversationStream,
        check_error=reply.check_error,
    ),
    model_side=ModelSide(
        read_request=request.read_request,
        new_id=reply.new_id,
        write_reply=reply.write_reply,
        write_stream=stream_writer.write_stream,
        write_error=reply.write_error,
        write_stream_error=stream_writer.write_stream_error,
        name_items=entries.name_items,
        unknown_parent=request.unknown_parent,
    ),
    validation=Validation(
        check_tools=check_tools,
        check_history=request.check_history,
        refusals=Path(__file__).with_name("refusals.yaml"),
    ),
    field_names=FieldNames(
        turn=frozenset({"inputs"}),
        own=frozenset({"conversation_id", "outputs"}),
    ),
    extensions=Extensions(
        storage=storage.STORAGE,
    ),
)
