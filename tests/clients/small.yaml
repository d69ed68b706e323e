command: [$PYTHON, -S, $HERE/small_client.py]
protocols: [responses, chat, messages, ollama]
modes: [stream, plain]
follows_up: true
resumes: true
