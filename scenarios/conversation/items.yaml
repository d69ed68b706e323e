title: A conversation lists what was added and said, page by page, with calls and results paired
tags: [state]
history: [conversation]
tools:
  get_status: {from: ../_tools.yaml}
  get_weather: {from: ../_tools.yaml}
turns:
  - user: [My name is Noor., I work at night.]
    generate: false
  - user: Get the status of job 382 and the weather in Oslo, both at once.
    model:
      - call: get_status
        arguments: {job: 382}
      - call: get_weather
        arguments: {city: Oslo}
  - results: {get_weather: heavy snow all day, get_status: the job has failed}
    generate: false
  - id: last
    user: Sum that up in a few words.
    model:
      - say: It failed, and it snows.
  - list: last
  - {list: last, page_size: 2}
