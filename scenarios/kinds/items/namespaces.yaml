title: A call to a tool in a namespace names that namespace, on the way out and back
tags: [kinds]
mock: required
tools:
  get_time: {from: ../../_tools.yaml}
  jobs:
    responses:
      type: namespace
      name: jobs
      description: Tools for the batch jobs of the cluster.
      tools:
        - type: function
          name: status
          description: Get the current state of a job.
          parameters: {type: object, properties: {job: {type: integer}}, required: [job]}
          strict: false
  hosts:
    responses:
      type: namespace
      name: mcp__hosts
      description: Tools for the machines of the cluster.
      tools:
        - type: function
          name: status
          description: Get the load of a machine.
          parameters: {type: object, properties: {host: {type: string}}, required: [host]}
          strict: false
        - {type: custom, name: run, description: Run a script on a machine.}
turns:
  - user: How are job 382 and its machine?
    model:
      - call: jobs.status
        as: job
        arguments: {job: 382}
      - call: mcp__hosts.status
        as: host
        arguments: {host: node-7}
  - results: {job: the job has failed, host: the disk is full}
    model:
      - call: mcp__hosts.run
        raw_arguments: df -h /scratch
  - results: {run: 100% used}
    model:
      - say: The job failed because the disk is full.
