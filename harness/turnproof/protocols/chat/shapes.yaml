# The part of Chat Completions that clients rely on, as JSON Schema definitions. Every object is open.
# `NAME+` holds what OpenAI always sends but few clients read. What Mistral does is allowed too.

id: {type: string, minLength: 1}
count: {type: integer, minimum: 0}
text: {type: [string, "null"]}
content: {type: [string, array, "null"], items: {type: object}}  # a list where Mistral gives reasoning

usage:
  type: [object, "null"]
  required: [prompt_tokens, completion_tokens]
  properties: {prompt_tokens: {$ref: "#/$defs/count"}, completion_tokens: {$ref: "#/$defs/count"}}

call:
  type: object
  required: [id]
  properties: {id: {$ref: "#/$defs/id"}}
  if: {required: [type], properties: {type: {const: custom}}}
  then:
    required: [custom]
    properties:
      custom:
        type: object
        required: [name, input]
        properties: {name: {$ref: "#/$defs/id"}, input: {type: string}}
  else:
    required: [function]
    properties:
      function:
        type: object
        required: [name, arguments]
        properties: {name: {$ref: "#/$defs/id"}, arguments: {type: string}}

completion:
  type: object
  required: [choices]
  properties:
    usage: {$ref: "#/$defs/usage"}
    choices:
      type: array
      minItems: 1
      items:
        type: object
        required: [message, finish_reason]
        properties:
          finish_reason: {$ref: "#/$defs/id"}
          message:
            type: object
            required: [role]
            properties:
              role: {const: assistant}
              content: {$ref: "#/$defs/content"}
              tool_calls: {type: [array, "null"], items: {$ref: "#/$defs/call"}}

head:
  required: [id, object, created, model]
  properties:
    id: {$ref: "#/$defs/id"}
    created: {type: integer, minimum: 1}
    model: {$ref: "#/$defs/id"}
    usage:
      required: [total_tokens]
      properties:
        total_tokens: {type: integer}
        prompt_tokens_details: {type: [object, "null"], properties: {cached_tokens: {type: [integer, "null"]}}}
        completion_tokens_details: {type: [object, "null"], properties: {reasoning_tokens: {type: [integer, "null"]}}}

completion+:
  $ref: "#/$defs/head"
  properties:
    object: {const: chat.completion}
    choices:
      items:
        required: [index]
        properties:
          index: {$ref: "#/$defs/count"}
          message: {properties: {tool_calls: {items: {required: [type], properties: {type: {type: string}}}}}}

# The reader checks a fragment's `index`, and that its call gets an id, a type and a name.
fragment:
  type: object
  properties:
    id: {$ref: "#/$defs/text"}
    type: {$ref: "#/$defs/text"}
    function: {type: [object, "null"], properties: {name: {$ref: "#/$defs/text"}, arguments: {$ref: "#/$defs/text"}}}
    custom: {type: [object, "null"], properties: {name: {$ref: "#/$defs/text"}, input: {$ref: "#/$defs/text"}}}

chunk:
  required: [choices]
  properties:
    usage: {$ref: "#/$defs/usage"}
    choices:
      type: array
      items:
        type: object
        required: [index, delta]
        properties:
          index: {$ref: "#/$defs/count"}
          finish_reason: {$ref: "#/$defs/text"}
          delta:
            type: object
            properties:
              role: {$ref: "#/$defs/text"}
              content: {$ref: "#/$defs/content"}
              tool_calls: {type: [array, "null"], items: {$ref: "#/$defs/fragment"}}

chunk+:
  $ref: "#/$defs/head"
  properties: {object: {const: chat.completion.chunk}}

# Requests, as far as both OpenAI and Mistral refuse them for their form.
input-content:
  type: [string, array]
  items:
    type: object
    properties: {type: {$ref: "#/$defs/id", not: {enum: [input_text, output_text, input_image]}}}
    allOf:
      - if: {required: [type], properties: {type: {const: text}}}
        then: {required: [text], properties: {text: {type: string}}}
      - if: {required: [type], properties: {type: {const: image_url}}}
        then: {required: [image_url], properties: {image_url: {type: [object, string], required: [url]}}}

named: {type: object, required: [name], properties: {name: {type: string}}}

# A tool, a choice of one or a call of one. Its fields are in an object named as its type.
nested:
  type: object
  properties: {type: {$ref: "#/$defs/text"}}
  allOf:
    - if: {properties: {type: {enum: [function, "", null]}}}
      then:
        required: [function]
        properties: {function: {$ref: "#/$defs/named", properties: {parameters: {type: [object, "null"]}}}}
    - if: {required: [type], properties: {type: {const: custom}}}
      then: {required: [custom], properties: {custom: {$ref: "#/$defs/named"}}}

input-call:
  $ref: "#/$defs/nested"
  required: [id]
  properties:
    id: {type: string}
    type: {enum: [function, custom, null]}
    function: {required: [arguments], properties: {arguments: {type: string}}}
    custom: {required: [input], properties: {input: {type: string}}}

input-message:
  type: object
  required: [role]
  properties: {role: {enum: [system, developer, user, assistant, tool, function]}}
  allOf:
    - if: {properties: {role: {enum: [assistant, function]}}}
      then:
        properties:
          content: {if: {type: "null"}, else: {$ref: "#/$defs/input-content"}}
          tool_calls: {type: [array, "null"], items: {$ref: "#/$defs/input-call"}}
      else: {required: [content], properties: {content: {$ref: "#/$defs/input-content"}}}
    - if: {required: [role], properties: {role: {const: tool}}}
      then: {required: [tool_call_id], properties: {tool_call_id: {type: string}}}

request:
  type: object
  required: [messages]
  properties:
    model: {type: string}
    messages: {type: array, minItems: 1, items: {$ref: "#/$defs/input-message"}}
    stream: {type: [boolean, "null"]}
    stream_options: {type: [object, "null"]}
    parallel_tool_calls: {type: [boolean, "null"]}
    max_tokens: {type: [integer, "null"]}
    max_completion_tokens: {type: [integer, "null"]}
    temperature: {type: [number, "null"]}
    top_p: {type: [number, "null"]}
    tools: {type: [array, "null"], items: {$ref: "#/$defs/nested"}}
    tool_choice:
      if: {type: object}
      then:
        $ref: "#/$defs/nested"
        properties: {type: {enum: [function, custom, allowed_tools]}}
        if: {required: [type], properties: {type: {const: allowed_tools}}}
        then:
          required: [allowed_tools]
          properties:
            allowed_tools:
              type: object
              required: [mode, tools]
              properties: {mode: {enum: [auto, required]}, tools: {type: array, items: {$ref: "#/$defs/nested"}}}
      else: {enum: [auto, none, required, any, null]}

# What OpenAI demands of a request besides, and other servers may not.
vendors-request:
  required: [model]
  properties:
    model: {$ref: "#/$defs/id"}
    messages: {items: {properties: {name: {$ref: "#/$defs/text"}, content: {items: {required: [type]}}}}}
    metadata: {type: [object, "null"]}
    modalities: {type: [array, "null"]}
    n: {type: [integer, "null"], minimum: 1}
    store: {type: [boolean, "null"]}
    user: {$ref: "#/$defs/text"}
    safety_identifier: {$ref: "#/$defs/text"}
    prompt_cache_key: {$ref: "#/$defs/text"}
    response_format:
      required: [type]
      properties: {type: {enum: [text, json_object, json_schema]}, json_schema: {$ref: "#/$defs/named", properties: {name: {minLength: 1}}}}
