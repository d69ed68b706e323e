# What the vendors refuse in this protocol. `vendors.py` explains the keys.
google:
  unknown-field:
    only: [cacheControl, cachedContent, contents, continuationToken, generationConfig, labels, model, modelArmorConfig,
      outputConfig, safetySettings, serviceTier, store, systemInstruction, toolConfig, tools]
    snake_case_too: true
    says: &unknown 'Invalid JSON payload received. Unknown name "{name}": Cannot find field.'
    source: &document https://ai.google.dev/api/generate-content
  unknown-field-of-content:
    at: ["contents[]"]
    only: [parts, role]
    says: *unknown
    source: *document
  unknown-field-of-part:
    at: ["contents[].parts[]"]
    only: [audioMetadata, audioTranscription, codeExecutionResult, documentMetadata, executableCode, fileData,
      functionCall, functionResponse, imageMetadata, inlineData, mediaProcessing, mediaResolution, partMetadata,
      speechMetadata, spreadsheetMetadata, text, thought, thoughtSignature, toolCall, toolResponse, videoMetadata]
    snake_case_too: true
    says: *unknown
    source: &types https://github.com/googleapis/python-genai/blob/main/google/genai/types.py
  unknown-field-of-call:
    at: ["contents[].parts[].functionCall"]
    only: [args, id, name, partialArgs, willContinue]
    snake_case_too: true
    says: *unknown
    source: https://github.com/farion1231/cc-switch/pull/6690
  unknown-field-of-result:
    at: ["contents[].parts[].functionResponse"]
    only: [id, name, parts, response, scheduling, willContinue]
    snake_case_too: true
    says: *unknown
    source: https://github.com/brightwave-inc/tidebreak/pull/1535
  unknown-field-of-settings:
    at: [generationConfig]
    only: [audioTimestamp, audioTranscriptionConfig, candidateCount, enableAffectiveDialog, enableEnhancedCivicAnswers,
      frequencyPenalty, imageConfig, logprobs, maxOutputTokens, mediaResolution, modelConfig, modelSelectionConfig,
      presencePenalty, responseFormat, responseJsonSchema, responseLogprobs, responseMimeType, responseModalities,
      responseSchema, routingConfig, seed, speechConfig, stopSequences, temperature, thinkingConfig, topK, topP,
      translationConfig]
    snake_case_too: true
    says: *unknown
    source: *types
  unknown-field-of-tools:
    at: ["tools[]"]
    only: [codeExecution, computerUse, enterpriseWebSearch, exaAiSearch, fileSearch, functionDeclarations, googleMaps,
      googleSearch, googleSearchRetrieval, mcpServers, parallelAiSearch, retrieval, urlContext]
    snake_case_too: true
    says: *unknown
    source: *types
  unknown-field-of-tool:
    at: ["tools[].functionDeclarations[]"]
    only: [behavior, description, name, parameters, parametersJsonSchema, response, responseJsonSchema]
    snake_case_too: true
    says: *unknown
    source: *document
  start-of-name:
    at: ["tools[].functionDeclarations[].name"]
    when: {type: string, pattern: "^[0-9.:-]"}
    snake_case_too: true
    says: "{place}: Invalid function name. Must start with a letter or an underscore."
    source: *types
  schema-beyond-subset:
    shape: parameters-in-subset
    except_models: [vertex-ai]
    says: "Invalid JSON payload received: {value}."
    source: https://github.com/openswarm-ai/openswarm/issues/24
  choice-without-tools:
    find: choice-without-tools
    says: Function calling config is set without function_declarations.
    source: https://github.com/pydantic/pydantic-ai/blob/4fda38988f2939fa6ea9cdefcf120693e10ef491/pydantic_ai_slim/pydantic_ai/models/google.py
  empty-content:
    at: ["contents[].parts"]
    when: {type: array, maxItems: 0}
    says: "{place}: contents.parts must not be empty."
    source: *document
  role-of-result:
    at: ["contents[].role"]
    when: {enum: [function, tool]}
    models: [gemini-3.6-on]
    stands_alone: true
    says: Role '{value}' is not supported.
    source: https://github.com/blakeblackshear/frigate/pull/24013
  ends-with-model:
    find: ends-with-model
    models: [gemini-3.5-flash-lite, gemini-3.6-on]
    says: Requests ending with a model turn are not supported.
    source: https://github.com/LibreChat-AI/agents/pull/323
  thinking-level:
    at: [generationConfig.thinkingConfig.thinkingLevel]
    when: {not: {type: "null"}}
    snake_case_too: true
    models: [gemini-2]
    stands_alone: true
    says: Thinking level is not supported for this model.
    source: https://github.com/RooCodeInc/Roo-Code/issues/10700
  signature-not-base64:
    at: ["contents[].parts[].thoughtSignature"]
    when: {type: string, not: {pattern: "^[A-Za-z0-9+/_-]*={0,2}$"}}
    snake_case_too: true
    says: "Invalid value at '{place}' (TYPE_BYTES), Base64 decoding failed."
    source: *types
  count-of-results:
    rewords: [missing-result, repeated-result]
    says: Please ensure that the number of function response parts is equal to the number of function call parts of the function call turn.
    source: https://github.com/microsoft/vscode/issues/299295
  unsigned-call:
    find: unsigned-call
    except_models: [gemini-2, gemma]
    mock_does_it: true
    says: Function call `{value}` at {place} is missing a thought_signature.
    source: https://github.com/nearai/ironclaw/issues/1510
