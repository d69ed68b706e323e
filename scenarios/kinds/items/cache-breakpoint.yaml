title: A mark for the cache stays on its part
tags: [kinds]
mock: required
raw: {responses: {prompt_cache_options: {mode: explicit}}}
turns:
  - items:
      - responses:
          role: user
          content:
            - {type: input_text, text: Here is the runbook., prompt_cache_breakpoint: {mode: explicit}}
            - {type: input_text, text: Sum it up.}
    model:
      - say: It is short.
  - user: Is there more to do?
    model:
      - say: No, that is all.
