title: A video that the client reads for the model is asked about, and the answers arrive
tags: [kinds]
mock: required
tools:
  video: {responses: {type: video_read, execution: client}}
turns:
  - items:
      - responses:
          role: user
          content:
            - {type: input_text, text: What does the recording of job 382 show?}
            - {type: input_video_reference, execution: client, video_id: recording-382}
      - responses: {type: video_metadata_call, id: vmc_1, call_id: call_1, execution: client, video_id: recording-382}
      - responses:
          type: video_metadata_call_output
          call_id: call_1
          execution: client
          output: {duration_seconds: 42.5, has_audio: false, width: 1280, height: 720}
      - responses: &read
          type: video_read_call
          id: vrc_1
          call_id: call_2
          status: completed
          execution: client
          video_id: recording-382
          start_seconds: 0.5
          end_seconds: 5.5
          modalities: [frames]
      - responses: &unread
          {type: video_read_call_output, call_id: call_2, status: completed, execution: client, output: These frames are damaged.}
    model:
      - responses: {<<: *read, id: vrc_2, call_id: call_3, start_seconds: 5.5, end_seconds: 10.5}
  - items:
      - responses: {<<: *unread, call_id: call_3}
    model:
      - say: The recording cannot be read.
