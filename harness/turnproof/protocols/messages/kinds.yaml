# All that Anthropic's document and SDK have beyond the neutral items, with its betas. `kinds.py` explains the keys.
tools: [custom, bash_20241022, bash_20250124, text_editor_20241022, text_editor_20250124, text_editor_20250429,
  text_editor_20250728, computer_20241022, computer_20250124, computer_20251124, memory_20250818,
  code_execution_20250522, code_execution_20250825, code_execution_20260120, web_search_20250305, web_search_20260209,
  web_fetch_20250910, web_fetch_20260209, web_fetch_20260309, advisor_20260301, tool_search_tool_bm25,
  tool_search_tool_bm25_20251119, tool_search_tool_regex, tool_search_tool_regex_20251119, mcp_toolset,
  browser_toolset_20260801, computer_toolset_20260801, code_execution_20260521, web_search_20260318, web_fetch_20260318,
  wait_20261101]
tool_fields: [name, description, input_schema, strict, cache_control, defer_loading, allowed_callers, input_examples,
  eager_input_streaming, display_width_px, display_height_px, display_number, enable_zoom, max_characters, max_uses,
  allowed_domains, blocked_domains, user_location, citations, max_content_tokens, use_cache, model, caching,
  mcp_server_name, default_config, configs, tools, max_tokens, max_wait_seconds, response_inclusion, url_sources]
choices: [auto, any, tool, none]
items: [text, image, document, search_result, thinking, redacted_thinking, tool_use, tool_result, server_tool_use,
  web_search_tool_result, web_fetch_tool_result, code_execution_tool_result, bash_code_execution_tool_result,
  text_editor_code_execution_tool_result, tool_search_tool_result, advisor_tool_result, mcp_tool_use, mcp_tool_result,
  container_upload, compaction, tool_addition, tool_removal, mcp_tool_listing, fallback]
parts: [text, image, document, search_result, tool_reference, browser_state]
options: [model, messages, system, tools, tool_choice, max_tokens, temperature, top_p, top_k, stop_sequences, thinking,
  thinking.type, thinking.budget_tokens, thinking.display, output_config, output_config.effort, output_config.format,
  output_config.task_budget, output_format, context_management, container, mcp_servers, cache_control, service_tier,
  speed, inference_geo, metadata, user_profile_id, stream, fallbacks, fallback_credit_token, billing_policy, compaction,
  diagnostics, resumption, server_timeout_minutes, thread, thinking.block_binding]
headers: [anthropic-beta]

not_sent:
  user_profile_id: It names a record that is stored at Anthropic.
  billing_policy: It needs such a record.
  fallback_credit_token: Only Anthropic can issue one.
  thread: Anthropic then keeps the history, which the mock does not do on this protocol.
  resumption: It pauses a turn, to be resumed with a token that only Anthropic can issue.
  tool_fields.tools: It pins an MCP server's listing, so that a gateway need not ask the server as the suite expects.
  options.compaction: It asks for a summary in place of a reply.
  diagnostics: It has no bearing on a tool turn.
  server_timeout_minutes: It has no bearing on a tool turn.
  thinking.block_binding: It says what Anthropic does when a signature does not fit its history, which the mock cannot tell.

plain: [type, id, role, text, source, thinking, signature, data, name, input, tool_use_id, is_error, description,
  input_schema, strict, parsed_output]
plain_parts: [text, image, thinking, redacted_thinking, tool_use, tool_result]
plain_options: [messages, system, tools, tool_choice, max_tokens, temperature, top_p, stop_sequences, output_format,
  output_config.effort, output_config.format]
nested: [content, thinking, output_config]
defaults: {caller: {type: direct}, defer_loading: false, allowed_callers: [direct], thinking.type: disabled,
  status: completed}
own: [model, stream, metadata]
hints: [citations, fallbacks, service_tier, speed, eager_input_streaming, anthropic-beta, tool_search_tool_bm25,
  tool_search_tool_bm25_20251119, tool_search_tool_regex, tool_search_tool_regex_20251119]
records: [server_tool_use, web_search_tool_result, web_fetch_tool_result, code_execution_tool_result,
  bash_code_execution_tool_result, text_editor_code_execution_tool_result, tool_search_tool_result,
  advisor_tool_result, container_upload, mcp_tool_listing, fallback]
shared: [cache_control]
only_some_models: [strict]
own_texts: ["x-anthropic-billing-header:"]
