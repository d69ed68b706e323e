# Portkey's open-source gateway. It has no configuration: each request names its provider and host in headers.
model: mock-model
version: {package: "@portkey-ai/gateway"}
headers: {x-portkey-custom-host: $UPSTREAM_URL/v1, authorization: Bearer unused}
routes:
  openai:
    protocols: [responses, chat]
    headers: {x-portkey-provider: openai}
    upstream_vendor: openai
  anthropic:
    protocols: [chat, messages]
    headers: {x-portkey-provider: anthropic}
    upstream_vendor: anthropic
    body: {max_tokens: 1024} # Portkey adds no limit to a Chat request, and Messages needs one
  gemini:
    protocols: [chat]
    model: gemini-3.8-flash
    headers: &google {x-portkey-provider: google, x-portkey-custom-host: $UPSTREAM_URL}
  older-gemini: # the current models refuse Portkey's tool results, which would hide all that comes after them
    protocols: [chat]
    model: gemini-3.5-flash
    headers: *google
  bedrock:
    protocols: [chat, messages]
    model: us.anthropic.claude-sonnet-4-6
    headers:
      x-portkey-provider: bedrock
      x-portkey-custom-host: $UPSTREAM_URL
      x-portkey-aws-region: us-east-1
      x-portkey-aws-access-key-id: made-up-id
      x-portkey-aws-secret-access-key: made-up-key
start:
  command: >-
    TRUSTED_CUSTOM_HOSTS=127.0.0.1
    exec node --require ./configs/loopback.cjs "$SERVER_FOLDER/node_modules/.bin/gateway" --headless --port="$PORT"
  ready: /
  program: $SERVER_FOLDER/node_modules/.bin/gateway
  install: |
    npm install --ignore-scripts --legacy-peer-deps --prefix ~/.cache/turnproof/servers/portkey \
      @portkey-ai/gateway@1.15.2 @hono/node-server@1.13.8    # with a newer Hono, every stream is a 500
