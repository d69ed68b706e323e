title: Two rounds of calls, an answer, and a further question
tags: [core]
instructions: Answer briefly.
tools:
  get_weather: {from: ../_tools.yaml}
  get_status: {from: ../_tools.yaml}
turns:
  - user: How is job 382, and what is the weather where it runs?
    model:
      - say: I will look at the job first.
      - {call: get_status, arguments: {job: 382}}
  - results: {get_status: it runs in Tromsø}
    model:
      - {call: get_weather, arguments: {city: Tromsø}}
  - results: {get_weather: heavy snow all day}
    model:
      - say: It is running, and it is snowing in Tromsø.
  - user: Thank you.
    model:
      - say: You are welcome.
