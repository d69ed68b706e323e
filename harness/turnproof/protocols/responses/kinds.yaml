# All that OpenAI's document and SDK have beyond the neutral items. `kinds.py` explains the keys.
tools: [function, custom, namespace, tool_search, programmatic_tool_calling, apply_patch, shell, local_shell, computer,
  computer_use_preview, web_search, web_search_2025_08_26, web_search_preview, web_search_preview_2025_03_11,
  file_search, code_interpreter, image_generation, mcp, clock, video_read]
tool_fields: [name, description, parameters, strict, output_schema, defer_loading, allowed_callers, format, tools,
  execution, environment, display_width, display_height, external_web_access, filters, user_location,
  search_context_size, search_content_types, vector_store_ids, max_num_results, ranking_options, container, model,
  quality, size, output_format, output_compression, moderation, background, input_fidelity, input_image_mask,
  partial_images, action, server_label, server_url, server_description, authorization, headers, allowed_tools,
  require_approval, connector_id, tunnel_id, async, image_settings, complexity, svg,
  frame_count, frame_duration_ms]
choices: [auto, none, required, function, custom, allowed_tools, mcp, apply_patch, shell, programmatic_tool_calling,
  file_search, code_interpreter, image_generation, computer, computer_use, computer_use_preview, web_search_preview,
  web_search_preview_2025_03_11]
items: [message, reasoning, function_call, function_call_output, custom_tool_call, custom_tool_call_output,
  additional_tools, tool_search_call, tool_search_output, program, program_output, apply_patch_call,
  apply_patch_call_output, shell_call, shell_call_output, local_shell_call, local_shell_call_output, computer_call,
  computer_call_output, web_search_call, file_search_call, code_interpreter_call, image_generation_call,
  mcp_list_tools, mcp_call, mcp_approval_request, mcp_approval_response, compaction, compaction_trigger,
  item_reference, configuration_update, clock_call, clock_call_output, current_time_reminder, reasoning_deadline,
  video_metadata_call, video_metadata_call_output, video_read_call, video_read_call_output]
parts: [input_text, input_image, input_file, output_text, refusal, summary_text, reasoning_text, input_audio,
  input_video_reference]
options: [model, input, instructions, tools, tool_choice, parallel_tool_calls, max_output_tokens, max_tool_calls,
  temperature, top_p, top_logprobs, text, text.format, text.verbosity, reasoning, reasoning.effort, reasoning.summary,
  reasoning.generate_summary, reasoning.context, reasoning.mode, include, truncation, context_management, prompt,
  prompt_cache_key, prompt_cache_retention, prompt_cache_options, service_tier, safety_identifier, user, metadata,
  moderation, stream, stream_options, store, previous_response_id, conversation, background, background_options,
  access_programs, storage_routing, image, reasoning.experimental]

not_sent:
  connector_id: It names a service of OpenAI's, which needs a real account.
  tunnel_id: It names a service of OpenAI's, which needs a real account.
  computer_use: No tool has this type.
  compaction_trigger: It asks for a compaction in place of a reply, which the route `/responses/compact` is tested for.
  prompt: It names a template that is stored at OpenAI, so the history is not known.
  background: The reply then comes by polling, which the scripted client does not do.
  background_options: They are for `background`.
  access_programs: It names a programme that an account has to be admitted to.
  storage_routing: It names storage that an account has set up with OpenAI.
  reasoning.experimental: It asks for reasoning that goes on for up to a day.
  moderation: It has no bearing on a tool turn.
  reasoning.generate_summary: It is the former name of `reasoning.summary`.
sent_where_it_fits:
  conversation: It holds the history, which is then neither resent nor chained.
  previous_response_id: It is what chains a turn.
  item_reference: It names earlier output, so it is only in resent history.
  stream_options: It is only for streams.

plain: [type, id, status, role, phase, text, call_id, name, namespace, arguments, input, encrypted_content, image_url,
  description, parameters, strict, parsed, parsed_arguments]
plain_parts: [message, reasoning, function_call, function_call_output, custom_tool_call, custom_tool_call_output,
  input_text, input_image, output_text, summary_text, reasoning_text]
never_parts: [function_call, function_call_output, custom_tool_call, custom_tool_call_output]
plain_options: [input, instructions, tools, tool_choice, tool_choice.type, tool_choice.name, tool_choice.mode,
  tool_choice.tools, parallel_tool_calls, max_output_tokens, temperature, top_p, text.format.schema, text.format.name,
  reasoning.effort]
nested: [content, output, summary, tool_choice, text.format, reasoning, text]
defaults:
  {detail: auto, caller: {type: direct}, defer_loading: false, async: false, allowed_callers: [direct], truncation: disabled, top_logprobs: 0,
   text.format.type: text, text.format.strict: false}
own: [model, stream, stream_options, store, previous_response_id, conversation, background, generate, metadata, user,
  safety_identifier, type]
hints: [image, annotations, logprobs, top_logprobs, detail, created_by, include, service_tier, prompt_cache_key,
  prompt_cache_retention, prompt_cache_options, prompt_cache_breakpoint, tool_search, text.format.description, output_schema,
  context_management, max_tool_calls]  # a server that compacts, or runs tools, uses up the last two
records: [web_search_call, file_search_call, code_interpreter_call, image_generation_call, mcp_list_tools,
  mcp_approval_request, mcp_approval_response, tool_search_call, tool_search_output, program, program_output, clock_call,
  clock_call_output, current_time_reminder, reasoning_deadline, configuration_update]
shared: [verbosity, prompt_cache_key]
events: [response.web_search_call., response.file_search_call., response.code_interpreter_call,
  response.image_generation_call., response.mcp_, response.output_text.annotation.]
