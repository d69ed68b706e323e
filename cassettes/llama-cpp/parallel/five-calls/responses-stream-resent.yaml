interactions:
- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","input":[{"type":"message","role":"user","content":"Get the weather in Oslo, Lima, Cairo, Perth and Quito, all at once."}],"tools":[{"type":"function","name":"get_weather","description":"Get the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}],"max_output_tokens":512,"stream":true,"temperature":0}
  response:
    turnproof:
      format: 1
      about:
        target: llama-cpp
        version: b1-3c585b3
        recorded: '2026-12-25'
        turnproof: 0.1.0
        case: parallel/five-calls[responses-stream-resent]
        scenario: d02a4fd8dcbb3d98
        approach:
          model: granite-4.0-350m
          mocked: false
          restartable: false
          body:
            temperature: 0
          system_prompt: false
          max_output_tokens: 512
          storage: refused
          storage_error: 'HTTP 400: llama.cpp does not support ''previous_response_id''.'
      side: client
      notes:
        turn: 1
      chunks: 328 381 164 166 2x165 2x164 165 381 164 166 2x165 163 2x165 381 164 166 2x165 163 166 165 381 164 166 3x165
        164 165 381 164 166 2x165 163 166 165 2263
    status:
      code: 200
      message: OK
    headers:
      access-control-allow-origin: ['']
      content-type: [text/event-stream]
      server: [llama.cpp]
    body:
      string: |+
        event: response.created
        data: {"type":"response.created","response":{"id":"resp_Hnh3GHAYuWzldK6mEMlH1Ua9StkprDd7","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_Hnh3GHAYuWzldK6mEMlH1Ua9StkprDd7","object":"response","status":"in_progress"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"arguments":"","call_id":"fc_k2wjp8rXYOIQdmlxkS3anLHHMd0pCEY8","name":"get_weather","type":"function_call","status":"in_progress"}}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"{","item_id":"fc_k2wjp8rXYOIQdmlxkS3anLHHMd0pCEY8"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\"","item_id":"fc_k2wjp8rXYOIQdmlxkS3anLHHMd0pCEY8"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"city","item_id":"fc_k2wjp8rXYOIQdmlxkS3anLHHMd0pCEY8"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\":","item_id":"fc_k2wjp8rXYOIQdmlxkS3anLHHMd0pCEY8"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" \"","item_id":"fc_k2wjp8rXYOIQdmlxkS3anLHHMd0pCEY8"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"Os","item_id":"fc_k2wjp8rXYOIQdmlxkS3anLHHMd0pCEY8"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"lo","item_id":"fc_k2wjp8rXYOIQdmlxkS3anLHHMd0pCEY8"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\"}","item_id":"fc_k2wjp8rXYOIQdmlxkS3anLHHMd0pCEY8"}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"arguments":"","call_id":"fc_jrtqedaH54msUk6ELmMr8sq2BWu10bbm","name":"get_weather","type":"function_call","status":"in_progress"}}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"{","item_id":"fc_jrtqedaH54msUk6ELmMr8sq2BWu10bbm"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\"","item_id":"fc_jrtqedaH54msUk6ELmMr8sq2BWu10bbm"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"city","item_id":"fc_jrtqedaH54msUk6ELmMr8sq2BWu10bbm"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\":","item_id":"fc_jrtqedaH54msUk6ELmMr8sq2BWu10bbm"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" \"","item_id":"fc_jrtqedaH54msUk6ELmMr8sq2BWu10bbm"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"L","item_id":"fc_jrtqedaH54msUk6ELmMr8sq2BWu10bbm"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"ima","item_id":"fc_jrtqedaH54msUk6ELmMr8sq2BWu10bbm"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\"}","item_id":"fc_jrtqedaH54msUk6ELmMr8sq2BWu10bbm"}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"arguments":"","call_id":"fc_E5RlaI1xlDvxUqXf4tPPKSJv9RzfLfeX","name":"get_weather","type":"function_call","status":"in_progress"}}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"{","item_id":"fc_E5RlaI1xlDvxUqXf4tPPKSJv9RzfLfeX"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\"","item_id":"fc_E5RlaI1xlDvxUqXf4tPPKSJv9RzfLfeX"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"city","item_id":"fc_E5RlaI1xlDvxUqXf4tPPKSJv9RzfLfeX"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\":","item_id":"fc_E5RlaI1xlDvxUqXf4tPPKSJv9RzfLfeX"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" \"","item_id":"fc_E5RlaI1xlDvxUqXf4tPPKSJv9RzfLfeX"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"C","item_id":"fc_E5RlaI1xlDvxUqXf4tPPKSJv9RzfLfeX"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"airo","item_id":"fc_E5RlaI1xlDvxUqXf4tPPKSJv9RzfLfeX"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\"}","item_id":"fc_E5RlaI1xlDvxUqXf4tPPKSJv9RzfLfeX"}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"arguments":"","call_id":"fc_zFOF22hb6luVF0GDHpg1r4Jdkm1VhdTj","name":"get_weather","type":"function_call","status":"in_progress"}}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"{","item_id":"fc_zFOF22hb6luVF0GDHpg1r4Jdkm1VhdTj"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\"","item_id":"fc_zFOF22hb6luVF0GDHpg1r4Jdkm1VhdTj"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"city","item_id":"fc_zFOF22hb6luVF0GDHpg1r4Jdkm1VhdTj"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\":","item_id":"fc_zFOF22hb6luVF0GDHpg1r4Jdkm1VhdTj"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" \"","item_id":"fc_zFOF22hb6luVF0GDHpg1r4Jdkm1VhdTj"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"Per","item_id":"fc_zFOF22hb6luVF0GDHpg1r4Jdkm1VhdTj"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"th","item_id":"fc_zFOF22hb6luVF0GDHpg1r4Jdkm1VhdTj"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\"}","item_id":"fc_zFOF22hb6luVF0GDHpg1r4Jdkm1VhdTj"}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"arguments":"","call_id":"fc_AUMWbhKYhJJmtTYPCn4JbXiDWcyKp80U","name":"get_weather","type":"function_call","status":"in_progress"}}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"{","item_id":"fc_AUMWbhKYhJJmtTYPCn4JbXiDWcyKp80U"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\"","item_id":"fc_AUMWbhKYhJJmtTYPCn4JbXiDWcyKp80U"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"city","item_id":"fc_AUMWbhKYhJJmtTYPCn4JbXiDWcyKp80U"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\":","item_id":"fc_AUMWbhKYhJJmtTYPCn4JbXiDWcyKp80U"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" \"","item_id":"fc_AUMWbhKYhJJmtTYPCn4JbXiDWcyKp80U"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"Q","item_id":"fc_AUMWbhKYhJJmtTYPCn4JbXiDWcyKp80U"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"uito","item_id":"fc_AUMWbhKYhJJmtTYPCn4JbXiDWcyKp80U"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\"}","item_id":"fc_AUMWbhKYhJJmtTYPCn4JbXiDWcyKp80U"}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"type":"function_call","status":"completed","arguments":"{\"city\": \"Oslo\"}","call_id":"fc_k2wjp8rXYOIQdmlxkS3anLHHMd0pCEY8","name":"get_weather"}}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"type":"function_call","status":"completed","arguments":"{\"city\": \"Lima\"}","call_id":"fc_jrtqedaH54msUk6ELmMr8sq2BWu10bbm","name":"get_weather"}}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"type":"function_call","status":"completed","arguments":"{\"city\": \"Cairo\"}","call_id":"fc_E5RlaI1xlDvxUqXf4tPPKSJv9RzfLfeX","name":"get_weather"}}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"type":"function_call","status":"completed","arguments":"{\"city\": \"Perth\"}","call_id":"fc_zFOF22hb6luVF0GDHpg1r4Jdkm1VhdTj","name":"get_weather"}}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"type":"function_call","status":"completed","arguments":"{\"city\": \"Quito\"}","call_id":"fc_AUMWbhKYhJJmtTYPCn4JbXiDWcyKp80U","name":"get_weather"}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_Hnh3GHAYuWzldK6mEMlH1Ua9StkprDd7","object":"response","created_at":1798199047,"status":"completed","model":"granite-4.0-350m","output":[{"type":"function_call","status":"completed","arguments":"{\"city\": \"Oslo\"}","call_id":"fc_k2wjp8rXYOIQdmlxkS3anLHHMd0pCEY8","name":"get_weather"},{"type":"function_call","status":"completed","arguments":"{\"city\": \"Lima\"}","call_id":"fc_jrtqedaH54msUk6ELmMr8sq2BWu10bbm","name":"get_weather"},{"type":"function_call","status":"completed","arguments":"{\"city\": \"Cairo\"}","call_id":"fc_E5RlaI1xlDvxUqXf4tPPKSJv9RzfLfeX","name":"get_weather"},{"type":"function_call","status":"completed","arguments":"{\"city\": \"Perth\"}","call_id":"fc_zFOF22hb6luVF0GDHpg1r4Jdkm1VhdTj","name":"get_weather"},{"type":"function_call","status":"completed","arguments":"{\"city\": \"Quito\"}","call_id":"fc_AUMWbhKYhJJmtTYPCn4JbXiDWcyKp80U","name":"get_weather"}],"usage":{"input_tokens":200,"output_tokens":105,"total_tokens":305,"input_tokens_details":{"cached_tokens":176}}}}

- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","input":[{"type":"message","role":"user","content":"Get the weather in Oslo, Lima, Cairo, Perth and Quito, all at once.\n\nMake exactly these tool calls at once: get_weather with {\"city\": \"Oslo\"}; get_weather with {\"city\": \"Lima\"}; get_weather with {\"city\": \"Cairo\"}; get_weather with {\"city\": \"Perth\"}; get_weather with {\"city\": \"Quito\"}."}],"tools":[{"type":"function","name":"get_weather","description":"Get the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}],"max_output_tokens":512,"stream":true,"temperature":0}
  response:
    turnproof:
      side: client
      notes:
        turn: 1
      chunks: 328 381 164 166 2x165 2x164 165 381 164 166 2x165 163 2x165 381 164 166 2x165 163 166 165 381 164 166 3x165
        164 165 381 164 166 2x165 164 2x165 2263
    status:
      code: 200
      message: OK
    headers:
      access-control-allow-origin: ['']
      content-type: [text/event-stream]
      server: [llama.cpp]
    body:
      string: |+
        event: response.created
        data: {"type":"response.created","response":{"id":"resp_sFKOfSe4Jy1Q6kpEzqc6Ql7MOKjRMAOd","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_sFKOfSe4Jy1Q6kpEzqc6Ql7MOKjRMAOd","object":"response","status":"in_progress"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"arguments":"","call_id":"fc_MGpu44kuKZzWFrjM0ecllaJCRJFIm2kt","name":"get_weather","type":"function_call","status":"in_progress"}}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"{","item_id":"fc_MGpu44kuKZzWFrjM0ecllaJCRJFIm2kt"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\"","item_id":"fc_MGpu44kuKZzWFrjM0ecllaJCRJFIm2kt"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"city","item_id":"fc_MGpu44kuKZzWFrjM0ecllaJCRJFIm2kt"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\":","item_id":"fc_MGpu44kuKZzWFrjM0ecllaJCRJFIm2kt"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" \"","item_id":"fc_MGpu44kuKZzWFrjM0ecllaJCRJFIm2kt"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"Os","item_id":"fc_MGpu44kuKZzWFrjM0ecllaJCRJFIm2kt"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"lo","item_id":"fc_MGpu44kuKZzWFrjM0ecllaJCRJFIm2kt"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\"}","item_id":"fc_MGpu44kuKZzWFrjM0ecllaJCRJFIm2kt"}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"arguments":"","call_id":"fc_NRbKuoe7VJT2uimq6XK5GaL45kJ1KQoV","name":"get_weather","type":"function_call","status":"in_progress"}}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"{","item_id":"fc_NRbKuoe7VJT2uimq6XK5GaL45kJ1KQoV"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\"","item_id":"fc_NRbKuoe7VJT2uimq6XK5GaL45kJ1KQoV"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"city","item_id":"fc_NRbKuoe7VJT2uimq6XK5GaL45kJ1KQoV"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\":","item_id":"fc_NRbKuoe7VJT2uimq6XK5GaL45kJ1KQoV"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" \"","item_id":"fc_NRbKuoe7VJT2uimq6XK5GaL45kJ1KQoV"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"L","item_id":"fc_NRbKuoe7VJT2uimq6XK5GaL45kJ1KQoV"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"ima","item_id":"fc_NRbKuoe7VJT2uimq6XK5GaL45kJ1KQoV"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\"}","item_id":"fc_NRbKuoe7VJT2uimq6XK5GaL45kJ1KQoV"}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"arguments":"","call_id":"fc_4NP7Ng5pungfpZ45aKLnGsRZoVJAZFzn","name":"get_weather","type":"function_call","status":"in_progress"}}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"{","item_id":"fc_4NP7Ng5pungfpZ45aKLnGsRZoVJAZFzn"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\"","item_id":"fc_4NP7Ng5pungfpZ45aKLnGsRZoVJAZFzn"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"city","item_id":"fc_4NP7Ng5pungfpZ45aKLnGsRZoVJAZFzn"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\":","item_id":"fc_4NP7Ng5pungfpZ45aKLnGsRZoVJAZFzn"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" \"","item_id":"fc_4NP7Ng5pungfpZ45aKLnGsRZoVJAZFzn"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"C","item_id":"fc_4NP7Ng5pungfpZ45aKLnGsRZoVJAZFzn"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"airo","item_id":"fc_4NP7Ng5pungfpZ45aKLnGsRZoVJAZFzn"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\"}","item_id":"fc_4NP7Ng5pungfpZ45aKLnGsRZoVJAZFzn"}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"arguments":"","call_id":"fc_u4yZQSTCdYnWt3ir4LKC7fXHFfyEsPCx","name":"get_weather","type":"function_call","status":"in_progress"}}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"{","item_id":"fc_u4yZQSTCdYnWt3ir4LKC7fXHFfyEsPCx"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\"","item_id":"fc_u4yZQSTCdYnWt3ir4LKC7fXHFfyEsPCx"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"city","item_id":"fc_u4yZQSTCdYnWt3ir4LKC7fXHFfyEsPCx"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\":","item_id":"fc_u4yZQSTCdYnWt3ir4LKC7fXHFfyEsPCx"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" \"","item_id":"fc_u4yZQSTCdYnWt3ir4LKC7fXHFfyEsPCx"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"Per","item_id":"fc_u4yZQSTCdYnWt3ir4LKC7fXHFfyEsPCx"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"th","item_id":"fc_u4yZQSTCdYnWt3ir4LKC7fXHFfyEsPCx"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\"}","item_id":"fc_u4yZQSTCdYnWt3ir4LKC7fXHFfyEsPCx"}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"arguments":"","call_id":"fc_AljF1YnyybkOs6rhDPKfLb8ll8QBFiDD","name":"get_weather","type":"function_call","status":"in_progress"}}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"{","item_id":"fc_AljF1YnyybkOs6rhDPKfLb8ll8QBFiDD"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\"","item_id":"fc_AljF1YnyybkOs6rhDPKfLb8ll8QBFiDD"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"city","item_id":"fc_AljF1YnyybkOs6rhDPKfLb8ll8QBFiDD"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\":","item_id":"fc_AljF1YnyybkOs6rhDPKfLb8ll8QBFiDD"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" \"","item_id":"fc_AljF1YnyybkOs6rhDPKfLb8ll8QBFiDD"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"Qu","item_id":"fc_AljF1YnyybkOs6rhDPKfLb8ll8QBFiDD"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"ito","item_id":"fc_AljF1YnyybkOs6rhDPKfLb8ll8QBFiDD"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\"}","item_id":"fc_AljF1YnyybkOs6rhDPKfLb8ll8QBFiDD"}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"type":"function_call","status":"completed","arguments":"{\"city\": \"Oslo\"}","call_id":"fc_MGpu44kuKZzWFrjM0ecllaJCRJFIm2kt","name":"get_weather"}}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"type":"function_call","status":"completed","arguments":"{\"city\": \"Lima\"}","call_id":"fc_NRbKuoe7VJT2uimq6XK5GaL45kJ1KQoV","name":"get_weather"}}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"type":"function_call","status":"completed","arguments":"{\"city\": \"Cairo\"}","call_id":"fc_4NP7Ng5pungfpZ45aKLnGsRZoVJAZFzn","name":"get_weather"}}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"type":"function_call","status":"completed","arguments":"{\"city\": \"Perth\"}","call_id":"fc_u4yZQSTCdYnWt3ir4LKC7fXHFfyEsPCx","name":"get_weather"}}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"type":"function_call","status":"completed","arguments":"{\"city\": \"Quito\"}","call_id":"fc_AljF1YnyybkOs6rhDPKfLb8ll8QBFiDD","name":"get_weather"}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_sFKOfSe4Jy1Q6kpEzqc6Ql7MOKjRMAOd","object":"response","created_at":1798199674,"status":"completed","model":"granite-4.0-350m","output":[{"type":"function_call","status":"completed","arguments":"{\"city\": \"Oslo\"}","call_id":"fc_MGpu44kuKZzWFrjM0ecllaJCRJFIm2kt","name":"get_weather"},{"type":"function_call","status":"completed","arguments":"{\"city\": \"Lima\"}","call_id":"fc_NRbKuoe7VJT2uimq6XK5GaL45kJ1KQoV","name":"get_weather"},{"type":"function_call","status":"completed","arguments":"{\"city\": \"Cairo\"}","call_id":"fc_4NP7Ng5pungfpZ45aKLnGsRZoVJAZFzn","name":"get_weather"},{"type":"function_call","status":"completed","arguments":"{\"city\": \"Perth\"}","call_id":"fc_u4yZQSTCdYnWt3ir4LKC7fXHFfyEsPCx","name":"get_weather"},{"type":"function_call","status":"completed","arguments":"{\"city\": \"Quito\"}","call_id":"fc_AljF1YnyybkOs6rhDPKfLb8ll8QBFiDD","name":"get_weather"}],"usage":{"input_tokens":263,"output_tokens":105,"total_tokens":368,"input_tokens_details":{"cached_tokens":194}}}}

- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","input":[{"type":"message","role":"user","content":"Get the weather in Oslo, Lima, Cairo, Perth and Quito, all at once.\n\nMake exactly these tool calls at once: get_weather with {\"city\": \"Oslo\"}; get_weather with {\"city\": \"Lima\"}; get_weather with {\"city\": \"Cairo\"}; get_weather with {\"city\": \"Perth\"}; get_weather with {\"city\": \"Quito\"}."}],"tools":[{"type":"function","name":"get_weather","description":"Get the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string","enum":["Oslo","Lima","Cairo","Perth","Quito"]}},"required":["city"]}}],"tool_choice":"required","max_output_tokens":512,"stream":true,"temperature":0}
  response:
    turnproof:
      side: client
      notes:
        turn: 1
      chunks: 328 381 164 166 2x165 2x164 165 381 164 166 2x165 163 2x165 381 164 166 2x165 163 166 165 381 164 166 3x165
        164 165 381 164 166 2x165 164 2x165 2262
    status:
      code: 200
      message: OK
    headers:
      access-control-allow-origin: ['']
      content-type: [text/event-stream]
      server: [llama.cpp]
    body:
      string: |+
        event: response.created
        data: {"type":"response.created","response":{"id":"resp_N1Lyknzvty6rHDKaHhAhWs1xNv8ybJAN","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_N1Lyknzvty6rHDKaHhAhWs1xNv8ybJAN","object":"response","status":"in_progress"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"arguments":"","call_id":"fc_EkQ8BgD8VAjZZkDX5HBEy7WJqRrT1RQ7","name":"get_weather","type":"function_call","status":"in_progress"}}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"{","item_id":"fc_EkQ8BgD8VAjZZkDX5HBEy7WJqRrT1RQ7"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\"","item_id":"fc_EkQ8BgD8VAjZZkDX5HBEy7WJqRrT1RQ7"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"city","item_id":"fc_EkQ8BgD8VAjZZkDX5HBEy7WJqRrT1RQ7"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\":","item_id":"fc_EkQ8BgD8VAjZZkDX5HBEy7WJqRrT1RQ7"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" \"","item_id":"fc_EkQ8BgD8VAjZZkDX5HBEy7WJqRrT1RQ7"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"Os","item_id":"fc_EkQ8BgD8VAjZZkDX5HBEy7WJqRrT1RQ7"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"lo","item_id":"fc_EkQ8BgD8VAjZZkDX5HBEy7WJqRrT1RQ7"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\"}","item_id":"fc_EkQ8BgD8VAjZZkDX5HBEy7WJqRrT1RQ7"}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"arguments":"","call_id":"fc_57UkxwVUUGH4LVJkhVcb4ryvJLDlgiuS","name":"get_weather","type":"function_call","status":"in_progress"}}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"{","item_id":"fc_57UkxwVUUGH4LVJkhVcb4ryvJLDlgiuS"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\"","item_id":"fc_57UkxwVUUGH4LVJkhVcb4ryvJLDlgiuS"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"city","item_id":"fc_57UkxwVUUGH4LVJkhVcb4ryvJLDlgiuS"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\":","item_id":"fc_57UkxwVUUGH4LVJkhVcb4ryvJLDlgiuS"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" \"","item_id":"fc_57UkxwVUUGH4LVJkhVcb4ryvJLDlgiuS"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"L","item_id":"fc_57UkxwVUUGH4LVJkhVcb4ryvJLDlgiuS"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"ima","item_id":"fc_57UkxwVUUGH4LVJkhVcb4ryvJLDlgiuS"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\"}","item_id":"fc_57UkxwVUUGH4LVJkhVcb4ryvJLDlgiuS"}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"arguments":"","call_id":"fc_6KB8eTorbqJKUI9Ompr9ip4NGXLuQYWX","name":"get_weather","type":"function_call","status":"in_progress"}}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"{","item_id":"fc_6KB8eTorbqJKUI9Ompr9ip4NGXLuQYWX"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\"","item_id":"fc_6KB8eTorbqJKUI9Ompr9ip4NGXLuQYWX"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"city","item_id":"fc_6KB8eTorbqJKUI9Ompr9ip4NGXLuQYWX"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\":","item_id":"fc_6KB8eTorbqJKUI9Ompr9ip4NGXLuQYWX"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" \"","item_id":"fc_6KB8eTorbqJKUI9Ompr9ip4NGXLuQYWX"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"C","item_id":"fc_6KB8eTorbqJKUI9Ompr9ip4NGXLuQYWX"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"airo","item_id":"fc_6KB8eTorbqJKUI9Ompr9ip4NGXLuQYWX"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\"}","item_id":"fc_6KB8eTorbqJKUI9Ompr9ip4NGXLuQYWX"}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"arguments":"","call_id":"fc_FSZRHICB7OOFOfBvF3AeXV1SEAngB0Ky","name":"get_weather","type":"function_call","status":"in_progress"}}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"{","item_id":"fc_FSZRHICB7OOFOfBvF3AeXV1SEAngB0Ky"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\"","item_id":"fc_FSZRHICB7OOFOfBvF3AeXV1SEAngB0Ky"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"city","item_id":"fc_FSZRHICB7OOFOfBvF3AeXV1SEAngB0Ky"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\":","item_id":"fc_FSZRHICB7OOFOfBvF3AeXV1SEAngB0Ky"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" \"","item_id":"fc_FSZRHICB7OOFOfBvF3AeXV1SEAngB0Ky"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"Per","item_id":"fc_FSZRHICB7OOFOfBvF3AeXV1SEAngB0Ky"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"th","item_id":"fc_FSZRHICB7OOFOfBvF3AeXV1SEAngB0Ky"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\"}","item_id":"fc_FSZRHICB7OOFOfBvF3AeXV1SEAngB0Ky"}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"arguments":"","call_id":"fc_2fqBmsN9RE97t9FKh6umoa0FOHKep9jr","name":"get_weather","type":"function_call","status":"in_progress"}}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"{","item_id":"fc_2fqBmsN9RE97t9FKh6umoa0FOHKep9jr"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\"","item_id":"fc_2fqBmsN9RE97t9FKh6umoa0FOHKep9jr"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"city","item_id":"fc_2fqBmsN9RE97t9FKh6umoa0FOHKep9jr"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\":","item_id":"fc_2fqBmsN9RE97t9FKh6umoa0FOHKep9jr"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" \"","item_id":"fc_2fqBmsN9RE97t9FKh6umoa0FOHKep9jr"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"Qu","item_id":"fc_2fqBmsN9RE97t9FKh6umoa0FOHKep9jr"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"ito","item_id":"fc_2fqBmsN9RE97t9FKh6umoa0FOHKep9jr"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\"}","item_id":"fc_2fqBmsN9RE97t9FKh6umoa0FOHKep9jr"}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"type":"function_call","status":"completed","arguments":"{\"city\": \"Oslo\"}","call_id":"fc_EkQ8BgD8VAjZZkDX5HBEy7WJqRrT1RQ7","name":"get_weather"}}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"type":"function_call","status":"completed","arguments":"{\"city\": \"Lima\"}","call_id":"fc_57UkxwVUUGH4LVJkhVcb4ryvJLDlgiuS","name":"get_weather"}}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"type":"function_call","status":"completed","arguments":"{\"city\": \"Cairo\"}","call_id":"fc_6KB8eTorbqJKUI9Ompr9ip4NGXLuQYWX","name":"get_weather"}}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"type":"function_call","status":"completed","arguments":"{\"city\": \"Perth\"}","call_id":"fc_FSZRHICB7OOFOfBvF3AeXV1SEAngB0Ky","name":"get_weather"}}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"type":"function_call","status":"completed","arguments":"{\"city\": \"Quito\"}","call_id":"fc_2fqBmsN9RE97t9FKh6umoa0FOHKep9jr","name":"get_weather"}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_N1Lyknzvty6rHDKaHhAhWs1xNv8ybJAN","object":"response","created_at":1798199883,"status":"completed","model":"granite-4.0-350m","output":[{"type":"function_call","status":"completed","arguments":"{\"city\": \"Oslo\"}","call_id":"fc_EkQ8BgD8VAjZZkDX5HBEy7WJqRrT1RQ7","name":"get_weather"},{"type":"function_call","status":"completed","arguments":"{\"city\": \"Lima\"}","call_id":"fc_57UkxwVUUGH4LVJkhVcb4ryvJLDlgiuS","name":"get_weather"},{"type":"function_call","status":"completed","arguments":"{\"city\": \"Cairo\"}","call_id":"fc_6KB8eTorbqJKUI9Ompr9ip4NGXLuQYWX","name":"get_weather"},{"type":"function_call","status":"completed","arguments":"{\"city\": \"Perth\"}","call_id":"fc_FSZRHICB7OOFOfBvF3AeXV1SEAngB0Ky","name":"get_weather"},{"type":"function_call","status":"completed","arguments":"{\"city\": \"Quito\"}","call_id":"fc_2fqBmsN9RE97t9FKh6umoa0FOHKep9jr","name":"get_weather"}],"usage":{"input_tokens":286,"output_tokens":105,"total_tokens":391,"input_tokens_details":{"cached_tokens":91}}}}

version: 1
