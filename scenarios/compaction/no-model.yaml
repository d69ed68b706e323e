title: A compaction that names no model is refused
tags: [errors]
modes: [plain]
turns:
  - user: The password is marmalade.
    compact: true
    model:
      - say: So far a password was given, marmalade.
  - after: null
    user: The boat is green.
    compact: true
    raw: {responses: {model: null}}
    expect: {rejected: true}
