history.item-lost:
  level: must
  says: Every item on the path to a turn reaches the model.
  breaks: The model works without part of the conversation. If a call is gone, it sees a result that answers nothing and tends to call again.
  sources: {open-responses: "`previous_response_id` loads the earlier input and output"}
  explains: [upstream.request-invalid, history.tokens-differ, history.turn-split]
  formerly: [history.tokens-differ]

history.item-added:
  level: must
  says: The model is shown nothing that is not on the path to the turn.
  breaks: The model acts on another branch, another user's conversation, or words that nobody said.
  sources: {open-responses: "the context is the earlier input, the earlier output and the new input"}
  explains: [upstream.request-invalid, history.tokens-differ]

history.item-duplicated:
  level: must
  says: Each item reaches the model once.
  breaks: The prompt grows with every turn, and the model believes that things happened twice.
  sources: {open-responses: "the context is the earlier input, the earlier output and the new input"}
  explains: [upstream.request-invalid, history.tokens-differ]

history.reordered:
  level: must
  says: Items reach the model in the order of the conversation.
  breaks: Vendors refuse a result that does not follow its call. Other servers show the model a conversation that never took place.
  sources: {open-responses: the server preserves the order of the context}
  explains: [upstream.request-invalid, history.tokens-differ, history.turn-split]

history.item-altered:
  level: must
  says: Text, arguments, results and images reach the model unchanged.
  breaks: The model reasons from values that nobody gave it.
  sources: {open-responses: "with `truncation: disabled` nothing is dropped"}
  explains: [upstream.request-invalid]

history.result-mispaired:
  level: must
  says: Each result reaches the model under the id of the call that it answers.
  breaks: The model takes one tool's output for another's, or the vendor refuses the turn.
  sources: {openai: "`call_id` and `tool_call_id`", anthropic: "`tool_use_id`"}
  explains: [upstream.request-invalid]

history.turn-split:
  level: must
  says: What the model gave in one turn goes back to it as one message, and so do the results where they share one.
  breaks: Vendors refuse calls that their results do not follow at once. Models that are shown split turns learn to stop early.
  sources: {recorded: "OpenAI's Chat API and Anthropic refuse a call whose result is not in the next message"}
  explains: [upstream.request-invalid]

history.reasoning-dropped:
  level: should
  says: Reasoning goes back to the model, also across protocols and after the tool loop that it belongs to.
  breaks: The model loses its train of thought, and some providers refuse the turn.
  sources: {openai: reasoning items belong in the input of later turns}

history.reasoning-exposed:
  level: must
  says: Reasoning never goes back to the model as visible text.
  breaks: The prompt is polluted, and the model starts to think aloud in its answers.
  sources: {open-responses: reasoning is an item of its own}
  explains: [upstream.request-invalid, history.turn-split]

history.signature-lost:
  level: must
  says: Reasoning goes back with its signature, where both sides speak Messages.
  breaks: The vendor refuses the turn.
  sources: {anthropic: a thinking block has a signature}
  explains: [upstream.request-invalid]

history.instructions-carried:
  level: must
  says: The `instructions` of an earlier turn do not carry over.
  breaks: A system prompt that the client replaced or removed still applies.
  sources: {openai: "`instructions` are not carried over with `previous_response_id`"}
  explains: [history.tokens-differ]

history.repeated-result-lost:
  level: should
  says: Two results for one call are refused, or both reach the model.
  breaks: One of them is lost and the client is not told.
  sources: {recorded: OpenAI accepts a second output for a call}

history.tokens-differ:
  level: must
  says: A chained turn has as many input tokens as the same history resent.
  breaks: The model sees another conversation when the server keeps the history than when the client does.
  sources: {open-responses: "`previous_response_id` stands for the earlier input and output"}

request.tool-lost:
  level: must
  says: Every tool that the client declares reaches the model, or the request is refused.
  breaks: The model cannot call the tool, and the client is not told.
  sources: {open-responses: tools}
  explains:
    - upstream.request-invalid
    - {rule: reply.item-altered, about: [custom call], when: [custom]}

request.tool-altered:
  level: must
  says: A tool's description and schema reach the model whole.
  breaks: The model guesses the form of the arguments.
  sources: {openai: "`parameters` is a JSON Schema", anthropic: "`input_schema`"}
  explains: [upstream.request-invalid]

request.option-lost:
  level: must
  says: "`tool_choice`, the parallel flag, the token limit and sampling options reach the model, or the request is refused."
  breaks: The request silently means something else.
  sources: {open-responses: "`tool_choice` and `allowed_tools`", openai: the request schemas}
  explains: [upstream.request-invalid]

request.option-added:
  level: should
  says: A gateway does not restrict tool use where the client did not.
  breaks: The model makes one call at a time, or none, and the client cannot see why.
  sources: {openai: "`parallel_tool_calls` is true and `tool_choice` is `auto` by default"}

request.option-ignored:
  level: must
  says: A server with a real model obeys `tool_choice`, the parallel flag and the token limit, or refuses them.
  breaks: The client gets text where it demanded a call, or calls that it had ruled out.
  sources: {open-responses: "`tool_choice` and `allowed_tools`", openai: "`parallel_tool_calls`"}

upstream.not-reached:
  level: must
  says: A turn that needs the model reaches it.
  breaks: The client gets an answer that no model gave to this conversation.
  sources: {open-responses: the server samples from the whole context}

upstream.request-invalid:
  level: must
  says: What a gateway sends to the model is a request that the vendor accepts.
  breaks: The turn is refused, although the client's request was valid.
  sources: {openai: the request schemas, anthropic: the request schema, recorded: the vendors' refusals}

upstream.request-unplaced:
  level: should
  says: Each request to the model belongs to a turn that is under way.
  breaks: The user pays for generations that nobody asked for.
  sources: {scenario: the mock answers only the turns that it holds}

upstream.disconnect-ignored:
  level: should
  says: When the client leaves a stream, the gateway leaves the model's.
  breaks: The model goes on generating, at the user's cost, and its slot stays busy.
  sources: {openai: only a background response is cancelled by a request rather than by leaving}
