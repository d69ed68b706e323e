title: Tools that an item of the history brings are offered from then on
tags: [kinds]
mock: required
turns:
  - items:
      - responses:
          type: additional_tools
          role: developer
          tools:
            - type: function
              name: get_status
              description: Get the current state of a job.
              parameters: {type: object, properties: {job: {type: integer}}, required: [job]}
              strict: false
      - user: How is job 382?
    model:
      - call: get_status
        arguments: {job: 382}
  - results: {get_status: the job has failed}
    model:
      - say: It has failed.
