stop.inconsistent:
  level: must
  stage: reply
  change: altered
  harm: break
  one_for_each_subject: true
  found_by_readers: true
  title: The reply's status contradicts what it holds
  title_quotes_message: true
  titles:
    reason: The finish reason says that the turn is over although the reply has a tool call
    no call: The finish reason asks for tool results although the reply has no tool call
    changed: The stream gives two different finish reasons
    open: A finished response has the status of an unfinished one
    after error: The stream reports success after an `error` event
    event: The stream's terminal event does not match the response's status
    item: A completed response holds an item that is not completed
    error: A response that has not failed holds an `error`
  says: A reply's status or stop reason fits what the reply holds.
  breaks: The client ends its loop with a call unanswered, or takes a broken reply for a whole one.
  sources:
    open-responses:
      - a response with an incomplete item has to be incomplete
      - "#items-are-state-machines"
    openai on chat: "`finish_reason` is `tool_calls` if the model called a tool"
    anthropic: "`Message.stop_reason` is `tool_use` if the model invoked a tool"
    report:
      - with `stop` beside a call, an agent ends without running the tool
      - https://github.com/envoyproxy/ai-gateway/pull/2399
  explains: [reply.stop-wrong]

id.call-repeated:
  level: must
  stage: reply
  change: duplicated
  harm: break
  one_for_each_subject: true
  title: A tool call has the same id as a call of {words}
  says: Each call of a conversation has its own id.
  breaks: Results pair with the wrong call. Anthropic refuses such a history, and some agents loop for ever.
  sources:
    openai on responses: "`FunctionToolCall.call_id` is unique"
    report:
      - Claude Code loops without end
      - https://github.com/NVIDIA-NeMo/Switchyard/issues/502

id.item-repeated:
  level: must
  stage: reply
  change: duplicated
  harm: break
  one_bug: true
  found_by_readers: true
  title: Two items of one response have the same id
  says: Each output item of a response has its own id.
  breaks: Clients that file items by id merge them, and OpenAI refuses them when they are sent back.
  sources:
    open-responses:
      - an id has to name its item without ambiguity
      - "#extending-items"
    report:
      - OpenAI refuses two items with one id
      - https://github.com/continuedev/continue/issues/10200

id.too-long:
  level: should
  stage: reply
  change: malformed
  harm: record
  one_bug: true
  found_by_readers: true
  title: An id in the reply is longer than 64 characters
  says: Item ids and call ids have at most 64 characters.
  breaks: OpenAI refuses the history once the conversation moves there.
  sources:
    openai on responses: "`FunctionCallOutputItemParam.call_id` has `maxLength: 64`"

call.arguments-not-json:
  level: must
  stage: reply
  change: malformed
  harm: break
  in_engines: parser
  title: The client gets tool call arguments that are not a JSON object
  says: The arguments of a finished call are a JSON object.
  breaks: The client cannot run the call.
  sources:
    openai on responses: "`FunctionToolCall.arguments` is a JSON string"
    ours: the document warns that a model may miswrite it, so that alone is the model's fault, unless its output was scripted or the tool is strict
  explains:
    - {rule: reply.item-altered, about: [call]}
    - {rule: stop.inconsistent, about: [reason], when: [cut]}  # the reply's true end went with the rest
    - other-usage

call.arguments-schema:
  level: should
  stage: reply
  change: altered
  harm: content
  in_engines: parser
  title: The client gets arguments that do not fit a strict tool's schema
  says: The arguments of a call to a strict tool fit its schema.
  breaks: Code that relies on `strict` gets values that it does not expect.
  sources:
    openai on responses: "`FunctionTool.strict` enforces the parameters"

usage.missing:
  level: should
  stage: reply
  change: lost
  harm: record
  one_bug: true
  title: The reply reports no token usage
  says: A finished reply reports the tokens that it used.
  breaks: Clients cannot count cost, or tell when the context is full.
  sources:
    recorded on responses chat:
      - OpenAI reports usage on every finished reply that may carry it
      - https://github.com/DataDog/dd-trace-py/blob/3bb9ecda22830e3303b18b0ffa5abe7586aef6a7/tests/contrib/openai/cassettes/v1/response_function_call_streamed.yaml

usage.inconsistent:
  level: should
  stage: reply
  change: altered
  harm: record
  one_bug: true
  found_by_readers: true
  title: The reply's total tokens are not the sum of input and output
  says: The total of a reply's tokens is the sum of input and output.
  breaks: Budgets that read the total and bills that read the parts disagree.
  sources:
    openai on chat: "`CompletionUsage.total_tokens` is the sum of prompt and completion"

reply.item-lost:
  level: must
  stage: reply
  change: lost
  harm: content
  in_engines: parser
  title: The client does not get {subject} that the model gave
  says: All text and every call that the model gives reach the client.
  breaks: The user misses part of the answer, or a tool is never run.
  sources:
    ours: no document says so, but a gateway that breaks this gives the user something else than the model said
    report:
      - a call was lost, and the model kept retrying it
      - https://github.com/router-for-me/CLIProxyAPI/issues/3748
  explains:
    - other-usage
    - turn.unexpected
    - details-of-an-item
    - {rule: stop.inconsistent, when: [call], saying: has no call}

