# Ollama's server over the mock. Each route is a model family. The first gets the whole suite.
routes:
  # Ollama has the renderers of these in its source.
  qwen3.5: {ollama: {family: qwen3.5, renderer: qwen3.5, parser: qwen3.5}}
  qwen3-coder: {ollama: {family: qwen3-coder, renderer: qwen3-coder, parser: qwen3-coder}}
  gemma4: {ollama: {family: gemma4, renderer: gemma4, parser: gemma4}}
  glm: {ollama: {family: glm, renderer: glm-4.7, parser: glm-4.7}}
  deepseek: {ollama: {family: deepseek, renderer: deepseek3.1, parser: deepseek3}}
  nemotron: {ollama: {family: nemotron, renderer: nemotron-3-nano, parser: nemotron-3-nano}}
  lfm2: {ollama: {family: lfm2, renderer: lfm2, parser: lfm2}}
  olmo3: {ollama: {family: olmo3, renderer: olmo3, parser: olmo3}}

  # The Go templates of these are in Ollama's registry alone, so they are parser only.
  qwen3: {ollama: {family: qwen3, call_tag: <tool_call>}}
  llama3: {ollama: {family: llama3}}
  granite: {ollama: {family: granite, call_tag: <tool_call>}}
  mistral: {ollama: {family: mistral, parser: ministral, reasons: false}}
  mistral-nemo: {ollama: {family: mistral-nemo, call_tag: "[TOOL_CALLS]["}}
  gpt-oss: {ollama: {family: gpt-oss, parser: harmony}}
