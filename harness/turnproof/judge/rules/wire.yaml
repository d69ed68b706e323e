wire.not-json:
  level: must
  stage: reply
  change: malformed
  harm: break
  spoils_the_turn: true
  found_by_readers: true
  title: The reply or one of its events is not JSON
  says: A reply, and the data of each event, is a JSON object.
  breaks: The client's parser raises, and the turn is lost.
  sources:
    open-responses:
      - a plain reply and the data of each event have to be JSON
      - "#http-responses"
    json:
      - NaN and Infinity are not allowed
      - "#section-6"
  explains:
    - other-items
    - {rule: stream.final-mismatch, about: [items]}

wire.not-utf8:
  level: must
  stage: stream
  change: malformed
  harm: break
  spoils_the_turn: true
  one_bug: true
  found_by_readers: true
  title: The stream is not valid UTF-8
  says: A stream is valid UTF-8.
  breaks: The client raises, or shows replacement characters in place of the text.
  sources:
    sse:
      - an event stream is always UTF-8
      - "#parsing-an-event-stream"
  explains: [other-items]

wire.shape:
  level: must
  stage: reply
  change: malformed
  harm: break
  one_for_each_subject: true
  found_by_readers: true
  title: The reply has no valid `{field}`
  title_quotes_message: true
  titles:
    "": The reply is not an object of the protocol's form
  says: Replies, items and events have the fields that clients depend on, with the right types.
  breaks: Typed clients fail to decode the reply, and stream helpers raise.
  sources:
    openai: "`Response`, `CreateChatCompletionResponse` and their events list the required fields"
    anthropic: so do `Message` and `MessageStreamEvent`
    mistral: so do `ConversationResponse` and `ConversationEvents`
    ours: of those, only the ones that an SDK's stream helper or an agent's loop reads are `must`
  explains:
    - {rule: other-items, when: [type, name, arguments, text, content, reasoning_content, output, message, function]}
    - {rule: unread-event, when: [type]}
    - {rule: bad-arguments, when: [arguments]}
    - {rule: wire.shape, same_evidence: true}
    - {rule: other-usage, when: [usage, input_tokens, output_tokens, prompt_tokens, completion_tokens]}
    - usage.inconsistent
    - state.list-differs
    - state.paging-broken

wire.field-missing:
  level: should
  stage: reply
  change: lost
  harm: record
  one_bug: true
  found_by_readers: true
  title: The reply lacks fields that the vendor always sends ({words})
  titles:
    role: The stream's `role` comes only after the first delta
    why: An incomplete response does not give the reason
  explains: [reply.setting-misreported]
  says: Replies have the other fields that the vendor always sends.
  breaks: Strictly typed clients fail to decode the reply, and others read a missing attribute.
  sources:
    openai: "`Response` and `CreateChatCompletionResponse` list the required fields"

wire.wrong-mode:
  level: must
  stage: reply
  change: ignored
  harm: break
  spoils_the_turn: true
  one_bug: true
  found_by_readers: true
  title: The reply is a stream where a plain reply was asked for, or the reverse
  says: A request for a stream gets a stream, and any other gets one JSON document.
  breaks: The client reads the body with the wrong parser, and sees nothing or raises.
  sources:
    open-responses:
      - a plain reply has to be JSON, and a stream has to be events
      - "#http-responses"

wire.content-type:
  level: must
  stage: reply
  change: altered
  harm: break
  one_bug: true
  found_by_readers: true
  title: The reply has the wrong `Content-Type`
  recorder_sensitive: true
  says: A stream is `text/event-stream` and a plain reply is `application/json`.
  breaks: Clients that pick their parser by this header refuse the reply or hand back a string, and proxies buffer the stream.
  sources:
    open-responses:
      - the types have to be `application/json` and `text/event-stream`
      - "#http-responses"
    sse:
      - the type of an event stream is `text/event-stream`
      - "#parsing-an-event-stream"
    sdk on responses chat:
      - OpenAI's Python SDK may hand back a string for another type
      - https://github.com/openai/openai-python/blob/main/src/openai/_response.py

wire.request-dropped:
  level: should
  stage: reply
  change: failed
  harm: break
  one_bug: true
  title: The connection is closed without a reply
  says: A request gets a reply before its connection is closed.
  breaks: The client cannot tell whether the request was carried out. SDKs send it again, so the model may run twice.
  sources:
    http:
      - a client should not repeat a POST on its own unless it knows that the first had no effect
      - "#section-9.2.2"
wire.connection-broken:
  level: must
  stage: reply
  change: failed
  harm: break
  found_by_readers: true
  title: The connection breaks before the reply is complete
  network_sensitive: true
  says: The connection lasts until the reply is complete.
  breaks: The client gets a transport error and cannot tell whether the turn was stored.
  sources:
    http:
      - a message is complete only when all that its framing announces has arrived
      - "#section-6.1"
  explains: [unfinished]

wire.deadline:
  level: must
  stage: reply
  change: failed
  harm: break
  one_bug: true
  found_by_readers: true
  title: The reply does not end within the deadline
  network_sensitive: true
  says: A reply ends within the turn's deadline.
  breaks: The client hangs.
  sources:
    ours: the deadline is ours, and `--target-timeout` sets it
  explains: [unfinished]

wire.too-large:
  level: must
  stage: reply
  change: failed
  harm: break
  one_bug: true
  found_by_readers: true
  title: The reply grows without end
  network_sensitive: true
  says: A reply to a short turn stays below 64 MB once decompressed, and below 500,000 events.
  breaks: The client runs out of memory.
  sources:
    ours: the limit is ours; replies to such turns have a few kilobytes
  explains: [unfinished]
