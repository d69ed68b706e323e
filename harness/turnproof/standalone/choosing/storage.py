"""Checks of what a server gives back of a response or a conversation that it has stored."""

from __future__ import annotations

from collections.abc import Iterator

from turnproof.conversation import Item
from turnproof.jsonio import parse_or_none
from turnproof.judge.diff import compare
from turnproof.judge.equivalence import ExpectedItem
from turnproof.standalone.choosing.changes import Arrival
from turnproof.standalone.expressions import Apply, NoScript
from turnproof.standalone.fragments import responses
from turnproof.standalone.fragments.items import other_call_ids, other_items
from turnproof.standalone.fragments.reading import successful_documents
from turnproof.standalone.scene import Chooser, Scene, ScriptCheck
from turnproof.transcript.turns import ObservedTurn


def _fetched(scene: Scene) -> Iterator[ScriptCheck]:
    if not (scene.storage_step and scene.storage_step.source):
        return
    given = scene.items_in(Apply(successful_documents, scene.name_of(scene.storage_step.source.exchange)))
    fetched = scene.items_in(scene.events)
    if scene.finding.subject == "output":
        yield ScriptCheck(
            "The fetched response has the output that the client got.", Apply(other_items, given, fetched)
        )
    elif scene.finding.subject == "call ids":
        yield ScriptCheck(
            "The fetched response has the call ids that the client got.", Apply(other_call_ids, given, fetched)
        )


def _pages(scene: Scene) -> list[Apply]:
    assert scene.storage_step
    return [Apply(successful_documents, scene.name_of(exchange)) for exchange in scene.storage_step.exchanges]


def _paging(scene: Scene) -> Iterator[ScriptCheck]:
    if scene.finding.subject == "no cursor":
        yield ScriptCheck("A page with `has_more` has a `last_id`.", Apply(responses.lacks_cursor, _pages(scene)))
    elif scene.finding.subject == "repeats":
        yield ScriptCheck(
            "The second page repeats no item of the first.", Apply(responses.pages_repeat, _pages(scene)[:2])
        )


def _listed(scene: Scene) -> Iterator[ScriptCheck]:
    step, kind = scene.storage_step, scene.finding.subject
    if not (step and step.source and step.plan.action == "list" and scene.protocol == "responses"):
        return
    if kind == "lost" and step.plan.page_size:
        return  # a fixed server has more pages than the script would ask for
    listed: list[Item] = []
    for exchange in step.exchanges:
        listed += step.source.storage.read_page(parse_or_none(exchange.body)).items
    expected = _expected_in_list(scene, step.source, at_least=kind == "lost")
    diff = compare(expected, listed, step.source.protocol.features)
    arrival = Arrival(
        receiver="The list has",
        expected=[entry.item for entry in expected],
        items=Apply(responses.listed_items, _pages(scene)),
        document=scene.events,
        try_on_fixed_turn=False,
    )
    for change in diff.changes:
        if change.kind == kind:
            yield from arrival.checks(change, diff)


def _expected_in_list(scene: Scene, source: ObservedTurn, *, at_least: bool) -> list[ExpectedItem]:
    """A chained response lists at least its own input, and at most the whole history."""
    if conversation := source.request.conversation:
        return scene.histories.through(_latest_turn_in(conversation, scene), scene.finding.turn)
    if at_least:
        return [ExpectedItem(item) for item in source.request.items]
    return scene.histories.of(source)


def _latest_turn_in(conversation: str, scene: Scene) -> ObservedTurn:
    for turn in reversed(list(scene.observed.turns.values())):
        if turn.number < scene.finding.turn and turn.request.conversation == conversation and turn.reply.finished:
            return turn
    raise NoScript


CHOOSERS: dict[str, Chooser] = {
    "state.fetch-differs": _fetched,
    "state.list-differs": _listed,
    "state.paging-broken": _paging,
}
