# vLLM's agentic-api, which keeps the history itself and sends it to a Responses upstream.
model: mock-model
version: {package: agentic-api}
start:
  command: agentic-server --llm-api-base "$UPSTREAM_URL" --gateway-host 127.0.0.1 --gateway-port "$PORT"
  ready: /health
  env:
    AGENTIC_API_HOME: $SCRATCH
    OTEL_SDK_DISABLED: true
  program: agentic-server
  install: |
    python3 -m venv ~/.cache/turnproof/servers/agentic-api
    ~/.cache/turnproof/servers/agentic-api/bin/pip install agentic-api==0.9.0
