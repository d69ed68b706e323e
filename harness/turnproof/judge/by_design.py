"""What a server documents as its design. Such a breach becomes a `should` of its own, which names that document.

It gets a rule of its own, so that a real bug with a like effect is never taken for it.
"""

from __future__ import annotations

from collections.abc import Iterable

from turnproof.judge.catalogue import Rule
from turnproof.protocols.base import Breach
from turnproof.transcript.facts import Design

BY_DESIGN = "turn.changed-by-design"


def can_be_design(rule: Rule) -> bool:
    """No document makes up for a leak, for a tool that runs unasked, or for a turn that fails."""
    return rule.party == "server" and rule.harm in ("content", "record") and rule.id != BY_DESIGN


def in_view_of(designs: Iterable[Design], breach: Breach) -> Breach:
    for design in designs:
        if _is_covered(breach, design):
            documented = f"This breaks `{breach.rule}`. The server documents it here: {design.source}"
            return Breach(BY_DESIGN, breach.message, (*breach.evidence, documented), subject=design.does)
    return breach


def _is_covered(breach: Breach, design: Design) -> bool:
    """One line of a difference that the design does not speak of keeps the breach as it is."""
    if breach.rule != design.rule or breach.party != "server":
        return False
    if _has_words_of(design, breach.message):
        return True
    return bool(breach.evidence) and all(_has_words_of(design, line) for line in breach.evidence)


def _has_words_of(design: Design, text: str) -> bool:
    return any(words in text for words in design.saying)
