stream.no-start:
  level: must
  says: A stream begins with its opening event, such as `response.created` or `message_start`.
  breaks: The official SDKs' stream helpers raise on the first event.
  sources: {recorded: every vendor stream begins so, sdk: the accumulators demand it}
  explains:
    - {rule: stream.index-wrong, about: [item]}
    - {rule: stream.out-of-order, about: [message_start, conversation.response.started]}

stream.no-end:
  level: must
  says: A stream ends with its terminal event or finish reason.
  breaks: The client cannot tell a whole reply from one that was cut off. Agents report a dropped stream.
  sources: {open-responses: state machine events, recorded: every vendor stream ends so}

stream.not-opened:
  level: must
  says: An item, part or block is opened before any of its deltas.
  breaks: The client has nowhere to put the deltas, and raises or drops them.
  sources: {open-responses: items are streamable, anthropic: "`content_block_start`"}
  explains:
    - {rule: stream.index-wrong, about: [item, block]}
    - {rule: stream.final-mismatch, about: [items]}
    - {rule: stop.inconsistent, about: [no call]}

stream.not-closed:
  level: must
  says: Each item or block that was opened is closed.
  breaks: Clients that act on the closing event never run the call or show the text.
  sources: {open-responses: items are streamable, anthropic: "`content_block_stop`"}

stream.out-of-order:
  level: must
  says: No event comes twice, or after the thing that it belongs to was closed.
  breaks: The client has already acted on the item, and loses or repeats what follows.
  sources: {open-responses: a completed item gets no more updates, recorded: the order of events in vendor streams}
  explains:
    - stream.no-done-marker
    - {rule: stream.index-wrong, about: [item], when: [response.created]}

stream.index-wrong:
  level: must
  says: Each item, part, block or call has its own index, counted from 0 without gaps.
  breaks: SDKs file deltas by index. They raise, or join two calls into one.
  sources: {openai: "`output_index`, `content_index` and `tool_calls[].index`", sdk: the accumulators index lists by them}
  explains:
    - {rule: stream.not-opened, about: [call, block]}
    - {rule: stream.not-closed, about: [block]}
    - {rule: stream.out-of-order, about: [after the block]}

stream.no-done-event:
  level: should
  says: Text, arguments and parts each end with their own `done` event.
  breaks: Clients that wait for `output_text.done` or `function_call_arguments.done` never see the value.
  sources: {open-responses: items are streamable, recorded: OpenAI always sends them}

stream.no-deltas:
  level: should
  says: Text and arguments arrive as deltas, not only in the closing event.
  breaks: Clients that add up deltas end with nothing.
  sources: {open-responses: items are streamable}

stream.delta-mismatch:
  level: must
  says: The deltas of an item add up to the value in its `done` events.
  breaks: What the user saw, or the arguments that were run, differ from what is stored.
  sources: {recorded: OpenAI's deltas always add up}
  explains:
    - other-items
    - bad-arguments
    - {rule: stream.final-mismatch, about: [message, call]}

stream.final-mismatch:
  level: must
  says: The final response holds the items that were streamed.
  breaks: A client that reads the events and one that reads the final response see different replies.
  sources: {recorded: OpenAI's final output equals its streamed messages and calls}
  explains:
    - other-items
    # What a final response lacks, its stored copy lacks too.
    - {rule: history.item-lost, about: [assistant], when: [assistant], later: true}
    - {rule: history.item-lost, about: [call], when: [call], later: true}

stream.item-changed:
  level: must
  says: An item keeps its type, and a call its name, throughout a stream.
  breaks: The client starts one tool and is then told of another.
  sources: {recorded: constant in every vendor stream}
  explains:
    - other-items
    - {rule: stream.index-wrong, about: [block]}
    - {rule: stop.inconsistent, about: [no call]}

stream.call-id-changed:
  level: must
  says: A call has the same id throughout a stream.
  breaks: The client answers with an id that the server's stored history does not have.
  sources: {recorded: "OpenAI's `call_id` is the same when added, when done and in the final response"}

stream.item-id-changed:
  level: must
  says: An item has the same id in each of its events and in the final response.
  breaks: Clients that file events by item id lose deltas, and references to the item find nothing.
  sources: {open-responses: an item's id is stable, recorded: constant in every OpenAI stream}

stream.response-id-changed:
  level: must
  says: A response has the same id throughout its stream.
  breaks: A client that keeps the first id chains on one that the server does not know.
  sources: {recorded: constant in every OpenAI stream}

stream.no-event-name:
  level: should
  says: Each Responses event has an `event:` line.
  breaks: Clients that dispatch on the event's name, such as EventSource, see no events.
  sources: {open-responses: streaming HTTP responses, recorded: OpenAI always sends it}

stream.event-name-wrong:
  level: must
  says: The `event:` line equals the `type` in the event's data.
  breaks: Clients that dispatch on the event's name drop the event or misread it.
  sources: {open-responses: streaming HTTP responses, sdk: Anthropic's SDK skips an event whose name it does not know}

stream.sequence:
  level: should
  says: Each Responses event has a `sequence_number` greater than the one before.
  breaks: Typed clients fail to decode events, and a stream cannot be resumed.
  sources: {open-responses: the streaming event schemas, recorded: OpenAI has sent it since May 2025}

stream.no-failed-event:
  level: should
  says: An error inside a Responses stream is followed by `response.failed`.
  breaks: Clients that wait for a terminal event report a dropped stream instead of the error.
  sources: {open-responses: errors}

stream.unterminated:
  level: must
  recorder_sensitive: true
  says: A blank line ends the last event of a stream.
  breaks: The client discards that event, which is usually the terminal one.
  sources: {sse: an incomplete event at the end of a stream is not dispatched}

stream.stray-line:
  level: should
  says: Each line of a stream is a field or a comment.
  breaks: Whatever the line says, often an error, never reaches the client.
  sources: {sse: unknown fields are ignored}

stream.held-back:
  level: should
  says: A gateway relays a stream as it comes.
  breaks: The user sees nothing until the model has finished, and idle timeouts fire.
  sources: {open-responses: delta events communicate updates as they happen}
