title: Long call ids that differ only at their end still pair with their results
description: Anthropic sets no limit on an id's length. Bedrock takes 64 characters, so a gateway has to shorten them and keep them apart.
tags: [agents]
mock: required
modes: [plain]
tools:
  get_status: {from: ../_tools.yaml}
turns:
  - items:
      - user: How are jobs 17 and 382?
      - messages:
          role: assistant
          content:
            - {type: tool_use, id: toolu_of_an_agent_that_names_its_session_and_its_step_in_every_id_1, name: get_status, input: {job: 17}}
            - {type: tool_use, id: toolu_of_an_agent_that_names_its_session_and_its_step_in_every_id_2, name: get_status, input: {job: 382}}
      - messages:
          role: user
          content:
            - {type: tool_result, tool_use_id: toolu_of_an_agent_that_names_its_session_and_its_step_in_every_id_1, content: job 17 is running}
            - {type: tool_result, tool_use_id: toolu_of_an_agent_that_names_its_session_and_its_step_in_every_id_2, content: job 382 has failed}
    model:
      - say: One runs, and one has failed.
