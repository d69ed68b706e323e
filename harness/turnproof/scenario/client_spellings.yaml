# The forms in which real clients write one and the same request. `client_spellings.py` explains the keys.

dumped:
  about: earlier output is sent back as the official SDK dumps it, with `null` in each field that the reply left out
  # The dump of a reasoning item also has `status: null`, which OpenAI itself refuses.
  edits:
    responses:
      - {at: input, where: {role: [assistant]}, add: {phase: null}}
      - {at: input.content, where: {type: [output_text]}, add: {logprobs: null}}
      - {at: input, where: {type: [function_call, custom_tool_call]}, add: {caller: null, namespace: null}}
      - {at: input, where: {type: [reasoning]}, add: {content: null, encrypted_content: null}}
    chat:
      - at: messages
        where: {role: [assistant]}
        add: {content: null, refusal: null, annotations: null, audio: null, function_call: null, tool_calls: null}
    messages:
      - {at: messages.content, within: {role: [assistant]}, where: {type: [text]}, add: {citations: null}}
      - {at: messages.content, where: {type: [tool_use]}, add: {caller: null, toolset_name: null}}
    ollama:
      - at: messages
        where: {role: [assistant]}
        add: {content: null, thinking: null, images: null, tool_name: null, tool_calls: null}

without-nulls:
  about: earlier output is sent back without its `null` fields, so a message with tool calls may have no `content`
  edits:
    chat:
      - {at: messages, where: {content: [null]}, drop: [content]}

empty-content:
  about: a message that has only tool calls has the empty string as its `content`
  edits:
    chat:
      - {at: messages, where: {content: [null]}, set: {content: ""}}

short-messages:
  about: messages have their shortest form, with a string as their content and no `type`
  edits:
    responses:
      - {at: input, where: {type: [message]}, drop: [type, id, status], as_string: content}
    messages:
      - {at: messages, as_string: content}

messages-in-parts:
  about: the text of each message is a list of parts
  edits:
    responses:
      - {at: input, where: {role: [user, system, developer]}, as_parts: {content: [{type: input_text, text: $text}]}}
    chat:
      - {at: messages, where: {role: [user, assistant, system, developer]}, as_parts: {content: [{type: text, text: $text}]}}
    messages:
      - {as_parts: {system: [{type: text, text: $text}]}}

result-in-one-part:
  about: a tool result is a list with one text part
  edits:
    responses:
      - {at: input, as_parts: {output: [{type: input_text, text: $text}]}}
    chat:
      - {at: messages, where: {role: [tool]}, as_parts: {content: [{type: text, text: $text}]}}
    messages:
      - {at: messages.content, where: {type: [tool_result]}, as_parts: {content: [{type: text, text: $text}]}}

result-in-two-parts:
  about: a tool result is a list with two text parts
  edits:
    responses:
      - {at: input, as_parts: {output: [{type: input_text, text: $text}, {type: input_text, text: End of output.}]}}
    chat:
      - at: messages
        where: {role: [tool]}
        as_parts: {content: [{type: text, text: $text}, {type: text, text: End of output.}]}
    messages:
      - at: messages.content
        where: {type: [tool_result]}
        as_parts: {content: [{type: text, text: $text}, {type: text, text: End of output.}]}

