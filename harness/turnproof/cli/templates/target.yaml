# The server that turnproof tests:  turnproof run --target=conformance/target.yaml
name: my-server

# The APIs that its clients call: {all protocols}.
protocols: [responses]

# Choose one of three ways to reach it.

# 1. A running server with a real model.
url: http://127.0.0.1:8000

# 2. A running gateway. Keep `url`, and point the gateway's upstream at this port, where turnproof plays the model.
# upstream_port: 8900
# upstream_host: 0.0.0.0      # only if the gateway is in a container, and cannot reach 127.0.0.1

# 3. A gateway that turnproof starts and stops. Remove `url`. The command runs in this file's folder.
# start:
#   command: my-gateway --port "$PORT" --upstream "$UPSTREAM_URL"
#   ready: /health

# model: my-model             # needed if /v1/models lists several
# key_env: MY_SERVER_KEY      # the variable that holds the key; never the key itself
# wait: 60                    # seconds to wait for a server that is still coming up
# concurrency: 16             # how many cases run at once
# version: {path: /version, field: version}    # for the report; plain text will do too
# unsupported: [images, hosted-tools]          # their cases are skipped, and their profiles are partial
