"""The tables of the matrix: servers by the upstream that they carry a client to, and models by engine."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace

from turnproof import protocols
from turnproof.report import addresses
from turnproof.report.agents import client_note
from turnproof.report.answers import OWN_MODEL, STATES, Answer, answers
from turnproof.report.wording import REPLIES_ONLY, protocol_title, replay_note, target_name, with_version
from turnproof.results import Run

_NO_SERVER = "reference"  # the target with which a real client calls the mock model directly
_UPSTREAM_TITLES = {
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

    def link(self, address: str) -> str:
        """To a view of its report. From another page, that view is also narrowed to its client route."""
        if not self.page or "lane=" in address:
            return self.page + address
        lane = addresses.view(lane=addresses.route_id(self.answer.client_route))
        return f"{self.page}{address}&{lane.removeprefix('#')}"

    @property
    def server(self) -> str:
        return target_name(self.run) + replay_note(self.run)

    @property
    def short_server(self) -> str:
        remarks = []
        if self.run.reach == "replay":
            remarks.append("replay")
        if self.answer.replies_only:
            remarks.append(REPLIES_ONLY)
        return f"{self.run.target.name} ({', '.join(remarks)})" if remarks else self.run.target.name

    @property
    def protocol(self) -> str:
        return protocol_title(self.answer.client_route.protocol)

    @property
    def route_note(self) -> str:
        """What the title of a client's table does not say."""
        client_route = self.answer.client_route
        notes = [self.protocol] if client_route.client else []
        if client_route.route:
            notes.append(f"route {client_route.route}")
        return ", ".join(notes)

    @property
    def client(self) -> str:
        """A real client with its version, or else the protocol."""
        client_route = self.answer.client_route
        if not client_route.client:
            return self.protocol
        for client in self.run.clients:
            if client.name == client_route.client:
                return with_version(client)
        return client_route.client

    @property
    def upstream(self) -> str:
        return self.answer.upstream if self.answer.upstream in _UPSTREAM_TITLES else "unknown"

    @property
    def has_server(self) -> bool:
        return not (self.answer.client_route.client and self.run.target.name == _NO_SERVER)


@dataclass(frozen=True, slots=True)
class Row:
    title: str
    page: str
    cells: dict[str, list[Entry]]  # by column
    note: str = ""


@dataclass(frozen=True, slots=True)
class Grid:
    name: str  # in an address
    title: str
    columns: dict[str, str]  # the upstreams or the engines, with their titles
    rows: list[Row]
    note: str = ""

    @staticmethod
    def best_first(entries: Iterable[Entry]) -> list[Entry]:
        """Of each server, the entry in which tool loops fare best."""
        best: dict[str, Entry] = {}
        for entry in sorted(entries, key=lambda entry: list(STATES).index(entry.answer.state)):
            best.setdefault(entry.server, entry)
        return list(best.values())


def entries_of(runs: Sequence[Run], pages: Sequence[str]) -> list[Entry]:
    entries = []
    for run, page in zip(runs, pages, strict=True):
        entries += [Entry(run, page, answer) for answer in answers(run, runs).values() if answer.cases]
    return entries


def overview(entries: Sequence[Entry]) -> Grid:
    """Each client protocol and each real client that went through a server."""
    return by_client("all", "", _through_servers(entries))


def client_grids(entries: Sequence[Entry]) -> list[Grid]:
    """One for each client protocol and each real client, and one for the real clients without a server."""
    groups: dict[str, list[Entry]] = {}
    for entry in _through_servers(entries):
        client_route = entry.answer.client_route
        groups.setdefault(client_route.client or client_route.protocol, []).append(entry)

    grids = []
    for name, group in groups.items():
        title = " and ".join(dict.fromkeys(entry.client for entry in group))  # the runs may have had two versions
        if not group[0].answer.client_route.client:
            title += " clients"
        grid = _grid(name, title, group, row_of=lambda entry: (entry.server, entry.page))
        grids.append(replace(grid, note=client_note(name)))
    if alone := [entry for entry in entries if not entry.has_server]:
        grids.append(by_client("alone", "Real clients with no gateway", alone))
    return grids


def by_client(name: str, title: str, entries: Iterable[Entry]) -> Grid:
    return _grid(name, title, entries, row_of=lambda entry: (entry.client, ""))


def _through_servers(entries: Iterable[Entry]) -> list[Entry]:
    with_server = [entry for entry in entries if entry.has_server and not entry.answer.is_of_model_alone]
    return sorted(with_server, key=lambda entry: entry.answer.client_route.client_order)


def _grid(name: str, title: str, entries: Iterable[Entry], *, row_of: Callable[[Entry], tuple[str, str]]) -> Grid:
    """`row_of` gives the title of an entry's row, and the page that this title links to."""
    rows: dict[tuple[str, str], Row] = {}
    upstreams = set()
    for entry in entries:
        if entry.answer.is_of_model_alone:
            continue
        row_title, page = row_of(entry)
        row = rows.setdefault((row_title, page), Row(row_title, page, cells={}))
        row.cells.setdefault(entry.upstream, []).append(entry)
        upstreams.add(entry.upstream)
    columns = {upstream: words for upstream, words in _UPSTREAM_TITLES.items() if upstream in upstreams}
    return Grid(name, title, columns, list(rows.values()))
