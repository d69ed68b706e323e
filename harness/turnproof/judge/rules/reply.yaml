stop.inconsistent:
  level: must
  says: A reply's status or stop reason fits what the reply holds.
  breaks: The client ends its loop with a call unanswered, or takes a broken reply for a whole one.
  sources:
    open-responses: an incomplete item makes its response incomplete
    recorded: a reply with calls ends in `tool_calls` or `tool_use`, unless `tool_choice` named the tool
  explains: [reply.stop-wrong]

id.call-repeated:
  level: must
  says: Each call of a conversation has its own id.
  breaks: Results pair with the wrong call. Anthropic refuses such a history, and some agents loop for ever.
  sources: {openai: "`call_id` is unique", recorded: no vendor repeats one}

id.item-repeated:
  level: must
  says: Each output item of a response has its own id.
  breaks: Clients that file items by id merge them, and OpenAI refuses them when they are sent back.
  sources: {open-responses: an item's id is unique}

id.too-long:
  level: should
  says: Item ids and call ids have at most 64 characters.
  breaks: OpenAI refuses the history once the conversation moves there.
  sources: {openai: "`call_id` of a function call output has `maxLength: 64`"}

call.arguments-not-json:
  level: must
  says: The arguments of a finished call are a JSON object.
  breaks: The client cannot run the call.
  sources: {openai: "`arguments` is a JSON string", recorded: all finished vendor calls parse}
  explains:
    - {rule: reply.item-altered, about: [call]}
    - {rule: stop.inconsistent, about: [reason], when: [cut]}  # the reply's true end went with the rest
    - other-usage

call.arguments-schema:
  level: should
  says: The arguments of a call to a strict tool fit its schema.
  breaks: Code that relies on `strict` gets values that it does not expect.
  sources: {openai: "`strict` enforces the parameters"}

usage.missing:
  level: should
  says: A finished reply reports the tokens that it used.
  breaks: Clients cannot count cost, or tell when the context is full.
  sources: {recorded: vendors report usage on every finished reply that may carry it}

usage.inconsistent:
  level: should
  says: The total of a reply's tokens is the sum of input and output.
  breaks: Budgets that read the total and bills that read the parts disagree.
  sources: {openai: the usage schemas}

reply.item-lost:
  level: must
  says: All text and every call that the model gives reach the client.
  breaks: The user misses part of the answer, or a tool is never run.
  sources: {open-responses: output items are the model's output}
  explains: [other-usage, turn.unexpected]

reply.item-added:
  level: must
  says: The client gets no text or call that the model did not give.
  breaks: A tool runs twice, or the user sees words that the model never said.
  sources: {open-responses: output items are the model's output}
  explains: [turn.unexpected]

reply.blank-item:
  level: should
  says: A reply has no message that holds only white space beside its other items.
  breaks: The streamed and the plain reply differ, and the blank message comes back between the calls of a turn.
  sources: {recorded: OpenAI puts no blank message between calls}

reply.item-altered:
  level: must
  says: Text, names and arguments reach the client as the model gave them.
  breaks: The tool runs with other values than the model chose, or the text is damaged.
  sources: {openai: "`arguments` are as the model generated them"}
  explains:
    - other-usage
    - turn.unexpected
    - {rule: call.arguments-not-json, when: [custom call]}

reply.reordered:
  level: must
  says: Items reach the client in the model's order, as far as its protocol keeps order.
  breaks: Calls that depend on each other run in the wrong order, and the history that goes back differs.
  sources: {open-responses: output is an ordered list}
  explains: [turn.unexpected]

reply.reasoning-dropped:
  level: should
  says: The model's reasoning reaches the client.
  breaks: The client cannot show it or send it back, and some models need it back to go on.
  sources: {open-responses: exposing reasoning is optional}

reply.reasoning-exposed:
  level: must
  says: Reasoning never reaches the client as the text of the answer.
  breaks: The user sees the model's private working, and parsers of the answer fail.
  sources: {open-responses: reasoning is an item of its own}
  explains: [turn.unexpected]

reply.signature-lost:
  level: must
  says: Reasoning reaches the client with its signature or encrypted content, where both sides speak one protocol.
  breaks: The next turn is refused, or goes on without the reasoning.
  sources: {anthropic: a thinking block has a signature, openai: "`include: reasoning.encrypted_content`"}

reply.stop-wrong:
  level: must
  says: The client is told rightly whether the turn is complete, needs tool output, or hit the token limit.
  breaks: The agent stops with a call unanswered, or runs a call that was cut off.
  sources:
    open-responses: items are state machines
    openai: "`finish_reason` and `incomplete_details`"
    anthropic: "`stop_reason`"
  explains:
    - turn.unexpected
    - {rule: call.arguments-not-json, when: [limit]}

reply.usage-altered:
  level: must
  says: The model's token counts reach the client.
  breaks: Cost and context accounting are wrong.
  sources: {openai: the usage schemas, anthropic: input tokens are the sum of the uncached and cached counts}
  explains: [usage.missing]

reply.usage-details-lost:
  level: should
  says: The counts of cached and reasoning tokens reach the client.
  breaks: The client overestimates cost, and cannot tell whether its cache works.
  sources: {openai: the usage details, anthropic: "`cache_read_input_tokens`"}

turn.failed:
  level: must
  says: A valid turn is answered.
  breaks: The conversation cannot go on.
  sources: {open-responses: "output items are valid input, with or without their ids", recorded: OpenAI accepts resent calls either way}

turn.unexpected:
  level: must
  says: A turn meets the scenario's `expect`.
  breaks: Whatever the scenario's author relies on.
  sources: {scenario: its `expect` block}
