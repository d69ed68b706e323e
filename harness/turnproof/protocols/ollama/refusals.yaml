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
  think:
    at: [think]
    when: {type: string, not: {enum: [low, medium, high, max]}}
    says: 'invalid think value: "{value}" (must be "high", "medium", "low", "max", true, or false)'
    source: *types
  limit-not-a-number:
    at: [options.num_predict]
    when: {not: {type: [number, "null"]}}
    says: option "num_predict" must be of type integer
    status: 500
    source: *types
  wrong-value:
    shape: vendors-request
    says: "json: cannot unmarshal into the Go struct field {dotted}: {value}"
    source: *types
