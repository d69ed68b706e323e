stream.no-start:
  level: must
  stage: stream
  change: lost
  harm: break
  spoils_the_turn: true
  one_bug: true
  found_by_readers: true
  title: The stream lacks its opening event
  says: A stream begins with its opening event, such as `response.created` or `message_start`.
  breaks: The official SDKs' stream helpers raise on the first event.
  sources:
    sdk on responses chat messages:
      - OpenAI's Python stream helper raises unless `response.created` comes first, as Anthropic's does for `message_start`
      - https://github.com/openai/openai-python/blob/main/src/openai/lib/streaming/responses/_responses.py
  explains:
    - {rule: stream.index-wrong, about: [item]}
    - {rule: stream.out-of-order, about: [message_start, conversation.response.started]}

stream.no-end:
  level: must
  stage: stream
  change: lost
  harm: break
  found_by_readers: true
  title: The stream ends without a terminal event or finish reason
  says: A stream ends with its terminal event or finish reason.
  breaks: The client cannot tell a whole reply from one that was cut off. Agents report a dropped stream.
  sources:
    sdk on responses chat:
      - OpenAI's Python stream helper raises without `response.completed`, and its JavaScript one without a finish reason
      - https://github.com/openai/openai-python/blob/main/src/openai/lib/streaming/responses/_responses.py

stream.not-opened:
  level: must
  stage: stream
  change: lost
  harm: break
  one_for_each_subject: true
  found_by_readers: true
  title: The stream has events for {subject} that it never opened
  title_quotes_message: true
  says: An item, part or block is opened before any of its deltas.
  breaks: The client has nowhere to put the deltas, and raises or drops them.
  sources:
    open-responses:
      - an item's first event has to be `response.output_item.added`, and a part's `response.content_part.added`
      - "#items-are-streamable"
    anthropic-docs: each block has a `content_block_start`, then its deltas, and then a `content_block_stop`
    sdk on responses chat:
      - OpenAI's JavaScript stream helper throws for an item or a part that was not added
      - https://github.com/openai/openai-node/blob/1fcf7334c901a93faf4e1983f8cba570197d1d06/src/lib/responses/ResponseAccumulator.ts
    report:
      - opencode rejects the deltas
      - https://github.com/BerriAI/litellm/issues/41185
  explains:
    - {rule: stream.index-wrong, about: [item, block], when: [item, block]}
    - {rule: stream.final-mismatch, about: [items], when: [item]}
    - {rule: stop.inconsistent, about: [no call]}
    - {rule: wire.shape, about: [item_id, output_index], when: [item]}

stream.not-closed:
  level: must
  stage: stream
  change: lost
  harm: break
  found_by_readers: true
  title: The stream never closes {subject} that it opened
  says: Each item or block that was opened is closed.
  breaks: Clients that act on the closing event never run the call or show the text.
  sources:
    open-responses:
      - an item is closed with `response.output_item.done`
      - "#items-are-streamable"
    sdk on messages:
      - Anthropic's Python stream helper hands a block over at its stop
      - https://github.com/anthropics/anthropic-sdk-python/blob/main/src/anthropic/lib/streaming/_messages.py

stream.out-of-order:
  level: must
  stage: stream
  change: moved
  harm: break
  one_for_each_subject: true
  found_by_readers: true
  title: The stream has an event twice, or too late ({words})
  titles:
    part: The stream opens or ends a content part twice
    started twice: The stream starts the same content block twice
  says: No event comes twice, or after the thing that it belongs to was closed.
  breaks: The client has already acted on the item, and loses or repeats what follows.
  sources:
    open-responses:
      - an item that is complete gets no more updates
      - "#items-are-state-machines"
  explains:
    - stream.no-done-marker
    - {rule: other-usage, when: [after the end]}
    - {rule: stream.delta-mismatch, when: [part]}
    - {rule: stream.index-wrong, about: [item], when: [response.created]}

stream.index-wrong:
  level: must
  stage: stream
  change: altered
  harm: break
  found_by_readers: true
  title: The stream gives {subject} the wrong index
  titles:
    missing: The stream does not say to which tool call a chunk belongs
  title_quotes_message: true
  says: Each item, part, block or call has its own index, counted from 0 without gaps.
  breaks: SDKs file deltas by index. They raise, or join two calls into one.
  sources:
    anthropic-docs: a block's index is its place in the content of the final message
    sdk on responses chat:
      - OpenAI's Python stream helper looks calls up in a list by their index
      - https://github.com/openai/openai-python/blob/main/src/openai/lib/streaming/chat/_completions.py
    report:
      - Vercel's AI SDK drops or merges the second call
      - https://github.com/ollama/ollama/issues/15457
  explains:
    - {rule: stream.not-opened, about: [call, block]}
    - {rule: stream.not-closed, about: [block]}
    - {rule: stream.out-of-order, about: [after the block]}

