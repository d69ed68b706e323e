title: Calls and text arrive whole however the model's server cuts and frames them
tags: [delivery]
modes: [stream]
history: [resent]
deliveries:
  [whole, mistral, characters, opening, inline-usage, unknown-item, done-marker, crlf, comments, split-bytes,
   tight, no-usage, late-name, no-index, plain-stop, promised-calls]
tools:
  get_weather: {from: ../_tools.yaml}
  get_status: {from: ../_tools.yaml}
turns:
  - user: Get the weather in Tokyo and the status of job 382, both at once.
    model:
      - call: get_weather
        arguments: {city: 東京 🙂}
      - call: get_status
        arguments: {job: 382}
  - results: {get_weather: 晴れ, get_status: failed}
    model:
      - say: 東京は晴れです 🙂, but the job failed.
