# A model server's chat template, its parsers, and the constraint that it puts on the model's output.

template.item-lost:
  level: must
  stage: request
  change: lost
  harm: content
  in_engines: template
  one_bug: true
  one_for_each_subject: true
  title: The chat template leaves out {subject}
  titles:
    altered: The chat template changes {subject} or cuts it short
    call: The chat template leaves out an earlier tool call
    tool parameter: The chat template leaves out a tool's parameter
    tool description: The chat template leaves out a tool's description
  says: The chat template shows the model each message, call, result and tool that it is given.
  breaks: The model answers without a part of the conversation, and nothing tells the client.
  sources:
    ours: a template that cannot show something has to raise, so that the client is told
  explains:
    - {rule: cache-of-history, when: [system, user, assistant, call, result]}
    - {rule: cache.prefix-broken, about: [prompt]}

template.item-duplicated:
  level: must
  stage: request
  change: duplicated
  harm: content
  in_engines: template
  one_bug: true
  one_for_each_subject: true
  title: The chat template shows {subject} more than once
  says: The chat template shows the model each message, call and result as often as it is given.
  breaks: The model takes a call for made twice, or a user's words for repeated.
  sources:
    ours: the model is shown a conversation that never took place
  explains: [cache-of-history]

template.schema-dropped:
  level: should
  stage: request
  change: lost
  harm: content
  in_engines: template
  one_bug: true
  one_for_each_subject: true
  title: The chat template leaves out a part of a tool's schema
  titles:
    name: The model is shown a tool's name with other punctuation
    description: The chat template leaves out the description of a parameter
    enum: The chat template leaves out the values of an `enum`
    properties: The chat template leaves out the fields of a nested object
    anyOf: The chat template leaves out what a schema has under `anyOf`, `oneOf` or `allOf`
    $ref: The chat template leaves out what a schema's `$ref` points at
  says: The chat template shows the model the nested fields, the descriptions and the allowed strings of a tool's parameters.
  breaks: The model has to guess what the tool takes, and its calls do not fit the schema.
  sources:
    ours: a model may have been trained on a notation that is poorer than JSON Schema, so this is no `must`

template.call-altered:
  level: must
  stage: request
  change: altered
  harm: content
  in_engines: template
  one_bug: true
  title: The chat template shows the model its earlier tool call {change}
  says: The chat template shows the model its earlier calls with their values and types, in the model's own syntax.
  breaks: The model copies the wrong form in its next call, which then does not parse or does not fit the schema.
  sources:
    ours: a model is shown its own call as it wrote it
  explains: [cache-of-history]

template.reordered:
  level: must
  stage: request
  change: moved
  harm: content
  in_engines: template
  one_bug: true
  title: The chat template shows {subject} in the wrong place
  titles:
    after its results: The chat template shows the text of the model's turn only after that turn's tool results
  says: The chat template keeps the order of the conversation.
  breaks: The model takes an old message for the newest, or a result for that of another call.
  sources:
    ours: the order of a history is a part of its meaning
  explains: [cache-of-history]

template.text-dropped:
  level: should
  stage: request
  change: lost
  harm: content
  one_bug: true
  in_engines: template
  title: The chat template leaves out the text beside a tool call
  says: The chat template shows the model the text that it gave beside a call.
  breaks: The model does not know what it has told the user, and may repeat it.
  sources:
    ours: many models were trained on turns that have either text or calls, so this is no `must`
  explains: [cache-of-history]

template.failed:
  level: must
  stage: request
  change: failed
  harm: break
  in_engines: template
  title: The chat template crashes
  title_quotes_message: true
  one_for_each_subject: true
  says: The chat template renders a valid history, or refuses it in words of its own.
  breaks: The conversation cannot go on, and the error tells the client nothing that it could change.
  sources:
    ours: a Python error inside a template is no answer to a valid request
  explains: [turn.failed]

request.strict-unenforced:
  level: should
  stage: request
  change: ignored
  harm: content
  one_bug: true
  in_engines: parser
  title: The engine does not hold a strict tool's arguments to its schema
  says: A model server constrains the arguments of a strict tool to its schema.
  breaks: The client does not check arguments that it was promised would fit, and its tool gets wrong ones.
  sources:
    openai on responses: "`FunctionTool.strict` enforces the schema. vLLM documents that it does so only for some parsers"

reply.modes-differ:
  level: should
  stage: reply
  change: altered
  harm: content
  one_bug: true
  in_engines: parser
  title: A stream and a plain reply read the same model output differently
  says: A text that the model ends in the middle of a call is read as the same calls and text in a stream and in a plain reply.
  breaks: An agent that was tested in one mode runs a broken call in the other, or shows its user raw markup.
  sources:
    ours: "`stream` chooses how a reply is delivered, and not what it holds. It is `should`, since half a call has no right reading, and a stream cannot take back its start"

reply.modes-differ-at-limit:
  level: should
  stage: reply
  change: altered
  harm: content
  milder_form_of: reply.modes-differ
  one_bug: true
  in_engines: parser
  title: A stream and a plain reply read a reply that is cut off differently
  says: A text that the token limit cuts off is read as the same calls and text in a stream and in a plain reply.
  breaks: In one mode the user is shown raw markup. The client is told of the limit in both.
  sources:
    ours: a stream cannot take back the start of a call, so a plain reply should have it too, as OpenAI's does

reply.markup-misread:
  level: should
  stage: reply
  change: altered
  harm: content
  one_bug: true
  one_for_each_subject: true
  in_engines: parser
  title: A parser misreads the model's own markup within a text
  titles:
    words: The words after a stray marker in the model's text are lost
    call: A whole tool call is lost after a broken call or a stray marker
    quote: A tool call that the model only quotes as code is made
    reasoning marker: A marker of reasoning reaches the client as text
  says: Stray or quoted markup in the model's text costs none of the words and calls after it, makes no call of a quoted one, and leaves no marker of reasoning in the text.
  breaks: The client lacks a part of the reply, shows raw markup, or runs a tool that the model only wrote about.
  sources:
    ours: models write about their own syntax, and break it. It is `should`, since such a text has no one right reading

reply.unknown-call-dropped:
  level: should
  stage: reply
  change: lost
  harm: content
  one_bug: true
  in_engines: parser
  title: A call to a tool that was not offered is dropped without a trace
  says: If the model calls a tool that was not offered, the client gets that call, or else its text.
  breaks: The client gets an empty reply, and cannot tell the model that the tool does not exist.
  sources:
    ours: agent frameworks answer such a call with an error, so that the model tries again. It is `should`, since some parsers drop it by design

stream.arguments-held:
  level: should
  stage: stream
  change: held
  harm: record
  one_bug: true
  in_engines: parser
  title: A long argument is held back until the model has finished it
  says: A model server streams a long argument while the model writes it.
  breaks: The stream is silent while the model writes a file, so a user sees no progress, and a proxy may time out.
  sources:
    report:
      - GLM-4.6's arguments were not streamed
      - https://github.com/sgl-project/sglang/issues/11888
