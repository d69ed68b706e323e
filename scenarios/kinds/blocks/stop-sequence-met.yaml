title: A reply that ends at a stop sequence names it
tags: [kinds]
mock: required
protocols: [messages]
request: {stop: ["</answer>"]}
turns:
  - user: Answer between tags.
    model:
      - say: <answer>It has failed.
    raw_reply: {messages: {stop_reason: stop_sequence, stop_sequence: "</answer>"}}
