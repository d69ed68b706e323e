title: opencode
npm: [opencode-ai@1.19.5]
# Without the package's install script, the program is only in the package for this platform.
command: >-
  set -- "$CLIENT_FOLDER"/node_modules/opencode-*/bin/opencode;
  exec "$1" run --pure -- "$TASK"
protocols: [responses, chat, messages]
call: {name: bash, arguments: {command: echo $TEXT, description: Print a word}}
failing_call: {name: read, arguments: {filePath: $TEXT}}
image_call: {name: read, arguments: {filePath: picture.png}}
env:
  OPENCODE_DISABLE_AUTOUPDATE: 1
  OPENCODE_DISABLE_MODELS_FETCH: 1
  OPENCODE_DISABLE_DEFAULT_PLUGINS: 1
  OPENCODE_DISABLE_LSP_DOWNLOAD: 1
  OPENCODE_DISABLE_CLAUDE_CODE: 1
env_for:
  responses: {PROVIDER: "@ai-sdk/openai"}
  chat: {PROVIDER: "@ai-sdk/openai-compatible"}
  messages: {PROVIDER: "@ai-sdk/anthropic"}
files:
  .config/opencode/opencode.json: |
    {"autoupdate": false, "share": "disabled", "enabled_providers": ["mock"], "model": "mock/$MODEL",
     "provider": {"mock": {"npm": "$PROVIDER", "models": {"$MODEL": {"modalities": {"input": ["text", "image"], "output": ["text"]}}},
                           "options": {"baseURL": "$BASE_URL", "apiKey": "$API_KEY"}}}}
