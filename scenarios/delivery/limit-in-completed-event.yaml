title: A reply that hit the token limit stays cut off when its last event is named as if it were whole
tags: [delivery]
modes: [stream]
deliveries: [always-completed]
turns:
  - user: Write the numbers from one to fifty in words.
    request: {max_output_tokens: 16}
    model:
      - say: One, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, thirteen, fourteen, fifteen.
    upstream: {fault: token-limit}
