title: Signed reasoning goes back in each round of a tool loop
tags: [extended]
history: [resent]
tools:
  get_weather: {from: ../_tools.yaml}
  get_status: {from: ../_tools.yaml}
turns:
  - user: Why did job 382 stop?
    model:
      - {think: The state of the job comes first., signed: true}
      - say: Let me see.
      - {call: get_status, arguments: {job: 382}}
  - results: {get_status: it stopped in Oslo}
    model:
      - {think: The weather may be the cause., signed: true}
      - {call: get_weather, arguments: {city: Oslo}}
  - results: {get_weather: a storm cut the power}
    model:
      - {think: That explains it., signed: true}
      - say: A storm cut the power.
