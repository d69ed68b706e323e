title: Calls to one tool keep their results, whether or not the model gives them ids
description: Without ids, results pair by name and order. A gateway has to make up ids that differ, and to sort the results.
tags: [delivery]
mock: required
history: [resent]
deliveries: [no-ids, with-ids]
tools:
  get_weather: {from: ../_tools.yaml}
  get_status: {from: ../_tools.yaml}
turns:
  - user: Get the weather in Oslo, the status of job 382 and the weather in Lima, all at once.
    model:
      - {call: get_weather, as: oslo, arguments: {city: Oslo}}
      - {call: get_status, arguments: {job: 382}}
      - {call: get_weather, as: lima, arguments: {city: Lima}}
  - results: {lima: foggy, get_status: failed, oslo: snowy}
    model:
      - {call: get_weather, arguments: {city: Oslo}}
  - results: {get_weather: clearing up}
    model:
      - say: Oslo is clearing up, Lima is foggy, and the job failed.
