from turnproof.conversation import Call, Message, Result
from turnproof.judge.mending import tells_calls_in_words

CALL_ID = "tooluse_VEREwpyHWAKJEmSekrqXnw"
HISTORY = [Call(call_id=CALL_ID, name="get_status", arguments="{}"), Result(CALL_ID, "failed")]


def told_with(words):
    return [
        Message("assistant", f"[tool call {words}: get_status({{}})]"),
        Message("user", f"[tool result for {words}: failed]"),
    ]


def test_a_call_id_without_a_digit_is_no_added_text():
    assert tells_calls_in_words(HISTORY, told_with(CALL_ID))
    assert not tells_calls_in_words(HISTORY, told_with("purple monkey dishwasher"))
