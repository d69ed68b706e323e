"""The sources of a rule that bear on one case, which may be in another protocol than some of them speak of."""

from __future__ import annotations

from turnproof.judge.catalogue import Rule, Source
from turnproof.report.wording import protocol_title
from turnproof.results import CaseResult


def sources_for(rule: Rule, case: CaseResult) -> list[Source]:
    """If no source speaks of the case's protocol, the rule's first one is given as an analogy."""
    in_use: set[str | None] = {case.protocol}
    if rule.stage == "request":
        in_use.add(case.upstream)
    fitting = [source for source in rule.sources if not source.protocols or in_use.intersection(source.protocols)]
    if fitting:
        return fitting
    first = rule.sources[0]
    its_protocol = protocol_title(first.protocols[0])
    says = f"it speaks of {its_protocol}, and we ask the same of this protocol. There, {first.says}"
    return [Source(f"By analogy with {first.name}", says, first.link)]
