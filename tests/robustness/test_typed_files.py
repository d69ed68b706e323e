"""Slips of typing and pasting, which YAML explains badly or reads as something else."""

from pathlib import Path

import pytest

from servers import scenario
from turnproof import documents
from turnproof.errors import InputError

TURNS = "turns: [{user: Hi., model: [{say: OK.}]}]\n"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (f"```yaml\n{TURNS}```\n", ":1: .*Remove the lines of ```"),
        (f"title:\xa0Pasted\n{TURNS}", "Line 1 has a no-break or wide space"),
        (f"request:\n\xa0\xa0store: false\n{TURNS}", ":2: this has a no-break or wide space"),
        (f"{TURNS}request: {{seed:\u30007}}", ":2: this has a no-break or wide space"),
        (f"{TURNS}request: {{seed:7}}", ":2: `seed:` needs a space after its colon"),
        (f"{TURNS}request: {{seed:7, store: false}}", ":2: `seed:` needs a space after its colon"),
        (f'format: "1"\n{TURNS}', ":1: `format` has to be a whole number.*Remove the quotes"),
    ],
)
def test_a_slip_is_named(text, message):
    with pytest.raises(InputError, match=message):
        scenario(text)


def test_text_keeps_its_odd_spaces_and_a_key_its_colon():
    text = 'a: "Note:\xa0this"\nb: 5\xa0km\nog:title: x\nog:empty:\nc: {"12:30", og:type: , "job":382}'
    assert documents.parse(text, Path("example.yaml")).value == {
        "a": "Note:\xa0this",
        "b": "5\xa0km",
        "og:title": "x",
        "og:empty": None,
        "c": {"12:30": None, "og:type": None, "job": 382},
    }
