title: Call ids in the forms of other vendors still pair with their results
tags: [agents]
mock: required
tools:
  get_status: {from: ../_tools.yaml}
turns:
  - items:
      - user: How are jobs 17 and 382?
      - chat:
          role: assistant
          content: null
          tool_calls:
            - {id: "functions.get_status:0", type: function, function: {name: get_status, arguments: '{"job":17}'}}
            - {id: "functions.get_status:1", type: function, function: {name: get_status, arguments: '{"job":382}'}}
      - chat: {role: tool, tool_call_id: "functions.get_status:0", content: job 17 is running}
      - chat: {role: tool, tool_call_id: "functions.get_status:1", content: job 382 has failed}
    model:
      - say: One runs, and one has failed.
