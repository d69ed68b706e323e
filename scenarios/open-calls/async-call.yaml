title: An async call stays unanswered for two turns, and then gets its result
description: No result may be made up for it meanwhile, and the late one reaches the model once, where the client put it.
tags: [extended]
mock: required
history: [chained, resent, conversation]
tools:
  restart_job:
    responses:
      type: function
      name: restart_job
      description: Restart a job from its last checkpoint.
      parameters: {type: object, properties: {job: {type: integer}}, required: [job]}
      async: true
  get_time: {from: ../_tools.yaml}
turns:
  - user: Restart job 382.
    model:
      - say: I have asked for the restart.
      - responses:
          {type: function_call, id: fc_1, call_id: call_1, status: completed, name: restart_job, arguments: '{"job":382}', async: true}
  - user: What time is it meanwhile?
    model:
      - call: get_time
  - results: {get_time: "12:30"}
    model:
      - say: It is half past twelve.
  - results: {restart_job: job 382 is running again}
    model:
      - say: The restart has worked.
  - user: Thank you.
    model:
      - say: You are welcome.
