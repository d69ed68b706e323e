state.not-stored:
  level: must
  stage: storage
  change: lost
  harm: break
  one_bug: true
  title: A stored response is not found
  says: A response that was accepted for storage can be fetched and continued at once.
  breaks: The next turn fails with an id that the server has just handed out.
  sources:
    openai on responses: "`store` is true by default, and keeps the response for later retrieval"
    ours: no document says how soon, but an agent continues at once

state.parent-not-echoed:
  level: should
  stage: storage
  change: lost
  harm: record
  one_bug: true
  title: The response does not repeat the client's `previous_response_id`
  says: A chained response names the parent that the client gave.
  breaks: A client that walks the chain back finds nothing, or an id that it cannot use.
  sources:
    openai on responses: "`Response.previous_response_id` is the id of the response before it"
    report:
      - the chain could not be walked back
      - https://github.com/praxis-proxy/ai/issues/932
    ours: it is `should`, since the document does not demand the client's own id there, and the chain goes on without it

state.store-ignored:
  level: must
  stage: storage
  change: ignored
  harm: danger
  one_bug: true
  title: "A response is kept in spite of `store: false`"
  says: "A response made with `store: false` cannot be fetched or continued."
  breaks: Data is kept that the client asked not to keep.
  sources:
    openai on responses: "`store` says whether the response is kept for later retrieval"
    open-responses:
      - with `store=false` there is no persisted state to fall back on
      - "#websocket-continuation"

state.fetch-differs:
  level: must
  stage: storage
  change: altered
  harm: content
  one_for_each_subject: true
  title: A fetched response has another {words} than the client was given
  says: A fetched response is the one that the client was given.
  breaks: A client that resumes from storage continues another conversation, or answers calls by the wrong ids.
  sources:
    openai on responses: "`getResponse` returns the response with the given id"
    ours: it has to be the one that the client was given

state.fetch-renamed:
  level: should
  stage: storage
  change: altered
  harm: record
  milder_form_of: state.fetch-differs
  one_bug: true
  one_for_each_subject: true
  title: A fetched response has another {words} than the client was given
  says: A fetched response names itself and its parent by the ids that the client knows.
  breaks: A client that files responses by id takes one response for two.
  sources:
    ours: it is `should`, since the client's id found the response, and a server may have several ids for it

state.list-differs:
  level: must
  stage: storage
  change: altered
  harm: content
  title: The list of a response's input items has items {words}
  titles:
    reversed: The list of a response's input items is in reverse order, as if `order=asc` were ignored
  says: The listed items of a stored turn are those that were sent, with calls and results paired.
  breaks: A history rebuilt from the list is wrong, or is refused.
  sources:
    openai on responses: "`listInputItems` returns the items that were used to generate a response"
    ours: they have to be those that the client sent

state.paging-broken:
  level: must
  stage: storage
  change: malformed
  harm: break
  one_bug: true
  title: A list cannot be read to its end page by page
  says: A list can be read to its end, page by page, with each item once.
  breaks: The client misses items or loops for ever.
  sources:
    openai on responses: "`ResponseItemList` requires `last_id` and `has_more`, and `after` takes that id"
    report:
      - the second page was out of reach
      - https://github.com/praxis-proxy/ai/issues/548
  explains: [state.list-differs, {rule: wire.field-missing, about: [page]}]

state.delete-ignored:
  level: must
  stage: storage
  change: ignored
  harm: danger
  one_bug: true
  title: A deleted response is still there
  says: A deleted response is gone.
  breaks: Data is kept that the client was told is deleted.
  sources:
    openai on responses: "`deleteResponse` deletes the response with the given id"
    sdk on mistral-conversations:
      - Mistral's SDK deletes a conversation
      - https://github.com/mistralai/client-python/blob/main/src/mistralai/client/conversations.py

state.cancel-accepted:
  level: should
  stage: storage
  change: accepted
  harm: record
  one_bug: true
  title: Cancelling a finished response succeeds
  says: Cancelling a response that was not made in the background is refused.
  breaks: The client believes that it has cancelled something.
  sources:
    openai on responses: "`cancelResponse` is only for responses that were made in the background"

state.unknown-id-accepted:
  level: must
  stage: storage
  change: accepted
  harm: content
  one_bug: true
  title: An id that does not exist is accepted
  says: A parent or a stored reply that does not exist is refused.
  breaks: The model answers without the history that the client believes it has.
  sources:
    open-responses:
      - the server has to load the parent, which it cannot have done
      - "#previous_response_id"
    recorded on responses chat:
      - OpenAI refuses an unknown parent
      - https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/openai/error_identity_edge/nonexistent_previous_response_reference_carries_identity.yaml

