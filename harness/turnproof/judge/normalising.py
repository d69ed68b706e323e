"""Undoing the harmless changes that span several items: step 2 of the comparison that `diff.py` describes.

1. Items that say nothing are left out. So are system messages, which have a check of their own.
2. Where a result cannot hold images, a gateway may send them in a user message after it. They are taken out of that.
3. Items whose order means nothing are sorted.
4. Neighbouring messages of one role may be merged or split. They are put back as they were expected.
"""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from turnproof.conversation import Call, Item, Message, Reasoning, Result, Unknown, from_model, is_system
from turnproof.judge.equivalence import ExpectedItem, Features, is_notice_of_images, texts_of
from turnproof.judge.notices import words_in
from turnproof.judge.text_index import TextIndex


def normalise(
    expected: Sequence[ExpectedItem], arrived: Sequence[Item], features: Features
) -> tuple[list[ExpectedItem], list[Item]]:
    expected = [entry for entry in expected if _is_compared(entry.item, features)]
    arrived = [item for item in arrived if _is_compared(item, features)]
    if "result-images" not in features:
        arrived = _without_moved_images(_items(expected), arrived)
    expected = [expected[index] for index in _standard_order(_items(expected), features)]
    arrived = [arrived[index] for index in _standard_order(arrived, features)]
    return expected, _undo_merges_and_splits(_items(expected), arrived)


def _items(expected: Sequence[ExpectedItem]) -> list[Item]:
    return [entry.item for entry in expected]


def _is_compared(item: Item, features: Features) -> bool:
    if isinstance(item, Message):
        return not is_system(item) and bool(item.text.strip() or item.images)
    if isinstance(item, Reasoning):
        if item.text.isspace():  # what a parser makes of an empty block
            return bool(item.signature) and "signatures" in features
        return bool(item.text or item.signature)
    if isinstance(item, Unknown):
        return f"item:{item.type}" in features
    return True


def _without_moved_images(expected: Sequence[Item], arrived: list[Item]) -> list[Item]:
    movable = Counter[str]()
    user_messages = {}
    for item in expected:
        if isinstance(item, Result):
            movable.update(item.images)
        elif isinstance(item, Message) and item.role == "user":
            user_messages[item.text.strip()] = item
    if not movable:
        return arrived

    user_texts = TextIndex(user_messages)
    last_round: list[Item] = []  # the model's last reply, and the results since
    items = []
    for item in arrived:
        follows_result = bool(last_round) and isinstance(last_round[-1], Result)
        if from_model(item) and follows_result:
            last_round = [item]
        elif from_model(item) or isinstance(item, Result):
            last_round.append(item)
        elif isinstance(item, Message) and item.role == "user" and item.images and follows_result:
            # The gateway may have merged its message with one that the user wrote.
            users_own = user_messages.get(user_texts.longest_in(item.text), Message("user", ""))
            item = _take_images_out(item, users_own, movable, last_round)
        if item != Message("user", ""):
            items.append(item)
    return items


def _take_images_out(
    message: Message, users_own: Message, movable: Counter[str], last_round: Sequence[Item]
) -> Message:
    """The message without the images of results, and without a notice of them. Those images leave `movable`."""
    own_images = Counter(users_own.images)
    moved, staying = [], []
    for url in message.images:
        if own_images[url]:
            own_images[url] -= 1
            staying.append(url)
        elif movable[url]:
            movable[url] -= 1
            moved.append(url)
        else:
            staying.append(url)
    if not moved:
        return message

    # To say whose images these are, the notice may name the calls and quote their results.
    own_text = users_own.text.strip()
    notice = message.text.replace(own_text, " ", 1)
    known = set(words_in("tool result"))
    for item in last_round:
        if isinstance(item, Result):
            notice = notice.replace(item.output.strip(), " ", 1)
        elif isinstance(item, Call):
            known.update(words_in(f"{item.name} {item.call_id}"))
    text = own_text if is_notice_of_images(notice, moved, known) else message.text
    return replace(message, text=text, images=tuple(staying))


