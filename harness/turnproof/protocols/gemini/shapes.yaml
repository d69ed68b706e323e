# The part of `generateContent` that Google and its clients rely on, with names in camel case. Objects are open.
# `NAME+` holds what Google always sends but few clients read.

name: {type: string, minLength: 1}
count: {type: integer, minimum: 0}

part:
  type: object
  properties:
    text: {type: string}
    thought: {type: boolean}
    thoughtSignature: {type: string}
    functionCall: {type: object, properties: {id: {type: string}, name: {type: string}, args: {type: object}}}
    functionResponse:
      type: object
      required: [name]
      properties: {name: {$ref: "#/$defs/name"}, response: {type: object}}
# Only a call whose arguments are streamed goes on without its name.
whole-part: {$ref: "#/$defs/part", properties: {functionCall: {required: [name], properties: {name: {minLength: 1}}}}}

chunk:
  type: object
  properties:
    usageMetadata:
      type: object
      properties: {promptTokenCount: {$ref: "#/$defs/count"}, candidatesTokenCount: {$ref: "#/$defs/count"}}
    candidates:
      type: array
      items:
        type: object
        properties:
          finishReason: {type: [string, integer], pattern: "^[A-Z_]*$"}
          content:
            type: object
            properties: {role: {enum: [model, ""]}, parts: {type: array, items: {$ref: "#/$defs/part"}}}

reply:
  $ref: "#/$defs/chunk"
  properties: {candidates: {items: {properties: {content: {properties: {parts: {items: {$ref: "#/$defs/whole-part"}}}}}}}}
reply+: {required: [modelVersion]}

request:
  type: object
  required: [contents]
  properties:
    contents:
      type: array
      minItems: 1
      items:
        type: object
        properties:
          role: {enum: [user, model, function, tool, assistant, USER, MODEL, ""]}
          parts: {type: array, items: {$ref: "#/$defs/whole-part"}}
    systemInstruction: {type: object}
    generationConfig:
      type: object
      properties: {maxOutputTokens: {type: integer}, temperature: {type: number}, topP: {type: number}}
    tools:
      type: array
      items:
        type: object
        properties:
          functionDeclarations: {type: array, items: {type: object, required: [name], properties: {name: {type: string}}}}

# What `parameters` may hold, as the Gemini API has it. Vertex AI also takes `additionalProperties`, `ref` and `defs`,
# and is not held to this.
subset:
  type: object
  propertyNames:
    enum: [anyOf, any_of, default, description, enum, example, format, items, maxItems, max_items, maxLength,
      max_length, maxProperties, max_properties, maximum, minItems, min_items, minLength, min_length, minProperties,
      min_properties, minimum, nullable, pattern, properties, propertyOrdering, property_ordering, required, title, type]
  if: {required: [type], properties: {type: {enum: [array, ARRAY]}}}
  then: {required: [items]}
  properties:
    type: {type: [string, integer]}
    enum: {type: array, items: {type: string, minLength: 1}}
    items: {$ref: "#/$defs/subset"}
    anyOf: {type: array, items: {$ref: "#/$defs/subset"}}
    properties: {type: object, additionalProperties: {$ref: "#/$defs/subset"}}
declarations: {items: {properties: {parameters: {$ref: "#/$defs/subset"}}}}
parameters-in-subset:
  properties:
    tools:
      items:
        properties:
          functionDeclarations: {$ref: "#/$defs/declarations"}
          function_declarations: {$ref: "#/$defs/declarations"}
