"""Writing a request as a scenario's `sent_as` has it.

A history is a preamble, such as Chat's system message, and then two stretches for each turn: the reply before it, as
the client sends that back, and its own inputs. Each stretch is written by itself, from its template if it has one.
So a server whose reply differs from the script changes only the stretch of that reply.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from copy import deepcopy
from dataclasses import dataclass, replace

from turnproof.conversation import Item, Request, words_of
from turnproof.jsonio import Json, Object, as_list, write
from turnproof.protocols.base import Protocol
from turnproof.protocols.without_ids import is_stand_in
from turnproof.scenario.model import SentAs
from turnproof.scenario.placeholders import NoSuchValue, filled, values_of_items, values_of_request
from turnproof.transcript.script import marked


@dataclass(frozen=True, slots=True)
class Stretch:
    items: tuple[Item, ...]
    template: Json = None  # None: the protocol's own writer spells it
    follows: tuple[Item, ...] = ()  # the reply before these inputs, since some protocols write a result from its call


def history_field(protocol: Protocol) -> str:
    (name,) = protocol.field_names.turn & {"input", "inputs", "messages", "contents"}
    return name


class SentAsWriter:
    def __init__(self, protocol: Protocol, request: Request, marker: str, real_id: Callable[[str], str]) -> None:
        self._protocol = protocol
        self._request = request
        self._marker = marker
        self._real_id = real_id

    def body(self, usual: Object, sent_as: SentAs, stretches: Sequence[Stretch]) -> Object:
        """`usual` is the body as it would be without `sent_as`."""
        body = {name: value for name, value in usual.items() if name not in sent_as.without}
        settings = values_of_request(self._request)
        for name, template in sent_as.fields.items():
            if not self._is_settled_by_chaining(name):
                body[name] = self._filled(template, settings, otherwise=usual.get(name))
        preamble = None if self._request.continues else sent_as.preamble
        if preamble is None and all(stretch.template is None for stretch in stretches):
            return body
        respelt = {**body, history_field(self._protocol): self._history(preamble, settings, stretches)}
        # The mock could not place a request that has no text at all to carry the marker.
        if not self._request.continues and self._marker not in write(respelt):
            return body
        return respelt

    def _history(self, preamble: Json, settings: Object, stretches: Sequence[Stretch]) -> Json:
        history: Json = self.usual_preamble()
        if preamble is not None:
            history = self._filled(preamble, settings, otherwise=history)
        for stretch in stretches:
            entries = self.entries(stretch)
            if isinstance(entries, list):
                history += entries
            elif len(stretches) == 1:  # a bare text, as in `input: Hello`
                history = entries
            else:
                history += self.usual_entries(stretch)
        return history

    def _is_settled_by_chaining(self, field: str) -> bool:
        """A `sent_as` may come from a client that resends its history. A chained request sets these fields itself."""
        if not self._request.parent:
            return False
        is_given_once = "sticky" in self._protocol.features and field in ("tools", "instructions")
        return is_given_once or field == self._protocol.field_names.parent

    def usual_preamble(self) -> list[Json]:
        return self._written(replace(self._request, items=(), tools=()))

    def usual_entries(self, stretch: Stretch) -> list[Json]:
        """What the protocol writes for the stretch: all that it adds to the entries of the reply before it."""
        bare = replace(self._request, instructions=None, tools=())
        before = self._written(replace(bare, items=stretch.follows))
        together = self._written(replace(bare, items=(*stretch.follows, *stretch.items)))
        return together[len(before) :]

    def entries(self, stretch: Stretch) -> Json:
        entries = stretch.template
        if entries is not None:
            entries = self._filled(entries, self.values(stretch), otherwise=None)
        if entries is None:
            return self.usual_entries(stretch)
        is_marked = any(self._marker in write([words_of(item), item.entry]) for item in stretch.items)
        if is_marked and self._marker not in write(entries):
            return _with_marker(entries, self._marker)
        return entries

    def values(self, stretch: Stretch) -> Object:
        """What a template's placeholders stand for. A call that came without an id gets one, as from a real client."""
        values = values_of_items(stretch.items)
        for name, value in values.items():
            if name.endswith(".call_id") and is_stand_in(value):
                values[name] = self._real_id("call_" + "".join(filter(str.isdigit, value)))
        return values

    def _filled(self, template: Json, values: Object, otherwise: Json) -> Json:
        try:
            return filled(template, values, self._real_id)
        except NoSuchValue:
            return otherwise

    def _written(self, request: Request) -> list[Json]:
        body = self._protocol.client_side.write_request(request).body or {}
        return as_list(body.get(history_field(self._protocol)))


def _with_marker(entries: Json, marker: str) -> Json:
    """The mock knows a request by its marker. Where no placeholder has brought it, it ends the last text."""
    entries = deepcopy(entries)
    waiting = [entries]
    while waiting:
        value = waiting.pop()
        if isinstance(value, list):
            waiting += value
        elif isinstance(value, dict):
            for name in ("text", "content"):
                if isinstance(value.get(name), str):
                    value[name] = marked(value[name], marker)
                    return entries
            waiting += (value[name] for name in ("content", "parts") if name in value)
    return entries
