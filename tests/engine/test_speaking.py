"""The raw text for a reply, as it is taken from templates of each family. The templates are written here."""

import json

import pytest

from turnproof.conversation import Call, Message, Reasoning, Tool
from turnproof.mock.engine.speaking import Speaker, Unsayable
from turnproof.scenario.syntax import CallSyntax

PARAMETERS = {"job": {"type": "integer"}, "note": {"type": "string"}, "limits": {"type": "object"}, "any": {}}
TOOL = Tool("run", parameters={"properties": PARAMETERS})
RUN = Call("1", "run", '{"job": 382, "note": "a\\u00e9"}')


def values(call):
    return json.loads(call["function"]["arguments"]).items()


def markup(turn):
    """The prompt opens the reasoning, and each value stands between markers."""
    if turn is None:
        return "<bot>\n<think>\n"
    calls = "".join(
        f"\n<use={call['function']['name']}>"
        + "".join(f"<{key}>{value}</value>" for key, value in values(call))
        + "</use>"
        for call in turn.get("tool_calls", ())
    )
    return f"<bot>\n<think>\n{turn.get('reasoning', '')}\n</think>\n\n{turn['content']}{calls}<stop>\n"


def untidy(turn):
    """It has a label, the indentation of its own source, and no text beside calls."""
    if turn is None:
        return "  <bot>  "
    calls = "".join(
        f"    <call>{call['function']['name']}:{call['function']['arguments']}</call>"
        for call in turn.get("tool_calls", ())
    )
    return f"\n<bot>{calls or 'Bot: ' + turn['content']}    <stop>"


def said(template, *items, syntax=None, prompt=None):
    gathering = Speaker(syntax or CallSyntax(), {}, [TOOL])
    gathering.gather("it", items)
    rendered = {
        name: "<you>Go on.<stop>" + template(turns[1] if turns[1:] else None)
        for name, turns in gathering.wanted.items()
    }
    asked = {"rendered": rendered, "end": "<eos>", "prompt": prompt or rendered["prompt"]}
    return Speaker(syntax or CallSyntax(), asked, [TOOL]).say("it", items)


THINKS = CallSyntax(think=("<think>", "</think>"))


def test_reasoning_text_and_calls_are_as_the_template_shows_them():
    speech = said(markup, Reasoning("Hm."), Message("assistant", "Wait."), RUN, syntax=THINKS)
    assert "".join(speech.free) == "Hm.\n</think>"
    assert "".join(speech.bound) == "\n\nWait.\n<use=run><job>382</value><note>aé</value></use>"


def test_reasoning_that_the_prompt_has_opened_is_closed():
    assert said(markup, Message("assistant", "Yes."), syntax=THINKS).text == "\n</think>\n\nYes."
    assert said(untidy, Message("assistant", "Yes."), syntax=THINKS, prompt="<result><think>\n").text == "</think>Yes."


def test_labels_and_indentation_are_no_part_of_the_text_and_json_is_the_scenarios_own():
    assert said(untidy, Message("assistant", "Yes.")).text == "Yes."
    assert said(untidy, Message("assistant", "Wait."), RUN).text == f"Wait.\n<call>run:{RUN.arguments}</call>"


def test_a_control_token_is_one_only_where_the_syntax_has_it():
    syntax = CallSyntax(before_name="[TOOL_CALLS]", before_arguments="[ARGS]")
    speech = said(untidy, Call("1", "run", '{"note": "[ARGS]"}'), syntax=syntax)
    assert speech.bound == ("[TOOL_CALLS]", "run", "[ARGS]", '{"note": "[ARGS]"}')


def test_a_marker_in_a_text_or_a_thought_is_a_control_token():
    syntax = CallSyntax(think=("[THINK]", "[/THINK]"))
    speech = said(untidy, Reasoning("Or [ARGS]?"), Message("assistant", "So [THINK] more"), syntax=syntax)
    assert speech.free == ("[THINK]", "Or ", "[ARGS]", "?", "[/THINK]")
    assert speech.bound == ("So ", "[THINK]", " more")


def test_a_value_may_hold_the_marker_that_ends_reasoning():
    speech = said(markup, Call("1", "run", '{"note": "a</think>b"}'), syntax=THINKS)
    assert speech.text.endswith("<use=run><note>a</think>b</value></use>")


@pytest.mark.parametrize(
    ("items", "why"),
    [
        ([Call("1", "run", '{"note": "a</value>b"}')], "marker that ends a value"),
        ([Call("1", "run", '{"any": "7"}')], "does not tell a value's type"),
        ([Call("1", "run", '{"job": ')], "no malformed JSON"),
        ([RUN, Message("assistant", "Done.")], "no text in this place"),
        ([Message("assistant", "Yes."), Reasoning("Hm.")], "only at the start"),
        ([Message("assistant", "Say <stop>.")], "token that ends a turn"),
    ],
)
def test_what_no_parser_could_read_back_is_not_said(items, why):
    with pytest.raises(Unsayable, match=why):
        said(markup, *items, syntax=THINKS)


def test_a_value_within_another_is_said_only_where_its_type_can_be_told():
    def written(value):
        if not isinstance(value, dict):
            return str(value)
        return "".join(f"<{key}>{written(inner)}</value>" for key, inner in value.items())

    def with_inner_objects(write_inner):
        def template(turn):
            uses = ""
            for call in (turn or {}).get("tool_calls", ()):
                texts = {key: write_inner(value) if isinstance(value, dict) else value for key, value in values(call)}
                uses += f"<use={call['function']['name']}>{written(texts)}</use>"
            return f"<bot>{turn['content']}{uses}<stop>" if turn else "<bot>"

        return template

    call = Call("1", "run", '{"limits": {"cores": 16}}')
    assert "16" in "".join(said(with_inner_objects(json.dumps), call).bound)
    with pytest.raises(Unsayable, match="does not tell a value's type"):
        said(with_inner_objects(written), call)
