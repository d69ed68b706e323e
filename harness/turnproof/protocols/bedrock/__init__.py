"""Amazon Bedrock's Converse API."""

from pathlib import Path

from turnproof.protocols.base import Protocol
from turnproof.protocols.bedrock import event_stream, history, reply, request, signing, stream_reader, stream_writer
from turnproof.protocols.common import check_tools

PROTOCOL = Protocol(
    name="bedrock",
    title="Bedrock Converse",
    features=frozenset(
        {
            "grouping",
            "item-order",
            "result-groups",
            "reasoning",
            "signatures",
            "signed-reasoning",
            "tools-demanded",
            "result-errors",
            "images",
            "result-images",
            "named-choice",
            "stop-sequences",
            "response-schema",
            "reasoning-effort",
            "stop-reasons",
            "cached-usage",
        }
    ),
    choices=frozenset({"auto", "required", "named"}),
    root="",
    serves=request.serves,
    own_path=request.own_path,
    framings=(event_stream.EVENT_STREAM,),
    sign=signing.sign,
    vendor="amazon",
    refusals=Path(__file__).with_name("refusals.yaml"),
    vendor_checks={"same-role-twice": history.same_role_twice},
    turn_fields=frozenset({"messages"}),
    content_fields=frozenset({"toolConfig", "outputConfig", "promptVariables"}),
    id_fields=frozenset({"toolUseId"}),
    own_fields=frozenset({"stopReason", "toolUse", "contentBlockIndex", "inputTokens"}),
    route_of_reply=reply.route_of,
    write_request=request.write_request,
    read_reply=reply.read_reply,
    read_stream=stream_reader.ConverseStream,
    check_error=reply.check_error,
    read_request=request.read_request,
    check_tools=check_tools,
    check_history=history.check_history,
    new_id=reply.new_id,
    write_reply=reply.write_reply,
    write_stream=stream_writer.write_stream,
    write_error=reply.write_error,
    error_headers=reply.error_headers,
    write_stream_error=stream_writer.write_stream_error,
)
