stream.no-done-marker:
  level: should
  stage: stream
  change: lost
  harm: break
  one_bug: true
  found_by_readers: true
  title: The stream does not end with `[DONE]`
  says: A Chat Completions stream ends with `[DONE]`.
  breaks: Clients that wait for the marker hang, or report a dropped stream.
  sources:
    recorded on chat:
      - every Chat stream of OpenAI ends so
      - https://github.com/DataDog/dd-trace-py/blob/3bb9ecda22830e3303b18b0ffa5abe7586aef6a7/tests/contrib/openai/cassettes/v1/chat_completion_tool_call_streamed.yaml
    report:
      - clients that wait for the marker hang
      - https://github.com/ModelTC/LightLLM/pull/1262
    ours: it is `should`, since no document demands the marker, and all measured clients stop at the end of the body.
      Open Responses demands it of a Responses stream, but OpenAI never sends it there, so it is not asked for there

stream.finish-repeated:
  level: should
  stage: stream
  change: duplicated
  harm: break
  one_bug: true
  found_by_readers: true
  title: The stream gives its finish reason twice
  says: A stream gives its finish reason or stop reason once.
  breaks: Clients that act on the finish reason run each call twice.
  sources:
    recorded on responses chat:
      - OpenAI gives it once
      - https://github.com/DataDog/dd-trace-py/blob/3bb9ecda22830e3303b18b0ffa5abe7586aef6a7/tests/contrib/openai/cassettes/v1/chat_completion_tool_call_streamed.yaml

stream.finish-early:
  level: should
  stage: stream
  change: moved
  harm: break
  found_by_readers: true
  title: The stream gives its finish reason before its last content
  says: On Chat Completions and Gemini, no content comes after the finish reason.
  breaks: A client that acts on the finish reason misses the rest of the reply.
  sources:
    ours: it is `should`, since no document says so, and all measured clients read on to the end of the stream

stream.call-field-repeated:
  level: must
  stage: stream
  change: duplicated
  harm: break
  one_bug: true
  found_by_readers: true
  title: The stream repeats a tool call's id or name in later chunks
  says: Only one fragment of a call has its id, and only one its name.
  breaks: SDKs join the strings of all fragments, so the client gets a doubled id or the name of no tool.
  sources:
    sdk on chat:
      - OpenAI's Python stream helper appends each fragment's `id` and `name`
      - https://github.com/openai/openai-python/blob/main/src/openai/lib/streaming/_deltas.py

stream.blocks-overlap:
  level: should
  stage: stream
  change: moved
  harm: break
  one_bug: true
  found_by_readers: true
  title: The stream starts a content block before it has stopped the last one
  says: A Messages block is stopped before the next one starts.
  breaks: Clients take the latest block for the one that has stopped, so they miss one block and run a call before it is whole.
  sources:
    sdk on messages:
      - at each stop, Anthropic's TypeScript stream helper hands over the latest block
      - https://github.com/anthropics/anthropic-sdk-typescript/blob/main/src/lib/MessageStream.ts
    ours: it is `should`, since each event names its block, no document forbids an overlap, and all measured clients cope

stream.done-reordered:
  level: must
  stage: stream
  change: moved
  harm: break
  one_bug: true
  found_by_readers: true
  title: The stream's `output_item.done` events come in another order than the output
  says: In a Responses stream, reasoning, text and calls are done in the order of the output.
  breaks: A client that keeps each item as it is done sends the model's turn back in another order.
  sources:
    ours: OpenAI ends each item before it adds the next, and Codex builds its history from `response.output_item.done`

stream.no-role:
  level: must
  stage: stream
  change: lost
  harm: break
  one_bug: true
  found_by_readers: true
  title: No chunk of the stream has a `role`
  says: A Chat Completions stream gives the message's `role`.
  breaks: OpenAI's JavaScript SDK throws at the end of the stream.
  sources:
    sdk on chat:
      - OpenAI's JavaScript stream helper throws for a choice without a role
      - https://github.com/openai/openai-node/blob/master/src/lib/ChatCompletionStream.ts

stream.frame-damaged:
  level: must
  stage: stream
  change: malformed
  harm: break
  found_by_readers: true
  title: A frame of the binary event stream is damaged
  says: Each frame of a binary event stream is whole, and fits its lengths and checksums.
  breaks: AWS's SDKs raise at a wrong checksum, and drop a frame that is cut short.
  sources:
    amazon: a frame has a checksum of its lengths, and one of all its bytes
  explains: [stream.no-end, wire.not-json, wire.not-utf8, usage.missing, reply.usage-altered]

history.call-signature-lost:
  level: must
  stage: request
  change: lost
  harm: break
  title: A tool call goes back to Gemini without its thought signature
  says: While a tool loop goes on, a call that Gemini signed goes back with that signature, in any client's protocol.
  breaks: From version 3 on, Gemini refuses the turn. Any version refuses a signature that was changed.
  sources:
    google:
      - the first call of each step of the current turn has to carry its signature
      - https://ai.google.dev/gemini-api/docs/thought-signatures
    report:
      - a gateway that drops it gets HTTP 400
      - https://github.com/nearai/ironclaw/issues/1510
  explains: [upstream.request-invalid]

history.call-signature-replaced:
  level: should
  stage: request
  change: altered
  harm: content
  one_bug: true
  title: A tool call goes back to Gemini with a placeholder for its thought signature
  says: A call's signature goes back also where Gemini would take a placeholder, or an older model none at all.
  breaks: The turn works, but the model has lost its reasoning.
  sources:
    google:
      - the placeholder is for calls that the model did not make, and signatures keep its reasoning
      - https://ai.google.dev/gemini-api/docs/thought-signatures

history.call-id-lost:
  level: should
  stage: request
  change: lost
  harm: content
  one_bug: true
  title: A tool result goes back to Gemini without the id that it gave the call
  says: Where Gemini gives a call an id, the call's result has that id.
  breaks: The model has to pair calls and results by name and order, and may take one result for another.
  sources:
    google:
      - the id of each `functionCall` is to be in its `functionResponse`
      - https://ai.google.dev/gemini-api/docs/function-calling
    report:
      - it quotes that guide, and restores the ids
      - https://github.com/NousResearch/hermes-agent/pull/46077
    ours: it is `should`, since the field is optional and reports differ on whether the turn is refused

request.schema-narrowed:
  level: should
  stage: request
  change: lost
  harm: content
  one_bug: true
  title: Gemini gets only a part of a tool's schema
  says: A tool's whole schema reaches Gemini. `parameters` takes only a subset, but `parametersJsonSchema` takes it all.
  breaks: The model does not know a part of what the tool demands.
  sources:
    google:
      - a declaration has either field
      - https://ai.google.dev/api/caching#FunctionDeclaration
