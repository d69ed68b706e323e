"""From a change that the judge found in a list of items to checks. They serve histories, replies and stored lists."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations

from turnproof import conversation
from turnproof.conversation import Call, Message, Reasoning, Result, Unknown, kind_of, words_of
from turnproof.judge.alterations import alteration
from turnproof.judge.diff import Diff, ItemChange, subject_of
from turnproof.judge.findings import Finding
from turnproof.scenario.model import is_malformed
from turnproof.standalone.expressions import Apply
from turnproof.standalone.fragments.fields import lacks_object, lacks_text
from turnproof.standalone.fragments.items import (
    Item,
    canonical_json,
    not_exactly,
    occurrences,
    out_of_order,
    too_few,
    too_many,
    wrongly_paired,
)
from turnproof.standalone.scene import ScriptCheck, quoted

_NOUNS = {"call": "call", "result": "tool result", "reasoning": "reasoning", None: "text"}
_RULES_THAT_NAME_THE_ALTERATION = ("history.item-altered", "reply.item-altered")  # in a finding's `change`
_RANDOM = re.compile(r"[\w-]*\d[\w-]{7,}|[\w-]{7,}\d[\w-]*")  # such as an id, which the next run will not have
_IMAGE_PIECE = 40  # characters of an image's data that stand for all of it


def item_of(item: conversation.Item) -> Item:
    """As the readers of a script give it."""
    if isinstance(item, Call):
        return Item("call", f"{item.name} {canonical_json(item.arguments)}", item.call_id)
    if isinstance(item, Result):
        return Item("result", canonical_json(item.output), item.call_id)
    return Item(kind_of(item).replace("developer", "system"), words_of(item))


def is_stable(text: str) -> bool:
    """Whether the next run will have the same text."""
    return not _RANDOM.search(text)


def stable_part(text: str) -> str:
    """The longest stretch that the next run will have too."""
    return max(_RANDOM.split(text), key=len).strip()


def changes_for(finding: Finding, diff: Diff, kinds: Iterable[str]) -> Iterator[ItemChange]:
    """The changes of these kinds that the finding tells of."""
    for change in diff.changes:
        if change.kind not in kinds:
            continue
        subjects = (subject_of(change.item), kind_of(change.item), "references", "custom call", "")
        if change.kind != "moved" and finding.subject not in subjects:
            continue
        must_match = finding.rule in _RULES_THAT_NAME_THE_ALTERATION and change.kind == "altered"
        if not must_match or alteration(change.item, change.actual) == finding.change:
            yield change


@dataclass(frozen=True, slots=True)
class Arrival:
    """Items that should reach the upstream or the client. Its methods make checks of them."""

    receiver: str  # the start of a sentence, such as "The upstream gets"
    expected: Sequence[conversation.Item]
    items: Apply  # the script's expression for those that came
    document: Apply  # and for the JSON that holds them
    try_on_fixed_turn: bool = True

    def _check(self, kind: str | None, text: str, ending: str, test: Apply) -> ScriptCheck:
        what = f"the {_noun(kind)} {quoted(text)}" if text else f"a {_noun(kind)}"
        return ScriptCheck(f"{self.receiver} {what}{ending}.", test, self.try_on_fixed_turn)

    def _times_expected(self, kind: str | None, text: str) -> int:
        return occurrences([item_of(item) for item in self.expected], kind, text)

    def at_least(self, kind: str | None, text: str) -> ScriptCheck:
        times = max(1, self._times_expected(kind, text))
        test = Apply(too_few, self.items, kind=kind, text=text, times=times)
        return self._check(kind, text, f" {times} times" if times > 1 else "", test)

    def at_most(self, kind: str | None, text: str) -> ScriptCheck:
        times = self._times_expected(kind, text)
        test = Apply(too_many, self.items, kind=kind, text=text, times=times)
        if times == 0:
            return ScriptCheck(f"{self.receiver} no {_noun(kind)} with {quoted(text)}.", test, self.try_on_fixed_turn)
        if times == 1:
            return self._check(kind, text, " only once", test)
        return self._check(kind, text, f" only {times} times", test)

    def exactly(self, kind: str, text: str) -> ScriptCheck:
        test = Apply(not_exactly, self.items, kind=kind, text=text)
        return self._check(kind, text, ", with nothing added or taken away", test)

    def with_object(self, *any_of: dict[str, object], times: int = 1) -> ScriptCheck:
        test = Apply(lacks_object, self.document, any_of=list(any_of), times=times)
        how_many = "an object" if times == 1 else f"{times} objects"
        return ScriptCheck(f"{self.receiver} {how_many} with {quoted(any_of[0])}.", test)

    def with_text(self, what: str, text: str) -> ScriptCheck:
        return ScriptCheck(f"{self.receiver} {what} {quoted(text)}.", Apply(lacks_text, self.document, any_of=[text]))

    def checks(self, change: ItemChange, diff: Diff) -> Iterator[ScriptCheck]:
        item = change.item
        if isinstance(item, Unknown):
            yield from self._of_unknown(item, change.kind)
        elif change.kind in ("lost", "wordless"):
            yield from self._lost(item)
        elif change.kind == "duplicated":
            for text in _search_texts(item):
                yield self.at_most(item_of(item).kind, text)
        elif change.kind == "added":
            if text := stable_part(item_of(item).text):
                yield self.at_most(item_of(item).kind, text)
        elif change.kind == "exposed":
            yield self.at_most("assistant", words_of(item).strip())
            yield self.at_most("user", words_of(item).strip())
        elif change.kind == "altered" and change.actual:
            yield from self._altered(item, change.actual)
        elif change.kind == "moved":
            yield from self._moved(diff)
        elif change.kind == "mispaired":
            yield from self._mispaired(item, diff)

    def _of_unknown(self, item: Unknown, change_kind: str) -> Iterator[ScriptCheck]:
        if change_kind == "lost":
            times = sum(isinstance(other, Unknown) and other.type == item.type for other in self.expected)
            yield self.with_object({"type": item.type}, times=times)
        elif change_kind == "altered":
            stable_fields = {}
            for name, value in (item.raw or {}).items():
                if name not in ("id", "status") and is_stable(str(value)):
                    stable_fields[name] = value
            yield self.with_object(stable_fields)

    def _lost(self, item: conversation.Item) -> Iterator[ScriptCheck]:
        if words_of(item) or not isinstance(item, Message | Reasoning):
            for text in _search_texts(item):
                yield self.at_least(item_of(item).kind, text)
        if isinstance(item, Message):
            yield from map(self._with_image, item.images)

    def _with_image(self, url: str) -> ScriptCheck:
        return self.with_text("the image with", image_piece(url))

    def _altered(self, item: conversation.Item, actual: conversation.Item) -> Iterator[ScriptCheck]:
        how = alteration(item, actual)
        kind, text = _kind_and_text(item)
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
            for part in filter(None, _search_texts(item)):
                yield self.at_least(kind, part)
            may_be_wrapped = isinstance(item, Result) and (item.error or item.images)
            if not (item.parts or may_be_wrapped):
                yield self.exactly(kind, text.strip())

    def _moved(self, diff: Diff) -> Iterator[ScriptCheck]:
        """One for each two items that changed places. Results may come in any order."""
        expected = [_kind_and_text(item) for item in diff.expected]
        actual = [_kind_and_text(item) for item in diff.actual]
        unique = []
        for kind, text in expected:
            if text and expected.count((kind, text)) == 1 and actual.count((kind, text)) == 1:
                unique.append((kind, text))
        for first, second in combinations(unique, 2):
            (first_kind, first_text), (second_kind, second_text) = first, second
            if actual.index(first) < actual.index(second) or first_kind == second_kind == "result":
                continue
            test = Apply(out_of_order, self.items, first=first, second=second)
            yield self._check(first_kind, first_text, f" before the {_noun(second_kind)} {quoted(second_text)}", test)

    def _mispaired(self, item: conversation.Item, diff: Diff) -> Iterator[ScriptCheck]:
        result = item_of(item)
        arrived = [item_of(each).text for each in diff.actual]
        for call in map(item_of, self.expected):
            if call.kind == "call" and call.call_id == result.call_id and call.text in arrived:
                test = Apply(wrongly_paired, self.items, call=call.text, result=result.text)
                yield self._check("result", result.text, f" as the answer to {quoted(call.text)}", test)


def image_piece(url: str) -> str:
    return url.partition(";base64,")[2][-_IMAGE_PIECE:] or url


def _noun(kind: str | None) -> str:
    return _NOUNS.get(kind, f"{kind} text")


def _kind_and_text(item: conversation.Item) -> tuple[str, str]:
    script_item = item_of(item)
    return script_item.kind, script_item.text


def _search_texts(item: conversation.Item) -> list[str]:
    """What has to be found of an item. A server may put white space between its parts, and wrap what is not JSON."""
    if isinstance(item, Call) and (item.custom or is_malformed(item)):
        return [f"{item.name} "]
    return [text.strip() for text in item.parts or [item_of(item).text]]
