"""What arrives whole in another form or place is no `must`, and what is lost on the way still is."""

import pytest

from cassette.traffic import say, turn
from judge.scripted import through_gateway, verdict_on

ONE_TURN = "turns: [{user: Hello., model: [{say: Hi.}]}]"
HELLO = {"role": "user", "content": "Hello."}
IMAGE = {"type": "input_image", "image_url": "data:image/png;base64,iVBORw0KGgoAAAANSUhEUg=="}
CALL = {"type": "function_call", "call_id": "call_1", "name": "plot", "arguments": "{}"}


def verdict_between(sent, shown):
    hops = through_gateway(1, turn(sent, say("Hi.")), turn(shown, say("Hi.")))
    return verdict_on(hops, scenario=ONE_TURN, variant="responses-plain-resent")


def found(sent, shown):
    return {(each.rule, each.level) for each in verdict_between(sent, shown).findings}


def with_result(output, *later):
    return {"input": [HELLO, CALL, {"type": "function_call_output", "call_id": "call_1", "output": output}, *later]}


def test_an_image_that_follows_its_result_has_only_changed_its_place():
    placeholder, moved = (
        "[Tool returned an image - see the following user message]",
        {"role": "user", "content": [IMAGE]},
    )
    assert found(with_result([IMAGE]), with_result(placeholder, moved)) == {("history.place-changed", "should")}
    assert ("history.item-altered", "must") in found(with_result([IMAGE]), with_result(placeholder))
    assert ("history.item-altered", "must") in found(with_result([IMAGE]), with_result("All is well.", moved))


def tool(description):
    return {"type": "function", "name": "restart", "description": description, "parameters": {"type": "object"}}


def with_search(declared):
    search = {"call_id": "call_1", "execution": "client", "status": "completed"}
    items = [
        {"type": "tool_search_call", "arguments": {}, **search},
        {"type": "tool_search_output", "tools": [tool("Restart a job from its checkpoint.")], **search},
    ]
    return {"input": [HELLO, *items], "tools": [tool(declared)]}


@pytest.mark.parametrize(
    ("offered", "broken"),
    [
        ("Not loaded yet.", set()),
        ("Restart a job from its checkpoint.", set()),
        ("Something else.", {("request.tool-altered", "must")}),
    ],
)
def test_a_tool_with_two_definitions_may_be_offered_with_either(offered, broken):
    assert found(with_search("Not loaded yet."), with_search(offered)) == broken
