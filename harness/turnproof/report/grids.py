"""The tables of the matrix: for each client, the servers by the upstream that they carry it to."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from turnproof import protocols
from turnproof.report import addresses
from turnproof.report.answers import OWN_MODEL, STATES, Answer, answers, main_answers
from turnproof.report.wording import REPLIES_ONLY, protocol_title, target_name, with_version
from turnproof.results import Run

_NO_SERVER = "reference"
_UPSTREAMS = {
    **{name: protocol_title(name) for name in protocols.NAMES},
    OWN_MODEL: "A model of its own",
    "unknown": "Upstream not recorded",
}


@dataclass(frozen=True, slots=True)
class Entry:
    """An answer, and the report that it is from."""

    run: Run
    page: str  # the address of its report's page; empty on that page itself
    answer: Answer

    @property
    def link(self) -> str:
        """To the worst cause, or else to the cases."""
        answer = self.answer
        lane = addresses.lane_name(answer.lane.key)
        return self.page + (
            addresses.of_cause(answer.first.occurrences[0]) if answer.first else addresses.view(lane=lane, at="cases")
        )

    @property
    def server(self) -> str:
        return target_name(self.run) + " (replay)" * (self.run.reach == "replay")

    @property
    def short_server(self) -> str:
        remarks = []
        if self.run.reach == "replay":
            remarks.append("replay")
        if self.answer.replies_only:
            remarks.append(REPLIES_ONLY)
        return f"{self.run.target.name} ({', '.join(remarks)})" if remarks else self.run.target.name

    @property
    def client(self) -> str:
        lane = self.answer.lane
        named = (with_version(each) for each in self.run.clients if each.name == lane.client)
        return next(named, lane.client) if lane.client else protocol_title(lane.protocol)

    @property
    def upstream(self) -> str:
        return self.answer.upstream if self.answer.upstream in _UPSTREAMS else "unknown"


@dataclass(frozen=True, slots=True)
class Row:
    title: str
    page: str
    cells: dict[str, list[Entry]]  # by upstream


@dataclass(frozen=True, slots=True)
class Grid:
    name: str  # in an address
    title: str
    columns: dict[str, str]  # the upstreams, with their titles
    rows: list[Row]

    @staticmethod
    def best_first(entries: Iterable[Entry]) -> list[Entry]:
        """Of each server, the entry in which tool loops fare best."""
        best: dict[str, Entry] = {}
        for entry in sorted(entries, key=lambda entry: list(STATES).index(entry.answer.state)):
            best.setdefault(entry.server, entry)
        return list(best.values())


def entries_of(runs: Sequence[Run], pages: Sequence[str]) -> list[Entry]:
    return [
        Entry(run, page, answer)
        for run, page in zip(runs, pages, strict=True)
        for answer in main_answers(answers(run, runs))
    ]


def by_client(name: str, title: str, entries: Iterable[Entry]) -> Grid:
    return _grid(name, title, entries, lambda entry: (entry.client, ""))


def overview(entries: Sequence[Entry]) -> Grid:
    """Each client protocol and each real client that went through a server."""
    return by_client("all", "", _in_order(entry for entry in entries if not _is_alone(entry)))


def client_grids(entries: Sequence[Entry]) -> list[Grid]:
    """One for each client protocol and each real client, and one for the real clients without a server."""
    through: dict[str, list[Entry]] = {}
    for entry in _in_order(entry for entry in entries if not _is_alone(entry)):
        through.setdefault(entry.answer.lane.client or entry.answer.lane.protocol, []).append(entry)
    grids = [
        _grid(name, own[0].client + " clients" * (not own[0].answer.lane.client), own, lambda e: (e.server, e.page))
        for name, own in through.items()
    ]
    alone = list(filter(_is_alone, entries))
    return [*grids, *([by_client("alone", "Real clients with no gateway", alone)] if alone else [])]


def _is_alone(entry: Entry) -> bool:
    return bool(entry.answer.lane.client) and entry.run.target.name == _NO_SERVER


def _in_order(entries: Iterable[Entry]) -> list[Entry]:
    order = {name: place for place, name in enumerate(protocols.NAMES)}
    return sorted(entries, key=lambda e: (e.answer.lane.client or "", order.get(e.answer.lane.protocol, len(order))))


def _grid(name: str, title: str, entries: Iterable[Entry], row_of: Callable[[Entry], tuple[str, str]]) -> Grid:
    rows: dict[tuple[str, str], dict[str, list[Entry]]] = {}
    for entry in entries:
        rows.setdefault(row_of(entry), {}).setdefault(entry.upstream, []).append(entry)
    used = {upstream for cells in rows.values() for upstream in cells}
    columns = {upstream: words for upstream, words in _UPSTREAMS.items() if upstream in used}
    return Grid(name, title, columns, [Row(*key, cells) for key, cells in rows.items()])
