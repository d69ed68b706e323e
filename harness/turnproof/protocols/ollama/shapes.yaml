# The part of Ollama's chat API that its server and its clients rely on. Every object is open.
# `NAME+` holds what Ollama always sends but few clients read.

text: {type: [string, "null"]}
count: {type: [integer, "null"], minimum: 0}

call:
  type: object
  required: [function]
  properties:
    id: {$ref: "#/$defs/text"}
    function:
      type: object
      required: [name]
      properties: {name: {type: string, minLength: 1}, arguments: {type: [object, "null"]}}

message:
  type: object
  required: [role]
  properties:
    role: {type: string}
    content: {$ref: "#/$defs/text"}
    thinking: {$ref: "#/$defs/text"}
    images: {type: [array, "null"], items: {type: string}}
    tool_calls: {type: [array, "null"], items: {$ref: "#/$defs/call"}}

line:
  type: object
  required: [message]
  properties:
    message: {$ref: "#/$defs/message"}
    done: {type: boolean}
    prompt_eval_count: {$ref: "#/$defs/count"}
    eval_count: {$ref: "#/$defs/count"}
line+: {required: [model, created_at, done]}

reply: {$ref: "#/$defs/line", required: [done], properties: {done: {const: true}}}
reply+: {required: [model, created_at]}

request:
  type: object
  required: [model]
  properties:
    model: {type: string, minLength: 1}
    messages: {type: [array, "null"], items: {$ref: "#/$defs/message"}}
    stream: {type: [boolean, "null"]}
    think: {type: [boolean, string, "null"]}
    options:
      type: [object, "null"]
      properties: {temperature: {type: [number, "null"]}, top_p: {type: [number, "null"]}}
    tools:
      type: [array, "null"]
      items:
        type: object
        properties:
          function: {type: [object, "null"], properties: {parameters: {type: [object, "null"]}}}

# Ollama reads a tool's schema into fixed types.
vendors-property:
  type: [object, "null"]
  properties:
    required: {type: [array, "null"]}
    properties: {additionalProperties: {$ref: "#/$defs/vendors-property"}}
    anyOf: {items: {$ref: "#/$defs/vendors-property"}}
vendors-request:
  properties:
    tools:
      items:
        properties:
          function:
            properties: {parameters: {$ref: "#/$defs/vendors-property", properties: {type: {$ref: "#/$defs/text"}}}}
