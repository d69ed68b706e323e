# The conditions that a trigger is made of. `conditions.py` explains the keys, and `cuts/` finds and removes each.

# How a case is sent.
streamed: {when: the reply is streamed, everyday: true, broad: true}
not streamed: {when: the reply is not streamed, everyday: true, broad: true}
stored history: {when: "the turn continues a stored response (`previous_response_id`)", everyday: true, broad: true}
resent history: {when: the client resends the history, everyday: true, broad: true}
conversation: {when: the turn is in a conversation object, implies: [stored history]}
websocket: {when: the turn goes over a WebSocket, implies: [streamed], own_code: true}
delivery:
  when: "{}"
  members: apart
  members_hold: {unknown-item: [text before a call]}  # to a stream, each is one more item
  words:
    whole: the upstream sends each text and tool call in one chunk
    mistral: the upstream sends whole tool calls with nine-character ids in its last chunk, as Mistral does
    characters: the upstream sends one character in each chunk
    opening: the upstream puts arguments into a tool call's first chunk
    spaced: the arguments have line breaks and `\u` escapes
    nulls: the upstream sends optional fields as `null`
    blank-ids: the upstream sends an empty id and name in a tool call's later chunks
    filter-chunk: the upstream's first chunk has no id and no choice
    running-usage: the upstream reports usage in every chunk
    usage-in-halves: the upstream reports input tokens only at the start of its stream
    summary-only: the upstream gives reasoning only as a summary
    content-only: the upstream gives reasoning without a summary
    interleaved: the chunks of several tool calls take turns
    shared-chunk: one chunk holds text and the start of a tool call
    inline-usage: the upstream reports usage in the chunk that has the finish reason
    unknown-item: the upstream sends an item or event of a new type
    done-marker: the upstream ends a Responses stream with `[DONE]`
    reasoning-field: the upstream names the field `reasoning`
    no-ids: the upstream's tool calls have no ids
    with-ids: Gemini's tool calls have ids
    blank-content: the upstream sends an empty `content` beside reasoning and tool calls
    empty-fragment: a tool call's last chunk has empty arguments
    finish-twice: the upstream sends its finish reason twice
    padded-data: the upstream pads its events with spaces
    crlf: the upstream's lines end in CRLF
    comments: the upstream's stream has comment lines
    split-bytes: a network write ends inside a character
    tight: the upstream writes no space after `data:`
    no-usage: the upstream reports no usage
    late-name: a tool call's name comes in its second chunk
    empty-calls: each text chunk has an empty `tool_calls`
    no-index: the upstream's tool calls have no `index`
    promised-calls: the upstream's finish reason is `tool_calls` and it gives no call
    plain-stop: the upstream's finish reason is `stop` beside tool calls
    no-finish-reason: the upstream ends its stream without a finish reason
    blank-arguments: the upstream sends nothing for empty arguments
    calls-first: the upstream sends its text after its tool calls
    split-choices: the upstream puts its text and its tool calls into separate choices
    always-completed: the upstream ends an incomplete response with `response.completed`
    id-in-each: the upstream repeats a tool call's id in each chunk
    index-from-one: the upstream counts tool calls from 1
    no-deltas: the upstream sends arguments whole and in no delta
    empty-final-output: the upstream's `response.completed` has no items
    always-streams: the upstream streams although it was not asked to
    never-streams: the upstream gives a plain reply to a request for a stream
    repeated-ids: the upstream uses the same call ids in every turn
    split-markers: a marker is split over several engine steps
several tokens in a step:
  when: "{}"
  everyday: true
  words:
    few-tokens: three tokens arrive in each engine step
    all-tokens: all tokens arrive in one engine step
resend:
  when: the client sends earlier output back {}
  words:
    with-ids: with its item ids
    by-reference: by reference
    as-received: just as it came
spelling:  # its words are in `client_spellings.yaml`
  when: "{}"
  members: apart
  includes: {result-in-two-parts: result-in-one-part}
  members_hold: {no-parameters: [no schema], pdf-in-result: ["part: document", image result]}
header: {when: "the request has the header {}", members: apart unless lost}
client: {when: "the client is {}", members: apart, everyday: true, broad: true}
recorded spelling: {when: the request is spelt as in its recording}
now and then: {when: it comes and goes}
unnamed: {when: the request is like that of its reproducer, vague: true}

# What a case lacks.
no system prompt:
  when: the request has no system prompt
  absence_of: [instructions, system message, developer message]
  everyday: true
no reasoning: {when: the model does not reason, absence_of: [reasoning], everyday: true}
no text: {when: the reply has no text, absence_of: [text before a call, text after a call], everyday: true}
same tool: {when: the model calls the same tool twice in one reply, implies: [parallel calls], everyday: true}

