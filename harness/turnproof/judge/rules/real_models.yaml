reply.call-as-text:
  level: must
  stage: reply
  change: exposed
  harm: break
  in_engines: parser
  title: A tool call reaches the client as raw markup in the text
  says: A real model's tool call reaches the client as a call, and not as raw markup in the text.
  breaks: The user is shown the markup as if it were the answer, and the tool may never run.
  sources:
    openai: a call is an entry of `tool_calls`, or an item of the type `function_call`
    anthropic: a call is a block of the type `tool_use`
    ours: a server without the model's tool parser, or with a wrong one, gives exactly this
  explains: [request.option-ignored]
