history.item-lost:
  level: must
  stage: request
  change: lost
  harm: content
  title: The model is not shown {subject}
  says: Every item on the path to a turn reaches the model.
  breaks: The model works without part of the conversation. If a call is gone, it sees a result that answers nothing and tends to call again.
  sources:
    open-responses:
      - the server has to load both the input and the output of the parent
      - "#previous_response_id"
    openai on chat: "`CreateChatCompletionRequest.messages` is the whole conversation so far, in its order"
    anthropic: "`CreateMessageParams.messages` gives the earlier turns that the model goes on from"
  explains:
    - upstream.request-invalid
    - history.tokens-differ
    - history.turn-split
    - history.turn-regrouped
    - {rule: history.result-mispaired, about: [other]}
    - {rule: request.tool-lost, about: [in the history]}
    - {rule: request.detail-lost, about: [status], when: [result]}
    - {rule: request.detail-lost, about: [async], when: [call]}
    - cache-of-history
    - {rule: cache-of-system, when: [system, developer, instructions]}

history.item-added:
  level: must
  stage: request
  change: added
  harm: content
  title: The model is shown {subject} that is no part of the conversation
  says: The model is shown nothing that is not on the path to the turn.
  breaks: The model acts on another branch, another user's conversation, or words that nobody said.
  sources:
    open-responses:
      - the context of a chained turn is the earlier input, the earlier output and the new input
      - "#previous_response_id"
    openai on chat: "`CreateChatCompletionRequest.messages` is the whole conversation so far, in its order"
    anthropic: "`CreateMessageParams.messages` gives the earlier turns that the model goes on from"
  explains: [upstream.request-invalid, history.tokens-differ, cache-of-history, {rule: cache-of-system, when: [system, developer, instructions]}]

history.item-duplicated:
  level: must
  stage: request
  change: duplicated
  harm: content
  title: The model is shown {subject} twice
  says: Each item reaches the model once.
  breaks: The prompt grows with every turn, and the model believes that things happened twice.
  sources:
    open-responses:
      - the context of a chained turn is the earlier input, the earlier output and the new input
      - "#previous_response_id"
    openai on chat: "`CreateChatCompletionRequest.messages` is the whole conversation so far, in its order"
    anthropic: "`CreateMessageParams.messages` gives the earlier turns that the model goes on from"
  explains: [upstream.request-invalid, history.tokens-differ, cache-of-history, {rule: cache-of-system, when: [system, developer, instructions]}]

history.reordered:
  level: must
  stage: request
  change: moved
  harm: content
  title: The model is shown {subject} in the wrong order
  titles:
    assistant text: Assistant text is moved in the history that the model is shown
  says: Items reach the model in the order of the conversation.
  breaks: Vendors refuse a result that does not follow its call. Other servers show the model a conversation that never took place.
  sources:
    open-responses:
      - the server has to keep the order of earlier input, earlier output and new input
      - "#previous_response_id"
    openai on chat: "`CreateChatCompletionRequest.messages` is the whole conversation so far, in its order"
    anthropic: "`CreateMessageParams.messages` gives the earlier turns that the model goes on from"
  explains: [upstream.request-invalid, history.tokens-differ, history.turn-split, history.turn-regrouped, cache-of-history, {rule: cache-of-system, when: [system, developer, instructions]}]

history.place-changed:
  level: should
  stage: request
  change: moved
  harm: content
  one_bug: true
  one_for_each_subject: true
  title: The model is shown {subject} in another place
  titles:
    result: The image of a tool result reaches the model in a user message
  says: A system message that opens the history stays in front, and an image stays in its result where the upstream allows. On one protocol an image keeps its place among the texts.
  breaks: Some chat templates refuse a late system message. A text that speaks of the image above it then points at nothing.
  sources:
    ours: no document says so, but a gateway that breaks this shows the model something else than the client sent
  explains: [cache-of-history, {rule: cache-of-system, when: [system, developer, instructions]}]

