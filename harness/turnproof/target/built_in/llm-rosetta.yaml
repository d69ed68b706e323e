# llm-rosetta's gateway, with one route for each upstream protocol. It keeps no state.
protocols: [responses, chat, messages, gemini]
version: {package: llm-rosetta}
unsupported: [chaining, store, fetch, list, delete, cancel, websocket, warm-up, conversations, remove, compaction, restart]
repairs_history: true
by_design:
  - does: sends a late system message as a user message in `<system>` tags, to keep the prompt cache
    source: llm_rosetta/converters/base/helpers/system_message_hoist.py, and the option `hoist_system_messages`
    rule: history.item-altered
    saying: ["as the user's words"]
  - does: takes keywords that Vertex AI refuses out of tool schemas, for every upstream
    source: llm_rosetta/converters/base/helpers/schema.py
    rule: request.tool-altered
    saying: [".oneOf:", ".anyOf:", ".const:", ".propertyNames:", ".exclusiveMinimum:", ".exclusiveMaximum:"]
routes:
  to-chat: {model: chat}
  to-responses: {model: responses}
  to-messages: {model: messages}
  to-gemini: {model: gemini}
start:
  command: >-
    exec llm-rosetta-gateway --no-banner --config "$SCRATCH/llm-rosetta.json" --data-dir "$SCRATCH"
    --host 127.0.0.1 --port "$PORT"
  templates: [configs/llm-rosetta.json]
  ready: /health
  program: llm-rosetta-gateway
  install: |
    python3 -m venv ~/.cache/turnproof/servers/llm-rosetta
    ~/.cache/turnproof/servers/llm-rosetta/bin/pip install 'llm-rosetta[gateway]==0.13.0'
