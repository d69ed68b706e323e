# Google's hosted API, with GEMINI_API_KEY.
url: https://generativelanguage.googleapis.com/v1beta
key_env: GEMINI_API_KEY
model: gemini-2.5-flash
protocols: [gemini]
