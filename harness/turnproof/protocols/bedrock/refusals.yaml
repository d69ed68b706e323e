# What the vendors refuse in this protocol. `vendors.py` explains the keys.
amazon:
  same-role-twice:
    find: same-role-twice
    unsettled: true # other reports say that Bedrock now merges such messages
    says: A conversation must alternate between user and assistant roles.
    source: https://github.com/Portkey-AI/gateway/issues/748
  empty-message:
    at: ["messages[].content"]
    when: {type: array, maxItems: 0}
    says: The content field in the Message object at {dotted} is empty.
    source: https://github.com/aws-samples/bedrock-engineer/issues/8
  empty-system-text:
    at: ["system[].text"]
    when: {const: ""}
    says: "Value at '{dotted}' failed to satisfy constraint: Member must have length greater than or equal to 1"
    source: &model https://github.com/boto/botocore/blob/develop/botocore/data/bedrock-runtime/2023-09-30/service-2.json
  empty-description:
    at: ["toolConfig.tools[].toolSpec.description"]
    when: {const: ""}
    says: "Value at '{dotted}' failed to satisfy constraint: Member must have length greater than or equal to 1"
    source: *model
  name-in-history:
    at: ["messages[].content[].toolUse.name"]
    when: {not: {type: string, pattern: "^[a-zA-Z0-9_-]{1,64}$"}}
    says: "Value '{value}' at '{dotted}' failed to satisfy constraint: Member must be 1 to 64 of [a-zA-Z0-9_-]"
    source: *model
  result-not-an-object:
    at: ["messages[].content[].toolResult.content[].json"]
    when: {not: {type: object}}
    says: The format of the value at {dotted} is invalid. Provide a json object for the field and try again.
    source: https://github.com/sigoden/aichat/pull/1550
  several-in-one-block:
    at: ["messages[].content[]", "toolConfig.toolChoice"]
    when: {type: object, minProperties: 2}
    says: Only one member can be set at {dotted}.
    source: *model
  unsigned:
    at: ["messages[].content[].reasoningContent.reasoningText"]
    when: {properties: {signature: {enum: ["", null]}}}
    models: [claude]
    says: A reasoningContent block has no signature.
    source: https://github.com/run-llama/llama_index/issues/20851
  blank-text:
    at: ["messages[].content[].text"]
    when: {type: string, pattern: '^\s+$'}
    says: The text field in the ContentBlock object at {dotted} is blank.
    source: https://github.com/NousResearch/hermes-agent/pull/67978
  no-messages:
    when: {properties: {messages: {maxItems: 0}}}
    except_models: [stored-prompt]
    says: A conversation must start with a user message.
    param: messages
    source: https://github.com/pydantic/pydantic-ai/blob/4fda38988f2939fa6ea9cdefcf120693e10ef491/pydantic_ai_slim/pydantic_ai/models/bedrock.py
  wrong-value:
    shape: vendors-request
    says: "Value at '{dotted}' failed to satisfy constraint: {value}"
    source: *model
