# What the vendors refuse in this protocol. `vendors.py` explains the keys.
# Ollama ignores fields that it does not know, and does not pair calls with results.
ollama:
  image-as-url:
    at: ["messages[].images[]"]
    when: {type: string, pattern: "^(data|https?):"}
    says: illegal base64 data at input byte 4
    source: &types https://github.com/ollama/ollama/blob/main/api/types.go
  stop-not-a-list:
    at: [options.stop]
    when: {type: string}
    says: option "stop" must be of type array
    status: 500
    source: *types
