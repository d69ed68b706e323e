title: A recording in a user's message reaches the model with all its bytes
tags: [kinds]
mock: required
turns:
  - items:
      - responses:
          role: user
          content:
            - {type: input_text, text: What is said here?}
            - type: input_audio
              audio_url: data:audio/wav;base64,UklGRiwAAABXQVZFZm10IBAAAAABAAEAQB8AAEAfAAABAAgAZGF0YQgAAACAkKCQgHBgcA==
    model:
      - say: It is a short tone.
  - user: Thank you.
    model:
      - say: You are welcome.
