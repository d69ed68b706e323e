title: An image that the vendor makes keeps its settings and its bytes
tags: [kinds]
mock: required
tools:
  images:
    responses:
      type: image_generation
      model: gpt-image-1
      action: edit
      quality: low
      size: 1024x1024
      background: opaque
      moderation: low
      output_format: webp
      output_compression: 50
      input_fidelity: high
      input_image_mask: {image_url: "data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAIAAACQd1PeAAAADElEQVR4nGNgYPgPAAEDAQAIicLsAAAAAElFTkSuQmCC"}
      partial_images: 0
  get_time: {from: ../../_tools.yaml}
turns:
  - user: Draw a red square.
    raw: {responses: {tool_choice: {type: image_generation}}}
    model:
      - &call
        responses:
          {type: image_generation_call, id: ig_1, status: completed, result: iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAIAAACQd1PeAAAADElEQVR4nGP4z8AAAAMBAQDJ/pLvAAAAAElFTkSuQmCC}
      - say: Here it is.
  - user: What time is it?
    model:
      - call: get_time
  - results: {get_time: "12:30"}
    model:
      - say: It is half past twelve.
  - after: null # the same items as a history that the client brings along
    items:
      - user: Draw a red square.
      - *call
      - user: Go on from here.
    model:
      - say: I will.
  - user: Thank you.
    model:
      - say: You are welcome.
