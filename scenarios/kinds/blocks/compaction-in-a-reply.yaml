title: A compaction that the vendor makes on its own goes back to it
tags: [kinds]
mock: required
protocols: [messages]
headers: {anthropic-beta: compact-2026-01-12}
raw: {messages: {context_management: {edits: [{type: compact_20260112}]}}}
turns:
  - user: Tell me about job 382.
    model:
      - messages: &summary {type: compaction, content: The user asks about job 382., encrypted_content: null}
      - say: It is a long story.
    raw_reply: {messages: {context_management: {applied_edits: [{type: clear_thinking_20251015, cleared_thinking_turns: 1, cleared_input_tokens: 90}]}}}
  - user: Is there more to do?
    model:
      - say: No, that is all.
  - after: null # the same items as a history that the client brings along
    items:
      - user: Tell me about job 17.
      - messages: {role: assistant, content: [*summary, {type: text, text: It is short.}]}
      - user: Go on from here.
    model:
      - say: I will.
  - user: Thank you.
    model:
      - say: You are welcome.
