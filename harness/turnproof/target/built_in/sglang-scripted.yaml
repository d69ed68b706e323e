# SGLang's server over the mock. Each route is a model family with its real template. The first gets the whole suite.
routes:
  qwen3: {sglang: {family: qwen3, parser: qwen, reasoning_parser: qwen3}}
  qwen3-coder: {sglang: {family: qwen3-coder, parser: qwen3_coder}}
  qwen3.5: {sglang: {family: qwen3.5, parser: qwen3_coder, reasoning_parser: qwen3}}
  llama3: {sglang: {family: llama3, parser: llama3}}
  mistral: {sglang: {family: mistral, parser: mistral}}
  mistral-nemo: {sglang: {family: mistral-nemo, parser: mistral}}
  gemma4:
    sglang:
      family: gemma4
      parser: gemma4
      reasoning_parser: gemma4
      args: ['--default-chat-template-kwargs={"enable_thinking": true}']
    syntax: {think: ["<|channel>thought\n", "<channel|>"], always_thinks: true, ends: ["<|tool_response>"]}
  glm: {sglang: {family: glm, parser: glm47, reasoning_parser: glm45}}
  deepseek: {sglang: {family: deepseek, parser: deepseekv31}}
  kimi: {sglang: {family: kimi, parser: kimi_k2}}
  minimax: {sglang: {family: minimax, parser: minimax-m2, reasoning_parser: minimax}}
  minimax-m3: {sglang: {family: minimax-m3, parser: minimax-m3, reasoning_parser: minimax-m3}}
  gpt-oss:
    sglang: {family: gpt-oss, parser: gpt-oss, reasoning_parser: gpt-oss}
    protocols: [chat, messages] # for Responses it leaves the template, and needs the model's real vocabulary
    syntax: {harmony: true, always_thinks: true}
  nemotron: {sglang: {family: nemotron, parser: qwen3_coder, reasoning_parser: nemotron_3}}
  granite: {sglang: {family: granite, parser: qwen}}
  lfm2: {sglang: {family: lfm2, parser: lfm2}}
