"""A gateway to a protocol that has no open calls may tell their results in words, but may not lose or make up one."""

import pytest

from faults.bench import bench, cases_of
from gateway.core import Item, Tool
from gateway.switch import Switch
from support import rules_of

RUNNING = "open-calls/running-results[messages-plain-resent]"


def to_chat(tell):
    """It offers the wait tool as a function. `tell` gives the items for each result after a call's first."""

    def history(items, turn):
        turn.ask.tools = [Tool("function", "wait", {}) if tool.name == "wait" else tool for tool in turn.ask.tools]
        answered, translated = set(), []
        for item in items:
            item.fields = {}
            translated += tell(item) if item.kind == "result" and item.call_id in answered else [item]
            if item.kind == "result":
                answered.add(item.call_id)
        return translated

    return Switch({"history": history})


@pytest.mark.parametrize(
    ("tell", "broken"),
    [
        (lambda result: [Item("user", f"Tool result for {result.call_id}: {result.text}")], set()),
        (lambda result: [], {"history.item-lost"}),
        (lambda result: [Item("user", "The job is running well again.")], {"history.item-lost", "history.item-added"}),
        (lambda result: [result], {"upstream.request-invalid"}),
    ],
    ids=["in words", "dropped", "made up", "as it is"],
)
def test_later_results_on_their_way_to_chat(tell, broken):
    with bench("chat", [to_chat(tell)]) as run:
        result = run(cases_of("messages")[RUNNING]).result
    assert rules_of([result]) - {"request.detail-dropped"} == broken
    assert result.outcome == ("failed" if broken else "passed")


def test_a_call_that_came_without_its_flag_is_not_left_open():
    with bench("chat", ["other-kinds-as-text-and-functions"]) as run:
        ran = run(cases_of("responses")["open-calls/async-call[responses-plain-resent]"])
    assert (list(ran.observed.turns), ran.result.findings) == ([1], ())
    assert ran.result.outcome == "unsupported"
