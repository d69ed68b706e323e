"""Steps that act on a stored turn: what is fetched and listed agrees with what was sent and streamed."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace

from turnproof.conversation import Failure, Item, Reasoning, Reply
from turnproof.jsonio import parse_or_none, quote
from turnproof.judge.checks.refusals import is_client_error
from turnproof.judge.diff import Diff, compare
from turnproof.judge.equivalence import ExpectedItem
from turnproof.judge.evidence import diff_lines, failure_line
from turnproof.judge.expected import Histories
from turnproof.protocols.base import Breach, Page, Protocol
from turnproof.protocols.reading import read_exchange
from turnproof.transcript.model import PlayedStorageStep, PlayedTurn, Transcript

_VERBS = {
    "fetch": "Fetching",
    "list": "Listing",
    "delete": "Deleting",
    "cancel": "Cancelling",
    "remove": "Deleting an item of",
}
_GONE = {
    "unknown": ("error.not-refused", "an id that the server never gave"),
    "unstored": ("state.store-ignored", "a response made with `store: false`"),
    "deleted": ("state.delete-ignored", "a response that was deleted"),
}


def lookup_breaches(transcript: Transcript, histories: Histories, played: PlayedStorageStep) -> list[Breach]:
    storage_step, last, protocol = played.storage_step, played.exchanges[-1], transcript.case.protocol
    verb, asked = _VERBS[storage_step.action], f"{last.method} {last.path}"
    source = transcript.turns.get(storage_step.of or 0)
    if last.ending != "complete":
        rule = {"deadline": "wire.deadline", "too-large": "wire.too-large"}.get(last.ending, "wire.connection-broken")
        return [Breach(rule, f"{verb} a response gave no whole reply.", (asked, last.detail))]
    if not last.ok:
        body = parse_or_none(last.body)
        failure = Failure(last.body.decode(errors="replace") if body is None else quote(body, 400), last.status)
        return list(_failed(played, failure, asked))
    if storage_step.gone and storage_step.action != "delete":  # deleting what is not there may succeed
        rule, what = _GONE[storage_step.gone]
        return [Breach(rule, f"{verb} {what} succeeded.", (asked,), "lookup")]
    if storage_step.action == "cancel":
        return [Breach("state.cancel-accepted", "Cancelling a finished response succeeded.", (asked,))]
    if source is None or last.method == "DELETE":
        return []
    if storage_step.action == "remove":
        message = f"The last message of turn {storage_step.of} is not in its conversation's list, or has no id there."
        return [Breach("state.list-differs", message, (asked,), "lost")]
    if storage_step.action == "fetch":
        reading = read_exchange(protocol, replace(source.attempt.request, stream=False), last)
        return [*reading.breaches, *_fetched(source, reading.reply, protocol)]
    pages = [transcript.case.storage.read_page(parse_or_none(exchange.body)) for exchange in played.exchanges]
    form = [breach for page in pages for breach in page.breaches]
    if any(breach.rule == "wire.shape" for breach in form):
        return form
    return form + (
        list(_paging(pages))
        or list(_listed(_readings(transcript, histories, source, storage_step.number), pages, protocol, source))
    )


def _readings(transcript: Transcript, histories: Histories, source: PlayedTurn, step: int) -> list[list[ExpectedItem]]:
    """What the list may hold."""
    if name := source.attempt.request.conversation:
        turns = [p for n, p in transcript.turns.items() if n < step and p.attempt.request.conversation == name]
        return [histories.through([played for played in turns if played.attempt.reply.finished][-1], step)]
    output = [ExpectedItem(item) for item in source.attempt.reply.items] if transcript.case.storage.lists_output else []
    # The reference leaves open whether a chained turn lists its own input or the whole history.
    return [[*histories.of(source), *output], [*map(ExpectedItem, source.attempt.request.items), *output]]


def _failed(played: PlayedStorageStep, failure: Failure, asked: str) -> Iterator[Breach]:
    storage_step, lines = played.storage_step, (asked, failure_line(failure))
    verb = _VERBS[storage_step.action]
    if storage_step.gone or storage_step.action == "cancel":
        if not is_client_error(failure) and failure.status != 501:
            what = _GONE[storage_step.gone][1] if storage_step.gone else "a finished response"
            message = f"{verb} {what} is the client's error, and was answered with {failure.status}."
            yield Breach("error.wrong-status", message, lines, f"lookup as {failure.status}")
    elif len(played.exchanges) > 1:
        yield Breach("state.paging-broken", f"Page {len(played.exchanges)} of the list was refused.", lines, "refused")
    elif failure.status == 404:
        yield Breach(
            "state.not-stored", f"{verb} the response of turn {storage_step.of} found nothing.", lines, "lookup"
        )
    else:
        yield Breach(
            "turn.failed", f"{verb} the response of turn {storage_step.of} failed.", lines, storage_step.action
        )


def _fetched(source: PlayedTurn, fetched: Reply, protocol: Protocol) -> Iterator[Breach]:
    given = source.attempt.reply
    diff = compare([ExpectedItem(item) for item in given.items], fetched.items, protocol.features)
    if _differs(diff):
        yield Breach("state.fetch-differs", "The fetched response has other output.", diff_lines(diff), "output")
    views = {
        "id": (given.id, fetched.id),
        "status": (given.stop, fetched.stop),
        "parent": (given.parent, fetched.parent),
        "call ids": tuple([call.call_id for call in reply.calls] for reply in (given, fetched)),
    }
    for name, (before, after) in views.items():
        if before != after and not (name in ("status", "call ids") and _differs(diff)):
            lines = (f"given    {quote(before)}", f"fetched  {quote(after)}")
            yield Breach("state.fetch-differs", f"The fetched response differs in its {name}.", lines, name)


def _differs(diff: Diff) -> bool:
    # Encrypted reasoning comes back only on request, and OpenAI encrypts it anew each time.
    return any(
        change.kind != "unsigned" and not (isinstance(change.item, Reasoning) and not change.item.text)
        for change in diff.changes
    )


def _paging(pages: Sequence[Page]) -> Iterator[Breach]:
    ids = [item.id for page in pages for item in page.items if item.id]
    if pages[-1].more and not pages[-1].cursor:
        yield Breach("state.paging-broken", "The list has more items, and no id to go on from.", cause="no cursor")
    elif pages[-1].more or len(set(ids)) < len(ids):
        lines = tuple(f"page {n}  {quote([item.id for item in page.items])}" for n, page in enumerate(pages[:4], 1))
        yield Breach("state.paging-broken", "The pages of the list repeat items.", lines, "repeats")


def _listed(
    readings: Sequence[Sequence[ExpectedItem]], pages: Sequence[Page], protocol: Protocol, source: PlayedTurn
) -> Iterator[Breach]:
    listed: list[Item] = [item for page in pages for item in page.items]
    diff = min((compare(entries, listed, protocol.features) for entries in readings), key=lambda d: len(d.changes))
    if _differs(diff):
        kind = diff.changes[0].kind
        what = "results under other ids than their calls" if kind == "mispaired" else "other items than were sent"
        yield Breach("state.list-differs", f"The list of turn {source.turn.number} has {what}.", diff_lines(diff), kind)
