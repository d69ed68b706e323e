# The groups of models that a refusal or a default of the mock holds for. `pattern` is searched for in a request's path
# and in its model's name. A name that no vendor has, such as `mock-model`, is in no group.
gemini-2:
  about: Gemini 1 and 2
  pattern: 'gemini-[12]\b'
gemma:
  about: Gemma
  pattern: gemma
gemini-3.1-on:
  about: Gemini 3.1 and later
  pattern: 'gemini-(3\.[1-9]|[4-9]\b|(flash|flash-lite|pro)-latest)'
gemini-3.5-flash-lite:
  about: Gemini 3.5 Flash-Lite
  pattern: 'gemini-3\.5-flash-lite'
gemini-3.6-on:
  about: Gemini 3.6 and later
  pattern: 'gemini-(3\.([6-9]|[1-9][0-9])\b|[4-9]\b|flash-latest)'
vertex-ai:
  about: models on Vertex AI
  pattern: '/publishers/[^/]+/models/|/locations/[^/]+/endpoints/'
claude:
  about: Claude
  pattern: 'anthropic\.claude|\bclaude-'
claude-haiku-4.5:
  about: Claude Haiku 4.5
  pattern: '\bclaude-haiku-4-5'
stored-prompt:
  about: prompts that are stored in Bedrock
  pattern: 'arn:aws[^ ]*:prompt/'
