"""Legal variants: ways in which a correct gateway may differ from this one. None may give a finding."""

from gateway.variants import extensions, kinds, replies, requests, transport
from gateway.variants.requests import SYSTEM_PROMPT

__all__ = ["SYSTEM_PROMPT", "VARIANTS"]

VARIANTS = {**extensions.VARIANTS, **kinds.VARIANTS, **replies.VARIANTS, **requests.VARIANTS, **transport.VARIANTS}
