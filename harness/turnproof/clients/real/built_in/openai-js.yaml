title: OpenAI's JavaScript SDK
npm: [openai@7.79.0]
command: [node, $HERE/programs/with_openai.cjs]
protocols: [responses, chat]
modes: [stream, plain]
follows_up: true
history: [resent, chained]
