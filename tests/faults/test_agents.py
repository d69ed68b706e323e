"""A target that refuses what a coding agent sends is reported as one where that agent does not work."""

import pytest

from faults.bench import bench, cases_of
from turnproof.report import markdown, terminal
from turnproof.results import Run, TargetInfo


@pytest.mark.parametrize(("upstream", "is_named"), [("responses", True), ("messages", False)])
def test_an_agent_is_named_only_where_its_requests_are_refused(upstream, is_named):
    with bench(upstream, probed_as="messages") as play:
        result = play(cases_of("messages")["agents/claude-code[messages-stream-resent]"]).result
    run = Run(TargetInfo("gateway"), "gateway", (result,))
    for shown in ("\n".join(terminal.summary_lines(run)), markdown.summary(run)):
        assert ("Claude Code with deferred tools does not work here" in shown) == is_named
