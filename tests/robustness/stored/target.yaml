format: 1
name: stored
model: tiny
key_env: STORED_KEY
protocols: [responses, chat]
timeout: 30
version: 1.10
headers: {x-tenant: $TENANT}
body: {seed: 7}
unsupported: [cancel]
system_prompt: Grüezi.
routes:
  first: {model: tiny}
  second: {model: large, protocols: [messages]}
start:
  command: [my-gateway, --port, $PORT]
  ready: /health
  env: {VERBOSE: no}
