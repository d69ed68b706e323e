"""Which optional features of a turn a server's error refuses. The surest reading of the error wins:

1. The error has the very name of a kind of tool, item or option that is new in this turn, such as `top_k`.
2. The error has words that are typical of a feature of the turn, such as "vision" for images.
3. The error only refuses the request. Then all that is new in this turn is under suspicion.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from turnproof.conversation import Failure, Unknown
from turnproof.judge.failures import is_client_error, is_refusal, mentioned_feature, named_in, says_unsupported
from turnproof.protocols.spelling import ids_in
from turnproof.scenario.features import describe, detail_features, turn_features
from turnproof.scenario.model import Scenario
from turnproof.transcript.turns import ObservedTurn


@dataclass(frozen=True, slots=True)
class Refused:
    main: str  # the feature that a target file would list as unsupported
    in_words: str  # all that is refused, in words that follow "refuses"


def refused_features(turn: ObservedTurn, scenario: Scenario, failure: Failure) -> Refused | None:
    new = sorted(_new_features(turn, scenario))
    if is_refusal(failure):
        named = named_in(failure, sorted({*new, *_options_at_default(turn)}))
        if named:
            return Refused(_main_feature(named), " and ".join(map(describe, named)))

    features = _common_features(turn)
    if new:
        features.discard("hosted-tools")  # a new kind of tool is the more exact answer
    if mentioned := mentioned_feature(failure, features):
        return Refused(mentioned, describe(mentioned))

    if new and (is_client_error(failure) or says_unsupported(failure)):
        return Refused(_main_feature(new), f"a request with {', '.join(map(describe, new))}")
    return None


def _common_features(turn: ObservedTurn) -> set[str]:
    """The features of a turn that have the same name in all protocols."""
    features = set(turn_features(turn.plan))
    if turn.request.stream:
        features.add("streaming")
    if not turn.plan.generate:
        features.add("warm-up")
    if turn.parent:
        features.discard("reasoning")  # refusing reasoning that it has just given is a fault
    return features


def _options_at_default(turn: ObservedTurn) -> list[str]:
    """An option at its default is no feature, unless the server names it as what it lacks."""
    sent = turn.plan.raw.get(turn.protocol.name, {})
    return [f"option:{name}" for name in turn.protocol.kinds.names("defaults") if name in sent]


def _new_features(turn: ObservedTurn, scenario: Scenario) -> set[str]:
    """The optional kinds that a turn is the first to use. An answer to an item of the server's own does not count."""
    accepted: set[str] = set()
    servers_ids: set[str] = set()
    for earlier in turn.ancestors():
        accepted |= _planned_kinds(earlier, scenario)
        for item in earlier.reply.items:
            servers_ids.update(value for _, value in ids_in(item.raw))

    used = _planned_kinds(turn, scenario)
    for item in turn.inputs:
        if not isinstance(item, Unknown):
            continue
        used.add(f"item:{item.type}")
        if any(value in servers_ids for _, value in ids_in(item.raw)):
            accepted.add(f"item:{item.type}")
    return used - accepted


def _planned_kinds(turn: ObservedTurn, scenario: Scenario) -> set[str]:
    of_tool_servers = {feature for feature in turn_features(turn.plan) if feature.startswith("mcp")}
    return of_tool_servers | detail_features(scenario, turn.plan, turn.protocol)


def _main_feature(features: Sequence[str]) -> str:
    """Of features that come together, the one that brings the others along, as a tool does its items and fields."""
    for prefix in ("mcp", "tool:", "item:", "part:"):
        for feature in features:
            if feature.startswith(prefix):
                return feature
    return features[0]