error.not-refused:
  level: should
  stage: request
  change: accepted
  harm: record
  one_bug: true
  title: An invalid request is answered as if it were valid
  says: A history whose results do not pair with its calls is refused, unless the target declares that it repairs it.
  breaks: A client's bug goes unnoticed, and the model answers from a broken conversation.
  sources:
    recorded:
      - Anthropic refuses a result without its call, as OpenAI does
      - https://github.com/anthropics/anthropic-sdk-python/blob/009b035305e0724ce108ebd796935f91711fc6e1/tests/lib/tools/__inline_snapshot__/test_runners/TestSyncRunTools/f59a9391-643b-422c-96dc-1f28bc7ea4d7.json
    ours: it is `should`, since no specification demands it and the fault is the client's

error.left-to-model:
  level: should
  stage: request
  change: accepted
  harm: record
  one_bug: true
  title: A broken history is handed on to the model unchecked
  says: A gateway that keeps the history refuses a broken one itself, where the model would not.
  breaks: Behind a lenient model server, a client's bug goes unnoticed and is stored.
  sources:
    ours: OpenAI refuses such a history, and vLLM accepts it

error.wrong-status:
  level: must
  stage: reply
  change: altered
  harm: record
  one_bug: true
  one_for_each_subject: true
  title: An error has the wrong HTTP status
  titles:
    refusal: An invalid request gets HTTP {status} in place of a 4xx
    model error: An error of the upstream reaches the client with the wrong status, HTTP {status},
  says: A client's error is a 4xx, a rate limit is 429, and an outage is a 5xx.
  breaks: Clients retry what can never succeed, give up on what would, or do not back off.
  sources:
    open-responses:
      - an invalid request is 400, too many requests 429, and a server's error 500
      - "#error-types"
    http:
      - a 4xx says that the client has erred, and a 5xx that the server has
      - "#section-15"
    sdk on responses chat:
      - OpenAI's Python SDK decides by the status whether to retry
      - https://github.com/openai/openai-python/blob/main/src/openai/_base_client.py
    ours: Open Responses lets an error's type and its status differ, so only the status is judged, by what clients do with it
  explains: [socket.error-envelope]

error.refusal-as-outage:
  level: should
  stage: reply
  change: altered
  harm: record
  milder_form_of: error.wrong-status
  one_bug: true
  title: An unsupported feature is refused with a 5xx status
  says: A server refuses a feature that it lacks with a 4xx or a 501.
  breaks: SDKs send the request twice more, and monitoring counts an outage.
  sources:
    http:
      - a 500 tells of an unexpected condition, and a 501 of a function that the server does not have
      - "#section-15.6"
    ours: it is `should`, since the error's words tell the client what is lacking

error.status-hidden:
  level: should
  stage: reply
  change: hidden
  harm: record
  one_bug: true
  title: An error that is known before the stream begins comes with HTTP 200
  says: An error that is known before the stream begins is an HTTP status, not an event in a 200.
  breaks: Retry and error handling that read the status miss it.
  sources:
    report:
      - error handling that reads the status missed it
      - https://github.com/ggml-org/llama.cpp/issues/14566

error.as-success:
  level: must
  stage: reply
  change: hidden
  harm: content
  one_bug: true
  title: A failed reply ends with no error, as if all went well,
  says: A turn in which the model failed or was cut off never looks like a success.
  breaks: The client takes half an answer for the whole, or runs half a call.
  sources:
    open-responses:
      - an error while streaming leads to `response.failed`
      - "#errors"
    sdk on messages:
      - Anthropic's Python SDK raises on an `error` event
      - https://github.com/anthropics/anthropic-sdk-python/blob/main/src/anthropic/_streaming.py
  explains:
    - stop.inconsistent
    - {rule: wire.shape, about: [usage.prompt_tokens, usage.completion_tokens]}  # they went with the reply's end

error.cause-lost:
  level: should
  stage: reply
  change: lost
  harm: record
  one_bug: true
  title: The client is not told why the turn failed
  says: The client is told why a turn failed.
  breaks: Nobody can tell a full context from an outage without the gateway's logs.
  sources:
    open-responses:
      - an error's message explains what went wrong
      - "#errors"

error.shape:
  level: should
  stage: reply
  change: malformed
  harm: record
  one_bug: true
  found_by_readers: true
  title: An error's body does not have the protocol's form
  says: An HTTP error has the protocol's error object, with a message.
  breaks: SDKs cannot show the message or the code.
  sources:
    open-responses:
      - an error is an object with a type, a code and a message
      - "#errors"
    anthropic: "`ErrorResponse` requires `type` and `error`"
