# The part of Mistral's Conversations API that clients rely on, as JSON Schema definitions. Every object is open.
# `NAME+` holds what the specification leaves optional but a client needs in order to branch or to tell entries apart.

id: {type: string, minLength: 1}
count: {type: integer, minimum: 0}

usage:
  type: object
  properties: {prompt_tokens: {$ref: "#/$defs/count"}, completion_tokens: {$ref: "#/$defs/count"}}

entry:
  type: object
  properties: {type: {type: string}, id: {type: [string, "null"]}}
  allOf:
    - if: {required: [type], properties: {type: {enum: [message.input, message.output]}}}
      then:
        required: [content]
        properties: {role: {enum: [user, assistant]}, content: {type: [string, array], items: {type: object}}}
    - if: {required: [type], properties: {type: {const: message.input}}}
      then: {required: [role]}
    - if: {required: [type], properties: {type: {const: function.call}}}
      then:
        required: [tool_call_id, name, arguments]
        properties: {tool_call_id: {$ref: "#/$defs/id"}, name: {$ref: "#/$defs/id"}, arguments: {type: [string, object]}}
    - if: {required: [type], properties: {type: {const: function.result}}}
      then: {required: [tool_call_id, result], properties: {tool_call_id: {type: string}, result: {type: string}}}

response:
  type: object
  required: [conversation_id, outputs, usage]
  properties:
    conversation_id: {$ref: "#/$defs/id"}
    outputs: {type: array, items: {$ref: "#/$defs/entry"}}
    usage: {$ref: "#/$defs/usage"}

response+:
  properties:
    outputs: {items: {required: [id, type], properties: {id: {$ref: "#/$defs/id"}}}}

history:
  type: object
  required: [conversation_id, entries]
  properties: {entries: {type: array, items: {$ref: "#/$defs/entry"}}}

# Stream events, by their type.
conversation.response.started: {required: [conversation_id], properties: {conversation_id: {$ref: "#/$defs/id"}}}
conversation.response.done: {required: [usage], properties: {usage: {$ref: "#/$defs/usage"}}}
conversation.response.error: {required: [message, code], properties: {message: {type: string}, code: {type: integer}}}

in-entry:
  required: [id]
  properties:
    id: {type: string}
    output_index: {$ref: "#/$defs/count"}
    name: {type: string}
    tool_call_id: {type: string}
    arguments: {type: string}

message.output.delta: {$ref: "#/$defs/in-entry", required: [content], properties: {content: {type: [string, object]}}}
function.call.delta: {$ref: "#/$defs/in-entry", required: [name, tool_call_id, arguments]}
tool.execution.started: {$ref: "#/$defs/in-entry", required: [name, arguments]}
tool.execution.delta: {$ref: "#/$defs/in-entry", required: [name, arguments]}
tool.execution.done: {$ref: "#/$defs/in-entry", required: [name]}
agent.handoff.started: {$ref: "#/$defs/in-entry", required: [previous_agent_id, previous_agent_name]}
agent.handoff.done: {$ref: "#/$defs/in-entry", required: [next_agent_id, next_agent_name]}

# Requests, as far as the specification refuses them for their form.
append:
  type: object
  if: {required: [tool_confirmations]}
  else: {required: [inputs]}
  properties:
    inputs:
      type: [string, array]
      items: {$ref: "#/$defs/entry", properties: {role: {enum: [user, assistant]}}}
    stream: {type: [boolean, "null"]}
    store: {type: [boolean, "null"]}
    completion_args:
      type: [object, "null"]
      properties:
        tool_choice: {enum: [auto, none, any, required, null]}
        max_tokens: {type: [integer, "null"]}
        temperature: {type: [number, "null"]}
        top_p: {type: [number, "null"]}

restart: {$ref: "#/$defs/append", required: [from_entry_id], properties: {from_entry_id: {$ref: "#/$defs/id"}}}

start:
  $ref: "#/$defs/append"
  required: [inputs]
  properties:
    model: {type: [string, "null"]}
    instructions: {type: [string, "null"]}
    tools:
      type: [array, "null"]
      items:
        type: object
        properties: {type: {type: string}}
        if: {properties: {type: {const: function}}}
        then:
          required: [function]
          properties:
            function:
              type: object
              required: [name, parameters]
              properties: {name: {type: string}, parameters: {type: object}, strict: {type: [boolean, "null"]}}
