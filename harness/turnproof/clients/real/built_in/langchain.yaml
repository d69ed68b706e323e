title: LangChain
pip: [langchain==1.7.1, langchain-openai==1.8.11, langchain-anthropic==1.9.3]
command: [python, $HERE/programs/with_langchain.py]
protocols: [responses, chat, messages]
modes: [stream, plain]
follows_up: true
resumes: true
env: {LANGSMITH_TRACING: false}
