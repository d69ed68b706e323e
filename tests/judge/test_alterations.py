"""The words for how an argument was changed."""

import pytest

from turnproof.conversation import Call
from turnproof.judge.alterations import OTHER_TYPE, OTHER_VALUE, alteration


@pytest.mark.parametrize(
    ("sent", "arrived", "change"),
    [("1.5e300", "-9223372036854776000", OTHER_VALUE), ("20", '"20"', OTHER_TYPE), ("1", "true", OTHER_TYPE)],
)
def test_whole_numbers_and_fractions_are_of_one_type(sent, arrived, change):
    assert alteration(Call("a", "f", f'{{"x": {sent}}}'), Call("a", "f", f'{{"x": {arrived}}}')) == change
