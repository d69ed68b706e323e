# The LiteLLM proxy without a database, with one route for each upstream protocol.
protocols: [responses, chat, messages]
key_env: LITELLM_MASTER_KEY
version: {package: litellm}
routes:
  native: {model: mock-responses}
  bridge: {model: mock-bridge, tool_server_url: litellm_proxy/mcp/LABEL, protocols: &with-gemini [responses, chat, messages, gemini]}
  anthropic: {model: mock-anthropic, protocols: *with-gemini}
  gemini: {model: mock-gemini, protocols: *with-gemini}
  bedrock: {model: mock-bedrock}
  ollama: {model: mock-ollama}
  to-responses: {model: mock-to-responses, protocols: [chat]}
start:
  command: exec litellm --config configs/litellm.yaml --host 127.0.0.1 --port "$PORT"
  ready: /health/liveliness
  env:
    LITELLM_MASTER_KEY: sk-$SECRET
    MOCK_BASE: $UPSTREAM_URL/v1
    MCP_JOBS: $UPSTREAM_URL/mcp/jobs
    MCP_RUNBOOK: $UPSTREAM_URL/mcp/runbook
    PYTHONFAULTHANDLER: 1  # so that a crash shows its place in the log
    # Some routes ignore the model list, and would otherwise call the vendor.
    OPENAI_BASE_URL: $UPSTREAM_URL/v1
    OPENAI_API_BASE: $UPSTREAM_URL/v1
    ANTHROPIC_API_BASE: $UPSTREAM_URL
    GEMINI_API_BASE: $UPSTREAM_URL/v1beta
    AWS_BEDROCK_RUNTIME_ENDPOINT: $UPSTREAM_URL
    OLLAMA_API_BASE: $UPSTREAM_URL
    # With these, no library looks for credentials.
    AWS_ACCESS_KEY_ID: made-up
    AWS_SECRET_ACCESS_KEY: made-up
    AWS_EC2_METADATA_DISABLED: true
    # Each of these stops a download or a report at start-up.
    LITELLM_TELEMETRY_DISABLED: true
    HF_HUB_OFFLINE: 1
    LITELLM_LOCAL_MODEL_COST_MAP: True
    LITELLM_LOCAL_ANTHROPIC_BETA_HEADERS: True
    LITELLM_LOCAL_AUTOROUTER_PRESETS: True
    LITELLM_LOCAL_BLOG_POSTS: True
    LITELLM_LOCAL_POLICY_TEMPLATES: True
  program: litellm
  install: |
    python3 -m venv ~/.cache/turnproof/servers/litellm
    ~/.cache/turnproof/servers/litellm/bin/pip install 'litellm[proxy]==1.108.22'
