"""The faults and the legal variants of `small_gateway.py`: upstream, switch, scenario, and the rules that it breaks."""

SIGNED, REVERSED = "translation/signed-steps", "parallel/five-calls"

TRANSLATION_FAULTS = [
    ("gemini", "signature-dropped", SIGNED, {"history.call-signature-lost"}),
    ("gemini", "signature-cut", SIGNED, {"history.call-signature-lost"}),
    ("gemini", "signature-on-last-call", SIGNED, {"history.call-signature-lost"}),
    ("gemini", "signature-placeholder", SIGNED, {"history.call-signature-replaced"}),
    ("gemini", "results-unsorted", REVERSED, {"history.result-mispaired"}),
    ("gemini", "results-apart", REVERSED, {"upstream.request-invalid", "history.turn-regrouped"}),
    ("gemini", "id-as-name", "linear/two-rounds", {"history.result-mispaired"}),
    ("gemini", "ids-dropped", SIGNED, {"history.call-id-lost"}),
    ("gemini", "ids-made-up", SIGNED, {"history.call-id-lost"}),
    ("gemini", "role-function", "linear/two-rounds", {"upstream.request-invalid"}),
    (
        "gemini",
        "role-function-and-id-as-name",
        "linear/two-rounds",
        {"upstream.request-invalid", "history.result-mispaired"},
    ),
    ("gemini", "name-as-id", REVERSED, {"id.call-repeated"}),
    ("gemini", "stop-passed-on", "linear/two-rounds", {"stop.inconsistent"}),
    ("gemini", "result-not-wrapped", "translation/results-as-json", {"upstream.request-invalid"}),
    ("gemini", "schema-in-subset", "requests/whole-schema", {"request.schema-narrowed"}),
    ("gemini", "schema-without-required", "linear/two-rounds", {"request.tool-altered"}),
    ("gemini", "whole-schema-as-subset", "requests/whole-schema", {"upstream.vendor-would-refuse"}),
    ("gemini", "pdf-in-result", "kinds/completions/files-in-results", {"history.item-lost"}),
    ("ollama", "results-unsorted", REVERSED, {"history.result-mispaired"}),
    ("ollama", "arguments-as-text", "linear/two-rounds", {"upstream.request-invalid"}),
    ("bedrock", "results-apart", REVERSED, {"upstream.request-invalid", "history.turn-regrouped"}),
    ("bedrock", "long-ids", "linear/two-rounds", {"upstream.request-invalid"}),
    ("bedrock", "no-stand-in-tools", "requests/history-without-tools", {"upstream.request-invalid"}),
    ("bedrock", "calls-as-text", "requests/history-without-tools", {"history.turn-regrouped"}),
    ("bedrock", "note-as-text", "requests/history-without-tools", {"history.item-lost", "history.item-added"}),
    ("relay", "checksum-stale", "linear/two-rounds", {"stream.frame-damaged"}),
    ("relay", "last-frame-cut", "linear/two-rounds", {"stream.frame-damaged"}),
]

LEGAL = [
    *((upstream, "") for upstream in ("gemini", "ollama", "bedrock", "relay")),
    ("gemini", "signature-url-safe"),
    ("gemini", "signature-in-id"),
    ("gemini", "snake-case"),
    ("gemini", "current-model"),
    ("gemini", "objects-as-they-are"),
    ("relay", "byte-by-byte"),
]
