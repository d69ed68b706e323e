# The prompt cache. This rule binds a client too: each finding names its party.

cache.prefix-broken:
  level: should
  stage: request
  change: altered
  harm: record
  one_bug: true
  one_for_each_subject: true
  in_engines: template
  title: The prompt cache is missed, since a later turn has {subject} in another form
  titles:
    tool order: The prompt cache is missed, since the tools change their order between turns
    tool schema: The prompt cache is missed, since the keys of a tool's schema change their order between turns
    arguments: The prompt cache is missed, since the arguments of an earlier tool call are spelt anew
    call id: The prompt cache is missed, since an earlier tool call gets a new id
    time: The prompt cache is missed, since the system message has the time of each turn
    system place: The prompt cache is missed, since a system message is moved
    system: The prompt cache is missed, since the system message changes between turns
    prompt: The prompt cache is missed, since earlier turns are rendered anew in another form
    tool place: The prompt cache is missed, since the tools move to the newest user message
    generation prompt: The prompt cache is missed, since an earlier turn of the model begins otherwise than the generation prompt
    reply: The prompt cache is missed, since the model's last turn is shown otherwise than it was written
    reasoning: The prompt cache is missed, since a tool loop loses its reasoning or the marks around it
  says: Where what a gateway, a model server or a client received extends the turn before, the prompt that it sends on does too.
  breaks: All of the prompt from the first difference on is computed and paid for again, and no error shows it.
  sources:
    anthropic-caching: a hit needs an identical prefix, which is read as tools, system and messages, and the order of the keys in a `tool_use` block counts
    openai-caching: a hit needs an exact match of the prefix, and the tools have to be identical too
    google:
      - the implicit cache is hit by requests that begin alike
      - /interactions/caching
    vllm-caching: a block of the rendered prompt is reused only if its tokens and all before it are the same
