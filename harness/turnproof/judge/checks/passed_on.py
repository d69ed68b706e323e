"""An odd delivery of the mock that breaks clients, and that a gateway hands on as it is."""

from __future__ import annotations

from collections.abc import Iterator

from turnproof.judge.catalogue import effects
from turnproof.judge.checks.base import check
from turnproof.judge.context import TurnContext
from turnproof.judge.explain import is_among
from turnproof.protocols.base import Breach


@check("stream.oddity-passed-on", needs=["model-requests"], when=["answered", "unfinished"])
def oddity_passed_on(context: TurnContext) -> Iterator[Breach]:
    """The breach itself is excused as the mock's doing. This tells that the gateway could have mended it."""
    turn, asked = context.turn, context.last_model_request
    if asked is None or not context.delivery_is_odd or asked.protocol is not turn.protocol:
        return
    if asked.exchange.url == turn.exchange.url or asked.exchange.ending == "left":
        return  # the target is the mock itself, or it hung up on the mock
    of_mock = {(breach.rule, breach.subject) for breach in asked.hop.reading.breaches}
    for breach in turn.attempt.reading.breaches:
        if (breach.rule, breach.subject) in of_mock and is_among(breach, effects("to-be-mended")):
            subject = "end" if breach.rule == "stream.no-end" else "index"
            message = f"{breach.message} The upstream's stream has the same fault."
            yield Breach("stream.oddity-passed-on", message, breach.evidence, subject)
            return
