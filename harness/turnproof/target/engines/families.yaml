# The keys are those of `Family`. A family reasons if its `syntax` has `think`.
# Unless `syntax` has `before_arguments` or `harmony`, the way in which calls are written is taken from the template.
qwen3:
  title: Qwen3
  template: trl/qwen3.jinja
  tokens: &qwen ["<tool_call>", "</tool_call>", "<think>", "</think>"]
  syntax: {think: &think ["<think>", "</think>"]}
qwen3-coder:
  title: Qwen3 Coder
  template: trl/qwen3_coder.jinja
  tokens: *qwen
qwen3.5:
  title: Qwen3.5
  template: trl/qwen3_5_think.jinja
  tokens: *qwen
  syntax: {think: *think}
llama3:
  title: Llama 3
  template: trl/llama3_1.jinja
  unsupported: [parallel-calls]
mistral:
  title: Mistral
  template: llama.cpp/mistralai-Ministral-3-14B-Reasoning-2512.jinja
  special_tokens: ["[TOOL_CALLS]", "[ARGS]", "[THINK]", "[/THINK]"]
  syntax: {think: ["[THINK]", "[/THINK]"]}
mistral-nemo:
  title: Mistral Nemo
  template: llama.cpp/mistralai-Mistral-Nemo-Instruct-2407.jinja
  special_tokens: ["[TOOL_CALLS]"]
  syntax: {text: alone}
gemma4:
  title: Gemma 4
  template: trl/gemma4_v5.jinja
  special_tokens:
    ["<|turn>", "<turn|>", "<|channel>", "<channel|>", "<|tool_call>", "<tool_call|>", "<|tool_response>", "<tool_response|>", "<|\"|>"]
  syntax: {think: ["<|channel>thought\n", "<channel|>"], ends: ["<|tool_response>"]}
glm:
  title: GLM-4.7
  template: trl/glm4_7.jinja
  tokens: ["<tool_call>", "</tool_call>", "<think>", "</think>", "<arg_key>", "</arg_key>", "<arg_value>", "</arg_value>"]
  syntax: {think: *think}
deepseek:
  title: DeepSeek V3.1
  template: llama.cpp/deepseek-ai-DeepSeek-V3.1.jinja
  tokens: *think
  syntax: {think: *think}
deepseek-v4:
  title: DeepSeek V4
  template: llama.cpp/deepseek-ai-DeepSeek-V4.jinja
  tokens: ["<think>", "</think>", "｜DSML｜"]
  syntax: {think: *think}
deepseek-v4.1:
  title: DeepSeek V4.1
  template: trl/deepseekv4_1_flash_1017.jinja
  tokens: ["<think>", "</think>", "｜DSML｜"]
  syntax: {think: *think}
kimi:
  title: Kimi K2
  template: llama.cpp/moonshotai-Kimi-K2.jinja
  syntax:
    open: "<|tool_calls_section_begin|>"
    before_name: "<|tool_call_begin|>functions."
    numbered: true
    before_arguments: "<|tool_call_argument_begin|>"
    after: "<|tool_call_end|>"
    close: "<|tool_calls_section_end|>"
kimi-k3:
  title: Kimi K3
  template: llama.cpp/Kimi-K3.jinja
  syntax: {think: ["<|open|>think<|sep|>", "<|close|>think<|sep|>"], ends: ["<|end_of_msg|>"]}
minimax:
  title: MiniMax M2
  template: llama.cpp/MiniMax-M2.jinja
  tokens: ["<minimax:tool_call>", "</minimax:tool_call>", "<think>", "</think>", "]~!b[", "]~b]", "[e~["]
  syntax: {think: *think, ends: ["[e~["]}
minimax-m3:
  title: MiniMax M3
  template: llama.cpp/MiniMax-M3.jinja
  tokens: ["]<]minimax[>[", "<tool_call>", "</tool_call>", "<mm:think>", "</mm:think>", "]~!b[", "]~b]", "[e~["]
  syntax: {think: ["<mm:think>", "</mm:think>"], ends: ["[e~["], text: before}
gpt-oss:
  title: gpt-oss
  template: trl/gptoss.jinja
  special_tokens: ["<|start|>", "<|channel|>", "<|constrain|>", "<|message|>", "<|end|>", "<|call|>", "<|return|>"]
  syntax: {harmony: true}
  unsupported: [parallel-calls]
nemotron:
  title: Nemotron 3
  template: trl/nemotron_3_nano.jinja
  tokens: *qwen
  syntax: {think: *think}
granite:
  title: Granite 4
  template: llama.cpp/ibm-granite-granite-4.0.jinja
  tokens: ["<tool_call>", "</tool_call>"]
lfm2:
  title: LFM2.5
  template: trl/lfm2_2_5_v2.jinja
olmo3:
  title: Olmo 3
  template: trl/olmo3_instruct.jinja
  tokens: ["<function_calls>", "</function_calls>"]