def _standard_order(items: Sequence[Item], features: Features) -> list[int]:
    """The indexes of the items, with each run sorted whose order means nothing.

    Results pair with calls by id, so they go in the order of their calls. Where a protocol keeps no order within an
    assistant message, its reasoning goes first, then its text, and then its calls.
    """
    call_indexes = {item.call_id: index for index, item in enumerate(items) if isinstance(item, Call)}
    sorts_replies = "item-order" not in features

    def sortable_run(index: int) -> str | None:
        if isinstance(items[index], Result):
            return "results"
        if sorts_replies and from_model(items[index]):
            return "reply"
        return None

    def rank(index: int) -> int:
        match items[index]:
            case Result(call_id=call_id):
                return call_indexes.get(call_id, len(items))
            case Reasoning():
                return 0
            case Message():
                return 1
        return 2

    order: list[int] = []
    for is_sortable, run in groupby(range(len(items)), key=sortable_run):
        indexes = list(run)
        if is_sortable:
            indexes.sort(key=rank)
        order += indexes
    return order


def _undo_merges_and_splits(expected: Sequence[Item], arrived: list[Item]) -> list[Item]:
    """Put the expected messages in place of each run of messages that says the same, and is only divided otherwise."""
    expected_runs = [run for _, run in _message_runs(expected)]
    arrived_runs = _message_runs(arrived)
    # A gateway may join the texts of one reply across its calls. Those texts have moved, and are not lost.
    originals = [*_texts_of_each_reply(expected), *expected_runs]
    if all(len(run) == 1 for run in originals) and all(len(run) == 1 for _, run in arrived_runs):
        return arrived

    by_content = {_content(run): run for run in originals}
    unchanged = {(_content(run), _texts(run)) for run in expected_runs}
    items: list[Item] = []
    copied_up_to = 0
    for start, run in arrived_runs:
        content = _content(run)
        original = by_content.get(content)
        if original is None or (content, _texts(run)) in unchanged:
            continue
        is_one_for_one = len(original) == len(run) == 1
        if is_one_for_one or not _same_spacing(original, run):
            continue
        items += arrived[copied_up_to:start]
        items += [replace(message, group=run[0].group) for message in original]
        copied_up_to = start + len(run)
    return items + arrived[copied_up_to:]


def _message_runs(items: Sequence[Item]) -> list[tuple[int, list[Message]]]:
    """Each run of neighbouring messages with one role, after the index at which it starts."""
    runs: list[tuple[int, list[Message]]] = []
    role = None
    for index, item in enumerate(items):
        if not isinstance(item, Message):
            role = None
        elif item.role == role:
            runs[-1][1].append(item)
        else:
            role = item.role
            runs.append((index, [item]))
    return runs


def _texts_of_each_reply(items: Sequence[Item]) -> list[list[Message]]:
    """The messages of each reply of the model that has several, whatever stands between them."""
    replies = []
    for is_reply, run in groupby(items, key=from_model):
        messages = [item for item in run if isinstance(item, Message)]
        if is_reply and len(messages) > 1:
            replies.append(messages)
    return replies


def _content(run: Sequence[Message]) -> tuple[str, ...]:
    """The role, the text without any white space, and the images. Merging and splitting change none of these."""
    words: list[str] = []
    images: list[str] = []
    for message in run:
        words += message.text.split()
        images += message.images
    return run[0].role, "".join(words), *images


def _texts(run: Sequence[Message]) -> tuple[str, ...]:
    return tuple(message.text.strip() for message in run)


@dataclass(frozen=True, slots=True)
class _Spacing:
    """The white space in a run of messages. An offset counts only the characters that are not white space."""

    spaces: set[tuple[int, str]]  # each stretch of white space, after its offset
    boundaries: set[int]  # the offsets at which a message or a part begins or ends


def _same_spacing(first_run: Sequence[Message], second_run: Sequence[Message]) -> bool:
    """Whether two runs with the same content differ in white space only where one of them has a boundary."""
    first, second = _spacing(first_run), _spacing(second_run)
    differing = {offset for offset, _ in first.spaces ^ second.spaces}
    return differing <= first.boundaries | second.boundaries


def _spacing(run: Sequence[Message]) -> _Spacing:
    spacing = _Spacing(spaces=set(), boundaries={0})
    offset = 0
    for message in run:
        for text in texts_of(message):
            for space, word in re.findall(r"(\s*)(\S+)", text.strip()):
                if space:
                    spacing.spaces.add((offset, space))
                offset += len(word)
            spacing.boundaries.add(offset)
    return spacing
