state.not-stored:
  level: must
  says: A response that was accepted for storage can be fetched and continued at once.
  breaks: The next turn fails with an id that the server has just handed out.
  sources: {open-responses: "`previous_response_id`", openai: "`store` is true by default"}

state.parent-not-echoed:
  level: must
  says: A chained response names the parent that the client gave.
  breaks: A client that walks the chain back finds nothing, or an id that it cannot use.
  sources: {open-responses: "`previous_response_id` is a required field of a response", recorded: OpenAI always echoes it}

state.store-ignored:
  level: must
  says: "A response made with `store: false` cannot be fetched or continued."
  breaks: Data is kept that the client asked not to keep.
  sources: {openai: "`store`", open-responses: "with `store=false` there is no persisted state"}

state.fetch-differs:
  level: must
  says: A fetched response is the one that the client was given.
  breaks: A client that resumes from storage continues another conversation, or answers calls by the wrong ids.
  sources: {openai: "`GET /responses/{response_id}`"}

state.list-differs:
  level: must
  says: The listed items of a stored turn are those that were sent, with calls and results paired.
  breaks: A history rebuilt from the list is wrong, or is refused.
  sources: {openai: "`GET /responses/{response_id}/input_items`", mistral: the history of a conversation}

state.paging-broken:
  level: must
  says: A list can be read to its end, page by page, with each item once.
  breaks: The client misses items or loops for ever.
  sources: {openai: "`limit`, `after`, `last_id` and `has_more`"}
  explains: [state.list-differs]

state.delete-ignored:
  level: must
  says: A deleted response is gone.
  breaks: Data is kept that the client was told is deleted.
  sources: {openai: "`DELETE /responses/{response_id}`", mistral: deleting a conversation}

state.cancel-accepted:
  level: should
  says: Cancelling a response that was not made in the background is refused.
  breaks: The client believes that it has cancelled something.
  sources: {openai: only background responses can be cancelled}

error.not-refused:
  level: must
  says: A history whose results do not pair with its calls, or a parent that does not exist, is refused.
  breaks: A client's bug goes unnoticed, and the model answers from a broken conversation.
  sources: {recorded: "OpenAI and Anthropic answer 400 to an unknown call id, a missing result and an unknown parent"}

error.left-to-model:
  level: should
  says: A gateway that keeps the history refuses a broken one itself, where the model would not.
  breaks: Behind a lenient model server, a client's bug goes unnoticed and is stored.
  sources: {recorded: "OpenAI refuses such a history, and vLLM accepts it"}

error.wrong-status:
  level: must
  says: A client's error is a 4xx, a rate limit is 429, and an outage is a 5xx.
  breaks: Clients retry what can never succeed, give up on what would, or do not back off.
  sources: {open-responses: error types, http: the classes of status codes}
  explains: [socket.error-envelope]

error.status-hidden:
  level: should
  says: An error that is known before the stream begins is an HTTP status, not an event in a 200.
  breaks: Retry and error handling that read the status miss it.
  sources: {recorded: vendors refuse an invalid streamed request with 400}

error.as-success:
  level: must
  says: A turn in which the model failed or was cut off never looks like a success.
  breaks: The client takes half an answer for the whole, or runs half a call.
  sources: {open-responses: "an error while streaming leads to `response.failed`", anthropic: the error event}
  explains: [stop.inconsistent]

error.cause-lost:
  level: should
  says: The client is told why a turn failed.
  breaks: Nobody can tell a full context from an outage without the gateway's logs.
  sources: {open-responses: an error's message explains what went wrong}

error.shape:
  level: should
  says: An HTTP error has the protocol's error object, with a message.
  breaks: SDKs cannot show the message or the code.
  sources: {open-responses: errors, anthropic: the error response schema}
