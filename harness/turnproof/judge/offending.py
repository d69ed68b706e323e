"""The part of a request that a refusal is about, as evidence. It is the same for a gateway's and a client's."""

from __future__ import annotations

from turnproof.conversation import Failure
from turnproof.jsonio import Json, Object, dig, texts_in
from turnproof.protocols.excerpts import path_of, quote_around, quote_at
from turnproof.transcript.script import unmarked

_LONGEST = 900
_LAST_ENTRIES = 3


def offending_part(body: Object, refusal: Failure) -> list[str]:
    """The object that has the field at fault or lacks it. If a whole list is at fault, some of its entries."""
    path = path_of(refusal.param or "")
    holder_path = list(path)
    while holder_path and not isinstance(dig(body, holder_path), dict | list):
        holder_path.pop()
    holder = dig(body, holder_path)
    label = _path_as_text(holder_path) or "body"
    if isinstance(holder, list) and holder_path == path:
        return _entries(label, holder, refusal.subject)
    excerpt = quote_at(holder, path[len(holder_path) :], _LONGEST)
    return [f"{label}  {unmarked(excerpt)}"]


def _entries(label: str, entries: list[Json], call_id: str) -> list[str]:
    """The last entries that name the call at fault. Where none does, the newest are the likeliest to be at fault."""
    if not entries:
        return [f"{label}  []"]
    naming = [index for index, entry in enumerate(entries) if call_id and call_id in texts_in(entry)]
    indexes = naming or range(len(entries))
    lines = []
    for index in indexes[-_LAST_ENTRIES:]:
        excerpt = quote_around(entries[index], call_id, _LONGEST // 2)
        lines.append(f"{label}[{index}]  {unmarked(excerpt)}")
    return lines


def _path_as_text(path: list[str | int]) -> str:
    text = ""
    for step in path:
        text += f"[{step}]" if isinstance(step, int) else f".{step}"
    return text.removeprefix(".")
