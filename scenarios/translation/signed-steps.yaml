title: Three steps of calls go back as they were received
description: Gemini signs the first call of each step. The client returns every field that it got, so no signature need be lost.
tags: [extended]
mock: required
resend: as-received
tools:
  get_weather: {from: ../_tools.yaml}
  get_status: {from: ../_tools.yaml}
turns:
  - user: Find out why job 382 is late, and whether the weather in Oslo or Lima has to do with it.
    model:
      - {call: get_status, arguments: {job: 382}}
  - results: {get_status: waiting for a ship}
    model:
      - say: It waits for a ship, so I will look at both ports.
      - {call: get_weather, as: oslo, arguments: {city: Oslo}}
      - {call: get_weather, as: lima, arguments: {city: Lima}}
  - results: {oslo: storm, lima: calm}
    model:
      - {call: get_status, arguments: {job: 383}}
  - results: {get_status: waiting too}
    model:
      - say: A storm in Oslo holds up both jobs.
