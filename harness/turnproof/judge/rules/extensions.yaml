socket.upgrade-refused:
  level: must
  stage: request
  change: failed
  harm: break
  one_bug: true
  title: The WebSocket upgrade is refused
  says: A server that has a WebSocket accepts the upgrade at `/v1/responses` with no model in the URL.
  breaks: Clients that name the model in `response.create`, as the official SDK does, cannot connect.
  sources:
    open-responses:
      - a client connects to `/v1/responses`, and names the model in each `response.create`
      - "#websocket-transport"
    report:
      - Codex cannot connect
      - https://github.com/BerriAI/litellm/issues/25532

socket.error-envelope:
  level: must
  stage: reply
  change: malformed
  harm: break
  one_bug: true
  one_for_each_subject: true
  title: An error on a WebSocket comes without the right `{words}` in its frame
  says: On a WebSocket, a refusal is an `error` frame with a status, and a parent that is gone has the code `previous_response_not_found`.
  breaks: The client cannot tell that it has to resend the history, so it never recovers.
  sources:
    open-responses:
      - a failure has to be an `error` envelope with a status and a code
      - "#websocket-errors"
  explains: [error.status-hidden]

socket.not-evicted:
  level: should
  stage: storage
  change: accepted
  harm: record
  one_bug: true
  title: A WebSocket keeps an unstored response after its continuation has failed
  says: After a continuation has failed, its unstored parent is no longer held by the connection.
  breaks: The next turn builds on state that the failed one may have changed.
  sources:
    open-responses:
      - a failed continuation has to evict its parent
      - "#websocket-continuation"
    ours: it is `should`, since no client is known to break on a parent that is still there

socket.warm-up-generated:
  level: must
  stage: request
  change: ignored
  harm: content
  one_bug: true
  title: "The model generates a reply in spite of `generate: false`"
  says: "A turn with `generate: false` gives an empty response, and the model generates nothing."
  breaks: The user pays for an answer that nobody wanted, and it enters the history.
  sources:
    report:
      - Codex warms a socket up in this way, and is billed for the answer
      - https://github.com/router-for-me/CLIProxyAPI/issues/6006

compaction.orphan:
  level: must
  stage: storage
  change: lost
  harm: break
  one_bug: true
  title: Compaction keeps a tool call without its result, or a result without its call
  says: A compacted history keeps each call together with its result, or neither.
  breaks: The next turn is refused.
  sources:
    open-responses:
      - the compacted window is the input of the next response
      - "#websocket-compaction"
    recorded:
      - Anthropic refuses a result without its call
      - https://github.com/anthropics/anthropic-sdk-python/blob/009b035305e0724ce108ebd796935f91711fc6e1/tests/lib/tools/__inline_snapshot__/test_runners/TestSyncRunTools/f59a9391-643b-422c-96dc-1f28bc7ea4d7.json
  explains: [upstream.request-invalid]

compaction.summary-lost:
  level: must
  stage: storage
  change: lost
  harm: content
  one_bug: true
  title: The summary of a compaction never reaches the model
  says: What the model wrote to sum a history up reaches it again in the turns that go on from there.
  breaks: The agent forgets all that it had done.
  sources:
    open-responses:
      - the compacted window is the input of the next response
      - "#websocket-compaction"
  explains: [upstream.request-invalid]
