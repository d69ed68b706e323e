# The part of the Messages API that clients rely on, as JSON Schema definitions. Every object is open.
# `NAME+` holds what Anthropic always sends but few clients read.

id: {type: string, minLength: 1}
count: {type: integer, minimum: 0}
typed: {type: object, required: [type], properties: {type: {$ref: "#/$defs/id"}}}

usage:
  type: object
  required: [input_tokens, output_tokens]
  properties: {input_tokens: {$ref: "#/$defs/count"}, output_tokens: {$ref: "#/$defs/count"}}

block:
  $ref: "#/$defs/typed"
  allOf:
    - if: {required: [type], properties: {type: {const: text}}}
      then: {required: [text], properties: {text: {type: string}}}
    - if: {required: [type], properties: {type: {const: thinking}}}
      then: {required: [thinking], properties: {thinking: {type: string}, signature: {type: [string, "null"]}}}
    - if: {required: [type], properties: {type: {const: redacted_thinking}}}
      then: {required: [data], properties: {data: {type: string}}}
    - if: {required: [type], properties: {type: {const: tool_use}}}
      then:
        required: [id, name, input]
        properties: {id: {$ref: "#/$defs/id"}, name: {$ref: "#/$defs/id"}, input: {type: object}}

begun:
  type: object
  required: [content, usage]
  properties:
    role: {const: assistant}
    content: {type: array, items: {$ref: "#/$defs/block"}}
    usage: {$ref: "#/$defs/usage"}

head:
  required: [id, type, role, model]
  properties:
    id: {$ref: "#/$defs/id"}
    type: {const: message}
    model: {$ref: "#/$defs/id"}
    usage: {$ref: "#/$defs/counts"}

counts:
  properties:
    cache_creation_input_tokens: {type: [integer, "null"]}
    cache_read_input_tokens: {type: [integer, "null"]}
    output_tokens_details: {type: [object, "null"], properties: {thinking_tokens: {type: integer}}}

message: {$ref: "#/$defs/begun", required: [stop_reason], properties: {stop_reason: {$ref: "#/$defs/id"}}}

message+:
  $ref: "#/$defs/head"
  required: [stop_sequence]
  properties:
    content:
      items:
        if: {properties: {type: {const: thinking}}}
        then: {required: [signature], properties: {signature: {type: string}}}

# Stream events, by their type.
message_start: {required: [message], properties: {message: {$ref: "#/$defs/begun"}}}
message_start+: {$ref: "#/$defs/typed", properties: {message: {$ref: "#/$defs/head"}}}
message_stop: {required: [type]}
# Anthropic's Python SDK goes by the `event:` line where the type is missing. Other clients do not.
message_stop+: {$ref: "#/$defs/typed"}
message_delta+: {$ref: "#/$defs/typed", properties: {usage: {$ref: "#/$defs/counts"}}}
content_block_start+: {$ref: "#/$defs/typed"}
content_block_delta+: {$ref: "#/$defs/typed"}
content_block_stop+: {$ref: "#/$defs/typed"}

message_delta:
  required: [delta, usage]
  properties:
    delta: {type: object, properties: {stop_reason: {type: [string, "null"]}}}
    usage: {type: object, required: [output_tokens], properties: {output_tokens: {$ref: "#/$defs/count"}}}

content_block_stop: {required: [index], properties: {index: {$ref: "#/$defs/count"}}}

content_block_start:
  required: [index, content_block]
  properties: {index: {$ref: "#/$defs/count"}, content_block: {$ref: "#/$defs/block"}}

content_block_delta:
  required: [index, delta]
  properties:
    index: {$ref: "#/$defs/count"}
    delta:
      $ref: "#/$defs/typed"
      allOf:
        - if: {required: [type], properties: {type: {const: text_delta}}}
          then: {required: [text], properties: {text: {type: string}}}
        - if: {required: [type], properties: {type: {const: thinking_delta}}}
          then: {required: [thinking], properties: {thinking: {type: string}}}
        - if: {required: [type], properties: {type: {const: signature_delta}}}
          then: {required: [signature], properties: {signature: {type: string}}}
        - if: {required: [type], properties: {type: {const: input_json_delta}}}
          then: {required: [partial_json], properties: {partial_json: {type: string}}}

# Requests, as far as Anthropic refuses them for their form.
input-block:
  $ref: "#/$defs/block"
  properties: {type: {not: {enum: [image_url, input_text, output_text, input_image]}}}
  allOf:
    - if: {required: [type], properties: {type: {const: image}}}
      then: {required: [source], properties: {source: {$ref: "#/$defs/typed"}}}
    - if: {required: [type], properties: {type: {const: tool_result}}}
      then:
        required: [tool_use_id]
        properties:
          tool_use_id: {type: string}
          is_error: {type: [boolean, "null"]}
          content: {type: [string, array, "null"], items: {$ref: "#/$defs/input-block"}}

input-message:
  type: object
  required: [role, content]
  properties:
    role: {enum: [user, assistant, system]}  # `system` is a beta
    content: {type: [string, array], items: {$ref: "#/$defs/input-block"}}
  if: {properties: {role: {const: assistant}}}
  then: {properties: {content: {items: {properties: {type: {not: {const: tool_result}}}}}}}
  else: {properties: {content: {items: {properties: {type: {not: {enum: [tool_use, thinking]}}}}}}}

tool:
  type: object
  properties: {type: {type: [string, "null"], minLength: 1, not: {const: function}}, name: {type: string}}
  if: {properties: {type: {enum: [custom, null]}}}
  then:
    required: [name, input_schema]
    properties: {input_schema: {type: object, required: [type], properties: {type: {const: object}}}}

request:
  type: object
  required: [messages, max_tokens]
  properties:
    model: {type: string}
    messages: {type: array, minItems: 1, items: {$ref: "#/$defs/input-message"}}
    system: {type: [string, array, "null"], items: {$ref: "#/$defs/block"}}
    max_tokens: {$ref: "#/$defs/count"}
    stream: {type: [boolean, "null"]}
    temperature: {type: [number, "null"]}
    top_p: {type: [number, "null"]}
    thinking: {type: [object, "null"], required: [type]}
    tools: {type: [array, "null"], items: {$ref: "#/$defs/tool"}}
    tool_choice:
      type: [object, "null"]
      required: [type]
      properties: {type: {enum: [auto, any, tool, none]}, disable_parallel_tool_use: {type: [boolean, "null"]}}
      if: {required: [type], properties: {type: {const: tool}}}
      then: {required: [name], properties: {name: {type: string}}}

# What Anthropic demands of a request besides, and other servers may not.
marked: {properties: {cache_control: {type: [object, "null"], required: [type], properties: {type: {const: ephemeral}}}}}

vendors-request:
  properties:
    model: {$ref: "#/$defs/id"}
    metadata: {type: [object, "null"]}
    system: {items: {$ref: "#/$defs/marked"}}
    messages: {items: {properties: {content: {items: {$ref: "#/$defs/marked"}}}}}
    output_format: &format {required: [type], properties: {type: {const: json_schema}}}
    output_config: {properties: {format: *format}}
    tools:
      items:
        if: {required: [type], properties: {type: {const: mcp_toolset}}}
        else: {required: [name], properties: {name: {$ref: "#/$defs/id"}}}
