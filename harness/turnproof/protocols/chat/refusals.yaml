# What the vendors refuse in this protocol. `vendors.py` explains the keys.
openai:
  unknown-field:
    only: [audio, frequency_penalty, function_call, functions, logit_bias, logprobs, max_completion_tokens,
      max_tokens, messages, metadata, modalities, model, moderation, n, parallel_tool_calls, prediction,
      presence_penalty, prompt_cache_key, prompt_cache_options, prompt_cache_retention, reasoning_effort,
      response_format, safety_identifier, seed, service_tier, stop, store, stream, stream_options, temperature,
      tool_choice, tools, top_logprobs, top_p, user, verbosity, web_search_options]
    says: "Unknown parameter: '{place}'."
    code: unknown_parameter
    source: https://github.com/gethnet/litellm-connector-copilot/pull/138
  call-id-too-long: # some newer models take 64
    at: ["messages[].tool_calls[].id", "messages[].tool_call_id"]
    when: {type: string, minLength: 41}
    says: "Invalid '{place}': string too long. Expected a string with maximum length 40, but got a string with length {length} instead."
    code: string_above_max_length
    source: https://github.com/vercel/ai/issues/5171
  empty-calls:
    at: ["messages[].tool_calls"]
    when: {type: array, maxItems: 0}
    says: "Invalid '{place}': empty array. Expected an array with minimum length 1, but got an empty array instead."
    code: empty_array
    source: https://github.com/openai/openai-python/issues/2061
  tool-choice-without-tools:
    when: {required: [tool_choice], properties: {tool_choice: {not: {type: "null"}}, tools: {maxItems: 0}}}
    says: "Invalid value for 'tool_choice': 'tool_choice' is only allowed when 'tools' are specified."
    param: tool_choice
    source: https://github.com/karthink/gptel-quick/issues/13
  parallel-tool-calls-without-tools:
    when: {required: [parallel_tool_calls], properties: {parallel_tool_calls: {not: {type: "null"}}, tools: {maxItems: 0}}}
    says: "Invalid value for 'parallel_tool_calls': 'parallel_tool_calls' is only allowed when 'tools' are specified."
    param: parallel_tool_calls
    source: https://github.com/openai/swarm/issues/30
  image-in-result: # newer models answer without seeing it
    at: ["messages[].content[]"]
    inside: {role: [tool]}
    when: {required: [type], properties: {type: {enum: [image_url]}}}
    says: "Invalid '{place}'. Image URLs are only allowed for messages with role 'user', but this message with role 'tool' contains an image URL."
    source: https://github.com/openai/openai-openapi/issues/523
  choice-any:
    at: [tool_choice]
    when: {const: any}
    says: "Invalid value: 'any'. Supported values are: 'none', 'auto', and 'required'."
    code: invalid_value
    source: &document https://github.com/openai/openai-openapi/blob/f85dbe223d40e1a31cba812ab2d755c7e98a92a3/openapi.json
  thinking-part:
    at: ["messages[].content[].type"]
    when: {enum: [thinking, redacted_thinking, document, search_result, tool_reference, input_file, server_tool_use]}
    says: "Invalid value: '{value}'. Supported values are: 'text', 'image_url', 'input_audio', 'refusal', 'audio', and 'file'."
    code: invalid_value
    source: *document
  tool-type:
    at: ["tools[].type"]
    when: {type: string, not: {enum: [function, custom]}}
    says: "Invalid value: '{value}'. Supported values are: 'function' and 'custom'."
    code: invalid_value
    source: *document
  call-without-type:
    at: ["messages[].tool_calls[]"]
    when: {properties: {type: {type: "null"}}}
    says: "Missing required parameter: '{place}.type'."
    code: missing_required_parameter
    source: *document
  strict-open-object:
    find: strict-open-object
    says: "Invalid schema for function '{value}': 'additionalProperties' is required to be supplied and to be false."
    code: invalid_function_parameters
    source: https://github.com/lastmile-ai/openai-agents-mcp/issues/2
  strict-optional-field:
    find: strict-optional-field
    says: "Invalid schema for function '{value}': 'required' is required to be supplied and to be an array including every key in properties."
    code: invalid_function_parameters
    source: https://platform.openai.com/docs/guides/function-calling#strict-mode
  array-without-items:
    find: array-without-items
    says: "Invalid schema for function '{value}': array schema missing items."
    code: invalid_function_parameters
    source: https://github.com/modelscope/ms-agent/pull/610
  temperature-too-low:
    at: [temperature]
    when: {type: number, exclusiveMaximum: 0}
    says: "Invalid 'temperature': decimal below minimum value. Expected a value >= 0, but got {value} instead."
    code: decimal_below_min_value
    source: https://github.com/pydantic/pydantic-ai/blob/4fda38988f2939fa6ea9cdefcf120693e10ef491/tests/models/cassettes/test_openai_responses/test_openai_responses_model_http_error.yaml
  temperature-too-high:
    at: [temperature]
    when: {type: number, exclusiveMinimum: 2}
    says: "Invalid 'temperature': decimal above maximum value. Expected a value <= 2, but got {value} instead."
    code: decimal_above_max_value
    source: *document
  wrong-value:
    shape: vendors-request
    says: "Invalid value for '{place}': {value}."
    code: invalid_value
    source: *document
  missing-field:
    rewords: [missing-field]
    says: "Missing required parameter: '{place}'."
    code: missing_required_parameter
    source: *document
  tool-name:
    rewords: [tool-name]
    says: "Invalid '{place}': string does not match pattern. Expected a string that matches the pattern '^[a-zA-Z0-9_-]+$'."
    code: invalid_value
    source: *document
  unknown-result:
    rewords: [unknown-result]
    says: "Invalid parameter: messages with role 'tool' must be a response to a preceeding message with 'tool_calls'."
    source: &pairing https://github.com/BerriAI/litellm/pull/21154
  missing-result:
    rewords: [missing-result]
    says: "An assistant message with 'tool_calls' must be followed by tool messages responding to each 'tool_call_id'. The following tool_call_ids did not have response messages: {value}"
    source: *pairing