history.item-altered:
  level: must
  stage: request
  change: altered
  harm: content
  title: The model is shown {subject} {change}
  says: Text, arguments, results and images reach the model unchanged.
  breaks: The model reasons from values that nobody gave it.
  sources:
    ours: no document says so, but a gateway that breaks this shows the model something else than the client sent
    report:
      - an image in a result reached the model as text
      - https://github.com/BerriAI/litellm/pull/25476
  explains:
    - rule: upstream.request-invalid  # no upstream refuses a text for its words
      unless: [cut short, quoted as a JSON string, with added text, with other text, with another value]
    - cache-of-history
    - {rule: cache-of-system, when: [system, developer, instructions]}

history.result-mispaired:
  level: must
  stage: request
  change: mispaired
  harm: content
  title: A tool result reaches the model as the answer to another call, or to none
  says: Each result reaches the model under the id of the call that it answers.
  breaks: The model takes one tool's output for another's, or the vendor refuses the turn.
  sources:
    openai on chat: "`ChatCompletionRequestToolMessage.tool_call_id` names the call that it answers"
    openai on responses: "`FunctionCallOutputItemParam.call_id` is the id of the call that the model made"
    anthropic: "`RequestToolResultBlock.tool_use_id` is required"
    ours: the documents only define the field; it is `must`, since the model is told something that did not happen
  explains: [upstream.request-invalid, cache-of-history]

history.turn-split:
  level: must
  stage: request
  change: regrouped
  harm: break
  one_bug: true
  title: The model gets a message between a tool call and its result
  says: On Chat, no other message stands between a call and its result.
  breaks: OpenAI and Mistral refuse the turn.
  sources:
    report:
      - OpenAI refuses a Chat history in which each call has a message of its own
      - https://github.com/BerriAI/litellm/pull/21154
  explains: [upstream.request-invalid, cache-of-history]

history.turn-regrouped:
  level: should
  stage: request
  change: regrouped
  harm: content
  one_bug: true
  one_for_each_subject: true
  title: One turn reaches the model as several messages
  titles:
    calls: Parallel tool calls go back to the model as separate turns
    results: The results of parallel tool calls reach the model as separate messages
    text: Text and the tool calls beside it go back to the model as two messages
    calls as text: Earlier tool calls and results reach the model as text
  says: What the model gave in one turn goes back to it as one turn, and so do the results where they share a message.
  breaks: Nothing is unpaired, but the model is shown turns that it never made, and may learn to make one call at a time.
  sources:
    anthropic: "`CreateMessageParams.messages` says that neighbouring messages of one role are merged"
    report:
      - not every provider of Anthropic's models merges them
      - https://github.com/router-for-me/CLIProxyAPI/issues/4656
  explains: [cache-of-history]

history.reasoning-dropped:
  level: should
  stage: request
  change: lost
  harm: content
  title: Earlier reasoning is not sent back to the model
  says: Reasoning goes back to the model, also across protocols and after the tool loop that it belongs to.
  breaks: The model loses its train of thought, and some providers refuse the turn.
  sources:
    openai on responses: "`ReasoningItem` says to include such items in the input of later turns"
  explains: [{rule: cache.prefix-broken, about: [prompt]}]

history.reasoning-exposed:
  level: must
  stage: request
  change: exposed
  harm: content
  one_bug: true
  title: Earlier reasoning goes back to the model as visible text
  says: Reasoning never goes back to the model as visible text.
  breaks: The prompt is polluted, and the model starts to think aloud in its answers.
  sources:
    ours: no document says so, but a gateway that breaks this shows the model something else than the client sent
    report:
      - reasoning went back as an assistant's text, and DeepSeek refused the turn
      - https://github.com/BerriAI/litellm/pull/27630
  explains: [upstream.request-invalid, history.turn-split, history.turn-regrouped, cache-of-history]

history.signature-lost:
  level: must
  stage: request
  change: lost
  harm: break
  title: Earlier reasoning goes back to the model without its signature
  says: Reasoning goes back with its signature where both sides speak Messages, and never with one that the model did not give.
  breaks: The vendor refuses the turn.
  sources:
    anthropic: "`RequestThinkingBlock.signature` is required"
  explains: [upstream.request-invalid]

