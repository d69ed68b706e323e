"""How a result finds its call on the protocols whose calls need no id."""

from turnproof.conversation import Call, Result
from turnproof.protocols.without_ids import is_stand_in, paired


def last_id(call_id, tool):
    history = [Call("a", "restart", "{}"), Result("a", "running"), Call("b", "wait", "{}"), Result("b", "news")]
    tools = {"running": "restart", "news": "wait", "done": tool}
    *_, last = paired([*history, Result(call_id, "done")], lambda result: tools[result.output])
    return last.call_id


def test_a_late_result_finds_its_call_only_by_both_id_and_name():
    assert last_id("a", "restart") == "a"
    assert is_stand_in(last_id("a", "wait"))
    assert is_stand_in(last_id("c", "restart"))