mistral:
  unknown-field:
    only: [frequency_penalty, guardrails, logprobs, max_tokens, messages, metadata, min_tokens, model, n,
      parallel_tool_calls, prediction, presence_penalty, prompt_cache_key, prompt_logprobs, prompt_mode,
      random_seed, reasoning_effort, repetition_penalty, response_format, safe_prompt, service_tier, stop, stream,
      temperature, tool_choice, tools, top_k, top_logprobs, top_p, top_prompt_logprobs, watermarking]
    says: Extra inputs are not permitted
    status: 422
    code: extra_forbidden
    source: &mistral https://github.com/mistralai/platform-docs-public/blob/e4b8d9b9ef39be429acc354c09b23083028f2f25/openapi.yaml
  unknown-field-of-message:
    at: ["messages[]"]
    when: {not: {required: [role], properties: {role: {const: tool}}}}
    only: [content, prefix, role, tool_calls]
    says: Extra inputs are not permitted
    status: 422
    code: extra_forbidden
    source: https://github.com/OpenMinis/OpenMinis/issues/87
  unknown-field-of-result:
    at: ["messages[]"]
    when: {required: [role], properties: {role: {const: tool}}}
    only: [content, name, role, tool_call_id]
    says: Extra inputs are not permitted
    status: 422
    code: extra_forbidden
    source: *mistral
  unknown-role:
    at: ["messages[].role"]
    when: {enum: [developer, function]}
    says: "Input tag '{value}' found using 'role' does not match any of the expected tags: 'assistant', 'system', 'tool', 'user'"
    status: 422
    code: union_tag_invalid
    source: *mistral
  call-id:
    at: ["messages[].tool_calls[].id", "messages[].tool_call_id"]
    when: {type: string, not: {pattern: "^[A-Za-z0-9]{9}$"}}
    says: Tool call id was {value} but must be a-z, A-Z, 0-9, with a length of 9.
    type: invalid_function_call
    code: "3280"
    source: https://github.com/nearai/ironclaw/issues/1241
  empty-assistant:
    at: ["messages[]"]
    when:
      required: [role]
      properties: {role: {const: assistant}, content: {enum: ["", [], null]}, tool_calls: {enum: [[], null]}}
    says: Assistant message must have either content or tool_calls, but not none.
    type: invalid_request_assistant_message
    code: "3240"
    source: https://github.com/michelle-avery/openai-compatible-conversation/issues/26
  pairing:
    rewords: [missing-result, unknown-result]
    says: Not the same number of function calls and responses
    type: invalid_request_message_order
    code: "3230"
    source: https://github.com/mistralai/client-ts/issues/106

# Its compatible route passes over what it does not know.
anthropic: {}
