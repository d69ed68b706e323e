title: A call to a tool with free-text input stays one, on the way out and back
tags: [extended]
mock: required
tools:
  apply_patch: {type: custom, description: Apply a patch to a file.}
turns:
  - user: Change the greeting.
    model:
      - call: apply_patch
        raw_arguments: "--- greet.py\n-print(\"hi\")\n+print(\"hello\")\n"
  - results: {apply_patch: the patch applied}
    model:
      - say: I have changed it.
