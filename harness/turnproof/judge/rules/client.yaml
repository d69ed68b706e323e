client.item-lost:
  level: must
  party: client
  stage: request
  change: lost
  harm: content
  title: The client does not send back {subject}
  says: A client that goes on from a reply sends back its text and each of its calls. It may leave out whole rounds that are older.
  breaks: The model does not see what it has just said. If a call is gone, the vendor refuses its result.
  sources:
    openai on chat: "`ChatCompletionRequestAssistantMessage` carries the `content` and the `tool_calls` that the model gave"
    anthropic: "`CreateMessageParams.messages` holds the earlier turns, since the API keeps none"
  explains: [client.result-mispaired, client.request-invalid, client.result-altered, client.request-unplaced, client.failed]

client.item-altered:
  level: must
  party: client
  stage: request
  change: altered
  harm: content
  title: The client sends back {subject} in a changed form
  says: A client sends text and calls back as it received them, whichever way the stream was cut.
  breaks: The model is shown a call that it never made, and the tool may have run with those arguments.
  sources:
    openai on chat: "`ChatCompletionMessageToolCall.function.arguments` is the text that the model generated"
  explains: [client.result-altered, client.result-mispaired, client.request-invalid, client.request-unplaced, client.failed]

client.item-duplicated:
  level: must
  party: client
  stage: request
  change: duplicated
  harm: content
  title: The client sends {subject} twice
  says: A client sends each item of a reply back once, and not beside a parent that holds it already.
  breaks: The model believes that things happened twice, or the vendor refuses the repeated id.
  sources:
    open-responses:
      - the server adds the parent's input and output to what the client sends
      - "#previous_response_id"
    anthropic: "`RequestToolUseBlock.id` names one call"
  explains: [client.result-repeated, client.call-unanswered, client.request-invalid, client.turn-regrouped, client.reordered, client.request-unplaced, client.failed]

client.reordered:
  level: must
  party: client
  stage: request
  change: moved
  harm: content
  title: The client sends the history in another order
  says: A client keeps the order of the conversation, and of the items in a reply where the protocol has one.
  breaks: Vendors refuse a result that does not follow its call, and reasoning that has left its place.
  sources:
    open-responses:
      - the context is the earlier input, the earlier output and the new input, in this order
      - "#previous_response_id"
  explains: [client.result-mispaired, client.call-unanswered, client.request-invalid, client.turn-regrouped, client.request-unplaced, client.failed]

client.turn-regrouped:
  level: should
  party: client
  stage: request
  change: regrouped
  harm: content
  one_bug: true
  title: The client sends back parallel tool calls as separate turns
  says: Calls that the model made together go back together, before their results.
  breaks: The model is shown turns that it never made, and may learn to make one call at a time.
  sources:
    ours: vendors accept it, but it is not what the model said

client.call-id-changed:
  level: must
  party: client
  stage: request
  change: altered
  harm: break
  title: The client sends back a tool call under another id
  recorder_sensitive: true
  says: A call goes back, and is answered, under the id that it came with.
  breaks: A server that keeps anything by a call's id, such as a signature, no longer finds it.
  sources:
    openai on responses: "`FunctionCallOutputItemParam.call_id` is the id that the model generated"
  explains: [client.result-mispaired, client.call-unanswered, client.request-invalid, client.request-unplaced, client.failed, cache-of-ids]

client.call-unanswered:
  level: must
  party: client
  stage: request
  change: lost
  harm: break
  title: The client leaves a tool call without a result
  says: A client answers every call of a reply.
  breaks: The task stops half way, or the vendor refuses the next turn.
  sources:
    report:
      - OpenAI refuses a call that no result follows
      - https://github.com/BerriAI/litellm/pull/21154
    ours: OpenAI and Anthropic refuse a history in which a call has no result; the sources are in `docs/reference/refusals.md`
  explains: [client.request-invalid, client.request-unplaced, client.failed]

