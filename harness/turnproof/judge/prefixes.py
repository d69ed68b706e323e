"""Where a prompt stops beginning with the one before it, and what kind of difference that is.

    turn 1   tool a   tool b   system   user
    turn 2   tool a   tool b   system   user   call   result      it extends turn 1
    turn 2   tool b   tool a   system   user   call   result      it breaks at the first block

A cache is of no use from the first difference on, so only that one is looked at. It is *needless* if both sides say the
same: the tools have another order, JSON is spelt otherwise, a call has a new id, or a system text has another place or
another time of day. Any other difference changes what the model is told, and may be meant.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import dropwhile

from turnproof.judge.prompts import Block
from turnproof.protocols.excerpts import common_length
from turnproof.transcript.rounds import canonical

# The subjects of needless differences, each with its change. Any other has a kind of block as its subject.
NEEDLESS = {
    "tool order": "reordered",
    "tool schema": "respelt",
    "arguments": "respelt",
    "call id": "renewed",
    "time": "renewed",
    "system place": "moved",
}
_TIME = re.compile(r"\d{1,2}:\d\d(:\d\d([.,]\d+)?)?( ?[AP]M)?|\b1\d{9}(\d{3}|\.\d+)?\b")  # of a clock, or since 1970
_END = Block("nothing", "")


@dataclass(frozen=True, slots=True)
class Break:
    subject: str
    before: Block
    after: Block
    share: float  # of the earlier prompt's characters, those from the difference on


def extends(earlier: Sequence[Block], later: Sequence[Block]) -> bool:
    return _first_difference(earlier, later) is None


def find_break(earlier: Sequence[Block], later: Sequence[Block], late_texts: Iterable[str] = ()) -> Break | None:
    """`late_texts` are system texts that belong in the middle of the history, beyond those that `earlier` has there."""
    if _tool_names(earlier) != _tool_names(later):
        return None  # a tool is added or taken away on purpose, and a lost one has its own rule
    late_texts = [*late_texts, *late_system_texts(earlier)]
    if earlier and earlier[-1].kind == "system":
        earlier = earlier[:-1]  # the end is where vendors advise putting a note that changes
    place = _first_difference(earlier, later)
    if place is None:
        return None

    before = earlier[place]
    after = later[place] if place < len(later) else _END
    if _is_moved_system_text(before, after, later[place + 1 :], late_texts):
        subject = "system place"
    elif _has_new_id(before, after, later):
        subject = "call id"
    else:
        subject = _subject(before, after)
    return Break(subject, before, after, _share_from(place, earlier, after))


def late_system_texts(blocks: Sequence[Block]) -> list[str]:
    history = dropwhile(lambda block: block.kind in ("tool", "system"), blocks)
    return [block.text for block in history if block.kind == "system"]


def is_in_a_time(text: str, place: int) -> bool:
    """Whether this place in the text is a part of a time of day."""
    return any(match.start() <= place < match.end() for match in _TIME.finditer(text))


def _tool_names(blocks: Iterable[Block]) -> list[str]:
    return sorted(block.name for block in blocks if block.kind == "tool")


def _first_difference(earlier: Sequence[Block], later: Sequence[Block]) -> int | None:
    for place, block in enumerate(earlier):
        if place == len(later):
            return place
        if block == later[place]:
            continue
        is_last = place == len(earlier) - 1
        return None if is_last and _goes_on(block, later[place]) else place
    return None


def _goes_on(before: Block, after: Block) -> bool:
    """The last message grows if the next one has the same role."""
    return before.kind == after.kind and before.kind in ("user", "assistant") and after.text.startswith(before.text)


def _is_moved_system_text(before: Block, after: Block, rest: Sequence[Block], late_texts: Sequence[str]) -> bool:
    if after.kind == "system":
        return any(after.text.count(text) > before.text.count(text) for text in late_texts)
    return before.kind == "system" and before in rest


def _has_new_id(before: Block, after: Block, later: Sequence[Block]) -> bool:
    """If the old id is still there, two calls that look alike have changed places."""
    if before.kind != "call" or replace(after, call_id=before.call_id) != before:
        return False
    return all(block.call_id != before.call_id for block in later)


def _subject(before: Block, after: Block) -> str:
    if before.kind != after.kind:
        return "system" if after.kind == "system" else before.kind
    if before.kind == "tool" and before.name != after.name:
        return "tool order"
    if before.kind == "tool" and _is_respelt(before, after):
        return "tool schema"
    if before.kind == "call" and _is_respelt(before, after):
        return "arguments"
    if before.kind == "system" and _TIME.sub("", before.text) == _TIME.sub("", after.text):
        return "time"
    return before.kind


def _is_respelt(before: Block, after: Block) -> bool:
    return replace(before, text=canonical(before.text)) == replace(after, text=canonical(after.text))


def _share_from(place: int, earlier: Sequence[Block], after: Block) -> float:
    before = earlier[place]
    reused = sum(block.size for block in earlier[:place])
    if replace(after, text=before.text) == before:
        reused += common_length(before.text, after.text)
    return 1 - reused / max(1, sum(block.size for block in earlier))
