"""Reading a model's syntax off its chat template.

A template shows a model its own earlier turns just as it wrote them. So the engine core is asked to render small sample
conversations: a user message alone, and the same message with an assistant message after it. What the second has beyond
the first is what the model would write, up to the token that ends its turn. With a ChatML template, for example:

    <|im_start|>user\\nGo on.<|im_end|>\\n<|im_start|>assistant\\nzqtextzq<|im_end|>
                            |--------- the header -----------||--- the turn ---|

The samples hold placeholders such as `zqtextzq`, so that the scenario's own texts can be put in afterwards, unchanged.
"""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import replace

from turnproof.conversation import Call
from turnproof.jsonio import Object, as_text
from turnproof.protocols.engine import write_call

# The placeholders for reasoning, for a text, and for the value of an argument.
THOUGHT, TEXT, VALUE = "zqthoughtzq", "zqtextzq", "zqvaluezq"
ID_START = "zqidzq"  # of the id of each call
MARKUP = re.compile(r"<[^<>\s]+>|\[/?[A-Z_]+\]")  # such as `<tool_call>` or `[TOOL_CALLS]`

_USER_TEXT = "Go on."
_USER_MESSAGE = {"role": "user", "content": _USER_TEXT}
_WORD = re.compile(rf"{MARKUP.pattern}|\w+|\S")
_SOURCE_INDENT = re.compile(r"(?<=>) {4,}(?=<|$)|^ {4,}")  # leaks from the template's own source


def basic_samples(*, with_reasoning: bool) -> dict[str, list[Object]]:
    """The conversations that `RenderedTemplate` always needs, by name."""
    samples = {"prompt": [_USER_MESSAGE], "text": sample(TEXT)}
    if with_reasoning:
        samples["thought"] = sample(TEXT, reasoning=THOUGHT)
    return samples


def sample(text: str, calls: Sequence[Call] = (), reasoning: str = "") -> list[Object]:
    """A conversation in which the assistant says this."""
    message: Object = {"role": "assistant", "content": text}
    if calls:
        # Some templates want ids of nine characters.
        message["tool_calls"] = [write_call(replace(call, call_id=f"{ID_START}{n:03}")) for n, call in enumerate(calls)]
    if reasoning:
        message["reasoning"] = reasoning
    return [_USER_MESSAGE, message]


def without_space(text: str) -> str:
    return "".join(text.split())


class RenderedTemplate:
    """The samples as the template rendered them."""

    def __init__(self, rendered: Object) -> None:
        self._rendered = rendered

    @property
    def header(self) -> str:
        """What a prompt has after the user's words, without white space."""
        return without_space(self._after_user_text("prompt"))

    @property
    def closing_markup(self) -> str | None:
        """The first markup after a plain text."""
        found = MARKUP.search(self.turn("text").partition(TEXT)[2])
        return found[0] if found else None

    def turn(self, name: str) -> str:
        """The assistant's turn in a sample: all that follows the header."""
        turn = self._after_user_text(name)
        header = self._after_user_text("prompt")
        if turn.startswith(header):
            return _SOURCE_INDENT.sub("", turn.removeprefix(header))
        # Some templates repeat only a part of the header before an earlier turn, or space it differently.
        turn = turn.lstrip()
        for word in _WORD.findall(header):
            if not turn.startswith(word):
                break
            turn = turn.removeprefix(word).lstrip()
        return _SOURCE_INDENT.sub("", turn)

    def _after_user_text(self, name: str) -> str:
        return as_text(self._rendered.get(name)).rpartition(_USER_TEXT)[2]