reply.item-added:
  level: must
  stage: reply
  change: added
  harm: content
  in_engines: parser
  title: The client gets {subject} too many
  titles:
    assistant: The client gets extra assistant text
    call: The client gets an extra tool call
    reasoning: The client gets extra reasoning
  says: The client gets no text or call that the model did not give.
  breaks: A tool runs twice, or the user sees words that the model never said.
  sources:
    ours: no document says so, but a gateway that breaks this gives the user something else than the model said
  explains: [turn.unexpected, {rule: stop.inconsistent, about: [reason], when: [call]}]

reply.blank-item:
  level: should
  stage: reply
  change: added
  harm: record
  one_bug: true
  title: The reply has an extra message of white space
  says: A reply has no message that holds only white space beside its other items.
  breaks: The streamed and the plain reply differ, and the blank message comes back between the calls of a turn.
  sources:
    recorded on responses chat:
      - OpenAI puts no blank message beside a call
      - https://github.com/DataDog/dd-trace-py/blob/3bb9ecda22830e3303b18b0ffa5abe7586aef6a7/tests/contrib/openai/cassettes/v1/response_function_call_streamed.yaml

reply.item-altered:
  level: must
  stage: reply
  change: altered
  harm: content
  in_engines: parser
  title: The client gets {subject} {change}
  says: Text, names and arguments reach the client as the model gave them.
  breaks: The tool runs with other values than the model chose, or the text is damaged.
  sources:
    openai on chat: "`ChatCompletionMessageToolCall.function.arguments` are as the model generated them"
  explains:
    - other-usage
    - turn.unexpected
    - details-of-an-item
    - {rule: call.arguments-not-json, when: [custom call]}

reply.reordered:
  level: must
  stage: reply
  change: moved
  harm: content
  in_engines: parser
  title: The client gets the reply in another order than the model wrote it
  says: Items reach the client in the model's order, as far as its protocol keeps order.
  breaks: The history that goes back differs. If calls change places, those that depend on each other run in the wrong order.
  sources:
    ours: no document says so, but a gateway that breaks this gives the user something else than the model said
  explains: [turn.unexpected, {rule: stop.inconsistent, about: [reason], when: [call]}]

reply.empty-call-list:
  level: should
  stage: reply
  change: added
  harm: record
  one_bug: true
  found_by_readers: true
  title: "A reply without calls has `tool_calls: []`"
  says: A Chat message without calls has no `tool_calls`, or `null` there.
  breaks: A client that tests for the key waits for calls, and OpenAI refuses the message when it is sent back as it came.
  sources:
    ours: OpenAI leaves the key out, and answers an empty list in a request with the error `empty_array`

reply.foreign-field:
  level: should
  stage: reply
  change: added
  harm: record
  one_bug: true
  title: The reply has fields of the upstream's protocol
  says: A translated reply has no fields of the model's protocol.
  breaks: Strict clients fail to decode the reply, and those that resend it as it came are refused.
  sources:
    ours: unknown fields are legal, but these show that a reply was only half translated, and a client that resends them is refused

reply.reasoning-dropped:
  level: should
  stage: reply
  change: lost
  harm: content
  in_engines: parser
  title: The client does not get all of the model's reasoning
  says: The model's reasoning reaches the client.
  breaks: The client cannot show it or send it back, and some models need it back to go on.
  sources:
    open-responses:
      - a provider need not expose reasoning
      - "#reasoning"

reply.reasoning-exposed:
  level: must
  stage: reply
  change: exposed
  harm: content
  one_bug: true
  in_engines: parser
  title: The client gets the model's reasoning as the text of the answer
  says: Reasoning never reaches the client as the text of the answer.
  breaks: The user sees the model's private working, and parsers of the answer fail.
  sources:
    open-responses:
      - reasoning is an item of its own, apart from the message
      - "#reasoning"
  explains: [turn.unexpected]

reply.signature-lost:
  level: must
  stage: reply
  change: lost
  harm: break
  title: The client gets reasoning without its signature
  says: Reasoning reaches the client with its signature or encrypted content, where both sides speak one protocol.
  breaks: The next turn is refused, or goes on without the reasoning.
  sources:
    anthropic: "`RequestThinkingBlock.signature` is required when the block goes back"
    openai on responses: "`ReasoningItem.encrypted_content` is filled in where `include` asks for it"
    report:
      - the second turn was refused
      - https://github.com/8monkey-ai/hebo-gateway/issues/131

