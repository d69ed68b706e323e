# The part of the Responses API that clients rely on, as JSON Schema definitions. Every object is open.
# `NAME+` holds what OpenAI always sends but few clients read.

id: {type: string, minLength: 1}
index: {type: integer, minimum: 0}

part:
  type: object
  required: [type]
  properties: {type: {type: string}}
  if: {required: [type], properties: {type: {enum: [output_text, input_text, reasoning_text, summary_text]}}}
  then: {required: [text], properties: {text: {type: string}}}

item:
  type: object
  required: [type]
  properties: {type: {type: string}}
  allOf:
    - if: {required: [type], properties: {type: {const: message}}}
      then:
        required: [id, role, content]
        properties:
          id: {$ref: "#/$defs/id"}
          content: {type: array, items: {$ref: "#/$defs/part"}}
        # In multi-agent mode, OpenAI also lists the messages that its agents are given.
        if: {required: [agent], properties: {agent: {type: object}}}
        else: {properties: {role: {const: assistant}}}
    - if: {required: [type], properties: {type: {const: function_call}}}
      then:
        required: [call_id, name, arguments]
        properties:
          id: {type: [string, "null"]}
          call_id: {$ref: "#/$defs/id"}
          name: {$ref: "#/$defs/id"}
          arguments: {type: string}
    - if: {required: [type], properties: {type: {const: custom_tool_call}}}
      then:
        required: [call_id, name, input]
        properties: {call_id: {$ref: "#/$defs/id"}, name: {$ref: "#/$defs/id"}, input: {type: string}}
    - if: {required: [type], properties: {type: {const: reasoning}}}
      then:
        properties:
          id: {type: [string, "null"]}
          summary: {type: [array, "null"], items: {$ref: "#/$defs/part"}}
          content: {type: [array, "null"], items: {$ref: "#/$defs/part"}}

response:
  type: object
  # A client reads only the error of a response that failed.
  if: {required: [status], properties: {status: {const: failed}}}
  else: {required: [id, output], properties: {id: {$ref: "#/$defs/id"}}}
  properties:
    status: {enum: [completed, incomplete, failed, cancelled, in_progress, queued]}
    output: {type: array, items: {$ref: "#/$defs/item"}}
    usage:
      type: [object, "null"]
      required: [input_tokens, output_tokens]
      properties: {input_tokens: {$ref: "#/$defs/index"}, output_tokens: {$ref: "#/$defs/index"}}

response+:
  required: [id, status, output, object, created_at, model, tools, tool_choice, parallel_tool_calls, metadata, store]
  properties:
    object: {const: response}
    created_at: {type: number}
    model: {type: string}
    tools: {type: array}
    usage: {required: [total_tokens, input_tokens_details, output_tokens_details]}
    output:
      items:
        if: {properties: {type: {enum: [message, function_call]}}}
        then: {required: [id, status], properties: {id: {$ref: "#/$defs/id"}, status: {type: string}}}
        else:
          if: {properties: {type: {const: reasoning}}}
          then: {required: [id, summary], properties: {id: {$ref: "#/$defs/id"}, summary: {type: array}}}

# Stream events. The response in a terminal event is checked as `response`.
event.response:
  required: [response]
  properties:
    response:
      type: object
      if: {required: [status], properties: {status: {const: failed}}}
      else: {required: [id], properties: {id: {$ref: "#/$defs/id"}}}

event.item:
  required: [output_index, item]
  properties: {output_index: {$ref: "#/$defs/index"}, item: {$ref: "#/$defs/item"}}

in-item:
  required: [item_id, output_index]
  properties: {item_id: {$ref: "#/$defs/id"}, output_index: {$ref: "#/$defs/index"}}

in-content:
  $ref: "#/$defs/in-item"
  required: [content_index]
  properties: {content_index: {$ref: "#/$defs/index"}}

in-summary:
  $ref: "#/$defs/in-item"
  required: [summary_index]
  properties: {summary_index: {$ref: "#/$defs/index"}}

