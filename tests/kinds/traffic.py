"""All that the built-in suite sends and says, from one run against the mock."""

from functools import cache

from support import cases
from turnproof.run.session import Session
from turnproof.target.model import Route, Target

PROTOCOLS = ("responses", "chat", "messages")
# These add nothing but length.
_LONG = ("linear/fifty-turns", "branch/sixteen-at-once", "tool-output-only/huge-result", "arguments/one-long-line")


def is_played(case):
    is_plain_delivery = case.delivery.name == "default" or not case.stream
    return case.protocol.name in PROTOCOLS and is_plain_delivery and not case.socket and case.scenario.id not in _LONG


@cache
def results_of(protocol):
    """Each case with what its run gave."""
    target = Target("reference", "reference", routes=(Route(protocols=(protocol,)),), mocked=True)
    with Session(target) as session:
        return [(case, session.run(case)) for case in cases([protocol]) if is_played(case)]


def turns_of(protocol):
    return [(case, turn) for case, ran in results_of(protocol) for turn in ran.observed.turns.values()]
