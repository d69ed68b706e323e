# The features that the combined cases add to a plain tool loop. docs/combinations.md explains the keys.
# A feature stands after those that it needs. After a change, run `python scripts/plan_packs.py`.

ways:
  streamed: {daily: true, sets: {scenario: {modes: stream}}}
  plain: {sets: {scenario: {modes: plain}}}
  resent: {sets: {scenario: {history: resent}}}
  chained: {daily: true, protocol_has: chaining, sets: {scenario: {history: chained}}}
  conversation: {protocol_has: conversations, apart: [websocket], sets: {scenario: {history: conversation}}}
  websocket: {protocol_has: websocket, needs: [streamed], sets: {scenario: {transports: websocket}}}

shapes:
  answer: {daily: true, adds_a_turn: true, sets: {answer: true}}
  second-round: {adds_a_turn: true, sets: {second_round: true}}
  parallel-calls: {daily: true, sets: {second_call: true}}
  many-calls: {needs: [parallel-calls], sets: {many_calls: true}}
  repeated-call: {needs: [parallel-calls], sets: {call_repeated: true}}
  results-out-of-order: {needs: [parallel-calls], sets: {results_reversed: true}}
  text-before-call: {daily: true, sets: {say: {}}}
  text-after-call: {apart: [json-text], sets: {say_after: true}}
  message-after-result: {daily: true, sets: {turns_with_results: {user: Be brief.}}}
  two-user-messages: {sets: {second_message: true}}
  instructions: {daily: true, sets: {instructions: true}}
  system-message: {apart: [padded-instructions], sets: {first_turn: {system: The cluster has forty machines.}}}
  developer-message: {protocol_has: developer, sets: {first_turn: {developer: Never restart a job.}}}
  late-system-message: {protocol_has: system-items, sets: {turns_with_results: {system: The night shift has begun.}}}
  tools-change: {protocol_lacks: sticky, sets: {tool_added: true}}

kinds:
  reasoning: {daily: true, protocol_has: reasoning, sets: {think: {}}}
  encrypted-reasoning: {protocol_has: signatures, needs: [reasoning], apart: [reasoning values], sets: {think: {encrypted: true}}}
  phase: {protocol_has: phase, needs: [text-before-call], sets: {say: {phase: commentary}}}
  error-result: {daily: true, sets: {result: {error: true}}}
  json-list-result: {needs: [parallel-calls], sets: {plain_result: {output: '[{"job": 17}, {"job": 382}]'}}}
  image:
    protocol_has: images
    sets:
      first_turn:
        images: ["data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAACAAAAAgAQMAAABJtOi3AAAAA1BMVEXcHh4Np/MyAAAADElEQVR42mNgGNwAAACgAAGO+7G0AAAAAElFTkSuQmCC"]
  image-result:
    protocol_has: result-images
    apart: [error-result]  # Anthropic takes only text in an error
    sets:
      result:
        images: ["data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAACAAAAAgAQMAAABJtOi3AAAAA1BMVEUePNxNVFSgAAAADElEQVR42mNgGNwAAACgAAGO+7G0AAAAAElFTkSuQmCC"]
  spare-tools:
    daily: true
    sets:
      scenario:
        tools:
          get_time: {description: Get the current time.}
          notify: {description: Send a note to the team., parameters: {type: object, properties: {text: {type: string}}}}
  custom-tool:
    protocol_has: custom-tools
    apart: [arguments, schemas, strict-tool, parameter values, named-choice, spaced]
    sets: {tool: {type: custom}}
  hosted-tool: {protocol_has: hosted-tools, sets: {scenario: {tools: {web_search: {type: web_search}}}}}
  strict-tool: {apart: [schemas], sets: {tool: {strict: true, parameters: {additionalProperties: false}}}}