reply.stop-wrong:
  level: must
  stage: reply
  change: altered
  harm: content
  one_for_each_subject: true
  in_engines: parser
  title: The client gets the wrong finish reason
  titles:
    limit: A reply that the token limit cut off is reported as finished
    false limit: A finished reply is reported as cut off by the token limit
    calls: A reply with a tool call does not have the finish reason of one
  says: The client is told rightly whether the turn is complete, needs tool output, or hit the token limit.
  breaks: The agent stops with a call unanswered, or runs a call that was cut off.
  sources:
    open-responses:
      - a response that ran out of tokens has to be incomplete
      - "#items-are-state-machines"
    openai on chat: "`finish_reason` is `length` at the token limit, and `tool_calls` after a call"
  explains:
    - turn.unexpected
    - {rule: call.arguments-not-json, when: [limit]}

reply.usage-altered:
  level: must
  stage: reply
  change: altered
  harm: record
  title: The client gets other token counts than the model reported
  titles:
    in the input: The client gets another count of input tokens than the model reported
    in the output: The client gets another count of output tokens than the model reported
  says: The model's token counts reach the client.
  breaks: Cost and context accounting are wrong.
  sources:
    openai on chat: "`CompletionUsage.prompt_tokens` counts the whole prompt, and `completion_tokens` what was generated"
    openai on responses: "`ResponseUsage.input_tokens` and `output_tokens` are the numbers of tokens in and out"
    anthropic: "`Message.usage` says that the input is the sum of the uncached and cached counts"
    ours: the documents only define the counts; it is `must`, since the client is told other figures than were spent
  explains: [usage.missing]

reply.usage-details-lost:
  level: should
  stage: reply
  change: lost
  harm: record
  one_bug: true
  title: The client does not get the counts of cached or reasoning tokens
  says: The counts of cached and reasoning tokens reach the client.
  breaks: The client overestimates cost, and cannot tell whether its cache works.
  sources:
    openai on responses: "`ResponseUsage` requires the counts of cached and reasoning tokens"

turn.failed:
  level: must
  stage: reply
  change: failed
  harm: break
  in_engines: parser
  title: The request gets {change}
  titles:
    fetch: Fetching a stored response gets {change}
    list: Listing the input items of a response gets {change}
    delete: Deleting a stored response gets {change}
    cancel: Cancelling a response gets {change}
    remove: Deleting an item of a conversation gets {change}
  says: A valid turn is answered.
  breaks: The conversation cannot go on.
  sources:
    openai on responses: "`InputItem` takes the items of earlier output, and requires no id of a call"
    ours: a valid request that is refused gives the user nothing

turn.failed-once:
  level: should
  stage: reply
  change: failed
  harm: break
  one_bug: true
  title: A request is answered only at the second try
  says: A valid turn is answered at the first try.
  breaks: SDKs send it again, so the user only waits. A client that does not retry fails.
  sources:
    sdk on responses chat:
      - OpenAI's Python SDK retries 408, 409 and every 5xx twice
      - https://github.com/openai/openai-python/blob/main/src/openai/_base_client.py

turn.unexpected:
  level: must
  stage: reply
  change: altered
  harm: content
  in_engines: parser
  title: The reply is not what the scenario expects
  says: A turn meets the scenario's `expect`.
  breaks: Whatever the scenario's author relies on.
  sources: {scenario: its `expect` block}

reply.detail-lost:
  level: must
  stage: reply
  change: lost
  harm: content
  title: The client does not get {subject} as the model gave it
  says: Where both sides speak one protocol, each field and part of a reply reaches the client as the model gave it.
  breaks: The client lacks a citation, a container or a signature, and cannot send it back.
  sources:
    openai on responses: "`OutputItem` has every type of item, each with its fields"
    anthropic: so does `BetaContentBlock`
    ours: a server that need not translate has no reason to leave out what the vendor defines

reply.cut-item-completed:
  level: must
  stage: reply
  change: hidden
  harm: content
  one_bug: true
  in_engines: parser
  title: Output that the model never finished reaches the client as complete
  titles:
    call: "A tool call that was cut off has `status: completed`"
    assistant: "A message that was cut off has `status: completed`"
  says: An item that the token limit cuts is `incomplete`, and a call that the model breaks off is not made to look whole.
  breaks: The client runs half a call, or shows half a text as the answer.
  sources:
    open-responses: an item is `incomplete` if the model ran out of tokens within it
    report:
      - the response was incomplete, and its cut item was not
      - https://github.com/vllm-project/vllm/issues/57998

error.foreign-id:
  level: should
  stage: reply
  change: altered
  harm: record
  one_bug: true
  title: An error names a tool call by an id that the client has never seen
  says: A refusal names a call by the id that the client knows it by.
  breaks: The client cannot find the fault in its own history.
  sources:
    report:
      - a result without a call went on under a made-up id
      - https://github.com/router-for-me/CLIProxyAPI/issues/5375

reply.setting-misreported:
  level: should
  stage: reply
  change: altered
  harm: record
  one_bug: true
  title: The response does not repeat the tools and settings of its request
  says: A response repeats the tools, the choice of them, the instructions and the limits of its request.
  breaks: A client or a trace that reads them from the response, or from a stored one, gets other settings than applied.
  sources:
    open-responses: "`ResponseResource` requires each of them, as it was used for the response"
