"""A correct LLM gateway with switches: planted faults that the suite must catch, and legal variants that it must pass.

It imports nothing from turnproof, so it is an independent witness of what the protocols mean.
"""

from gateway.server import Gateway

__all__ = ["Gateway"]
