"""The sources of a rule that bear on one case, which may be in another protocol than some of them speak of."""

from __future__ import annotations

from turnproof.judge.catalogue import Rule, Source
from turnproof.report.model import CaseResult
from turnproof.report.wording import protocol_title

_ON_THE_WAY_TO_THE_MODEL = ("history.", "request.", "upstream.")


def sources_for(rule: Rule, case: CaseResult) -> list[Source]:
    """Where none speaks of the case's protocol, that is said, and the nearest one is the rule's model."""
    spoken = {case.protocol, *([case.upstream] if rule.id.startswith(_ON_THE_WAY_TO_THE_MODEL) else [])}
    fitting = [source for source in rule.sources if not source.protocols or spoken.intersection(source.protocols)]
    if fitting:
        return fitting
    other = rule.sources[0]
    says = (
        f"it speaks of {protocol_title(other.protocols[0])}, and we ask the same of this protocol. There, {other.says}"
    )
    return [Source(f"By analogy with {other.name}", says, other.link)]
