"""A record/replay conformance harness for the multi-turn tool-call flows of LLM APIs."""

__version__ = "0.1.0"
