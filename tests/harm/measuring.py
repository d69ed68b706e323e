"""A trial is one planted fault in one case that a real client can play, and in which the judge finds it."""

from dataclasses import dataclass, replace
from unittest.mock import AsyncMock, patch

from clients.playing import PROTOCOLS, client_suite, playing, small
from faults.bench import cases_of
from gateway.faults import PLANTINGS, Planting
from turnproof.judge.blame import BROKEN_BY_SERVER
from turnproof.judge.wrapping import has_text
from turnproof.mock.placing import Placer, has_all_of_the_model
from turnproof.run.real_clients import RealClients
from turnproof.scenario.cases import Case, History
from turnproof.transcript.flaws import own_refusal
from turnproof.transcript.script import scripted_reply

# No client can see a fault on the way to the model, and the built-in ones use no stored state or tool server.
_UNSEEN = (
    "history.",
    "request.",
    "upstream.",
    "state.",
    "tool.",
    "socket.",
    "compaction.",
    "wire.deadline",
    "wire.too",
)
_UNSEEN += ("id.too-long",)  # clients hand it back as it is, and it is a server that then refuses it
_ORDINARY = ("clients/two-rounds", "clients/parallel-calls", "clients/reasoning")


@dataclass(frozen=True)
class Trial:
    planting: Planting
    scenario: str | None  # None: that of the planting's own case
    subject: str = ""

    @property
    def rule(self):
        return self.planting.rules[0]

    @property
    def mode(self):
        return "stream" if self._planted_case.stream else "plain"

    @property
    def _planted_case(self) -> Case:
        return cases_of(self.planting.client)[self.planting.case]

    def case_for(self, client):
        case = replace(self._planted_case, history=History.RESENT, client=client.abilities)
        return replace(case, scenario=client_suite()[self.scenario]) if self.scenario else case

    def run(self, client, *, with_fault=True):
        planting = self.planting
        with (
            patch.object(RealClients, "_rules_broken_alone", AsyncMock(return_value=[])),  # no blame is wanted here
            playing(client, planting.upstream, [planting.fault] * with_fault, probed_as=planting.client) as run,
        ):
            return run(self.case_for(client))

    def causes_in(self, ran):
        """None count if the run has another fault too, or was refused, since that may be what does the harm."""
        of_server = [each for each in ran.result.findings if each.party == "server" and each.rule != BROKEN_BY_SERVER]
        has_others = ran.result.gap or any(each.level == "must" and each.rule != self.rule for each in of_server)
        return [] if has_others else [each.subject for each in of_server if each.rule == self.rule]


def visible_plantings():
    for planting in PLANTINGS:
        is_plain = planting.client in PROTOCOLS and planting.upstream != "live"
        if is_plain and not planting.rules[0].startswith(_UNSEEN):
            yield from () if cases_of(planting.client)[planting.case].extension else [planting]


def trial_of(planting):
    """In the first scenario in which the fault shows."""
    for trial in (Trial(planting, scenario) for scenario in (*_ORDINARY, None)):
        if causes := trial.causes_in(trial.run(small())):
            return replace(trial, subject=causes[0])
    return None


def measure(trial, client):
    """The effect, or None if the fault did not show for this client, or if the client fails the case without it."""
    planting, case = trial.planting, trial.case_for(client)
    # The test gateway does not translate all that a coding agent sends.
    for upstream in dict.fromkeys([planting.upstream, planting.client]):
        routed = replace(trial, planting=replace(planting, upstream=upstream))
        if trial.subject in trial.causes_in(ran := routed.run(client)):
            effect = effect_in(ran, case)
            is_own = effect != "copes" and effect_in(routed.run(client, with_fault=False), case) != "copes"
            return None if is_own else effect
    return None


def effect_in(ran, case):
    """Against what the model said, and not against what the faulty gateway made of it."""
    end, plans, turns = ran.observed.exit, case.played.turns, list(ran.observed.turns.values())
    if end is None or end.status is None:
        return "hangs" if end else None
    if end.status:
        return "copes" if any(plan.upstream.fails or plan.upstream.fault for plan in plans) else "raises"
    placer = Placer([case.played])
    reached = set()
    for turn in turns:
        place = placer.find(turn.request)
        if place and has_all_of_the_model(turn.request, place) and not own_refusal(turn):
            reached.add(place.turn.number)
    has_answer = has_text(end.output, scripted_reply(plans[-1], "").text)
    broken = {each.rule for finding in ran.result.findings for each in (finding, *finding.consequences)}
    lost_more = broken & {"client.signature-lost", "client.signature-altered", "client.reordered"}
    return "copes" if reached == {plan.number for plan in plans} and has_answer and not lost_more else "wrong"
