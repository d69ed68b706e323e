title: Characters that take several tokens survive in arguments, results and text
tags: [parsers]
mock: required
history: [resent]
deliveries: [default, few-tokens, all-tokens, split-markers]
tools:
  get_weather: {from: ../_tools.yaml}
turns:
  - user: What is the weather there?
    model:
      - {call: get_weather, arguments: {city: Zoë's 東京 🌧️ 𠮷野}}
  - results: {get_weather: 雨 🌧️ très fraîche}
    model:
      - say: 雨です 🌧️ 𠮷 très fraîche 🙂
