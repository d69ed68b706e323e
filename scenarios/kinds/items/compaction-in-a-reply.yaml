title: A compaction that the vendor makes on its own goes back to it
tags: [kinds]
mock: required
protocols: [responses]
raw: {responses: {context_management: [{type: compaction, compact_threshold: 1000}]}}
turns:
  - user: Tell me about job 382.
    model:
      - say: It is a long story.
      - &summary
        responses: {type: compaction, id: cmp_1, encrypted_content: gAAAAABhIHN1bW1hcnk=}
  - user: Is there more to do?
    model:
      - say: No, that is all.
  - after: null # the same items as a history that the client brings along
    items:
      - *summary
      - user: Go on from here.
    model:
      - say: I will.
  - user: Thank you.
    model:
      - say: You are welcome.
