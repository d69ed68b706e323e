# What the vendors refuse in this protocol. `vendors.py` explains the keys.
mistral:
  unknown-field:
    only: [agent_id, agent_version, completion_args, description, from_entry_id, guardrails, handoff_execution,
      inputs, instructions, metadata, model, name, store, stream, tool_confirmations, tools]
    says: Extra inputs are not permitted
    status: 422
    code: extra_forbidden
    source: &document https://github.com/mistralai/platform-docs-public/blob/e4b8d9b9ef39be429acc354c09b23083028f2f25/openapi.yaml
  unknown-argument:
    at: [completion_args]
    only: [frequency_penalty, max_tokens, prediction, presence_penalty, random_seed, reasoning_effort,
      response_format, stop, temperature, tool_choice, top_p]
    says: Extra inputs are not permitted
    status: 422
    code: extra_forbidden
    source: *document
  ends-with-assistant:
    find: ends-with-assistant
    says: Expected last role User or Tool (or Assistant with prefix True) for serving but got assistant
    source: https://github.com/livekit/agents/pull/7036
  missing-result:
    rewords: [missing-result, late-result]
    says: "Cannot append other inputs while function results are still missing. Provide function results first for: ['{value}']"
    code: "3001"
    source: https://github.com/SnarfNL/HA_MistralAI/issues/21
