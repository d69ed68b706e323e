title: OpenAI's Agents SDK
pip: [openai-agents==0.30.0]
command: [python, $HERE/programs/with_agents.py]
protocols: [responses, chat]
modes: [stream, plain]
follows_up: true
resumes: true
history: [resent, chained]
env: {OPENAI_AGENTS_DISABLE_TRACING: 1}
