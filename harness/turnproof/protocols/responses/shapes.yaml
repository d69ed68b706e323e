# The part of the Responses API that clients rely on, as JSON Schema definitions. Every object is open.
# `NAME+` holds what OpenAI always sends but few clients read.

id: {type: string, minLength: 1}
index: {type: integer, minimum: 0}

part:
  type: object
  required: [type]
  properties: {type: {$ref: "#/$defs/id"}}
  if: {required: [type], properties: {type: {enum: [output_text, input_text, reasoning_text, summary_text]}}}
  then: {required: [text], properties: {text: {type: string}}}

item:
  type: object
  required: [type]
  properties: {type: {$ref: "#/$defs/id"}}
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
    created_at: {type: number, exclusiveMinimum: 0}
    model: {$ref: "#/$defs/id"}
    tools: {type: array}
    tool_choice: {type: [string, object], minLength: 1, minProperties: 1}
    text: {type: [object, "null"], properties: {format: {type: object, required: [type], properties: {type: {$ref: "#/$defs/id"}}}}}
    instructions: {type: [string, array, "null"]}
    completed_at: {type: [number, "null"]}
    parallel_tool_calls: {type: boolean}
    store: {type: boolean}
    background: {type: [boolean, "null"]}
    metadata: {type: [object, "null"]}
    reasoning: {type: [object, "null"]}
    service_tier: {$ref: "#/$defs/text-or-null"}
    truncation: {$ref: "#/$defs/text-or-null"}
    temperature: &number {type: [number, "null"]}
    top_p: *number
    top_logprobs: *number
    frequency_penalty: *number
    presence_penalty: *number
    usage:
      required: [total_tokens, input_tokens_details, output_tokens_details]
      properties:
        total_tokens: {type: integer}
        input_tokens_details: {type: object, required: [cached_tokens], properties: {cached_tokens: {type: integer}}}
        output_tokens_details: {type: object, required: [reasoning_tokens], properties: {reasoning_tokens: {type: integer}}}
    output:
      items:
        required: [id]
        properties: {id: {$ref: "#/$defs/id"}, status: {$ref: "#/$defs/text-or-null"}}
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
event.arguments-done+: {$ref: "#/$defs/in-item"}
event.input-done+: {$ref: "#/$defs/in-item"}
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
  required: [object, has_more, first_id, last_id]
  properties:
    object: {const: list}
    first_id: {type: [string, "null"], minLength: 1}
    last_id: {type: [string, "null"], minLength: 1}
    data:
      items:
        required: [id]
        properties: {id: {$ref: "#/$defs/id"}, content: {items: {$ref: "#/$defs/part"}}}

# Requests, as far as a vendor refuses them for their form.
input-content:
  type: [string, array]
  items:
    type: object
    required: [type]
    properties: {type: {$ref: "#/$defs/id", not: {enum: [text, image_url]}}}
    if: {required: [type], properties: {type: {enum: [input_text, output_text]}}}
    then: {required: [text], properties: {text: {type: string}}}

input-item:
  type: object
  properties: {type: {type: [string, "null"], minLength: 1}}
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
        required: [output]
        if: {required: [name]} # then it may answer no call, as the report of a tool that ran by itself
        else: {required: [call_id], properties: {call_id: {type: string}}}
        properties: {call_id: {type: [string, "null"]}, output: {$ref: "#/$defs/input-content"}}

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
        properties: {type: {$ref: "#/$defs/id"}}
        if: {properties: {type: {enum: [function, custom]}}}
        then: {required: [name], properties: {name: {type: string}, parameters: {type: [object, "null"]}}}
    tool_choice:
      if: {type: object}
      then:
        required: [type]
        allOf:
          - {if: {properties: {type: {enum: [function, custom]}}}, then: {required: [name]}}
          - {if: {properties: {type: {const: allowed_tools}}}, then: {required: [tools]}}
          - {if: {properties: {type: {const: mcp}}}, then: {required: [server_label]}}
      else: {enum: [auto, none, required, null]}

# What OpenAI demands of a request besides, and other servers may not.
text-or-null: {type: [string, "null"], minLength: 1}

text-parts:
  type: [array, "null"]
  items: {type: object, required: [type, text], properties: {type: {$ref: "#/$defs/id"}, text: {type: string}}}

vendors-item:
  properties: {id: {$ref: "#/$defs/text-or-null"}, status: {$ref: "#/$defs/text-or-null"}}
  allOf:
    - if: {not: {anyOf: [{required: [type]}, {required: [role]}]}}
      then: {maxProperties: 1} # a reference to an item
    - if: {required: [type], properties: {type: {const: reasoning}}}
      then: {properties: {summary: {$ref: "#/$defs/text-parts"}, content: {$ref: "#/$defs/text-parts"}}}
    - if:
        required: [type]
        properties: {type: {pattern: "^(web_search|file_search|code_interpreter|image_generation|computer|local_shell)_call$"}}
      then: {required: [id, status]}
    - if: {required: [type], properties: {type: {enum: [mcp_call, mcp_list_tools, mcp_approval_request, program, program_output, local_shell_call_output]}}}
      then: {required: [id]}
    - if: {required: [type], properties: {type: {enum: [apply_patch_call, apply_patch_call_output, program_output]}}}
      then: {required: [status]}

vendors-request:
  if: {not: {required: [prompt]}}
  then: {required: [model]}
  properties:
    model: {$ref: "#/$defs/id"}
    input: {items: {$ref: "#/$defs/vendors-item"}}
    metadata: {type: [object, "null"]}
    include: {type: [array, "null"]}
    user: {type: [string, "null"]}
    safety_identifier: {type: [string, "null"]}
    prompt_cache_key: {type: [string, "null"]}
    text:
      properties:
        format:
          required: [type]
          properties: {type: {enum: [text, json_object, json_schema]}, name: {$ref: "#/$defs/id"}}
          if: {required: [schema]}
          then: {required: [name]}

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
  required: [id, object, created_at]  # and `usage`, which has a rule of its own
  properties: {object: {const: response.compaction}}
