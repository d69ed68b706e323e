"""A text counts as repeated in the prompt only if the template cannot have written it by itself."""

import pytest

from turnproof.conversation import Message, Request
from turnproof.judge.checks.template import _check_repeats


@pytest.mark.parametrize(("text", "repeats"), [("<tool_calls>", 0), ("I will run it again.", 1)])
def test_a_marker_that_has_leaked_into_a_text_is_not_counted(text, repeats):
    request = Request(model="", items=(Message("assistant", text),))
    assert len(list(_check_repeats(request, f"Write {text} before a call. {text}"))) == repeats
