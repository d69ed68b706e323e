# An Ollama that is running already, with the first model that it lists.
url: http://127.0.0.1:11434
protocols: [ollama]
version: {path: /api/version, field: version}
