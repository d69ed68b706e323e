title: Quotes, line ends and rare characters survive in arguments, results and text
tags: [extended]
transports: [http, websocket]
mock: required
tools:
  notify: {from: ../_tools.yaml}
turns:
  - user: "Send this on:\n\t\"naïve\" \\ 🙂 \u2028 data: [DONE]"
    model:
      - call: notify
        arguments: {text: "line one\n\nline two\t\"naïve\" \\ 🙂 \u2028 data: [DONE] }{"}
  - results: {notify: "sent:\r\n  \"naïve\" \\ 🙂 \u2028 <b>&amp;</b>\n"}
    model:
      - say: "Sent 東京 🙂\n\ndata: [DONE]\n\n  \"naïve\" \\ \u2028 \u0085 end."
  - user: Thank you.
    model:
      - say: You are welcome.
