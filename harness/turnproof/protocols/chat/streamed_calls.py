"""Adding up the fragments of calls in a Chat stream, also where their indexes are wrong."""

from __future__ import annotations

from dataclasses import dataclass, field

from turnproof.conversation import Call
from turnproof.jsonio import Object, as_int, as_text, parse_or_none, quote, without_key
from turnproof.protocols.chat.history import read_function, write_call
from turnproof.protocols.chat.lifecycle import CALL
from turnproof.protocols.common import Breaches
from turnproof.protocols.excerpts import quote_both
from turnproof.protocols.lifecycle import START


@dataclass(slots=True)
class _StreamedCall:
    first: Object
    position: int
    index: int | None
    custom: bool
    state: str = START
    id: str = ""
    name: str = ""
    pieces: list[str] = field(default_factory=list)

    def is_followed_by(self, call_id: str, name: str, arguments: str) -> bool:
        """Whether a fragment that seems to belong to this call in fact begins the next."""
        if not (name and self.name) or (call_id and call_id == self.id):
            return False
        ends_with_a_brace = bool(self.pieces) and self.pieces[-1].rstrip().endswith("}")
        if call_id:
            return ends_with_a_brace or name != self.name
        # A string within the arguments may hold `}{` too.
        return ends_with_a_brace and arguments.startswith("{") and parse_or_none("".join(self.pieces)) is not None


class StreamedCalls:
    def __init__(self, breaches: Breaches) -> None:
        self._breaches = breaches
        self._calls: list[_StreamedCall] = []
        self._by_index: dict[int | None, _StreamedCall] = {}
        self._by_id: dict[str, _StreamedCall] = {}
        self._blank: dict[int | None, Object] = {}  # by index: a fragment that says nothing, and belongs to no call

    def feed(self, fragment: Object, *, finishing: bool, by_mistral: bool) -> None:
        """`finishing`: the fragment's chunk has the finish reason."""
        index, call_id = as_int(fragment.get("index")), as_text(fragment.get("id"))
        name, arguments, custom = read_function(fragment)
        if index is None:
            message = "A fragment of a call has no `index`."
            # Until 2025 Mistral gave none, and its own SDK needs none.
            rule = "wire.field-missing" if finishing and by_mistral else "stream.index-wrong"
            self._breaches.add(rule, message, quote(fragment, 300), subject="missing")
        call = self._find(index, call_id, name, arguments)
        if call is None:
            if not (call_id or name or arguments):
                self._blank[index] = fragment
                return
            call = self._open(fragment, index, custom, has_head=bool(call_id or name))
            if (call_id or name) and not fragment.get("type"):
                # Mistral, whose calls come whole beside the finish reason, often leaves the type out.
                rule = "wire.field-missing" if finishing else "wire.shape"
                message = "The first fragment of a call has no `type`."
                self._breaches.add(rule, message, quote(fragment, 300), subject="call type")
        elif index not in (None, call.index) and call.index is not None:
            message = f"A call that began at index {call.index} goes on at index {index}."
            self._breaches.add("stream.index-wrong", message, quote(fragment, 300), subject="call")
        if call_id:
            self._identify(call, call_id, fragment)
        if name:
            self._name(call, name, fragment)
        if arguments:
            call.state = CALL.step(call.state, "arguments") or call.state
            call.pieces.append(arguments)

    def _find(self, index: int | None, call_id: str, name: str, arguments: str) -> _StreamedCall | None:
        call = self._calls[-1] if index is None and self._calls else self._by_index.get(index)
        # Two calls may wrongly share an id. The second still has its name.
        if call_id in self._by_id and not (call and call.id == call_id) and not (name and call is None):
            return self._by_id[call_id]
        if index is None and name and call_id and call_id not in self._by_id:
            return None  # without indexes, only a new id tells a second call that has no arguments from the first
        return None if call is None or call.is_followed_by(call_id, name, arguments) else call

    def _open(self, fragment: Object, index: int | None, custom: bool, *, has_head: bool) -> _StreamedCall:
        call, shown = _StreamedCall(fragment, len(self._calls), index, custom), quote(fragment, 300)
        if not has_head:
            message = "Arguments came for a call that no fragment with an id and a name had opened."
            self._breaches.add("stream.not-opened", message, shown, subject="call")
        elif index not in (None, call.position):
            message = f"The call at position {call.position} has the index {index}."
            self._breaches.add("stream.index-wrong", message, shown, subject="call")
        self._calls.append(call)
        self._by_index[index] = call
        return call

    def _identify(self, call: _StreamedCall, call_id: str, fragment: Object) -> None:
        if state := CALL.step(call.state, "id"):
            call.id = call_id
            call.state = (CALL.step(state, "name") or state) if call.name else state  # the name may have come first
            self._by_id[call_id] = call
            self._check_first(call, fragment, "id")
        elif call_id == call.id:
            self._repeated("id", fragment)
        else:
            was, became = quote_both(call.id, call_id)
            message = f"A call has the id {was} at first and {became} in a later fragment."
            self._breaches.add("stream.call-id-changed", message, subject="call_id", instance=str(call.position))

    def _name(self, call: _StreamedCall, name: str, fragment: Object) -> None:
        if name == call.name:
            self._repeated("name", fragment)
        elif call.name and call.pieces:
            message = f"A call is named {quote(call.name)} at first and {quote(name)} in a later fragment."
            self._breaches.add("stream.item-changed", message, subject="name")
        else:
            call.state = CALL.step(call.state, "name") or call.state
            call.name += name
            self._check_first(call, fragment, "name")

    def _check_first(self, call: _StreamedCall, fragment: Object, what: str) -> None:
        if fragment is not call.first:
            message = f"The first fragment of a call does not have its whole {what}."
            self._breaches.add("wire.field-missing", message, quote(call.first, 300), subject=f"late {what}")

    def _repeated(self, what: str, fragment: Object) -> None:
        message = f"A later fragment of a call repeats its {what}."
        self._breaches.add("stream.call-field-repeated", message, quote(fragment, 300))

    def check_whole(self) -> None:
        """At the finish reason, every call has had its id and its name."""
        for index, fragment in self._blank.items():
            if index is not None and index not in self._by_index:
                message = "A fragment opens a call that never gets an id or a name."
                self._breaches.add("wire.shape", message, quote(fragment, 300), subject="call name")
        for call in self._calls:
            if not CALL.step(call.state, "finish_reason") and (call.id or call.name):
                what = "name" if call.id else "id"
                message = f"No fragment of a call gives its {what}."
                self._breaches.add("wire.shape", message, quote(call.first, 300), subject=f"call {what}")

    def whole(self) -> list[Object]:
        """The calls as a plain reply has them, in the order of their indexes."""
        ordered = sorted(self._calls, key=lambda call: call.position if call.index is None else call.index)
        whole = []
        for call in ordered:
            first_fields = without_key(call.first, "index")
            whole.append(first_fields | write_call(Call(call.id, call.name, "".join(call.pieces), call.custom)))
        return whole
