title: Anthropic's Python SDK
pip: [anthropic==2.25.0]
command: [python, $HERE/programs/with_anthropic.py]
protocols: [messages]
modes: [stream, plain]
follows_up: true
