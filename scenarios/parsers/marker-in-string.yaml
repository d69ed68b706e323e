title: The marker that closes a call, inside a string argument, is a part of that string
tags: [parsers]
mock: required
history: [resent]
deliveries: [default, few-tokens, all-tokens, split-markers]
tools:
  notify: {from: ../_tools.yaml}
turns:
  - user: Tell the team how a call ends.
    model:
      - call: notify
        arguments:
          text: >-
            It ends with </tool_call> or <｜tool▁call▁end｜> or <|tool_call_end|> or <|action_end|> or </tool_calls> or
            <|tools_suffix|> or <tool_call|> or <end_function_call> or </longcat_tool_call> or </minimax:tool_call> or
            </function_calls> or [TOOL_CALLS] in the end.
