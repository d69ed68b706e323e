socket.upgrade-refused:
  level: must
  says: A server that has a WebSocket accepts the upgrade at `/v1/responses` with no model in the URL.
  breaks: Clients that name the model in `response.create`, as the official SDK does, cannot connect.
  sources: {open-responses: WebSocket transport, sdk: "`responses.connect()` takes no model"}

socket.error-envelope:
  level: must
  says: On a WebSocket, a refusal is an `error` frame with a status, and a parent that is gone has the code `previous_response_not_found`.
  breaks: The client cannot tell that it has to resend the history, so it never recovers.
  sources: {open-responses: WebSocket errors and continuation}
  explains: [error.status-hidden]

socket.not-evicted:
  level: must
  says: After a continuation has failed, its unstored parent is no longer held by the connection.
  breaks: The next turn builds on state that the failed one may have changed.
  sources: {open-responses: WebSocket continuation}

socket.warm-up-generated:
  level: must
  says: "A turn with `generate: false` gives an empty response, and the model generates nothing."
  breaks: The user pays for an answer that nobody wanted, and it enters the history.
  sources: {sdk: "`generate` in the beta `response.create` event of OpenAI's SDK"}

compaction.orphan:
  level: must
  says: A compacted history keeps each call together with its result, or neither.
  breaks: The next turn is refused.
  sources: {open-responses: the compacted window is the input of the next response, recorded: vendors refuse an orphan}
  explains: [upstream.request-invalid]

compaction.summary-lost:
  level: must
  says: What the model wrote to sum a history up reaches it again in the turns that go on from there.
  breaks: The agent forgets all that it had done.
  sources: {open-responses: the compacted window is the input of the next response, openai: the compaction item}
  explains: [upstream.request-invalid]
