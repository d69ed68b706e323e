title: Vercel's AI SDK
npm: [ai@7.1.5, "@ai-sdk/openai@4.0.133", "@ai-sdk/anthropic@4.0.119", zod@4.6.7]
command: [node, $HERE/programs/with_vercel_ai.cjs]
protocols: [responses, chat, messages]
modes: [stream, plain]
follows_up: true
resumes: true
