# The installed vLLM over the mock. The first route gets the whole suite.
# A route is a model family with its real template, or else a parser with a template, and is then named after the two.
# A `syntax` with `before_arguments` says how calls are written. Otherwise that is taken from the template.
routes:
  hermes-qwen3:
    vllm:
      parser: hermes
      reasoning_parser: qwen3
      template: &qwen3 vllm/rust/src/chat/tests/templates/qwen3.jinja
      tokens: &qwen ["<tool_call>", "</tool_call>", "<think>", "</think>"]
    syntax: {text: between}

  # Model families, as vLLM's documentation has them served.
  qwen3:
    vllm: {family: qwen3, parser: hermes, reasoning_parser: qwen3}
  qwen3-coder:
    vllm: {family: qwen3-coder, parser: qwen3_coder}
  qwen3.5:
    vllm: {family: qwen3.5, parser: qwen3_coder, reasoning_parser: qwen3}
  llama3:
    vllm: {family: llama3, parser: llama3_json}
  mistral:
    vllm: {family: mistral, parser: mistral, reasoning_parser: mistral, mistral_tokenizer: v13}
    syntax: &tekken_v13 {before_name: "[TOOL_CALLS]", before_arguments: "[ARGS]", think: ["[THINK]", "[/THINK]"]}
  mistral-nemo:
    vllm: {family: mistral-nemo, parser: mistral}
  gemma4:
    vllm:
      family: gemma4
      parser: gemma4
      reasoning_parser: gemma4
      args: ['--default-chat-template-kwargs={"enable_thinking": true}']
  glm:
    vllm: {family: glm, parser: glm47, reasoning_parser: glm45}
  deepseek:
    vllm:
      family: deepseek
      parser: deepseek_v31
      template: vllm/examples/tool_chat_template_deepseekv31.jinja # the maker's has no place for tools
  deepseek-v4:
    vllm:
      family: deepseek-v4
      parser: deepseek_v4
      reasoning_parser: deepseek_v4
      args: [--tokenizer-mode=deepseek_v4, '--default-chat-template-kwargs={"thinking": true}']
  deepseek-v4.1:
    vllm:
      family: deepseek-v4.1
      parser: deepseek_v41
      reasoning_parser: deepseek_v41
      args: [--tokenizer-mode=deepseek_v41, '--default-chat-template-kwargs={"thinking": true}']
  kimi:
    vllm: {family: kimi, parser: kimi_k2}
  kimi-k3:
    vllm: {family: kimi-k3, parser: kimi_k3, reasoning_parser: kimi_k3}
  minimax:
    vllm: {family: minimax, parser: minimax_m2, reasoning_parser: minimax_m2}
  minimax-m3:
    vllm: {family: minimax-m3, parser: minimax_m3, reasoning_parser: minimax_m3}
  gpt-oss:
    vllm: {family: gpt-oss, parser: openai, reasoning_parser: openai_gptoss}
  nemotron:
    vllm: {family: nemotron, parser: qwen3_coder, reasoning_parser: nemotron_v3}
  granite:
    vllm: {family: granite, parser: granite4}
  lfm2:
    vllm: {family: lfm2, parser: lfm2}
  olmo3:
    vllm: {family: olmo3, parser: olmo3}

  # Other parsers and templates. First, JSON between markers.
  # This one has its markers as plain text, as many fine-tunes do.
  hermes-hermes:
    vllm: {parser: hermes, template: vllm/examples/tool_chat_template_hermes.jinja}
    syntax: {text: between}
  granite4-granite4:
    vllm: {parser: granite4, tokenizer: ibm-granite/granite-4.0-350m}
    syntax: {text: between}
  ripple-qwen3:
    vllm: {parser: ripple, reasoning_parser: ripple, template: *qwen3, parser_only: true}
    syntax: {text: between}
  longcat-qwen3:
    vllm: {parser: longcat, template: *qwen3, parser_only: true, tokens: ["<longcat_tool_call>", "</longcat_tool_call>"]}
    syntax:
      before_name: "<longcat_tool_call>\n{\"name\": \""
      before_arguments: "\", \"arguments\": "
      after: "}\n</longcat_tool_call>"
      between: "\n"
  internlm-internlm2:
    vllm:
      parser: internlm
      template: vllm/examples/tool_chat_template_internlm2_tool.jinja
      special_tokens: ["<|action_start|>", "<|action_end|>", "<|plugin|>"]
    unsupported: [parallel-calls]
  granite-granite:
    vllm: {parser: granite, template: vllm/examples/tool_chat_template_granite.jinja}
    syntax: {text: alone}
  granite-20b-fc-granite_20b_fc:
    vllm: {parser: granite-20b-fc, template: vllm/examples/tool_chat_template_granite_20b_fc.jinja}
  hunyuan_a13b-hunyuan_a13b:
    vllm: {parser: hunyuan_a13b, template: vllm/examples/tool_chat_template_hunyuan_a13b.jinja}
  apertus-apertus:
    vllm: {parser: apertus, template: vllm/examples/tool_chat_template_apertus.jinja}
  deepseek_v3-deepseekv3:
    vllm: {parser: deepseek_v3, template: vllm/examples/tool_chat_template_deepseekv3.jinja}
  deepseek_v3-deepseekr1:
    vllm:
      parser: deepseek_v3
      reasoning_parser: deepseek_r1
      template: vllm/examples/tool_chat_template_deepseekr1.jinja
      tokens: &think ["<think>", "</think>"]
    syntax: {always_thinks: true}
  deepseek_v31-deepseekv31:
    vllm: {parser: deepseek_v31, template: vllm/examples/tool_chat_template_deepseekv31.jinja, tokens: *think}
  kimi_k2-qwen3:
    vllm: {parser: kimi_k2, template: *qwen3, parser_only: true, tokens: *think}
    syntax:
      open: "<|tool_calls_section_begin|>"
      before_name: "<|tool_call_begin|>functions."
      numbered: true
      before_arguments: "<|tool_call_argument_begin|>"
      after: "<|tool_call_end|>"
      close: "<|tool_calls_section_end|>"

  # JSON without markers.
  llama3_json-llama3.1_json:
    vllm: {parser: llama3_json, template: vllm/examples/tool_chat_template_llama3.1_json.jinja}
    unsupported: [parallel-calls]
  llama3_json-llama3.2_json:
    vllm: {parser: llama3_json, template: vllm/examples/tool_chat_template_llama3.2_json.jinja}
    unsupported: [parallel-calls]
  llama4_json-llama4_json:
    vllm: {parser: llama4_json, template: vllm/examples/tool_chat_template_llama4_json.jinja}
    # The prompt tells the model to put `; ` between calls, although the template leaves that out of earlier ones.
    syntax: {before_name: '{"name": "', before_arguments: '", "parameters": ', after: "}", between: "; "}
  xlam-xlam_llama:
    vllm: {parser: xlam, template: vllm/examples/tool_chat_template_xlam_llama.jinja}
  xlam-xlam_qwen:
    vllm: {parser: xlam, template: vllm/examples/tool_chat_template_xlam_qwen.jinja}
  phi4_mini_json-phi4_mini:
    vllm: {parser: phi4_mini_json, template: vllm/examples/tool_chat_template_phi4_mini.jinja}
    syntax:
      open: "functools["
      before_name: "{\"name\": \""
      before_arguments: "\", \"arguments\": "
      after: "}"
      between: ", "
      close: "]"

  # Mistral: with its own tokenizer in both of its syntaxes, and with the templates for Hugging Face's.
  mistral-tekken_v3:
    vllm: {parser: mistral, mistral_tokenizer: v3}
    syntax:
      open: "[TOOL_CALLS]["
      before_name: "{\"name\": \""
      before_arguments: "\", \"arguments\": "
      after: "}"
      between: ", "
      close: "]"
  mistral-tekken_v13:
    vllm: {parser: mistral, reasoning_parser: mistral, mistral_tokenizer: v13}
    syntax: *tekken_v13
  mistral-mistral:
    vllm: {parser: mistral, template: vllm/examples/tool_chat_template_mistral.jinja, special_tokens: &calls ["[TOOL_CALLS]"]}
  mistral-mistral3:
    vllm: {parser: mistral, template: vllm/examples/tool_chat_template_mistral3.jinja, special_tokens: *calls}
  mistral-mistral_parallel:
    vllm: {parser: mistral, template: vllm/examples/tool_chat_template_mistral_parallel.jinja, special_tokens: *calls}

  # Python.
  pythonic-llama3.2_pythonic:
    vllm: {parser: pythonic, template: vllm/examples/tool_chat_template_llama3.2_pythonic.jinja}
    syntax: &python {open: "[", before_arguments: "(", arguments: python, after: ")", between: ", ", close: "]"}
  pythonic-toolace:
    vllm: {parser: pythonic, template: vllm/examples/tool_chat_template_toolace.jinja}
    syntax: *python
  pythonic-gemma3_pythonic:
    vllm: {parser: pythonic, template: vllm/examples/tool_chat_template_gemma3_pythonic.jinja}
    syntax: *python
  llama4_pythonic-llama4_pythonic:
    vllm: {parser: llama4_pythonic, template: vllm/examples/tool_chat_template_llama4_pythonic.jinja}
    syntax: *python
  lfm2-qwen3:
    vllm: {parser: lfm2, template: *qwen3, parser_only: true}
    syntax: {<<: *python, open: "<|tool_call_start|>[", close: "]<|tool_call_end|>", text: around}
  olmo3-qwen3:
    vllm: {parser: olmo3, template: *qwen3, parser_only: true, tokens: ["<function_calls>", "</function_calls>"]}
    syntax: {<<: *python, open: "<function_calls>", between: "\n", close: "</function_calls>", text: alone}

  # Markup around each value.
  qwen3_coder-qwen3coder:
    vllm: {parser: qwen3_coder, template: vllm/examples/tool_chat_template_qwen3coder.jinja, tokens: *qwen}
    syntax: {text: between}
  qwen3_xml-qwen35:
    vllm: &qwen35
      parser: qwen3_xml
      reasoning_parser: qwen3
      template: vllm/rust/src/chat/tests/templates/qwen35.jinja
      tokens: *qwen
      args: ['--default-chat-template-kwargs={"enable_thinking": true}']
    syntax: {text: between}
  step3p5-stepfun3.5:
    vllm: {parser: step3p5, reasoning_parser: step3p5, template: llama.cpp/StepFun3.5-Flash.jinja, tokens: *qwen}
  step3p5-qwen35:
    vllm: {<<: *qwen35, parser: step3p5, reasoning_parser: step3p5, parser_only: true}
  granite_toolcall_parser-qwen35:
    vllm: {<<: *qwen35, parser: granite_toolcall_parser, reasoning_parser: granite_thinking_parser, parser_only: true}
  glm47-glm_5_3:
    vllm:
      parser: glm47
      reasoning_parser: glm47
      template: vllm/rust/src/chat/src/renderer/glm5_next/fixtures/glm_5_3.jinja
      tokens: &glm ["<tool_call>", "</tool_call>", "<think>", "</think>", "<arg_key>", "</arg_key>", "<arg_value>", "</arg_value>"]
  glm45-glm4:
    vllm: {parser: glm45, template: vllm/examples/tool_chat_template_glm4.jinja, tokens: *glm}
    syntax:
      before_name: "<tool_call>"
      before_arguments: ""
      arguments: {before_key: "<arg_key>", before_value: "</arg_key><arg_value>", after: "</arg_value>"}
      after: "</tool_call>"
  minimax_m2-qwen3:
    vllm: {parser: minimax_m2, template: *qwen3, parser_only: true, tokens: ["<minimax:tool_call>", "</minimax:tool_call>"]}
    syntax:
      open: "<minimax:tool_call>\n"
      before_name: "<invoke name=\""
      before_arguments: "\">\n"
      arguments: {before_key: "<parameter name=\"", before_value: "\">", after: "</parameter>\n"}
      after: "</invoke>\n"
      close: "</minimax:tool_call>"
  deepseek_v32-deepseek_v32:
    vllm:
      parser: deepseek_v32
      tokens: &dsml ["<think>", "</think>", "｜DSML｜", "<｜User｜>", "<｜Assistant｜>", "<｜end▁of▁sentence｜>"]
      args: [--tokenizer-mode=deepseek_v32]
  deepseek_v4-deepseek_v4:
    vllm:
      parser: deepseek_v4
      reasoning_parser: deepseek_v4
      tokens: *dsml
      args: [--tokenizer-mode=deepseek_v4, '--default-chat-template-kwargs={"thinking": true}']
  gemma4-gemma4:
    vllm:
      parser: gemma4
      reasoning_parser: gemma4
      template: vllm/examples/tool_chat_template_gemma4.jinja
      special_tokens:
        ["<|turn>", "<turn|>", "<|channel>", "<channel|>", "<|tool_call>", "<tool_call|>", "<|tool_response>", "<tool_response|>", "<|\"|>"]
      args: ['--default-chat-template-kwargs={"enable_thinking": true}']
    syntax: {think: ["<|channel>thought\n", "<channel|>"], ends: ["<|tool_response>"]}
  functiongemma-functiongemma:
    vllm:
      parser: functiongemma
      template: vllm/examples/tool_chat_template_functiongemma.jinja
      tokens: ["<start_function_call>", "<end_function_call>", "<escape>", "<start_of_turn>", "<end_of_turn>"]
  muse_glimmer-muse_glimmer:
    vllm:
      parser: muse_glimmer
      reasoning_parser: muse_glimmer
      template: vllm/examples/tool_chat_template_muse_glimmer.jinja