names:
  long-name: {sets: {tool_name: search_the_runbook_of_the_batch_cluster_for_a_page_about_the_job}}
  mcp-style-name: {sets: {tool_name: mcp__Run-Book__searchDocs}}
  odd-parameter-names: {apart: [no-arguments, custom-tool], sets: {arguments: {"-B": 2, file.path: a.log, maxResults: 5}}}
  parameters-named-like-keys: {apart: [no-arguments, custom-tool], sets: {arguments: {name: nightly, arguments: none}}}
  parameters-named-like-keywords: {apart: [no-arguments, custom-tool], sets: {arguments: {type: page, title: Memory, default: "no"}}}

arguments:
  no-arguments: {daily: true, apart: [arguments, argument values], sets: {no_arguments: true}}
  nested-arguments: {daily: true, sets: {arguments: {filter: {labels: [batch, nightly], owner: {team: data}}, steps: [{line: 1}, {line: 2}]}}}
  empty-list-argument: {sets: {arguments: {skip: [], extra: {}}}}
  null-argument: {sets: {arguments: {cursor: null}}}
  boolean-argument: {sets: {arguments: {exact: false}}}
  fraction-argument: {sets: {arguments: {ratio: -0.25}}}
  zero-argument: {sets: {arguments: {offset: 0}}}
  empty-argument: {sets: {arguments: {prefix: ""}}}
  blank-argument: {sets: {arguments: {indent: "    "}}}
  numeric-argument: {sets: {arguments: {code: "382"}}}
  json-argument: {sets: {arguments: {payload: '{"pages": [4, 17]}'}}}
  large-number-argument: {sets: {arguments: {parcel: 9400111899223197428490}}}

# As pydantic, zod and MCP servers write them.
schemas:
  titles-and-defaults:
    daily: true
    sets:
      tool:
        parameters:
          title: search_docsArguments
          properties: {limit: {title: Limit, type: integer, default: 10}}
  optional-as-any-of:
    sets: {tool: {parameters: {properties: {since: {anyOf: [{type: string}, {type: "null"}], default: null}}}}}
  optional-as-type-list:
    sets: {tool: {parameters: {properties: {until: {type: [string, "null"]}}}}}
  enums:
    sets: {tool: {parameters: {properties: {order: {type: string, enum: [newest, oldest]}, depth: {type: integer, enum: [1, 2]}}}}}
  tagged-union:
    sets:
      tool:
        parameters:
          properties:
            source:
              oneOf:
                - {type: object, properties: {kind: {type: string, const: wiki}}, required: [kind]}
                - {type: object, properties: {kind: {type: string, const: file}, path: {type: string}}, required: [kind]}
  limits-and-formats:
    sets:
      tool:
        parameters:
          properties:
            site: {type: string, format: uri, minLength: 1, pattern: "^https?://"}
            pages: {type: integer, exclusiveMinimum: 0, maximum: 9007199254740991}
  draft-7-header:
    sets: {tool: {parameters: {$schema: "http://json-schema.org/draft-07/schema#", additionalProperties: false}}}
  mapping-parameter:
    sets: {tool: {parameters: {properties: {env: {type: object, propertyNames: {type: string}, additionalProperties: {type: string}}}}}}
  untyped-parameter:
    sets: {tool: {parameters: {properties: {anything: {}}}}}
  tuple-parameter:
    sets:
      tool:
        parameters:
          properties: {span: {type: array, prefixItems: [{type: integer}, {type: integer}], items: {type: integer}, minItems: 2, maxItems: 2}}
  shared-reference:
    sets:
      tool:
        parameters:
          properties: {writer: {$ref: "#/$defs/Person"}, reviewer: {$ref: "#/$defs/Person"}}
          $defs: {Person: {type: object, properties: {login: {type: string}}, required: [login]}}
  nested-reference:
    sets:
      tool:
        parameters:
          properties: {machines: {type: array, items: {$ref: "#/$defs/Machine"}}}
          $defs:
            Machine: {type: object, properties: {place: {$ref: "#/$defs/Place"}}}
            Place: {type: object, properties: {city: {type: string}}}
  circular-reference:
    sets:
      tool:
        parameters:
          properties: {section: {$ref: "#/$defs/Section"}}
          $defs: {Section: {type: object, properties: {parts: {type: array, items: {$ref: "#/$defs/Section"}}}}}
  all-of-reference:
    sets:
      tool:
        parameters:
          properties: {window: {allOf: [{$ref: "#/definitions/Window"}]}}
          definitions: {Window: {type: object, properties: {hours: {type: integer}}}}

