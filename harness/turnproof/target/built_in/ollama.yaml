# An Ollama that is running already, with the model that it lists. If it has several, name one with --target-model.
url: http://127.0.0.1:11434
protocols: [ollama]
version: {path: /api/version, field: version}
