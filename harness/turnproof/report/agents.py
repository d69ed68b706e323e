"""Coding agents that cannot work with a target, because it refuses what they send."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from turnproof.report.client_routes import route_label
from turnproof.report.lacking import is_refusal
from turnproof.report.wording import some_of
from turnproof.results import CaseResult

# The built-in scenarios that are in the shape of one agent's requests.
_AGENTS = {
    "agents/claude-code": "Claude Code with deferred tools",
    "agents/codex-classic": "Codex with function tools",
    "agents/codex-default": "Codex with its default model",
}
_MOST_ROUTES = 3


def refused_agent_lines(cases: Iterable[CaseResult]) -> Iterator[str]:
    """A line for each agent. To refuse a feature breaks no rule, but here it costs the user a whole agent."""
    refused: dict[str, list[CaseResult]] = {}
    for case in cases:
        agent = _AGENTS.get(case.id.partition("[")[0])
        if agent and case.built_in and is_refusal(case):
            refused.setdefault(agent, []).append(case)
    for agent, of_agent in refused.items():
        routes = some_of(sorted(set(map(route_label, of_agent))), _MOST_ROUTES)
        yield f"{agent} does not work here ({routes}). {of_agent[0].reason}"