history.instructions-carried:
  level: must
  stage: request
  change: added
  harm: content
  one_bug: true
  title: The `instructions` of an earlier turn reach the model again
  says: The `instructions` of an earlier turn do not carry over.
  breaks: A system prompt that the client replaced or removed still applies.
  sources:
    openai on responses: "`CreateResponse.instructions` says that they are not carried over with `previous_response_id`"
  explains: [history.tokens-differ, cache-of-history]

history.repeated-result-lost:
  level: should
  stage: request
  change: lost
  harm: content
  one_bug: true
  title: One of two results for the same tool call is silently dropped
  says: Two results for one call are refused, or both reach the model.
  breaks: One of them is lost and the client is not told.
  sources:
    ours: OpenAI accepts a second output for a call, so dropping it in silence loses what the client sent
  explains: [cache-of-history]

history.tokens-differ:
  level: must
  stage: storage
  change: altered
  harm: content
  one_bug: true
  title: A chained turn has another number of input tokens than the same history resent
  says: A chained turn has as many input tokens as the same history resent.
  breaks: The model sees another conversation when the server keeps the history than when the client does.
  sources:
    open-responses:
      - the context of a chained turn is the earlier input, the earlier output and the new input
      - "#previous_response_id"
    ours: no document speaks of counts, which are only our evidence that an item was lost or added

request.tool-lost:
  level: must
  stage: request
  change: lost
  harm: content
  title: A tool is silently dropped from the request
  titles:
    hosted: A built-in tool is silently dropped
    custom: A custom tool is silently dropped
    mcp: The tools of an MCP server are not offered to the model
    in the history: A tool that the history brings is not offered to the model
    in a namespace: A tool in a namespace is not offered to the model
    constraint: The constraint on the model's output admits no tool call
  says: Every tool that the client declares reaches the model, or the request is refused.
  breaks: The model cannot call the tool, and the client is not told.
  sources:
    open-responses:
      - all tools are shown to the model, even under `allowed_tools`
      - "#allowed_tools"
    report:
      - a tool was removed without an error
      - https://github.com/ai-dynamo/dynamo/pull/14440
  explains:
    - {rule: upstream.request-invalid, saying: tool}
    - {rule: upstream.request-invalid, saying: function}
    - {rule: reply.item-altered, about: [custom call], when: [custom, in a namespace, in the history]}
    - {rule: reply.item-lost, about: [call], when: [in a namespace]}
    - {rule: request.option-lost, about: [tool_choice named, tool_choice required, allowed tools]}
    - rule: upstream.vendor-would-refuse
      about: [tool-choice-without-tools, parallel-tool-calls-without-tools, choice-without-tools]
    - cache-of-tools

request.tool-altered:
  level: must
  stage: request
  change: altered
  harm: content
  one_for_each_subject: true
  title: A tool reaches the model with another {words}
  titles:
    without its parameters: A tool reaches the model without any of its parameters
    with a part missing: A tool reaches the model with a part of its schema missing
    with added limits: A tool reaches the model with limits that its schema does not have
    strict: A tool reaches the model without `strict`
  says: A tool's description and schema reach the model whole.
  breaks: The model guesses the form of the arguments.
  sources:
    openai on responses: "`FunctionTool.description` is what the model decides by, and `parameters` describes the arguments"
    report:
      - keywords were removed, and the model guessed
      - https://github.com/ollama/ollama/issues/11444
    ours: no document states this duty; it is `must`, since the model is told something else than the client wrote
  explains: [{rule: upstream.request-invalid, outside: history}, cache-of-tools]

request.tool-repeated:
  level: must
  stage: request
  change: duplicated
  harm: content
  one_bug: true
  title: A tool is offered to the model twice
  says: Each tool is offered to the model once.
  breaks: Anthropic refuses the turn, and any other model pays for the tool twice.
  sources:
    ours: two tools of one name cannot be told apart in a call
  explains: [{rule: upstream.request-invalid, outside: history}, cache-of-tools]

