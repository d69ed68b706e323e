# llama.cpp's server over the mock. Each route is a model family with its real template. The first gets the whole suite.
routes:
  qwen3: {llama_cpp: {family: qwen3}}
  qwen3-coder: {llama_cpp: {family: qwen3-coder}}
  qwen3.5: {llama_cpp: {family: qwen3.5}}
  llama3: {llama_cpp: {family: llama3}}
  mistral: {llama_cpp: {family: mistral}}
  mistral-nemo: {llama_cpp: {family: mistral-nemo}}
  gemma4:
    llama_cpp:
      family: gemma4
      # Its converter makes plain tokens of these.
      tokens: ["<|channel>", "<channel|>", "<|tool_call>", "<tool_call|>", "<|tool_response>", "<tool_response|>", "<|\"|>"]
  glm: {llama_cpp: {family: glm}}
  deepseek: {llama_cpp: {family: deepseek}}
  deepseek-v4: {llama_cpp: {family: deepseek-v4}}
  kimi: {llama_cpp: {family: kimi}}
  minimax: {llama_cpp: {family: minimax}}
  gpt-oss: {llama_cpp: {family: gpt-oss}}
  nemotron: {llama_cpp: {family: nemotron}}
  granite: {llama_cpp: {family: granite}}
  lfm2: {llama_cpp: {family: lfm2}}
  olmo3: {llama_cpp: {family: olmo3}}
