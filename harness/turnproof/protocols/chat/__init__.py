"""Chat Completions, as OpenAI defines it, and Mistral's flavour of it.

A turn is a POST to `/v1/chat/completions`. It is checked against OpenAI's and Mistral's SDKs and recorded traffic.

An assistant message is read as reasoning, then text, then calls. Reasoning comes from `reasoning_content`, `reasoning`
or Mistral's `thinking` parts, and goes back in the field that it came in. The mock sends `reasoning_content`, or
`reasoning` under the delivery `reasoning-field`. Of several choices, only the first is read, unless it ends with
`tool_calls` and leaves the calls to the others.

In a stream, each of these has its finding:

- A call's fragment has no `index`, or indexes do not count from 0: `stream.index-wrong`; only `wire.field-missing` for
  a Mistral model's whole call, which had none until 2025.
- No delta has a `role`: `stream.no-role`.
- A later fragment repeats the call's id or name: `stream.call-field-repeated`.
- A call's first fragment has no `type`: `wire.shape`; only `wire.field-missing` beside the finish reason, where Mistral
  puts its calls.
- The name comes after the first fragment: `wire.field-missing`.
- `finish_reason` is `stop` beside a call: `stop.inconsistent`, unless `tool_choice` demanded a call, as OpenAI then
  does the same.
- `finish_reason` comes twice: `stream.finish-repeated`.
- No `[DONE]`: `stream.no-done-marker`.
- An audio model sends a chunk without `choices`, or no finish reason: no finding, since OpenAI's do.

The client sends `max_completion_tokens` and asks for usage in streams. In Mistral's flavour it sends `max_tokens`, no
`stream_options`, `system` for `developer`, and reasoning as a `thinking` part, and makes up call ids of nine
characters.

The mock refuses a history unless the tool messages for all calls of an assistant message follow it at once. It accepts
the forms that either OpenAI or Mistral accepts, except that `arguments` has to be a string. It also reads images in
tool messages. As a vendor it is stricter, here and in every protocol.
"""

from pathlib import Path

from turnproof.protocols.base import ClientSide, Extensions, FieldNames, ModelSide, Protocol, Spellings, Validation
from turnproof.protocols.chat import history, reply, request, stream_reader, stream_writer
from turnproof.protocols.common import check_tools, openai_error
from turnproof.protocols.kinds import Kinds

PROTOCOL = Protocol(
    name="chat",
    title="Chat Completions",
    vendor="openai",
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
    may_repeat_ids=True,
    serves=lambda path: path.rstrip("/").endswith("/chat/completions"),
    route_of_reply=reply.route_of,
    kinds=Kinds(Path(__file__).with_name("kinds.yaml")),
    client_side=ClientSide(
        write_request=request.write_request,
        read_reply=reply.read_reply,
        read_stream=stream_reader.ChatStream,
        check_error=reply.check_error,
    ),
    model_side=ModelSide(
        read_request=request.read_request,
        new_id=reply.new_id,
        write_reply=reply.write_reply,
        write_stream=stream_writer.write_stream,
        write_error=openai_error,
        write_stream_error=stream_writer.write_stream_error,
    ),
    validation=Validation(
        check_tools=check_tools,
        check_history=history.check_history,
        only_counts_calls=history.is_mistral_model,
        refusals=Path(__file__).with_name("refusals.yaml"),
        other_vendors=frozenset({"mistral"}),
    ),
    field_names=FieldNames(
        turn=frozenset({"messages"}),
        own=frozenset({"choices", "finish_reason", "tool_calls", "prompt_tokens_details", "completion_tokens_details"}),
    ),
    extensions=Extensions(
        spellings=Spellings(
            tool=request.read_spelt_tool,
            input=request.read_spelt_input,
            output=lambda raw: request.read_spelt_input({"role": "assistant", **raw}),
        ),
        samples="kinds/completions",
    ),
)
