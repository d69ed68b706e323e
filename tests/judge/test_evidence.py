"""Evidence is never cut at the place that differs, and marks nothing as a fault that is forgiven."""

import json

import pytest

from cassette.traffic import call
from judge.scripted import ANSWERED, ASKED, MESSAGES, called, chat, through_gateway, verdict_on
from turnproof.conversation import Call, Failure, Message, Result
from turnproof.judge.diff import compare
from turnproof.judge.equivalence import ExpectedItem
from turnproof.judge.evidence import diff_lines
from turnproof.judge.offending import offending_part
from turnproof.protocols import for_path
from turnproof.protocols.base import Refusal
from turnproof.protocols.excerpts import clip_both, quote_at, quote_both

FILLER = "word " * 200


@pytest.mark.parametrize("limit", [60, 100, 300])
def test_a_difference_shows_at_any_place(limit):
    for place in range(len(FILLER) + 1):
        first, second = clip_both(f"{FILLER[:place]}A{FILLER[place:]}", f"{FILLER[:place]}B{FILLER[place:]}", limit)
        assert "A" in first and "B" in second and len(first) < limit * 2, place


def test_layout_and_key_order_do_not_draw_the_window_away():
    sent = {"a": FILLER, "b": "OLD", "c": FILLER}
    came = {"c": FILLER, "b": "NEW", "a": FILLER}
    for first, second in (quote_both(sent, came), quote_both(json.dumps(sent), json.dumps(came, indent=1))):
        assert "OLD" in first and "NEW" in second


def test_a_field_shows_at_any_depth():
    value = {"a": FILLER, "b": [FILLER, {"c": FILLER, "d": "HERE", "e": FILLER}], "f": FILLER}
    assert '"d": "HERE"' in quote_at(value, ["b", 1, "d"])


@pytest.mark.parametrize(
    "make",
    [
        lambda word: Message("user", FILLER + word + FILLER),
        lambda word: Call("1", "f", json.dumps({"text": FILLER + word + FILLER})),
        lambda word: Result("1", FILLER + word + FILLER),
    ],
)
def test_the_lines_of_a_long_item_show_what_changed(make):
    removed, added = diff_lines(compare([ExpectedItem(make("OLD"))], [make("NEW")], frozenset()))
    assert "OLD" in removed and "NEW" in added


def test_a_forgiven_change_has_no_sign():
    sent = [Message("user", "One."), Message("assistant", "And?"), Message("user", "Two.")]
    came = [Message("user", "One!"), sent[1], Message("user", "Two!")]
    diff = compare(list(map(ExpectedItem, sent)), came, frozenset())
    assert [line[0] for line in diff_lines(diff, forgiven=diff.changes[:1])] == [" ", " ", "-", "+"]


def test_arguments_that_are_not_json_show_where():
    arguments = f'{{"a": "{FILLER}", OOPS "b": "{FILLER}"}}'
    verdict = verdict_on(through_gateway(1, chat([ASKED], Call("1", "get_status", arguments))), mocked=False)
    assert "OOPS" in verdict.findings[0].evidence[0]


def test_a_lost_option_has_both_lines():
    verdict = verdict_on(through_gateway(1, chat([ASKED], call(), top_p=0.5), chat([ASKED], call())))
    assert verdict.findings[0].evidence == ("- top_p  0.5", "+ top_p  nothing")


def test_a_refusal_shows_the_part_at_fault():
    body = {"tools": [{"name": "f", "description": FILLER, "odd": "HERE", "schema": FILLER}]}
    assert '"odd": "HERE"' in offending_part(body, Failure("No.", 400, param="tools[0].odd"))[0]
    body = {"messages": [ASKED, called(), ANSWERED, *[ASKED] * 9]}
    lines = offending_part(body, Failure("No.", 400, param="messages", subject=ANSWERED["tool_call_id"]))
    assert [line.split()[0] for line in lines] == ["messages[1]", "messages[2]"]


def test_an_id_is_refused_in_the_words_by_which_gateways_know_to_rewrite_it():
    blocks = [{"type": "text", "text": "So."}, {"type": "tool_use", "id": "f:0", "name": "f", "input": {}}]
    body = {"model": "m", "max_tokens": 9, "messages": [ASKED, {"role": "assistant", "content": blocks}]}
    protocol = for_path(MESSAGES)
    with pytest.raises(Refusal, match=r"messages\.1\.content\.1\.tool_use\.id: String should match pattern"):
        protocol.validation.check_history(protocol.model_side.read_request(MESSAGES, body).items)
