# Sets of breaches that one cause brings about together. A rule's `explains` may name them in place of a rule.

# What a reply lacks merely because it stopped early.
unfinished:
  - stream.no-end
  - stream.not-closed
  - stream.no-done-marker
  - stream.unterminated
  - {rule: wire.not-json, about: [body]}

# The client holds other items than the model gave.
other-items:
  - reply.item-lost
  - reply.item-added
  - reply.item-altered
  - reply.reordered
  - reply.reasoning-dropped
  - reply.reasoning-exposed
  - reply.signature-lost

# An item of another type is missed by the check of details too, and its events with it.
details-of-an-item:
  - {rule: reply.detail-lost, about: [item, ids]}
  - {rule: stream.event-lost, about: [progress]}

# An event that cannot be read is as good as lost.
unread-event: [stream.no-deltas, stream.no-text-deltas, stream.no-done-event, stream.delta-mismatch, stream.not-closed]

# The client cannot use a call's arguments.
bad-arguments:
  - call.arguments-not-json
  - call.arguments-schema

# Usage comes last in a reply, so it goes the same way as content that was lost or broken off.
other-usage:
  - reply.usage-altered
  - reply.usage-details-lost

# What is damaged in one of two turns differs between their prompts. The damage may be in either turn.
cache-of-history:
  - {rule: cache.prefix-broken, about: [system, user, assistant, call, result, item, prompt, generation prompt, reply, reasoning]}
  - {rule: cache.prefix-broken, about: [system, user, assistant, call, result, item, prompt, generation prompt, reply, reasoning], later: true}
cache-of-system:
  - {rule: cache.prefix-broken, about: [time, system place]}
  - {rule: cache.prefix-broken, about: [time, system place], later: true}
cache-of-tools:
  - {rule: cache.prefix-broken, about: [tool, prompt]}
  - {rule: cache.prefix-broken, about: [tool, prompt], later: true}
cache-of-ids:
  - {rule: cache.prefix-broken, about: [call id]}
  - {rule: cache.prefix-broken, about: [call id], later: true}

# What no client of a stream copes with, so that a gateway should mend it even where the upstream began it.
to-be-mended:
  - {rule: stream.index-wrong, about: [missing, call]}
  - stream.no-end

# What may follow from not coping with each odd delivery. Such a finding is `should`, and any other keeps its level.
# So does one about words or values that the model never gave: see `oddities.py`.
items-misread: [reply.item-lost, reply.item-altered, reply.reasoning-dropped, reply.signature-lost]
reply-not-read: [turn.failed, unfinished, wire.connection-broken, other-usage]
calls-misread:
  - reply-not-read
  - bad-arguments
  - turn.unexpected
  - {rule: reply.item-lost, about: [call]}
  - {rule: reply.item-added, about: [call]}
  - {rule: reply.item-altered, about: [call, custom call]}
  - {rule: history.item-lost, about: [call]}
  - {rule: history.item-altered, about: [call]}
  - {rule: stream.delta-mismatch, about: [function_call]}
  - {rule: stream.final-mismatch, about: [items, call]}
  - {rule: stream.not-opened, about: [call, item, block]}
  - {rule: stream.index-wrong, about: [call, missing, item, block]}
  - {rule: wire.shape, about: [name, arguments, call name, call id, content_block.name, "content[].name"]}
  - stream.item-changed
  - stream.item-id-changed
  - stream.blocks-overlap
wrong-stop: [stop.inconsistent, reply.stop-wrong, turn.unexpected]
odd-tight: [reply-not-read, items-misread, wrong-stop, stream.no-start, stream.no-role]
odd-no-usage:
  - reply-not-read
  - rule: wire.shape
    about: [usage, usage.input_tokens, usage.output_tokens, usage.prompt_tokens, usage.completion_tokens, message.usage]
odd-late-name: [calls-misread, wrong-stop]
odd-no-index: [calls-misread, wrong-stop, stream.call-field-repeated, stream.call-id-changed]
odd-blank-arguments: [calls-misread]
odd-empty-calls: [calls-misread, wrong-stop, items-misread, reply.reordered]
odd-calls-first:
  - calls-misread
  - items-misread
  - reply.reordered
  - stream.out-of-order
  - stream.done-reordered
  - {rule: history.reordered, about: [assistant text]}
odd-plain-stop: [wrong-stop, {rule: reply.item-lost, about: [call]}, stream.not-closed]
odd-promised-calls: [wrong-stop, stream.not-closed, stream.out-of-order]
odd-no-finish-reason: [wrong-stop, reply-not-read, {rule: reply.item-lost, about: [call]}]
odd-always-completed: [wrong-stop, reply-not-read, bad-arguments, error.as-success]
odd-repeated-ids:
  - id.call-repeated
  - turn.failed
  - upstream.request-invalid
  - history.result-mispaired
  - history.reordered
  - {rule: history.item-lost, about: [call, result]}
  - {rule: history.item-altered, about: [call, result]}
  - {rule: history.item-duplicated, about: [call, result]}
odd-id-in-each: [calls-misread, wrong-stop, stream.call-id-changed, id.call-repeated, id.too-long]
odd-split-choices: [calls-misread, wrong-stop, {rule: reply.item-lost, about: [assistant]}]
odd-index-from-one: [calls-misread, wrong-stop]
odd-no-deltas: [calls-misread, wrong-stop, stream.no-deltas]
odd-empty-final-output:
  - calls-misread
  - wrong-stop
  - items-misread
  - stream.final-mismatch
  - {rule: history.item-lost, about: [assistant, reasoning, result]}
mode-not-read:
  [reply-not-read, items-misread, reply.item-added, wrong-stop, wire.wrong-mode, wire.not-json, wire.shape, stream.no-start, stream.no-role]
odd-always-streams: [mode-not-read]
odd-never-streams: [mode-not-read]
