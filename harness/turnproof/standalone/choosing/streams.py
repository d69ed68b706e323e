"""Checks of the events of a stream."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

from turnproof.standalone.expressions import Apply
from turnproof.standalone.fragments import chat, events, messages, mistral, responses
from turnproof.standalone.fragments.items import other_items
from turnproof.standalone.scene import Chooser, Scene, ScriptCheck


@dataclass(frozen=True, slots=True)
class _OpenAndClose:
    """Something that one event opens and another closes."""

    opener: str
    closer: str
    keys: list[str]  # the fields by which an event names it


_ITEM = _OpenAndClose("response.output_item.added", "response.output_item.done", ["output_index"])
_ITEM_BY_ID = _OpenAndClose(_ITEM.opener, _ITEM.closer, ["item_id"])
_PART = _OpenAndClose("response.content_part.added", "response.content_part.done", ["output_index", "content_index"])
_SUMMARY_PART = _OpenAndClose(
    "response.reasoning_summary_part.added", "response.reasoning_summary_part.done", ["output_index", "summary_index"]
)
_BLOCK = _OpenAndClose("content_block_start", "content_block_stop", ["index"])
_STARTS = {
    "interactions": "interaction.created",
    "messages": "message_start",
    "mistral-conversations": "conversation.response.started",
    "responses": "response.created",
}
_ENDS = {
    "interactions": ["interaction.completed", "error"],
    "messages": ["message_stop", "error"],
    "mistral-conversations": ["conversation.response.done", "conversation.response.error"],
    "responses": ["response.completed", "response.incomplete", "response.failed"],
}
_REASONS = {"chat": "finish_reason", "gemini": "finishReason", "messages": "stop_reason"}


def _check(
    scene: Scene, expected: str, function: Callable[..., str | None], *arguments: Any, **keywords: Any
) -> ScriptCheck:
    """A check that calls `function` with the events of the reply."""
    return ScriptCheck(expected, Apply(function, scene.events, *arguments, **keywords), try_on_fixed_turn=True)


def _blocks(scene: Scene) -> list[_OpenAndClose]:
    """Those that the finding may be about."""
    if scene.protocol == "messages":
        return [_BLOCK]
    if scene.protocol != "responses":
        return []
    by_subject = {"content part": [_PART], "summary part": [_SUMMARY_PART], "part": [_PART, _SUMMARY_PART]}
    return by_subject.get(scene.finding.subject, [_ITEM, _ITEM_BY_ID])


def _start(scene: Scene) -> Iterator[ScriptCheck]:
    name = _STARTS[scene.protocol]
    yield _check(scene, f"The stream starts with `{name}`.", events.wrong_start, name)


def _end(scene: Scene) -> Iterator[ScriptCheck]:
    if names := _ENDS.get(scene.protocol):
        yield _check(scene, f"The stream ends with `{names[0]}`, or the like.", events.lacks_event, names)
    if field := _REASONS.get(scene.protocol):
        yield _check(scene, f"The stream gives a `{field}`.", events.lacks_value, field)


def _role(scene: Scene) -> Iterator[ScriptCheck]:
    yield _check(scene, "A delta gives the `role`.", events.lacks_value, "role")


def _not_opened(scene: Scene) -> Iterator[ScriptCheck]:
    for block in _blocks(scene):
        expected = f"`{block.opener}` comes before any other event with its `{block.keys[-1]}`."
        yield _check(scene, expected, events.not_opened, block.opener, block.keys)


def _not_closed(scene: Scene) -> Iterator[ScriptCheck]:
    for block in _blocks(scene):
        expected = f"Each `{block.opener}` is followed by its `{block.closer}`."
        yield _check(scene, expected, events.not_closed, block.opener, block.closer, block.keys)


def _out_of_order(scene: Scene) -> Iterator[ScriptCheck]:
    subject = scene.finding.subject
    if scene.protocol == "chat":
        if subject == "after the finish reason":
            yield _check(scene, "No delta comes after the finish reason.", chat.delta_after_finish)
    elif subject == "after the end":
        yield _check(scene, "No event follows the last one.", events.after_close, _ENDS[scene.protocol][:1], [])
    elif subject == _STARTS.get(scene.protocol):
        yield _check(scene, f"`{subject}` comes only once.", events.comes_twice, subject, [])
    else:
        for block in _blocks(scene):
            if subject in ("started twice", block.opener):
                expected = f"`{block.opener}` comes only once for each `{block.keys[-1]}`."
                yield _check(scene, expected, events.comes_twice, block.opener, block.keys)
            elif subject in ("after the block", "after the item", "part", block.closer):
                expected = f"After `{block.closer}`, no event has the same `{block.keys[-1]}`."
                yield _check(scene, expected, events.after_close, [block.closer], block.keys)


def _overlap(scene: Scene) -> Iterator[ScriptCheck]:
    expected = "A block is stopped before the next one starts."
    yield _check(scene, expected, events.overlap, _BLOCK.opener, _BLOCK.closer)


def _index(scene: Scene) -> Iterator[ScriptCheck]:
    if scene.protocol == "chat":
        expected = "Each fragment of a call has that call's position as its `index`."
        yield _check(scene, expected, chat.wrong_call_index)
    elif scene.protocol == "mistral-conversations":
        yield _check(scene, "Each entry has an `output_index` of its own.", mistral.shared_output_index)
    elif scene.finding.subject != "part":
        for block in _blocks(scene)[:1]:
            expected = f"The `{block.keys[0]}` of `{block.opener}` counts up from 0."
            yield _check(scene, expected, events.wrong_indexes, block.opener, block.keys[0])


def _field_changes(scene: Scene) -> Iterator[ScriptCheck]:
    field = scene.finding.subject
    if scene.protocol == "responses":
        yield _check(scene, f"An item has the same `{field}` in all events.", responses.item_field_changes, field)
    elif scene.protocol == "chat":
        field = field.removeprefix("call_")
        expected = f"A call has the same `{field}` in all its fragments."
        yield _check(scene, expected, chat.call_field_not_once, field, may_repeat=True)
    elif scene.protocol == "messages":
        yield _check(scene, "Each delta fits the type of its block.", messages.delta_of_other_type)


def _field_repeated(scene: Scene) -> Iterator[ScriptCheck]:
    field = "name" if "name" in scene.finding.message else "id"
    expected = f"Only one fragment of a call has its `{field}`."
    yield _check(scene, expected, chat.call_field_not_once, field, may_repeat=False)


def _reply_id(scene: Scene) -> Iterator[ScriptCheck]:
    if scene.protocol in ("chat", "responses"):
        yield _check(scene, "The reply has the same id in all events.", events.reply_id_changes)


def _deltas(scene: Scene) -> Iterator[ScriptCheck]:
    kind = scene.finding.subject
    yield _check(scene, f"The deltas of a `{kind}` item add up to that item.", responses.deltas_differ, kind)


def _done_reordered(scene: Scene) -> Iterator[ScriptCheck]:
    yield _check(scene, "Items are done in the order in which they were added.", responses.done_out_of_order)


def _sequence(scene: Scene) -> Iterator[ScriptCheck]:
    yield _check(scene, "Each event has a higher `sequence_number` than the last.", responses.wrong_sequence)


def _final_mismatch(scene: Scene) -> Iterator[ScriptCheck]:
    test = Apply(other_items, Apply(responses.done_items, scene.events), scene.items_in(scene.events))
    yield ScriptCheck("The final response lists the items that were streamed.", test, try_on_fixed_turn=True)


CHOOSERS: dict[str, Chooser] = {
    **dict.fromkeys(("stream.call-id-changed", "stream.item-changed", "stream.item-id-changed"), _field_changes),
    **dict.fromkeys(("stream.delta-mismatch", "stream.no-deltas", "stream.no-text-deltas"), _deltas),
    "stream.blocks-overlap": _overlap,
    "stream.call-field-repeated": _field_repeated,
    "stream.done-reordered": _done_reordered,
    "stream.final-mismatch": _final_mismatch,
    "stream.index-wrong": _index,
    "stream.no-end": _end,
    "stream.no-role": _role,
    "stream.no-start": _start,
    "stream.not-closed": _not_closed,
    "stream.not-opened": _not_opened,
    "stream.out-of-order": _out_of_order,
    "stream.response-id-changed": _reply_id,
    "stream.sequence": _sequence,
}
