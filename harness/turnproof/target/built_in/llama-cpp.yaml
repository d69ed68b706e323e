# A llama.cpp server that is already running, with --jinja.
url: http://127.0.0.1:8080
protocols: [responses, chat, messages]
version: {path: /props, field: build_info}
body: {temperature: 0}
max_output_tokens: 512
prompt:
  chat: {route: /apply-template, path: [prompt]} # the other protocols are weighed
