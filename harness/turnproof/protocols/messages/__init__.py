"""Anthropic's Messages API.

A turn is a POST to `/v1/messages`. The mock also takes it at Vertex AI's `:rawPredict` and `:streamRawPredict`. It is
checked against Anthropic's SDK and recorded traffic.

Blocks come one after another (`stream.blocks-overlap`), and every event needs its `event:` line
(`stream.event-name-wrong`). Argument deltas that join to nothing mean `{}`. turnproof's count of input tokens includes
the cached ones, which Anthropic reports apart.

The client sends `max_tokens: 1024` unless the scenario sets a limit. When a scenario wants reasoning, it enables
thinking with a budget of 1,024 tokens on top of that. It leaves thinking off beside a forced call or a limit of 1,024
or less, which Anthropic would refuse.

The mock merges neighbouring messages of one role, as Anthropic does. It refuses:

- a `tool_use` without exactly one `tool_result` at the start of the next user turn, and a result without a call. After
  a result with the status `running`, later turns may have further results for that call;
- a `tool_use` id that is used twice, or has other characters than letters, digits, `_` and `-`;
- thinking without a signature, and an empty text block.

`usage` is required here, so the mock sends zeros where it has no counts. A plain reply cannot hold arguments that were
cut off, and has `{}` in their place.
"""

from functools import partial
from pathlib import Path

from turnproof.protocols.base import ClientSide, Extensions, FieldNames, ModelSide, Protocol, Spellings, Validation
from turnproof.protocols.common import check_tools
from turnproof.protocols.kinds import Kinds
from turnproof.protocols.messages import history, reply, request, stream_reader, stream_writer, tool_servers

PROTOCOL = Protocol(
    name="messages",
    title="Messages",
    vendor="anthropic",
    features=frozenset(
        {
            "grouping",
            "item-order",
            "result-groups",
            "reasoning",
            "stop-sequences",
            "response-schema",
            "reasoning-effort",
            "signatures",
            "signed-reasoning",
            "result-errors",
            "images",
            "result-images",
            "hosted-tools",
            "named-choice",
            "parallel-flag",
            "stop-reasons",
            "cached-usage",
            "mcp",
        }
    ),
    serves=request.serves,
    route_of_reply=reply.route_of,
    kinds=Kinds(Path(__file__).with_name("kinds.yaml")),
    client_side=ClientSide(
        write_request=request.write_request,
        read_reply=reply.read_reply,
        read_stream=stream_reader.MessagesStream,
        check_error=reply.check_error,
        key_headers=lambda key: {"x-api-key": key},
    ),
    model_side=ModelSide(
        read_request=request.read_request,
        new_id=reply.new_id,
        write_reply=reply.write_reply,
        write_stream=stream_writer.write_stream,
        write_error=reply.write_error,
        write_stream_error=stream_writer.write_stream_error,
    ),
    validation=Validation(
        check_tools=partial(check_tools, longest_name=128),
        check_history=history.check_history,
        refusals=Path(__file__).with_name("refusals.yaml"),
        vendor_checks={"running-without-wait-tool": history.running_without_wait_tool},
    ),
    field_names=FieldNames(
        turn=frozenset({"messages"}),
        own=frozenset({"stop_reason", "stop_sequence", "content_block", "partial_json"}),
    ),
    extensions=Extensions(
        tool_servers=tool_servers.FORMS,
        spellings=Spellings(
            tool=request.read_spelt_tool,
            input=request.read_spelt_input,
            output=lambda raw: [history.read_block(raw)],
            instructions_field="system",
        ),
        samples="kinds/blocks",
    ),
)
