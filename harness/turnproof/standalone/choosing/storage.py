"""Checks of what a server gives back of a response or a conversation that it has stored."""

from __future__ import annotations

from collections.abc import Iterator

from turnproof.jsonio import parse_or_none
from turnproof.judge.diff import compare
from turnproof.judge.equivalence import ExpectedItem
from turnproof.standalone.choosing.changes import Arrival
from turnproof.standalone.expressions import Apply
from turnproof.standalone.fragments import responses
from turnproof.standalone.fragments.items import other_call_ids, other_items
from turnproof.standalone.fragments.reading import answer
from turnproof.standalone.scene import Check, Chooser, Scene
from turnproof.transcript.turns import ObservedTurn


def _fetched(scene: Scene) -> Iterator[Check]:
    if not (scene.lookup and scene.lookup.source):
        return
    given = scene.items_in(Apply(answer, scene.name_of(scene.lookup.source.exchange)))
    fetched = scene.items_in(scene.events)
    if scene.finding.subject == "output":
        yield Check("The fetched response has the output that the client got.", Apply(other_items, given, fetched))
    elif scene.finding.subject == "call ids":
        yield Check("The fetched response has the call ids that the client got.", Apply(other_call_ids, given, fetched))


def _pages(scene: Scene) -> list[Apply]:
    assert scene.lookup
    return [Apply(answer, scene.name_of(exchange)) for exchange in scene.lookup.exchanges]


def _paging(scene: Scene) -> Iterator[Check]:
    if scene.finding.subject == "no cursor":
        yield Check("A page with `has_more` has a `last_id`.", Apply(responses.lacks_cursor, _pages(scene)))
    elif scene.finding.subject == "repeats":
        yield Check("The second page repeats no item of the first.", Apply(responses.pages_repeat, _pages(scene)[:2]))


def _listed(scene: Scene) -> Iterator[Check]:
    step, kind = scene.lookup, scene.finding.subject
    if not (step and step.source and step.plan.action == "list" and scene.protocol == "responses"):
        return
    if kind == "lost" and step.plan.page_size:
        return  # a mended server has more pages than the script would ask for
    pages = [step.source.storage.read_page(parse_or_none(exchange.body)) for exchange in step.exchanges]
    expected = _due(scene, step.source, at_least=kind == "lost")
    diff = compare(expected, [item for page in pages for item in page.items], step.source.protocol.features)
    items = Apply(responses.listed_items, _pages(scene))
    arrival = Arrival("The list has", [entry.item for entry in expected], items, scene.events, fits_mock=False)
    for change in diff.changes:
        if change.kind == kind:
            yield from arrival.checks(change, diff)


def _due(scene: Scene, source: ObservedTurn, *, at_least: bool) -> list[ExpectedItem]:
    """A chained response may list its own input, or the whole history."""
    if name := source.request.conversation:
        earlier = [turn for turn in scene.observed.turns.values() if turn.number < scene.finding.turn]
        latest = [turn for turn in earlier if turn.request.conversation == name and turn.reply.finished][-1]
        return scene.histories.through(latest, scene.finding.turn)
    return list(map(ExpectedItem, source.request.items)) if at_least else scene.histories.of(source)


CHOOSERS: dict[str, Chooser] = {
    "state.fetch-differs": _fetched,
    "state.list-differs": _listed,
    "state.paging-broken": _paging,
}
