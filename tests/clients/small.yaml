command: [$PYTHON, -S, $HERE/small_client.py]
protocols: [responses, chat, messages]
modes: [stream, plain]
follows_up: true
