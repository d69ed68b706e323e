"""Real clients: SDKs, frameworks and coding agents, run as processes in place of the scripted client."""
