title: Five calls to one tool, answered in order and reversed
description: Only the ids tell these results apart.
tags: [core]
tools:
  get_weather: {from: ../_tools.yaml}
turns:
  - id: ask
    user: Get the weather in Oslo, Lima, Cairo, Perth and Quito, all at once.
    model:
      - {call: get_weather, as: oslo, arguments: {city: Oslo}}
      - {call: get_weather, as: lima, arguments: {city: Lima}}
      - {call: get_weather, as: cairo, arguments: {city: Cairo}}
      - {call: get_weather, as: perth, arguments: {city: Perth}}
      - {call: get_weather, as: quito, arguments: {city: Quito}}
  - results: {oslo: snowy, lima: foggy, cairo: dusty, perth: windy, quito: rainy}
    model:
      - say: It varies.
  - after: ask
    results: {quito: stormy, perth: humid, cairo: sunny, lima: cloudy, oslo: frosty}
    model:
      - say: It differs.
