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

# The client cannot use a call's arguments.
bad-arguments:
  - call.arguments-not-json
  - call.arguments-schema

# Usage comes last in a reply, so it goes the same way as content that was lost or broken off.
other-usage:
  - reply.usage-altered
  - reply.usage-details-lost
