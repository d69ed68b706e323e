title: Calls whose argument deltas take turns are kept apart
tags: [delivery]
transports: [http, websocket]
modes: [stream]
deliveries: [interleaved]
tools:
  search_docs: {from: ../_tools.yaml}
  notify: {from: ../_tools.yaml}
  get_weather: {from: ../_tools.yaml}
turns:
  - user: Search the runbook, notify the team and get the weather, all at once.
    model:
      - call: search_docs
        arguments: {query: why a job runs out of memory}
      - call: notify
        arguments: {text: We are looking into the failed job}
      - call: get_weather
        arguments: {city: Oslo}
  - results: {search_docs: raise the limit, notify: delivered, get_weather: snow}
    model:
      - say: All three are done.