event.content-part: {$ref: "#/$defs/in-content", required: [part], properties: {part: {$ref: "#/$defs/part"}}}
event.content-delta: {$ref: "#/$defs/in-content", required: [delta], properties: {delta: {type: string}}}
event.text-done: {$ref: "#/$defs/in-content", required: [text], properties: {text: {type: string}}}
event.refusal-done: {$ref: "#/$defs/in-content", required: [refusal], properties: {refusal: {type: string}}}
event.summary-part: {$ref: "#/$defs/in-summary", required: [part], properties: {part: {$ref: "#/$defs/part"}}}
event.summary-delta: {$ref: "#/$defs/in-summary", required: [delta], properties: {delta: {type: string}}}
event.summary-done: {$ref: "#/$defs/in-summary", required: [text], properties: {text: {type: string}}}
# A call need not have an item id, and then its events have none to name.
in-call: {required: [output_index], properties: {output_index: {$ref: "#/$defs/index"}}}
event.call-delta+: {$ref: "#/$defs/in-item"}
event.call-delta: {$ref: "#/$defs/in-call", required: [delta], properties: {delta: {type: string}}}
event.arguments-done: {$ref: "#/$defs/in-call", required: [arguments], properties: {arguments: {type: string}}}
event.input-done: {$ref: "#/$defs/in-call", required: [input], properties: {input: {type: string}}}

page:
  type: object
  required: [data]
  properties:
    data: {type: array, items: {type: object}}
    has_more: {type: [boolean, "null"]}

page+:
  required: [has_more, last_id]

# Requests, as far as a vendor refuses them for their form.
input-content:
  type: [string, array]
  items:
    type: object
    required: [type]
    properties: {type: {type: string, not: {enum: [text, image_url]}}}
    if: {required: [type], properties: {type: {enum: [input_text, output_text]}}}
    then: {required: [text], properties: {text: {type: string}}}

input-item:
  type: object
  allOf:
    - if: {anyOf: [{required: [role]}, {required: [type], properties: {type: {const: message}}}]}
      then:
        if: {properties: {type: {const: message}}}
        then:
          required: [role, content]
          properties:
            role: {enum: [user, assistant, system, developer]}
            content: {$ref: "#/$defs/input-content"}
    - if: {required: [type], properties: {type: {const: function_call}}}
      then:
        required: [call_id, name, arguments]
        properties: {call_id: {type: string}, name: {type: string}, arguments: {type: string}}
    - if: {required: [type], properties: {type: {enum: [function_call_output, custom_tool_call_output]}}}
      then:
        required: [call_id, output]
        properties: {call_id: {type: string}, output: {$ref: "#/$defs/input-content"}}

request:
  type: object
  properties:
    model: {type: string}
    input: {type: [string, array, "null"], items: {$ref: "#/$defs/input-item"}}
    instructions: {type: [string, "null"]}
    previous_response_id: {type: [string, "null"]}
    stream: {type: [boolean, "null"]}
    store: {type: [boolean, "null"]}
    parallel_tool_calls: {type: [boolean, "null"]}
    max_output_tokens: {type: [integer, "null"]}
    temperature: {type: [number, "null"]}
    top_p: {type: [number, "null"]}
    tools:
      type: [array, "null"]
      items:
        type: object
        required: [type]
        if: {properties: {type: {enum: [function, custom]}}}
        then: {required: [name], properties: {name: {type: string}, parameters: {type: [object, "null"]}}}
    tool_choice:
      if: {type: object}
      then:
        required: [type]
        if: {properties: {type: {enum: [function, custom]}}}
        then: {required: [name]}
      else: {enum: [auto, none, required, null]}

compaction-request: {$ref: "#/$defs/request", required: [model]}

compaction:
  type: object
  required: [output]
  properties:
    output:
      type: array
      minItems: 1
      items:
        type: object
        if: {required: [type], properties: {type: {const: compaction}}}
        then: {required: [encrypted_content], properties: {encrypted_content: {$ref: "#/$defs/id"}}}

compaction+:
  required: [id, object, created_at, usage]
  properties: {object: {const: response.compaction}}
