title: Arguments that are not JSON are passed on or refused cleanly, and never repaired in silence
tags: [errors]
tools:
  get_weather: {from: ../_tools.yaml}
turns:
  - user: What is the weather in Oslo?
    model:
      - call: get_weather
        raw_arguments: "{\"city\": Oslo,}"
  - results:
      - {call: get_weather, output: the arguments are not JSON, error: true}
    model:
      - say: I made a mistake.
