title: The listed items of a continued turn are those that were sent
tags: [state]
tools:
  get_status: {from: ../_tools.yaml}
turns:
  - id: ask
    user: How is job 382?
    model:
      - call: get_status
        arguments: {job: 382}
  - list: ask
  - id: answer
    results: {get_status: the job has failed}
    model:
      - say: It has failed.
  - {list: answer, page_size: 1}
