# The syntaxes of tool calls, each with the parsers that read it.
# `call` is a regular expression for the sample call of `inputs.py`, without its white space. NAME is the tool's.
# The first that fits counts. The names of parsers are those of vLLM 0.35, SGLang 1.0 and Ollama 0.24.
Hermes and Qwen:
  call: '<tool_call>\{"name":"NAME","arguments":\{"'
  parsers: {vLLM: [hermes], SGLang: [qwen, hermes], Ollama: [qwen3, qwen3-thinking]}
Qwen3 Coder:
  call: '<tool_call><function=NAME><parameter=city>'
  parsers: {vLLM: [qwen3_coder, qwen3_xml], SGLang: [qwen3_coder], Ollama: [qwen3-coder, qwen3.5, nemotron-3-nano]}
Seed OSS:
  call: '<seed:tool_call><function=NAME><parameter=city>'
  parsers: {vLLM: [seed_oss]}
Laguna:
  call: '<assistant>.*<tool_call>NAME<arg_key>city</arg_key><arg_value>'
  parsers: {vLLM: [poolside_v1], SGLang: [poolside_v1], Ollama: [laguna]}
GLM:
  call: '<tool_call>NAME<arg_key>city</arg_key><arg_value>'
  parsers: {vLLM: [glm47, glm45], SGLang: [glm47], Ollama: [glm-4.7]}
Gemma 4:
  call: '<\|tool_call>call:NAME\{city:<\|"\|>'
  parsers: {vLLM: [gemma4], SGLang: [gemma4], Ollama: [gemma4]}
FunctionGemma:
  call: '<start_function_call>call:NAME\{city:<escape>'
  parsers: {vLLM: [functiongemma], Ollama: [functiongemma]}
gpt-oss:
  call: 'to=functions\.NAME.*<\|message\|>\{"'
  parsers: {vLLM: [openai], SGLang: [gpt-oss], Ollama: [harmony]}
Mistral:
  call: '\[TOOL_CALLS\]NAME\[ARGS\]\{"'
  parsers: {vLLM: [mistral], SGLang: [mistral], Ollama: [ministral]}
Mistral before 2025:
  call: '\[TOOL_CALLS\]\[\{"name":"NAME","arguments":\{"'
  parsers: {vLLM: [mistral], SGLang: [mistral]}
DeepSeek V3 and R1:
  call: '<｜tool▁call▁begin｜>function<｜tool▁sep｜>NAME```json\{"'
  parsers: {vLLM: [deepseek_v3], SGLang: [deepseekv3]}
DeepSeek V3.1:
  call: '<｜tool▁call▁begin｜>NAME<｜tool▁sep｜>\{"'
  parsers: {vLLM: [deepseek_v31], SGLang: [deepseekv31], Ollama: [deepseek3]}
DeepSeek V3.2:
  call: '<｜DSML｜function_calls><｜DSML｜invokename="NAME">'
  parsers: {vLLM: [deepseek_v32], SGLang: [deepseekv32]}
DeepSeek V4:
  call: '<｜DSML｜tool_calls><｜DSML｜invokename="NAME">'
  parsers: {vLLM: [deepseek_v4], SGLang: [deepseekv4]}
DeepSeek V4.1:
  call: '<｜DSML｜calls><｜DSML｜invokename="NAME">'
  parsers: {vLLM: [deepseek_v41], SGLang: [deepseekv41]}
Kimi K2:
  call: '<\|tool_call_begin\|>(functions\.NAME:\d|call00001)<\|tool_call_argument_begin\|>\{"'
  parsers: {vLLM: [kimi_k2], SGLang: [kimi_k2]}
MiniMax M2:
  call: '<minimax:tool_call><invokename="NAME"><parametername="city">'
  parsers: {vLLM: [minimax_m2], SGLang: [minimax-m2]}
Kimi K3:
  call: '<\|open\|>tools<\|sep\|><\|open\|>call'
  parsers: {vLLM: [kimi_k3], SGLang: [kimi_k3]}
MiniMax M3:
  call: '\]<\]minimax\[>\[<invokename="NAME">'
  parsers: {vLLM: [minimax_m3], SGLang: [minimax-m3]}
LFM2:
  call: '<\|tool_call_start\|>\[NAME\(city=.Tromso.,limit=27\)'
  parsers: {vLLM: [lfm2], SGLang: [lfm2], Ollama: [lfm2]}
OLMo 3:
  call: '<function_calls>NAME\(city=.Tromso.,limit=27\)'
  parsers: {vLLM: [olmo3], Ollama: [olmo3]}
Muse:
  call: '<atem:function_calls><atem:invokename="NAME">'
  parsers: {vLLM: [muse_glimmer], SGLang: [muse]}
Inkling:
  call: '<\|content_invoke_tool_json\|>\{"name":"NAME","args":\{"'
  parsers: {vLLM: [inkling], SGLang: [inkling]}
Granite 3:
  call: '<\|tool_call\|>\[\{"name":"NAME","arguments":\{"'
  parsers: {vLLM: [granite]}
Granite 20B:
  call: '<function_call>\{"name":"NAME","arguments":\{"'
  parsers: {vLLM: [granite-20b-fc]}
Hunyuan A13B:
  call: '<tool_calls>\[\{"name":"NAME","arguments":\{"'
  parsers: {vLLM: [hunyuan_a13b]}
Apertus:
  call: '<\|tools_prefix\|>\[\{"NAME":\{"'
  parsers: {vLLM: [apertus], SGLang: [apertus2509]}
InternLM:
  call: '<\|action_start\|><\|plugin\|>\{"name":"NAME","(arguments|parameters)":\{"'
  parsers: {vLLM: [internlm], SGLang: [interns1]}
Phi-4 mini:
  call: 'functools\[\{"name":"NAME","arguments":\{"'
  parsers: {vLLM: [phi4_mini_json]}
# These have no marker of their own.
Llama 3 as JSON:
  call: '(<\|end_header_id\|>|<\|header_end\|>|<\|python_tag\|>)\{"name":"NAME","parameters":\{"'
  parsers: {vLLM: [llama3_json], SGLang: [llama3]}
a list of Python calls:
  call: '(assistant|model|_end\|>|_id\|>|_start\|>)\[NAME\(city=.Tromso.,limit=27\)'
  parsers: {vLLM: [pythonic], SGLang: [pythonic]}
xLAM:
  call: '(assistant|_id\|>)\[\{"name":"NAME","arguments":\{"'
  parsers: {vLLM: [xlam]}
