# Google's hosted API, with GEMINI_API_KEY.
url: https://generativelanguage.googleapis.com/v1beta
key_env: GEMINI_API_KEY
model: gemini-3.8-flash
protocols: [gemini]
