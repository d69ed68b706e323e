# What the vendors refuse in this protocol. `vendors.py` explains the keys.
google:
  result-without-name:
    at: ["input[]", "input[].content[]"]
    when:
      type: object
      required: [type]
      properties: {type: {const: function_result}}
      not: {required: [name], properties: {name: {type: string, minLength: 1}}}
    says: "{place}: a function result needs the `name` of its function."
    source: https://github.com/robocurve/inspect-robots/issues/380
  unsigned-call:
    find: unsigned-call
    mock_does_it: true
    says: The function call `{value}` at {place} comes without a thought signature.
    source: https://github.com/allenhutchison/obsidian-gemini/pull/1269
