interactions:
- request:
    method: POST
    uri: http://127.0.0.1:39669/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"model":"mock-model","input":[{"type":"message","role":"user","content":"How is job 382? (ref tpd4b832867e54x)"}],"tools":[{"type":"function","name":"get_status","description":"The state of a job in Zürich. (ref tpd4b832867e54x)","parameters":{"type":"object","properties":{"job":{"type":"integer"},"site":{"type":"string"}},"required":["job"]}}],"include":["reasoning.encrypted_content"],"stream":true}
  response:
    turnproof:
      format: 1
      about:
        target: reference
        version: 0.1.0
        recorded: '2026-12-25'
        turnproof: 0.1.0
        case: scenario[responses-stream-chained]
        scenario: 2c9bc40ad1bfb17e
        marker: tpd4b832867e54x
        approach:
          model: mock-model
          mocked: true
          restartable: false
          system_prompt: false
          socket_wants_model: false
          storage: 'on'
      side: client
      notes:
        turn: 1
      chunks: events
    status:
      code: 200
      message: OK
    headers:
      cache-control: [no-cache]
      content-type: [text/event-stream; charset=utf-8]
      server: [Python/3.11 aiohttp/3.14.5]
    body:
      string: |+
        event: response.created
        data: {"type":"response.created","response":{"id":"resp_f56dc9c9fa6f1a4dade935af","object":"response","created_at":1798198843,"completed_at":null,"status":"in_progress","incomplete_details":null,"error":null,"model":"mock-model","previous_response_id":null,"instructions":null,"output":[],"tools":[{"description":"The state of a job in Zürich. (ref tpd4b832867e54x)","parameters":{"type":"object","properties":{"job":{"type":"integer"},"site":{"type":"string"}},"required":["job"]},"strict":false,"type":"function","name":"get_status"}],"tool_choice":"auto","parallel_tool_calls":true,"max_output_tokens":null,"temperature":1.0,"top_p":1.0,"store":true,"usage":null,"background":false,"frequency_penalty":0.0,"max_tool_calls":null,"metadata":{},"presence_penalty":0.0,"prompt_cache_key":null,"reasoning":{"effort":null,"summary":null},"safety_identifier":null,"service_tier":"default","text":{"format":{"type":"text"}},"top_logprobs":0,"truncation":"disabled"},"sequence_number":0}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_f56dc9c9fa6f1a4dade935af","object":"response","created_at":1798198843,"completed_at":null,"status":"in_progress","incomplete_details":null,"error":null,"model":"mock-model","previous_response_id":null,"instructions":null,"output":[],"tools":[{"description":"The state of a job in Zürich. (ref tpd4b832867e54x)","parameters":{"type":"object","properties":{"job":{"type":"integer"},"site":{"type":"string"}},"required":["job"]},"strict":false,"type":"function","name":"get_status"}],"tool_choice":"auto","parallel_tool_calls":true,"max_output_tokens":null,"temperature":1.0,"top_p":1.0,"store":true,"usage":null,"background":false,"frequency_penalty":0.0,"max_tool_calls":null,"metadata":{},"presence_penalty":0.0,"prompt_cache_key":null,"reasoning":{"effort":null,"summary":null},"safety_identifier":null,"service_tier":"default","text":{"format":{"type":"text"}},"top_logprobs":0,"truncation":"disabled"},"sequence_number":1}

        event: response.output_item.added
        data: {"type":"response.output_item.added","output_index":0,"item":{"type":"reasoning","summary":[],"encrypted_content":"5KPcPBDyvJNffRZFP7GTIQeTfDyyPLjIcGY8idlVnHXgRYducYbkBHI/OjFX8QwJ","id":"rs_b5ea5a759fb88cf3a72fd573","status":"in_progress","content":[]},"sequence_number":2}

        event: response.reasoning_summary_part.added
        data: {"type":"response.reasoning_summary_part.added","item_id":"rs_b5ea5a759fb88cf3a72fd573","output_index":0,"summary_index":0,"part":{"type":"summary_text","text":""},"sequence_number":3}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_b5ea5a759fb88cf3a72fd573","output_index":0,"summary_index":0,"delta":"The tool can","sequence_number":4}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_b5ea5a759fb88cf3a72fd573","output_index":0,"summary_index":0,"delta":" tell me.","sequence_number":5}

        event: response.reasoning_summary_text.done
        data: {"type":"response.reasoning_summary_text.done","item_id":"rs_b5ea5a759fb88cf3a72fd573","output_index":0,"summary_index":0,"text":"The tool can tell me.","sequence_number":6}

        event: response.reasoning_summary_part.done
        data: {"type":"response.reasoning_summary_part.done","item_id":"rs_b5ea5a759fb88cf3a72fd573","output_index":0,"summary_index":0,"part":{"type":"summary_text","text":"The tool can tell me."},"sequence_number":7}

        event: response.content_part.added
        data: {"type":"response.content_part.added","item_id":"rs_b5ea5a759fb88cf3a72fd573","output_index":0,"content_index":0,"part":{"type":"reasoning_text","text":""},"sequence_number":8}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","item_id":"rs_b5ea5a759fb88cf3a72fd573","output_index":0,"content_index":0,"delta":"The tool can","sequence_number":9}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","item_id":"rs_b5ea5a759fb88cf3a72fd573","output_index":0,"content_index":0,"delta":" tell me.","sequence_number":10}

        event: response.reasoning_text.done
        data: {"type":"response.reasoning_text.done","item_id":"rs_b5ea5a759fb88cf3a72fd573","output_index":0,"content_index":0,"text":"The tool can tell me.","sequence_number":11}

        event: response.content_part.done
        data: {"type":"response.content_part.done","item_id":"rs_b5ea5a759fb88cf3a72fd573","output_index":0,"content_index":0,"part":{"type":"reasoning_text","text":"The tool can tell me."},"sequence_number":12}

        event: response.output_item.done
        data: {"type":"response.output_item.done","output_index":0,"item":{"type":"reasoning","summary":[{"type":"summary_text","text":"The tool can tell me."}],"encrypted_content":"5KPcPBDyvJNffRZFP7GTIQeTfDyyPLjIcGY8idlVnHXgRYducYbkBHI/OjFX8QwJ","id":"rs_b5ea5a759fb88cf3a72fd573","status":"completed","content":[{"type":"reasoning_text","text":"The tool can tell me."}]},"sequence_number":13}

        event: response.output_item.added
        data: {"type":"response.output_item.added","output_index":1,"item":{"type":"function_call","call_id":"call_5e6c87d6102e490ded8203ff","name":"get_status","arguments":"","id":"fc_81577617e79f96ef59363ee4","status":"in_progress"},"sequence_number":14}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","item_id":"fc_81577617e79f96ef59363ee4","output_index":1,"delta":"{\"job\": 382,","sequence_number":15}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","item_id":"fc_81577617e79f96ef59363ee4","output_index":1,"delta":" \"site\": \"00","sequence_number":16}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","item_id":"fc_81577617e79f96ef59363ee4","output_index":1,"delta":"7\"}","sequence_number":17}

        event: response.function_call_arguments.done
        data: {"type":"response.function_call_arguments.done","item_id":"fc_81577617e79f96ef59363ee4","output_index":1,"name":"get_status","arguments":"{\"job\": 382, \"site\": \"007\"}","sequence_number":18}

        event: response.output_item.done
        data: {"type":"response.output_item.done","output_index":1,"item":{"type":"function_call","call_id":"call_5e6c87d6102e490ded8203ff","name":"get_status","arguments":"{\"job\": 382, \"site\": \"007\"}","id":"fc_81577617e79f96ef59363ee4","status":"completed"},"sequence_number":19}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_f56dc9c9fa6f1a4dade935af","object":"response","created_at":1798198843,"completed_at":1798198843,"status":"completed","incomplete_details":null,"error":null,"model":"mock-model","previous_response_id":null,"instructions":null,"output":[{"type":"reasoning","summary":[{"type":"summary_text","text":"The tool can tell me."}],"encrypted_content":"5KPcPBDyvJNffRZFP7GTIQeTfDyyPLjIcGY8idlVnHXgRYducYbkBHI/OjFX8QwJ","id":"rs_b5ea5a759fb88cf3a72fd573","status":"completed","content":[{"type":"reasoning_text","text":"The tool can tell me."}]},{"type":"function_call","call_id":"call_5e6c87d6102e490ded8203ff","name":"get_status","arguments":"{\"job\": 382, \"site\": \"007\"}","id":"fc_81577617e79f96ef59363ee4","status":"completed"}],"tools":[{"description":"The state of a job in Zürich. (ref tpd4b832867e54x)","parameters":{"type":"object","properties":{"job":{"type":"integer"},"site":{"type":"string"}},"required":["job"]},"strict":false,"type":"function","name":"get_status"}],"tool_choice":"auto","parallel_tool_calls":true,"max_output_tokens":null,"temperature":1.0,"top_p":1.0,"store":true,"usage":{"input_tokens":13,"input_tokens_details":{"cached_tokens":0,"cache_write_tokens":0},"output_tokens":19,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":32},"background":false,"frequency_penalty":0.0,"max_tool_calls":null,"metadata":{},"presence_penalty":0.0,"prompt_cache_key":null,"reasoning":{"effort":null,"summary":null},"safety_identifier":null,"service_tier":"default","text":{"format":{"type":"text"}},"top_logprobs":0,"truncation":"disabled"},"sequence_number":20}

- request:
    method: POST
    uri: http://127.0.0.1:39669/v1/responses
    headers:
      accept: ['*/*']
      content-type: [application/json]
    body: |-
      {"model":"mock-model","input":[{"type":"message","role":"user","content":"How is job 382? (ref tpd4b832867e54x)"}],"tools":[{"type":"function","name":"get_status","description":"The state of a job in Zürich. (ref tpd4b832867e54x)","parameters":{"type":"object","properties":{"job":{"type":"integer"},"site":{"type":"string"}},"required":["job"]}}],"include":["reasoning.encrypted_content"],"stream":true}
  response:
    turnproof:
      side: model
      notes:
        turn: 1
      chunks: events
    status:
      code: 200
      message: OK
    headers:
      cache-control: [no-cache]
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        event: response.created
        data: {"type":"response.created","response":{"id":"resp_f56dc9c9fa6f1a4dade935af","object":"response","created_at":1798198843,"completed_at":null,"status":"in_progress","incomplete_details":null,"error":null,"model":"mock-model","previous_response_id":null,"instructions":null,"output":[],"tools":[{"description":"The state of a job in Zürich. (ref tpd4b832867e54x)","parameters":{"type":"object","properties":{"job":{"type":"integer"},"site":{"type":"string"}},"required":["job"]},"strict":false,"type":"function","name":"get_status"}],"tool_choice":"auto","parallel_tool_calls":true,"max_output_tokens":null,"temperature":1.0,"top_p":1.0,"store":true,"usage":null,"background":false,"frequency_penalty":0.0,"max_tool_calls":null,"metadata":{},"presence_penalty":0.0,"prompt_cache_key":null,"reasoning":{"effort":null,"summary":null},"safety_identifier":null,"service_tier":"default","text":{"format":{"type":"text"}},"top_logprobs":0,"truncation":"disabled"},"sequence_number":0}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_f56dc9c9fa6f1a4dade935af","object":"response","created_at":1798198843,"completed_at":null,"status":"in_progress","incomplete_details":null,"error":null,"model":"mock-model","previous_response_id":null,"instructions":null,"output":[],"tools":[{"description":"The state of a job in Zürich. (ref tpd4b832867e54x)","parameters":{"type":"object","properties":{"job":{"type":"integer"},"site":{"type":"string"}},"required":["job"]},"strict":false,"type":"function","name":"get_status"}],"tool_choice":"auto","parallel_tool_calls":true,"max_output_tokens":null,"temperature":1.0,"top_p":1.0,"store":true,"usage":null,"background":false,"frequency_penalty":0.0,"max_tool_calls":null,"metadata":{},"presence_penalty":0.0,"prompt_cache_key":null,"reasoning":{"effort":null,"summary":null},"safety_identifier":null,"service_tier":"default","text":{"format":{"type":"text"}},"top_logprobs":0,"truncation":"disabled"},"sequence_number":1}

        event: response.output_item.added
        data: {"type":"response.output_item.added","output_index":0,"item":{"type":"reasoning","summary":[],"encrypted_content":"5KPcPBDyvJNffRZFP7GTIQeTfDyyPLjIcGY8idlVnHXgRYducYbkBHI/OjFX8QwJ","id":"rs_b5ea5a759fb88cf3a72fd573","status":"in_progress","content":[]},"sequence_number":2}

        event: response.reasoning_summary_part.added
        data: {"type":"response.reasoning_summary_part.added","item_id":"rs_b5ea5a759fb88cf3a72fd573","output_index":0,"summary_index":0,"part":{"type":"summary_text","text":""},"sequence_number":3}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_b5ea5a759fb88cf3a72fd573","output_index":0,"summary_index":0,"delta":"The tool can","sequence_number":4}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_b5ea5a759fb88cf3a72fd573","output_index":0,"summary_index":0,"delta":" tell me.","sequence_number":5}

        event: response.reasoning_summary_text.done
        data: {"type":"response.reasoning_summary_text.done","item_id":"rs_b5ea5a759fb88cf3a72fd573","output_index":0,"summary_index":0,"text":"The tool can tell me.","sequence_number":6}

        event: response.reasoning_summary_part.done
        data: {"type":"response.reasoning_summary_part.done","item_id":"rs_b5ea5a759fb88cf3a72fd573","output_index":0,"summary_index":0,"part":{"type":"summary_text","text":"The tool can tell me."},"sequence_number":7}

        event: response.content_part.added
        data: {"type":"response.content_part.added","item_id":"rs_b5ea5a759fb88cf3a72fd573","output_index":0,"content_index":0,"part":{"type":"reasoning_text","text":""},"sequence_number":8}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","item_id":"rs_b5ea5a759fb88cf3a72fd573","output_index":0,"content_index":0,"delta":"The tool can","sequence_number":9}

        event: response.reasoning_text.delta
        data: {"type":"response.reasoning_text.delta","item_id":"rs_b5ea5a759fb88cf3a72fd573","output_index":0,"content_index":0,"delta":" tell me.","sequence_number":10}

        event: response.reasoning_text.done
        data: {"type":"response.reasoning_text.done","item_id":"rs_b5ea5a759fb88cf3a72fd573","output_index":0,"content_index":0,"text":"The tool can tell me.","sequence_number":11}

        event: response.content_part.done
        data: {"type":"response.content_part.done","item_id":"rs_b5ea5a759fb88cf3a72fd573","output_index":0,"content_index":0,"part":{"type":"reasoning_text","text":"The tool can tell me."},"sequence_number":12}

        event: response.output_item.done
        data: {"type":"response.output_item.done","output_index":0,"item":{"type":"reasoning","summary":[{"type":"summary_text","text":"The tool can tell me."}],"encrypted_content":"5KPcPBDyvJNffRZFP7GTIQeTfDyyPLjIcGY8idlVnHXgRYducYbkBHI/OjFX8QwJ","id":"rs_b5ea5a759fb88cf3a72fd573","status":"completed","content":[{"type":"reasoning_text","text":"The tool can tell me."}]},"sequence_number":13}

        event: response.output_item.added
        data: {"type":"response.output_item.added","output_index":1,"item":{"type":"function_call","call_id":"call_5e6c87d6102e490ded8203ff","name":"get_status","arguments":"","id":"fc_81577617e79f96ef59363ee4","status":"in_progress"},"sequence_number":14}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","item_id":"fc_81577617e79f96ef59363ee4","output_index":1,"delta":"{\"job\": 382,","sequence_number":15}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","item_id":"fc_81577617e79f96ef59363ee4","output_index":1,"delta":" \"site\": \"00","sequence_number":16}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","item_id":"fc_81577617e79f96ef59363ee4","output_index":1,"delta":"7\"}","sequence_number":17}

        event: response.function_call_arguments.done
        data: {"type":"response.function_call_arguments.done","item_id":"fc_81577617e79f96ef59363ee4","output_index":1,"name":"get_status","arguments":"{\"job\": 382, \"site\": \"007\"}","sequence_number":18}

        event: response.output_item.done
        data: {"type":"response.output_item.done","output_index":1,"item":{"type":"function_call","call_id":"call_5e6c87d6102e490ded8203ff","name":"get_status","arguments":"{\"job\": 382, \"site\": \"007\"}","id":"fc_81577617e79f96ef59363ee4","status":"completed"},"sequence_number":19}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_f56dc9c9fa6f1a4dade935af","object":"response","created_at":1798198843,"completed_at":1798198843,"status":"completed","incomplete_details":null,"error":null,"model":"mock-model","previous_response_id":null,"instructions":null,"output":[{"type":"reasoning","summary":[{"type":"summary_text","text":"The tool can tell me."}],"encrypted_content":"5KPcPBDyvJNffRZFP7GTIQeTfDyyPLjIcGY8idlVnHXgRYducYbkBHI/OjFX8QwJ","id":"rs_b5ea5a759fb88cf3a72fd573","status":"completed","content":[{"type":"reasoning_text","text":"The tool can tell me."}]},{"type":"function_call","call_id":"call_5e6c87d6102e490ded8203ff","name":"get_status","arguments":"{\"job\": 382, \"site\": \"007\"}","id":"fc_81577617e79f96ef59363ee4","status":"completed"}],"tools":[{"description":"The state of a job in Zürich. (ref tpd4b832867e54x)","parameters":{"type":"object","properties":{"job":{"type":"integer"},"site":{"type":"string"}},"required":["job"]},"strict":false,"type":"function","name":"get_status"}],"tool_choice":"auto","parallel_tool_calls":true,"max_output_tokens":null,"temperature":1.0,"top_p":1.0,"store":true,"usage":{"input_tokens":13,"input_tokens_details":{"cached_tokens":0,"cache_write_tokens":0},"output_tokens":19,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":32},"background":false,"frequency_penalty":0.0,"max_tool_calls":null,"metadata":{},"presence_penalty":0.0,"prompt_cache_key":null,"reasoning":{"effort":null,"summary":null},"safety_identifier":null,"service_tier":"default","text":{"format":{"type":"text"}},"top_logprobs":0,"truncation":"disabled"},"sequence_number":20}

- request:
    method: POST
    uri: http://127.0.0.1:39669/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"model":"mock-model","previous_response_id":"resp_f56dc9c9fa6f1a4dade935af","input":[{"type":"function_call_output","call_id":"call_5e6c87d6102e490ded8203ff","output":"no"}],"tools":[{"type":"function","name":"get_status","description":"The state of a job in Zürich. (ref tpd4b832867e54x)","parameters":{"type":"object","properties":{"job":{"type":"integer"},"site":{"type":"string"}},"required":["job"]}}],"include":["reasoning.encrypted_content"],"stream":true}
  response:
    turnproof:
      side: client
      notes:
        turn: 2
      chunks: events
    status:
      code: 200
      message: OK
    headers:
      cache-control: [no-cache]
      content-type: [text/event-stream; charset=utf-8]
      server: [Python/3.11 aiohttp/3.14.5]
    body:
      string: |+
        event: response.created
        data: {"type":"response.created","response":{"id":"resp_7d9ab99bee893d5831eb4c51","object":"response","created_at":1798198843,"completed_at":null,"status":"in_progress","incomplete_details":null,"error":null,"model":"mock-model","previous_response_id":"resp_f56dc9c9fa6f1a4dade935af","instructions":null,"output":[],"tools":[{"description":"The state of a job in Zürich. (ref tpd4b832867e54x)","parameters":{"type":"object","properties":{"job":{"type":"integer"},"site":{"type":"string"}},"required":["job"]},"strict":false,"type":"function","name":"get_status"}],"tool_choice":"auto","parallel_tool_calls":true,"max_output_tokens":null,"temperature":1.0,"top_p":1.0,"store":true,"usage":null,"background":false,"frequency_penalty":0.0,"max_tool_calls":null,"metadata":{},"presence_penalty":0.0,"prompt_cache_key":null,"reasoning":{"effort":null,"summary":null},"safety_identifier":null,"service_tier":"default","text":{"format":{"type":"text"}},"top_logprobs":0,"truncation":"disabled"},"sequence_number":0}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_7d9ab99bee893d5831eb4c51","object":"response","created_at":1798198843,"completed_at":null,"status":"in_progress","incomplete_details":null,"error":null,"model":"mock-model","previous_response_id":"resp_f56dc9c9fa6f1a4dade935af","instructions":null,"output":[],"tools":[{"description":"The state of a job in Zürich. (ref tpd4b832867e54x)","parameters":{"type":"object","properties":{"job":{"type":"integer"},"site":{"type":"string"}},"required":["job"]},"strict":false,"type":"function","name":"get_status"}],"tool_choice":"auto","parallel_tool_calls":true,"max_output_tokens":null,"temperature":1.0,"top_p":1.0,"store":true,"usage":null,"background":false,"frequency_penalty":0.0,"max_tool_calls":null,"metadata":{},"presence_penalty":0.0,"prompt_cache_key":null,"reasoning":{"effort":null,"summary":null},"safety_identifier":null,"service_tier":"default","text":{"format":{"type":"text"}},"top_logprobs":0,"truncation":"disabled"},"sequence_number":1}

        event: response.output_item.added
        data: {"type":"response.output_item.added","output_index":0,"item":{"type":"message","role":"assistant","content":[],"id":"msg_89fa9e493f3729cdc914070b","status":"in_progress"},"sequence_number":2}

        event: response.content_part.added
        data: {"type":"response.content_part.added","item_id":"msg_89fa9e493f3729cdc914070b","output_index":0,"content_index":0,"part":{"type":"output_text","text":"","annotations":[],"logprobs":[]},"sequence_number":3}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_89fa9e493f3729cdc914070b","output_index":0,"content_index":0,"delta":"It has faile","logprobs":[],"sequence_number":4}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_89fa9e493f3729cdc914070b","output_index":0,"content_index":0,"delta":"d.","logprobs":[],"sequence_number":5}

        event: response.output_text.done
        data: {"type":"response.output_text.done","item_id":"msg_89fa9e493f3729cdc914070b","output_index":0,"content_index":0,"text":"It has failed.","logprobs":[],"sequence_number":6}

        event: response.content_part.done
        data: {"type":"response.content_part.done","item_id":"msg_89fa9e493f3729cdc914070b","output_index":0,"content_index":0,"part":{"type":"output_text","text":"It has failed.","annotations":[],"logprobs":[]},"sequence_number":7}

        event: response.output_item.done
        data: {"type":"response.output_item.done","output_index":0,"item":{"type":"message","role":"assistant","content":[{"type":"output_text","text":"It has failed.","annotations":[],"logprobs":[]}],"id":"msg_89fa9e493f3729cdc914070b","status":"completed"},"sequence_number":8}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_7d9ab99bee893d5831eb4c51","object":"response","created_at":1798198843,"completed_at":1798198843,"status":"completed","incomplete_details":null,"error":null,"model":"mock-model","previous_response_id":"resp_f56dc9c9fa6f1a4dade935af","instructions":null,"output":[{"type":"message","role":"assistant","content":[{"type":"output_text","text":"It has failed.","annotations":[],"logprobs":[]}],"id":"msg_89fa9e493f3729cdc914070b","status":"completed"}],"tools":[{"description":"The state of a job in Zürich. (ref tpd4b832867e54x)","parameters":{"type":"object","properties":{"job":{"type":"integer"},"site":{"type":"string"}},"required":["job"]},"strict":false,"type":"function","name":"get_status"}],"tool_choice":"auto","parallel_tool_calls":true,"max_output_tokens":null,"temperature":1.0,"top_p":1.0,"store":true,"usage":{"input_tokens":36,"input_tokens_details":{"cached_tokens":0,"cache_write_tokens":0},"output_tokens":7,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":43},"background":false,"frequency_penalty":0.0,"max_tool_calls":null,"metadata":{},"presence_penalty":0.0,"prompt_cache_key":null,"reasoning":{"effort":null,"summary":null},"safety_identifier":null,"service_tier":"default","text":{"format":{"type":"text"}},"top_logprobs":0,"truncation":"disabled"},"sequence_number":9}

