title: A call to a member of a toolset keeps the toolset's name, and its result the state of the browser
tags: [kinds]
mock: required
tools:
  browser: {messages: {type: browser_toolset_20260801}}
  computer: {messages: {type: computer_toolset_20260801}}
turns:
  - items:
      - user: Which tabs are open?
      - messages:
          role: assistant
          content: [{type: tool_use, id: toolu_1, toolset_name: browser, name: list_tabs, input: {}}]
      - messages:
          role: user
          content:
            - type: tool_result
              tool_use_id: toolu_1
              toolset_name: browser
              content:
                - {type: text, text: One tab is open.}
                - type: browser_state
                  tabs: [{tab_id: tab-1, title: The runbook of failed jobs, url: "https://runbook.example.com/", active: true}]
    model:
      - say: The runbook is open.
  - user: Thank you.
    model:
      - say: You are welcome.
