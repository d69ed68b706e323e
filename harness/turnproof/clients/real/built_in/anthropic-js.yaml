title: Anthropic's JavaScript SDK
npm: ["@anthropic-ai/sdk@1.25.0"]
command: [node, $HERE/programs/with_anthropic.cjs]
protocols: [messages]
modes: [stream, plain]
follows_up: true