- request:
    method: POST
    uri: http://127.0.0.1:39669/v1/responses
    headers:
      accept: ['*/*']
      content-type: [application/json]
    body: |-
      {"model":"mock-model","previous_response_id":"resp_f56dc9c9fa6f1a4dade935af","input":[{"type":"function_call_output","call_id":"call_5e6c87d6102e490ded8203ff","output":"no"}],"tools":[{"type":"function","name":"get_status","description":"The state of a job in Zürich. (ref tpd4b832867e54x)","parameters":{"type":"object","properties":{"job":{"type":"integer"},"site":{"type":"string"}},"required":["job"]}}],"include":["reasoning.encrypted_content"],"stream":true}
  response:
    turnproof:
      side: model
      notes:
        turn: 2
      chunks: events
    status:
      code: 200
      message: OK
    headers:
      cache-control: [no-cache]
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        event: response.created
        data: {"type":"response.created","response":{"id":"resp_7d9ab99bee893d5831eb4c51","object":"response","created_at":1798198843,"completed_at":null,"status":"in_progress","incomplete_details":null,"error":null,"model":"mock-model","previous_response_id":"resp_f56dc9c9fa6f1a4dade935af","instructions":null,"output":[],"tools":[{"description":"The state of a job in Zürich. (ref tpd4b832867e54x)","parameters":{"type":"object","properties":{"job":{"type":"integer"},"site":{"type":"string"}},"required":["job"]},"strict":false,"type":"function","name":"get_status"}],"tool_choice":"auto","parallel_tool_calls":true,"max_output_tokens":null,"temperature":1.0,"top_p":1.0,"store":true,"usage":null,"background":false,"frequency_penalty":0.0,"max_tool_calls":null,"metadata":{},"presence_penalty":0.0,"prompt_cache_key":null,"reasoning":{"effort":null,"summary":null},"safety_identifier":null,"service_tier":"default","text":{"format":{"type":"text"}},"top_logprobs":0,"truncation":"disabled"},"sequence_number":0}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_7d9ab99bee893d5831eb4c51","object":"response","created_at":1798198843,"completed_at":null,"status":"in_progress","incomplete_details":null,"error":null,"model":"mock-model","previous_response_id":"resp_f56dc9c9fa6f1a4dade935af","instructions":null,"output":[],"tools":[{"description":"The state of a job in Zürich. (ref tpd4b832867e54x)","parameters":{"type":"object","properties":{"job":{"type":"integer"},"site":{"type":"string"}},"required":["job"]},"strict":false,"type":"function","name":"get_status"}],"tool_choice":"auto","parallel_tool_calls":true,"max_output_tokens":null,"temperature":1.0,"top_p":1.0,"store":true,"usage":null,"background":false,"frequency_penalty":0.0,"max_tool_calls":null,"metadata":{},"presence_penalty":0.0,"prompt_cache_key":null,"reasoning":{"effort":null,"summary":null},"safety_identifier":null,"service_tier":"default","text":{"format":{"type":"text"}},"top_logprobs":0,"truncation":"disabled"},"sequence_number":1}

        event: response.output_item.added
        data: {"type":"response.output_item.added","output_index":0,"item":{"type":"message","role":"assistant","content":[],"id":"msg_89fa9e493f3729cdc914070b","status":"in_progress"},"sequence_number":2}

        event: response.content_part.added
        data: {"type":"response.content_part.added","item_id":"msg_89fa9e493f3729cdc914070b","output_index":0,"content_index":0,"part":{"type":"output_text","text":"","annotations":[],"logprobs":[]},"sequence_number":3}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_89fa9e493f3729cdc914070b","output_index":0,"content_index":0,"delta":"It has faile","logprobs":[],"sequence_number":4}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_89fa9e493f3729cdc914070b","output_index":0,"content_index":0,"delta":"d.","logprobs":[],"sequence_number":5}

        event: response.output_text.done
        data: {"type":"response.output_text.done","item_id":"msg_89fa9e493f3729cdc914070b","output_index":0,"content_index":0,"text":"It has failed.","logprobs":[],"sequence_number":6}

        event: response.content_part.done
        data: {"type":"response.content_part.done","item_id":"msg_89fa9e493f3729cdc914070b","output_index":0,"content_index":0,"part":{"type":"output_text","text":"It has failed.","annotations":[],"logprobs":[]},"sequence_number":7}

        event: response.output_item.done
        data: {"type":"response.output_item.done","output_index":0,"item":{"type":"message","role":"assistant","content":[{"type":"output_text","text":"It has failed.","annotations":[],"logprobs":[]}],"id":"msg_89fa9e493f3729cdc914070b","status":"completed"},"sequence_number":8}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_7d9ab99bee893d5831eb4c51","object":"response","created_at":1798198843,"completed_at":1798198843,"status":"completed","incomplete_details":null,"error":null,"model":"mock-model","previous_response_id":"resp_f56dc9c9fa6f1a4dade935af","instructions":null,"output":[{"type":"message","role":"assistant","content":[{"type":"output_text","text":"It has failed.","annotations":[],"logprobs":[]}],"id":"msg_89fa9e493f3729cdc914070b","status":"completed"}],"tools":[{"description":"The state of a job in Zürich. (ref tpd4b832867e54x)","parameters":{"type":"object","properties":{"job":{"type":"integer"},"site":{"type":"string"}},"required":["job"]},"strict":false,"type":"function","name":"get_status"}],"tool_choice":"auto","parallel_tool_calls":true,"max_output_tokens":null,"temperature":1.0,"top_p":1.0,"store":true,"usage":{"input_tokens":36,"input_tokens_details":{"cached_tokens":0,"cache_write_tokens":0},"output_tokens":7,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":43},"background":false,"frequency_penalty":0.0,"max_tool_calls":null,"metadata":{},"presence_penalty":0.0,"prompt_cache_key":null,"reasoning":{"effort":null,"summary":null},"safety_identifier":null,"service_tier":"default","text":{"format":{"type":"text"}},"top_logprobs":0,"truncation":"disabled"},"sequence_number":9}

