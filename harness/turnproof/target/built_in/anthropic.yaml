# Anthropic's hosted API, with ANTHROPIC_API_KEY.
url: https://api.anthropic.com/v1
key_env: ANTHROPIC_API_KEY
model: claude-haiku-4-5
protocols: [messages]
# From Opus 4.7 on, add: reasoning: {messages: {thinking: {type: adaptive, budget_tokens: null}}}