client.result-mispaired:
  level: must
  party: client
  stage: request
  change: mispaired
  harm: content
  title: The client sends a tool result under the id of another call
  says: Each result goes under the id of the call that it answers.
  breaks: The model takes one tool's output for another's, or the vendor refuses the turn.
  sources:
    openai on responses: "`FunctionCallOutputItemParam.call_id` is the id of the call that the model made"
    anthropic: "`RequestToolResultBlock.tool_use_id` is required"
  explains: [client.call-unanswered, client.result-repeated, client.request-invalid, client.request-unplaced, client.failed]

client.pair-split:
  level: must
  party: client
  stage: request
  change: lost
  harm: break
  one_bug: true
  title: The client shortens the history between a tool call and its result
  says: A client that trims or compacts a history keeps a call and its result, or drops both.
  breaks: The vendor refuses the result that has no call, and the session cannot go on.
  sources:
    report:
      - Anthropic refuses a history that opens with a result whose call is gone
      - https://github.com/anthropics/claude-code/issues/558
  explains: [client.request-invalid, client.request-unplaced, client.failed]

client.result-late:
  level: should
  party: client
  stage: request
  change: moved
  harm: content
  one_bug: true
  title: The client puts a message between a tool call and its result
  says: The results of a reply's calls follow it at once. Instructions go before them, and images after them.
  breaks: This protocol's vendor accepts it. Behind a gateway to Chat Completions or Messages, the turn may be refused.
  sources:
    ours: OpenAI's Chat Completions and Anthropic refuse such a history; the sources are in `docs/reference/refusals.md`

client.image-as-text:
  level: should
  party: client
  stage: request
  change: altered
  harm: content
  one_bug: true
  title: The client sends the image of a tool as base64 text
  says: An image that a tool returns goes to the model as an image, or not at all.
  breaks: The model cannot see the image, and its data is paid for as text.
  sources:
    ours: vendors accept it, since any text is a valid result

client.result-repeated:
  level: must
  party: client
  stage: request
  change: duplicated
  harm: content
  title: The client answers a tool call twice
  says: A client answers each call once.
  breaks: The tool may have run twice, and the model cannot tell which result holds.
  sources:
    ours: a call has one result, although OpenAI accepts a second
  explains: [client.call-unanswered, client.request-invalid, client.request-unplaced, client.failed]

client.result-altered:
  level: must
  party: client
  stage: request
  change: altered
  harm: content
  title: The client sends another result than the tool returned
  says: A result holds what the scenario has its tool return. A client may put words around it.
  breaks: The model reasons from a value that the tool never gave, or the tool did not run.
  sources:
    scenario: it says what each call returns
  explains: [client.request-unplaced, client.failed]

client.reasoning-dropped:
  level: should
  party: client
  stage: request
  change: lost
  harm: content
  one_bug: true
  title: The client does not send back reasoning as reasoning
  says: Reasoning goes back, as reasoning, until the tool loop that it belongs to is over.
  breaks: The model loses its train of thought, and some providers refuse the turn.
  sources:
    openai on responses: "`ReasoningItem` says to include such items in the input of later turns"

client.signature-lost:
  level: must
  party: client
  stage: request
  change: lost
  harm: break
  title: The client drops the signature of reasoning or of a call
  recorder_sensitive: true
  says: Signed or encrypted reasoning goes back whole within its tool loop, where the client asked for it or the vendor demands it.
  breaks: Anthropic refuses the turn, and OpenAI's model starts its thinking anew after each call.
  sources:
    anthropic: "`RequestThinkingBlock.signature` is required"
    openai on responses: "`ReasoningItem.encrypted_content` is how a client that keeps the history hands reasoning back"
  explains: [client.request-invalid, client.request-unplaced, client.failed]

client.signature-altered:
  level: must
  party: client
  stage: request
  change: altered
  harm: break
  title: The client changes signed reasoning
  recorder_sensitive: true
  says: A signature, and the reasoning that it is of, never changes.
  breaks: The vendor cannot verify the reasoning, and refuses the turn.
  sources:
    anthropic: "`RequestThinkingBlock.signature` is what the model gave with these words"
  explains: [client.request-invalid, client.request-unplaced, client.failed]

