# What the vendors refuse in this protocol. `vendors.py` explains the keys.
anthropic:
  unknown-field:
    except_models: [vertex-ai] # which has fields of its own
    only: [billing_policy, cache_control, compaction, container, context_management, diagnostics,
      fallback_credit_token, fallbacks, inference_geo, max_tokens, mcp_servers, messages, metadata, model,
      output_config, output_format, resumption, server_timeout_minutes, service_tier, speed, stop_sequences, stream,
      system, temperature, thinking, thread, tool_choice, tools, top_k, top_p, user_profile_id]
    says: "{dotted}: Extra inputs are not permitted"
    source: &document https://github.com/tryAGI/Anthropic/blob/8b42a21e6aa7fc9b521cc0c1581f586480b5cad3/src/libs/Anthropic/openapi.yaml
  unknown-field-of-message:
    at: ["messages[]"]
    when: {properties: {role: {enum: [user, assistant]}}}
    only: [content, role]
    says: "{dotted}: Extra inputs are not permitted"
    source: *document
  unknown-field-of-text:
    at: ["messages[].content[]", "messages[].content[].content[]", "system[]"]
    when: {required: [type], properties: {type: {enum: [text]}}}
    only: [cache_control, citations, text, type]
    says: "{dotted}: Extra inputs are not permitted"
    source: *document
  unknown-field-of-image:
    at: ["messages[].content[]"]
    when: {required: [type], properties: {type: {enum: [image]}}}
    only: [cache_control, source, transformations, type]
    says: "{dotted}: Extra inputs are not permitted"
    source: *document
  unknown-field-of-tool-use:
    at: ["messages[].content[]"]
    when: {required: [type], properties: {type: {enum: [tool_use]}}}
    only: [cache_control, caller, id, input, name, toolset_name, type]
    says: "{dotted}: Extra inputs are not permitted"
    source: *document
  unknown-field-of-tool-result:
    at: ["messages[].content[]"]
    when: {required: [type], properties: {type: {enum: [tool_result]}}}
    only: [cache_control, content, is_error, status, tool_use_id, toolset_name, type]
    says: "{dotted}: Extra inputs are not permitted"
    source: *document
  unknown-field-of-thinking:
    at: ["messages[].content[]"]
    when: {required: [type], properties: {type: {enum: [thinking]}}}
    only: [signature, thinking, type]
    says: "{dotted}: Extra inputs are not permitted"
    source: *document
  unknown-field-of-tool:
    at: ["tools[]"]
    when: {required: [input_schema]}
    only: [allowed_callers, cache_control, defer_loading, description, eager_input_streaming, input_examples,
      input_schema, name, strict, type]
    says: "{dotted}: Extra inputs are not permitted"
    source: *document
  no-model:
    when: {not: {required: [model]}}
    except_models: [vertex-ai]
    says: "model: Field required"
    param: model
    source: *document
  system-message-first:
    find: system-message-first
    says: 'messages: Unexpected role "system". The Messages API accepts a top-level `system` parameter, not "system" as an input message role.'
    source: https://github.com/Maol-1997/cursor-claude-connector/issues/3
  system-message-on-haiku:
    at: ["messages[].role"]
    when: {const: system}
    models: [claude-haiku-4.5]
    says: role 'system' is not supported on this model
    param: messages
    source: https://github.com/anthropics/claude-agent-sdk-typescript/issues/350
  system-message-before-user:
    find: system-message-before-user
    says: "{dotted}: role 'system' must precede an 'assistant' message or end the array"
    source: https://github.com/anthropics/claude-code/issues/73821
  blank-text:
    find: blank-text
    says: "messages: text content blocks must contain non-whitespace text"
    source: https://github.com/anthropics/claude-code/issues/23440
  empty-text:
    at: ["system[].text", "messages[].content[].content[].text"]
    when: {const: ""}
    says: "{dotted}: text content blocks must be non-empty"
    source: *document
  running-without-wait-tool:
    find: running-without-wait-tool
    says: "{dotted}: `tools` needs an entry for the wait tool"
    source: https://platform.claude.com/docs/en/agents-and-tools/tool-use/async-tool-errors
  status-with-is-error:
    at: ["messages[].content[]"]
    when: {required: [status, is_error], properties: {status: {type: string}, is_error: {type: boolean}}}
    says: "{dotted}: `status` and `is_error` cannot be sent together"
    source: https://github.com/anthropics/anthropic-sdk-python/blob/main/src/anthropic/types/tool_result_block_param.py
  thinking-with-forced-call:
    when:
      required: [thinking, tool_choice]
      properties:
        thinking: {type: object, required: [type], properties: {type: {const: enabled}}}
        tool_choice: {type: object, required: [type], properties: {type: {enum: [any, tool]}}}
    says: Thinking may not be enabled when tool_choice forces tool use.
    param: thinking
    source: https://github.com/mastra-ai/mastra/issues/7507
  budget-too-low:
    at: [thinking.budget_tokens]
    when: {type: integer, maximum: 1023}
    says: "thinking.enabled.budget_tokens: Input should be greater than or equal to 1024"
    source: *document
  budget-beyond-limit:
    find: budget-beyond-limit
    says: "`max_tokens` must be greater than `thinking.budget_tokens`."
    source: *document
  temperature:
    at: [temperature]
    when: {type: number, not: {minimum: 0, maximum: 1}}
    says: "temperature: range: 0..1"
    source: *document
  wrong-value:
    shape: vendors-request
    says: "{dotted}: Input is not valid: {value}"
    source: *document
  missing-field:
    rewords: [missing-field]
    says: "{dotted}: Field required"
    source: *document
  unsigned:
    rewords: [unsigned]
    says: "{dotted}: Invalid `signature` in `thinking` block"
    source: https://github.com/8monkey-ai/hebo-gateway/issues/131
  empty-message-text:
    rewords: [empty-block]
    says: "messages: text content blocks must be non-empty"
    source: *document
  call-id:
    rewords: [call-id]
    says: "{dotted}.tool_use.id: String should match pattern '^[a-zA-Z0-9_-]+$'"
    source: *document
  repeated-call:
    rewords: [repeated-call]
    says: "{dotted}: `tool_use` ids must be unique"
    source: *document
  unknown-result:
    rewords: [unknown-result]
    says: "{dotted}: unexpected `tool_use_id` found in `tool_result` blocks: {value}. Each `tool_result` block must have a corresponding `tool_use` block in the previous message."
    source: https://github.com/anthropics/anthropic-sdk-python/blob/009b035305e0724ce108ebd796935f91711fc6e1/tests/lib/tools/__inline_snapshot__/test_runners/TestSyncRunTools/f59a9391-643b-422c-96dc-1f28bc7ea4d7.json
  missing-result:
    rewords: [missing-result, late-result]
    says: "{dotted}: `tool_use` ids were found without `tool_result` blocks immediately after: {value}. Each `tool_use` block must have a corresponding `tool_result` block in the next message."
    source: https://docs.anthropic.com/en/docs/agents-and-tools/tool-use/implement-tool-use
