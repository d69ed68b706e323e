"""vLLM's own API server over an engine core that plays the mock model."""
