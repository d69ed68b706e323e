title: Functions in the form from before `tools` reach the model, with their calls and results
tags: [kinds]
mock: required
raw:
  chat:
    function_call: auto
    functions:
      - name: get_status
        description: Get the current state of a job.
        parameters: {type: object, properties: {job: {type: integer}}, required: [job]}
turns:
  - items:
      - user: How is job 382?
      - chat: {role: assistant, content: null, function_call: {name: get_status, arguments: '{"job": 382, "view": "in full"}'}}
      - chat: {role: function, name: get_status, content: the job has failed}
    model:
      - say: It has failed.
  - user: Is there more to do?
    model:
      - say: No, that is all.
