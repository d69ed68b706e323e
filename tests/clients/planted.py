"""The faults of the small client: the rule that catches each, in which scenario, and on which protocols."""

from clients.playing import PROTOCOLS

SIGNED = ("responses", "messages")
CLIENT_FAULTS = [
    ("drops-text", "client.item-lost", "two-rounds", PROTOCOLS),
    ("drops-calls", "client.item-lost", "parallel-calls", PROTOCOLS),
    ("alters-text", "client.item-altered", "two-rounds", PROTOCOLS),
    ("alters-arguments", "client.item-altered", "two-rounds", PROTOCOLS),
    ("repeats-calls", "client.item-duplicated", "two-rounds", PROTOCOLS),
    ("repeats-user", "client.item-duplicated", "two-rounds", PROTOCOLS),
    ("text-after-calls", "client.reordered", "two-rounds", SIGNED),
    ("results-first", "client.reordered", "parallel-calls", PROTOCOLS),
    ("splits-calls", "client.turn-regrouped", "parallel-calls", PROTOCOLS),
    ("renames-ids", "client.call-id-changed", "two-rounds", PROTOCOLS),
    ("drops-a-result", "client.call-unanswered", "parallel-calls", PROTOCOLS),
    ("never-answers", "client.call-unanswered", "parallel-calls", PROTOCOLS),
    ("answers-under-other-id", "client.result-mispaired", "two-rounds", PROTOCOLS),
    ("swaps-results", "client.result-mispaired", "parallel-calls", PROTOCOLS),
    ("repeats-results", "client.result-repeated", "two-rounds", PROTOCOLS),
    ("alters-result", "client.result-altered", "two-rounds", PROTOCOLS),
    ("drops-reasoning", "client.reasoning-dropped", "reasoning", ("chat",)),
    ("drops-reasoning", "client.signature-lost", "reasoning", SIGNED),
    ("drops-signature", "client.signature-lost", "reasoning", ("responses",)),
    ("alters-signature", "client.signature-altered", "reasoning", SIGNED),
    ("drops-tools", "client.tools-dropped", "parallel-calls", PROTOCOLS),
    ("reorders-tools", "cache.prefix-broken", "two-rounds", PROTOCOLS),
    ("respells-old-arguments", "cache.prefix-broken", "two-rounds", ("chat", "responses")),
    ("null-role", "client.request-invalid", "two-rounds", ("chat",)),
    ("temperature-too-high", "client.vendor-would-refuse", "parallel-calls", ("chat", "responses")),
    ("takes-cut-reply", "client.cut-reply-accepted", "ends-in-text", PROTOCOLS),
    ("hides-answer", "client.answer-lost", "parallel-calls", PROTOCOLS),
    ("crashes", "client.failed", "parallel-calls", PROTOCOLS),
]
LEGAL = [
    "",
    "wraps",
    "trims",
    "keeps-only-the-task",
    "clears-old-results",
    "reminds",
    "compacts-json",
    "asks-for-title",
    "asks-twice",
]
