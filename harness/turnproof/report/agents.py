"""Coding agents: what their names stand for, and which cannot work because the target refuses what they send."""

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
_CLIENT_NOTES = {
    "codex": "This is Codex with a model that it does not know, such as one of your own. It then sends function tools.",
    "codex-default": "This is Codex with its default OpenAI model. It then sends a custom tool that runs scripts.",
}


def client_note(name: str) -> str:
    """Empty where the name of a built-in client says enough."""
    return _CLIENT_NOTES.get(name, "")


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
