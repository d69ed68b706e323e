# What the vendors refuse in this protocol. `vendors.py` explains the keys.
openai:
  unknown-field:
    only: [access_programs, background, background_options, client_metadata, context_management, conversation,
      frequency_penalty, generate, image, include, input, instructions, max_output_tokens, max_tool_calls, metadata,
      model, moderation, multi_agent, parallel_tool_calls, presence_penalty, previous_response_id, prompt,
      prompt_cache_key, prompt_cache_options, prompt_cache_retention, reasoning, safety_identifier, service_tier,
      storage_routing, store, stream, stream_options, temperature, text, tool_choice, tools, top_logprobs, top_p,
      truncation, user]
    says: "Unknown parameter: '{place}'."
    code: unknown_parameter
    source: &document https://github.com/openai/openai-openapi/blob/f85dbe223d40e1a31cba812ab2d755c7e98a92a3/openapi.json
  unknown-field-of-call:
    at: ["input[]"]
    when: {required: [type], properties: {type: {enum: [function_call, custom_tool_call]}}}
    only: [agent, arguments, async, call_id, caller, id, input, name, namespace, status, type]
    says: "Unknown parameter: '{place}'."
    code: unknown_parameter
    source: https://github.com/maximhq/bifrost/issues/5101
  unknown-field-of-result:
    at: ["input[]"]
    when: {required: [type], properties: {type: {enum: [function_call_output, custom_tool_call_output]}}}
    only: [agent, call_id, caller, id, name, namespace, output, status, type]
    says: "Unknown parameter: '{place}'."
    code: unknown_parameter
    source: https://github.com/maximhq/bifrost/issues/5101
  unknown-field-of-reasoning:
    at: ["input[]"]
    when: {required: [type], properties: {type: {enum: [reasoning]}}}
    only: [agent, content, encrypted_content, id, status, summary, type]
    says: "Unknown parameter: '{place}'."
    code: unknown_parameter
    source: https://github.com/maximhq/bifrost/issues/5101
  unknown-field-of-message:
    at: ["input[]"]
    when: {required: [role], properties: {type: {const: message}}}
    only: [agent, content, id, phase, role, status, type]
    says: "Unknown parameter: '{place}'."
    code: unknown_parameter
    source: https://github.com/maximhq/bifrost/issues/5101
  id-too-long:
    at: ["input[].id", "input[].call_id"]
    when: {type: string, minLength: 65}
    says: "Invalid '{place}': string too long. Expected a string with maximum length 64, but got a string with length {length} instead."
    code: string_above_max_length
    source: https://github.com/BerriAI/litellm/issues/41534
  id-characters:
    at: ["input[].id"]
    when: {type: string, pattern: "[^A-Za-z0-9_-]"}
    says: "Invalid '{place}': '{value}'. Expected an ID that contains letters, numbers, underscores, or dashes, but this value contained additional characters."
    code: invalid_value
    source: https://github.com/langchain-ai/langchainjs/issues/11044
  id-of-call:
    at: ["input[].id"]
    inside: {type: [function_call]}
    when: {type: string, not: {pattern: ^fc}}
    says: "Invalid '{place}': '{value}'. Expected an ID that begins with 'fc'."
    code: invalid_value
    source: https://github.com/continuedev/continue/issues/11689
  repeated-item-id:
    find: repeated-item-ids
    says: "Duplicate item found with id {value}. Remove duplicate items from your input and try again."
    param: input
    source: https://github.com/continuedev/continue/issues/10200
  input-text-of-assistant:
    at: ["input[].content[]"]
    inside: {role: [assistant]}
    when: {required: [type], properties: {type: {enum: [input_text]}}}
    says: "Invalid value: 'input_text'. Supported values are: 'output_text' and 'refusal'."
    code: invalid_value
    source: https://github.com/jeremychone/rust-genai/pull/119
  reasoning-alone:
    find: stored-reasoning-alone
    says: "Item '{value}' of type 'reasoning' was provided without its required following item."
    param: input
    source: https://github.com/pydantic/pydantic-ai/blob/4fda38988f2939fa6ea9cdefcf120693e10ef491/tests/models/cassettes/test_openai_responses/test_openai_responses_thinking_with_modified_history.yaml
  reasoning-with-content:
    at: ["input[].content"]
    inside: {type: [reasoning]}
    when: {type: array, minItems: 1}
    mock_does_it: true
    says: "Invalid '{place}': array too long. Expected an array with maximum length 0, but got an array with length {length} instead."
    code: array_above_max_length
    source: https://github.com/router-for-me/CLIProxyAPI/issues/5825
  reasoning-without-summary:
    at: ["input[]"]
    when: {required: [type], properties: {type: {const: reasoning}, summary: {type: "null"}}}
    says: "Missing required parameter: '{place}.summary'."
    code: missing_required_parameter
    source: *document
  limit-too-low:
    at: [max_output_tokens]
    when: {type: integer, maximum: 15}
    says: "Invalid 'max_output_tokens': integer below minimum value. Expected a value >= 16, but got {value} instead."
    code: integer_below_min_value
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
  deferred-without-search:
    find: deferred-without-search
    says: "Invalid Value: 'tools.defer_loading'. Deferred tools require tools.tool_search."
    param: tools.defer_loading
    source: https://github.com/router-for-me/CLIProxyAPI/issues/1725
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
    says: No tool call found for function call output with call_id {value}.
    source: &pairing https://platform.openai.com/docs/guides/function-calling
  missing-result:
    rewords: [missing-result]
    says: No tool output found for function call {value}.
    source: *pairing
  unknown-parent:
    rewords: [unknown-parent]
    says: Previous response with id '{value}' not found.
    code: previous_response_not_found
    source: https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/openai/error_identity_edge/nonexistent_previous_response_reference_carries_identity.yaml