options:
  token-limit: {daily: true, sets: {scenario: {request: {max_output_tokens: 8192}}}}
  # Vendors refuse sampling options beside reasoning, and Anthropic refuses these two together.
  temperature: {apart: [reasoning, reasoning-effort, top-p], sets: {scenario: {request: {temperature: 0}}}}
  top-p: {apart: [reasoning, reasoning-effort], sets: {scenario: {request: {top_p: 0.5}}}}
  stop-sequences: {protocol_has: stop-sequences, sets: {scenario: {request: {stop: [END OF REPORT]}}}}
  reasoning-effort: {protocol_has: reasoning-effort, sets: {scenario: {request: {reasoning_effort: low}}}}
  response-schema:
    protocol_has: response-schema
    apart: [answer]
    sets:
      scenario:
        request:
          response_schema: {type: object, properties: {page: {type: integer}}, required: [page], additionalProperties: false}
  store-off: {protocol_has: store, needs: [resent], sets: {scenario: {request: {store: false}}}}
  parallel-flag-on: {protocol_has: parallel-flag, sets: {scenario: {request: {parallel_tool_calls: true}}}}
  parallel-flag-off: {protocol_has: parallel-flag, apart: [parallel-calls], sets: {scenario: {request: {parallel_tool_calls: false}}}}
  auto-choice: {sets: {choice_of_calls: auto}}
  # Anthropic refuses a forced call beside reasoning.
  required-choice: {protocol_has: "tool_choice: required", apart: [reasoning, reasoning-effort], sets: {choice_of_calls: required}}
  named-choice: {protocol_has: named-choice, apart: [reasoning, reasoning-effort, parallel-calls], sets: {choice_of_calls: named}}
  none-choice: {protocol_has: "tool_choice: none", needs: [answer], sets: {answer_is_forced: true}}
  user-id:
    sets:
      scenario:
        raw:
          responses: {prompt_cache_key: session-382}
          chat: {prompt_cache_key: session-382}
          messages: {metadata: {user_id: user-382}}
  usage-details: {sets: {every_turn: {usage: {input: 1500, output: 90, cached: 1024, reasoning: 64}}}}

# Each of these but the first is described in the reference of scenario files.
spellings:
  as-received: {daily: true, needs: [resent], sets: {scenario: {resend: as-received}}}
  dumped: {needs: [as-received], apart: [without-nulls, empty-content, short-messages]}
  without-nulls: {apart: [text-before-call, text-after-call, empty-content]}
  empty-content: {apart: [text-before-call, text-after-call]}
  short-messages: {apart: [messages-in-parts, as-received, cache-marks]}
  messages-in-parts: {}
  result-in-one-part: {apart: [result-in-two-parts, image-result, empty-result, blank-result]}
  result-in-two-parts: {apart: [image-result, empty-result, blank-result]}
  pdf-in-result: {apart: [error-result, empty-result, blank-result]}
  cache-marks: {}
  without-reasoning: {needs: [reasoning]}
  no-description: {needs: [spare-tools], apart: [empty-description]}
  empty-description: {needs: [spare-tools]}
  no-parameters: {needs: [spare-tools]}
  defaults-written-out: {}
  null-options: {}
  usage-not-asked-for: {needs: [streamed]}

