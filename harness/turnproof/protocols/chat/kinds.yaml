# All that OpenAI's document has beyond the neutral items. `kinds.py` explains the keys.
tools: [function, custom]
tool_fields: [name, description, parameters, strict, format]
choices: [auto, none, required, function, custom, allowed_tools]
items: [system, developer, user, assistant, tool, function]
parts: [text, image_url, input_audio, file, refusal]
options: [model, messages, tools, tool_choice, parallel_tool_calls, functions, function_call, web_search_options,
  max_completion_tokens, max_tokens, temperature, top_p, frequency_penalty, presence_penalty, logit_bias, seed, stop,
  logprobs, top_logprobs, n, response_format, verbosity, reasoning_effort, prediction, modalities, audio,
  prompt_cache_key, prompt_cache_retention, prompt_cache_options, service_tier, safety_identifier, user, metadata,
  moderation, stream, stream_options, store]

not_sent:
  prediction: OpenAI refuses it beside tools.
  audio: It asks for a spoken reply, which the mock does not give.
  moderation: It has no bearing on a tool turn.
sent_where_it_fits:
  stream_options: OpenAI refuses it in a plain request.

plain: [type, id, role, text, tool_call_id, function.name, custom.name, tool.name, arguments, input, url, reasoning,
  reasoning_content, thinking, index, prefix, description, parameters, strict, parsed, parsed_arguments, turnproof_trace]
plain_parts: [text, image_url, thinking, function, custom]
plain_options: [messages, tools, tool_choice, parallel_tool_calls, max_completion_tokens, max_tokens, temperature,
  top_p, stop, reasoning_effort, response_format.json_schema.schema, response_format.json_schema.name]
nested: [content, tool_calls, function, custom, image_url, response_format, response_format.json_schema]
defaults:
  {detail: auto, n: 1, frequency_penalty: 0, presence_penalty: 0, logprobs: false, modalities: [text],
   response_format.type: text, response_format.json_schema.strict: false}
own: [model, stream, stream_options, store, metadata, user, safety_identifier]
hints: [name, annotations, logprobs, top_logprobs, detail, service_tier, prompt_cache_key, prompt_cache_retention,
  prompt_cache_options, prompt_cache_breakpoint, cache_control, response_format.json_schema.description]
shared: [verbosity, prompt_cache_key]