client.tools-dropped:
  level: should
  party: client
  stage: request
  change: lost
  harm: content
  one_bug: true
  title: The client offers no tools in the request that has the results
  says: A request that gives results still offers tools.
  breaks: The model cannot go on calling, the prompt's cache is lost, and some providers refuse the turn.
  sources:
    ours: "`tool_choice: none` is the way to ask for a last answer"

client.request-invalid:
  level: must
  party: client
  stage: request
  change: malformed
  harm: break
  one_for_each_subject: true
  title: The client sends a request that the vendor refuses ({words})
  says: A client sends a request, and above all a history, that the protocol's vendor accepts.
  breaks: The turn is refused.
  sources:
    openai: "`CreateResponse` and `CreateChatCompletionRequest` give the form of a request"
    anthropic: so does `CreateMessageParams`
    ours: each further refusal has its own source, in `docs/reference/refusals.md`
  explains: [client.request-unplaced, client.failed]

client.request-unplaced:
  level: must
  party: client
  stage: request
  change: added
  harm: break
  title: The client sends a request that fits no turn of the scenario
  says: Each request to a served scenario is one of its turns.
  breaks: The mock refuses it, so the rest of the conversation is not tested.
  sources:
    scenario: it has the user's messages and the tools' results

client.vendor-would-refuse:
  level: should
  party: client
  stage: request
  change: malformed
  harm: break
  one_for_each_subject: true
  title: The client sends an option or a tool that the vendor would refuse ({words})
  says: A client's options and tools are ones that the protocol's vendor accepts.
  breaks: Against that vendor, the turn is refused. Another server may take it.
  sources:
    ours: the client may be meant for a more lenient server; each refusal has its own source, in `docs/reference/refusals.md`

client.cut-reply-accepted:
  level: must
  party: client
  stage: reply
  change: hidden
  harm: content
  one_bug: true
  title: The client takes a reply that broke off for the answer
  says: A client does not take a reply that broke off for the answer. It asks again, or it fails.
  breaks: The user gets half an answer, or a tool runs on half a call, and nobody is told.
  sources:
    openai: "`CreateChatCompletionStreamResponse` ends with a `finish_reason`, and a response with `response.completed`"
    anthropic: a stream ends with `message_stop`
  explains: [client.result-altered, client.request-invalid, client.request-unplaced, client.failed]

client.limit-ignored:
  level: should
  party: client
  stage: reply
  change: hidden
  harm: content
  one_bug: true
  title: The client runs a tool call that was cut at the token limit
  says: A client does not run the last call of a reply that stopped at the token limit. It tells the model, asks again, or fails.
  breaks: A tool runs on half of its arguments.
  sources:
    ours: the finish reason is the only sign, since half a call's arguments may still be valid

client.loops:
  level: must
  party: client
  stage: request
  change: duplicated
  harm: break
  one_bug: true
  title: The client asks for the same turn again and again
  says: A client that has got a whole reply goes on from it, or gives up. It may ask for it up to five times.
  breaks: The task never ends, and each round is paid for.
  sources:
    report:
      - a client asks again without end when the finish reason is `tool_calls` and there is no call
      - https://github.com/anomalyco/opencode/issues/20669
  explains: [client.failed, client.call-unanswered, client.answer-lost]

client.answer-lost:
  level: must
  party: client
  stage: reply
  change: lost
  harm: content
  title: The client does not give its user the model's answer
  says: A client gives its user the model's last text.
  breaks: The user gets no answer, or another one.
  sources:
    scenario: it says what the model answers

client.failed:
  level: must
  party: client
  stage: reply
  change: failed
  harm: break
  title: The client crashes or hangs on valid replies
  says: A client that gets valid replies finishes its task.
  breaks: The task ends in an error, or never ends.
  sources:
    scenario: every reply was one that a vendor may send

client.broken-by-server:
  level: must
  party: client
  stage: reply
  change: failed
  harm: break
  title: A client that works without the server fails on the server's replies
  says: A server's smaller departures do not break a client that works without the server.
  breaks: The client cannot be used with this server.
  sources:
    ours: the same client passed the same case when it called the mock model directly
