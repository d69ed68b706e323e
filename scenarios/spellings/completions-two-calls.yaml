title: Two calls that another server's model made in one turn reach the model in a first turn
tags: [agents]
mock: required
tools:
  search_docs: {from: ../_tools.yaml}
turns:
  - items:
      - user: What do the runbooks say of backups and of quotas?
      - chat:
          role: assistant
          content: null
          tool_calls:
            - {id: call00001, type: function, function: {name: search_docs, arguments: '{"query": "the nightly backup"}'}}
            - {id: call00002, type: function, function: {name: search_docs, arguments: '{"query": "storage quota limits"}'}}
      - chat: {role: tool, tool_call_id: call00001, content: Backups run at three.}
      - chat: {role: tool, tool_call_id: call00002, content: Each team has one terabyte.}
    model:
      - say: Backups run at three, and each team has one terabyte.
