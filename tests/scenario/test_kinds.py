"""Scenarios with spelt-out objects or MCP servers: the protocols that they run on, and what a mistake says."""

import pytest

from servers import scenario
from turnproof import protocols
from turnproof.errors import InputError
from turnproof.scenario.cases import expand

SERVED = """\
servers:
  jobs:
    tools: {get_status: {description: A tool.}}
turns:
  - user: How is it?
    rounds:
      - - {call: get_status, returns: well}
    model:
      - say: Well.
"""
SHELL = "tools: {shell: {responses: {type: shell}}}\n"
ASK = "turns: [{user: Hi, model: [{say: Hello}]}]\n"


@pytest.mark.parametrize(("text", "names"), [(SHELL + ASK, {"responses"}), (SERVED, {"responses", "messages"})])
def test_it_runs_only_where_it_can_be_said(text, names):
    assert {case.protocol.name for case in expand(scenario(text), protocols.NAMES)} == names


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (SERVED.replace(", returns: well", ""), ":7: the server runs `get_status`. Say what that gives"),
        (SERVED.replace("{call: get_status, returns: well}", "say: Hm."), ":7: a round ends in calls"),
        (SERVED.replace("say: Well.", "{call: get_status, returns: so so}"), ":8: the server asks the model again"),
        (SERVED.replace("    model:", "      - - {call: get_status, returns: ill}\n    model:"), ":8: two calls of"),
        (SERVED + "  - approve: true\n", ":10: no call of the turn before waits for approval"),
        (SERVED.replace("    tools:", "    allowed: [get_stats]\n    tools:"), "Did you mean `get_status`"),
        (SHELL + "turns: [{items: [{messages: {role: user, content: Hi}}]}]", "in both `messages` and `responses`"),
        (SHELL.replace("responses", "responces") + ASK, "Did you mean `responses`"),
    ],
)
def test_a_mistake_is_named(text, message):
    with pytest.raises(InputError) as caught:
        scenario(text)
    assert message in str(caught.value)
