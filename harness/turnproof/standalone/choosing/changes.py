"""From a change that the judge found in a list of items to checks. They serve histories, replies and stored lists."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from turnproof import conversation
from turnproof.conversation import Call, Message, Reasoning, Result, Unknown, kind_of, words_of
from turnproof.judge.alterations import alteration
from turnproof.judge.diff import Change, Diff, subject_of
from turnproof.judge.findings import Finding
from turnproof.scenario.model import is_malformed
from turnproof.standalone.expressions import Apply
from turnproof.standalone.fragments.fields import lacks_object, lacks_text
from turnproof.standalone.fragments.items import (
    Item,
    not_exactly,
    occurrences,
    out_of_order,
    tidy,
    too_few,
    too_many,
    wrongly_paired,
)
from turnproof.standalone.scene import Check, shown

_NOUNS = {"call": "call", "result": "tool result", "reasoning": "reasoning", None: "text"}
_RANDOM = re.compile(r"[\w-]*\d[\w-]{7,}|[\w-]{7,}\d[\w-]*")  # such as an id, which the next run will not have
_IMAGE_PIECE = 40  # characters of an image's data that stand for all of it


def item_of(item: conversation.Item) -> Item:
    """As the readers of a script give it."""
    if isinstance(item, Call):
        return Item("call", f"{item.name} {tidy(item.arguments)}", item.call_id)
    if isinstance(item, Result):
        return Item("result", tidy(item.output), item.call_id)
    return Item(kind_of(item).replace("developer", "system"), words_of(item))


def is_steady(text: str) -> bool:
    return not _RANDOM.search(text)


def steady_part(text: str) -> str:
    return max(_RANDOM.split(text), key=len).strip()


def changes_for(finding: Finding, diff: Diff, kinds: Iterable[str]) -> Iterator[Change]:
    """The changes of these kinds that the finding tells of."""
    for change in diff.changes:
        if change.kind not in kinds:
            continue
        subjects = (subject_of(change.item), kind_of(change.item), "references", "custom call", "")
        if change.kind != "moved" and finding.subject not in subjects:
            continue
        is_altered = finding.rule.endswith("item-altered") and change.kind == "altered"
        if not is_altered or alteration(change.item, change.actual) == finding.change:
            yield change


@dataclass(frozen=True, slots=True)
class Arrival:
    """Items that should reach somebody."""

    receiver: str  # the start of a sentence, such as "The upstream gets"
    expected: Sequence[conversation.Item]
    items: Apply  # those that came
    document: Apply  # the JSON that holds them
    fits_mock: bool = True

    def _says(self, kind: str | None, text: str, rest: str, test: Apply) -> Check:
        noun = _NOUNS.get(kind, f"{kind} text")
        what = f"the {noun} {shown(text)}" if text else f"a {noun}"
        return Check(f"{self.receiver} {what}{rest}.", test, self.fits_mock)

    def _due(self, kind: str | None, text: str) -> int:
        return occurrences([item_of(item) for item in self.expected], kind, text)

    def at_least(self, kind: str | None, text: str) -> Check:
        times = max(1, self._due(kind, text))
        test = Apply(too_few, self.items, kind=kind, text=text, times=times)
        return self._says(kind, text, f" {times} times" if times > 1 else "", test)

    def at_most(self, kind: str | None, text: str) -> Check:
        times = self._due(kind, text)
        test = Apply(too_many, self.items, kind=kind, text=text, times=times)
        if times == 0:
            return Check(
                f"{self.receiver} no {_NOUNS.get(kind, f'{kind} text')} with {shown(text)}.", test, self.fits_mock
            )
        return self._says(kind, text, " only once" if times == 1 else f" only {times} times", test)

    def exactly(self, kind: str, text: str) -> Check:
        test = Apply(not_exactly, self.items, kind=kind, text=text)
        return self._says(kind, text, ", with nothing added or taken away", test)

    def with_object(self, *any_of: dict[str, object], times: int = 1) -> Check:
        test = Apply(lacks_object, self.document, any_of=list(any_of), times=times)
        how_many = "an object" if times == 1 else f"{times} objects"
        return Check(f"{self.receiver} {how_many} with {shown(any_of[0])}.", test)

    def with_text(self, what: str, text: str) -> Check:
        return Check(f"{self.receiver} {what} {shown(text)}.", Apply(lacks_text, self.document, any_of=[text]))

    def checks(self, change: Change, diff: Diff) -> Iterator[Check]:
        if isinstance(change.item, Unknown):
            yield from self._of_unknown(change.item, change.kind)
        elif change.kind in ("lost", "wordless"):
            yield from self._lost(change.item)
        elif change.kind == "duplicated":
            yield from (self.at_most(item_of(change.item).kind, text) for text in _texts(change.item))
        elif change.kind == "added":
            yield from self._added(change.item)
        elif change.kind == "exposed":
            yield from (self.at_most(kind, words_of(change.item).strip()) for kind in ("assistant", "user"))
        elif change.kind == "altered" and change.actual:
            yield from self._altered(change.item, change.actual)
        elif change.kind == "moved":
            yield from self._moved(diff)
        elif change.kind == "mispaired":
            yield from self._mispaired(change.item, diff)

    def _of_unknown(self, item: Unknown, kind: str) -> Iterator[Check]:
        if kind == "lost":
            times = sum(isinstance(other, Unknown) and other.type == item.type for other in self.expected)
            yield self.with_object({"type": item.type}, times=times)
        elif kind == "altered":
            fields = {name: value for name, value in (item.raw or {}).items() if is_steady(str(value))}
            yield self.with_object({name: value for name, value in fields.items() if name not in ("id", "status")})

    def _lost(self, item: conversation.Item) -> Iterator[Check]:
        if words_of(item) or not isinstance(item, Message | Reasoning):
            yield from (self.at_least(item_of(item).kind, text) for text in _texts(item))
        if isinstance(item, Message):
            yield from map(self._with_image, item.images)

    def _added(self, item: conversation.Item) -> Iterator[Check]:
        kind, text, *_ = item_of(item)
        if text := steady_part(text):
            yield self.at_most(kind, text)

    def _with_image(self, url: str) -> Check:
        return self.with_text("the image with", image_piece(url))

    def _altered(self, item: conversation.Item, actual: conversation.Item) -> Iterator[Check]:
        how, (kind, text, *_) = alteration(item, actual), item_of(item)
        if isinstance(item, Message | Result) and how in ("without its image", "with another image"):
            yield from map(self._with_image, item.images)
        elif isinstance(item, Message) and how == "without its `phase`":
            times = sum(isinstance(other, Message) and other.phase == item.phase for other in self.expected)
            yield self.with_object({"phase": item.phase}, times=times)
        elif how == "without its error flag":
            times = sum(isinstance(other, Result) and other.error for other in self.expected)
            yield self.with_object({"is_error": True}, {"status": "error"}, times=times)
        elif isinstance(item, Call) and item.namespace and how in ("without its namespace", "under another name"):
            yield self.with_object({"name": item.name, "namespace": item.namespace})
        elif isinstance(item, Call) and how == "as a function call":
            yield self.with_object({"name": item.name, "input": item.arguments})
        elif isinstance(item, Call):
            yield self.exactly(kind, text)
        else:
            yield from (self.at_least(kind, part) for part in _texts(item) if part)
            if not (item.parts or (isinstance(item, Result) and (item.error or item.images))):
                yield self.exactly(kind, text.strip())

    def _moved(self, diff: Diff) -> Iterator[Check]:
        """Of each two items that changed places. Results may come in any order."""
        expected, actual = ([item_of(item)[:2] for item in side] for side in (diff.expected, diff.actual))
        unique = [each for each in expected if each[1] and expected.count(each) == 1 == actual.count(each)]
        for place, first in enumerate(unique):
            for second in unique[place + 1 :]:
                if actual.index(first) > actual.index(second) and not first[0] == second[0] == "result":
                    test = Apply(out_of_order, self.items, first=first, second=second)
                    later = f" before the {_NOUNS.get(second[0], f'{second[0]} text')} {shown(second[1])}"
                    yield self._says(*first, later, test)

    def _mispaired(self, item: conversation.Item, diff: Diff) -> Iterator[Check]:
        result = item_of(item)
        arrived = [item_of(each).text for each in diff.actual]
        for call in map(item_of, self.expected):
            if call.kind == "call" and call.call_id == result.call_id and call.text in arrived:
                test = Apply(wrongly_paired, self.items, call=call.text, result=result.text)
                yield self._says("result", result.text, f" as the answer to {shown(call.text)}", test)


def image_piece(url: str) -> str:
    return url.partition(";base64,")[2][-_IMAGE_PIECE:] or url


def _texts(item: conversation.Item) -> list[str]:
    """What has to be found of an item. A server may put white space between its parts, and wrap what is not JSON."""
    if isinstance(item, Call) and (item.custom or is_malformed(item)):
        return [f"{item.name} "]
    return [text.strip() for text in item.parts or [item_of(item).text]]
