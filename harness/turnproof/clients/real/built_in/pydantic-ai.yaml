title: pydantic-ai
pip: ["pydantic-ai-slim[openai,anthropic]==2.84.0"]
command: [python, $HERE/programs/with_pydantic_ai.py]
protocols: [responses, chat, messages]
modes: [stream, plain]
follows_up: true
resumes: true