- request:
    method: POST
    uri: http://127.0.0.1:39669/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"model":"mock-model","previous_response_id":"resp_f56dc9c9fa6f1a4dade935af","input":[{"type":"function_call_output","call_id":"call_5e6c87d6102e490ded8203ff","output":"1.10"}],"tools":[{"type":"function","name":"get_status","description":"The state of a job in Zürich. (ref tpd4b832867e54x)","parameters":{"type":"object","properties":{"job":{"type":"integer"},"site":{"type":"string"}},"required":["job"]}}],"include":["reasoning.encrypted_content"],"stream":true}
  response:
    turnproof:
      side: client
      notes:
        turn: 3
      chunks: events
    status:
      code: 200
      message: OK
    headers:
      cache-control: [no-cache]
      content-type: [text/event-stream; charset=utf-8]
      server: [Python/3.11 aiohttp/3.14.5]
    body:
      string: |+
        event: response.created
        data: {"type":"response.created","response":{"id":"resp_cdca88d86fe93fcfdd308f2a","object":"response","created_at":1798198843,"completed_at":null,"status":"in_progress","incomplete_details":null,"error":null,"model":"mock-model","previous_response_id":"resp_f56dc9c9fa6f1a4dade935af","instructions":null,"output":[],"tools":[{"description":"The state of a job in Zürich. (ref tpd4b832867e54x)","parameters":{"type":"object","properties":{"job":{"type":"integer"},"site":{"type":"string"}},"required":["job"]},"strict":false,"type":"function","name":"get_status"}],"tool_choice":"auto","parallel_tool_calls":true,"max_output_tokens":null,"temperature":1.0,"top_p":1.0,"store":true,"usage":null,"background":false,"frequency_penalty":0.0,"max_tool_calls":null,"metadata":{},"presence_penalty":0.0,"prompt_cache_key":null,"reasoning":{"effort":null,"summary":null},"safety_identifier":null,"service_tier":"default","text":{"format":{"type":"text"}},"top_logprobs":0,"truncation":"disabled"},"sequence_number":0}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_cdca88d86fe93fcfdd308f2a","object":"response","created_at":1798198843,"completed_at":null,"status":"in_progress","incomplete_details":null,"error":null,"model":"mock-model","previous_response_id":"resp_f56dc9c9fa6f1a4dade935af","instructions":null,"output":[],"tools":[{"description":"The state of a job in Zürich. (ref tpd4b832867e54x)","parameters":{"type":"object","properties":{"job":{"type":"integer"},"site":{"type":"string"}},"required":["job"]},"strict":false,"type":"function","name":"get_status"}],"tool_choice":"auto","parallel_tool_calls":true,"max_output_tokens":null,"temperature":1.0,"top_p":1.0,"store":true,"usage":null,"background":false,"frequency_penalty":0.0,"max_tool_calls":null,"metadata":{},"presence_penalty":0.0,"prompt_cache_key":null,"reasoning":{"effort":null,"summary":null},"safety_identifier":null,"service_tier":"default","text":{"format":{"type":"text"}},"top_logprobs":0,"truncation":"disabled"},"sequence_number":1}

        event: response.output_item.added
        data: {"type":"response.output_item.added","output_index":0,"item":{"type":"message","role":"assistant","content":[],"id":"msg_f366dcc39bc8d30473cdef1e","status":"in_progress"},"sequence_number":2}

        event: response.content_part.added
        data: {"type":"response.content_part.added","item_id":"msg_f366dcc39bc8d30473cdef1e","output_index":0,"content_index":0,"part":{"type":"output_text","text":"","annotations":[],"logprobs":[]},"sequence_number":3}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_f366dcc39bc8d30473cdef1e","output_index":0,"content_index":0,"delta":"It is runnin","logprobs":[],"sequence_number":4}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_f366dcc39bc8d30473cdef1e","output_index":0,"content_index":0,"delta":"g.","logprobs":[],"sequence_number":5}

        event: response.output_text.done
        data: {"type":"response.output_text.done","item_id":"msg_f366dcc39bc8d30473cdef1e","output_index":0,"content_index":0,"text":"It is running.","logprobs":[],"sequence_number":6}

        event: response.content_part.done
        data: {"type":"response.content_part.done","item_id":"msg_f366dcc39bc8d30473cdef1e","output_index":0,"content_index":0,"part":{"type":"output_text","text":"It is running.","annotations":[],"logprobs":[]},"sequence_number":7}

        event: response.output_item.done
        data: {"type":"response.output_item.done","output_index":0,"item":{"type":"message","role":"assistant","content":[{"type":"output_text","text":"It is running.","annotations":[],"logprobs":[]}],"id":"msg_f366dcc39bc8d30473cdef1e","status":"completed"},"sequence_number":8}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_cdca88d86fe93fcfdd308f2a","object":"response","created_at":1798198843,"completed_at":1798198843,"status":"completed","incomplete_details":null,"error":null,"model":"mock-model","previous_response_id":"resp_f56dc9c9fa6f1a4dade935af","instructions":null,"output":[{"type":"message","role":"assistant","content":[{"type":"output_text","text":"It is running.","annotations":[],"logprobs":[]}],"id":"msg_f366dcc39bc8d30473cdef1e","status":"completed"}],"tools":[{"description":"The state of a job in Zürich. (ref tpd4b832867e54x)","parameters":{"type":"object","properties":{"job":{"type":"integer"},"site":{"type":"string"}},"required":["job"]},"strict":false,"type":"function","name":"get_status"}],"tool_choice":"auto","parallel_tool_calls":true,"max_output_tokens":null,"temperature":1.0,"top_p":1.0,"store":true,"usage":{"input_tokens":37,"input_tokens_details":{"cached_tokens":0,"cache_write_tokens":0},"output_tokens":7,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":44},"background":false,"frequency_penalty":0.0,"max_tool_calls":null,"metadata":{},"presence_penalty":0.0,"prompt_cache_key":null,"reasoning":{"effort":null,"summary":null},"safety_identifier":null,"service_tier":"default","text":{"format":{"type":"text"}},"top_logprobs":0,"truncation":"disabled"},"sequence_number":9}

