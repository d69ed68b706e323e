"""The vendors and their protocols. Every list of either follows from this one.

To add a protocol, give it a folder under `protocols/` and name it here. Then run `python scripts/update_docs.py`, which
copies the names into the files that cannot import them: the JSON Schemas, the import contract and the reference.

pytest imports this module in every run, also in other people's projects, so it imports nothing of turnproof.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class RegisteredVendor:
    name: str  # as in `--upstream-vendor` and `refusals.yaml`
    title: str  # as in sentences
    protocols: tuple[str, ...]  # those that it defined; a folder's name has `_` in place of `-`


# Cases and reports have the protocols in this order, and the first is the default.
VENDORS = (
    RegisteredVendor("openai", "OpenAI", protocols=("responses", "chat")),
    RegisteredVendor("anthropic", "Anthropic", protocols=("messages",)),
    RegisteredVendor("mistral", "Mistral", protocols=("mistral-conversations",)),
    RegisteredVendor("google", "Google", protocols=("gemini", "interactions")),
    RegisteredVendor("amazon", "Amazon Bedrock", protocols=("bedrock",)),
    RegisteredVendor("ollama", "Ollama", protocols=("ollama",)),
)

VENDOR_NAMES = tuple(vendor.name for vendor in VENDORS)
PROTOCOL_NAMES = tuple(protocol for vendor in VENDORS for protocol in vendor.protocols)
DEFAULT_PROTOCOL = PROTOCOL_NAMES[0]


def package_of(protocol: str) -> str:
    return f"turnproof.protocols.{protocol.replace('-', '_')}"


def one_of(names: Sequence[str]) -> str:
    """The names as a help text lists them: `a, b or c`."""
    return f"{', '.join(names[:-1])} or {names[-1]}"
