"""The sources of a rule that bear on one case, which may be in another protocol than some of them speak of."""

from __future__ import annotations

from turnproof.judge.catalogue import Rule, Source
from turnproof.report.wording import protocol_title
from turnproof.results import CaseResult


def sources_for(rule: Rule, case: CaseResult) -> list[Source]:
    """Where none speaks of the case's protocol, that is said, and the nearest one is the rule's model."""
    spoken = {case.protocol, *([case.upstream] if rule.stage == "request" else [])}
    fitting = [source for source in rule.sources if not source.protocols or spoken.intersection(source.protocols)]
    if fitting:
        return fitting
    other = rule.sources[0]
    says = (
        f"it speaks of {protocol_title(other.protocols[0])}, and we ask the same of this protocol. There, {other.says}"
    )
    return [Source(f"By analogy with {other.name}", says, other.link)]
