title: The listed items are those that were sent, page by page, with calls and results paired
description: The unstored first turn makes the client resend the history, so the second holds calls and results alike.
tags: [state]
tools:
  get_status: {from: ../_tools.yaml}
  get_weather: {from: ../_tools.yaml}
turns:
  - user: Get the status of job 382 and the weather in Oslo, both at once.
    request: {store: false}
    model:
      - call: get_status
        arguments: {job: 382}
      - call: get_weather
        arguments: {city: Oslo}
  - id: whole
    results: {get_status: the job has failed, get_weather: heavy snow all day}
    model:
      - say: It failed, and it snows.
  - list: whole
  - {list: whole, page_size: 2}
