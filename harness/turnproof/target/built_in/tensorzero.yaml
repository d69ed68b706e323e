# TensorZero's embedded gateway without a database, with one route for each upstream protocol. Its clients speak Chat.
url: http://127.0.0.1:$PORT/openai/v1
protocols: [chat]
version: {package: tensorzero}
routes:
  to-chat: {model: "tensorzero::model_name::chat", upstream_vendor: openai}
  to-responses: {model: "tensorzero::model_name::responses", upstream_vendor: openai}
  to-messages: {model: "tensorzero::model_name::messages", upstream_vendor: anthropic}
  to-bedrock: {model: "tensorzero::model_name::bedrock"}
start:
  # The package has no program of its own.
  command:
    - $SERVER_FOLDER/bin/python
    - -c
    - |
      import signal
      from tensorzero.tensorzero import _start_http_gateway as start
      stores = dict.fromkeys(["clickhouse_url", "postgres_url", "valkey_url"])
      gateway = start(config_file="$SCRATCH/tensorzero.toml", async_setup=False, **stores)
      print("Serving", gateway.base_url, flush=True)
      signal.pause()
  templates: [configs/tensorzero.toml]
  port_in_log: Serving http://\S+:(\d+)
  env: {TENSORZERO_DISABLE_PSEUDONYMOUS_USAGE_ANALYTICS: 1, MOCK_KEY: not-a-key, AWS_EC2_METADATA_DISABLED: true}
  program: $SERVER_FOLDER/bin/python
  install: |
    python3 -m venv ~/.cache/turnproof/servers/tensorzero
    ~/.cache/turnproof/servers/tensorzero/bin/pip install tensorzero==2026.6.0