- request:
    method: POST
    uri: http://127.0.0.1:39669/v1/responses
    headers:
      accept: ['*/*']
      content-type: [application/json]
    body: |-
      {"model":"mock-model","previous_response_id":"resp_f56dc9c9fa6f1a4dade935af","input":[{"type":"function_call_output","call_id":"call_5e6c87d6102e490ded8203ff","output":"1.10"}],"tools":[{"type":"function","name":"get_status","description":"The state of a job in Zürich. (ref tpd4b832867e54x)","parameters":{"type":"object","properties":{"job":{"type":"integer"},"site":{"type":"string"}},"required":["job"]}}],"include":["reasoning.encrypted_content"],"stream":true}
  response:
    turnproof:
      side: model
      notes:
        turn: 3
      chunks: events
    status:
      code: 200
      message: OK
    headers:
      cache-control: [no-cache]
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        event: response.created
        data: {"type":"response.created","response":{"id":"resp_cdca88d86fe93fcfdd308f2a","object":"response","created_at":1798198843,"completed_at":null,"status":"in_progress","incomplete_details":null,"error":null,"model":"mock-model","previous_response_id":"resp_f56dc9c9fa6f1a4dade935af","instructions":null,"output":[],"tools":[{"description":"The state of a job in Zürich. (ref tpd4b832867e54x)","parameters":{"type":"object","properties":{"job":{"type":"integer"},"site":{"type":"string"}},"required":["job"]},"strict":false,"type":"function","name":"get_status"}],"tool_choice":"auto","parallel_tool_calls":true,"max_output_tokens":null,"temperature":1.0,"top_p":1.0,"store":true,"usage":null,"background":false,"frequency_penalty":0.0,"max_tool_calls":null,"metadata":{},"presence_penalty":0.0,"prompt_cache_key":null,"reasoning":{"effort":null,"summary":null},"safety_identifier":null,"service_tier":"default","text":{"format":{"type":"text"}},"top_logprobs":0,"truncation":"disabled"},"sequence_number":0}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_cdca88d86fe93fcfdd308f2a","object":"response","created_at":1798198843,"completed_at":null,"status":"in_progress","incomplete_details":null,"error":null,"model":"mock-model","previous_response_id":"resp_f56dc9c9fa6f1a4dade935af","instructions":null,"output":[],"tools":[{"description":"The state of a job in Zürich. (ref tpd4b832867e54x)","parameters":{"type":"object","properties":{"job":{"type":"integer"},"site":{"type":"string"}},"required":["job"]},"strict":false,"type":"function","name":"get_status"}],"tool_choice":"auto","parallel_tool_calls":true,"max_output_tokens":null,"temperature":1.0,"top_p":1.0,"store":true,"usage":null,"background":false,"frequency_penalty":0.0,"max_tool_calls":null,"metadata":{},"presence_penalty":0.0,"prompt_cache_key":null,"reasoning":{"effort":null,"summary":null},"safety_identifier":null,"service_tier":"default","text":{"format":{"type":"text"}},"top_logprobs":0,"truncation":"disabled"},"sequence_number":1}

        event: response.output_item.added
        data: {"type":"response.output_item.added","output_index":0,"item":{"type":"message","role":"assistant","content":[],"id":"msg_f366dcc39bc8d30473cdef1e","status":"in_progress"},"sequence_number":2}

        event: response.content_part.added
        data: {"type":"response.content_part.added","item_id":"msg_f366dcc39bc8d30473cdef1e","output_index":0,"content_index":0,"part":{"type":"output_text","text":"","annotations":[],"logprobs":[]},"sequence_number":3}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_f366dcc39bc8d30473cdef1e","output_index":0,"content_index":0,"delta":"It is runnin","logprobs":[],"sequence_number":4}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_f366dcc39bc8d30473cdef1e","output_index":0,"content_index":0,"delta":"g.","logprobs":[],"sequence_number":5}

        event: response.output_text.done
        data: {"type":"response.output_text.done","item_id":"msg_f366dcc39bc8d30473cdef1e","output_index":0,"content_index":0,"text":"It is running.","logprobs":[],"sequence_number":6}

        event: response.content_part.done
        data: {"type":"response.content_part.done","item_id":"msg_f366dcc39bc8d30473cdef1e","output_index":0,"content_index":0,"part":{"type":"output_text","text":"It is running.","annotations":[],"logprobs":[]},"sequence_number":7}

        event: response.output_item.done
        data: {"type":"response.output_item.done","output_index":0,"item":{"type":"message","role":"assistant","content":[{"type":"output_text","text":"It is running.","annotations":[],"logprobs":[]}],"id":"msg_f366dcc39bc8d30473cdef1e","status":"completed"},"sequence_number":8}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_cdca88d86fe93fcfdd308f2a","object":"response","created_at":1798198843,"completed_at":1798198843,"status":"completed","incomplete_details":null,"error":null,"model":"mock-model","previous_response_id":"resp_f56dc9c9fa6f1a4dade935af","instructions":null,"output":[{"type":"message","role":"assistant","content":[{"type":"output_text","text":"It is running.","annotations":[],"logprobs":[]}],"id":"msg_f366dcc39bc8d30473cdef1e","status":"completed"}],"tools":[{"description":"The state of a job in Zürich. (ref tpd4b832867e54x)","parameters":{"type":"object","properties":{"job":{"type":"integer"},"site":{"type":"string"}},"required":["job"]},"strict":false,"type":"function","name":"get_status"}],"tool_choice":"auto","parallel_tool_calls":true,"max_output_tokens":null,"temperature":1.0,"top_p":1.0,"store":true,"usage":{"input_tokens":37,"input_tokens_details":{"cached_tokens":0,"cache_write_tokens":0},"output_tokens":7,"output_tokens_details":{"reasoning_tokens":0},"total_tokens":44},"background":false,"frequency_penalty":0.0,"max_tool_calls":null,"metadata":{},"presence_penalty":0.0,"prompt_cache_key":null,"reasoning":{"effort":null,"summary":null},"safety_identifier":null,"service_tier":"default","text":{"format":{"type":"text"}},"top_logprobs":0,"truncation":"disabled"},"sequence_number":9}

version: 1
