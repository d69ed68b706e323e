title: The settings for pictures of a search and of a drawing tool reach the model
tags: [kinds]
mock: required
tools:
  web: {responses: {type: web_search, image_settings: {max_results: 2, caption: true}}}
  draw:
    responses: {type: image_generation, output_format: gif, complexity: low, frame_count: 4, frame_duration_ms: 100}
raw: {responses: {image: {context_compression: disabled}}}
turns:
  - user: Reply with OK.
    model:
      - say: OK.
  - user: Once more.
    model:
      - say: OK again.
  - after: null
    tools: &drawing
      draw: {responses: {type: image_generation, output_format: svg, svg: {reasoning: {effort: low}}}}
    user: Draw nothing, and reply with OK.
    model:
      - say: OK.
  - user: Once more.
    tools: *drawing
    model:
      - say: OK again.
