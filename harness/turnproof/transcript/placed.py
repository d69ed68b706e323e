"""The plan of a real client's turn.

A plan says what the client means to ask, and what the model is to answer. For the scripted client the scenario says
both. A real client chooses its own tools and options, and the mock only *places* each of its requests at a turn of the
scenario. So its plan has the model's part from the scenario, and the client's part from the request.
"""

from __future__ import annotations

from dataclasses import replace

from turnproof.conversation import Unknown
from turnproof.scenario.model import Expect, Turn, Upstream
from turnproof.transcript.attempts import said_in
from turnproof.transcript.flaws import own_refusal
from turnproof.transcript.turns import ObservedTurn


def placed_at(scenario_turn: Turn, turn: ObservedTurn, marker: str) -> ObservedTurn:
    """The turn with its plan. It keeps its own number, and its plan has that of the scenario's turn."""
    plan = scenario_turn
    if plan.upstream.fails and any(asked.reply.finished for asked in turn.attempt.model_requests):
        plan = replace(plan, upstream=Upstream())  # this is a retry, and the model failed only the first time
    said = said_in(plan, turn.attempt, marker)

    # A server may refuse what the client's vendor would, and the types of item that the client brought along.
    is_invalid = own_refusal(turn) is not None
    brought = [replace(item, raw_protocol=turn.protocol.name) for item in turn.inputs if isinstance(item, Unknown)]
    plan = replace(
        plan,
        inputs=(*plan.inputs, *brought),
        tools=turn.attempt.hop.request.tools,  # without those that the server keeps from an earlier turn
        options=turn.request.options,
        raw={turn.protocol.name: turn.attempt.hop.body},
        expect=Expect(rejected="optional" if is_invalid else False),
    )
    flaw = turn.flaw
    if is_invalid and flaw is None:
        flaw = "request"
    return replace(turn, plan=plan, said=said, flaw=flaw)
