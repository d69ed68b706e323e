"""The faults of the small model server: each with the scenario and mode that show it, and the rule that names it."""

ENGINE_FAULTS = [
    ("server-drops-calls", "one-call", "plain", "history.item-lost"),
    ("no-calls", "one-call", "plain", "template.item-lost"),
    ("no-results", "one-call", "plain", "template.item-lost"),
    ("no-tools", "one-call", "plain", "template.item-lost"),
    ("integers-as-strings", "one-call", "plain", "template.call-altered"),
    ("arguments-as-string", "one-call", "plain", "template.call-altered"),
    ("python-dictionary", "one-call", "plain", "template.call-altered"),
    ("results-first", "one-call", "plain", "template.reordered"),
    ("no-text-beside-calls", "text-before-call", "plain", "template.text-dropped"),
    ("crashes-on-results", "one-call", "plain", "template.failed"),
    ("text-after-call-lost", "text-after-call", "stream", "reply.item-lost"),
    ("stray-marker-opens-call", "marker-at-end", "stream", "wire.shape"),
    ("plain-gives-markup", "cut-by-model", "stream", "reply.modes-differ"),
    ("closes-cut-call", "cut-by-model", "stream", "reply.cut-item-completed"),
    ("plain-gives-markup", "cut-at-limit", "stream", "reply.modes-differ-at-limit"),
    ("unbound", "demanded-call", "plain", "request.option-ignored"),
    ("any-name", "demanded-call", "plain", "request.option-ignored"),
    ("unbound", "strict-tool", "plain", "request.strict-unenforced"),
    ("loose-arguments", "strict-tool", "plain", "request.strict-unenforced"),
]
LEGAL = ["escaped-results", "tools-last", "sorted-keys", "refuses-two-in-a-row"]
