title: A recording reaches the model, and stays in the history
tags: [kinds]
mock: required
raw: {chat: {modalities: [text]}}
turns:
  - items:
      - chat:
          role: user
          content:
            - {type: text, text: What do you hear?}
            - {type: input_audio, input_audio: {format: wav, data: UklGRkgAAABXQVZFZm10IBAAAAABAAEAQB8AAEAfAAABAAgAZGF0YSQAAABkZWZnaGlqa2xtbm9wcXJzdHV2d3h5ent8fX5/gIGCg4SFhoc=}}
    model:
      - say: A click.
  - user: Is there more to do?
    model:
      - say: No, that is all.
