stream.no-done-marker:
  level: must
  says: A Chat Completions stream ends with `[DONE]`.
  breaks: Clients that wait for the marker hang, or report a dropped stream.
  sources: {recorded: every stream of OpenAI and Mistral ends so}

stream.finish-repeated:
  level: should
  says: A stream gives its finish reason or stop reason once.
  breaks: Clients that act on the finish reason run each call twice.
  sources: {recorded: "OpenAI, Mistral and Anthropic give it once"}

stream.call-field-repeated:
  level: must
  says: Only one fragment of a call has its id, and only one its name.
  breaks: SDKs join the strings of all fragments, so the client gets a doubled id or the name of no tool.
  sources: {sdk: "OpenAI's stream helper appends each fragment's `id` and `name`", recorded: later fragments have neither}

stream.blocks-overlap:
  level: must
  says: A Messages block is stopped before the next one starts.
  breaks: Clients take the latest block for the one that has stopped, so they miss one block and run a call before it is whole.
  sources:
    sdk: at each stop, Anthropic's TypeScript stream helper hands over the latest block
    recorded: Anthropic's blocks never overlap
