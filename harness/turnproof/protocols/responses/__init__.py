"""The Responses API, as OpenAI and the Open Responses specification define it.

A turn is a POST to `/v1/responses`. It is checked against OpenAI's SDK and recorded traffic.

Items may be open at the same time. The streamed items have to match the final response. `[DONE]` is allowed and not
required.

The client resends items without their ids, as coding agents do. Reasoning keeps its id, which is required, and so does
the item after it, without which OpenAI refuses stored reasoning.

The mock refuses a call without an output, an output without a call, and an id of more than 64 characters.

A call to a tool that is declared `async` has that flag too, and needs no output. One may come in any later turn.
"""

from pathlib import Path

from turnproof.protocols.base import ClientSide, Extensions, FieldNames, ModelSide, Protocol, Spellings, Validation
from turnproof.protocols.common import check_openai_error, check_tools, openai_error
from turnproof.protocols.responses import (
    conversations,
    frames,
    items,
    reply,
    request,
    storage,
    stream_reader,
    stream_writer,
    tool_servers,
)

PROTOCOL = Protocol(
    name="responses",
    title="Responses",
    vendor="openai",
    features=frozenset(
        {
            "chaining",
            "parent-echo",
            "store",
            "item-ids",
            "item-references",
            "item-order",
            "reasoning",
            "response-schema",
            "reasoning-effort",
            "signatures",
            "text-arguments",
            "images",
            "result-images",
            "custom-tools",
            "hosted-tools",
            "system-items",
            "developer",
            "phase",
            "named-choice",
            "allowed-tools",
            "parallel-flag",
            "stop-reasons",
            "cached-usage",
            "reasoning-usage",
            "websocket",
            "conversations",
            "compaction",
            "mcp",
            "mcp-approval",
            "mcp-headers",
        }
    ),
    serves=lambda path: path.rstrip("/").endswith(("/responses", "/responses/compact")),
    route_of_reply=reply.route_of,
    kinds=items.KINDS,
    client_side=ClientSide(
        write_request=request.write_request,
        read_reply=reply.read_reply,
        read_stream=stream_reader.ResponsesStream,
        check_error=check_openai_error,
    ),
    model_side=ModelSide(
        read_request=request.read_request,
        new_id=reply.new_id,
        write_reply=reply.write_reply,
        write_stream=stream_writer.write_stream,
        write_error=openai_error,
        write_stream_error=stream_writer.write_stream_error,
        name_items=items.name_items,
        unknown_parent=request.unknown_parent,
    ),
    validation=Validation(
        check_tools=check_tools,
        check_history=request.check_history,
        refusals=Path(__file__).with_name("refusals.yaml"),
    ),
    field_names=FieldNames(
        turn=frozenset({"model", "input", "previous_response_id", "prompt"}),
        parent="previous_response_id",
        own=frozenset({"output_index", "call_id", "incomplete_details", "input_tokens_details", "sequence_number"}),
        echoed=(
            "tools",
            "tool_choice",
            "parallel_tool_calls",
            "instructions",
            "max_output_tokens",
            "temperature",
            "top_p",
            "store",
        ),
    ),
    extensions=Extensions(
        storage=storage.STORAGE,
        conversations=conversations.ROUTES,
        socket=frames.FRAMES,
        tool_servers=tool_servers.FORMS,
        spellings=Spellings(
            tool=request.read_spelt_tool, input=request.read_spelt_input, output=lambda raw: [items.read_item(raw)]
        ),
        samples="kinds/items",
    ),
)
