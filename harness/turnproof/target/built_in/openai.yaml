url: https://api.openai.com/v1
key_env: OPENAI_API_KEY
model: gpt-4.1-mini
protocols: [responses, chat]