# The shape of the conversation.
earlier turn: {when: the conversation has an earlier turn, everyday: true, broad: true}
two earlier turns: {when: the conversation has two earlier turns, implies: [earlier turn], everyday: true, broad: true}
long history: {when: the conversation is long, implies: [two earlier turns], everyday: true}
branch: {when: two turns continue the same reply, implies: [earlier turn]}
second conversation: {when: another conversation came before}
at once: {when: requests overlap in time}
step:
  when: "{}"
  members: apart
  implies: [stored history]
  members_hold: {remove: ["step: list"]}
  broad: true
  words:
    fetch: a response is fetched
    list: the input items are listed
    delete: a response is deleted
    cancel: a response is cancelled
    remove: an item is deleted from a conversation
    restart: the server was restarted
unknown id: {when: the id does not exist}
paging: {when: the list has several pages}
reconnect: {when: the client has reconnected, implies: [websocket]}
compaction: {when: the history is compacted}
warm-up: {when: "an earlier request added items without asking the model (`generate: false`)"}
race: {when: the metadata is updated at the same time, implies: [warm-up]}
broken pairing:
  when: the history has {}
  holds: [result]
  words:
    unknown-call: a result that answers no call
    empty-call: a result with an empty call id
    missing-result: a call without a result
    repeated-result: two results for one call
    late-result: a result after a later message
missing parent:
  when: the request continues {}
  implies: [stored history]
  words:
    unknown-parent: an unknown response
    unstored-parent: a response that was not stored
    deleted-parent: a deleted response
    evicted-parent: a response whose last continuation failed
invalid request: {when: the request is invalid}
lenient model: {when: the model accepts a broken history}

# What the model's server does.
upstream status: {when: "the upstream answers with the status {}", family: upstream failure}
upstream failure:
  when: the upstream {}
  words:
    error: reports an error half way
    reset: drops the connection half way
    early-end: ends its stream half way, with no error and no terminal event
token limit: {when: the token limit cuts the reply off, family: cut short}
model gives up: {when: the model ends its turn half way, family: cut short}
slow reply:
  when: "{}"
  implies: [streamed]
  words:
    seen: the model streams slowly
    left: the client leaves the stream
usage details: {when: the upstream reports cached or reasoning tokens}
cached tokens: {when: the upstream reports cached input tokens, implies: [usage details]}
reasoning tokens: {when: the upstream reports reasoning tokens, implies: [usage details]}
reply field: {when: "the upstream's reply has {}", members: apart unless lost}

