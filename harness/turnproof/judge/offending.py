"""The part of a request that a refusal is about, as evidence. It is the same for a gateway's and a client's."""

from __future__ import annotations

from turnproof.conversation import Failure
from turnproof.jsonio import Json, Object, dig, texts_in
from turnproof.protocols.excerpts import path_of, quote_around, quote_at
from turnproof.transcript.script import unmarked

_LONGEST = 900
_LAST_ENTRIES = 3


def offending_part(body: Object, refusal: Failure) -> list[str]:
    """The object that has the field at fault or lacks it. Of a whole list, the entries that name the call at fault."""
    path = path_of(refusal.param or "")
    outer = list(path)
    while outer and not isinstance(dig(body, outer), dict | list):
        outer.pop()
    part = dig(body, outer)
    place = _spelt(outer) or "body"
    if isinstance(part, list) and outer == path:
        return _entries(place, part, refusal.subject)
    return [f"{place}  {unmarked(quote_at(part, path[len(outer) :], _LONGEST))}"]


def _entries(place: str, entries: list[Json], call_id: str) -> list[str]:
    """Where none names the call, the newest are the likeliest to be at fault."""
    numbers = [number for number, entry in enumerate(entries) if call_id and call_id in texts_in(entry)]
    chosen = (numbers or list(range(len(entries))))[-_LAST_ENTRIES:]
    lines = [
        f"{place}[{number}]  {unmarked(quote_around(entries[number], call_id, _LONGEST // 2))}" for number in chosen
    ]
    return lines or [f"{place}  []"]


def _spelt(path: list[str | int]) -> str:
    return "".join(f"[{step}]" if isinstance(step, int) else f".{step}" for step in path).removeprefix(".")