# Each is described in the reference of scenario files. Two that set one thing differently are apart without saying so.
deliveries:
  whole: {daily: true, needs: [streamed], apart: [blank-ids, id-in-each, late-name, no-deltas]}
  mistral: {needs: [streamed], apart: [blank-ids, id-in-each, late-name, no-deltas, whole, opening, shared-chunk, inline-usage]}
  characters: {needs: [streamed], apart: [long-argument, long-text, long-reasoning]}
  opening: {needs: [streamed], apart: [whole, no-arguments, no-deltas]}
  interleaved: {needs: [streamed, parallel-calls], apart: [no-deltas, no-arguments]}
  shared-chunk: {needs: [streamed, text-before-call], apart: [calls-first]}
  spaced: {needs: [streamed], apart: [no-arguments, no-deltas]}
  nulls: {}
  blank-ids: {needs: [streamed]}
  filter-chunk: {needs: [streamed]}
  running-usage: {needs: [streamed], apart: [usage-not-asked-for]}
  inline-usage: {needs: [streamed]}
  usage-in-halves: {needs: [streamed], apart: [no-usage]}
  summary-only: {needs: [reasoning], apart: [encrypted-reasoning]}
  content-only: {needs: [reasoning], apart: [encrypted-reasoning]}
  reasoning-field: {needs: [reasoning], apart: [encrypted-reasoning]}
  unknown-item: {}
  done-marker: {needs: [streamed], apart: [websocket]}
  no-ids: {}
  with-ids: {}
  blank-content: {needs: [streamed], apart: [mistral]}
  empty-fragment: {needs: [streamed], apart: [whole, mistral, no-index]}
  finish-twice: {needs: [streamed]}
  padded-data: {needs: [streamed], apart: [websocket]}
  crlf: {needs: [streamed], apart: [websocket]}
  comments: {needs: [streamed], apart: [websocket]}
  split-bytes: {needs: [streamed, non-ascii-argument], apart: [websocket, spaced]}
  tight: {needs: [streamed], apart: [websocket]}
  no-usage: {apart: [usage-details, usage-not-asked-for]}
  late-name: {needs: [streamed]}
  empty-calls: {needs: [streamed, text-before-call], apart: [mistral]}
  no-index: {needs: [streamed], apart: [blank-ids, id-in-each, late-name, no-deltas, whole, opening, mistral, index-from-one]}
  plain-stop: {apart: [split-choices]}
  blank-arguments: {needs: [no-arguments], apart: [blank-ids, id-in-each]}
  calls-first: {needs: [streamed, text-after-call], apart: [mistral]}
  split-choices: {needs: [plain, text-before-call], apart: [always-streams]}
  id-in-each: {needs: [streamed]}
  index-from-one: {needs: [streamed]}
  no-deltas: {needs: [streamed]}
  empty-final-output: {needs: [streamed]}
  always-streams: {needs: [plain]}
  repeated-ids: {}

# Each value stands in each of its places, and is then a feature such as `non-ascii-result`.
places:
  user: {}
  instructions: {needs: [instructions]}
  description: {}
  parameter: {}  # the description of a parameter
  text: {needs: [text-before-call]}
  reasoning: {needs: [reasoning]}
  argument: {}
  result: {}

values:
  non-ascii: {adds: "Zoë in 東京 🙂", daily_in: [argument]}
  multiline: {adds: "one\n\ntwo\r\n\tthree", daily_in: [argument, result], apart: [json]}
  quoted: {adds: 'the "path" C:\new\temp', apart: [json]}
  bracketed: {adds: "<b>&amp;</b> [1] }{"}
  call-markup: {adds: "<tool_call>get_time</tool_call>", only_in: [user, text, reasoning, argument, result]}
  end-marker: {adds: "data: [DONE]", only_in: [text, reasoning, argument, result]}
  line-separator: {adds: "up\u2028down\u0085end", only_in: [user, text, reasoning, argument, result]}
  escape-code: {adds: "\e[31mred", only_in: [user, text, argument, result], apart: [json]}
  padded: {surrounds: ["  ", " \n"]}
  long: {length: 2400, apart: [json]}
  # These take the place of a whole text. As arguments they stand beside the others, under `arguments` above.
  json: {as_json: true, only_in: [text, result], daily_in: [result]}
  empty: {is: "", only_in: [result], daily_in: [result]}
  blank: {is: "\n\n", only_in: [text, result]}
  numeric: {is: "382", only_in: [result]}