# Tools, calls and results.
tool: {when: the request has a tool, everyday: true, broad: true}
spare tool: {when: the request has several tools, implies: [tool], everyday: true}
tools change: {when: the tools change between turns, implies: [earlier turn]}
strict tool: {when: a tool sets `strict`, implies: [tool]}
custom tool: {when: the request has a custom tool, implies: [tool]}
built-in tool: {when: "the request has the built-in tool {}", implies: [tool], family: item, opaque: true}
long name: {when: a tool has a long name, implies: [tool]}
unusual name: {when: "a tool's name has capitals, a dash or `__`", implies: [tool], everyday: true}
no schema: {when: a tool has no `parameters`, implies: [tool]}
schema: {when: "a tool's schema has {}", implies: [tool], words: {several types: a list of types}}
nested reference: {when: a definition in a tool's schema refers to another, implies: ["schema: $ref"]}
circular reference: {when: a definition in a tool's schema leads back to itself, implies: ["schema: $ref"]}
untyped parameter: {when: a parameter has no `type`, implies: [tool], family: schema}
sign in a parameter's name: {when: a parameter's name has a dash or a dot, implies: [tool]}
keyword as name: {when: "a parameter is named {}", implies: [tool]}
call: {when: the model calls a tool, implies: [tool], everyday: true, broad: true}
unknown tool: {when: the model calls a tool that was not offered, implies: [call]}
parallel calls:
  when: the model makes several tool calls at once
  implies: [call]
  everyday: true
  broad: true
  adds_an_item: true
repeated call: {when: the model makes the very same tool call twice at once, implies: [parallel calls], adds_an_item: true}
many calls: {when: the model makes five or more tool calls at once, implies: [parallel calls], adds_an_item: true}
text before a call:
  when: the model writes text before a tool call
  implies: [call]
  everyday: true
  family: text beside a call
  adds_an_item: true
text after a call:
  when: the model writes text after a tool call
  implies: [call]
  family: text beside a call
  adds_an_item: true
no arguments: {when: a tool call has no arguments, implies: [call], everyday: true}
several arguments: {when: a tool call has several arguments, implies: [call], everyday: true}
argument named like a key: {when: an argument is called `name` or `arguments`, implies: [call], everyday: true}
malformed arguments: {when: the model's arguments are not JSON, implies: [call], family: cut short}
argument:
  when: an argument is {}
  implies: [call]
  words:
    an object: an object
    a list: a list
    "null": "`null`"
    a boolean: a boolean
    a fraction: a fraction
    zero: "`0`"
    empty: "`[]` or `{}`"
    a string that reads as JSON: a string that reads as a number or other JSON
result: {when: the history has a tool result, implies: [call, earlier turn], everyday: true, broad: true}
error result: {when: a tool result is an error, implies: [result], everyday: true}
image result: {when: a tool result has an image, implies: [result], holds: [image]}
JSON result: {when: a tool result is JSON, implies: [result, quotes, brackets], everyday: true}
results out of order: {when: results come in another order than their calls, implies: [result, parallel calls]}
message after a result: {when: a message follows a tool result in one request, implies: [result]}

# Tools on an MCP server.
mcp: {when: the request names an MCP server, holds: [tool], broad: true, own_code: true}
mcp call: {when: the server runs an MCP tool for the model, implies: [mcp], holds: [result], broad: true, opaque: true}
mcp setting:
  when: "{}"
  members: apart
  implies: [mcp]
  words:
    two servers: there are two MCP servers
    approval: "an MCP server has `require_approval: always`"
    allowed tools: the MCP server has `allowed_tools`
    down: the MCP server is down
    key in a header: the MCP server's credential is in `headers`
    session: the MCP server gives a session id
    pages: the MCP server lists its tools on several pages
    parts: an MCP result has several text blocks
    image: an MCP result has an image
    structured: an MCP result is only in `structuredContent`
mcp event:
  opaque: true
  when: "{}"
  members: apart
  implies: [mcp call]
  includes: {many rounds: two rounds}
  words:
    parallel calls: the model makes several MCP calls at once
    two rounds: the model calls MCP tools in two rounds
    many rounds: the model calls MCP tools in over five rounds
    forbidden call: the model makes an MCP call that the request forbids
    tool error: the MCP tool reports an error
    slow: the MCP tool is slow
    reset: the MCP server drops the connection
    answer to approval: the client answers a request for approval

# Messages and reasoning.
instructions: {when: the request begins with a system prompt, everyday: true, family: system text}
system message: {when: the history has a system message, everyday: true, family: system text}
late system message:
  when: a system message stands in the middle of the conversation
  implies: [system message]
  everyday: true
  family: system text
developer message: {when: the history has a developer message, family: system text}
several messages: {when: one request adds several messages}
repeated text: {when: two messages have the same text}
image: {when: a user message has an image}
phase: {when: assistant text has a `phase`}
reasoning: {when: the model reasons, everyday: true, adds_an_item: true}
reasoning after a call:
  when: the model reasons after a tool call
  implies: [reasoning, call]
  family: text beside a call
  adds_an_item: true
signed reasoning: {when: the model's reasoning is signed, implies: [reasoning], everyday: true, adds_an_item: true}
encrypted reasoning:
  when: the model's reasoning has no readable text, as in `redacted_thinking`
  implies: [signed reasoning]
  adds_an_item: true

# Values, wherever they stand.
empty text: {when: a text is empty}
blank text: {when: a text is only white space, implies: [outer white space]}
JSON text: {when: a message is JSON, implies: [quotes, brackets]}
outer white space: {when: a text begins or ends with white space}
line break: {when: a text has a line break, everyday: true}
non-ASCII: {when: a text has non-ASCII characters, everyday: true}
non-ASCII at the start: {when: a text begins with a non-ASCII character, implies: [non-ASCII]}
line separator: {when: a text has a Unicode line separator such as U+2028 or U+0085, implies: [non-ASCII]}
control character: {when: a text has a control character, quoted: true}
quotes: {when: a text has quotes or a backslash, everyday: true, quoted: true}
brackets: {when: a text has brackets or markup, quoted: true}
end marker: {when: "a text holds `[DONE]`", implies: [brackets]}
call marker: {when: a text holds a marker of the model's tool calls, implies: [brackets], quoted: true}
reasoning marker: {when: a text holds a marker of the model's reasoning, implies: [brackets], quoted: true}
broken call: {when: the model writes a tool call that is not whole, implies: [brackets], quoted: true}
long text: {when: a text is very long}
large number: {when: a number is above 2^53}

# Options, and what only one protocol has.
tool_choice:
  when: the request has {}
  members: apart unless lost
  implies: [tool]
  words:
    auto: "`tool_choice: auto`"
    none: "`tool_choice: none`"
    required: "`tool_choice: required`"
    named: a `tool_choice` that names a tool
    allowed tools: a `tool_choice` with allowed tools
setting:
  when: the request sets {}
  members: apart
  words: {response_schema: the JSON Schema for the reply, stop: stop sequences}
option:
  when: the request has {}
  members: apart unless lost
  spells: [setting, tool_choice]
  members_hold: {instructions: [instructions]}
item: {when: "the conversation has an item of the type {}", opaque: true}
part: {when: "a message has content of the type {}"}
field: {when: "a message or tool has the field {}", members: apart unless lost}
own spelling: {when: "an item is written in another valid form", opaque: true, vague: true}
null field: {when: an optional field is `null`, implies: [own spelling]}
history brought along:
  when: the history holds items that this server did not write
  opaque: true
  vague: true
  holds: [earlier turn]
  implies: [own spelling]
