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
          socket_wants_model: false
          storage: refused
          storage_error: 'HTTP 400: llama.cpp does not support ''previous_response_id''.'
      side: client
      notes:
        turn: 1
      chunks: 328 381 164 166 2x165 2x164 165 381 164 166 2x165 163 2x165 381 164 166 2x165 163 166 165 381 164 166 3x165
        164 165 381 164 166 2x165 163 166 165 2261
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
        data: {"type":"response.created","response":{"id":"resp_WGxNHxIoRGik48jSFcGnsMQVoNQEPnOu","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_WGxNHxIoRGik48jSFcGnsMQVoNQEPnOu","object":"response","status":"in_progress"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"arguments":"","call_id":"fc_7vDf8ag5thzxpHmEiqq7oSlNS24SLJDD","name":"get_weather","type":"function_call","status":"in_progress"}}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"{","item_id":"fc_7vDf8ag5thzxpHmEiqq7oSlNS24SLJDD"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\"","item_id":"fc_7vDf8ag5thzxpHmEiqq7oSlNS24SLJDD"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"city","item_id":"fc_7vDf8ag5thzxpHmEiqq7oSlNS24SLJDD"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\":","item_id":"fc_7vDf8ag5thzxpHmEiqq7oSlNS24SLJDD"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" \"","item_id":"fc_7vDf8ag5thzxpHmEiqq7oSlNS24SLJDD"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"Os","item_id":"fc_7vDf8ag5thzxpHmEiqq7oSlNS24SLJDD"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"lo","item_id":"fc_7vDf8ag5thzxpHmEiqq7oSlNS24SLJDD"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\"}","item_id":"fc_7vDf8ag5thzxpHmEiqq7oSlNS24SLJDD"}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"arguments":"","call_id":"fc_6huJpxYDqzAoyzTc9czM5C81ntTkj5Xw","name":"get_weather","type":"function_call","status":"in_progress"}}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"{","item_id":"fc_6huJpxYDqzAoyzTc9czM5C81ntTkj5Xw"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\"","item_id":"fc_6huJpxYDqzAoyzTc9czM5C81ntTkj5Xw"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"city","item_id":"fc_6huJpxYDqzAoyzTc9czM5C81ntTkj5Xw"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\":","item_id":"fc_6huJpxYDqzAoyzTc9czM5C81ntTkj5Xw"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" \"","item_id":"fc_6huJpxYDqzAoyzTc9czM5C81ntTkj5Xw"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"L","item_id":"fc_6huJpxYDqzAoyzTc9czM5C81ntTkj5Xw"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"ima","item_id":"fc_6huJpxYDqzAoyzTc9czM5C81ntTkj5Xw"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\"}","item_id":"fc_6huJpxYDqzAoyzTc9czM5C81ntTkj5Xw"}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"arguments":"","call_id":"fc_6R2oq8mZnIXtY3h7Ic8pB7zR9D89F1Vq","name":"get_weather","type":"function_call","status":"in_progress"}}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"{","item_id":"fc_6R2oq8mZnIXtY3h7Ic8pB7zR9D89F1Vq"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\"","item_id":"fc_6R2oq8mZnIXtY3h7Ic8pB7zR9D89F1Vq"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"city","item_id":"fc_6R2oq8mZnIXtY3h7Ic8pB7zR9D89F1Vq"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\":","item_id":"fc_6R2oq8mZnIXtY3h7Ic8pB7zR9D89F1Vq"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" \"","item_id":"fc_6R2oq8mZnIXtY3h7Ic8pB7zR9D89F1Vq"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"C","item_id":"fc_6R2oq8mZnIXtY3h7Ic8pB7zR9D89F1Vq"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"airo","item_id":"fc_6R2oq8mZnIXtY3h7Ic8pB7zR9D89F1Vq"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\"}","item_id":"fc_6R2oq8mZnIXtY3h7Ic8pB7zR9D89F1Vq"}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"arguments":"","call_id":"fc_INIXbYS6FzpEflebTqqDet8iDPRJ8IaN","name":"get_weather","type":"function_call","status":"in_progress"}}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"{","item_id":"fc_INIXbYS6FzpEflebTqqDet8iDPRJ8IaN"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\"","item_id":"fc_INIXbYS6FzpEflebTqqDet8iDPRJ8IaN"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"city","item_id":"fc_INIXbYS6FzpEflebTqqDet8iDPRJ8IaN"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\":","item_id":"fc_INIXbYS6FzpEflebTqqDet8iDPRJ8IaN"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" \"","item_id":"fc_INIXbYS6FzpEflebTqqDet8iDPRJ8IaN"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"Per","item_id":"fc_INIXbYS6FzpEflebTqqDet8iDPRJ8IaN"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"th","item_id":"fc_INIXbYS6FzpEflebTqqDet8iDPRJ8IaN"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\"}","item_id":"fc_INIXbYS6FzpEflebTqqDet8iDPRJ8IaN"}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"arguments":"","call_id":"fc_Iyuim3TSDiqGmWLJO8mi3iCaOySkZbk2","name":"get_weather","type":"function_call","status":"in_progress"}}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"{","item_id":"fc_Iyuim3TSDiqGmWLJO8mi3iCaOySkZbk2"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\"","item_id":"fc_Iyuim3TSDiqGmWLJO8mi3iCaOySkZbk2"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"city","item_id":"fc_Iyuim3TSDiqGmWLJO8mi3iCaOySkZbk2"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\":","item_id":"fc_Iyuim3TSDiqGmWLJO8mi3iCaOySkZbk2"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" \"","item_id":"fc_Iyuim3TSDiqGmWLJO8mi3iCaOySkZbk2"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"Q","item_id":"fc_Iyuim3TSDiqGmWLJO8mi3iCaOySkZbk2"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"uito","item_id":"fc_Iyuim3TSDiqGmWLJO8mi3iCaOySkZbk2"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\"}","item_id":"fc_Iyuim3TSDiqGmWLJO8mi3iCaOySkZbk2"}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"type":"function_call","status":"completed","arguments":"{\"city\": \"Oslo\"}","call_id":"fc_7vDf8ag5thzxpHmEiqq7oSlNS24SLJDD","name":"get_weather"}}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"type":"function_call","status":"completed","arguments":"{\"city\": \"Lima\"}","call_id":"fc_6huJpxYDqzAoyzTc9czM5C81ntTkj5Xw","name":"get_weather"}}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"type":"function_call","status":"completed","arguments":"{\"city\": \"Cairo\"}","call_id":"fc_6R2oq8mZnIXtY3h7Ic8pB7zR9D89F1Vq","name":"get_weather"}}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"type":"function_call","status":"completed","arguments":"{\"city\": \"Perth\"}","call_id":"fc_INIXbYS6FzpEflebTqqDet8iDPRJ8IaN","name":"get_weather"}}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"type":"function_call","status":"completed","arguments":"{\"city\": \"Quito\"}","call_id":"fc_Iyuim3TSDiqGmWLJO8mi3iCaOySkZbk2","name":"get_weather"}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_WGxNHxIoRGik48jSFcGnsMQVoNQEPnOu","object":"response","created_at":1798207525,"status":"completed","model":"granite-4.0-350m","output":[{"type":"function_call","status":"completed","arguments":"{\"city\": \"Oslo\"}","call_id":"fc_7vDf8ag5thzxpHmEiqq7oSlNS24SLJDD","name":"get_weather"},{"type":"function_call","status":"completed","arguments":"{\"city\": \"Lima\"}","call_id":"fc_6huJpxYDqzAoyzTc9czM5C81ntTkj5Xw","name":"get_weather"},{"type":"function_call","status":"completed","arguments":"{\"city\": \"Cairo\"}","call_id":"fc_6R2oq8mZnIXtY3h7Ic8pB7zR9D89F1Vq","name":"get_weather"},{"type":"function_call","status":"completed","arguments":"{\"city\": \"Perth\"}","call_id":"fc_INIXbYS6FzpEflebTqqDet8iDPRJ8IaN","name":"get_weather"},{"type":"function_call","status":"completed","arguments":"{\"city\": \"Quito\"}","call_id":"fc_Iyuim3TSDiqGmWLJO8mi3iCaOySkZbk2","name":"get_weather"}],"usage":{"input_tokens":200,"output_tokens":105,"total_tokens":305,"input_tokens_details":{"cached_tokens":0}}}}

- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","input":[{"type":"message","role":"user","content":"Get the weather in Oslo, Lima, Cairo, Perth and Quito, all at once."},{"type":"function_call","call_id":"fc_7vDf8ag5thzxpHmEiqq7oSlNS24SLJDD","name":"get_weather","arguments":"{\"city\": \"Oslo\"}"},{"type":"function_call","call_id":"fc_6huJpxYDqzAoyzTc9czM5C81ntTkj5Xw","name":"get_weather","arguments":"{\"city\": \"Lima\"}"},{"type":"function_call","call_id":"fc_6R2oq8mZnIXtY3h7Ic8pB7zR9D89F1Vq","name":"get_weather","arguments":"{\"city\": \"Cairo\"}"},{"type":"function_call","call_id":"fc_INIXbYS6FzpEflebTqqDet8iDPRJ8IaN","name":"get_weather","arguments":"{\"city\": \"Perth\"}"},{"type":"function_call","call_id":"fc_Iyuim3TSDiqGmWLJO8mi3iCaOySkZbk2","name":"get_weather","arguments":"{\"city\": \"Quito\"}"},{"type":"function_call_output","call_id":"fc_7vDf8ag5thzxpHmEiqq7oSlNS24SLJDD","output":"snowy"},{"type":"function_call_output","call_id":"fc_6huJpxYDqzAoyzTc9czM5C81ntTkj5Xw","output":"foggy"},{"type":"function_call_output","call_id":"fc_6R2oq8mZnIXtY3h7Ic8pB7zR9D89F1Vq","output":"dusty"},{"type":"function_call_output","call_id":"fc_INIXbYS6FzpEflebTqqDet8iDPRJ8IaN","output":"windy"},{"type":"function_call_output","call_id":"fc_Iyuim3TSDiqGmWLJO8mi3iCaOySkZbk2","output":"rainy"}],"tools":[{"type":"function","name":"get_weather","description":"Get the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}],"tool_choice":"none","max_output_tokens":512,"stream":true,"temperature":0}
  response:
    turnproof:
      side: client
      notes:
        turn: 2
      chunks: 844 147 142 144 142 145 140 1228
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
        data: {"type":"response.created","response":{"id":"resp_2mEqI0smqqrN6xw21QnYj3EGTK9frBSx","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_2mEqI0smqqrN6xw21QnYj3EGTK9frBSx","object":"response","status":"in_progress"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"content":[],"id":"msg_3R9yZTpBaAwlOcQUfzn57IXquN2ajK5X","role":"assistant","status":"in_progress","type":"message"}}

        event: response.content_part.added
        data: {"type":"response.content_part.added","item_id":"msg_3R9yZTpBaAwlOcQUfzn57IXquN2ajK5X","part":{"type":"output_text","text":""}}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_3R9yZTpBaAwlOcQUfzn57IXquN2ajK5X","delta":"The"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_3R9yZTpBaAwlOcQUfzn57IXquN2ajK5X","delta":" weather"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_3R9yZTpBaAwlOcQUfzn57IXquN2ajK5X","delta":" in"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_3R9yZTpBaAwlOcQUfzn57IXquN2ajK5X","delta":" Oslo"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_3R9yZTpBaAwlOcQUfzn57IXquN2ajK5X","delta":" is"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_3R9yZTpBaAwlOcQUfzn57IXquN2ajK5X","delta":" snowy"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_3R9yZTpBaAwlOcQUfzn57IXquN2ajK5X","delta":"."}

        event: response.output_text.done
        data: {"type":"response.output_text.done","item_id":"msg_3R9yZTpBaAwlOcQUfzn57IXquN2ajK5X","text":"The weather in Oslo is snowy."}

        event: response.content_part.done
        data: {"type":"response.content_part.done","item_id":"msg_3R9yZTpBaAwlOcQUfzn57IXquN2ajK5X","part":{"type":"output_text","annotations":[],"logprobs":[],"text":"The weather in Oslo is snowy."}}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"type":"message","status":"completed","id":"msg_3R9yZTpBaAwlOcQUfzn57IXquN2ajK5X","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"The weather in Oslo is snowy."}],"role":"assistant"}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_2mEqI0smqqrN6xw21QnYj3EGTK9frBSx","object":"response","created_at":1798207534,"status":"completed","model":"granite-4.0-350m","output":[{"type":"message","status":"completed","id":"msg_3R9yZTpBaAwlOcQUfzn57IXquN2ajK5X","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"The weather in Oslo is snowy."}],"role":"assistant"}],"usage":{"input_tokens":350,"output_tokens":8,"total_tokens":358,"input_tokens_details":{"cached_tokens":300}}}}

- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","input":[{"type":"message","role":"user","content":"Get the weather in Oslo, Lima, Cairo, Perth and Quito, all at once."},{"type":"function_call","call_id":"fc_7vDf8ag5thzxpHmEiqq7oSlNS24SLJDD","name":"get_weather","arguments":"{\"city\": \"Oslo\"}"},{"type":"function_call","call_id":"fc_6huJpxYDqzAoyzTc9czM5C81ntTkj5Xw","name":"get_weather","arguments":"{\"city\": \"Lima\"}"},{"type":"function_call","call_id":"fc_6R2oq8mZnIXtY3h7Ic8pB7zR9D89F1Vq","name":"get_weather","arguments":"{\"city\": \"Cairo\"}"},{"type":"function_call","call_id":"fc_INIXbYS6FzpEflebTqqDet8iDPRJ8IaN","name":"get_weather","arguments":"{\"city\": \"Perth\"}"},{"type":"function_call","call_id":"fc_Iyuim3TSDiqGmWLJO8mi3iCaOySkZbk2","name":"get_weather","arguments":"{\"city\": \"Quito\"}"},{"type":"function_call_output","call_id":"fc_Iyuim3TSDiqGmWLJO8mi3iCaOySkZbk2","output":"stormy"},{"type":"function_call_output","call_id":"fc_INIXbYS6FzpEflebTqqDet8iDPRJ8IaN","output":"humid"},{"type":"function_call_output","call_id":"fc_6R2oq8mZnIXtY3h7Ic8pB7zR9D89F1Vq","output":"sunny"},{"type":"function_call_output","call_id":"fc_6huJpxYDqzAoyzTc9czM5C81ntTkj5Xw","output":"cloudy"},{"type":"function_call_output","call_id":"fc_7vDf8ag5thzxpHmEiqq7oSlNS24SLJDD","output":"frosty"}],"tools":[{"type":"function","name":"get_weather","description":"Get the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}],"tool_choice":"none","max_output_tokens":512,"stream":true,"temperature":0}
  response:
    turnproof:
      side: client
      notes:
        turn: 3
      chunks: 844 147 142 144 142 145 140 142 144 140 142 141 2x146 140 142 145 140 142 141 2x146 140 142 145 140 142 141
        2x146 140 142 141 143 140 142 141 2x146 140 1705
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
        data: {"type":"response.created","response":{"id":"resp_7YHqzLWO39YLXSppS71c1A51BgufZq74","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_7YHqzLWO39YLXSppS71c1A51BgufZq74","object":"response","status":"in_progress"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"content":[],"id":"msg_OTZVsRrgaG8kFvGEiz95RhH7KVYAv1Rw","role":"assistant","status":"in_progress","type":"message"}}

        event: response.content_part.added
        data: {"type":"response.content_part.added","item_id":"msg_OTZVsRrgaG8kFvGEiz95RhH7KVYAv1Rw","part":{"type":"output_text","text":""}}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_OTZVsRrgaG8kFvGEiz95RhH7KVYAv1Rw","delta":"The"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_OTZVsRrgaG8kFvGEiz95RhH7KVYAv1Rw","delta":" weather"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_OTZVsRrgaG8kFvGEiz95RhH7KVYAv1Rw","delta":" in"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_OTZVsRrgaG8kFvGEiz95RhH7KVYAv1Rw","delta":" Oslo"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_OTZVsRrgaG8kFvGEiz95RhH7KVYAv1Rw","delta":" is"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_OTZVsRrgaG8kFvGEiz95RhH7KVYAv1Rw","delta":" clear"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_OTZVsRrgaG8kFvGEiz95RhH7KVYAv1Rw","delta":"."}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_OTZVsRrgaG8kFvGEiz95RhH7KVYAv1Rw","delta":" In"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_OTZVsRrgaG8kFvGEiz95RhH7KVYAv1Rw","delta":" Lima"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_OTZVsRrgaG8kFvGEiz95RhH7KVYAv1Rw","delta":","}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_OTZVsRrgaG8kFvGEiz95RhH7KVYAv1Rw","delta":" it"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_OTZVsRrgaG8kFvGEiz95RhH7KVYAv1Rw","delta":"'s"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_OTZVsRrgaG8kFvGEiz95RhH7KVYAv1Rw","delta":" partly"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_OTZVsRrgaG8kFvGEiz95RhH7KVYAv1Rw","delta":" cloudy"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_OTZVsRrgaG8kFvGEiz95RhH7KVYAv1Rw","delta":"."}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_OTZVsRrgaG8kFvGEiz95RhH7KVYAv1Rw","delta":" In"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_OTZVsRrgaG8kFvGEiz95RhH7KVYAv1Rw","delta":" Cairo"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_OTZVsRrgaG8kFvGEiz95RhH7KVYAv1Rw","delta":","}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_OTZVsRrgaG8kFvGEiz95RhH7KVYAv1Rw","delta":" it"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_OTZVsRrgaG8kFvGEiz95RhH7KVYAv1Rw","delta":"'s"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_OTZVsRrgaG8kFvGEiz95RhH7KVYAv1Rw","delta":" partly"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_OTZVsRrgaG8kFvGEiz95RhH7KVYAv1Rw","delta":" cloudy"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_OTZVsRrgaG8kFvGEiz95RhH7KVYAv1Rw","delta":"."}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_OTZVsRrgaG8kFvGEiz95RhH7KVYAv1Rw","delta":" In"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_OTZVsRrgaG8kFvGEiz95RhH7KVYAv1Rw","delta":" Perth"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_OTZVsRrgaG8kFvGEiz95RhH7KVYAv1Rw","delta":","}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_OTZVsRrgaG8kFvGEiz95RhH7KVYAv1Rw","delta":" it"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_OTZVsRrgaG8kFvGEiz95RhH7KVYAv1Rw","delta":"'s"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_OTZVsRrgaG8kFvGEiz95RhH7KVYAv1Rw","delta":" partly"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_OTZVsRrgaG8kFvGEiz95RhH7KVYAv1Rw","delta":" cloudy"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_OTZVsRrgaG8kFvGEiz95RhH7KVYAv1Rw","delta":"."}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_OTZVsRrgaG8kFvGEiz95RhH7KVYAv1Rw","delta":" In"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_OTZVsRrgaG8kFvGEiz95RhH7KVYAv1Rw","delta":" Q"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_OTZVsRrgaG8kFvGEiz95RhH7KVYAv1Rw","delta":"uito"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_OTZVsRrgaG8kFvGEiz95RhH7KVYAv1Rw","delta":","}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_OTZVsRrgaG8kFvGEiz95RhH7KVYAv1Rw","delta":" it"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_OTZVsRrgaG8kFvGEiz95RhH7KVYAv1Rw","delta":"'s"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_OTZVsRrgaG8kFvGEiz95RhH7KVYAv1Rw","delta":" partly"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_OTZVsRrgaG8kFvGEiz95RhH7KVYAv1Rw","delta":" cloudy"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_OTZVsRrgaG8kFvGEiz95RhH7KVYAv1Rw","delta":"."}

        event: response.output_text.done
        data: {"type":"response.output_text.done","item_id":"msg_OTZVsRrgaG8kFvGEiz95RhH7KVYAv1Rw","text":"The weather in Oslo is clear. In Lima, it's partly cloudy. In Cairo, it's partly cloudy. In Perth, it's partly cloudy. In Quito, it's partly cloudy."}

        event: response.content_part.done
        data: {"type":"response.content_part.done","item_id":"msg_OTZVsRrgaG8kFvGEiz95RhH7KVYAv1Rw","part":{"type":"output_text","annotations":[],"logprobs":[],"text":"The weather in Oslo is clear. In Lima, it's partly cloudy. In Cairo, it's partly cloudy. In Perth, it's partly cloudy. In Quito, it's partly cloudy."}}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"type":"message","status":"completed","id":"msg_OTZVsRrgaG8kFvGEiz95RhH7KVYAv1Rw","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"The weather in Oslo is clear. In Lima, it's partly cloudy. In Cairo, it's partly cloudy. In Perth, it's partly cloudy. In Quito, it's partly cloudy."}],"role":"assistant"}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_7YHqzLWO39YLXSppS71c1A51BgufZq74","object":"response","created_at":1798207551,"status":"completed","model":"granite-4.0-350m","output":[{"type":"message","status":"completed","id":"msg_OTZVsRrgaG8kFvGEiz95RhH7KVYAv1Rw","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"The weather in Oslo is clear. In Lima, it's partly cloudy. In Cairo, it's partly cloudy. In Perth, it's partly cloudy. In Quito, it's partly cloudy."}],"role":"assistant"}],"usage":{"input_tokens":350,"output_tokens":41,"total_tokens":391,"input_tokens_details":{"cached_tokens":312}}}}

version: 1
