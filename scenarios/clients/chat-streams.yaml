title: Text and calls are put together from the chunks of each provider of Chat
tags: [delivery]
modes: [stream]
history: [resent]
protocols: [chat]
deliveries: [mistral, blank-ids, filter-chunk, running-usage, inline-usage, interleaved, shared-chunk, no-index]
tools:
  get_weather: {from: ../_tools.yaml}
  get_status: {from: ../_tools.yaml}
turns:
  - user: Get the weather in Tokyo and the status of job 382, both at once.
    model:
      - say: Both are on their way.
      - {call: get_weather, arguments: {city: 東京 🙂}}
      - {call: get_status, arguments: {job: 382}}
  - results: {get_weather: 晴れ, get_status: the job has failed}
    model:
      - say: 東京は晴れです 🙂, but the job has failed.