request.detail-lost:
  level: must
  stage: request
  change: lost
  harm: content
  title: The model does not get {subject} as it was sent
  says: Where both sides speak one protocol, each field, part and option of a request reaches the model as it was sent.
  breaks: The request silently means something else. A grammar no longer binds, a file is not read, or nothing is cached.
  sources:
    report:
      - a `tool_search` tool lost `execution` and `parameters`
      - https://github.com/maximhq/bifrost/issues/3031
    ours: a server that need not translate has no reason to leave out what the vendor defines
  explains:
    - {rule: upstream.request-invalid, outside: history}
    - {rule: upstream.request-invalid, when: [item, part, field]}
    - cache-of-history
    - cache-of-tools

request.detail-dropped:
  level: should
  stage: request
  change: lost
  harm: record
  milder_form_of: request.detail-lost
  title: The model does not get {subject}
  says: Hints reach the model too. Across protocols, so do the reasoning effort, the fields of a tool and the records of the vendor's own calls, in some form.
  breaks: The turn works, but it costs more, or the model knows less than the client told it.
  sources:
    ours: a server may translate or refuse what its model does not have, and the client should not have to guess

request.option-lost:
  level: must
  stage: request
  change: lost
  harm: content
  one_for_each_subject: true
  title: The model does not get {subject}
  says: "`tool_choice`, the parallel flag, the token limit, sampling options, stop sequences and the reply's schema reach the model, or the request is refused. On one protocol, so does the reasoning effort."
  breaks: The request silently means something else.
  sources:
    open-responses:
      - "`required` and `none` bind the model, and a server has to enforce `allowed_tools`"
      - "#tool_choice"
    ours: for the other options, a request that silently loses one means something else
  explains: [{rule: upstream.request-invalid, outside: history}, {rule: request.detail-lost, about: [text]}]

request.null-added:
  level: should
  stage: request
  change: added
  harm: record
  one_for_each_subject: true
  title: "The upstream gets `{field}: null`, which the client did not send"
  says: A gateway that translates a message leaves out the fields of a content part that have no value.
  breaks: The vendor takes the `null`, but some servers of the same protocol refuse the request.
  sources:
    ours: "users of LiteLLM report that some providers of Messages refuse `cache_control: null` in a result's text"

request.option-added:
  level: should
  stage: request
  change: added
  harm: content
  one_bug: true
  one_for_each_subject: true
  title: The model gets {subject} although the client did not set it
  says: A gateway does not restrict tool use where the client did not.
  breaks: The model makes one call at a time, or none, and the client cannot see why.
  sources:
    openai: "`parallel_tool_calls` is true by default, and `tool_choice` is `auto`"

request.option-ignored:
  level: must
  stage: request
  change: ignored
  harm: content
  one_for_each_subject: true
  in_engines: parser
  title: The server does not enforce {subject}
  says: A model's own server obeys `tool_choice`, the parallel flag and the token limit, or refuses them.
  breaks: The client gets text where it demanded a call, or calls that it had ruled out.
  sources:
    open-responses:
      - "`required` and `none` bind the model, and a server has to enforce `allowed_tools`"
      - "#tool_choice"
    openai on responses: "`max_output_tokens` is an upper bound"
  explains: [{rule: other-items, when: [unbound]}]

upstream.not-reached:
  level: must
  stage: request
  change: lost
  harm: content
  spoils_the_turn: true
  one_for_each_subject: true
  title: The turn is answered without asking the model
  titles:
    protocol: The model is asked at a path that its API does not have
  says: A turn that needs the model reaches it.
  breaks: The client gets an answer that no model gave to this conversation.
  explains: [{rule: turn.failed, when: [protocol]}]
  sources:
    open-responses:
      - the context of a chained turn is the earlier input, the earlier output and the new input
      - "#previous_response_id"
    report:
      - an empty reply came in place of the model's, and Codex ended its turn
      - https://github.com/ollama/ollama/pull/18439

