# The mock model on its own, with no gateway in front of it.
model: mock-model
protocols: [responses, chat, messages, mistral-conversations, gemini, bedrock, ollama]