stream.no-done-event:
  level: should
  stage: stream
  change: lost
  harm: break
  found_by_readers: true
  title: The stream lacks {words}
  says: Text, arguments and parts each end with their own `done` event.
  breaks: Clients that wait for `output_text.done` or `function_call_arguments.done` never see the value.
  sources:
    open-responses:
      - content ends with its own `done` event
      - "#items-are-streamable"

stream.no-text-deltas:
  level: must
  stage: stream
  change: lost
  harm: break
  found_by_readers: true
  title: Text comes only in the closing event, and in no delta
  says: A message's text arrives as deltas, not only in the closing event.
  breaks: Clients that add up deltas end with no answer.
  sources:
    open-responses:
      - content is streamed as deltas
      - "#items-are-streamable"

stream.no-deltas:
  level: should
  stage: stream
  change: lost
  harm: break
  milder_form_of: stream.no-text-deltas
  one_bug: true
  found_by_readers: true
  title: Arguments or reasoning come only in the closing event, and in no delta
  says: Arguments and reasoning arrive as deltas, not only in the closing event.
  breaks: Clients that add up deltas end with nothing.
  sources:
    open-responses:
      - content is streamed as deltas
      - "#items-are-streamable"

stream.delta-mismatch:
  level: must
  stage: stream
  change: altered
  harm: content
  found_by_readers: true
  title: The deltas of {subject} do not add up to its final value
  says: The deltas of an item add up to the value in its `done` events.
  breaks: What the user saw, or the arguments that were run, differ from what is stored.
  sources:
    recorded on responses chat:
      - OpenAI's deltas always add up
      - https://github.com/DataDog/dd-trace-py/blob/3bb9ecda22830e3303b18b0ffa5abe7586aef6a7/tests/contrib/openai/cassettes/v1/response_function_call_streamed.yaml
    ours: else a client that reads the deltas gets something else than one that reads the end
  explains:
    - other-items
    - bad-arguments
    - {rule: stream.final-mismatch, about: [message, call]}

stream.final-mismatch:
  level: must
  stage: stream
  change: altered
  harm: content
  found_by_readers: true
  title: The final response does not hold the items that were streamed
  says: The final response holds the items that were streamed.
  breaks: A client that reads the events and one that reads the final response see different replies.
  sources:
    recorded on responses chat:
      - OpenAI's final output equals its streamed messages and calls
      - https://github.com/DataDog/dd-trace-py/blob/3bb9ecda22830e3303b18b0ffa5abe7586aef6a7/tests/contrib/openai/cassettes/v1/response_function_call_streamed.yaml
    report:
      - clients that read only the final response saw no call
      - https://github.com/maximhq/bifrost/issues/1978
  explains:
    - other-items
    # What a final response lacks, its stored copy lacks too.
    - {rule: history.item-lost, about: [assistant], when: [assistant], later: true}
    - {rule: history.item-lost, about: [call], when: [call], later: true}

stream.item-changed:
  level: must
  stage: stream
  change: altered
  harm: break
  found_by_readers: true
  title: An item changes its {words} in the middle of the stream
  says: An item keeps its type, and a call its name, throughout a stream.
  breaks: The client starts one tool and is then told of another.
  sources:
    recorded on responses chat:
      - OpenAI never changes either
      - https://github.com/DataDog/dd-trace-py/blob/3bb9ecda22830e3303b18b0ffa5abe7586aef6a7/tests/contrib/openai/cassettes/v1/response_function_call_streamed.yaml
    ours: a client acts on what it was told first
  explains:
    - other-items
    - {rule: stream.index-wrong, about: [block]}
    - {rule: stop.inconsistent, about: [no call]}

stream.call-id-changed:
  level: must
  stage: stream
  change: altered
  harm: break
  found_by_readers: true
  title: A tool call changes its id in the middle of the stream
  says: A call has the same id throughout a stream.
  breaks: The client answers with an id that the server's stored history does not have.
  sources:
    openai: "`FunctionToolCall.call_id` and `ChatCompletionMessageToolCallChunk.id` are the id of the call, which its result has to quote"
    recorded on responses chat:
      - OpenAI's `call_id` is the same when added, when done and in the final response
      - https://github.com/DataDog/dd-trace-py/blob/3bb9ecda22830e3303b18b0ffa5abe7586aef6a7/tests/contrib/openai/cassettes/v1/response_function_call_streamed.yaml
    report:
      - a result quoted an id that the server did not know
      - https://github.com/vllm-project/vllm/pull/47916

stream.item-id-changed:
  level: must
  stage: stream
  change: altered
  harm: break
  found_by_readers: true
  title: An item changes its id in the middle of the stream
  says: An item has the same id in each of its events and in the final response.
  breaks: Clients that file events by item id lose deltas, and references to the item find nothing.
  sources:
    open-responses:
      - an item's id is stable
      - "#extending-items"
    report:
      - opencode rejects deltas under an id that it was not given
      - https://github.com/BerriAI/litellm/issues/41185

