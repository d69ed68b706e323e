title: A server goes on for as long as the model calls, or says that it stopped
servers:
  jobs:
    tools:
      get_status: {from: ../_tools.yaml}
      get_logs: {from: ../_tools.yaml}
      restart_job: {from: ../_tools.yaml}
turns:
  - user: Check the jobs one by one.
    rounds:
      - [{call: get_status, arguments: {job: 1}, returns: job 1 is running}]
      - [{call: get_status, arguments: {job: 2}, returns: job 2 is running}]
      - [{call: get_status, arguments: {job: 3}, returns: job 3 is running}]
      - [{call: get_status, arguments: {job: 4}, returns: job 4 is running}]
      - [{call: get_status, arguments: {job: 5}, returns: job 5 is running}]
      - [{call: get_status, arguments: {job: 6}, returns: job 6 is running}]
      - [{call: get_status, arguments: {job: 7}, returns: job 7 is running}]
      - [{call: get_status, arguments: {job: 8}, returns: job 8 is running}]
      - [{call: get_status, arguments: {job: 9}, returns: job 9 is running}]
      - [{call: get_status, arguments: {job: 10}, returns: job 10 is running}]
      - [{call: get_status, arguments: {job: 11}, returns: job 11 is running}]
      - [{call: get_status, arguments: {job: 12}, returns: job 12 is running}]
    model:
      - say: All twelve are running.
  - user: Is there more to do?
    model:
      - say: No, that is all.
