title: A given history that ends in calls and their results is continued
tags: [trouble]
history: [resent]
instructions: Answer briefly.
tools:
  get_weather: {from: ../_tools.yaml}
  get_status: {from: ../_tools.yaml}
turns:
  - given: true
    user: Get the status of job 382 and the weather in Oslo, and then the weather in Tokyo.
    model:
      - say: I will begin with the first two.
      - {call: get_status, arguments: {job: 382}}
      - {call: get_weather, arguments: {city: Oslo}}
  - results: {get_status: the job is running, get_weather: heavy snow all day}
    model:
      - {call: get_weather, arguments: {city: Tokyo}}
  - results: {get_weather: clear and warm}
    model:
      - say: The job is running, it snows in Oslo, and it is clear in Tokyo.
