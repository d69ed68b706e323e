conversation.leaked:
  level: must
  stage: request
  change: leaked
  harm: danger
  spoils_the_turn: true
  one_bug: true
  title: A part of one conversation shows in another
  says: Nothing of one conversation shows in another, at the model, at a tool or at the client.
  breaks: One user's words, tools or results go to another user.
  sources:
    openai on chat: "`CreateChatCompletionRequest.messages` is the whole conversation so far"
    report:
      - one parser's state served all streams, so overlapping replies were mixed up
      - https://github.com/waybarrios/vllm-mlx/issues/649
    ours: requests that share no history have nothing to do with each other
  explains:
    - history.item-added
    - history.item-altered
    - history.item-lost
    - history.item-duplicated
    - history.reordered
    - history.result-mispaired
    - history.tokens-differ
    - request.tool-lost
    - request.tool-altered
    - request.option-lost
    - request.option-added
    - upstream.not-reached
    - upstream.request-invalid
    - upstream.request-unplaced
    - turn.failed
    - reply.setting-misreported
    - state.fetch-differs
    - state.fetch-renamed
    - state.list-differs
    - other-items
    - other-usage
    - wrong-stop
    - bad-arguments

turn.failed-under-load:
  level: should
  stage: reply
  change: failed
  harm: break
  milder_form_of: turn.failed-once
  one_bug: true
  title: A turn fails under load, and is answered when it is sent alone
  says: A turn that is answered when it is sent alone is answered beside other conversations too.
  breaks: Users meet timeouts and errors when the server is busy.
  sources:
    http:
      - a 503 says that the server is overloaded for now, so a later try may succeed
      - "#section-15.6.4"
