"""The start of a title, which says where a bug lies, as in "Chat Completions to Gemini" or "hermes"."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from turnproof import protocols
from turnproof.diagnosis.titles import listed
from turnproof.results import CaseResult

_SEVERAL = 3  # with fewer protocols, most routes have the same one on some side


@dataclass(frozen=True, slots=True)
class ProtocolsInUse:
    """Those that some cases speak on either side of the server. None is an upstream that was not seen."""

    clients: set[str]
    upstreams: set[str | None]

    @classmethod
    def of(cls, cases: Collection[CaseResult]) -> ProtocolsInUse:
        return cls({case.protocol for case in cases}, {case.upstream for case in cases})


def place_in_engine(components: Sequence[str], cases: Collection[CaseResult]) -> str:
    """Its parsers or templates. They are tested on Chat Completions, so any other protocol that it needs is named."""
    names, clients = listed(components, "and"), ProtocolsInUse.of(cases).clients
    if len(clients) != 1 or "chat" in clients:
        return names
    return f"From {protocols.by_name(clients.pop()).title}, with {names}"


def place_of(cases: Collection[CaseResult], tested: ProtocolsInUse) -> str:
    """It names the protocols of a side if the cases that show the bug spare most of those tested."""
    showing = ProtocolsInUse.of(cases)
    client = _names_if_few(showing.clients, tested.clients, most=1)
    upstream = _names_if_few(showing.upstreams, tested.upstreams - {None}, most=1 if client else 2)
    if client and upstream:
        return f"{client} to {upstream}"
    if upstream:
        return f"To {upstream}"
    if client:
        return f"From {client}"
    return _on_either_side(cases) if len(tested.clients & tested.upstreams) >= _SEVERAL else ""


def _names_if_few(showing: Collection[str | None], tested: Collection[str | None], most: int) -> str:
    titles = [protocols.by_name(name).title for name in protocols.NAMES if name in showing]
    are_few = len(showing) <= most and 2 * len(showing) <= len(tested)
    return " or ".join(titles) if are_few and len(titles) == len(showing) else ""


def _on_either_side(cases: Collection[CaseResult]) -> str:
    """One converter may both read and write a protocol."""
    for name in protocols.NAMES:
        if cases and all(name in (case.protocol, case.upstream) for case in cases):
            return f"From or to {protocols.by_name(name).title}"
    return ""
