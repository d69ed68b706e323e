title: Marks for the cache stay on their parts, in the form of OpenAI and in that of Anthropic
tags: [kinds]
mock: required
raw: {chat: {prompt_cache_options: {mode: explicit}}}
turns:
  - items:
      - chat: {role: system, content: [{type: text, text: You look after batch jobs., cache_control: {type: ephemeral}}]}
      - chat:
          role: user
          content:
            - {type: text, text: Here is the runbook., prompt_cache_breakpoint: {mode: explicit}}
            - {type: text, text: Sum it up., cache_control: {type: ephemeral}}
    model:
      - say: It is short.
  - user: Is there more to do?
    model:
      - say: No, that is all.
