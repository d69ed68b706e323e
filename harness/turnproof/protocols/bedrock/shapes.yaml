# The part of the Converse API that Bedrock and its clients rely on. Every object is open.
# `NAME+` holds what Bedrock always sends but few clients read.

id: {type: string, minLength: 1}
count: {type: integer, minimum: 0}

usage:
  type: object
  required: [inputTokens, outputTokens]
  properties: {inputTokens: {$ref: "#/$defs/count"}, outputTokens: {$ref: "#/$defs/count"}}
counted: {required: [usage, metrics], properties: {usage: {required: [totalTokens]}}}

named-call:
  type: object
  required: [toolUseId, name]
  properties: {toolUseId: {$ref: "#/$defs/id"}, name: {$ref: "#/$defs/id"}}

block:
  type: object
  properties:
    text: {type: [string, "null"]}
    toolUse: {$ref: "#/$defs/named-call", required: [input], properties: {input: {type: object}}}
    toolResult:
      type: object
      required: [toolUseId, content]
      properties:
        toolUseId: {type: string}
        content: {type: array, items: {type: object, properties: {text: {type: string}}}}
    reasoningContent:
      type: object
      properties: {reasoningText: {type: object, required: [text], properties: {text: {type: string}}}}

reply:
  type: object
  required: [output, stopReason]
  properties:
    stopReason: {$ref: "#/$defs/id"}
    usage: {$ref: "#/$defs/usage"}
    output:
      type: object
      required: [message]
      properties:
        message:
          type: object
          required: [role, content]
          properties: {role: {const: assistant}, content: {type: array, items: {$ref: "#/$defs/block"}}}
reply+: {$ref: "#/$defs/counted"}

indexed: {type: object, required: [contentBlockIndex], properties: {contentBlockIndex: {$ref: "#/$defs/count"}}}

messageStart: {type: object, required: [role], properties: {role: {const: assistant}}}
contentBlockStart:
  $ref: "#/$defs/indexed"
  required: [start]
  properties: {start: {type: object, properties: {toolUse: {$ref: "#/$defs/named-call"}}}}
contentBlockDelta:
  $ref: "#/$defs/indexed"
  required: [delta]
  properties:
    delta:
      type: object
      properties: {text: {type: string}, toolUse: {type: object, properties: {input: {type: string}}}}
contentBlockStop: {$ref: "#/$defs/indexed"}
messageStop: {type: object, required: [stopReason], properties: {stopReason: {$ref: "#/$defs/id"}}}
metadata: {type: object, properties: {usage: {$ref: "#/$defs/usage"}}}
metadata+: {$ref: "#/$defs/counted"}

request:
  type: object
  properties:
    messages:
      type: array
      items:
        type: object
        required: [role, content]
        properties: {role: {enum: [user, assistant, system]}, content: {type: array, items: {$ref: "#/$defs/block"}}}
    system: {type: [array, "null"], items: {type: object}}
    inferenceConfig:
      type: [object, "null"]
      properties:
        maxTokens: {type: [integer, "null"], minimum: 1}
        temperature: {type: [number, "null"]}
        topP: {type: [number, "null"]}
    toolConfig:
      type: [object, "null"]
      required: [tools]
      properties:
        tools:
          type: array
          minItems: 1
          items:
            type: object
            properties:
              toolSpec:
                type: object
                required: [name, inputSchema]
                properties:
                  name: {type: string}
                  strict: {type: [boolean, "null"]}
                  inputSchema: {type: object, required: [json], properties: {json: {type: object}}}

# What Bedrock itself demands beyond `request`.
fraction: {minimum: 0, maximum: 1}
vendors-media:
  properties:
    image:
      properties:
        format: {enum: [png, jpeg, gif, webp]}
        source: &source {properties: {s3Location: {properties: {uri: {pattern: "^s3://"}}}}}
    document: {properties: {format: {enum: [pdf, csv, doc, docx, xls, xlsx, html, txt, md]}, source: *source}}
vendors-request:
  properties:
    inferenceConfig: {properties: {temperature: {$ref: "#/$defs/fraction"}, topP: {$ref: "#/$defs/fraction"}}}
    toolConfig: {properties: {toolChoice: {propertyNames: {enum: [auto, any, tool]}}}}
    messages:
      items:
        properties:
          content:
            items:
              $ref: "#/$defs/vendors-media"
              properties:
                toolResult:
                  properties: {status: {enum: [success, error, null]}, content: {items: {$ref: "#/$defs/vendors-media"}}}
