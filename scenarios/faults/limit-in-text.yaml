title: Text that the token limit cuts off is marked as cut off
tags: [errors]
turns:
  - user: Write the numbers from one to fifty in words.
    request: {max_output_tokens: 16}
    model:
      - say: >-
          One, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, thirteen, fourteen, fifteen,
          sixteen, seventeen, eighteen, nineteen, twenty.
    upstream: {fault: token-limit}
