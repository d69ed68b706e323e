title: OpenAI's Python SDK
pip: [openai==3.76.1]
command: [python, $HERE/programs/with_openai.py]
protocols: [responses, chat]
modes: [stream, plain]
follows_up: true
history: [resent, chained]
