"""Amazon Bedrock's Converse API.

A turn is a POST to `/model/MODEL/converse` or `/converse-stream`. It is checked against `boto3` and recorded traffic.

A stream is AWS's binary event stream. A frame that is cut short or does not fit its checksums is
`stream.frame-damaged`, and the frames after it are still read. When a secret is taken out of a stream for a cassette,
its frames are written anew.

The client authorises with a bearer key, or signs each request. It joins neighbouring messages of one role. Where a
history has calls and the turn has no tools, it declares those that were called. A gateway may do the like, or tell the
calls and results in words, which is `history.turn-regrouped`. Thinking is asked for as Claude takes it.

The mock refuses:

- a call without exactly one result in the next message, so also results that are spread over several messages;
- calls or results in a request without `toolConfig`;
- an id that is used twice, is longer than 64 characters, or has others than letters, digits, `_`, `.`, `:` and `-`;
- an empty text block, and as Claude, reasoning without a signature.
"""

from pathlib import Path

from turnproof.protocols.base import ClientSide, FieldNames, ModelSide, Protocol, Validation
from turnproof.protocols.bedrock import event_stream, history, reply, request, signing, stream_reader, stream_writer
from turnproof.protocols.common import check_tools

PROTOCOL = Protocol(
    name="bedrock",
    title="Bedrock Converse",
    vendor="amazon",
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
    route_of_reply=reply.route_of,
    framings=(event_stream.EVENT_STREAM,),
    client_side=ClientSide(
        write_request=request.write_request,
        read_reply=reply.read_reply,
        read_stream=stream_reader.ConverseStream,
        check_error=reply.check_error,
        sign=signing.sign,
    ),
    model_side=ModelSide(
        read_request=request.read_request,
        new_id=reply.new_id,
        write_reply=reply.write_reply,
        write_stream=stream_writer.write_stream,
        write_error=reply.write_error,
        write_stream_error=stream_writer.write_stream_error,
        error_headers=reply.error_headers,
        side_route=lambda path: {"inputTokens": 1} if path.endswith("/count-tokens") else None,
    ),
    validation=Validation(
        check_tools=check_tools,
        check_history=history.check_history,
        refusals=Path(__file__).with_name("refusals.yaml"),
        vendor_checks={"same-role-twice": history.same_role_twice},
    ),
    field_names=FieldNames(
        turn=frozenset({"messages"}),
        content=frozenset({"toolConfig", "outputConfig", "promptVariables"}),
        ids=frozenset({"toolUseId"}),
        own=frozenset({"stopReason", "toolUse", "contentBlockIndex", "inputTokens"}),
    ),
)
