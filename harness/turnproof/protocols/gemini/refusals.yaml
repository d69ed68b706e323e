# What the vendors refuse in this protocol. `vendors.py` explains the keys.
google:
  unknown-field:
    only: [cachedContent, cached_content, contents, generationConfig, generation_config, labels, model,
      modelArmorConfig, safetySettings, safety_settings, serviceTier, service_tier, store, systemInstruction,
      system_instruction, toolConfig, tool_config, tools]
    says: &unknown 'Invalid JSON payload received. Unknown name "{name}": Cannot find field.'
    source: &document https://ai.google.dev/api/generate-content
  unknown-field-of-content:
    at: ["contents[]"]
    only: [parts, role]
    says: *unknown
    source: *document
  unknown-field-of-tool:
    at: ["tools[].functionDeclarations[]", "tools[].function_declarations[]"]
    only: [behavior, description, name, parameters, parametersJsonSchema, parameters_json_schema, response,
      responseJsonSchema, response_json_schema]
    says: *unknown
    source: *document
  start-of-name:
    at: ["tools[].functionDeclarations[].name", "tools[].function_declarations[].name"]
    when: {type: string, pattern: "^[0-9.:-]"}
    says: "{place}: Invalid function name. Must start with a letter or an underscore."
    source: https://github.com/googleapis/python-genai/blob/main/google/genai/types.py
  schema-beyond-subset:
    shape: parameters-in-subset
    says: "Invalid JSON payload received: {value}."
    source: https://github.com/openswarm-ai/openswarm/issues/24
  empty-content:
    at: ["contents[].parts"]
    when: {type: array, maxItems: 0}
    says: "{place}: contents.parts must not be empty."
    source: *document
  call-after-model:
    find: call-after-model
    says: Please ensure that function call turn comes immediately after a user turn or after a function response turn.
    source: https://github.com/diegosouzapw/OmniRoute/pull/13573
  unsigned-call:
    find: unsigned-call
    mock_does_it: true
    says: Function call `{value}` at {place} is missing a thought_signature.
    source: https://github.com/nearai/ironclaw/issues/1510