pdf-in-result:
  about: a tool result has a PDF beside its text
  kinds_in_results: {responses: "part:input_file", messages: "part:document"}
  edits:
    responses:
      - {at: input, as_parts: {output: [{type: input_text, text: $text}]}}
      - at: input
        append:
          output:
            - {type: input_file, filename: log.pdf, file_data: "data:application/pdf;base64,JVBERi0xLjEKMSAwIG9iajw8L1R5cGUvQ2F0YWxvZy9QYWdlcyAyIDAgUj4+ZW5kb2JqIDIgMCBvYmo8PC9UeXBlL1BhZ2VzL0tpZHNbMyAwIFJdL0NvdW50IDE+PmVuZG9iaiAzIDAgb2JqPDwvVHlwZS9QYWdlL1BhcmVudCAyIDAgUi9NZWRpYUJveFswIDAgOSA5XT4+ZW5kb2JqCnRyYWlsZXI8PC9Sb290IDEgMCBSPj4KJSVFT0Y="}
    messages:
      - {at: messages.content, where: {type: [tool_result]}, as_parts: {content: [{type: text, text: $text}]}}
      - at: messages.content
        where: {type: [tool_result]}
        append:
          content:
            - {type: document, source: {type: base64, media_type: application/pdf, data: JVBERi0xLjEKMSAwIG9iajw8L1R5cGUvQ2F0YWxvZy9QYWdlcyAyIDAgUj4+ZW5kb2JqIDIgMCBvYmo8PC9UeXBlL1BhZ2VzL0tpZHNbMyAwIFJdL0NvdW50IDE+PmVuZG9iaiAzIDAgb2JqPDwvVHlwZS9QYWdlL1BhcmVudCAyIDAgUi9NZWRpYUJveFswIDAgOSA5XT4+ZW5kb2JqCnRyYWlsZXI8PC9Sb290IDEgMCBSPj4KJSVFT0Y=}}

cache-marks:
  about: the newest block has a `cache_control` mark
  kinds: {messages: "field:cache_control"}
  edits:
    messages:
      - {at: messages.content, only_last: true, add: {cache_control: {type: ephemeral}}}

without-reasoning:
  about: the client does not send reasoning back
  edits:
    chat:
      - {at: messages, drop: [reasoning_content, reasoning, reasoning_details, thinking_blocks, provider_specific_fields]}
    ollama:
      - {at: messages, drop: [thinking]}

no-description:
  about: a tool has no description
  edits:
    responses: [{at: tools, only_last: true, where: {type: [function]}, drop: [description]}]
    chat: [{at: tools.function, only_last: true, drop: [description]}]
    messages: [{at: tools, only_last: true, where: {type: [null, custom]}, drop: [description]}]
    bedrock: [{at: toolConfig.tools.toolSpec, only_last: true, drop: [description]}]

empty-description:
  about: a tool's description is the empty string
  edits:
    responses: [{at: tools, only_last: true, where: {type: [function]}, set: {description: ""}}]
    chat: [{at: tools.function, only_last: true, set: {description: ""}}]
    messages: [{at: tools, only_last: true, where: {type: [null, custom]}, set: {description: ""}}]
    ollama: [{at: tools.function, only_last: true, set: {description: ""}}]

no-parameters:
  about: a tool that takes no arguments has no schema
  edits:
    responses: [{at: tools, where: {parameters: [&nothing {type: object, properties: {}}]}, drop: [parameters]}]
    chat: [{at: tools.function, where: {parameters: [*nothing]}, drop: [parameters]}]
    messages: [{at: tools, where: {input_schema: [*nothing]}, set: {input_schema: {type: object}}}]
    gemini: [{at: tools.functionDeclarations, where: {parametersJsonSchema: [*nothing]}, drop: [parametersJsonSchema]}]

defaults-written-out:
  about: optional fields of tools and results are written out with their defaults
  edits:
    responses: [{at: tools, where: {type: [function]}, add: {strict: false}}]
    chat: [{at: tools.function, add: {strict: false}}]
    messages:
      - {at: tools, add: {type: custom}}
      - {at: messages.content, where: {type: [tool_result]}, add: {is_error: false}}

null-options:
  about: options that are not set are sent as `null`, as the SDK does with `None`
  edits:
    responses: [{add: {instructions: null, max_output_tokens: null, temperature: null, top_p: null, previous_response_id: null}}]
    chat: [{add: {max_completion_tokens: null, temperature: null, top_p: null, stop: null, seed: null}}]

usage-not-asked-for:
  about: a request for a stream has no `stream_options`
  edits:
    chat: [{drop: [stream_options]}]
