# The part of Google's Interactions API that clients rely on, as JSON Schema definitions. Every object is open.
# `NAME+` holds what Google always sends but few clients read.

id: {type: string, minLength: 1}
count: {type: [integer, "null"], minimum: 0}
text: {type: [string, "null"]}

usage:
  type: [object, "null"]
  properties:
    total_tokens: {$ref: "#/$defs/count"}
    total_input_tokens: {$ref: "#/$defs/count"}
    total_output_tokens: {$ref: "#/$defs/count"}

content:
  type: [array, "null"]
  items:
    type: object
    required: [type]
    if: {required: [type], properties: {type: {const: text}}}
    then: {required: [text], properties: {text: {type: string}}}

step:
  type: object
  required: [type]
  properties: {type: {type: string}, signature: {$ref: "#/$defs/text"}}
  allOf:
    - if: {required: [type], properties: {type: {enum: [model_output, user_input]}}}
      then: {properties: {content: {$ref: "#/$defs/content"}}}
    - if: {required: [type], properties: {type: {const: thought}}}
      then: {properties: {summary: {$ref: "#/$defs/content"}}}
    - if: {required: [type], properties: {type: {const: function_call}}}
      then:
        required: [id, name]
        properties: {id: {$ref: "#/$defs/id"}, name: {$ref: "#/$defs/id"}, arguments: {type: object}}
    - if: {required: [type], properties: {type: {const: function_result}}}
      then: {required: [call_id, result], properties: {call_id: {type: string}, name: {$ref: "#/$defs/text"}}}

interaction:
  type: object
  required: [status]
  properties:
    id: {$ref: "#/$defs/text"}
    status: {type: string}
    steps: {type: [array, "null"], items: {$ref: "#/$defs/step"}}
    usage: {$ref: "#/$defs/usage"}
interaction+: {required: [object, created, updated]}

# Stream events, by their `event_type`.
interaction.created: {required: [interaction], properties: {interaction: {type: object}}}
interaction.completed: {required: [interaction], properties: {interaction: {$ref: "#/$defs/interaction"}}}
step.stop: {required: [index], properties: {index: {type: integer, minimum: 0}}}
step.start: {$ref: "#/$defs/step.stop", required: [step], properties: {step: {$ref: "#/$defs/step"}}}
step.delta:
  $ref: "#/$defs/step.stop"
  required: [delta]
  properties:
    delta:
      type: object
      required: [type]
      properties: {text: {$ref: "#/$defs/text"}, signature: {$ref: "#/$defs/text"}}
      if: {required: [type], properties: {type: {const: arguments_delta}}}
      then: {properties: {arguments: {$ref: "#/$defs/text"}}}

# A request, as far as it is refused for its form. A turn of the older revision has a `role` in place of a `type`.
entry: {type: object, if: {required: [role]}, else: {$ref: "#/$defs/step"}}

request:
  type: object
  properties:
    model: {$ref: "#/$defs/text"}
    input: {type: [string, object, array], items: {$ref: "#/$defs/entry"}}
    system_instruction: {$ref: "#/$defs/text"}
    previous_interaction_id: {$ref: "#/$defs/text"}
    store: {type: [boolean, "null"]}
    stream: {type: [boolean, "null"]}
    tools:
      type: [array, "null"]
      items:
        type: object
        required: [type]
        properties: {type: {type: string}}
        if: {required: [type], properties: {type: {const: function}}}
        then: {required: [name], properties: {name: {type: string}, parameters: {type: [object, "null"]}}}
    generation_config:
      type: [object, "null"]
      properties:
        tool_choice: {if: {type: [object, "null"]}, else: {enum: [auto, any, none, validated]}}
        max_output_tokens: {type: [integer, "null"]}
        temperature: {type: [number, "null"]}
        top_p: {type: [number, "null"]}
  if: {required: [continuation_token]}
  else: {required: [input]}
