# Mistral's hosted API, with MISTRAL_API_KEY.
url: https://api.mistral.ai/v1
key_env: MISTRAL_API_KEY
model: mistral-small-latest
protocols: [chat, mistral-conversations]
flavour: mistral
# Mistral's API has no place for these.
unsupported: [mistral-conversations/result-with-message, developer, system-items, custom-tools, allowed-tools]
reasoning:
  chat: {reasoning_effort: high}
  mistral-conversations: {completion_args: {reasoning_effort: high}}
