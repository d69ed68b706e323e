# NeMo Switchyard's proxy, with one route for each upstream protocol. It keeps no state.
protocols: [responses, chat, messages]
version: {package: nemo-switchyard}
unsupported: [chaining, store, fetch, list, delete, cancel, websocket, warm-up, conversations, remove, compaction, restart]
repairs_history: true
routes:
  to-chat: {model: chat}
  to-responses: {model: responses}
  to-messages: {model: messages}
start:
  # The package has no program of its own.
  command:
    - $SERVER_FOLDER/bin/python
    - -c
    - |
      import signal
      from switchyard_rust.server import Server
      with Server("$SCRATCH/nemo-switchyard.toml", port=$PORT):
          signal.pause()
  templates: [configs/nemo-switchyard.toml]
  ready: /health
  env: {OTEL_SDK_DISABLED: true, MOCK_KEY: not-a-key}
  program: $SERVER_FOLDER/bin/python
  install: |
    python3.12 -m venv ~/.cache/turnproof/servers/nemo-switchyard    # or any newer Python
    ~/.cache/turnproof/servers/nemo-switchyard/bin/pip install nemo-switchyard==0.3.0
