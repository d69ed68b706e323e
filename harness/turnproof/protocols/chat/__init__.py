"""Chat Completions, as OpenAI defines it, and Mistral's flavour of it."""

from pathlib import Path

from turnproof.protocols.base import Protocol, Spellings
from turnproof.protocols.chat import history, reply, request, stream_reader, stream_writer
from turnproof.protocols.common import check_tools, openai_error
from turnproof.protocols.kinds import Kinds

PROTOCOL = Protocol(
    name="chat",
    title="Chat Completions",
    features=frozenset(
        {
            "grouping",
            "reasoning",
            "stop-sequences",
            "response-schema",
            "reasoning-effort",
            "text-arguments",
            "images",
            "custom-tools",
            "system-items",
            "developer",
            "named-choice",
            "allowed-tools",
            "parallel-flag",
            "stop-reasons",
            "cached-usage",
            "reasoning-usage",
        }
    ),
    serves=lambda path: path.rstrip("/").endswith("/chat/completions"),
    vendor="openai",
    refusals=Path(__file__).with_name("refusals.yaml"),
    own_fields=frozenset(
        {"choices", "finish_reason", "tool_calls", "prompt_tokens_details", "completion_tokens_details"}
    ),
    other_vendors=frozenset({"mistral"}),
    only_counts_calls=history.is_mistral_model,
    may_repeat_ids=True,
    turn_fields=frozenset({"messages"}),
    route_of_reply=reply.route_of,
    check_tools=check_tools,
    samples="kinds/completions",
    write_request=request.write_request,
    read_reply=reply.read_reply,
    read_stream=stream_reader.ChatStream,
    check_error=reply.check_error,
    read_request=request.read_request,
    check_history=history.check_history,
    new_id=reply.new_id,
    write_reply=reply.write_reply,
    write_stream=stream_writer.write_stream,
    write_error=openai_error,
    write_stream_error=stream_writer.write_stream_error,
    kinds=Kinds(Path(__file__).with_name("kinds.yaml")),
    spellings=Spellings(
        tool=request.read_spelt_tool,
        input=request.read_spelt_input,
        output=lambda raw: request.read_spelt_input({"role": "assistant", **raw}),
    ),
)
