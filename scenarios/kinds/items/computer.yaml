title: Actions on a screen, their screenshot and a safety check stay in the history
tags: [kinds]
mock: required
tools:
  screen: {responses: {type: computer}}
turns:
  - user: Look up job 382 on the dashboard.
    raw: {responses: {tool_choice: {type: computer}}}
    model:
      - &call
        responses:
          type: computer_call
          id: cu_1
          call_id: call_1
          status: completed
          actions: [{type: click, button: left, x: 0, y: 40}, {type: type, text: status of job 382}]
          pending_safety_checks: [{id: cu_sc_1, code: sensitive_domain, message: This page shows private data.}]
  - items:
      - &output
        responses:
          type: computer_call_output
          call_id: call_1
          output: {type: computer_screenshot, image_url: "data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAIAAACQd1PeAAAADElEQVR4nGP4z8AAAAMBAQDJ/pLvAAAAAElFTkSuQmCC"}
          acknowledged_safety_checks: [{id: cu_sc_1, code: sensitive_domain, message: This page shows private data.}]
    model:
      - say: The screen is red.
  - user: Is there more to do?
    model:
      - say: No, that is all.
  - after: null # the same items as a history that the client brings along
    items:
      - user: Look up job 382 on the dashboard.
      - *call
      - *output
      - user: Go on from here.
    model:
      - say: I will.
  - user: Thank you.
    model:
      - say: You are welcome.