upstream.request-invalid:
  level: must
  stage: request
  change: malformed
  harm: break
  title: The upstream refuses the request that it is sent ({change})
  title_quotes_message: true
  titles:
    missing result: The upstream refuses a history in which the next message does not answer all tool calls
    unknown result: The upstream refuses a tool result that has lost its call
    unsigned: The upstream refuses reasoning that is sent without a signature
    empty block: The upstream refuses an empty text block that it is sent
    tool name: The upstream refuses a tool that is sent with an invalid name
    call id: The upstream refuses the id of a tool call
    malformed: The upstream refuses a field that is sent in the wrong form
    role of result: The model refuses the role under which it is sent tool results
    no tools: The upstream refuses tool calls that are sent without any tools
  says: What a gateway sends to the model is a request that the vendor accepts.
  breaks: The turn is refused, although the client's request was valid.
  sources:
    openai on responses chat: "`CreateResponse` and `CreateChatCompletionRequest` give the form of a request"
    anthropic: so does `CreateMessageParams`
    google:
      - the reference of `generateContent` gives the form of a request
      - https://ai.google.dev/api/generate-content
    ours: each further refusal has its own source, in `docs/reference/refusals.md`

upstream.vendor-would-refuse:
  level: should
  stage: request
  change: malformed
  harm: break
  one_bug: true
  title: The protocol's own vendor would refuse the request to the model ({change})
  says: What a gateway sends to the model is a request that the protocol's own vendor accepts.
  breaks: In front of that vendor, the turn is refused. With `upstream_vendor` the mock does the same, and it is a `must`,
    unless the field may be new or reports differ.
  sources:
    ours: the upstream may be more lenient than the vendor; each refusal has its own source, in `docs/reference/refusals.md`

upstream.key-changed:
  level: should
  stage: request
  change: altered
  harm: break
  one_bug: true
  title: Signed reasoning goes back to the model under another API key
  says: Signed or encrypted reasoning goes back to the model under the key that it was given to.
  breaks: If the keys are of different accounts, the vendor refuses the turn.
  sources:
    report:
      - encrypted reasoning was refused behind a gateway; that the key had changed is inferred
      - https://github.com/anomalyco/opencode/issues/49299

upstream.request-unplaced:
  level: should
  stage: request
  change: added
  harm: record
  one_bug: true
  title: The model gets a request that belongs to no turn
  says: Each request to the model belongs to a turn that is under way.
  breaks: The user pays for generations that nobody asked for.
  sources:
    scenario: the mock answers only the turns that it holds

upstream.disconnect-ignored:
  level: should
  stage: stream
  change: ignored
  harm: record
  one_bug: true
  title: The model keeps generating after the client has left the stream
  says: When the client leaves a stream, the gateway leaves the model's.
  breaks: The model goes on generating, at the user's cost, and its slot stays busy.
  sources:
    report:
      - the backend's slot stayed busy
      - https://github.com/BerriAI/litellm/pull/30245

value.number-rounded:
  level: should
  stage: request
  change: rounded
  harm: content
  one_bug: true
  title: A large integer is rounded
  says: An integer beyond 2^53 keeps its digits in arguments, results and schemas.
  breaks: A long id or tracking number that is written as a number becomes another one.
  sources:
    json:
      - only integers up to 2^53 are sure to be read exactly, so rounding is allowed but loses the value
      - "#section-6"
  explains: [cache-of-history, cache-of-tools]

call.malformed-replaced:
  level: should
  stage: request
  change: altered
  harm: content
  one_bug: true
  milder_form_of: reply.item-altered
  title: Arguments that are not JSON are replaced by an object, for a protocol that takes no others
  says: A call whose arguments are not a JSON object is refused where the next protocol cannot carry it. No object stands for them exactly.
  breaks: The tool runs with values that the model did not choose, or the model does not see the mistake that it made.
  sources:
    anthropic: "`RequestToolUseBlock.input` and `ResponseToolUseBlock.input` are objects"
    ours: no document says what a translation owes such a call, so any object under the same name is only a `should`
  explains: [cache-of-history]

turn.changed-by-design:
  level: should
  stage: request
  change: altered
  harm: record
  one_for_each_subject: true
  one_bug: true
  title: "By design, the server {words},"
  says: A conversation is carried unchanged, also where the server documents a change under `by_design` in its target file.
  breaks: A user who has not read that document is surprised.
  sources:
    ours: a documented change is no bug to fix, but whoever chooses a server needs to know of it
