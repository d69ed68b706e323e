"""Cuts in how a case is sent: its client, transport, mode, history, delivery, spellings and headers."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import Any

from turnproof.diagnosis.conditions import kind_of
from turnproof.diagnosis.cuts.base import Cut
from turnproof.diagnosis.sketch import Sketch
from turnproof.jsonio import without_key
from turnproof.protocols.delivery import DEFAULT, Delivery, included_deliveries, mixed
from turnproof.scenario.cases import History


def cuts(sketch: Sketch) -> Iterator[Cut]:
    def cut(condition: str, **changes: Any) -> Cut:
        return Cut(condition, 1, partial(replace, sketch, **changes))

    if sketch.client:
        yield cut(f"client: {sketch.client.name}", client=None)
    if sketch.socket:
        yield cut("websocket", socket=False)
    if sketch.history is History.CONVERSATION:
        yield cut("conversation", history=History.CHAINED)
    # A real client chooses its own history and mode, so a cut in either takes the client away too.
    if sketch.history is not History.RESENT:
        yield cut("stored history", history=History.RESENT, client=None)
    if sketch.stream:
        delivery = DEFAULT if sketch.delivery.of_engine else sketch.delivery
        yield cut("streamed", stream=False, socket=False, delivery=delivery, client=None)
    for part in sketch.delivery.parts:
        others = [other for other in sketch.delivery.parts if other is not part]
        yield cut(_condition_of(part), delivery=mixed(others))
        for simpler in included_deliveries(part):
            yield cut(_condition_of(part), delivery=mixed([*others, simpler]))
    for name in sketch.spellings:
        other_spellings = tuple(other for other in sketch.spellings if other != name)
        yield cut(f"spelling: {name}", spellings=other_spellings)
        if included := kind_of("spelling").includes.get(name):
            yield cut(f"spelling: {name}", spellings=(*other_spellings, included))
    if _chooses_form_of_resend(sketch):
        yield cut(f"resend: {sketch.resend}", resend="without-ids")
    if sketch.lenient:
        yield cut("lenient model", lenient=False)
    for name in sketch.headers:
        other_headers = without_key(sketch.headers, name)
        yield cut(f"header: {name}", headers=other_headers)


def _chooses_form_of_resend(sketch: Sketch) -> bool:
    """Whether the client resends output in another form than the default, and nothing else makes it do so."""
    if sketch.resend == "as-received":
        return sketch.history is History.RESENT and not sketch.is_spelt_out
    return sketch.resend != "without-ids"


def _condition_of(delivery: Delivery) -> str:
    kind = "delivery" if delivery.tokens == 1 else "several tokens in a step"
    return f"{kind}: {delivery.name}"
