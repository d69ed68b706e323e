# A vLLM server that is already running, with --enable-auto-tool-choice and a --tool-call-parser.
url: http://127.0.0.1:8000
protocols: [responses, chat, messages]
version: {path: /version, field: version}
storage_hint: Start vLLM with VLLM_ENABLE_RESPONSES_API_STORE=1 in its environment.
body: {temperature: 0}
max_output_tokens: 512

# The model is made to give the scenario's very words, which then pass through the real tool parser.
force:
  field: structured_outputs.choice
  protocols: [responses, chat] # /v1/messages ignores the field
  syntaxes:
    granite4: &tagged
      before_name: "<tool_call>\n{\"name\": \""
      before_arguments: "\", \"arguments\": "
      after: "}\n</tool_call>"
      between: "\n"
    hermes: *tagged
    mistral: # tokenizers from v11 on
      before_name: "[TOOL_CALLS]"
      before_arguments: "[ARGS]"
    mistral-v3:
      open: "[TOOL_CALLS] ["
      before_name: "{\"name\": \""
      before_arguments: "\", \"arguments\": "
      after: "}"
      between: ", "
      close: "]"

prompt:
  responses: {body: {enable_response_messages: true}, path: [input_messages, 0, message]}
  chat: {body: {return_prompt_text: true}, path: [prompt_text]}
