# OpenAI's hosted API, with OPENAI_API_KEY.
url: https://api.openai.com/v1
key_env: OPENAI_API_KEY
model: gpt-5.4-mini
protocols: [responses, chat]
reasoning:
  responses: {reasoning: {effort: medium, summary: auto}}
unsupported: [chat/reasoning] # its Chat replies have no field for it
