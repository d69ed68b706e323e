"""The Responses API, as OpenAI and the Open Responses specification define it.

A turn is a POST to `/v1/responses`. It is checked against OpenAI's SDK and recorded traffic.

Items may be open at the same time. The streamed items have to match the final response. `[DONE]` is allowed and not
required.

The client resends items without their ids, as coding agents do. Reasoning keeps its id, which is required, and so does
the item after it, without which OpenAI refuses stored reasoning.

The mock refuses a call without an output, an output without a call, and an id of more than 64 characters.
"""

from pathlib import Path

from turnproof.protocols.base import Protocol, Spellings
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
    vendor="openai",
    refusals=Path(__file__).with_name("refusals.yaml"),
    own_fields=frozenset({"output_index", "call_id", "incomplete_details", "input_tokens_details", "sequence_number"}),
    turn_fields=frozenset({"model", "input", "previous_response_id", "prompt"}),
    route_of_reply=reply.route_of,
    check_tools=check_tools,
    samples="kinds/items",
    conversations=conversations.ROUTES,
    socket=frames.FRAMES,
    write_request=request.write_request,
    read_reply=reply.read_reply,
    read_stream=stream_reader.ResponsesStream,
    check_error=check_openai_error,
    read_request=request.read_request,
    check_history=request.check_history,
    new_id=reply.new_id,
    write_reply=reply.write_reply,
    write_stream=stream_writer.write_stream,
    write_error=openai_error,
    write_stream_error=stream_writer.write_stream_error,
    name_items=items.name_items,
    unknown_parent=request.unknown_parent,
    storage=storage.STORAGE,
    echoes=(
        "tools",
        "tool_choice",
        "parallel_tool_calls",
        "instructions",
        "max_output_tokens",
        "temperature",
        "top_p",
        "store",
    ),
    kinds=items.KINDS,
    spellings=Spellings(
        tool=request.read_spelt_tool, input=request.read_spelt_input, output=lambda raw: [items.read_item(raw)]
    ),
    tool_servers=tool_servers.FORMS,
)
