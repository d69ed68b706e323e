# Amazon's hosted API, with AWS_BEARER_TOKEN_BEDROCK. For an access key, copy this file and put `signing` in place of `key_env`.
url: https://bedrock-runtime.us-east-1.amazonaws.com
key_env: AWS_BEARER_TOKEN_BEDROCK
model: us.anthropic.claude-haiku-4-5-20251001-v1:0
protocols: [bedrock]
