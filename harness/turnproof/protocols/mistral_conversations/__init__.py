"""Mistral's Conversations API, from its OpenAPI document and its Python SDK.

A reply's id is that of its conversation, so it stays the same along a chain and changes on a branch.
"""

from pathlib import Path

from turnproof.protocols.base import Protocol
from turnproof.protocols.common import check_tools
from turnproof.protocols.mistral_conversations import entries, reply, request, storage, stream_reader, stream_writer

PROTOCOL = Protocol(
    name="mistral-conversations",
    title="Mistral Conversations",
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
    vendor="mistral",
    refusals=Path(__file__).with_name("refusals.yaml"),
    own_fields=frozenset({"conversation_id", "outputs"}),
    turn_fields=frozenset({"inputs"}),
    route_of_reply=reply.route_of,
    check_tools=check_tools,
    write_request=request.write_request,
    read_reply=reply.read_reply,
    read_stream=stream_reader.ConversationStream,
    check_error=reply.check_error,
    read_request=request.read_request,
    check_history=request.check_history,
    new_id=reply.new_id,
    write_reply=reply.write_reply,
    write_stream=stream_writer.write_stream,
    write_error=reply.write_error,
    write_stream_error=stream_writer.write_stream_error,
    name_items=entries.name_items,
    unknown_parent=request.unknown_parent,
    storage=storage.STORAGE,
)
