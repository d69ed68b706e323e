# OGX, which keeps the history itself and sends it to a Chat Completions upstream.
model: vllm/mock-model
version: {package: ogx}
start:
  command: ogx run configs/ogx.yaml --port "$PORT" --insecure
  ready: /v1/health
  env:
    MOCK_BASE: $UPSTREAM_URL/v1
    STATE: $SCRATCH
    OGX_CONFIG_DIR: $SCRATCH
  program: ogx
  install: |
    python3.12 -m venv ~/.cache/turnproof/servers/ogx    # or any newer Python
    ~/.cache/turnproof/servers/ogx/bin/pip install ogx==1.5.0