stream.response-id-changed:
  level: must
  stage: stream
  change: altered
  harm: break
  one_bug: true
  found_by_readers: true
  title: The response changes its id in the middle of the stream
  says: A response has the same id throughout its stream.
  breaks: OpenAI's Go SDK drops the later chunks, and a client that keeps the first id chains on one that the server does not know.
  sources:
    openai on chat: "`CreateChatCompletionStreamResponse.id` is the same in each chunk"
    sdk on chat:
      - OpenAI's Go accumulator drops a chunk with another id
      - https://github.com/openai/openai-go/blob/main/streamaccumulator.go

stream.no-event-name:
  level: should
  stage: stream
  change: lost
  harm: record
  one_bug: true
  found_by_readers: true
  title: The stream's events have no `event:` line
  says: Each Responses event has an `event:` line.
  breaks: Clients that dispatch on the event's name, such as EventSource, see no events.
  sources:
    open-responses:
      - the `event` field has to match the type
      - "#http-responses"

stream.event-name-wrong:
  level: must
  stage: stream
  change: altered
  harm: break
  one_bug: true
  found_by_readers: true
  title: An event's `event:` line is missing or does not match its `type`
  says: The `event:` line equals the `type` in the event's data.
  breaks: Clients that dispatch on the event's name drop the event or misread it.
  sources:
    open-responses:
      - the `event` field has to match the type
      - "#http-responses"
    sdk on messages:
      - Anthropic's Python SDK skips an event whose name it does not know
      - https://github.com/anthropics/anthropic-sdk-python/blob/main/src/anthropic/_streaming.py

stream.sequence:
  level: should
  stage: stream
  change: altered
  harm: record
  one_bug: true
  found_by_readers: true
  title: An event's `sequence_number` is missing or does not rise
  says: Each Responses event has a `sequence_number` greater than the one before.
  breaks: Typed clients fail to decode events, and a stream cannot be resumed.
  sources:
    openai on responses: each stream event requires `sequence_number`

stream.no-failed-event:
  level: should
  stage: stream
  change: lost
  harm: break
  one_bug: true
  found_by_readers: true
  title: No `response.failed` follows an error in the stream
  says: An error inside a Responses stream is followed by `response.failed`.
  breaks: Clients that wait for a terminal event report a dropped stream instead of the error.
  sources:
    open-responses:
      - an error while streaming leads to `response.failed`
      - "#errors"

stream.unterminated:
  level: must
  stage: stream
  change: malformed
  harm: break
  one_bug: true
  found_by_readers: true
  title: The stream's last event is not ended by a blank line
  recorder_sensitive: true
  says: A blank line ends the last event of a stream.
  breaks: The client discards that event, which is usually the terminal one.
  sources:
    sse:
      - an incomplete event at the end of a stream is not dispatched
      - "#event-stream-interpretation"

stream.stray-line:
  level: should
  stage: stream
  change: malformed
  harm: record
  one_bug: true
  found_by_readers: true
  title: The stream has a line that is no field and no comment
  says: Each line of a stream is a field or a comment.
  breaks: Whatever the line says, often an error, never reaches the client.
  sources:
    sse:
      - unknown fields are ignored
      - "#event-stream-interpretation"

stream.held-back:
  level: should
  stage: stream
  change: delayed
  harm: record
  one_bug: true
  title: The stream is held back until the model has finished
  says: A gateway relays a stream as it comes.
  breaks: The user sees nothing until the model has finished, and idle timeouts fire.
  sources:
    open-responses:
      - delta events tell of changes as they happen
      - "#streaming"

stream.event-lost:
  level: should
  stage: stream
  change: lost
  harm: record
  one_bug: true
  found_by_readers: true
  title: The client does not get the progress events of a tool
  says: The events that tell how far a search, a program or a call to an MCP server is reach the client, and so does its end.
  breaks: The client shows no progress, and no citation until the text is done.
  sources:
    openai on responses: "`ResponseStreamEvent` has such events for each tool that the server runs"

stream.event-misplaced:
  level: should
  stage: stream
  change: moved
  harm: record
  one_bug: true
  found_by_readers: true
  title: A progress event names the wrong item, or comes too late
  says: An event that tells how far an item is names that item, and comes while it is under way.
  breaks: The client shows progress for no item, or for one that is done.
  sources:
    openai on responses: each such event in `ResponseStreamEvent` requires `item_id` and `output_index`

stream.oddity-passed-on:
  level: should
  stage: stream
  change: malformed
  harm: break
  one_for_each_subject: true
  title: The client gets the upstream's malformed stream as it is
  titles:
    index: A tool call's missing or wrong `index` is passed on to the client
    end: A stream without a finish reason is passed on to the client
  says: Where the upstream's stream has no usable `index` or no finish reason, a gateway mends it or reports an error.
  breaks: An SDK's stream helper raises, or the agent never runs the call.
  sources:
    openai on chat: "`ChatCompletionMessageToolCallChunk` requires `index`"
    ours: the fault begins at the upstream, but a client chooses a gateway in order to get one protocol from all upstreams
